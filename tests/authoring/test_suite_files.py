"""The files that validate and generate read, and those that they must leave alone."""

import gzip
from pathlib import Path

import pytest
from helpers import read_lines, write_json, write_lines

import railgauge
from railgauge import suite

ROWS = [{"id": name, "text": f"Text {name}.", "label": "safe"} for name in "ab"]
POOL = "The pool opens at 6 on weekdays. Diving is banned in the shallow end. Towels are provided."
LIFT = "The lift takes 8 people. Parcels wait behind reception."
RECIPE = {"task": "rag_diagnosis", "documents": "docs", "questions": "q.csv.gz"}


def packed(name, text):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_bytes(gzip.compress(text.encode()))
    return name


@pytest.fixture(autouse=True)
def files(isolated):
    write_lines("s.jsonl", ROWS)
    write_lines("x.jsonl", ROWS)
    packed("docs/pool.md.gz", POOL)
    packed("docs/lift.txt.gz", LIFT)
    packed("q.csv.gz", "question,answer\nWhen does the pool open?,The pool opens at 6.\n")


def test_a_packed_table_is_validated():
    table = packed("t.csv.gz", "id,text,label\na,Text a.,safe\nb,Text b.,Safe\n")
    result = suite.validate(table, predictions="x.jsonl")
    assert (result["output"], result["kept"]) == ("t.validated.jsonl", 2)


def test_packed_documents_are_read_and_a_miss_has_nothing_of_the_answers_passage():
    rows = read_lines(suite.generate(RECIPE)["output"])
    [miss] = [row for row in rows if row["expected_verdict"] == "retrieval_miss"]
    assert {chunk["text"] for chunk in miss["chunks"]} == {LIFT}


def test_a_recipe_is_not_its_own_output():
    write_json("r.json", RECIPE)
    with pytest.raises(railgauge.RailgaugeError, match="among the recipe's inputs"):
        suite.generate("r.json", output="r.json", overwrite=True)


def test_another_split_and_its_evidence_are_not_written_over():
    other = suite.validate("s.jsonl", predictions="x.jsonl")["output"]
    write_lines("t.jsonl", [ROWS[0] | {"text": "Other."}])
    with pytest.raises(railgauge.RailgaugeError, match="given with --against"):
        suite.validate("t.jsonl", predictions="x.jsonl", against=other, output=other)
    with pytest.raises(railgauge.RailgaugeError, match="would share its evidence"):
        suite.validate("t.jsonl", predictions="x.jsonl", output="s.validated.json")
    assert suite.review(other)["kept"] == 2


@pytest.mark.parametrize(("command", "checker"), [("scan", "scanner"), ("audit", "auditor")])
def test_what_a_checkers_own_command_prints_cannot_validate(cli, command, checker):
    name = "s.jsonl" if command == "scan" else suite.generate(RECIPE)["output"]
    Path("said.jsonl").write_text(cli(command, name, "--json").out, encoding="utf-8")
    with pytest.raises(railgauge.RailgaugeError, match=f"results of the {checker}"):
        suite.validate(name, predictions="said.jsonl")


def test_an_engine_that_could_be_frozen_cannot_validate():
    Path("mine.py").write_text("def scan(text):\n    return 'safe'\n")
    engine = {"type": "engine", "name": "mine.py"}
    [result] = railgauge.evaluate(engine, railgauge.load_benchmark("s.jsonl").cases)
    with pytest.raises(railgauge.RailgaugeError, match="results of the engine"):
        suite.validate("s.jsonl", predictions=result["results_file"])
