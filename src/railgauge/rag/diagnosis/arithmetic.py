"""Finds the sum, difference, product or quotient that gives a value which no chunk has."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date, timedelta
from itertools import combinations, permutations
from math import log1p
from typing import NamedTuple

from railgauge.rag.diagnosis.doubts import Features, Inquiry
from railgauge.rag.diagnosis.evidence import weighted
from railgauge.rag.diagnosis.sentences import Stretch
from railgauge.rag.diagnosis.units import DAY, UNITS
from railgauge.rag.diagnosis.values import QUANTITIES, Value, backs

MOST_OPERANDS = 10
"""With more, nearly any number could be derived."""


class Operand(NamedTuple):
    value: Value
    place: Stretch | None
    relevance: float
    """1 when the question or the answer states it."""


@dataclass(slots=True)
class Result:
    size: float
    """In the base unit of `like`'s kind."""
    like: Value
    operation: str
    form: str
    operands: tuple[Operand, ...]
    readings: tuple[tuple[int | None, ...], ...] = ()

    def gives(self, claimed: Value) -> bool:
        unit = UNITS.get(self.like.unit)
        amount = self.size / unit.size if unit else self.size
        if self.readings:
            return bool(backs(replace(self.like, readings=self.readings, amount=None), claimed))
        target = (
            claimed.size
            if unit and claimed.unit in UNITS
            else (claimed.amount or 0) * (unit.size if unit else 1)
        )
        if abs(self.size - target) > 0.13 * abs(target) or claimed.amount is None:
            return False
        if claimed.hedge in ("over", "under"):
            claimed = replace(claimed, hedge="")
        is_rounded = (
            amount != round(amount)
            and abs(self.size - target) < (unit.size if unit else 1) * min(claimed.step, 1) * 0.51
            and target > 5
        )
        return is_rounded or bool(backs(replace(self.like, amount=amount, readings=()), claimed))


class Derivation(NamedTuple):
    working: str
    sources: list[Stretch]
    features: Features


def derive(inquiry: Inquiry, claimed: Value) -> Derivation | None:
    if claimed.words or claimed.kind == "weekday":
        return None
    operands = _operands(inquiry, claimed)
    results = [*_moments(operands, claimed), *_amounts(operands, claimed)]
    fitting = [result for result in results if result.gives(claimed)]
    if not fitting:
        return None
    signs = inquiry.evidence.language.phrases.operations
    words = f"{inquiry.question.sentence.text} {inquiry.statement.sentence.text}".lower()

    def merit(result: Result) -> float:
        relevance = min(one.relevance for one in result.operands)
        return bool(signs[result.operation].search(words)) + relevance - 0.4 * len(result.operands)

    best = max(fitting, key=merit)
    relevances = [one.relevance for one in best.operands]
    features = {
        f"by_{best.operation}": 1.0,
        "signalled": float(bool(signs[best.operation].search(words))),
        "least_relevant": min(relevances),
        "stated": sum(one == 1 for one in relevances) / len(relevances),
        "mixed_units": float(
            best.operation != "product"
            and len({one.value.unit for one in best.operands} - {""}) > 1
        ),
        "by_division": float("÷" in best.form),
        "operands": len(relevances) - 2.0,
        "tries": log1p(len(results)) / 3,
        "digits": log1p(abs(claimed.amount or 30) / claimed.step) / 3,
        "unused": float(
            any(
                one.relevance == 1 and not one.value.loose and one not in best.operands
                for one in operands
            )
        ),
    }
    working = best.form.format(*(one.value.text for one in best.operands))
    sources = [one.place for one in best.operands if one.place]
    return Derivation(f"{working} = {claimed.text}", sources, features)


def _operands(inquiry: Inquiry, claimed: Value) -> list[Operand]:
    """Values of the question, of the answer where a chunk backs them, and of the closest text."""
    evidence = inquiry.evidence
    found = [Operand(value, None, 1.0) for value in inquiry.question.sentence.values]
    at = inquiry.answer.index(inquiry.statement)
    for statement in inquiry.answer[max(0, at - 4) : at + 5]:
        for term in statement.terms:
            if term.value and term.value is not claimed and not backs(term.value, claimed):
                backing = evidence.find(term).values
                holder = backing[0][0] if backing else None
                # An earlier result may be used again: it is checked in its own turn.
                is_earlier = (statement.sentence.piece.start, term.start) < (
                    inquiry.statement.sentence.piece.start,
                    claimed.start,
                )
                if holder or is_earlier or term.value.loose:
                    place = holder.whole if holder else None
                    found.append(Operand(term.value, place, 1.0))
    topic = [*weighted(inquiry.statement.sentence.terms), *inquiry.question.terms]
    topic = [(term, weight) for term, weight in topic if term.value is not claimed]
    nearby = []
    closest = evidence.closest(topic, 5)
    # The items of a bill need not share a word with the question about its total.
    neighbours = [
        one
        for first in closest[:1]
        for one in evidence.sentences[max(0, first.position - 3) : first.position + 6]
        if one.chunk == first.chunk
    ]
    for sentence in dict.fromkeys([*closest, *neighbours]):
        for family in dict.fromkeys(value.family for value in sentence.values):
            for value, place in sentence.windows(family):
                nearby.append(Operand(value, place, min(0.95, 1.5 * evidence.cover(topic, place))))
    stated = [one.value for one in found]
    found += sorted(nearby, key=lambda one: -one.relevance)
    kept: list[Operand] = []
    for one in found:
        is_twin = any(
            backs(one.value, other.value) == "same" and one.value.kind == other.value.kind
            for other in kept
            if other.value in stated
        )
        is_idle = one.value.words or (
            one.value.loose and one.value.kind != "duration" and one.value.amount == 1
        )
        if not is_twin and not is_idle and len(kept) < MOST_OPERANDS:
            kept.append(one)
    return kept


def _amounts(operands: list[Operand], claimed: Value) -> Iterator[Result]:
    amounts = [
        one
        for one in operands
        if one.value.amount and (one.value.kind in QUANTITIES or one.value.unit == "day")
    ]
    alike = [
        one
        for one in amounts
        if _is_alike(one.value, claimed) and not (one.value.loose and one.value.amount == 1)
    ]
    shares = [one for one in amounts if one.value.kind == "percent"]
    products = []
    for a in alike:
        for b in amounts:
            if b is not a and _is_a_factor(b, a):
                for times, written in _multipliers(b.value):
                    products.append(
                        Result(a.value.size * times, a.value, "product", "{} × " + written, (a, b))
                    )
                    yield Result(
                        a.value.size / times, a.value, "quotient", "{} ÷ " + written, (a, b)
                    )
        for share in (one for one in shares if one is not a and a.value.kind != "duration"):
            rate = share.value.size / 100
            for factor, form in ((rate, "{} × {}"), (1 - rate, "{} − {}"), (1 + rate, "{} + {}")):
                products.append(Result(a.value.size * factor, a.value, "product", form, (a, share)))
    yield from products
    for a, b in combinations(alike, 2):
        if a.value.kind == b.value.kind or "date" in (a.value.kind, b.value.kind):
            a, b = (a, b) if a.value.size >= b.value.size else (b, a)
            yield Result(a.value.size + b.value.size, a.value, "sum", "{} + {}", (a, b))
            yield Result(a.value.size - b.value.size, a.value, "difference", "{} − {}", (a, b))
    for count in range(3, len(alike) + 1):
        for some in combinations(alike, count) if count == 3 or count >= len(alike) - 1 else ():
            total = sum(one.value.size for one in some)
            yield Result(total, some[0].value, "sum", " + ".join(["{}"] * count), some)
    for a, b, c in permutations(alike[:6], 3):
        if a.value.size > b.value.size + c.value.size and b.value.size >= c.value.size:
            yield Result(
                a.value.size - b.value.size - c.value.size,
                a.value,
                "difference",
                "{} − {} − {}",
                (a, b, c),
            )
    # A recipe for four is scaled for eight, and a rate for 15 minutes is applied to 30.
    for wanted, given in permutations(amounts, 2):
        if (
            wanted.relevance == 1
            and wanted.value.kind == given.value.kind != claimed.kind
            and given.value.size
            and not wanted.value.loose
        ):
            for a in alike:
                yield Result(
                    a.value.size * wanted.value.size / given.value.size,
                    a.value,
                    "product",
                    "{} × {} ÷ {}",
                    (a, wanted, given),
                )
    yield from _two_steps(products, alike)
    yield from _ratios(amounts, claimed)


def _two_steps(products: list[Result], alike: list[Operand]) -> Iterator[Result]:
    """Such as a fee plus a rate times a count. The count has to be stated."""
    stated = [one for one in products if one.operands[1].relevance == 1]
    for first in stated:
        for other in (one for one in alike if one not in first.operands):
            operands = (*first.operands, other)
            yield Result(
                first.size + other.value.size, first.like, "sum", first.form + " + {}", operands
            )
            gap = first.size - other.value.size
            form = (
                first.form + " − {}"
                if gap > 0
                else "{2} − " + first.form.replace("{}", "{0}", 1).replace("{}", "{1}")
            )
            yield Result(abs(gap), first.like, "difference", form, operands)
    for first, second in combinations(stated, 2):
        if first.operands[0] is not second.operands[0]:
            form, operands = f"{first.form} + {second.form}", first.operands + second.operands
            yield Result(first.size + second.size, first.like, "sum", form, operands)


def _ratios(amounts: list[Operand], claimed: Value) -> Iterator[Result]:
    is_share = claimed.kind == "percent"
    like = Value(claimed.kind, 0, 0, "", unit="percent" if is_share else claimed.unit)
    scale = 100 if is_share else UNITS[claimed.unit].size if claimed.unit in UNITS else 1
    for a, b in permutations(amounts, 2):
        if (
            a.value.kind == b.value.kind
            and a.value.kind != claimed.kind
            and b.value.size
            and not b.value.loose
        ):
            yield Result(scale * a.value.size / b.value.size, like, "quotient", "{} ÷ {}", (a, b))
        if a.value.kind == b.value.kind and is_share and b.value.size:
            change = abs(a.value.size - b.value.size) / b.value.size
            yield Result(100 * change, like, "difference", "the change from {1} to {0}", (a, b))
    for a in (one for one in amounts if is_share and one.value.kind == "percent"):
        yield Result(100 - a.value.size, like, "difference", "100% − {}", (a,))


def _is_a_factor(factor: Operand, rate: Operand) -> bool:
    if "temperature" in (rate.value.kind, factor.value.kind) or factor.value.kind == "percent":
        return False
    if factor.value.kind == "money":
        return rate.value.kind == "number" and not rate.value.loose
    is_close = factor.place and rate.place and factor.place.sentence is rate.place.sentence
    return factor.relevance > 0.4 or bool(is_close)


def _is_alike(value: Value, claimed: Value) -> bool:
    kind = UNITS[claimed.unit].kind if claimed.unit in UNITS else "number"
    own = UNITS[value.unit].kind if value.unit in UNITS else "number"
    return (
        own == kind
        or (own == "number" and not value.unit and (value.amount or 0) > 12)
        or (kind == "number" and not claimed.unit)
    )


def _multipliers(value: Value) -> Iterator[tuple[float, str]]:
    """A monthly rate is multiplied by a year's twelve months."""
    if value.amount and value.amount != 1:
        yield value.amount, "{}"
    smaller = {"year": ("month", 12), "week": ("day", 7), "hour": ("minute", 60)}
    if value.amount == 1 and value.unit == "month":
        yield 12, "12 months"
    if value.amount and value.unit in smaller:
        unit, times = smaller[value.unit]
        yield value.amount * times, f"{value.amount * times:g} {unit}s ({{}})"
    if value.amount and value.unit == "minute" and value.amount > 60:
        yield value.amount / 60, "{}"


def _moments(operands: list[Operand], claimed: Value) -> Iterator[Result]:
    moments = [one for one in operands if one.value.kind in ("date", "time")]
    if claimed.kind in ("duration", "age", "number", "date") and claimed.amount is not None:
        for a, b in permutations(moments, 2):
            for seconds in _between(b.value, a.value):
                unit = (
                    "year" if claimed.unit not in UNITS and seconds >= UNITS["year"].size else "day"
                )
                like = Value(
                    "duration", 0, 0, "", unit=claimed.unit if claimed.kind == "duration" else unit
                )
                if claimed.kind == "age":
                    like, seconds = (
                        Value("age", 0, 0, "", unit="years_old"),
                        seconds / UNITS["year"].size,
                    )
                yield Result(seconds, like, "difference", "from {1} to {0}", (a, b))
                for pause in operands if a.value.kind == "time" else ():
                    if pause.value.kind == "duration" and not pause.value.loose:
                        form = "from {1} to {0}, less {2}"
                        yield Result(
                            seconds - pause.value.size, like, "difference", form, (a, b, pause)
                        )
    for a in (one for one in moments if one.value.kind == claimed.kind):
        for b in (
            one for one in operands if one.value.kind == "duration" or one.value.unit == "day"
        ):
            for sign, form, name in ((1, "{} + {}", "sum"), (-1, "{} − {}", "difference")):
                if readings := tuple(_shifted(a.value, b.value, sign)):
                    yield Result(0, a.value, name, form, (a, b), readings)


def _between(first: Value, last: Value) -> Iterator[float]:
    if first.kind != last.kind:
        return
    if first.kind == "time":
        gaps = ((b or 0) - (a or 0) for (a,) in first.readings for (b,) in last.readings)
        yield min(gap % 1440 for gap in gaps) * 60.0
        return
    (y1, m1, d1), (y2, m2, d2) = first.readings[0], last.readings[0]
    if y1 and y2 and y2 > y1:
        yield (y2 - y1) * UNITS["year"].size
    y1, y2 = y1 or y2 or 2001, y2 or y1 or 2001
    if m1 and m2 and (months := (y2 - y1) * 12 + m2 - m1) > 0:
        yield from ((months + end) * UNITS["month"].size for end in (0, 1))
    with suppress(ValueError):
        if m1 and d1 and d2 and (days := (date(y2, m2 or m1, d2) - date(y1, m1, d1)).days) > 0:
            yield from (days * DAY, (days + 1) * DAY)  # The last day may count too.


def _shifted(moment: Value, by: Value, sign: int) -> Iterator[tuple[int | None, ...]]:
    if moment.kind == "time":
        yield from ((round((at or 0) + sign * by.size / 60) % 1440,) for (at,) in moment.readings)
        return
    year, month, day = moment.readings[0]
    if by.unit in ("year", "month", "decade"):
        months = (
            (year or 2001) * 12 + (month or 1) - 1 + sign * round(by.size / UNITS["month"].size)
        )
        yield year and months // 12, month and months % 12 + 1, day
    elif month and day:
        with suppress(ValueError, OverflowError):
            then = date(year or 2001, month, day) + timedelta(seconds=sign * by.size)
            yield year and then.year, then.month, then.day
