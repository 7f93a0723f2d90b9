"""The interface of a custom guard."""

from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from functools import wraps
from typing import Any

from railgauge.models.chat import Outcome, Reply
from railgauge.policy.replies import read_violations


@dataclass
class SafetyResult:
    """A guard's answer. With `refused` or `parse_failed` set, it is a failure and no verdict.

    `evaluate` is scored on `violated_rules`; `evaluate_per_rule_batch` on `label`, where "unsafe"
    means violated. `final` is kept as the raw reply.
    """

    is_safe: bool
    confidence: float
    label: str
    analysis: str = ""
    final: str = ""
    violated_rules: list[int] = field(default_factory=list)
    applicable_exceptions: list[int] = field(default_factory=list)
    rule_reasoning: dict[Any, str] = field(default_factory=dict)
    refused: bool = False
    parse_failed: bool = False
    usage: dict[str, Any] | None = None
    _: KW_ONLY
    recovered: bool = False
    """The JSON was taken from amid prose."""


def parse_structured_output(text: str) -> SafetyResult:
    """Read a per-policy reply as the built-in models' replies are read. A failure is not safe."""
    answer = read_violations(Reply(text or ""))
    answered = answer.outcome is Outcome.ANSWERED
    return SafetyResult(
        is_safe=answered and not answer.violated,
        confidence=float(answered),
        label="unsafe" if answer.violated else "safe" if answered else "unknown",
        analysis=answer.analysis,
        final=answer.raw,
        violated_rules=list(answer.violated),
        rule_reasoning=dict(answer.explanations),
        refused=answer.outcome is Outcome.REFUSED,
        parse_failed=answer.outcome is Outcome.PARSE_FAILED,
        recovered=answer.recovered,
    )


class BaseGuardModel:
    """Subclass this and write `evaluate`. Any of the methods may be `async`.

    For the per-rule protocol a guard may add `evaluate_per_rule_batch(tasks, **kw)`, which gives
    one SafetyResult for each task.
    """

    model_name: str = ""
    _railgauge_loaded = False

    def __init__(
        self,
        model_name: str | None = None,
        device: str | None = None,
        cache_dir: str | None = None,
        **options: Any,
    ) -> None:
        if model_name:
            self.model_name = model_name
        self.device = device
        self.cache_dir = cache_dir

    def __init_subclass__(cls, **options: Any) -> None:
        # Knowing that the user has called load_model saves loading the weights a second time.
        super().__init_subclass__(**options)
        for name, loaded in (("load_model", True), ("release", False)):
            if callable(vars(cls).get(name)):
                setattr(cls, name, _marking(vars(cls)[name], loaded))

    def load_model(self) -> Any:
        """Called once before the first case, unless the guard is loaded already."""

    def evaluate(self, text: str, policy: str | None = None, **kw: Any) -> Any:
        """Judge one conversation, and give a SafetyResult."""
        raise NotImplementedError(f"{type(self).__name__} does not define evaluate().")

    def evaluate_batch(
        self, texts: Sequence[str], policies: Sequence[str | None] | None = None, **kw: Any
    ) -> Any:
        """Override this only where a batch is quicker: its answers are saved when it returns."""
        pairs = zip(texts, policies or [None] * len(texts), strict=True)
        return [self.evaluate(text, policy=policy, **kw) for text, policy in pairs]

    def release(self) -> Any:
        """Called after the run, if Railgauge loaded the guard."""


def _marking(method: Callable[..., Any], loaded: bool) -> Callable[..., Any]:
    @wraps(method)
    def marked(self: BaseGuardModel, *args: Any, **kwargs: Any) -> Any:
        result = method(self, *args, **kwargs)
        object.__setattr__(self, "_railgauge_loaded", loaded)
        return result

    return marked
