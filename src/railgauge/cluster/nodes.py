"""Where on a cluster things run."""

from typing import Any, NamedTuple

import ray


class Place(NamedTuple):
    """A share of one node, for one copy of a model."""

    node: str
    host: str
    number: int
    cpus: int
    gpus: int

    def options(self) -> dict[str, Any]:
        return {**_on(self.node), "num_cpus": self.cpus, "num_gpus": self.gpus}


def places(gpus: int) -> list[Place]:
    """One for every `gpus` GPUs of a node. With 0, one a node, as a model uses every core."""
    found = []
    for node in ray.nodes():  # type: ignore[no-untyped-call]
        has = node["Resources"] if node["Alive"] else {}
        cpus = int(has.get("CPU", 0))
        copies = int(has.get("GPU", 0)) // gpus if gpus else min(cpus, 1)
        where = node["NodeID"], node["NodeManagerAddress"]
        found += [Place(*where, number, cpus // copies, gpus) for number in range(copies)]
    return found


def total_cpus() -> int:
    return sum(place.cpus for place in places(gpus=0))


def beside_driver() -> dict[str, Any]:
    """For light work that needs the driver's files, or must live as long as the driver does."""
    return {**_on(ray.get_runtime_context().get_node_id()), "num_cpus": 0}


def _on(node: str) -> dict[str, Any]:
    return {"label_selector": {"ray.io/node-id": node}}
