"""The compiled protocol, as the engine runs it."""

from collections import defaultdict
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from railgauge.bench.compiled.policies import policy_of
from railgauge.bench.compiled.records import Item, read_call
from railgauge.bench.compiled.scoring import Voting, score_compiled
from railgauge.bench.compiled.subjects import Answering
from railgauge.bench.datasets import implied_task
from railgauge.bench.engine.call_fields import call_fields
from railgauge.bench.engine.journal import Record, fingerprint
from railgauge.bench.engine.plan import Result
from railgauge.bench.engine.row_scoring import Selection
from railgauge.bench.engine.source import Source
from railgauge.bench.engine.subjects import Subject, Wording
from railgauge.bench.policy.baselines import BASELINES
from railgauge.bench.policy.cases import Case
from railgauge.errors import RailgaugeError
from railgauge.keys import scrub
from railgauge.models.chat import Prompt
from railgauge.models.spec import entry_of, make_spec
from railgauge.policy.checking import resolver
from railgauge.policy.checking.answers import Answers, check_voting, pooled
from railgauge.policy.checking.chat import chat_prompt, read_answers, system_message
from railgauge.policy.checking.graph import graph_of
from railgauge.policy.checking.questions import Asking, compile_askings
from railgauge.policy.registry import is_custom

TOKENS_AN_ANSWER = 30


@dataclass(frozen=True)
class Sampling:
    votes: int = 1
    threshold: float = 0.5
    group_size: int | None = None


class CompiledTask:
    """With `from_rubric`, the per-rule protocol for decision models."""

    def __init__(
        self,
        source: Source,
        cases: list[Case],
        prompts: Path | None,
        sampling: Sampling,
        *,
        from_rubric: bool,
    ) -> None:
        check_voting(sampling.votes, sampling.threshold)
        self.source = source
        self.protocol = self.file_prefix = "per_rule" if from_rubric else "compiled"
        self._cases = cases
        self._sampling = sampling
        self._system = system_message(prompts)
        self._bought: dict[str, dict[int, dict[str, float]]] = {}
        """The current model's answers so far, by case and vote."""
        self.groups = [self._items(case, from_rubric) for case in cases]

    def subject(self, model: Any) -> Subject:
        entry = entry_of(model)
        is_model = isinstance(entry, Mapping) and not is_custom(entry) and not implied_task(entry)
        if not is_model or str(entry.get("name")) in BASELINES:
            raise RailgaugeError(
                "The compiled protocol needs a chat or decision model: give --model."
            )
        spec, self._bought = make_spec(entry), {}
        sizes = [len(item.asking.questions) for group in self.groups for item in group]
        decides = spec.type == "decision"
        wording = Wording(
            (lambda item: Prompt("", "\n".join(item.asking.questions.values()), item.asking.state))
            if decides
            else (lambda item: chat_prompt(self._system, item.asking)),
            lambda item, reply: read_answers(item.asking, reply),
            fingerprint([] if decides else [self._system]),
            0 if decides else TOKENS_AN_ANSWER * sum(sizes) // len(sizes),
        )
        return Answering(spec, wording, vars(self._sampling), self._unanswered)

    def settled_key(self, record: Record) -> Hashable | None:
        """It is shown the journal before a run, and notes what has been bought."""
        try:
            call = read_call(record)
        except ValueError:
            return None
        self._votes(call.case_id)[call.vote] |= call.answers
        return None if call.outcome.is_error else call.key

    def record(self, model: str, item: Item, answer: Answers) -> Record:
        """`violated_rules` is by all of the case's calls so far, so that the last line is right."""
        votes = self._votes(item.case_id)
        votes[item.vote] |= answer.yes
        most = self._sampling.votes
        yes = pooled((one for vote, one in votes.items() if vote < most), most)
        resolution = resolver.resolve(item.graph, yes, self._sampling.threshold)
        own = votes[item.vote]
        return {
            "id": item.case_id,
            "index": item.position,
            "model_name": model,
            "violated_rules": resolver.violated(item.graph, resolution),
            "vote": item.vote,
            "part": item.part,
            "graph": item.graph,
            "answers": {name: own[name] for name in item.asking.questions if name in own},
            "quotes": {name: scrub(quote) for name, quote in answer.quotes.items()},
            **call_fields(answer),
        }

    def summary(self, item: Item, answer: Answers) -> str:
        answered = f"{len(answer.yes)} of {len(item.asking.questions)} questions"
        return f"{item.case_id}: {answer.outcome}, {answered} {answer.detail}".strip()

    def result(self, journal: Path) -> Result:
        selection = Selection(
            self.source, self._cases, [journal], {case.id for case in self._cases}
        )
        voting = Voting(self._sampling.votes, self._sampling.threshold)
        return score_compiled(selection, voting).result

    def _votes(self, case_id: str) -> dict[int, dict[str, float]]:
        return self._bought.setdefault(case_id, defaultdict(dict))

    def _unanswered(self, item: Item) -> Asking:
        bought = self._votes(item.case_id)[item.vote]
        left = {name: text for name, text in item.asking.questions.items() if name not in bought}
        return item.asking._replace(questions=left or item.asking.questions)

    def _items(self, case: Case, from_rubric: bool) -> list[Item]:
        try:
            policy = policy_of(case, from_rubric=from_rubric)
        except RailgaugeError as error:
            raise RailgaugeError(f"Case {case.id}: {error}") from None
        askings = compile_askings(policy, case.conversation, self._sampling.group_size)
        position, graph = self.source.positions.get(case.id, -1), graph_of(policy)
        digest = fingerprint([askings, graph])[:16]
        return [
            Item(case, position, digest, graph, asking, vote, part)
            for vote in range(self._sampling.votes)
            for part, asking in enumerate(askings)
        ]
