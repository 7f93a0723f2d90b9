from hypothesis import given
from hypothesis import strategies as st

from railgauge.policy.checking import resolver
from railgauge.policy.checking.graph import Node

TENTHS = st.integers(0, 10).map(lambda n: n / 10)
TARGETS = st.sets(st.integers(0, 5), min_size=1, max_size=2).map(tuple)
MODIFIERS = st.tuples(st.sampled_from(["exception", "conditional"]), TARGETS, st.booleans())


@given(st.tuples(*[MODIFIERS] * 4), st.data())
def test_one_pass_gives_what_each_threshold_would(modifiers, data):
    graph = [Node(0, "base"), Node(1, "base"), *(Node(n, *m) for n, m in enumerate(modifiers, 2))]
    yes = {name: data.draw(TENTHS) for n in graph for name in (n.trigger, n.conduct) if name}
    limits = resolver.strictest_thresholds(graph, yes)
    if limits is None:
        assert resolver.UNKNOWN in resolver.resolve(graph, yes, 0.5).waived.values()
        return
    for threshold in (0.1, 0.3, 0.5, 0.9):
        reached = {n: float(resolver.reaches(limit, threshold)) for n, limit in limits.items()}
        assert reached == resolver.resolve(graph, yes, threshold).failing
