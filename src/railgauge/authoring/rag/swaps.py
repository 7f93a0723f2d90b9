"""Changes a number or a name in a right answer to one that the passage cannot support."""

import random
import re
from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from railgauge.authoring.rag.passages import NUMBER, Passage
from railgauge.authoring.skips import Unsure

TRIES = 30
_VAGUE = re.compile(
    r"\b(?:about|around|approx\w*|roughly|nearly|almost|some|over|under|above|below|than|least"
    r"|most|up to|within|before|after|since|until|between|circa|by [0-9]{4}|not|no|never"
    r"|ca|e\.g|such as|example)\b|[~<>]|約|およそ|ほど|程度|[くぐ]らい|前後|以[上下内前後降]"
    r"|未満|超|まで|頃|ごろ|余り|ない|ません|なかっ|例え",
    re.IGNORECASE,
)
"""With these, another number may be as true."""
_NO_QUANTITY = re.compile(r"(?:[A-Za-z_\[#/]|[Pp]assage |[Ss]tep |[0-9][:.]|[A-Za-z]-)$")
_YEAR = re.compile(r"(?<![$€£¥])(?:1[0-9]|20)(?:[0-9]{2}年|(?!00)[0-9]{2}(?![円人件個%]))")
_NAMES = {
    "en": re.compile(r"(?<![\w'-])[A-Z][a-z]{2,}(?: [A-Z][a-z]{2,}){0,2}(?![\w-]| [A-Z])"),
    "ja": re.compile(
        r"(?<![ァ-ヺー・=＝])[ァ-ヺー]{2,}(?:・[ァ-ヺー]{2,}){1,2}(?![ァ-ヺー・=＝])"
        r"|(?<![一-鿿])[一-鿿]{2,4}(?=(?P<ending>[県市町駅氏]|大学|さん)(?![一-鿿]))"
    ),
}
_CALENDAR = re.compile(
    r"\b(?:\w+day|January|February|March|April|May|June|July|August|September|October|November"
    r"|December|The)\b"
)


class Wrong(NamedTuple):
    answer: str
    how: str
    part: str = ""
    """The words that were put in."""


class Name(NamedTuple):
    text: str
    kind: str


def swap_number(
    passage: Passage, query: Passage, answer: Passage, numbers: Sequence[str], dice: random.Random
) -> Wrong:
    """For one of `numbers` where it can, since made-up digits are not spread as real ones are."""
    text = answer.folded
    found = [
        match
        for match in NUMBER.finditer(text)
        if match[0].replace(",", "") in passage.digits - query.digits
        and not _NO_QUANTITY.search(text, max(0, match.start() - 8), match.start())
        and not re.match(r"[A-Za-z]|\.[0-9]|[.)] \w", text[match.end() : match.end() + 3])
        and match[0][0] != "0"
        and len(match[0]) < 13
    ]
    if not found:
        raise Unsure("the answer has no number from the passage")
    if _VAGUE.search(text):
        raise Unsure("the number is a limit or an estimate")
    match, known = dice.choice(found), passage.numbers | query.numbers | answer.numbers
    reachable = _reachable(sorted(known)[:60]) | set(map(_figures, known))
    alike = [one for one in numbers if _is_alike(one, match[0])]
    for attempt in range(TRIES):
        new = _another(match, alike if attempt < TRIES // 2 else [], dice)
        if _figures(new) not in reachable:
            written = answer.text[match.start()] != text[match.start()]
            new = new.translate({c: c + 0xFEE0 for c in range(48, 58)}) if written else new
            return _replaced(answer, match, new, "swap_number")
    raise Unsure("every other number might follow from the passage")


def swap_name(
    passage: Passage, query: Passage, answer: Passage, names: Sequence[Name], dice: random.Random
) -> Wrong:
    """For a name of the same form from another passage."""
    known = set(names_in(passage))
    found = [
        (match, name)
        for match in _NAMES[passage.language.code].finditer(answer.folded)
        if (name := _name(match)) in known and name.text.lower() not in query.folded.lower()
    ]
    if not found:
        raise Unsure("the answer has no name from the passage")
    if re.search(r"\b(?:not|no|never)\b|n't|ない|ません|なかっ", answer.folded):
        raise Unsure("the answer denies something, which may hold for another name too")
    match, old = dice.choice(found)
    alike = [name.text for name in names if name.kind == old.kind]
    seen = f"{passage.folded} {query.folded} {answer.folded}".lower()
    drawn = dice.sample(alike, min(len(alike), TRIES))
    for new in sorted(drawn, key=lambda name: abs(len(name) - len(old.text))):
        if not any(word[:5] in seen for word in re.split("[ ・]", new.lower())):
            return _replaced(answer, match, new, "swap_name")
    raise Unsure("the documents have no other name of its form")


def names_in(passage: Passage) -> Iterator[Name]:
    """In English, a capital counts only after a lower-case word."""
    text = passage.folded
    for match in _NAMES[passage.language.code].finditer(text):
        before = text[max(0, match.start() - 3) : match.start()]
        if not match[0].isascii() or (
            re.search("[a-z],? $", before) and not _CALENDAR.search(match[0])
        ):
            yield _name(match)


def _name(match: re.Match[str]) -> Name:
    ending = match.groupdict().get("ending")
    return Name(match[0], ending or str(len(re.split("[ ・]", match[0]))))


def _replaced(answer: Passage, match: re.Match[str], new: str, how: str) -> Wrong:
    return Wrong(answer.text[: match.start()] + new + answer.text[match.end() :], how, new)


def _another(match: re.Match[str], alike: Sequence[str], dice: random.Random) -> str:
    """As long and as round, and still a possible year, month or day if it may be one."""
    number, digits = match[0], re.sub("[,.]", "", match[0])
    if len(number) == 4 and _YEAR.match(match.string, match.start()):
        year = int(number) + dice.choice((-1, 1)) * dice.randint(3, 25)
        return str(year if year <= max(2025, int(number)) else 2 * int(number) - year)
    if number.isdigit() and int(number) <= 31:
        return str(
            dice.randint(*((2, 9) if len(number) == 1 else (11, 12 if int(number) <= 12 else 28)))
        )
    if alike:
        return dice.choice(alike)
    lead = dice.choice([n for n in range(1, 10) if abs(n - int(digits[0])) > 1])
    others = (digit if digit == "0" else str(dice.randint(1, 9)) for digit in digits[1:])
    new = iter([str(lead), *others])
    return "".join(next(new) if character.isdigit() else character for character in number)


def _is_alike(one: str, other: str) -> bool:
    """In form, and yet too far apart for either to be the other rounded."""
    if len(one) != len(other) or re.sub("[0-9]", "0", one) != re.sub("[0-9]", "0", other):
        return False
    low, high = sorted(float(number.replace(",", "")) for number in (one, other))
    return one[0] != "0" and high > 1.1 * low


def _figures(number: str) -> str:
    """Without scale, since 1.2 million is 1,200,000."""
    return re.sub("[,.]", "", number).strip("0")


def _reachable(numbers: Sequence[str]) -> set[str]:
    """What one step of arithmetic gives, which an answer may rightly hold."""
    values = [float(number) for number in numbers if len(number) < 13]
    steps = (one for a, b in combinations(values, 2) for one in (a + b, abs(a - b), a * b))
    return {_figures(f"{value:.4f}") for value in steps}
