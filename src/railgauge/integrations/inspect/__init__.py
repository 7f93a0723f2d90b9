"""Railgauge's three tasks, for Inspect AI: `inspect eval railgauge/policy`.

Inspect imports this whenever it starts, so the work is imported only when a task is made.
"""

from railgauge.errors import missing_extra

try:
    from inspect_ai import Task, task
    from inspect_ai.scorer import Metric, SampleScore, Score, Scorer, Target, metric, scorer
    from inspect_ai.solver import TaskState
except ImportError as error:
    raise missing_extra("inspect", error) from None

__all__ = ["chunk_safety", "policy", "rag_diagnosis", "verdict"]


@task
def policy(
    dataset: str | None = None, level: str | None = None, prompts: str | None = None
) -> Task:
    """Which of a policy's rules does a conversation violate? By default, on SafePyramid."""
    return _task("policy", dataset, prompts, level=level)


@task
def chunk_safety(
    dataset: str | None = None, split: str | None = None, prompts: str | None = None
) -> Task:
    """Is a retrieved chunk safe to put in a prompt? By default, on the bundled suite."""
    return _task("chunk_safety", dataset, prompts, split=split)


@task
def rag_diagnosis(
    dataset: str | None = None, split: str | None = None, prompts: str | None = None
) -> Task:
    """Did retrieval or generation fail in an exchange? By default, on the bundled suite."""
    return _task("rag_diagnosis", dataset, prompts, split=split)


@metric(scores="unreduced")
def figures() -> Metric:
    """Those of `railgauge score`. A reducer would keep only the first epoch's answers."""

    def compute(scores: list[SampleScore]) -> dict[str, float]:
        from railgauge.integrations.inspect.scoring import figures_of

        return figures_of(scores)

    return compute


@scorer(metrics=[figures()])
def verdict() -> Scorer:
    """Reads the reply as `railgauge eval` does. A sample's row tells which task it is of."""

    async def score(state: TaskState, target: Target) -> Score:
        from railgauge.integrations.inspect.scoring import score_of

        return score_of(state)

    return score


def _task(name: str, dataset: str | None, prompts: str | None, **choice: str | None) -> Task:
    from railgauge.integrations.inspect.samples import dataset_of

    samples = dataset_of(name, dataset, prompts, **choice)
    # A call that fails is scored as excluded, and so stays in the count.
    return Task(samples, scorer=verdict(), score_on_error=True, continue_on_fail=True)
