import shutil
import sys

import pytest
from cluster import saboteurs
from cluster.two_nodes import NoNamespace, TwoNodes


@pytest.fixture(scope="package")
def nodes():
    pytest.importorskip("ray")
    try:
        cluster = TwoNodes()
    except NoNamespace as error:
        pytest.skip(f"Ray runs only in a network namespace, and there is none to be had: {error}")
    with cluster:
        yield cluster


@pytest.fixture
def cluster(nodes):
    """With its second node, though an earlier test has killed it."""
    nodes.mend()
    return nodes


@pytest.fixture
def sabotage(monkeypatch):
    shutil.copy(saboteurs.__file__, ".")
    monkeypatch.setitem(sys.modules, "saboteurs", saboteurs)
