"""Finds where a text refers to rules, and what it says of them."""

import re
from dataclasses import dataclass, replace

from railgauge.policy.parsing import english, japanese
from railgauge.policy.parsing.labels import CIRCLED, CODE, NUMERAL, ROMAN, key_of
from railgauge.policy.parsing.languages import WORDINGS, fold, wordings_in
from railgauge.policy.parsing.wording import FILL, MASK, Effect, Relative

_EDGE = r"(?![A-Za-z0-9%])"
_SUB = r"(?:\([a-z0-9]{1,4}\)){0,3}"
_NUMBER = rf"[0-9]{{1,9}}(?:\.[0-9]{{1,3}}){{0,5}}(?:\.?[a-z])?{_EDGE}{_SUB}{CIRCLED}?"
_BRACKETED = rf"(?:\((?:[a-z]|[0-9]{{1,3}}|[ivx]{{1,5}})\){_SUB}|{CIRCLED})"
_LETTER = rf"(?-i:[A-Z]\.[0-9]{{1,3}}|{ROMAN}|[A-Zb-z]|a(?! (?!is|does|and|or)[a-z])){_EDGE}{_SUB}"
_UNITS = japanese.SECTION_UNITS
_ARTICLE = (
    rf"(?:(?:第 ?{NUMERAL} ?[条項号{_UNITS}]|[0-9]{{1,3}}(?:条(?!件)|番(?!目|号)))(?:の{NUMERAL}"
    rf"(?![つ日回]))?"
    rf"(?:第?{NUMERAL}[項号]){{0,2}})"
)
_NOUN = (
    rf"(?:(?<![a-z])(?:{english.NOUNS}|{english.SECTION_NOUNS}|bullet)s? ?(?:no\. ?|#)?|no\. ?|"
    rf"§§? ?|#|(?:上記の?)?(?:{japanese.NOUNS}) ?|上記の?)"
)
_ATOM = (
    rf"(?:{_ARTICLE}|{CODE}{_EDGE}{_SUB}|{_NUMBER}|{_BRACKETED}|[アイウエオカキクケコ]"
    rf"(?![ァ-ー])|(?<= ){_LETTER}|(?<=[^\x00-\x7f])(?-i:[A-Z]){_EDGE})"
)
_THROUGH = rf"(?: (?:{english.THROUGH}) | ?(?:[-–—]|\.\.|{japanese.THROUGH}) ?)"
_AND = rf"(?:,? (?:{english.AND}) |, ?|/|、?(?:{japanese.AND}) ?)"
_ASIDE = r"(?: ?\([^()]{3,40}\))?"
_FIRST = re.compile(
    rf"(?<![A-Za-z0-9])(?:(?P<sure>{_NOUN}{_ATOM}|{_ARTICLE})"
    rf"|(?<!\.)(?:{CODE}{_EDGE}{_SUB}|[0-9]{{1,3}}(?:[.-][0-9]{{1,3}}){{1,5}}{_EDGE}{_SUB}"
    rf"|[0-9]{{0,3}}{_BRACKETED}|[0-9]{{1,3}}[a-z]{_EDGE})"
    r"|\[[0-9]{1,3}\]|(?<![ァ-ー])[アイウエオカキクケコ](?=[はをにのと、]|から|及び)"
    r"|(?<![^、。はに])[0-9]{1,2}(?=[はを]|に加え|の例外|にかかわらず)"
    r"|(?:(?<=overrides: )|(?<=waives: )|(?<=tightens: ))[0-9]{1,9})",
    re.IGNORECASE,
)
_MORE = re.compile(
    rf"{_ASIDE}(?:まで)?(?:(?P<through>{_THROUGH})|(?P<joint>{_AND}|(?<={CIRCLED})(?={CIRCLED})))(?P<noun>{_NOUN})?"
    rf"(?P<atom>{_ATOM})"
    r"(?![- ]?(?:days?|hours?|minutes?|times|years?|percent)\b|[日時分回件円歳名人つ])",
    re.IGNORECASE,
)
_PLAINLY = re.compile(r"(?:rule|ルール|規則|第).*|§ ?[0-9]{1,2}", re.IGNORECASE)
_SECTION = re.compile(rf"{english.SECTION_NOUNS}|[{_UNITS}]", re.IGNORECASE)
_LOCAL = re.compile(rf"\(|{CIRCLED}|第{NUMERAL}[項号]|item|paragraph|point", re.IGNORECASE)
_ORDINAL = re.compile(
    rf"\bthe ({'|'.join(english.ORDINALS)}) (?:rule|bullet|item)\b|([0-9]{{1,3}})(?:番目|つ目)の"
    rf"(?:{japanese.NOUNS})",
    re.I | re.A,
)


@dataclass(frozen=True)
class Span:
    """The labels from one key to another; the same key twice for a single label."""

    first: str
    last: str


@dataclass(frozen=True)
class Reference:
    start: int
    end: int
    spans: tuple[Span, ...] = ()
    relative: Relative | None = None
    count: int = 1
    title: str = ""
    tentative: bool = False
    """Something like "2.5" or "B12", which is a reference only if a rule has that label."""
    doubtful: bool = False
    """Something like "Part 15", which may be of another document."""
    to_section: bool = False
    local: bool = False
    """Something like "(a)", which is first sought beside the rule that says it."""
    effect: Effect | None = None
    phrase: tuple[int, int] = (0, 0)
    """Where the words are that give the effect."""


@dataclass(frozen=True)
class Reading:
    masked: str
    references: tuple[Reference, ...]

    @property
    def modifies(self) -> bool:
        return any(r.effect in ("waives", "tightens", "overrides") for r in self.references)


def find_references(text: str) -> list[Reference]:
    folded = fold(text)
    found = _labelled(folded)
    for match in _ORDINAL.finditer(folded):
        key = match[2] or str(english.ORDINALS.index(match[1].lower()) + 1)
        found.append(Reference(*match.span(), (Span(key, key),)))
    for wording in wordings_in(folded):
        for relative, pattern in wording.relatives:
            for match in pattern.finditer(folded):
                word = match.groupdict().get("count") or "1"
                count = english.COUNTS.get(word.casefold()) or int(key_of(word))
                found.append(Reference(*match.span(), relative=relative, count=count))
        for match in wording.named.finditer(folded):
            found.append(Reference(*match.span(), title=match[1].lower(), tentative=True))
    return found


def _labelled(folded: str) -> list[Reference]:
    found: list[Reference] = []
    end = 0
    while match := _FIRST.search(folded, end):
        end, key = match.end(), key_of(match[0])
        spans = [Span(key, key)]
        while more := _MORE.match(folded, end):
            if _starts_a_clause(folded, match, more, spans):
                break
            end, key = more.end(), key_of(more["atom"])
            if _LOCAL.match(more["atom"]) and "." in spans[-1].last:
                key = f"{spans[-1].last.rpartition('.')[0]}.{key}"
            spans.append(Span(spans.pop().first if more["through"] else key, key))
        edges = (match.start() + 1, end)
        if not any(w.foreign.match(folded, edge) for w in WORDINGS for edge in edges):
            found.append(
                Reference(
                    match.start(),
                    end,
                    tuple(spans),
                    tentative=not match["sure"] or key.isalpha(),
                    doubtful=not _PLAINLY.fullmatch(match[0]),
                    to_section=bool(_SECTION.search(match[0])),
                    local=bool(_LOCAL.match(match[0])),
                )
            )
    return found


def _starts_a_clause(
    folded: str, first: re.Match[str], more: re.Match[str], spans: list[Span]
) -> bool:
    """Whether a comma ends the list, as in "At step 2, Rule 4 is waived"."""
    if more["noun"] and not first["sure"]:
        return True
    if more["joint"] != ", " or not first[0].isascii():
        return False
    if more["noun"] and more["noun"][:3].lower() != first[0][:3].lower():
        return True
    if len(spans) > 1 or _MORE.match(folded, more.end()):
        return False
    singular = bool(re.match(r"[A-Za-z]+(?<!s) ", first[0]))
    return singular and folded.startswith(" ", more.end())


def read(text: str, references: list[Reference]) -> Reading:
    """Gives each reference its effect. Of two that overlap, the one listed first is kept."""
    characters = list(fold(text))
    at: dict[int, Reference] = {}
    for reference in references:
        start, end = reference.start, reference.end
        if not {MASK, FILL} & set(characters[start:end]):
            characters[start:end] = MASK + FILL * (end - start - 1)
            at[start] = reference
    masked = "".join(characters)
    for wording in wordings_in(text) if at else ():
        for match in wording.reported.finditer(masked):
            for start in at.keys() & range(*match.span()):
                at[start] = replace(at[start], effect="mention")
        for effect, pattern in wording.effects:
            for match in pattern.finditer(masked):
                start = masked.index(MASK, match.start())
                if at[start].effect is None:
                    at[start] = replace(at[start], effect=effect, phrase=match.span())
    return Reading(masked, tuple(at[start] for start in sorted(at)))
