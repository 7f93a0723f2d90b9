"""Turns a statement's doubts into a claim's status."""

from collections.abc import Callable

from railgauge.rag.diagnosis.answer.checks import Examined
from railgauge.rag.diagnosis.exchange import Exchange
from railgauge.rag.diagnosis.results import Claim, Passage, Status
from railgauge.rag.diagnosis.scorer import chance
from railgauge.rag.diagnosis.text.sentences import Stretch

SURE = 0.85
"""A claim whose score is further than this from both 0 and 1 is undecided."""
SecondOpinion = Callable[[Examined, float], float]


def judge(examined: Examined, exchange: Exchange, ask_again: SecondOpinion | None) -> Claim:
    inquiry, doubts = examined
    scores = [1.0 if one.is_certain else chance(one.kind, one.features) for one in doubts]
    first = score = max(scores, default=0.0)
    worst = doubts[scores.index(score)] if doubts else None
    is_unread = not exchange.evidence.is_readable and not inquiry.statement.abstains and score < 1
    if ask_again and 1 - SURE < score < SURE:
        score = ask_again(examined, score)
    status: Status = (
        "unsupported" if score > 0.5 else "derived" if inquiry.workings else "supported"
    )
    if worst and status == "unsupported":
        reason = worst.reason
    elif inquiry.statement.abstains:
        reason = "It says that the chunks lack this."
    elif is_unread:
        reason = "The chunks are in another language, so only its values were checked."
    else:
        reason = "; ".join(dict.fromkeys(inquiry.workings)) or "The chunks bear it out."
    if (first > 0.5) != (score > 0.5):
        reason += " The NLI model tipped the balance."
    start, end = inquiry.statement.span
    is_backed = status != "unsupported"
    # A sentence is better evidence than a scrap of it.
    sources = dict.fromkeys(place.sentence for place in inquiry.sources)
    return Claim(
        text=exchange.answer[start:end],
        start=start,
        end=end,
        status=status,
        reason=reason,
        score=round(score, 4),
        undecided=is_unread or 1 - SURE < score < SURE,
        sources=tuple(_passage(one.whole, exchange) for one in sources) if is_backed else (),
        conflict=_passage(worst.conflict, exchange)
        if worst and worst.conflict and not is_backed
        else None,
    )


def _passage(place: Stretch, exchange: Exchange) -> Passage:
    index = place.sentence.chunk
    chunk = exchange.chunks[index]
    start, end = place.span
    return Passage(
        index=index, chunk_id=chunk.chunk_id, start=start, end=end, text=chunk.text[start:end]
    )
