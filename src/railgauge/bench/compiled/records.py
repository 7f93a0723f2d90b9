"""The lines of a compiled run: per-policy lines, with each call's answers beside the verdict."""

from collections.abc import Hashable
from typing import Annotated, NamedTuple

import msgspec
from msgspec import Meta, Struct

from railgauge.bench.engine.journal import Record
from railgauge.bench.policy.cases import Case
from railgauge.models.chat import Outcome
from railgauge.policy.checking.graph import Node
from railgauge.policy.checking.questions import Asking


class Item(NamedTuple):
    """One call: a part of a case's questions, for one vote."""

    case: Case
    position: int
    input_hash: str
    graph: list[Node]
    asking: Asking
    vote: int
    part: int

    @property
    def case_id(self) -> str:
        return self.case.id

    @property
    def key(self) -> Hashable:
        return self.case.id, self.vote, self.part


class Call(Struct, frozen=True):
    """What scoring needs of a line. With the graph in it, a later parser changes no score."""

    case_id: str = msgspec.field(name="id")
    vote: Annotated[int, Meta(ge=0)]
    part: int
    graph: list[Node]
    answers: dict[str, Annotated[float, Meta(ge=0, le=1)]]
    outcome: Outcome
    recovered: bool = False

    @property
    def key(self) -> Hashable:
        return self.case_id, self.vote, self.part


def is_compiled(record: Record) -> bool:
    return "graph" in record and "answers" in record


def read_call(record: Record) -> Call:
    """Raises ValueError for a line that makes no sense."""
    if not is_compiled(record):
        raise ValueError("compiled and other lines cannot be scored together")
    call = msgspec.convert(record, Call)
    numbers = {node.number for node in call.graph}
    if any(target not in numbers for node in call.graph for target in node.targets):
        raise ValueError("the graph names a rule that it does not have")
    return call
