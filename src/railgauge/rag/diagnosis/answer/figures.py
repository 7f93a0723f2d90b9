"""Checks a statement's numbers, dates and codes."""

from collections.abc import Iterator

from railgauge.rag.diagnosis.answer.attachment import Attachment
from railgauge.rag.diagnosis.answer.derivation import derive
from railgauge.rag.diagnosis.answer.doubts import Doubt, Inquiry
from railgauge.rag.diagnosis.languages.base import Term
from railgauge.rag.diagnosis.languages.values import Value, backs
from railgauge.rag.diagnosis.text.evidence import foreign_weight
from railgauge.rag.diagnosis.text.sentences import Placed


def figure_doubts(inquiry: Inquiry) -> Iterator[Doubt]:
    is_counted = any(ask.name == "count" for ask in inquiry.question.asks)
    for term in inquiry.statement.terms:
        if term.value and (not term.value.is_idle or (is_counted and _is_the_count(inquiry, term))):
            yield from _doubts(inquiry, term, term.value)


def _is_the_count(inquiry: Inquiry, term: Term) -> bool:
    """Whether "one" answers "how many", as it does when the answer has no other number."""
    others = (one for statement in inquiry.answer for one in statement.terms if one is not term)
    return not any(one.value and one.value.kind == "number" for one in others)


def _doubts(inquiry: Inquiry, term: Term, value: Value) -> Iterator[Doubt]:
    attachment = Attachment(inquiry, value)
    holders = list(dict.fromkeys(holder for holder, _ in inquiry.evidence.find(term).values))
    places = [
        placed
        for holder in dict.fromkeys([*attachment.likeliest(holders), *attachment.closest])
        for family in dict.fromkeys(one.family for one in holder.values if backs(one, value))
        for placed in holder.windows(family)
        if backs(placed.value, value)
    ]
    own = attachment.best(sorted(places, key=lambda one: one.value.hedge != value.hedge)[:20])
    if not own:
        # The "a year" of a yearly total is a part of its working.
        if not (value.loose and inquiry.workings):
            yield _missing(inquiry, value, attachment)
        return
    for doubt in attachment.doubts(own):
        # A result may by chance equal a value that the chunks give to something else.
        if doubt.features["lead"] > 0.4 and not doubt.features["asked_about"] and not value.loose:
            doubt.features |= derive(inquiry, value)
        yield doubt
    if not value.loose:
        inquiry.sources.append(own.stretch)
    if backs(own.value, value) == "converted" and not (value.loose and own.value.loose):
        inquiry.workings.append(f"{own.value.text} = {value.text}")
    if {value.hedge, own.value.hedge} == {"over", "under"}:
        yield _flipped(inquiry, value, own, attachment.fit(own))


def _missing(inquiry: Inquiry, value: Value, attachment: Attachment) -> Doubt:
    features, rival = attachment.traits(), attachment.rival
    if not features["asked_about"]:
        features |= derive(inquiry, value)
    # An answer may count the items of a list, or give a weekday that a range implies.
    is_small = value.kind in ("number", "ordinal") and bool(features["small"])
    is_small &= not (features["asked_for"] and features.get("rival_cover", 0) > 0.6)
    is_vague = value.loose and not value.is_idle
    is_plain = not (is_vague or is_small or value.kind in ("weekday", "code", "quarter"))
    is_certain = is_plain and not features["asked_about"] and "derivable" not in features
    instead = f" The chunks have {rival.value.text}." if rival else ""
    reason = f"No chunk has {value.text}.{instead}"
    return Doubt("value", reason, features, rival.stretch if rival else None, is_certain)


def _flipped(inquiry: Inquiry, value: Value, own: Placed, fit: float) -> Doubt:
    """A limit seen from its other side is right if the rest is turned round too."""
    ours, theirs = inquiry.statement.sentence, own.stretch.sentence
    kept = {"own_cover": fit, "foreign": foreign_weight(own.stretch, inquiry.known)}
    kept["asked_about"] = inquiry.question.mentions(value)
    kept["same_polarity"] = ours.whole.polarity.denies == theirs.whole.polarity.denies
    kept["also_right"] = any(backs(v, value) and v.hedge == value.hedge for v in theirs.values)
    reason = f"It puts the limit of {value.text} the other way round."
    return Doubt("limit", reason, kept, theirs.clause_at(own.value.start))
