import shutil
import sys
from contextlib import closing

import pytest
from cluster import saboteurs
from cluster.two_nodes import Namespace, NoNamespace, TwoNodes


def made(kind):
    pytest.importorskip("ray")
    try:
        return kind()
    except NoNamespace as error:
        pytest.skip(f"Ray runs only in a network namespace, and there is none to be had: {error}")


@pytest.fixture
def namespace():
    with closing(made(Namespace)) as empty:
        yield empty


@pytest.fixture(scope="package")
def nodes():
    with made(TwoNodes) as cluster:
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
