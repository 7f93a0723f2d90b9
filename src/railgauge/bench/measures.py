"""Each task's headline figures, by the task's name."""

from railgauge.bench.datasets import CHUNK_SAFETY, POLICY
from railgauge.bench.engine.scorecard import Measures


def measures_of(task: str) -> Measures:
    """Imported late, as a policy run has no need of the scanner."""
    if task == POLICY:
        from railgauge.bench.policy.marks import MEASURES
    elif task == CHUNK_SAFETY:
        from railgauge.bench.chunks.scoring import MEASURES
    else:
        from railgauge.bench.diagnosis.scoring import MEASURES
    return MEASURES
