"""Does a statement swap two names or values, as in who sued whom, or from what to what?"""

from collections.abc import Iterator
from itertools import pairwise

from railgauge.rag.diagnosis.answer.doubts import Doubt, Inquiry


def order_doubts(inquiry: Inquiry) -> Iterator[Doubt]:
    sentence, language = inquiry.statement.sentence, inquiry.evidence.language
    for first, second in (*pairwise(sentence.names), *pairwise(sentence.values)):
        between = sentence.text[first.end : second.start]
        is_here = inquiry.statement.clauses[0].holds(first)
        is_directed = first.family == second.family and language.phrases.directed.fullmatch(between)
        if is_here and is_directed:
            said, swapped = (
                language.searchable(f"{a.text}{between}{b.text}")
                for a, b in ((first, second), (second, first))
            )
            holder = next((one for one in inquiry.closest if swapped in one.key), None)
            if holder and not any(said in one.key for one in inquiry.closest):
                reason = f"The chunks have {first.text} and {second.text} the other way round."
                yield Doubt("order", reason, {}, holder.whole, is_certain=True)
