"""Numbers, dates and names as values, and when one of them backs another."""

import math
from dataclasses import dataclass
from typing import Literal

from railgauge.rag.diagnosis.languages.units import MEASURES, UNITS

Hedge = Literal["", "about", "over", "under"]
Match = Literal["", "same", "converted", "rounded"]
QUANTITIES = MEASURES | {"number"}
NAMES = frozenset({"person", "place", "name"})


@dataclass(slots=True, eq=False)
class Value:
    kind: str
    """A unit's kind, a kind of name, or number, ordinal, date, time, weekday or a kind of code."""
    start: int
    end: int
    text: str
    amount: float | None = None
    unit: str = ""
    """A key of UNITS, or else the thing that is counted."""
    step: float = 1.0
    """The worth of the last digit that is not padding."""
    readings: tuple[tuple[int | None, ...], ...] = ()
    """Each way to read a date (year, month, day), a time (minute of the day) or weekdays."""
    words: frozenset[str] = frozenset()
    """Of a name or a code."""
    hedge: Hedge = ""
    loose: bool = False
    """Words such as "one" or "daily", which are often a way of speaking and no figure."""
    ends_range: bool = False

    @property
    def size(self) -> float:
        """The amount in its kind's base unit."""
        unit = UNITS.get(self.unit)
        amount = self.amount or 0.0
        return amount * unit.size + unit.zero if unit else amount

    @property
    def identity(self) -> tuple[object, ...]:
        """Values that agree in this are backed by the same others."""
        return self.kind, self.amount, self.unit, self.readings, self.hedge, self.loose

    @property
    def counts(self) -> bool:
        """Whether `unit` is a thing that is counted. A space keeps those apart from units."""
        return self.unit.startswith(" ")

    @property
    def is_idle(self) -> bool:
        """As in "one of them"."""
        return self.loose and self.amount == 1 and self.kind in ("number", "ordinal")

    @property
    def family(self) -> str:
        """Values of one family can be mistaken for each other."""
        return "name" if self.kind in NAMES else self.kind


def backs(source: Value, claimed: Value) -> Match:
    if claimed.words or source.words:
        shorter, longer = sorted((claimed.words, source.words), key=len)
        return "same" if shorter and shorter <= longer else ""
    if claimed.readings and source.readings and claimed.kind == source.kind:
        return "same" if _same_moment(source, claimed) else ""
    if (
        source.kind == "date"
        and source.amount is None
        and (claimed.kind == "ordinal" or claimed.unit == "day")
    ):
        return "same" if any(claimed.amount == day for *_, day in source.readings) else ""
    if claimed.amount is None or source.amount is None:
        return ""
    if claimed.unit and source.unit and (claimed.kind == "ordinal") != (source.kind == "ordinal"):
        return ""
    ours, theirs = UNITS.get(claimed.unit), UNITS.get(source.unit)
    if not ours or not theirs or ours is theirs:
        # A loss of 5 may stand in the accounts as -5.
        is_loss = claimed.amount == -source.amount > 0 and source.kind in ("money", "percent")
        if is_loss or math.isclose(claimed.amount, source.amount):
            return "same"
        is_alike = claimed.kind == source.kind and claimed.kind in QUANTITIES
        return "rounded" if is_alike and rounds_to(source.amount, claimed) else ""
    if {claimed.unit, source.unit} == {"year", "years_old"}:
        return "same" if claimed.amount == source.amount else ""
    if ours.kind != theirs.kind or (ours.kind == "money" and ours.system != theirs.system):
        return ""
    exact = (source.size - ours.zero) / ours.size
    slack = 1e-9 if ours.system == theirs.system else 0.025
    if ours.kind == "temperature":  # Its zero is arbitrary, so a share of it means nothing.
        slack = 0.01
    is_close = math.isclose(exact, claimed.amount, rel_tol=slack) or rounds_to(exact, claimed)
    return "converted" if is_close else ""


def rounds_to(exact: float, claimed: Value) -> bool:
    """Whether a careful writer could give `exact` as the claimed figure."""
    amount = claimed.amount or 0.0
    gap, is_round = abs(exact - amount), claimed.step > 1
    if claimed.hedge in ("over", "under"):
        is_beyond = (exact > amount) == (claimed.hedge == "over")
        return is_beyond and gap < min(claimed.step, abs(amount) * (0.25 if is_round else 0.1))
    if claimed.hedge == "about":
        return gap <= min(claimed.step * 0.7, abs(amount) * 0.12) or gap <= abs(amount) * 0.01
    # With no hedge, 1.2 million may stand for 1,234,000, but 1,200 does not for 1,234.
    is_short = claimed.step < 1 or (claimed.step >= 1e4 and claimed.amount is not None)
    return is_short and gap <= min(claimed.step / 2, abs(amount) * 0.04)


def _same_moment(source: Value, claimed: Value) -> bool:
    if claimed.kind == "weekday":
        ours, theirs = set(claimed.readings), set(source.readings)
        return ours <= theirs or (claimed.loose and not ours.isdisjoint(theirs))
    if claimed.unit == "decade":
        years = (reading[0] for reading in source.readings)
        return any(year and year // 10 * 10 == claimed.readings[0][0] for year in years)
    return any(_fits(theirs, ours) for ours in claimed.readings for theirs in source.readings)


def _fits(theirs: tuple[int | None, ...], ours: tuple[int | None, ...]) -> bool:
    """A date may leave its year to the rest of the document."""
    if len(ours) == 3 and theirs[0] is None and ours[1] is not None:
        ours = (None, *ours[1:])
    return all(mine is None or mine == other for mine, other in zip(ours, theirs, strict=True))
