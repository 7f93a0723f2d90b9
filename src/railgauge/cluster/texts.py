"""The scanner over a corpus."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import partial
from typing import IO

from railgauge.cluster.connection import Address, check_cluster
from railgauge.cluster.corpus import Corpus
from railgauge.cluster.sources import entries_of
from railgauge.rag.safety.scanner import Scanner
from railgauge.traffic import scans
from railgauge.traffic.pieces import Piece

BATCH = 16_000_000


def corpus_of_texts(
    names: Iterable[str], scanner: Scanner | None, address: Address, *, field: str, jsonl: bool
) -> Corpus:
    check_cluster(address)
    entries = [one for name in names for one in entries_of(name, lambda to: ".git" not in to[:-1])]
    check = partial(scans.scan_piece, scanner or Scanner(), field)
    return Corpus(entries, _Texts(field, jsonl), check, BATCH)


@dataclass(frozen=True)
class _Texts:
    field: str
    jsonl: bool

    def local(self, name: str) -> Iterator[Piece]:
        return scans.walk(name, self.field, self.jsonl)

    def stored(self, name: str, file: IO[bytes], walked: bool) -> Iterator[Piece]:
        return scans.read_pieces(name, file, field=self.field, jsonl=self.jsonl, walked=walked)
