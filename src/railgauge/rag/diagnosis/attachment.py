"""Is a number or a name in the chunks, and is it given to the right thing?"""

from collections.abc import Iterator
from math import log1p

from railgauge.rag.diagnosis.arithmetic import derive
from railgauge.rag.diagnosis.doubts import Doubt, Features, Inquiry
from railgauge.rag.diagnosis.evidence import Weighted, foreign_weight, holds, weighted
from railgauge.rag.diagnosis.sentences import Sentence, Stretch
from railgauge.rag.diagnosis.values import Value, backs

Placed = tuple[Value, Stretch]
_CARRY = 0.55
_MOST_PLACES = 6


def value_doubts(inquiry: Inquiry) -> Iterator[Doubt]:
    for term in inquiry.statement.terms:
        if value := term.value:
            backing = inquiry.evidence.find(term).values
            yield from () if _is_idle(value) else _doubts(inquiry, value, backing)
    start, end = inquiry.statement.clauses[0].start, inquiry.statement.clauses[-1].end
    for name in inquiry.statement.sentence.names:
        if start <= name.start < end:
            yield from _name_doubts(inquiry, name)


def _is_idle(value: Value) -> bool:
    """As in "one of them"."""
    return value.loose and value.amount == 1 and value.kind in ("number", "ordinal")


def _doubts(
    inquiry: Inquiry, value: Value, backing: list[tuple[Sentence, Value]]
) -> Iterator[Doubt]:
    about = _about(inquiry, value)
    closest = inquiry.evidence.closest(about, 3)
    rival = _best(inquiry, about, _rivals(inquiry, value, closest))
    backing = backing or [(one, own) for one in closest for own in one.values if backs(own, value)]
    if not backing:
        yield _missing(inquiry, value, about, rival)
        return
    spelt_otherwise = [(one, own) for one in closest for own in one.values if backs(own, value)]
    backing = list(dict.fromkeys([*backing, *spelt_otherwise]))
    if len(backing) > _MOST_PLACES:
        backing = sorted(backing, key=lambda one: -_cover(inquiry, about, one[0]))[:_MOST_PLACES]
    backing.sort(key=lambda one: one[1].hedge != value.hedge)
    own = _best(inquiry, about, [_placed(*one) for one in backing])
    assert own
    if not value.loose:
        inquiry.sources.append(own[1])
    doubt = _misplaced(inquiry, value, about, own, rival)
    if doubt.features["gain"] > doubt.features["loss"] and (derived := derive(inquiry, value)):
        doubt.features |= {"derivable": 1.0, **derived.features}
    if backs(own[0], value) == "converted" and not (value.loose and own[0].loose):
        inquiry.workings.append(f"{own[0].text} = {value.text}")
    yield doubt
    if {value.hedge, own[0].hedge} == {"over", "under"}:
        yield _flipped(inquiry, value, own, doubt.features)


def _flipped(inquiry: Inquiry, value: Value, own: Placed, features: Features) -> Doubt:
    """A limit seen from its other side is right if the rest is turned round too."""
    clause = own[1].sentence.clause_at(own[0].start)
    kept = {name: features[name] for name in ("own_cover", "foreign", "lacking", "asked_about")}
    kept["same_polarity"] = float(
        clause.sentence.whole.polarity.denies == inquiry.statement.sentence.whole.polarity.denies
    )
    kept["also_right"] = float(
        any(backs(one, value) and one.hedge == value.hedge for one in clause.sentence.values)
    )
    return Doubt("limit", f"It puts the limit of {value.text} the other way round.", kept, clause)


def _missing(inquiry: Inquiry, value: Value, about: Weighted, rival: Placed | None) -> Doubt:
    features = _traits(inquiry, value)
    features["rival_cover"] = inquiry.evidence.cover(about, rival[1], _CARRY) if rival else 0.0
    features["rival_same_unit"] = float(bool(rival and rival[0].unit == value.unit))
    features["within_limit"] = float(bool(rival and rival[0].hedge in ("over", "under")))
    features["denied"] = float(inquiry.statement.denies)
    derived = None if features["asked_about"] else derive(inquiry, value)
    if derived:
        features |= {"derivable": 1.0, **derived.features}
        inquiry.workings.append(derived.working)
        inquiry.sources += derived.sources
    is_small = value.kind in ("number", "ordinal") and (value.amount or 0) <= 10
    is_plain = not (value.loose or is_small or value.kind in ("weekday", "code", "quarter"))
    instead = f" The chunks have {rival[0].text}." if rival else ""
    reason = f"No chunk has {value.text}.{instead}"
    is_certain = is_plain and not derived and not features["asked_about"]
    return Doubt("value", reason, features, rival[1] if rival else None, is_certain)


def _name_doubts(inquiry: Inquiry, name: Value) -> Iterator[Doubt]:
    evidence = inquiry.evidence
    terms = [term for term in inquiry.statement.terms if name.start <= term.start < name.end]
    if not terms:
        return
    found = [evidence.find(term) for term in terms]
    absent = [
        term
        for term, where in zip(terms, found, strict=True)
        if where.strength < 0.8
        and term.word.key not in inquiry.question.key
        # The capital that opens a sentence makes no name of an ordinary word.
        and not (
            term is inquiry.statement.sentence.terms[0]
            and len(terms) > 2
            and evidence.language.is_ordinary(term.word.key)
        )
    ]
    if not absent and name.loose and name.kind != "person":
        return
    about = _about(inquiry, name)
    rival = _best(inquiry, about, _rivals(inquiry, name, evidence.closest(about, 3)))
    if absent:
        features = _traits(inquiry, name) | {
            "absent": len(absent) / len(terms),
            "rare": float(any(not evidence.language.is_ordinary(term.word.key) for term in absent)),
            "near": max(evidence.find(term).strength for term in absent),
            "capitals": float(name.text.isupper()),
            "rival_cover": evidence.cover(about, rival[1], _CARRY) if rival else 0.0,
            "rival_same_kind": float(bool(rival and rival[0].kind == name.kind)),
            "heading": float(inquiry.statement.text.rstrip().endswith(":")),
        }
        yield Doubt("name", f"No chunk has {name.text}.", features, rival[1] if rival else None)
        return
    rarest = min((one.sentences for one in found if one.sentences), key=len, default={})
    holders = [evidence.sentences[position] for position in rarest]
    holders = sorted(holders, key=lambda one: -_cover(inquiry, about, one))[:3]
    places = [_place_of(name, holder, terms[0].word.key.strip()) for holder in holders]
    if own := _best(inquiry, about, places):
        doubt = _misplaced(inquiry, name, about, own, rival)
        doubt.features["whole_name"] = float(
            all(own[1].sentence.position in one.sentences for one in found)
        )
        yield doubt


def _place_of(name: Value, holder: Sentence, key: str) -> Placed:
    windows = holder.windows("name")
    same = (one for one in windows if backs(one[0], name) or key in one[0].text.lower())
    return next(same, None) or (name, holder.whole)


def _placed(sentence: Sentence, value: Value) -> Placed:
    return next(one for one in sentence.windows(value.family) if one[0] is value)


def _cover(inquiry: Inquiry, about: Weighted, sentence: Sentence) -> float:
    return inquiry.evidence.cover(about, sentence.whole)


def _about(inquiry: Inquiry, value: Value) -> Weighted:
    """The terms that say what the value is the value of."""
    sentence = inquiry.statement.sentence
    windows = sentence.windows(value.family)
    window = next(own for one, own in windows if one is value)
    fellows = [one for one, _ in windows if not one.loose or one is value]
    terms = [
        term
        for term in sentence.terms
        if not any(one.start <= term.start < one.end for one in fellows)
    ]
    in_statement = set(inquiry.statement.terms)
    inside = [term for term in terms if window.holds(term)]
    own = weighted([*(term for term in inside if term in in_statement), *sentence.label_terms])
    around = weighted((term for term in inside if term not in in_statement), 0.5)
    earlier = weighted((term for term in terms if term.start < window.start), 0.25)
    is_the_answer = inquiry.question.wants(value.kind) and len(fellows) == 1
    is_terse = sum(weight for _, weight in own) < 2
    is_first = inquiry.answer[0].sentence is sentence
    factor = 0.8 if is_the_answer and is_first else 0.5 if is_terse and is_first else 0.15
    asked = [
        (term, weight * factor)
        for term, weight in (*inquiry.question.terms, *inquiry.question.focus)
        if not (term.value and backs(term.value, value))
    ]
    merged: dict[str, tuple] = {}
    for term, weight in sorted((*asked, *earlier, *around, *own), key=lambda pair: pair[1]):
        merged[term.word.key] = term, weight
    # A light word that is found tells two values apart as well as any other.
    return [(term, weight * max(1.0, 0.7 / term.word.weight)) for term, weight in merged.values()]


def _rivals(inquiry: Inquiry, value: Value, closest: list[Sentence]) -> list[Placed]:
    said = inquiry.said
    rivals = []
    for sentence in closest:
        windows = sentence.windows(value.family)
        taken = [own for one, own in windows if backs(one, value)]
        for one, own in windows:
            is_named = (
                one.words and value.family == "name" and all(word in said for word in one.words)
            )
            if own not in taken and not is_named and (value.loose or not one.loose or one.words):
                rivals.append((one, own))
    return rivals


def _best(inquiry: Inquiry, about: Weighted, places: list[Placed]) -> Placed | None:
    if len(places) < 2:
        return places[0] if places else None
    return max(places, key=lambda one: inquiry.evidence.cover(about, one[1], _CARRY))


def _misplaced(
    inquiry: Inquiry, value: Value, about: Weighted, own: Placed, rival: Placed | None
) -> Doubt:
    evidence, (source, place) = inquiry.evidence, own
    weights = [weight for _, weight in about]
    total = sum(weights) or 1.0
    here = [evidence.affinity(term, place, _CARRY) for term, _ in about]
    there = [evidence.affinity(term, rival[1], _CARRY) if rival else 0.0 for term, _ in about]
    anywhere = [evidence.find(term).strength for term, _ in about]
    leads = [w * (b - a) for w, a, b in zip(weights, here, there, strict=True)]
    gain, loss = sum(x for x in leads if x > 0), -sum(x for x in leads if x < 0)
    elsewhere = [w * max(0.0, b - a - 0.3) for w, a, b in zip(weights, here, anywhere, strict=True)]
    foreign = foreign_weight(place, inquiry.known)
    phrase = place.sentence.phrase_at(source.start)
    close = [evidence.affinity(term, phrase, _CARRY) for term, _ in about]
    stranded = [w * b for w, a, b in zip(weights, close, anywhere, strict=True) if a < 0.4 < b]
    features = _traits(inquiry, value) | {
        "stranded": min(sum(stranded), 3.0),
        "top_stranded": max(stranded, default=0.0),
        "direct": log1p(
            sum(w for w, a, b in zip(weights, close, here, strict=True) if min(a, b) > 0.8)
        ),
        "only_there": log1p(
            sum(w for w, a, b in zip(weights, here, there, strict=True) if b > 0.8 > a)
        ),
        "only_here": log1p(
            sum(w for w, a, b in zip(weights, here, there, strict=True) if a > 0.8 > b)
        ),
        "lacking": log1p(sum(w * (1 - b) for w, b in zip(weights, anywhere, strict=True))),
        "ends_range": float(value.ends_range or source.ends_range),
        "gain": min(gain, 3.0),
        "loss": min(loss, 3.0),
        "lead": (gain - loss) / (gain + loss + 0.3),
        "top_gain": max(leads, default=0.0),
        "own_cover": sum(w * a for w, a in zip(weights, here, strict=True)) / total,
        "rival_cover": sum(w * b for w, b in zip(weights, there, strict=True)) / total,
        "elsewhere": min(sum(elsewhere), 3.0),
        "terms": log1p(total),
        "foreign": foreign,
        "phrase_foreign": foreign_weight(phrase, inquiry.known),
        "converted": float(backs(source, value) == "converted"),
        "rounded": float(backs(source, value) == "rounded"),
        "other_kind": float(source.family != value.family),
        "other_noun": float(_counts_another_thing(inquiry, value, source, place)),
        "denied": float(inquiry.statement.denies),
        "source_loose": float(source.loose),
    }
    if rival:
        features |= {
            "rival_nearby": float(rival[1].sentence is place.sentence),
            "rival_same_kind": float(rival[0].kind == value.kind),
            "rival_same_unit": float(rival[0].unit == value.unit),
            "rival_in_cell": float(bool(rival[1].sentence.piece.label)),
        }
    if rival and gain > loss:
        features["more_foreign"] = foreign - foreign_weight(rival[1], inquiry.known)
        reason = f"The chunks give {value.text} to something else, and have {rival[0].text} here."
        return Doubt("attachment", reason, features, rival[1])
    return Doubt("attachment", f"The chunks use {value.text} otherwise.", features, place)


def _counts_another_thing(inquiry: Inquiry, value: Value, source: Value, place: Stretch) -> bool:
    if not value.unit or not source.unit or value.unit == source.unit:
        return False
    if not (value.unit.startswith(" ") or source.unit.startswith(" ")):
        return False
    nouns = inquiry.evidence.language.terms(value.unit)
    return not any(holds(place.key, noun.word) for noun in nouns)


def _traits(inquiry: Inquiry, value: Value) -> Features:
    question = inquiry.question.sentence
    is_asked_about = any(backs(one, value) for one in (*question.values, *question.names))
    return {
        f"is_{value.kind}" if value.kind in _KINDS else "is_other": 1.0,
        "loose": float(value.loose),
        "one": float(value.amount == 1),
        "small": float(value.amount is not None and value.amount <= 10),
        "hedged": float(bool(value.hedge)),
        "asked_about": float(is_asked_about),
        "asked_for": float(bool(inquiry.question.wants(value.kind))),
    }


_KINDS = frozenset("money number ordinal duration date time weekday code person place name".split())
