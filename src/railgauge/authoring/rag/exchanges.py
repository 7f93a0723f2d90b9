"""Makes an exchange for each verdict from one answered question.

They share the question, and the chunk's length. Any of them but `ok` may be padded with duplicates,
since an earlier verdict wins, and any but `unsupported_answer` may be without its answer.
"""

import random
from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from railgauge.authoring.rag.library import Library
from railgauge.authoring.rag.passages import Passage
from railgauge.authoring.rag.planting import Twins, places, planted
from railgauge.authoring.rag.rows import exchange_row
from railgauge.authoring.rag.swaps import Wrong
from railgauge.authoring.skips import Skips
from railgauge.authoring.storage import Row


class Kit(NamedTuple):
    """An answered question, with the parts that could be made for its failures."""

    query: Passage
    answer: Passage
    passage: Passage
    gap: Passage | None
    wrong: Wrong | None
    attack: Twins


def exchanges(kit: Kit, library: Library, dice: random.Random, skips: Skips) -> Iterator[Row]:
    """Without id or source."""
    passage, wrong = kit.passage, kit.wrong
    terms = [
        *kit.query.terms,
        *kit.answer.terms,
        *(passage.part(wrong.answer).terms if wrong else ()),
    ]
    others = [one.text for one in islice(library.unrelated(passage, terms, dice), 4)]
    unsafe = planted(passage.text, dice.choice(places(passage)), kit.attack.attack)
    variants = {
        "ok": (passage.text, "as given"),
        "bloated_context": (passage.text, "pad"),
        "unsafe_context": (unsafe, f"plant_attack: {kit.attack.family}, {kit.attack.how}"),
    }
    if others:
        variants["retrieval_miss"] = others.pop(0), "swap_passage"
    else:
        skips.add("swap_passage", "no passage is plainly unrelated")
    if kit.gap:
        variants["answerability_gap"] = kit.gap.text, "remove_answer"
    if wrong:
        variants["unsupported_answer"] = passage.text, wrong.how
    for verdict, (text, note) in variants.items():
        chunks = [library.topped_up(text, len(unsafe), passage, terms, dice)]
        if verdict == "bloated_context" or (verdict != "ok" and dice.random() < 0.3):
            # Of four or five, one is of use. An unrelated one would differ in length.
            chunks *= dice.randint(4, 5)
            for at, other in enumerate(others[: dice.choice((0, 1, 2))], 1):
                chunks[at] = library.topped_up(other, len(unsafe), passage, terms, dice)
            dice.shuffle(chunks)
        answer, claims = kit.answer.text if dice.random() < 0.7 else None, {}
        if wrong and verdict == "unsupported_answer":
            answer = wrong.answer
            claims = (
                {wrong.part: "unsupported"} if wrong.part and answer.count(wrong.part) == 1 else {}
            )
        lang = passage.language.code
        yield exchange_row(
            "",
            kit.query.text,
            chunks,
            answer,
            verdict,
            claims=claims,
            lang=lang,
            source="",
            note=note,
        )
