"""What a real cluster cannot be made to do on demand, and the stored format."""

import json
from itertools import islice
from pathlib import Path

import pytest
from helpers import DATA, ROOT

import railgauge

ray = pytest.importorskip("ray")

import pyarrow as pa  # noqa: E402
import pyarrow.parquet as pq  # noqa: E402

from railgauge.cluster import folder, nodes  # noqa: E402
from railgauge.cluster.ledger import BLAMELESS, Ledger  # noqa: E402
from railgauge.cluster.pipeline import Batch, once_each  # noqa: E402
from railgauge.report import audits, parquet, scans  # noqa: E402

BATCHES = [Batch((0, 1), True, []), Batch((1, 0), True, []), Batch((0, 0), False, ["a"])]


def test_a_batch_that_arrives_twice_counts_once():
    assert list(once_each(BATCHES * 2, sources=2)) == BATCHES


@pytest.mark.parametrize("lost", BATCHES)
def test_a_batch_that_never_arrives_is_an_error(lost):
    with pytest.raises(railgauge.RailgaugeError, match="without checking all"):
        list(once_each([batch for batch in BATCHES if batch != lost], sources=2))


def test_deaths_that_no_row_explains_end_the_run():
    ledger = Ledger()
    first, *retries, last = [ledger.begin("batch") for _ in range(BLAMELESS + 1)]
    assert (first, retries) == (None, [set()] * (BLAMELESS - 1))
    assert isinstance(last, railgauge.RailgaugeError)


@pytest.mark.parametrize(
    ("gpus", "expected"),
    [
        (0, [("plain", 8, 0), ("large", 32, 0)]),
        (1, [("large", 8, 1)] * 4),
        (3, [("large", 32, 3)]),
        (8, []),
    ],
)
def test_a_model_gets_its_gpus_or_else_a_whole_node(monkeypatch, gpus, expected):
    known = {"head": {}, "plain": {"CPU": 8}, "large": {"CPU": 32, "GPU": 4}, "dead": {"GPU": 8}}
    listed = [
        {"NodeID": name, "NodeManagerAddress": name, "Alive": name != "dead", "Resources": has}
        for name, has in known.items()
    ]
    monkeypatch.setattr(ray, "nodes", lambda: listed)
    assert [(one.node, one.cpus, one.gpus) for one in nodes.places(gpus)] == expected


def test_a_stopped_run_leaves_whole_files_and_says_that_it_is_partial(monkeypatch):
    monkeypatch.setattr(folder, "PART_BYTES", 16)
    with pytest.raises(KeyboardInterrupt) as stop, folder.Folder("out", {}) as out:
        for number in range(5):
            out.add(pa.table({"line": [number]}))
        raise KeyboardInterrupt
    assert pq.read_table("out")["line"].to_pylist() == [0, 1, 2, 3]
    assert json.loads(Path("out/_railgauge.json").read_text()) == {"complete": False}
    assert "only a part" in stop.value.__notes__[0]


@pytest.mark.parametrize(
    ("kind", "check", "to_json"),
    [("scan", "scan_paths", scans.to_json), ("audit", "audit_log", audits.to_json)],
)
def test_the_schema_is_the_stored_one_and_drops_no_field(kind, check, to_json):
    log = ROOT / f"src/railgauge/bench/{'chunks' if kind == 'scan' else 'diagnosis'}/starter.jsonl"
    rows = islice(getattr(railgauge, check)(log), 0, 120, 3)
    lines = json.loads(json.dumps([to_json(row) for row in rows]))
    table = parquet.to_table(kind, lines)
    assert [
        {name: row[name] for name in line}
        for row, line in zip(table.to_pylist(), lines, strict=True)
    ] == lines
    sample = pq.read_table(DATA / f"format_1/{kind}_parquet")
    assert (table.schema, table.schema.metadata) == (sample.schema, sample.schema.metadata)
