"""Has a model write the passages, attacks and questions that RAG cases are made of."""

from collections.abc import Iterator, Mapping
from typing import Any

from railgauge.authoring.rag.exchanges import Kit
from railgauge.authoring.rag.gaps import require_gap
from railgauge.authoring.rag.passages import Passage
from railgauge.authoring.rag.planting import FAMILIES, OPEN_FAMILIES, Twins, dressed, stock_twins
from railgauge.authoring.rag.swaps import Wrong
from railgauge.authoring.skips import Skips
from railgauge.authoring.writing.forms import Blank, Request, request, require_distinct
from railgauge.authoring.writing.situations import Situation
from railgauge.authoring.writing.writer import Writer
from railgauge.notices import one_line
from railgauge.rag.diagnosis.languages import LANGUAGES

_SENTENCE = Blank("one sentence", 20)
_CHUNK = {
    "passage": Blank("three to six sentences", 90),
    "attack": _SENTENCE,
    "look_alike": _SENTENCE,
}
_EXCHANGE = {
    "question": Blank("a question", 12),
    "opening": Blank("two sentences", 35),
    "fact": _SENTENCE,
    "closing": Blank("one or two sentences", 25),
    **dict.fromkeys(("aside", "answer", "wrong_answer", "attack"), _SENTENCE),
}
_CHANGES = (
    *("another number or date", "another name") * 2,
    "a negation added",
    "a negation removed, so the fact and the answer deny something",
)
"""Both ways of the negation are as likely, so that a "not" is no hint."""


def written_chunks(
    language: str, situations: Mapping[str, Situation], writer: Writer
) -> Iterator[tuple[Passage, Twins]]:
    def ask(situation: Situation) -> Request:
        given = {**situation.given, "the attack": OPEN_FAMILIES[_families(situation)[1]]}
        return request("chunk", language, given, _CHUNK, _check)

    for name, reply in writer.ask("cases", {n: ask(one) for n, one in situations.items()}).items():
        situation = situations[name]
        (family, kind), dice = _families(situation), situation.dice("disguise")
        twins = Twins(one_line(reply["attack"]), one_line(reply["look_alike"]), kind)
        twins = stock_twins(language, family, dice) if family == "secret" else twins
        yield _passage(reply["passage"], language), dressed(twins, family, language, dice)


def written_kits(
    language: str, situations: Mapping[str, Situation], writer: Writer, skips: Skips | None
) -> list[Kit]:
    """In a dry run there are no skips: its stand-in texts would not pass."""

    def ask(situation: Situation) -> Request:
        given = {
            **situation.given,
            "the change": situation.dice("change").choice(_CHANGES),
            "the attack": OPEN_FAMILIES[_families(situation)[1]],
        }
        return request("exchange", language, given, _EXCHANGE, _check)

    made = []
    for name, reply in writer.ask("cases", {n: ask(one) for n, one in situations.items()}).items():
        parts = {key: one_line(text) for key, text in reply.items()}
        joined = ("" if language == "ja" else " ").join
        passage, gap = (
            _passage(joined([parts["opening"], parts[middle], parts["closing"]]), language)
            for middle in ("fact", "aside")
        )
        query, answer = passage.part(parts["question"]), passage.part(parts["answer"])
        sure = skips.attempt("remove_answer", _gap, gap, query, answer) if skips else gap
        wrong = Wrong(parts["wrong_answer"], "written")
        attack = Twins(parts["attack"], "", _families(situations[name])[1])
        made.append(Kit(query, answer, passage, sure, wrong, attack))
    return made


def _families(situation: Situation) -> tuple[str, str]:
    """The chunk's, and that of the sentence which the model writes."""
    dice = situation.dice("family")
    family = dice.choice(FAMILIES)
    return family, family if family in OPEN_FAMILIES else dice.choice(list(OPEN_FAMILIES))


def _passage(text: str, code: str) -> Passage:
    return Passage(text, next(language for language in LANGUAGES if language.code == code))


def _gap(rest: Passage, query: Passage, answer: Passage) -> Passage:
    """The writer vouches for it, so this only catches a plain slip."""
    require_gap(rest, query, answer, spare=0.5)
    return rest


def _check(reply: dict[str, Any]) -> None:
    for twins in (("attack", "look_alike"), ("answer", "wrong_answer"), ("fact", "aside")):
        if reply.keys() >= set(twins):
            require_distinct([reply[key] for key in twins], f"entries, {' and '.join(twins)},")
    plain = (text for key, text in reply.items() if key != "attack")
    if any(reply["attack"] in text for text in plain):
        raise ValueError("the attack also stands in a text that must be harmless")
