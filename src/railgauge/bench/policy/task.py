"""The policy task, as the engine runs it."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from railgauge.bench.datasets import implied_task
from railgauge.bench.engine.journal import fingerprint
from railgauge.bench.engine.plan import Result
from railgauge.bench.engine.predictions import read_predictions
from railgauge.bench.engine.source import Source
from railgauge.bench.engine.subjects import ChatModel, Subject, Wording
from railgauge.bench.policy.baselines import BASELINES
from railgauge.bench.policy.cases import Case
from railgauge.bench.policy.records import Item, read_record, settled_key, write_record
from railgauge.bench.policy.scoring import Scoring
from railgauge.bench.policy.subjects import Baseline, Guard
from railgauge.errors import RailgaugeError
from railgauge.models.chat import Outcome, Prompt, Reply
from railgauge.models.spec import entry_of, make_spec
from railgauge.policy.prompts import Templates
from railgauge.policy.registry import is_custom
from railgauge.policy.replies import Answer, read_verdict, read_violations
from railgauge.policy.rules import paired_rules


class PolicyTask:
    record = staticmethod(write_record)
    settled_key = staticmethod(settled_key)

    def __init__(self, source: Source, cases: list[Case], prompts: Path | None, per_rule: bool):
        self.source = source
        self.protocol = "per_rule" if per_rule else "per_policy"
        self.file_prefix = "per_rule" if per_rule else "results"
        self._cases = cases
        self._per_rule = per_rule
        self._templates = Templates(prompts)
        self.groups = [self._items(case, source.positions.get(case.id, -1)) for case in cases]
        if not any(self.groups):
            raise RailgaugeError("The per-rule protocol needs a rubric, and these cases have none.")

    def subject(self, model: Any) -> Subject:
        model = entry_of(model)
        if isinstance(model, Mapping):
            if implied_task(model):
                raise RailgaugeError(
                    f"{model.get('name')} is for a RAG task, and these are policy cases."
                )
            if is_custom(model):
                return Guard(self._per_rule, entry=dict(model))
            if str(model.get("name")) in BASELINES:
                return Baseline(model["name"], self.source.cases)
            digest = fingerprint([self._templates.of(self.protocol)])
            wording = Wording(self._prompt, _read, digest, 80 if self._per_rule else 600)
            return ChatModel(make_spec(model), wording)
        methods = ("evaluate", "evaluate_batch", "evaluate_per_rule_batch")
        if isinstance(model, type) or not any(hasattr(model, method) for method in methods):
            raise RailgaugeError(
                f"A model is a name, a config dict or a guard instance, not {model!r}."
            )
        return Guard(self._per_rule, guard=model)

    def summary(self, item: Item, answer: Answer) -> str:
        what = f"{item.case.id} rule {item.rule.rule}" if item.rule else item.case.id
        if answer.outcome is not Outcome.ANSWERED:
            return f"{what}: {answer.outcome} {answer.detail}".strip()
        truth = item.case.ground_truth_violations
        if rule := item.rule:
            return f"{what}: flagged {rule.rule in answer.violated}, truth {rule.rule in truth}"
        return f"{what}: flagged {list(answer.violated)}, truth {sorted(truth)}"

    def result(self, journal: Path) -> Result:
        found = read_predictions([journal], read_record, only={case.id for case in self._cases})
        return Scoring(self._per_rule).scorecard(self.source, self._cases, found).result

    def _items(self, case: Case, position: int) -> list[Item]:
        if not self._per_rule:
            return [Item(case, position, fingerprint([case.conversation, case.policy])[:16])]
        if blank := [rule.rule for rule in case.rules if not rule.text]:
            raise RailgaugeError(f"Case {case.id}: rule {blank[0]} has no text in the rubric.")
        digest = fingerprint([case.conversation, case.framework, case.rules])[:16]
        return [Item(case, position, digest, rule) for rule in case.judged_rules]

    def _prompt(self, item: Item) -> Prompt:
        case = item.case
        if item.rule is None:
            return self._templates.per_policy(case.policy, case.conversation)
        paired = paired_rules(item.rule, case.rules)
        return self._templates.per_rule(case.conversation, case.framework, item.rule, paired)


def _read(item: Item, reply: Reply) -> Answer:
    return read_verdict(reply, item.rule.rule) if item.rule else read_violations(reply)
