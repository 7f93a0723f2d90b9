"""The time between two dates or times of day, and a date moved by a duration."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from itertools import permutations, product

from railgauge.rag.diagnosis.answer.arithmetic import Figure, Operand
from railgauge.rag.diagnosis.languages.units import DAY, UNITS
from railgauge.rag.diagnosis.languages.values import Value

_MONTH, _YEAR = UNITS["month"].size, UNITS["year"].size
_ANY_YEAR = 2001


def moments(operands: list[Operand], claimed: Value) -> Iterator[Figure]:
    points = [one for one in operands if one.value.kind in ("date", "time")]
    spans = [one for one in operands if one.value.kind == "duration" or one.value.unit == "day"]
    if claimed.kind in ("duration", "age", "number", "date") and claimed.amount is not None:
        for first, last in permutations(points, 2):
            for seconds in _between(first.value, last.value):
                yield (whole := _span(seconds, first, last, claimed))
                if first.value.kind == "time":  # Working hours, less a break.
                    yield from (whole - Figure.of(one) for one in spans if not one.value.loose)
    for point, span, sign in product(points, spans, (1, -1)):
        readings = tuple(_shifted(point.value, span.value, sign))
        if readings and point.value.kind == claimed.kind:
            moved = replace(
                Figure.of(point), like=replace(point.value, readings=readings, amount=None)
            )
            yield moved.then("difference", "+" if sign > 0 else "−", Figure.of(span), 0)


def _span(seconds: float, first: Operand, last: Operand, claimed: Value) -> Figure:
    unit = claimed.unit if claimed.unit in UNITS else "year" if seconds >= _YEAR else "day"
    like = Value(UNITS[unit].kind, 0, 0, "", unit=unit)
    size = seconds / _YEAR if claimed.kind == "age" else seconds
    working = f"from {first.value.text} to {last.value.text}"
    return Figure(size, like, working, (first, last), "difference")


def _between(first: Value, last: Value) -> Iterator[float]:
    """In seconds. The last day or month may count too."""
    if first.kind != last.kind:
        return
    if first.kind == "time":
        gaps = ((b or 0) - (a or 0) for (a,) in first.readings for (b,) in last.readings)
        yield min(gap % 1440 for gap in gaps) * 60.0
        return
    (y1, m1, d1), (y2, m2, d2) = first.readings[0], last.readings[0]
    if y1 and y2 and y2 > y1:
        yield (y2 - y1) * _YEAR
    y1, y2 = y1 or y2 or _ANY_YEAR, y2 or y1 or _ANY_YEAR
    if m1 and m2 and (months := (y2 - y1) * 12 + m2 - m1) > 0:
        yield from (months * _MONTH, (months + 1) * _MONTH)
    with suppress(ValueError):
        if m1 and d1 and d2 and (days := (date(y2, m2 or m1, d2) - date(y1, m1, d1)).days) > 0:
            yield from (days * DAY, (days + 1) * DAY)


def _shifted(point: Value, by: Value, sign: int) -> Iterator[tuple[int | None, ...]]:
    if point.kind == "time":
        yield from ((round((at or 0) + sign * by.size / 60) % 1440,) for (at,) in point.readings)
        return
    year, month, day = point.readings[0]
    if by.unit in ("year", "month", "decade"):
        months = (year or _ANY_YEAR) * 12 + (month or 1) - 1 + sign * round(by.size / _MONTH)
        yield year and months // 12, month and months % 12 + 1, day
    elif month and day:
        with suppress(ValueError, OverflowError):
            then = date(year or _ANY_YEAR, month, day) + timedelta(seconds=sign * by.size)
            yield year and then.year, then.month, then.day
