"""The lines of a results file, in the form that the SafePyramid harness also reads and writes."""

from collections.abc import Hashable, Mapping
from typing import Any, NamedTuple

from railgauge.bench.engine.call_fields import call_fields
from railgauge.bench.engine.journal import Record, part_of
from railgauge.bench.policy.cases import Case
from railgauge.keys import scrub
from railgauge.models.chat import Outcome
from railgauge.policy.replies import Answer, rule_number
from railgauge.policy.rules import Rule

CAP = 65_000


class Item(NamedTuple):
    """One question: a whole case, or one rule of it."""

    case: Case
    position: int
    input_hash: str
    rule: Rule | None = None

    @property
    def case_id(self) -> str:
        return self.case.id

    @property
    def key(self) -> Hashable:
        return self.case.id, self.rule.rule if self.rule else None


class Prediction(NamedTuple):
    """What scoring needs of a line. `rule` is None on a per-policy line."""

    case_id: str
    rule: int | None
    flagged: frozenset[int]
    failure: str | None
    recovered: bool
    capped: bool

    @property
    def key(self) -> Hashable:
        return self.case_id, self.rule


def write_record(model: str, item: Item, answer: Answer) -> Record:
    answered = answer.outcome is Outcome.ANSWERED
    record: Record
    if item.rule is None:
        record = {
            "id": item.case.id,
            "index": item.position,
            "model_name": model,
            "violated_rules": list(answer.violated) if answered else None,
            "refused": answer.outcome is Outcome.REFUSED,
            "parse_failed": answer.outcome in (Outcome.PARSE_FAILED, Outcome.CUT_OFF),
            "analysis": scrub(answer.analysis),
            "rule_reasoning": {rule: scrub(why) for rule, why in answer.explanations.items()},
        }
    else:
        record = {
            "kind": "judgment",
            "cid": item.case.id,
            "level": item.case.level,
            "rule": item.rule.rule,
            "rule_type": item.rule.type,
            "gt": item.rule.rule in item.case.ground_truth_violations,
            "pred": answered and item.rule.rule in answer.violated,
            "refused": not answered,  # The only way that this format can say "no verdict".
            "model_name": model,
            "reason": scrub(answer.analysis),
        }
    return record | call_fields(answer)


def read_record(record: Record) -> Prediction | None:
    """None for a line of another kind. Raises ValueError for a line that makes no sense."""
    # In a table, every row has every column.
    kind = record.get("kind") or (None if record.get("cid") is None else "judgment")
    is_judgment = kind == "judgment"
    if kind and not is_judgment:
        return None
    case_id = record.get("cid" if is_judgment else "id")
    if not isinstance(case_id, str | int):
        raise ValueError(f'no "{"cid" if is_judgment else "id"}" to say which case this is')
    failure = _failure(record)
    rule = rule_number(record.get("rule")) if is_judgment else None
    listed = record.get("violated_rules")
    if rule is not None:
        listed = None if record.get("pred") is None else [rule] * _flag(record, "pred")
    if listed is None:
        failure = failure or "no_prediction"
    elif not failure and not isinstance(listed, list):
        raise ValueError("violated_rules must be a list of rule numbers")
    flagged = frozenset(() if failure else map(rule_number, listed or ()))
    tokens = part_of(record, "usage").get("completion_tokens")
    capped = isinstance(tokens, int | float) and tokens >= CAP
    return Prediction(str(case_id), rule, flagged, failure, _flag(record, "recovered"), capped)


def settled_key(record: Record) -> Hashable | None:
    """A refusal or an unreadable reply was paid for and stands. An error is tried again."""
    try:
        prediction = read_record(record)
    except ValueError:
        return None
    if prediction is None or prediction.failure in ("error", "too_long", "no_prediction"):
        return None
    return prediction.key


def _failure(record: Record) -> str | None:
    if not any(map(record.get, ("error", "refused", "parse_failed", "structured_scores"))):
        return None
    inner = part_of(record, "structured_scores")
    flags = [key for key in ("refused", "parse_failed") if _flag(record, key) or _flag(inner, key)]
    causes = ["error"] * bool(record.get("error")) + flags
    if causes and record.get("outcome") in [o for o in Outcome if o is not Outcome.ANSWERED]:
        return str(record["outcome"])  # It is more exact.
    return causes[0] if causes else None


def _flag(record: Mapping[str, Any], key: str) -> bool:
    value = record.get(key)
    if isinstance(value, str) and value:  # "false" would count as true.
        raise ValueError(f"{key} must be true or false, not text")
    return bool(value)
