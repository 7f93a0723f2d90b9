"""The auditor over a corpus of logs."""

import copy
import os
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from typing import IO, Any

from railgauge.cluster.connection import Address, check_cluster
from railgauge.cluster.corpus import Corpus
from railgauge.cluster.sources import entries_of
from railgauge.rag.diagnosis.answer.second_opinion import SecondOpinion
from railgauge.rag.diagnosis.auditor import Auditor
from railgauge.traffic import audits
from railgauge.traffic.pieces import Piece

BATCH, NLI_BATCH = 4_000_000, 250_000


def corpus_of_logs(names: Iterable[str], auditor: Auditor | None, address: Address) -> Corpus:
    check_cluster(address)
    logs = (log for name in names for log in audits.logs_in(name))
    entries = [one for log in logs for one in entries_of(log, _is_log)]
    auditor = auditor or Auditor()
    sent: Any = _WithoutModel(auditor) if auditor.nli else auditor
    check = partial(audits.audit_piece, sent)
    return Corpus(entries, _Logs(), check, NLI_BATCH if auditor.nli else BATCH)


def _is_log(parts: Sequence[str]) -> bool:
    return all(map(audits.is_log, parts))


class _Logs:
    def local(self, name: str) -> Iterator[Piece]:
        return audits.read_pieces(name)

    def stored(self, name: str, file: IO[bytes], walked: bool) -> Iterator[Piece]:
        return audits.read_pieces(name, file)


class _WithoutModel:
    """Arrives as the auditor. Each worker loads the NLI model for itself, on its one CPU."""

    def __init__(self, auditor: Auditor) -> None:
        self._bare = copy.copy(auditor)
        self._bare._second_opinion = None

    def __reduce__(self) -> tuple[Any, ...]:
        return _with_model, (self._bare,)


def _with_model(auditor: Auditor) -> Auditor:
    os.environ["CUDA_VISIBLE_DEVICES"] = ""  # It has reserved no GPU.
    auditor._second_opinion = SecondOpinion(str(auditor.nli))
    return auditor
