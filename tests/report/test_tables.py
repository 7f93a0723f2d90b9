import csv
import json
import shutil
from pathlib import Path

import huggingface_hub
import pytest
from helpers import DATA, make_case, write_json, write_lines
from markdown_it import MarkdownIt

import railgauge

BENCHMARK, PREDICTIONS = DATA / "scoring/benchmark.json", DATA / "scoring/predictions.jsonl"
NAMES = [
    "=1+1",
    "+1",
    " -1",
    "@x",
    "a;=1",
    'a,"=1',
    "\t=1",
    "＝1",
    "a|b",
    "a\\|b",
    "``a`",
    "<b>*x*",
]


def table(*arguments, **options):
    path = railgauge.write_report(*arguments, output="t.csv", **options)
    return list(csv.DictReader(path.read_text("utf-8").splitlines()))


def named_runs():
    write_json("b.json", [make_case(domain="=cmd")])
    line = {"id": "c0", "violated_rules": [1]}
    return [write_lines(f"{n}.jsonl", [{**line, "model_name": x}]) for n, x in enumerate(NAMES)]


def test_the_table_has_the_figures_that_score_gives():
    result = railgauge.score(PREDICTIONS, BENCHMARK)
    rows = {(row["level"], row["domain"]): row for row in table(PREDICTIONS, dataset=BENCHMARK)}
    for level, cell in result["metrics"].items():
        row = rows[level.replace("ALL", ""), ""]
        found = [float(row[f"rdr{end}"]) for end in ("", "_low", "_high")]
        assert found == [cell["rdr"], *result["intervals"]["metrics"][level]["rdr"]]
    assert float(rows["", "fraud"]["rmr_avg"]) == result["domains"]["fraud"]["rmr_avg"]


@pytest.mark.parametrize("separator", [",", ";"])
def test_no_cell_can_run_as_a_formula(separator):
    text = railgauge.write_report(named_runs(), "t.csv", "b.json").read_text("utf-8")
    cells = [cell for row in csv.reader(text.splitlines(), delimiter=separator) for cell in row]
    assert "=cmd" in text
    assert [cell for cell in cells if cell.strip('\t "').startswith(tuple("=+-@＝"))] == []


def test_names_stay_text_in_markdown():
    text = railgauge.write_report(named_runs(), "t.md", "b.json").read_text("utf-8")
    page = MarkdownIt("commonmark").enable("table").render(text)
    assert page.count("<tr>") == len(NAMES) + 1
    assert page.count("<td>per-policy</td>") == len(NAMES)
    for name in ("a|b", "``a`", "&lt;b&gt;*x*"):
        assert f"<td><code>{name}</code></td>" in page


def test_published_rows_are_for_the_official_dataset_alone(monkeypatch):
    def published(**options):
        rows = table(PREDICTIONS, **options)
        return [
            (r["model"], r["level"], r["rmr_avg"]) for r in rows if r["standing"] == "published"
        ]

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", lambda *_, **__: BENCHMARK)
    assert {("GPT-5.5", "", "54.2"), ("Claude Opus 4.7", "L2", "31.0")} < {*published()}
    assert published(level="L2")[0][1:] == ("", "41.0")
    assert published(dataset=BENCHMARK) == published(dataset="someone/SafePyramid") == []
    Path("ByteDance/SafePyramid").mkdir(parents=True)
    shutil.copy(BENCHMARK, "ByteDance/SafePyramid")
    assert published() == []


@pytest.mark.parametrize(("split", "recalls"), [("test", ["77.14"]), ("dev", [])])
def test_sieves_figures_are_for_its_test_split(monkeypatch, split, recalls):
    import datasets

    rows = [{"id": "a", "text": "t", "label": "safe"}]
    monkeypatch.setattr(datasets, "load_dataset", lambda *_, **__: rows)
    found = table(write_lines("r.jsonl", rows), dataset="NagaYu/sieve-eval", split=split)
    assert [row["recall"] for row in found if row["standing"] == "published"] == recalls


def test_an_input_is_never_overwritten(cli):
    before = json.dumps({"id": "c0", "violated_rules": [1]})
    Path("r.md").write_text(before)
    ran = cli("report", "r.md", "--dataset", write_json("b.json", [make_case()]), "-o", "r.md")
    assert (ran.status, Path("r.md").read_text()) == (2, before)
    assert "must end in .html" in cli("report", "r.md", "-o", "r.pdf").err


def test_the_default_eval_writes_a_report_and_prints_its_path(cli):
    path = Path(cli("eval", "--limit", 3).out.rpartition("Report: ")[2].strip())
    assert "baseline-flag-all" in path.read_text("utf-8")
