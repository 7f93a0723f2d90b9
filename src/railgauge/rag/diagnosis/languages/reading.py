"""What reading values has in common from one language to the next."""

import re
from collections.abc import Callable, Iterable
from dataclasses import replace

from railgauge.rag.diagnosis.languages.units import UNITS
from railgauge.rag.diagnosis.languages.values import Value

# A comma joins digits only in groups of three, so that a list never becomes one number.
DIGITS = r"(?:[0-9]{1,3}(?:,[0-9]{3}){1,6}(?![0-9])|[0-9]{1,18})(?:\.[0-9]{1,12})?"
CODES = (
    r"(?P<url>(?:https?://|www\.)[!#-'*-;=?-~]{1,300}(?<![.,;:!?])"
    r"|(?:[a-z0-9-]{1,40}\.){1,4}(?:com|org|net|gov|edu|jp|io|example)\b(?:/[\w/-]{0,200})?(?!@))"
    r"|(?P<email>[a-z0-9._+-]{1,64}@[a-z0-9-]{1,63}(?:\.[a-z0-9-]{1,63}){1,5})"
    r"|(?P<phone>(?:\+[0-9]{1,3}[ -]|1-)?(?:\([0-9]{2,4}\) ?"
    r"|[0-9]{2,4}[-.])[0-9]{2,4}[-.][0-9]{3,4}"
    r"(?![0-9])|(?:\+[0-9]{1,3} |0)[0-9]{1,4}(?: [0-9]{3,6}){1,3}"
    r"|0[0-9]{1,3}\([0-9]{2,4}\)[0-9]{4}|555-[0-9]{4}|0[0-9]{9,10})"
    r"|(?P<version>v?[0-9]{1,4}(?:\.[0-9]{1,4}){2,3}|v[0-9]{1,4}(?:\.[0-9]{1,4})?)(?![0-9])"
)
LABEL = r"(?P<code>[a-z]{1,8}-?[0-9][a-z0-9]{0,20}(?:[-.][a-z]{0,8}[0-9][a-z0-9]{0,20}){0,6})"
NUMERIC_DATE = (
    r"(?P<iso>[12][0-9]{3}[-/.][01]?[0-9][-/.][0-3]?[0-9])(?![0-9])"
    r"|(?P<slashed>[0-3]?[0-9][/.-][0-3]?[0-9][/.-][12][0-9]{3}|[0-3]?[0-9]/[0-3]?[0-9]/[0-9]{2})"
    r"(?![0-9])"
)
_CODE_KINDS = ("url", "email", "phone", "version", "code")


def either(words: Iterable[str]) -> str:
    """A pattern for the longest of the words. It is a trie, as `re` tries alternatives in turn."""
    branches: dict[str, list[str]] = {}
    for word in words:
        branches.setdefault(word[:1], []).append(word[1:])
    options = [re.escape(first) + either(rest) for first, rest in branches.items() if first]
    if len(options) == 1 and "" not in branches:
        return options[0]
    return f"(?:{'|'.join(options)}){'?' * ('' in branches)}" if options else ""


def step_of(digits: str) -> float:
    whole, _, decimals = digits.replace(",", "").partition(".")
    return 10.0 ** (-len(decimals) or len(whole) - len(whole.rstrip("0") or "0"))


def found(kind: str, match: re.Match[str], text: str) -> Value:
    """The match is in lower case, and `text` is as written."""
    return Value(kind, match.start(), match.end(), text[match.start() : match.end()].strip())


def matched(
    matches: Iterable[re.Match[str]],
    text: str,
    read: Callable[[str, re.Match[str], str], Value | None],
) -> list[Value]:
    """Codes and dates in figures are alike in every language. `read` is given the other kinds."""
    values = []
    for match in matches:
        kind = match.lastgroup or ""
        if kind in _CODE_KINDS:
            values.append(_code(kind, match, text))
        elif kind in ("iso", "slashed"):
            values.append(_numeric_date(match, text))
        elif value := read(kind, match, text):
            values.append(value)
    return values


def _code(kind: str, match: re.Match[str], text: str) -> Value:
    value = found(kind, match, text)
    bare = re.sub(r"^(?:https?://|www\.|v(?=[0-9]))+|/$", "", match[0])
    if kind == "phone":  # The country's and the trunk's prefixes come and go.
        bare = re.sub(r"^(?:\+[0-9]+[ -]|1-)|\D", "", bare).lstrip("0")
    if kind == "version" and bare.count(".") < 2:
        value.amount = float(bare)
    else:
        value.words = frozenset([bare.replace("-", "") if kind == "code" else bare])
    return value


def _numeric_date(match: re.Match[str], text: str) -> Value:
    value = found("date", match, text)
    first, second, third = map(int, re.findall("[0-9]+", match[0]))
    year = third + 2000 * (third < 100)
    either_way = ((year, first, second), (year, second, first))
    value.readings = ((first, second, third),) if first > 999 else either_way
    return value


def clock(value: Value, hour: int, minute: int, afternoon: bool | None) -> Value:
    """Without a word for the half of the day, it may be either."""
    if afternoon is not None and hour <= 12:
        hours = [hour % 12 + 12 * afternoon]
    else:
        hours = [hour, hour + 12] if 0 < hour < 12 and value.text[0] != "0" else [hour % 24]
    value.readings = tuple((one * 60 + minute,) for one in hours)
    return value


def weekdays(value: Value, first: int, last: int) -> Value:
    value.readings = tuple(((first + n) % 7,) for n in range((last - first) % 7 + 1))
    return value


def measured(value: Value, unit: str) -> Value:
    value.unit = unit
    if unit in UNITS:
        value.kind = UNITS[unit].kind
    return value


def connect(
    values: list[Value],
    text: str,
    ranges: re.Pattern[str],
    parts: str,
    opener: tuple[str, ...] = (),
) -> list[Value]:
    """Makes one value of "1 hour 30 minutes", and gives a range's unit to both its ends.

    The group `listing` of `ranges` shares a unit too, but keeps the values apart unless an
    `opener` stands before them. `parts` may join the parts of one value.
    """
    joined: list[Value] = []
    for value in values:
        last = joined[-1] if joined else None
        between = text[last.end : value.start] if last else ""
        if last and between in ("", " ", parts) and _is_smaller_part(value, last):
            amount = (last.size + value.size) / UNITS[value.unit].size
            written = text[last.start : value.end]
            joined[-1] = replace(value, start=last.start, text=written, amount=amount, step=1.0)
            joined[-1].kind = UNITS[value.unit].kind
            continue
        if last and (link := ranges.fullmatch(between)):
            _share(last, value)
            value.ends_range &= not link["listing"] or text.endswith(opener, 0, last.start)
        joined.append(value)
    if any(one.kind == "time" and one.text[:2] > "12" and one.text[:2].isdigit() for one in joined):
        for one in joined:  # The 24-hour clock is in use.
            one.readings = one.readings[:1] if one.kind == "time" else one.readings
    return joined


def _is_smaller_part(value: Value, last: Value) -> bool:
    if value.unit not in UNITS or last.unit not in UNITS or "date" in (last.kind, value.kind):
        return False
    small, large = UNITS[value.unit], UNITS[last.unit]
    is_alike = (small.kind, small.system) == (large.kind, large.system)
    is_daily = last.unit in ("day", "week") and last.amount == 1  # 1日6時間 is six hours a day.
    return (
        is_alike
        and not is_daily
        and value.size < large.size <= small.size * 1000
        and not value.loose
    )


def _share(low: Value, high: Value) -> None:
    if low.kind == "number" and low.amount is not None and not low.unit:
        if high.kind == "time" and low.amount <= 24:
            low.kind = "time"
            clock(low, int(low.amount), 0, None).amount = None
        elif high.kind == "date" and high.readings[0][1] and low.amount <= 31:
            year, month, day = high.readings[0]
            reading = (year, month, int(low.amount)) if day else (year, int(low.amount), None)
            low.kind, low.readings = "date", (reading,)
        elif high.kind != "date":
            measured(low, high.unit).loose = False
    elif low.kind == "date" and high.amount is not None and not high.readings:
        year, month, day = low.readings[0]
        if day and day < high.amount <= 31 and high.unit not in UNITS:
            high.kind, high.readings = "date", ((year, month, int(high.amount)),)
        elif year and not month and year % 100 < high.amount < 100 and high.unit not in UNITS:
            high.kind, high.readings = "date", ((year // 100 * 100 + int(high.amount), None, None),)
    elif low.kind == "date" == high.kind and high.readings[0][1] is None and high.readings[0][2]:
        high.readings = ((*low.readings[0][:2], high.readings[0][2]),)
    elif low.kind == "money" and high.kind == "number":
        measured(high, low.unit)
    high.ends_range = low.kind == high.kind
    if high.ends_range and low.amount and high.amount and low.kind != "date":
        # In "2 to 3 million", the scale is said once.
        scale = next((n for n in (1e12, 1e9, 1e8, 1e6, 1e4, 1e3) if _is_scaled(high, n)), 1.0)
        if low.amount * scale < high.amount and low.text[-1].isdigit() and low.amount < 1000:
            low.amount, low.step = low.amount * scale, low.step * scale


def _is_scaled(value: Value, scale: float) -> bool:
    written = re.search(DIGITS, value.text)
    return bool(
        written and abs(float(written[0].replace(",", "")) * scale - (value.amount or 0)) < 1
    )
