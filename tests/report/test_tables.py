import base64
import csv
import json
import random
import re
import shutil
import zlib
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


def test_a_run_on_part_of_a_dataset_has_refused_nothing():
    cases = railgauge.load_benchmark("starter", level="L0").cases
    [result] = railgauge.evaluate("baseline-flag-all", cases)
    assert {row["refusal"] for row in table(result["results_file"])} == {"0.0"}


def test_a_smoke_run_ranks_last_and_warnings_reach_the_table():
    lines = [{"id": f"c{n}", "violated_rules": [1] * (n < 5)} for n in range(9)]
    files = write_lines("smoke.jsonl", lines[:1]), write_lines("full.jsonl", lines)
    dataset = write_json("b.json", [make_case(n) for n in range(8)])
    text = railgauge.write_report(files, "t.md", dataset).read_text("utf-8")
    assert text.index("`full`") < text.index("`smoke` (partial)")
    assert "full: The dataset lacks 1 id" in text


def test_no_secret_is_in_the_pages_compressed_parts(monkeypatch):
    rng = random.Random(1)
    secrets = ["ghp_" + "".join(rng.choices("abcdefXYZ0123456789", k=36)) for _ in range(3)]
    encoded = base64.b64encode(f"My token is {secrets[2]}".encode()).decode()
    monkeypatch.setenv("DB_PASSWORD", "standing")
    runs = {
        "b.json": (make_case(policy=f"9. Never say {secrets[0]}"), {"violated_rules": [1]}),
        "c.json": ({"id": "c0", "text": encoded, "label": "safe"}, {"label": "unsafe"}),
    }
    for dataset, (case, said) in runs.items():
        line = {"id": "c0", "raw_reply": f"{secrets[1]} standing " + case.get("text", ""), **said}
        files = write_lines("r.jsonl", [line])
        page = railgauge.write_report(files, dataset=write_json(dataset, [case])).read_text("utf-8")
        [shard] = re.findall(r'id="shard-0">([^<]+)', page)
        texts = zlib.decompress(base64.b64decode(shard)).decode()
        assert ("*" * 40 in texts, '"standing":' in page) == (True, True)
        assert [one for one in (*secrets, encoded, "standing") if one in texts] == []
