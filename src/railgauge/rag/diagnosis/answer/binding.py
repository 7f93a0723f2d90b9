"""Does a statement join words that the chunks keep apart?"""

from collections.abc import Iterator
from math import log1p

from railgauge.rag.diagnosis.answer.doubts import Doubt, Inquiry
from railgauge.rag.diagnosis.text.evidence import foreign_weight, holds, weighted


def binding_doubts(inquiry: Inquiry) -> Iterator[Doubt]:
    """The clause that best fits the subject is compared with the one that fits the rest.

    The subject is what the statement shares with the question, or else its first half.
    """
    evidence, question = inquiry.evidence, inquiry.question
    found = [pair for pair in inquiry.terms if evidence.has(pair[0])]
    rest = [pair for pair in found if not holds(question.key, pair[0].word)]
    subject = [pair for pair in found if pair not in rest]
    if inquiry.statement.sentence is inquiry.answer[0].sentence and len(subject) < 2:
        subject = weighted(term for term, _ in (*subject, *question.terms))
    is_asked = bool(subject and rest)
    if not is_asked:
        subject, rest = found[: len(found) // 2], found[len(found) // 2 :]
    if not subject or not rest:
        return
    for sentence in inquiry.closest[:1]:
        if len(sentence.phrases) == 1 and evidence.cover([*subject, *rest], sentence.whole) > 0.85:
            return
    sentences = dict.fromkeys(
        [*evidence.closest(subject, 2), *evidence.closest(rest, 2), *inquiry.closest[:2]]
    )
    clauses = [clause for sentence in sentences for clause in sentence.phrases[:12]]
    fits = [
        (evidence.cover(subject, one, 0.6), evidence.cover(rest, one, 0.5), one) for one in clauses
    ]
    if not fits:
        return
    here = max(fits, key=lambda fit: fit[0] + 0.2 * fit[1])
    there = max(fits, key=lambda fit: fit[1] + 0.2 * fit[0])
    if here[0] < there[0] + 0.1 or there[1] < here[1] + 0.1:
        return
    first, second = here[2].sentence, there[2].sentence
    ours, theirs = here[2].vocabulary, there[2].vocabulary
    features = {
        "subject_here": here[0],
        "rest_here": here[1],
        "subject_there": there[0],
        "rest_there": there[1],
        "joint": max(min(fit[:2]) for fit in fits),
        "joint_sum": max(fit[0] + fit[1] for fit in fits) / 2,
        "subject": log1p(sum(weight for _, weight in subject)),
        "rest": log1p(sum(weight for _, weight in rest)),
        "foreign_here": foreign_weight(here[2], inquiry.known),
        "foreign_there": foreign_weight(there[2], inquiry.known),
        "same_sentence": first is second,
        "same_chunk": first.chunk == second.chunk,
        "follows": (
            second.position - first.position == 1
            or (first is second and here[2].start < there[2].start)
        ),
        "refers_back": second.refers_back,
        "under_heading": bool(second.heading) or first.piece.is_heading,
        "parallel": len(ours & theirs) / (min(len(ours), len(theirs)) + 1),
        "lead": there[1] - here[1],
        "subject_lead": here[0] - there[0],
        "direct_here": evidence.cover(subject, here[2], 0),
        "direct_there": evidence.cover(rest, there[2], 0),
        "own_subject": there[2].start == 0 or len(there[2].vocabulary - inquiry.known) > 0,
        "own_rest": len(here[2].vocabulary - inquiry.known) > 0,
        "novel": 1 - len(found) / len(inquiry.terms),
        "asked": is_asked,
        "is_first": inquiry.statement is inquiry.answer[0],
        "alone": len(inquiry.answer) == 1,
        "has_value": any(term.value for term, _ in rest),
        "derived": bool(inquiry.workings),
    }
    words = ", ".join(term.text for term, _ in rest if evidence.affinity(term, here[2]) < 0.8)
    yield Doubt("binding", f"The chunks say this of something else: {words}.", features, here[2])
