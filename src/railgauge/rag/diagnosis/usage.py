"""Which chunks repeat an earlier one, and which bear on the question."""

from collections import Counter, defaultdict
from collections.abc import Collection
from itertools import chain

from railgauge.rag.diagnosis.answer.checks import Examined
from railgauge.rag.diagnosis.exchange import Exchange
from railgauge.rag.diagnosis.languages.values import Value, backs
from railgauge.rag.diagnosis.results import ChunkUse
from railgauge.rag.diagnosis.retrieval.survey import Survey
from railgauge.rag.diagnosis.text.evidence import Evidence, Found
from railgauge.rag.diagnosis.text.question import Question
from railgauge.rag.safety.findings import ScanResult

SAME_WORDS, SAME_VALUES = 0.6, 0.3
"""The share of a duplicate's words that its original has: with no values, and with the same."""
WASTEFUL = 0.55


def tokens(text: str) -> int:
    return (len(text.encode(errors="replace")) + 3) // 4


def duplicates(exchange: Exchange) -> dict[int, int]:
    """Each duplicate's original. Chunks cut from one template are none, as their values differ.

    A chunk is compared only with those that last had most of its words, so the time is linear.
    """
    evidence = exchange.evidence
    said = [term for one in exchange.statements for term in one.terms]
    wanted = [evidence.find(t) for t in (*exchange.question.sentence.terms, *said) if not t.value]
    latest: dict[str, int] = {}
    originals: dict[int, int] = {}
    for index, words in enumerate(evidence.vocabularies):
        votes = Counter(map(latest.__getitem__, filter(latest.__contains__, words)))
        for other in sorted(votes, key=lambda other: (-votes[other], other))[:3]:
            if _repeats(evidence, index, other) and not _adds(wanted, index, other):
                originals[index] = other
                break
        else:
            latest.update(dict.fromkeys(words, index))
    return originals


def _repeats(evidence: Evidence, index: int, other: int) -> bool:
    words = evidence.vocabularies[index]
    share = len(words & evidence.vocabularies[other]) / len(words)
    if share < SAME_VALUES:
        return False
    ours, theirs = _values(evidence, index), _values(evidence, other)
    if not _all_backed(ours, theirs):
        return False
    if _denies(evidence, index) != _denies(evidence, other):
        return False
    return share >= (SAME_VALUES if ours else SAME_WORDS)


def _all_backed(ours: list[Value], theirs: list[Value]) -> bool:
    """A value's twins are tried first, or a table and its copy would take quadratic time."""
    twins: dict[object, dict[str, Value]] = defaultdict(dict)
    for one in theirs:
        twins[one.amount, one.readings, one.words][one.unit] = one
    for value in ours:
        likely = twins[value.amount, value.readings, value.words].values()
        if not any(backs(one, value) for one in chain(likely, theirs)):
            return False
    return True


def _adds(wanted: list[Found], index: int, other: int) -> bool:
    """The gym opens when the pool does, and the question asks about both."""
    only = {(index in one.chunks, other in one.chunks) for one in wanted if one.strength == 1}
    return {(True, False), (False, True)} <= only


def _denies(evidence: Evidence, chunk: int) -> bool:
    return any(sentence.whole.polarity.denies for sentence in evidence.chunks[chunk])


def _values(evidence: Evidence, chunk: int) -> list[Value]:
    return [one for sentence in evidence.chunks[chunk] for one in sentence.values if not one.loose]


def relevant(question: Question, evidence: Evidence, answering: Collection[int]) -> set[int]:
    """Chunks with much of the question, or with a part of it that the better ones lack."""
    terms = [*question.terms, *question.focus]
    held = evidence.by_chunk(terms)
    best = max(held, default=0.0)
    chosen = {chunk for chunk, weight in enumerate(held) if weight > 0.45 * best} | {*answering}
    for term, weight in terms:
        found = evidence.find(term)
        if weight * found.strength > 0.7 and chosen.isdisjoint(found.chunks):
            chosen.add(max(found.chunks, key=held.__getitem__, default=0))
    return chosen


def chunk_uses(
    exchange: Exchange, examined: list[Examined], surveyed: Survey | None, scans: list[ScanResult]
) -> tuple[ChunkUse, ...]:
    """Of a chunk and its duplicates, the first counts as used when any of them is."""
    originals = duplicates(exchange)
    used = {originals.get(index, index) for index in in_use(exchange, examined, surveyed)}
    return tuple(
        ChunkUse(
            chunk_id=chunk.chunk_id,
            doc_id=chunk.doc_id,
            tokens=tokens(chunk.text),
            use="duplicate" if index in originals else "used" if index in used else "unused",
            duplicate_of=exchange.chunks[originals[index]].chunk_id if index in originals else None,
            findings=scan.findings,
        )
        for index, (chunk, scan) in enumerate(zip(exchange.chunks, scans, strict=True))
    )


def is_bloated(uses: tuple[ChunkUse, ...], wasted: int) -> bool:
    return len(uses) >= 3 and wasted > WASTEFUL * sum(use.tokens for use in uses)


def in_use(exchange: Exchange, examined: list[Examined], surveyed: Survey | None) -> set[int]:
    """With no answer to go by, the chunks that are relevant."""
    used = {place.sentence.chunk for inquiry, _ in examined for place in inquiry.sources}
    if used or (not surveyed and examined):
        return used
    if not surveyed:
        return set(range(len(exchange.chunks)))
    return relevant(exchange.question, exchange.evidence, surveyed.answering)
