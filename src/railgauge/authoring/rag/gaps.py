"""Takes the answer out of a passage, and leaves the topic."""

import re

from railgauge.authoring.rag.passages import Passage
from railgauge.authoring.skips import Unsure
from railgauge.rag.diagnosis.languages.base import Word
from railgauge.rag.diagnosis.text.layout import Piece

MOST = 0.75
"""Of an answer's own terms, which a text needs in order to count as its source."""
_ONE_OF_MANY = re.compile(
    r"\b(?:an example|(?:is|was|name) (?:one|an?other)|are some|some of)\b"
    r"|[一ひ1]と?つ[はを]|一例|例[はをと]",
    re.IGNORECASE,
)


def news(query: Passage, answer: Passage) -> list[Word]:
    """What the answer says and the question does not."""
    return query.lacking(answer.terms)


def source_sentence(passage: Passage, query: Passage, answer: Passage) -> Piece:
    wanted = news(query, answer)
    found = [one for one in passage.sentences if passage.sentence(one).share(wanted) >= MOST]
    if len(found) != 1:
        raise Unsure("no single sentence holds the answer")
    return found[0]


def without_answer(passage: Passage, query: Passage, answer: Passage) -> Passage:
    # What remains can settle a yes or no, or give another account, in wholly other words.
    is_closed = query.language.phrases.closed_question.search(query.folded.lower())
    if (is_closed and not query.language.asks(query.folded)) or len(news(query, answer)) > 5:
        raise Unsure("the answer is not one short fact")
    if answer.numbers and not answer.digits and query.folded.lower().startswith("how many"):
        raise Unsure("another sentence might answer")  # A few things can be counted.
    if _ONE_OF_MANY.search(query.folded):
        raise Unsure("the question has several answers")
    piece = source_sentence(passage, query, answer)
    if len(passage.sentences) < 2:
        raise Unsure("the passage has no other sentence")
    before, after = passage.text[: piece.start], passage.text[piece.end :]
    # A list's marker goes with its item.
    line = before.rpartition("\n")[2]
    if not after.partition("\n")[0].strip() and not any(map(str.isalpha, line)):
        before = before.removesuffix(line)
    rest = passage.part((before + after.lstrip(" " if line.strip(" -*") else " \n")).strip())
    require_gap(rest, query, answer)
    removed = passage.sentence(piece).share(query.terms)
    for other in map(rest.sentence, rest.sentences):
        share = other.share(query.terms)
        if share > removed or (share >= 0.3 and _units(other) & _units(answer)):
            raise Unsure("another sentence might answer")
    return rest


def require_gap(rest: Passage, query: Passage, answer: Passage, spare: float = 0) -> None:
    """Without the question's terms it is a miss, and with the answer's it may be no gap.

    `spare` is the share of the answer's words that may be left. No number may.
    """
    wanted = news(query, answer)
    left = [term for term in wanted if rest.suggests(term)]
    if not wanted or len(left) > spare * len(wanted) or any(term.key[0] == "#" for term in left):
        raise Unsure("some of the answer is left")
    years = [int(term.key[1:]) for term in wanted if re.fullmatch("#[12][0-9]{3}", term.key)]
    if any(str(year + step) in rest.digits for year in years for step in (-1, 1)):
        raise Unsure("some of the answer is left")  # As in "the second was held in 2010".
    if rest.share(query.terms) < 0.5:
        raise Unsure("too little of the topic is left")


def _units(text: Passage) -> set[str]:
    return set(re.findall(r"[$€£¥](?=[0-9])|(?<=[0-9])(?:[%一-鿿]| ?[a-z]{2,}s\b)", text.folded))
