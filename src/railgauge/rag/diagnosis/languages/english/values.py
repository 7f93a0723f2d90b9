"""Quantities, dates, times and codes in English."""

import re
import unicodedata

from railgauge.rag.diagnosis.languages import reading
from railgauge.rag.diagnosis.languages.reading import DIGITS, either, found
from railgauge.rag.diagnosis.languages.units import CURRENCY_SIGNS, SYMBOLS, spellings
from railgauge.rag.diagnosis.languages.values import Hedge, Value


def _numbered(words: str, first: int, step: int = 1) -> dict[str, int]:
    return {word: first + step * n for n, word in enumerate(words.split())}


_ONES = _numbered("one two three four five six seven eight nine", 1)
_TEENS = _numbered("ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen", 10)
_TENS = _numbered("twenty thirty forty fifty sixty seventy eighty ninety", 20, 10)
_SMALL = {"zero": 0, **_ONES, **_TEENS, "nineteen": 19, **_TENS}
_LARGE = {"thousand": 1e3, "lakh": 1e5, "million": 1e6, "billion": 1e9, "trillion": 1e12}
_SCALES = {"dozen": 12, "hundred": 100, **_LARGE, "k": 1e3, "mn": 1e6, "bn": 1e9}
_ORDINALS = {
    **_numbered("first second third fourth fifth sixth seventh eighth ninth tenth eleventh", 1),
    **_numbered("twelfth thirteenth fourteenth fifteenth sixteenth seventeenth eighteenth", 12),
    "nineteenth": 19,
    "twentieth": 20,
    "thirtieth": 30,
}
_FRACTIONS = {"half": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "tenth": 10}
_MONTH_NAMES = (
    "january february march april may june july august september october november december"
)
_MONTHS = {name[:3]: n for name, n in _numbered(_MONTH_NAMES, 1).items()}
_DAYS = _numbered("monday tuesday wednesday thursday friday saturday sunday", 0)
_SHORT_DAYS = {name[:3]: n for name, n in _DAYS.items()}
_SINGULAR = spellings(
    """ms: millisecond; second: second, sec; minute: minute, min; hour: hour, hr; day: day, night;
    week: week, wk; month: month; year: year, yr; decade: decade; mm: millimetre, millimeter;
    cm: centimetre, centimeter; m: metre, meter; km: kilometre, kilometer; inch: inch, inche;
    foot: foot, feet, ft; yard: yard; mile: mile, mi, nautical mile; mcg: microgram; mg: milligram;
    g: gram; kg: kilogram, kilo; tonne: tonne, ton, metric ton; ounce: ounce, oz; pound: pound, lb;
    ml: millilitre, milliliter; litre: litre, liter; teaspoon: teaspoon, tsp;
    tablespoon: tablespoon, tbsp; cup: cup; gallon: gallon; m2: square metre, square meter, sq m,
    sqm; km2: square kilometre, square kilometer, sq km; ft2: square foot, square feet, sq ft,
    sq. ft; mile2: square mile; acre: acre; hectare: hectare; m3: cubic metre, cubic meter;
    kmh: kph, kilometres per hour, kilometers per hour; mph: miles per hour, miles an hour;
    knot: knot; watt: watt; kw: kilowatt; mw: megawatt; gw: gigawatt; kwh: kilowatt-hour,
    kilowatt hour; volt: volt; kcal: calorie; byte: byte; kb: kilobyte; mb: megabyte; gb: gigabyte;
    tb: terabyte; basis_point: basis point; percent: percent, per cent, percentage point,
    percentage, pct; years_old: years old, year-old, years of age, year old; dollar: dollar,
    us dollar, buck; cent: cent; euro: euro; yen: yen; yuan: yuan; rupee: rupee; franc: franc;
    peso: peso; krona: krona, kronor, kroner; pound_sterling: pounds sterling;
    celsius: degrees celsius, degrees c, degree celsius, celsius, c; fahrenheit: degrees fahrenheit,
    degrees f, degree fahrenheit, fahrenheit, f"""
)
_UNITS = {**{f"{one}s": unit for one, unit in _SINGULAR.items()}, **_SINGULAR, **SYMBOLS}
_PERIODS = {
    "hourly": (1, "hour"),
    "daily": (1, "day"),
    "weekly": (1, "week"),
    "monthly": (1, "month"),
    "fortnight": (2, "week"),
    "fortnightly": (2, "week"),
    "biweekly": (2, "week"),
    "quarterly": (3, "month"),
    "annually": (1, "year"),
    "yearly": (1, "year"),
    "annual": (1, "year"),
    "century": (100, "year"),
    "24/7": (24, "hour"),
    "once": (1, ""),
    "twice": (2, ""),
    "thrice": (3, ""),
    "both": (2, ""),
    "single": (1, ""),
    "pair": (2, ""),
    "couple": (2, ""),
    "double": (2, ""),
    "doubled": (2, ""),
    "around the clock": (24, "hour"),
    "twins": (2, ""),
    "round trip": (2, ""),
    "return trip": (2, ""),
    "triple": (3, ""),
    "tripled": (3, ""),
}

_BELOW_100 = rf"(?:{either(_TENS)}(?:[- ]{either(_ONES)}\b)?|{either(_SMALL)})\b"
_GROUP = rf"(?:(?:{_BELOW_100}|a) hundred\b(?: (?:and )?{_BELOW_100})?|{_BELOW_100})"
_WORDS = (
    rf"(?:{_GROUP}|a(?= {either([*_LARGE, 'dozen'])}\b))"
    rf"(?: {either(_LARGE)} (?:and )?{_GROUP}(?![- ](?:and|to)\b)){{0,3}}"
)
_MONTH = rf"(?:{either([*_MONTH_NAMES.split(), *_MONTHS, 'sept'])})\b"
_DAY = (
    rf"(?:[0-3]?[0-9](?:st|nd|rd|th)?(?![0-9a-z%]|[.,:][0-9])"
    rf"|(?:twenty[- ]|thirty[- ])?{either(_ORDINALS)}\b)"
)
_YEAR = r"[12][0-9]{3}(?![0-9])"
_HALF_DAY = r"[ap](?:\.m\.?|m\b)|in the (?:morning|afternoon|evening)|at night"
_TO = r" ?(?:-|to|through|thru|until) ?"
_TIME_UNITS = "minute|hour|day|week|month|year|decade"
_FIRST_WORDS = [*_SMALL, *_ORDINALS, *_MONTH_NAMES.split(), *_MONTHS, *_SHORT_DAYS, *_PERIODS]
_FIRST_WORDS += [f"{day}{s}" for day in (*_DAYS, "weekday", "weekend") for s in ("", "s")]
_FIRST_WORDS += "sept noon midday midnight half halfway quarter minus fy".split() + list(
    CURRENCY_SIGNS
)
# Most words can open no value, and this tells so quicker than trying each kind does.
_OPENING = (
    rf"(?=[a-z_.+(-]{{0,64}}+[0-9@$€£¥₩₹½¼¾⅓⅔]|[a-z-]{{1,40}}+[.:][a-z/]|{either(_FIRST_WORDS)}\b"
    r"|(?:an?|per|each|every|the) (?:[dmwyhfqcltk][eaoiuh]|billion|trillion|entire|whole))"
)
_VALUE = re.compile(
    rf"(?<![a-z0-9_]){_OPENING}(?:{reading.NUMERIC_DATE}|{reading.CODES}"
    rf"|(?P<date>(?P<month>{_MONTH})\.?(?: (?:the )?(?P<day>{_DAY}))?(?:(?:,"
    rf"| of)? (?P<year>{_YEAR}))?"
    rf"|(?P<day2>{_DAY}) (?:(?:day )?of )?(?P<month2>{_MONTH})(?:\.?,? (?P<year2>{_YEAR}))?)"
    r"|(?P<spoken>(?:a )?(?P<past>half past|quarter past|quarter to) (?P<hour2>1?[0-9]"
    rf"|{either(_SMALL)})\b)"
    rf"|(?P<time>(?P<hour>[012]?[0-9]|{either(_SMALL)})(?:(?:[:.](?P<minute>[0-5][0-9])| o'clock)?"
    rf" ?(?P<half>{_HALF_DAY})|:(?P<minute2>[0-5][0-9])(?::[0-5][0-9])?(?![0-9])| o'clock)"
    r"|(?:12 )?(?:noon|midday|midnight)\b)"
    rf"|(?P<weekday>(?P<from>{either(_DAYS)})s?(?:{_TO}(?P<to>{either(_DAYS)})s?)?\b"
    rf"|(?P<from2>{either(_SHORT_DAYS)}){_TO}(?P<to2>{either(_SHORT_DAYS)})\b|week(?:day|end)s?\b)"
    r"|(?P<quarter>q[1-4]\b|(?:first|second|third|fourth|[1-4](?:st|nd|rd|th))[- ]quarter\b)"
    rf"|(?P<decade>[12][0-9]{{2}}0)'?s\b|fy ?(?P<fiscal>{_YEAR}|[0-9]{{2}}\b)"
    r"|(?P<half_unit>half(?: an? |[- ])|(?:a |three[- ])?quarters? of an? |(?:an?|per|each|every"
    r"|the) (?:full |whole |entire |first )?(?<!the ))"
    rf"(?P<of>{_TIME_UNITS}|kilo|mile|litre|liter|cup|teaspoon|tablespoon|dozen|million)\b"
    r"(?P<and_half> and a half)?"
    rf"|(?P<fraction>(?:(?P<above>a|{either(_ONES)})(?:[- ](?P<below>{either(_FRACTIONS)})s?"
    rf"| (?:in|out of) (?P<among>ten|{either(_ONES)})(?![- ]{either(_UNITS)}\b))|half(?:way)?)\b)"
    rf"|(?P<period>{either(_PERIODS)})\b"
    rf"|(?P<ordinal>[0-9]{{1,4}}(?:st|nd|rd|th)|(?:twenty[- ]|thirty[- ])?{either(_ORDINALS)})\b"
    rf"|(?P<number>(?P<minus>(?<![^ (|])-|minus )?(?:(?P<sign>{either(CURRENCY_SIGNS)}) ?)?"
    rf"(?:(?:(?P<whole>[0-9]{{1,3}})[ -]?)??(?P<part>[½¼¾⅓⅔]|(?<![0-9])[1-7]/[2-8](?![0-9/]))"
    rf"|(?P<digits>{DIGITS}|\.[0-9]{{1,9}})|(?P<words>{_WORDS})(?: \([0-9,.]{{1,12}}\))?)"
    r"(?P<and_half2>[- ]and[- ]a[- ]half)?"
    rf"(?:[ -]?(?P<scale>{either(_SCALES)}|(?(sign)[mb]|(?!)))\b)?\+?"
    r"(?:[- ]?(?:(?:business|working|calendar|consecutive|full|more|extra|additional|paid)[- ])?"
    rf"(?P<unit>{either(_UNITS)})(?![a-z0-9]))?)"
    rf"|{reading.LABEL})"
)
_HEDGE = re.compile(
    r"(?<![a-z])(?:(?P<about>about|around|approx\w*\.?|roughly|nearly|almost|close to|some"
    r"|estimated|~|≈)"
    r"|(?P<under>(?:no|not) (?:be )?(?:more|later|longer) than|(?:not|n't) (?:to )?exceed"
    r"|(?<!no )(?:less|fewer|younger|lighter|shorter|smaller|lower|colder|cheaper) than|under"
    r"|below"
    r"|up to|at most|maximum(?: of)?|within)"
    r"|(?P<over>(?:no|not) (?:less|fewer) than|(?:more|greater|longer|older|heavier|taller|larger"
    r"|higher|warmer) than|over|above"
    r"|at least|minimum(?: of)?|exceed\w*)) ?$"
)
_AFTER = re.compile(
    r"(?:[- ](?P<noun>(?!and\b)[a-z]{3,}))?(?: (?:or|and) (?:(?P<over>more|older|over|above|higher"
    r"|longer|up)|(?P<under>less|fewer|younger|under|below|lower))\b)?"
)
_RANGE = re.compile(r" ?(?:-|~|to|through|until|x|×|by|(?P<listing>and|or)) ?")
_NUMBERED = tuple(
    f"{noun} "
    for noun in "level floor room gate platform terminal page chapter step form line".split()
)
_NOT_COUNTED = frozenset("and the for per with from was were are has have had that which".split())


def read_values(text: str) -> list[Value]:
    lower = text.lower()
    values = reading.matched(_VALUE.finditer(lower), text, _read)
    return (
        reading.connect(values, lower, _RANGE, " and ", ("between ",))
        if len(values) > 1
        else values
    )


def _read(kind: str, match: re.Match[str], text: str) -> Value | None:
    value = found(kind if kind in ("date", "time", "weekday", "ordinal") else "number", match, text)
    if kind == "number":
        return _hedged(_number(value, match), match.string)
    if kind == "date":
        return _date(value, match, text)
    if kind == "time":
        return _time(value, match)
    if kind == "spoken":
        value.kind = "time"
        minute = {"half past": 30, "quarter past": 15, "quarter to": -15}[match["past"]]
        return reading.clock(
            value,
            _SMALL.get(match["hour2"]) or int(match["hour2"].replace("zero", "0")),
            minute,
            None,
        )
    if kind == "weekday":
        return _weekday(value, match)
    if (
        kind == "period"
        and match[0] == "once"
        and not re.match(r" (?:a|an|per|every|each|\w+ly)\b", match.string[value.end :])
    ):
        return None
    if kind == "quarter":
        value.kind, value.words = "quarter", frozenset([f"q{_ordinal(match[0].lstrip('q'))}"])
    elif kind in ("decade", "fiscal"):
        year = int(match[kind]) + 2000 * (len(match[kind]) == 2)
        value.kind, value.readings = "date", ((year, None, None),)
        value.unit = "decade" if kind == "decade" else ""
    elif kind == "ordinal":
        value.amount, value.loose = _ordinal(match[0]), match[0][0].isalpha()
    elif kind == "period":
        (value.amount, unit), value.loose = _PERIODS[match[0]], True
        reading.measured(value, unit)
    elif kind == "fraction":
        above, below = _ONES.get(match["above"], 1), _FRACTIONS[match["below"] or "half"]
        below = _SMALL.get(match["among"], below)
        value.amount, value.step, value.loose = 100 * above / below, 5.0, not match["above"]
        reading.measured(value, "percent").hedge = "about"
    else:
        part = 0.5 if "half" in match["half_unit"] else 0.25 if "quarter" in match[0] else 1
        part *= 3 if match[0].startswith("three") else 1
        value.amount = (part + 0.5 * bool(match["and_half"])) * _SCALES.get(match["of"], 1)
        value.loose = value.amount == 1
        _hedged(reading.measured(value, _UNITS.get(match["of"], "")), match.string)
    return value


def _number(value: Value, match: re.Match[str]) -> Value:
    digits, part = match["digits"], match["part"]
    if digits:
        amount, step = float(digits.replace(",", "")), reading.step_of(digits)
    elif part:
        share = int(part[0]) / int(part[2]) if "/" in part else unicodedata.numeric(part)
        amount, step = int(match["whole"] or 0) + share, 0.01
    else:
        amount = _spelt(match["words"])
        step = reading.step_of(str(int(amount)))
    scale = {"m": 1e6, "b": 1e9, **_SCALES}[match["scale"]] if match["scale"] else 1
    value.amount = (amount + 0.5 * bool(match["and_half2"])) * scale * (-1 if match["minus"] else 1)
    value.step = step * scale
    unit = CURRENCY_SIGNS.get(match["sign"]) or _UNITS.get(match["unit"], "")
    if match["unit"] in ("pounds", "pound") and (scale > 1 or "£" in match.string):
        unit = "pound_sterling"
    value.loose = match[0] == "one"
    if digits == match[0] and len(digits) == 4 and digits.isdigit() and 1000 < amount < 2100:
        value.kind, value.readings = "date", ((int(amount), None, None),)
    return reading.measured(value, unit)


def _hedged(value: Value, text: str) -> Value:
    hedge: Hedge = "over" if value.text.endswith("+") else ""
    if before := _HEDGE.search(text, max(0, value.start - 18), value.start):
        hedge = "about" if before["about"] else "under" if before["under"] else "over"
    if after := _AFTER.match(text, value.end):
        hedge = "over" if after["over"] else "under" if after["under"] else hedge
        if value.kind == "number" and after["noun"] and after["noun"] not in _NOT_COUNTED:
            value.unit = f" {after['noun']}"
    value.hedge = hedge
    if value.kind == "number" and text.endswith(_NUMBERED, 0, value.start):
        value.kind, value.unit = "ordinal", ""
    if value.kind == "number" and text.endswith(
        ("aged ", "age ", "age of ", "age is "), 0, value.start
    ):
        reading.measured(value, "years_old")
    return value


def _spelt(words: str) -> float:
    total = group = 0.0
    for word in re.split("[- ]", words):
        if word in _LARGE:
            total, group = total + group * _LARGE[word], 0
        else:
            group = group * 100 if word == "hundred" else group + _SMALL.get(word, word == "a")
    return total + group


def _ordinal(word: str) -> int:
    if digits := re.match("[0-9]+", word):
        return int(digits[0])
    return sum(_ORDINALS.get(part) or _TENS.get(part, 0) for part in re.split("[- ]", word))


def _date(value: Value, match: re.Match[str], text: str) -> Value | None:
    month, day = match["month"] or match["month2"], match["day"] or match["day2"]
    year = match["year"] or match["year2"]
    if value.text.endswith(".") and len(month) > 4:
        value.text, value.end = value.text[:-1], value.end - 1
    is_capital = match.string[value.start : value.end] != value.text
    if not day and not year:
        # May, March and August are also words, and Jan and April names.
        is_word = value.start == 0 and month == "may"
        is_word |= bool(re.match(" [A-Z][a-z]", text[value.end : value.end + 3]))
        if not is_capital or is_word or (month in _MONTHS and month != "may"):
            return None
    elif month == "may" and not is_capital and not year:
        value.kind, value.amount = "number", _ordinal(day)
        return value
    value.readings = (
        ((year and int(year)) or None, _MONTHS[month[:3]], (day and _ordinal(day)) or None),
    )
    return value


def _time(value: Value, match: re.Match[str]) -> Value:
    if not match["hour"]:
        return reading.clock(value, 12, 0, "night" not in match[0])
    half = match["half"]
    afternoon = None if not half else not (half.startswith(("am", "a.")) or "morning" in half)
    hour = _SMALL[match["hour"]] if match["hour"] in _SMALL else int(match["hour"])
    return reading.clock(value, hour, int(match["minute"] or match["minute2"] or 0), afternoon)


def _weekday(value: Value, match: re.Match[str]) -> Value:
    if first := match["from"] or match["from2"]:
        last = match["to"] or match["to2"] or first
        return reading.weekdays(value, _SHORT_DAYS[first[:3]], _SHORT_DAYS[last[:3]])
    value.loose = True
    return reading.weekdays(value, *((5, 6) if "end" in match[0] else (0, 4)))
