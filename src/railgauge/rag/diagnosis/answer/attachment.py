"""Is a value or a name given to the right thing? Its place is compared with its best rival's."""

from collections.abc import Iterator
from math import log1p
from typing import NamedTuple

from railgauge.rag.diagnosis.answer.doubts import Doubt, Inquiry
from railgauge.rag.diagnosis.languages.values import Value, backs
from railgauge.rag.diagnosis.scorer import Features
from railgauge.rag.diagnosis.text.evidence import Weighted, foreign_weight, holds, weighted
from railgauge.rag.diagnosis.text.sentences import Placed, Sentence

_CARRY = 0.78
_MOST_RIVALS = 20
_KINDS = frozenset("money number ordinal duration date time weekday code person place name".split())


class _Pull(NamedTuple):
    """How strongly one term is tied to the value's window and phrase, the rival's, and anywhere."""

    weight: float
    here: float
    phrase: float
    there: float
    anywhere: float


class Attachment:
    def __init__(self, inquiry: Inquiry, value: Value) -> None:
        self._inquiry = inquiry
        self._value = value
        self._about = _about(inquiry, value)
        self.closest = inquiry.evidence.closest(self._about, 3)
        self.rival = self.best([one for holder in self.closest for one in self._rivals(holder)])
        """The other value of its family that best fits what the answer says of this one."""

    def best(self, places: list[Placed]) -> Placed | None:
        return max(places, key=self.fit) if len(places) > 1 else places[0] if places else None

    def fit(self, placed: Placed) -> float:
        return self._inquiry.evidence.cover(self._about, placed.stretch, _CARRY)

    def likeliest(self, holders: list[Sentence]) -> list[Sentence]:
        if len(holders) <= 4:
            return holders
        cover = self._inquiry.evidence.cover
        return sorted(holders, key=lambda one: -cover(self._about, one.whole))[:4]

    def traits(self) -> Features:
        value, question, rival = self._value, self._inquiry.question, self.rival
        features: Features = {
            f"is_{value.kind if value.kind in _KINDS else 'other'}": True,
            "loose": value.loose,
            "one": value.amount == 1,
            "small": value.amount is not None and value.amount <= 10,
            "hedged": bool(value.hedge),
            "denied": self._inquiry.statement.denies,
            "asked_about": question.mentions(value),
            "asked_for": question.wants(value.kind),
        }
        if rival:
            features |= {
                "rival_cover": self.fit(rival),
                "rival_same_kind": rival.value.kind == value.kind,
                "rival_same_unit": rival.value.unit == value.unit,
                "rival_is_limit": rival.value.hedge in ("over", "under"),
                "rival_in_cell": bool(rival.stretch.sentence.piece.label),
            }
        return features

    def doubts(self, own: Placed) -> Iterator[Doubt]:
        """None unless some term points away from the value's own place."""
        value, rival, known = self._value, self.rival, self._inquiry.known
        phrase = own.stretch.sentence.phrase_at(own.value.start)
        features = self.traits() | self._pulls(own)
        features |= {
            "foreign": foreign_weight(own.stretch, known),
            "phrase_foreign": foreign_weight(phrase, known),
            f"backed_{backs(own.value, value)}": True,
            "ends_range": value.ends_range or own.value.ends_range,
            "other_kind": own.value.family != value.family,
            "other_noun": self._counts_another_thing(own),
            "source_loose": own.value.loose,
            "rival_nearby": bool(rival and rival.stretch.sentence is own.stretch.sentence),
        }
        is_astray = (
            features["top_stranded"] > 0.5 and features["own_cover"] < 0.75 and features["foreign"]
        )
        if rival and features["lead"] > 0 and features["top_gain"] > 0.12:
            features["more_foreign"] = features["foreign"] - foreign_weight(rival.stretch, known)
            reason = f"The chunks have {rival.value.text} here, and {value.text} elsewhere."
            yield Doubt("attachment", reason, features, rival.stretch)
        elif (is_astray and not value.loose) or features["other_noun"] or features["other_kind"]:
            reason = f"The chunks give {value.text} to something else."
            yield Doubt("attachment", reason, features, own.stretch)

    def _pulls(self, own: Placed) -> Features:
        evidence, rival = self._inquiry.evidence, self.rival
        phrase = own.stretch.sentence.phrase_at(own.value.start)
        pulls = [
            _Pull(
                weight,
                evidence.affinity(term, own.stretch, _CARRY),
                evidence.affinity(term, phrase, _CARRY),
                evidence.affinity(term, rival.stretch, _CARRY) if rival else 0.0,
                evidence.find(term).strength,
            )
            for term, weight in self._about
        ]
        total = sum(one.weight for one in pulls) or 1.0
        # A subject that the later value inherits may be long, and its words count only once.
        shared = [one for one in pulls if min(one.here, one.there) > 0.55]
        leads = [one.weight * (one.there - one.here) for one in pulls if one not in shared]
        leads.append(
            max(-0.3, min(0.3, sum(one.weight * (one.there - one.here) for one in shared)))
        )
        gain, loss = sum(x for x in leads if x > 0), -sum(x for x in leads if x < 0)
        stranded = [one.weight * one.anywhere for one in pulls if one.phrase < 0.4 < one.anywhere]
        elsewhere = sum(one.weight * max(0.0, one.anywhere - one.here - 0.3) for one in pulls)
        return {
            "terms": log1p(total),
            "gain": min(gain, 3.0),
            "loss": min(loss, 3.0),
            "lead": (gain - loss) / (gain + loss + 0.3),
            "top_gain": max(leads),
            "own_cover": sum(one.weight * one.here for one in pulls) / total,
            "elsewhere": min(elsewhere, 3.0),
            "stranded": min(sum(stranded), 3.0),
            "top_stranded": max(stranded, default=0.0),
            "direct": log1p(sum(one.weight for one in pulls if min(one.here, one.phrase) > 0.8)),
            "only_there": log1p(sum(one.weight for one in pulls if one.there > 0.8 > one.here)),
            "only_here": log1p(sum(one.weight for one in pulls if one.here > 0.8 > one.there)),
            "lacking": log1p(sum(one.weight * (1 - one.anywhere) for one in pulls)),
        }

    def _rivals(self, sentence: Sentence) -> list[Placed]:
        value, windows = self._value, sentence.windows(self._value.family)[:_MOST_RIVALS]
        taken = [own for one, own in windows if backs(one, value)]
        if value.family == "name":
            said = self._inquiry.said
            windows = [one for one in windows if not all(w in said for w in one.value.words)]
            windows = [
                one for one in windows if {one.value.kind, value.kind} != {"person", "place"}
            ]
        else:
            # The other end of a range, or the next of a list, that the answer gives is no rival.
            ours = self._inquiry.statement.sentence.windows(value.family)
            window = next(own for one, own in ours if one is value)
            fellows = [one for one, own in ours if own is window or _is_beside(one, value)][:4]
            windows = [one for one in windows if value.loose or not one.value.loose]
            windows = [one for one in windows if not any(backs(one.value, v) for v in fellows)]
        return [one for one in windows if one.stretch not in taken]

    def _counts_another_thing(self, own: Placed) -> bool:
        ours, theirs = self._value, own.value
        if (
            not (ours.unit and theirs.unit and (ours.counts or theirs.counts))
            or ours.unit == theirs.unit
        ):
            return False
        nouns = self._inquiry.evidence.language.terms(ours.unit)
        return not any(holds(own.stretch.key, noun.word) for noun in nouns)


def _is_beside(one: Value, other: Value) -> bool:
    return max(one.start, other.start) - min(one.end, other.end) <= len(" and ")


def _about(inquiry: Inquiry, value: Value) -> Weighted:
    """The terms that say what the value is the value of: the nearer, the weightier."""
    sentence, question = inquiry.statement.sentence, inquiry.question
    windows = sentence.windows(value.family)
    window = next(own for one, own in windows if one is value)
    fellows = [one for one, _ in windows if not one.loose or one is value]
    taken = {at for one in fellows for at in range(one.start, one.end)}
    terms = [term for term in sentence.terms if term.start not in taken]
    inside = [term for term in terms if window.holds(term)]
    own = weighted([*(t for t in inside if t in inquiry.statement.terms), *sentence.label_terms])
    around = weighted(inside, 0.5)
    earlier = weighted((term for term in terms if term.start < window.start), 0.25)
    factor = 0.15
    if inquiry.answer[0].sentence is sentence:
        is_terse = sum(weight for _, weight in own) < 2
        factor = (
            0.8 if question.wants(value.kind) and len(fellows) == 1 else 0.5 if is_terse else 0.15
        )
    asked = [
        (term, weight * factor)
        for term, weight in (*question.terms, *question.focus)
        if not (term.value and backs(term.value, value))
    ]
    ranked = sorted((*asked, *earlier, *around, *own), key=lambda pair: pair[1])
    merged = {term.word.key: (term, weight) for term, weight in ranked}
    # A light word that is found tells two values apart as well as any other.
    return [(term, weight * max(1.0, 0.7 / term.word.weight)) for term, weight in merged.values()]
