"""Fits the cases' texts into a page of bounded size.

They go in small compressed shards, which the page opens only when a case is shown or searched for.
"""

import base64
import json
import random
import zlib
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, NamedTuple

import msgspec

from railgauge.report.boards import Board
from railgauge.report.page.texts import texts_of

CASES_A_SHARD = 24
MISFITS = 3
"""Shards that are tried after one did not fit: it may have held one huge case."""


class Packed(NamedTuple):
    shards: list[str]
    homes: list[dict[int, int]]
    """For each board, the shard of each case that has one, by the case's position."""
    left_out: int
    misses_left_out: int


class _Batch(NamedTuple):
    board: int
    positions: list[int]
    has_misses: bool


def pack(boards: Sequence[Board], room: float) -> Packed:
    """Misses go first, in a seeded shuffle so that what is left out is not one end of the data."""
    batches = [batch for at, board in enumerate(boards) for batch in _batches(at, board)]
    random.Random(0).shuffle(batches)
    shards: list[str] = []
    homes: list[dict[int, int]] = [{} for _ in boards]
    left: list[_Batch] = []
    batches.sort(key=lambda one: not one.has_misses)
    made = _compressed(as_json(texts_of(boards[one.board], one.positions)) for one in batches)
    for batch in batches:
        if len(left) <= MISFITS:
            shard = base64.b64encode(next(made))
            if len(shard) <= room:
                room -= len(shard)
                homes[batch.board] |= dict.fromkeys(batch.positions, len(shards))
                shards.append(shard.decode())
                continue
        left.append(batch)
    sizes = [(len(batch.positions), batch.has_misses) for batch in left]
    return Packed(shards, homes, sum(n for n, _ in sizes), sum(n for n, miss in sizes if miss))


def asked_positions(board: Board) -> list[int]:
    """Of the cases for which some run has a line."""
    rows = zip(*(card.marks for card in board.cards), strict=True)
    return [at for at, marks in enumerate(rows) if any(one.excluded != "missing" for one in marks)]


def as_json(value: Any) -> str:
    """Without the NaN that other tools write and a browser refuses."""
    try:
        return msgspec.json.encode(value, enc_hook=str).decode()
    except UnicodeEncodeError:  # A lone surrogate, which the page will show as such.
        plain = json.dumps(msgspec.to_builtins(value, enc_hook=str))
        return json.dumps(json.loads(plain, parse_constant=lambda _: None))


def _compressed(texts: Iterable[str]) -> Iterator[bytes]:
    """Each on another core, while the next is being made."""
    waiting: deque[Future[bytes]] = deque()
    with ThreadPoolExecutor(1) as pool:
        for text in texts:
            waiting.append(pool.submit(zlib.compress, text.encode(errors="backslashreplace"), 4))
            if len(waiting) > 2:
                yield waiting.popleft().result()
        yield from (future.result() for future in waiting)


def _batches(at: int, board: Board) -> Iterator[_Batch]:
    kinds: dict[bool, list[int]] = {True: [], False: []}
    for position in asked_positions(board):
        marks = (card.marks[position] for card in board.cards)
        kinds[any(not one.is_right and one.excluded != "missing" for one in marks)].append(position)
    for has_misses, positions in kinds.items():
        for start in range(0, len(positions), CASES_A_SHARD):
            yield _Batch(at, positions[start : start + CASES_A_SHARD], has_misses)
