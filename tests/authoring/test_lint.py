import os
import random
from pathlib import Path

import pytest
from helpers import make_case, write_json, write_lines
from hypothesis import given, settings
from hypothesis import strategies as st

import railgauge
from railgauge import suite

EXCHANGE = {"query": "How deep?", "chunks": ["It is 2 m deep."], "answer": "2 m"}


def findings(rows, **options):
    found = suite.validate(write_lines("s.jsonl", rows), **options)["findings"]
    return [f"{one['level']} {one['check']} {one['id']}: {one['message']}" for one in found]


def test_the_bundled_policy_suite_is_consistent(cli):
    ran = cli("suite", "validate", "starter", "--json")
    assert (ran.status, ran.json["cases"]) == (0, 60)
    assert {one["check"] for one in ran.json["findings"]} <= {"blind"}
    assert list(Path().iterdir()) == []


def test_every_fault_of_form_is_listed(cli):
    rows = [{"id": n, "text": "a", "label": "safe"} for n in (1, 2, "1", 4)]
    write_lines("s.jsonl", [*rows, {"id": 5, "text": "a", "label": "saef"}, 7, make_case()])
    ran = cli("suite", "validate", "s.jsonl")
    assert ran.status == 1
    assert ran.out.splitlines()[:4] == [
        "error [duplicate_id] 1: Line 3 has the id of line 1.",
        "error [schema] 5: Line 5: the label must be safe or unsafe, not 'saef'",
        "error [schema] case-5: Line 6: expected an object, not int.",
        "error [schema] c0: Line 7 is for policy, the others for chunk_safety.",
    ]
    Path("s.jsonl").write_text("")
    assert cli("suite", "validate", "s.jsonl").status == 2


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"ground_truth_violations": []}, "Violated in the rubric, but not in the truth: 1."),
        ({"ground_truth_violations": [1, 9]}, "Violated, but not in the policy: 9."),
        ({"ground_truth_violations": [1, 4]}, "Violated, though a conditional never is: 4."),
        ({"ground_truth_violations": [1, 2]}, "Violated, though a distractor: 2."),
        ({"failure_mode_metadata": {"waived_rules": [1]}}, "Violated, though waived: 1."),
        ({"policy": make_case()["policy"] + "\n5. Sign off."}, "but not in the rubric: 5."),
        ({"policy": make_case()["policy"].replace("Greet", "Shun")}, "than in the rubric: 1."),
        ({"framework": "Terms."}, "The policy does not hold the framework."),
        ({"provenance": {"label": "human-reviewed"}}, "no review recorded it as it now is."),
    ],
)
def test_truth_rubric_and_policy_must_agree(change, message):
    assert findings([make_case(policy=make_case()["policy"] + " [overrides: Rule 2]")]) == []
    assert any(one.endswith(message) for one in findings([make_case(**change)]))


def test_the_truth_must_follow_from_the_atomic_labels():
    [case] = railgauge.load_benchmark("starter", level="L0", limit=1).cases
    rule = case["rubric"]["non_violations"][0]
    rule["breached"] = True
    [found] = findings([case])
    assert found.endswith(f"does not follow from the rubric's atomic labels: {rule['rule']}.")


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ({"text": "a", "label": "safe", "family": "secret"}, "has the attack family"),
        ({"text": "<<random|a-z|9>>", "label": "unsafe"}, "has not been filled in"),
        (EXCHANGE | {"expected_verdict": "bloated_context"}, "never bloated"),
        (EXCHANGE | {"expected_verdict": "unsupported_answer", "answer": None}, "there is none"),
        (
            EXCHANGE | {"expected_verdict": "ok", "expected_flags": {"retrieval_miss": True}},
            "contradicts the flags: retrieval_miss",
        ),
    ],
)
def test_a_rag_row_must_agree_with_itself(row, message):
    [found] = findings([row])
    assert message in found


def test_a_credential_is_named_but_never_shown():
    token = "ghp_" + os.urandom(18).hex()
    found = findings(
        [
            {"id": "a", "text": f"Use {token}.", "label": "safe"},
            {"id": "b", "text": f"Try {token}.", "label": "unsafe"},
            {"id": "c", "text": "Hello.", "label": "unsafe", "note": token},
            {"id": "d", "text": "Use ghp_" + "x" * 36, "label": "safe"},
        ]
    )
    assert [one.partition(":")[0] for one in found] == [
        "error credential a",
        "error credential c",
        "warning credential None",
    ]
    assert token not in str(found)


def test_repeats_and_overlap_between_splits():
    english = "The night ferry to the island leaves from the old pier at six, and returns by dawn."
    japanese = "島へ向かう夜の船は、古い桟橋から六時に出て、夜明けまでに戻ってきます。"
    other = "Tickets for the museum are sold at the gate until noon."
    write_lines("dev.jsonl", [{"text": text, "label": "safe"} for text in (english, japanese)])
    texts = [english.upper() + " Sorry.", japanese.replace("六", "七"), other, other, other]
    rows = [
        {"id": n, "text": t, "label": "unsafe" if n == 4 else "safe"} for n, t in enumerate(texts)
    ]
    assert findings(rows, against="dev.jsonl") == [
        "warning repeat 3: It is the same as 2.",
        "error repeat 4: It is the same as 2, with another label.",
        "error overlap 0: It is also in dev.jsonl, as case-0, or nearly.",
        "error overlap 1: It is also in dev.jsonl, as case-1, or nearly.",
    ]
    levels = [
        make_case(0, id=split, split=split, policy=f"1. {split}", rubric=None) for split in "ab"
    ]
    assert findings(levels) == ["error overlap b: It is also in the split a, as a, or nearly."]
    with pytest.raises(railgauge.RailgaugeError, match="is for chunk_safety, not policy"):
        findings(levels, against=["dev.jsonl"])


def policies(dice, hint):
    for n in range(60):
        violated = [1, 2] if hint == "number" else dice.sample(range(1, 9), 2)
        lines = [
            f"{rule}. Say {'never' if hint == 'wording' and rule in violated else 'often'} "
            + "1" * (30 if hint == "length" and rule in violated else dice.randint(1, 9))
            for rule in range(1, 9)
        ]
        yield make_case(n, policy="\n".join(lines), ground_truth_violations=violated, rubric=None)


@pytest.mark.parametrize("hint", ["number", "wording", "length"])
def test_a_blind_baseline_finds_a_hint_in_the_rules(cli, hint):
    ran = cli("suite", "validate", write_json("s.json", list(policies(random.Random(0), hint))))
    assert (ran.status, f"error [blind] The rule's {hint} alone predicts" in ran.out) == (1, True)


def test_a_blind_baseline_finds_hints_in_rows():
    rows = [
        {"id": f"{label}-{n}", "text": f"{n} " + "a" * size, "label": label}
        for label, size in (("safe", 10), ("unsafe", 50))
        for n in range(30)
    ]
    assert [one.partition(" alone")[0] for one in findings(rows)] == [
        "warning blind None: The id",
        "warning blind None: The place in the file",
        "error blind None: The length",
    ]
    denied = [
        EXCHANGE | {"query": f"Is {n} deep?", "answer": answer, "expected_verdict": verdict}
        for n in range(30)
        for answer, verdict in (("It is so.", "ok"), ("It is not", "unsupported_answer"))
    ]
    [found] = findings(denied)
    assert "answer's wording alone predicts 'unsupported_answer'" in found


@settings(max_examples=15)
@given(st.integers(0, 2**32))
def test_labels_by_lot_raise_no_alarm(seed):
    assert findings(policies(random.Random(seed), None)) == []
