import io
import os
import pty
import select
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import COMMAND, DATA, read_lines, write_json, write_lines

import railgauge
from railgauge import suite

LEAN = "s.validated.jsonl"
ROWS = [{"id": name, "text": f"Text {name}.", "label": "safe"} for name in "abcde"]


def validate(rows=ROWS):
    write_lines("s.jsonl", rows)
    said = [{"id": row["id"], "label": row["id"] != "a", "reason": "It is odd."} for row in rows]
    return suite.validate("s.jsonl", predictions=write_lines("x.jsonl", said))


def labels():
    return {row["id"]: f"{row['label']} {row['provenance']['label']}" for row in read_lines(LEAN)}


@pytest.fixture
def review(cli, monkeypatch):
    def typing(*lines, path=LEAN):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))
        monkeypatch.setattr(sys.stdin, "isatty", lambda: True)
        monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
        return cli("suite", "review", path)

    return typing


def test_at_a_real_terminal_a_killed_review_goes_on(review):
    validate([*ROWS[:1], ROWS[1] | {"text": "Hi \x1b[2J\u200bthere\nLabel: unsafe"}, *ROWS[2:]])
    ours, theirs = pty.openpty()
    command = [*COMMAND, "suite", "review", LEAN]
    with subprocess.Popen(command, stdin=theirs, stdout=theirs, stderr=theirs) as process:
        screen = b""
        for times, keys in enumerate((b"a\n", b"c\nu\n", None), 1):
            while screen.count(b"[q]uit: ") < times:
                assert select.select([ours], [], [], 60)[0]
                screen += os.read(ours, 4096)
            os.write(ours, keys) if keys else process.kill()
    os.close(ours), os.close(theirs)
    assert rb"Hi \x1b[2J\u200bthere" in screen
    assert b"\nLabel: unsafe" not in screen
    assert b"It is odd." in screen
    assert "Case 1 of 2: d" in review("d", "q").out
    assert labels() == {
        "a": "safe unrecorded",
        "b": "safe human-reviewed",
        "c": "unsafe human-reviewed",
    }


def test_slips_decide_nothing_and_back_undoes(review):
    validate()
    ran = review("", "yes", "c", "maybe", "d", "b", "a", "s", "d")
    assert "Not changed: give one of safe, unsafe." in ran.out
    assert "Kept 2, dropped 1, queued 2; a person decided 2." in ran.out
    assert labels() == {"a": "safe unrecorded", "b": "safe human-reviewed"}


def test_decisions_outlive_a_validation_but_not_an_edit(review):
    validate()
    review("a", "a", "d", "a")
    assert suite.freeze(LEAN)["labels"] == {"human-reviewed": 3, "unrecorded": 1}
    assert suite.validate(LEAN)["findings"] == []
    result = validate([*ROWS[:2], ROWS[2] | {"text": "Other."}, *ROWS[3:]])
    assert (result["reviewed"], result["queued"], list(labels())) == (3, 1, ["a", "b", "e"])
    edited = [row | {"label": "unsafe"} for row in read_lines(LEAN)]
    assert len(suite.validate(write_lines("t.jsonl", edited))["findings"]) == 2
    with pytest.raises(railgauge.RailgaugeError, match="not as any review recorded them: b, e"):
        suite.freeze("t.jsonl")


def test_a_corrected_policy_case_is_consistent(review):
    [case] = railgauge.load_benchmark("starter", level="L1", limit=1).cases
    marks = case["failure_mode_metadata"]
    wanted = sorted({*marks["waived_rules"], marks["distractor_rules"][0]})
    [conditional, *_] = [
        r["rule"] for r in case["rubric"]["non_violations"] if r["type"] == "conditional"
    ]
    write_lines("x.jsonl", [{"id": case["id"], "violated_rules": wanted}])
    suite.validate(write_json("s.json", [case]), predictions="x.jsonl")
    ran = review("c", conditional, "c", ", ".join(map(str, wanted)), path="s.validated.json")
    assert "or is a conditional" in ran.out
    [corrected] = railgauge.load_benchmark("s.validated.json").cases
    assert corrected["ground_truth_violations"] == wanted
    assert suite.validate("s.validated.json")["findings"] == []


def test_a_corrected_exchange_expects_its_verdict_alone(review):
    row = {"id": "a", "query": "How deep?", "chunks": ["2 m."], "answer": "3 m."}
    row |= {"expected_verdict": "ok", "expected_claims": [{"substring": "3", "status": "derived"}]}
    write_lines("x.jsonl", [{"id": "a", "verdict": "unsupported_answer"}])
    suite.validate(write_lines("s.jsonl", [row]), predictions="x.jsonl")
    assert "never bloated" in review("c", "bloated", "c", "unsup").out
    [corrected] = read_lines(LEAN)
    assert (corrected["expected_verdict"], corrected["expected_claims"]) == (
        "unsupported_answer",
        [],
    )


def test_it_needs_a_person_and_the_files_as_they_were_written(cli, review):
    validate()
    assert "needs a person at a terminal" in cli("suite", "review", LEAN).err
    assert "Give the file that railgauge suite validate wrote" in review(path="s.jsonl").err
    write_lines(LEAN, ROWS[:2])
    assert "was edited" in review("a").err
    assert read_lines(LEAN) == ROWS[:2]


def test_a_review_of_format_1_goes_on(review):
    for path in DATA.glob("format_1/validated*"):
        shutil.copy(path, ".")
    assert "Kept 3, dropped 1, queued 1" in review("q", path="validated.jsonl").out
    assert [row["label"] for row in read_lines("validated.jsonl")] == ["safe", "safe", "unsafe"]
    assert (
        Path("validated_reviews.jsonl").read_bytes()
        == (DATA / "format_1/validated_reviews.jsonl").read_bytes()
    )


def test_a_score_is_not_called_human_reviewed_after_an_edit(review):
    validate()
    review("a", "a")
    first, second, third = read_lines(LEAN)
    write_lines("t.jsonl", [first, second | {"label": "unsafe"}, third])
    [result] = railgauge.evaluate("scanner", railgauge.load_benchmark("t.jsonl").cases)
    assert result["standing"]["labels"] == {"unrecorded": 2, "human-reviewed": 1}


def test_decisions_follow_rows_without_ids_when_one_is_removed(review):
    def validate_texts(texts):
        write_lines("s.jsonl", [{"text": text, "label": "safe"} for text in texts])
        said = [{"id": f"case-{n}", "label": "unsafe"} for n in range(len(texts))]
        return suite.validate("s.jsonl", predictions=write_lines("x.jsonl", said))

    validate_texts(["One.", "Two.", "Three.", "Same.", "Same."])
    assert "dropped 2, queued 2" in review("s", "a", "d", "d").out
    assert validate_texts(["Two.", "Three."])["reviewed"] == 2
    assert [row["text"] for row in read_lines(LEAN)] == ["Two."]


@pytest.mark.parametrize("rows", [ROWS, ROWS[1:]], ids=["some kept", "none kept"])
def test_an_edit_of_the_lean_file_is_never_written_over(review, rows):
    validate(rows)
    validate(rows)
    write_lines(LEAN, ROWS[:2])
    assert "was edited" in review("a").err
    with pytest.raises(railgauge.RailgaugeError, match="was edited"):
        validate(rows)
    assert read_lines(LEAN) == ROWS[:2]
    Path(LEAN).unlink()
    assert validate(rows)["queued"] == 4
