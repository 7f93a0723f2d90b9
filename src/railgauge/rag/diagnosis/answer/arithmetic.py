"""The sums, differences, products and quotients that some values allow."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import reduce
from itertools import combinations, permutations
from operator import add

from railgauge.rag.diagnosis.languages.units import UNITS
from railgauge.rag.diagnosis.languages.values import QUANTITIES, Value, backs
from railgauge.rag.diagnosis.text.sentences import Stretch

_SMALLER = {"year": ("months", 12), "week": ("days", 7), "hour": ("minutes", 60)}


@dataclass(slots=True, eq=False)
class Operand:
    value: Value
    place: Stretch | None
    relevance: float
    """1 when the question or the answer states it."""


@dataclass(slots=True)
class Figure:
    """An operand, or a result with its working. A result has the unit of its left side."""

    size: float
    like: Value
    working: str
    operands: tuple[Operand, ...]
    operation: str = ""

    @classmethod
    def of(cls, operand: Operand) -> "Figure":
        return cls(operand.value.size, operand.value, operand.value.text, (operand,))

    def then(self, operation: str, sign: str, other: "Figure", size: float) -> "Figure":
        working = f"{self.working} {sign} {other.working}"
        return Figure(size, self.like, working, self.operands + other.operands, operation)

    def __add__(self, other: "Figure") -> "Figure":
        return self.then("sum", "+", other, self.size + other.size)

    def __sub__(self, other: "Figure") -> "Figure":
        return self.then("difference", "−", other, self.size - other.size)

    def __mul__(self, other: "Figure") -> "Figure":
        return self.then("product", "×", other, self.size * other.size)

    def __truediv__(self, other: "Figure") -> "Figure":
        return self.then("quotient", "÷", other, self.size / other.size)

    def gives(self, claimed: Value) -> bool:
        if self.like.readings and not self.size:
            return bool(backs(self.like, claimed))
        scale = UNITS[self.like.unit].size if self.like.unit in UNITS else 1
        target = (
            claimed.size
            if self.like.unit in UNITS and claimed.unit in UNITS
            else (claimed.amount or 0) * scale
        )
        gap, amount = abs(self.size - target), self.size / scale
        if claimed.amount is None or gap > 0.13 * abs(target):
            return False
        if amount != round(amount) and target > 5 and gap < 0.51 * scale * min(claimed.step, 1):
            return True  # A quotient is rounded without a word about it.
        exact = claimed if claimed.hedge == "about" else replace(claimed, hedge="")
        return bool(backs(replace(self.like, amount=amount, readings=()), exact))


def amounts(operands: list[Operand], claimed: Value) -> Iterator[Figure]:
    """Results of the claimed value's kind."""
    figures = [
        Figure.of(one)
        for one in operands
        if one.value.amount
        and one.value.size
        and (one.value.kind in QUANTITIES or one.value.unit == "day")
    ]
    alike = sorted(
        (one for one in figures if _is_alike(one.like, claimed)), key=lambda one: -one.size
    )
    products = []
    for rate in alike:
        for factor in (factor for one in figures for factor in _factors(one, rate)):
            products.append(rate * factor)
            yield rate / factor
        products += _percentages(rate, figures)
    yield from products
    yield from _sums(alike)
    yield from _two_steps([one for one in products if one.operands[1].relevance == 1], alike)
    for first, second in permutations(figures, 2):
        if first.like.kind == second.like.kind:
            yield from _ratios(first, second, claimed, alike)
    for share in alike if claimed.kind == "percent" else ():
        yield Figure(100, share.like, "100%", ()) - share


def _is_alike(value: Value, claimed: Value) -> bool:
    """A large bare number may have its unit elsewhere, as in a table."""
    kind = UNITS[claimed.unit].kind if claimed.unit in UNITS else "number"
    own = UNITS[value.unit].kind if value.unit in UNITS else "number"
    is_bare = not claimed.unit or (not value.unit and value.size > 12)
    return (own == kind or is_bare) and not (value.loose and value.amount == 1)


def _factors(figure: Figure, rate: Figure) -> Iterator[Figure]:
    """What the rate can be multiplied by: a count as written, or a year's twelve months."""
    value, [factor], [other] = figure.like, figure.operands, rate.operands
    is_close = factor.place and other.place and factor.place.sentence is other.place.sentence
    if value.kind == "money":
        is_fit = rate.like.kind == "number" and not rate.like.loose
    else:
        is_fit = value.kind != "percent" and bool(factor.relevance > 0.4 or is_close)
    if (
        not is_fit
        or factor is other
        or not value.amount
        or "temperature" in (value.kind, rate.like.kind)
    ):
        return
    if value.amount != 1:
        yield replace(figure, size=value.amount)
    elif value.unit == "month":
        yield replace(figure, size=12, working="12 months")
    if value.unit in _SMALLER:
        name, times = _SMALLER[value.unit]
        yield replace(figure, size=value.amount * times, working=f"{value.amount * times:g} {name}")
    elif value.unit == "minute" and value.amount > 60:
        yield replace(figure, size=value.amount / 60)


def _percentages(whole: Figure, figures: list[Figure]) -> Iterator[Figure]:
    for share in figures if whole.like.kind != "duration" else ():
        if share.like.kind == "percent" and share is not whole:
            part = whole.size * share.size / 100
            for sign, size in (("×", part), ("−", whole.size - part), ("+", whole.size + part)):
                yield whole.then("product", sign, share, size)


def _sums(alike: list[Figure]) -> Iterator[Figure]:
    """Of two or three, or of all but at most one. The larger figures come first."""
    for first, second in combinations(alike, 2):
        if first.like.kind == second.like.kind or "date" in (first.like.kind, second.like.kind):
            yield from (first + second, first - second)
    for first, second, third in combinations(alike, 3):
        yield from (first + second + third, first - second - third)
    for count in range(max(4, len(alike) - 1), len(alike) + 1):
        yield from (reduce(add, some) for some in combinations(alike, count))


def _two_steps(products: list[Figure], alike: list[Figure]) -> Iterator[Figure]:
    """Such as a fee plus a rate times a count that was stated."""
    for product in products:
        for other in (one for one in alike if one.operands[0] not in product.operands):
            yield product + other
            if product.size > other.size or "×" in product.working:
                yield product - other if product.size > other.size else other - product
    for first, second in combinations(products, 2):
        if first.operands[0] is not second.operands[0]:
            yield first + second


def _ratios(first: Figure, second: Figure, claimed: Value, alike: list[Figure]) -> Iterator[Figure]:
    ratio = first / second
    like = replace(
        claimed,
        readings=(),
        hedge="",
        unit="percent" if claimed.kind == "percent" else claimed.unit,
    )
    if claimed.kind == "percent":
        working = f"the change from {second.working} to {first.working}"
        yield Figure(100 * abs(ratio.size - 1), like, working, ratio.operands, "difference")
    if first.like.kind == claimed.kind:
        return
    if not second.like.loose:
        scale = (
            100 if claimed.kind == "percent" else UNITS[like.unit].size if like.unit in UNITS else 1
        )
        yield replace(ratio, size=ratio.size * scale, like=like)
    # A recipe for four is scaled for eight, and a rate for 15 minutes is applied to 30.
    if first.operands[0].relevance == 1 and not first.like.loose:
        yield from (base * ratio for base in alike)
