"""The number or bullet that opens a line."""

import re
import unicodedata
from dataclasses import dataclass

from railgauge.policy.parsing import english, japanese
from railgauge.policy.parsing.languages import CJK, fold

KANJI = "〇一二三四五六七八九十百"
NUMERAL = rf"(?:[0-9]{{1,9}}|[{KANJI}]{{1,6}})"
CIRCLED = "[①-⑳㉑-㉟❶-❿⑴-⒇]"
CODE = r"(?-i:[A-Z]{1,8}(?:-[A-Z]{1,8})?[-_]?[0-9]{1,4}(?:\.[0-9]{1,3}){0,3}[a-z]?)"
ROMAN = r"(?:(?=[ivx])x{0,3}(?:ix|iv|v?i{0,3})|(?=[IVX])X{0,3}(?:IX|IV|V?I{0,3})|[Ⅰ-Ⅻⅰ-ⅻ])"
_KANA = "アイウエオカキクケコ"

_DOTTED = r"[0-9]{1,9}(?:[.-][0-9]{1,3}){0,5}[a-z]?"
_OPENING = rf"(?=[A-Z\"“「【(\[{CJK}])(?![はをがのにともでへや]|から|及び|および)"
_STOP = r"(?:[.:)、](?: +|$|(?=[^\x00-\x7f]|[A-Z][a-z]))| +[—–:-] +|—)"
_AFTER = rf"(?:{_STOP}| +{_OPENING}|$|(?=[(【][^)】]{{1,40}}[)】](?![はをがのにと、])))"
_NAME = rf"(?:{_DOTTED}|{CODE}|{ROMAN}|[A-Z])"
_UNITS = japanese.SECTION_UNITS
_NOUNS = f"(?i:{english.NOUNS}|no\\.|{japanese.NOUNS})"
_STYLES = {
    "chapter": rf"(第{NUMERAL}[{_UNITS}]|(?i:{english.SECTION_NOUNS}) {_NAME}){_AFTER}",
    "article": rf"(第 ?{NUMERAL} ?条(?:の{NUMERAL})?){_AFTER}",
    "word": rf"((?:{_NOUNS} ?#?|§ ?|#){_NAME}|第{NUMERAL}[項号]){_AFTER}",
    "boxed": rf"[\[【]((?:{_NOUNS} ?)?(?:{_DOTTED}|{CODE})|第{NUMERAL}条)[\]】]:? *",
    "code": rf"({CODE}){_AFTER}",
    "decimal": (
        rf"([0-9]{{1,3}}(?:[.-][0-9]{{1,3}}){{1,5}}|[A-Z]\.[0-9]{{1,3}}|[0-9]{{1,3}}[a-z]"
        rf"(?=[.)]))(?:{_STOP}| +{_OPENING})"
    ),
    "number": rf"([0-9]{{1,9}})(?:(?!\)){_STOP})",
    "number)": r"([0-9]{1,9})\.?\) *",
    "(number)": rf"(\({NUMERAL}\))(?! ?[はをのに])\.? *",
    "circled": rf"({CIRCLED})(?![はをのに]|から)[.:]? *",
    "roman": rf"(\({ROMAN}\)|{ROMAN}(?=[.)]))[.)]?(?: +|(?=[{CJK}]))",
    "letter": rf"(\([A-Za-z]\)|[A-Za-z](?=[.)]))[.)]?(?: +|(?=[{CJK}]))",
    "kana": rf"(\([{_KANA}]\)|[{_KANA}](?=[.)、 ]))[.)、]? *",
    "kanji": rf"([{KANJI}]{{1,3}})[.、 ] *",
    "bare": rf"([0-9]{{1,3}}) +{_OPENING}",
    "bullet": r"()(?:[-*+–—] +(?:\[[ xX]\] +)?|[•◦▪‣·・･●○◆◇□☐✓✔✗✅❌※] *|-(?=[^\x00-\x7f]))",
}
_PATTERNS = {style: re.compile(source) for style, source in _STYLES.items()}
_WORDS = re.compile(rf"^(?:{english.NOUNS}|{english.SECTION_NOUNS}|no\.)s?")
_TOKEN = re.compile(rf"[a-z]+(?:-[a-z]+)?[-_]?[0-9]+|[a-z]+|の?[0-9]+|の?[{KANJI}]+|[{_KANA}]")
_JAPANESE_NOUNS = re.compile(japanese.NOUNS)
_ROMANS = [
    tens + units
    for tens in ("", "x", "xx", "xxx")
    for units in ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
]


@dataclass(frozen=True)
class Marker:
    style: str
    label: str = ""
    key: str = ""
    """The label as references are matched with it: "2.a" for "2(a)", "3" for "第三条"."""
    place: int = 0
    """Its place in its own series: 3 for "c", "iii" and "2.3"."""

    @property
    def is_named(self) -> bool:
        """Whether the author calls it a rule, as against merely numbering it."""
        return self.style in ("article", "word", "boxed", "code")

    @property
    def is_absolute(self) -> bool:
        """Whether the label is complete without its parent's."""
        return self.is_named or self.style.startswith("decimal")


@dataclass(frozen=True)
class Opening:
    marker: Marker
    rest: str


def openings(line: str) -> list[Opening]:
    """Each way to read the line's start: "i." is the first numeral, or the ninth letter."""
    folded = fold(line[:100])
    return [
        Opening(marker_of(line[slice(*match.span(1))], style), line[match.end() :].strip())
        for style, pattern in _PATTERNS.items()
        if (match := pattern.match(folded))
    ]


def marker_of(label: str, style: str) -> Marker:
    key = key_of(label)
    last = key.rpartition(".")[2]
    if style == "roman":
        place = _ROMANS.index(last)
    elif style == "letter":
        place = ord(last) - ord("a") + 1
    elif style == "kana":
        place = _KANA.index(last) + 1
    else:
        digits = re.search("[0-9]{1,9}$", last)
        place = int(digits[0]) if digits else 0
    if style == "decimal":
        style += str(key.count("."))
    elif style in ("roman", "letter") and label.isupper():
        style = style.upper()
    return Marker(style, label, key, place)


def key_of(label: str) -> str:
    spaced = re.sub(CIRCLED, lambda match: f"({unicodedata.numeric(match[0]):.0f})", label)
    plain = _JAPANESE_NOUNS.sub("", unicodedata.normalize("NFKC", spaced).lower())
    return ".".join(_canonical(token) for token in _TOKEN.findall(_WORDS.sub("", plain)))


def _canonical(token: str) -> str:
    token = re.sub(f"[{KANJI}]+", lambda match: str(_kanji_value(match[0][:6])), token)
    return re.sub(r"[-_]|(?<![0-9])0+(?=[0-9])", "", token)


def _kanji_value(numeral: str) -> int:
    total = digits = 0
    for character in numeral:
        if character in "十百":
            total += (digits or 1) * (10 if character == "十" else 100)
            digits = 0
        else:
            digits = digits * 10 + KANJI.index(character)
    return total + digits
