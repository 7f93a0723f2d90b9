import csv
from pathlib import Path

import pytest
from helpers import make_case, make_cases, write_json, write_lines

import railgauge

RIGHT, WRONG = {"violated_rules": [1]}, {"violated_rules": [2]}
REFUSED = {"violated_rules": None, "refused": True}


def run(name, *answers, model=None, **recorded):
    """Pairs of a count and an answer, for the cases in order."""
    flat = [answer for times, answer in answers for _ in range(times)]
    lines = [{"id": f"c{n}", "model_name": model or name, **one} for n, one in enumerate(flat)]
    lines[0]["run"] = {"dataset": {"name": "b.json"}, **recorded}
    return write_lines(f"{name}.jsonl", lines)


@pytest.fixture(autouse=True)
def dataset(isolated):
    write_json("b.json", make_cases(100))


def rmr(*files):
    return railgauge.compare(files)["comparisons"][0]["differences"]["ALL"]["rmr_avg"]


def test_pairing_sees_a_gain_that_separate_intervals_hide(cli):
    old, new = run("old", (50, RIGHT), (50, WRONG)), run("new", (62, RIGHT), (38, WRONG))
    alone = [railgauge.score(one)["intervals"]["metrics"]["ALL"]["rmr_avg"] for one in (old, new)]
    assert alone[0][1] > alone[1][0]
    change = rmr(old, new)
    assert (change["difference"], change["verdict"]) == (12, "better")
    assert change["interval"] == pytest.approx([6, 18.5], abs=1.2)
    assert rmr(new, old)["verdict"] == "worse"
    ran = cli("compare", old, new)
    assert "new is better on RMR, RMR@1.0, RDR" in ran.out
    assert ("c59" in ran.out, "c60" in ran.out, "and 2 more" in ran.out) == (True, False, True)
    assert "c61  had missed 1; wrongly flagged 2" in cli("compare", old, new, "-v").out


@pytest.mark.parametrize(("flips", "verdict"), [(0, "unclear"), (5, "unclear"), (6, "better")])
def test_a_few_flips_count_as_an_exact_sign_test_would_count_them(flips, verdict):
    old = run("old", (100, WRONG))
    assert rmr(old, run("new", (flips, RIGHT), (100 - flips, WRONG)))["verdict"] == verdict


def test_it_says_when_the_data_cannot_tell(cli):
    old = run("old", (50, RIGHT), (50, WRONG))
    new = run("new", (10, WRONG), (52, RIGHT), (38, WRONG))
    assert "cannot tell new from old" in cli("compare", old, new).out
    [found] = cli("compare", old, new, "--json").json["comparisons"]
    assert [one["id"] for one in found["broken"]] == [f"c{n}" for n in range(10)]
    assert len(found["fixed"]) == 12
    assert cli("compare", old, new, "--no-regression").status == 0


def test_only_cases_that_both_scored_are_compared_and_refusals_cannot_hide(cli):
    old, new = run("old", (80, RIGHT), (20, WRONG)), run("new", (60, RIGHT), (40, REFUSED))
    [found] = railgauge.compare([old, new])["comparisons"]
    assert (found["cases"]["both_scored"], len(found["newly_excluded"])) == (60, 40)
    assert found["differences"]["ALL"]["rmr_avg"]["difference"] == 0
    ran = cli("compare", old, new, "--no-regression")
    assert (ran.status, "RMR* went from 80.00 to 60.00" in ran.err) == (1, True)
    ran = cli("compare", old, new, "--metric", "rmr")
    assert (ran.status, "failed call went from 0% to 40%" in ran.err) == (1, True)


@pytest.mark.parametrize(("broken", "status"), [(4, 0), (6, 1), (9, 1), (10, 1)])
def test_a_few_flips_at_one_level_are_seen_overall(cli, broken, status):
    ids = [f"{n}-l{level}" for level in range(3) for n in range(20)]
    write_json("b.json", [make_case(id=one) for one in ids])
    old = write_lines("old.jsonl", [{"id": one, **RIGHT} for one in ids])
    lines = [{"id": one, **(WRONG if n < broken else RIGHT)} for n, one in enumerate(ids)]
    flags = "--dataset", "b.json", "--metric", "rmr"
    assert cli("compare", old, write_lines("new.jsonl", lines), *flags).status == status


def test_failed_judgments_do_not_raise_the_figures_that_count_failures(cli):
    def judgments(name, rules):
        said = ((f"c{n}", rule) for n in range(100) for rule in rules)
        return write_lines(name, [{"cid": c, "rule": rule, "pred": True} for c, rule in said])

    files = judgments("all.jsonl", (1, 2, 3)), judgments("some.jsonl", (1,))
    result = railgauge.score(files[1], "b.json")
    figures = result["metrics"]["ALL"] | result["exclusions"]["ALL"]
    assert (figures["rmr_avg"], figures["rmr_excluded_as_wrong"]) == (100, 0)
    assert cli("compare", *files, "--dataset", "b.json", "--no-regression").status == 1


def test_half_a_run_does_not_pass_the_gate(cli):
    old, new = run("old", (100, RIGHT)), run("new", (30, RIGHT))
    assert cli("compare", old, new).status == 0
    ran = cli("compare", old, new, "--no-regression")
    assert (ran.status, "lacks 70 cases" in ran.err) == (1, True)
    assert cli("compare", old, new, "--no-regression", "--limit", 30).status == 0


@pytest.mark.parametrize(("tolerance", "status"), [(0, 1), (1.9, 1), (2, 0)])
def test_a_tolerance_bounds_the_fall_itself(cli, tolerance, status):
    files = run("old", (100, RIGHT)), run("new", (98, RIGHT), (2, WRONG))
    assert cli("compare", *files, "--tolerance", tolerance, "--metric", "l1.RMR").status == status


def test_different_prompts_protocols_and_datasets_are_warned_of(cli):
    cases = make_cases(4)
    write_json("other.json", [*cases[:3], make_case(3, ground_truth_violations=[2])])
    write_json("four.json", cases)
    [old] = railgauge.evaluate("baseline-flag-all", railgauge.load_benchmark("four.json"))
    [new] = railgauge.evaluate_per_rule("baseline-flag-all", railgauge.load_benchmark("other.json"))
    ran = cli("compare", old["results_file"], new["results_file"])
    for text in ("datasets differ", "per-policy against per-rule", "differ in them: 1 case"):
        assert text in ran.err
    files = [run(name, (4, RIGHT), prompt_hash=name) for name in ("one", "two")]
    assert "prompts differ" in cli("compare", *files).err


def test_rag_runs_are_compared_by_language(cli):
    rows = [
        {"id": n, "text": "t", "label": "unsafe", "lang": "en ja".split()[n % 2]} for n in range(40)
    ]
    old = [{"id": n, "label": "unsafe"} for n in range(40)]
    new = [{"id": n, "label": "safe" if n % 2 else "unsafe"} for n in range(40)]
    files = write_lines("old.jsonl", old), write_lines("new.jsonl", new)
    flags = "--dataset", write_lines("rows.jsonl", rows)
    found = cli("compare", *files, *flags, "--json").json["comparisons"][0]["differences"]
    assert [found[part]["recall"]["verdict"] for part in ("en", "ja")] == ["unclear", "worse"]
    assert cli("compare", *files, *flags, "--metric", "en.recall").status == 0
    assert cli("compare", *files, *flags, "--metric", "false_alarm_rate").status == 1


def test_the_table_is_saved_without_formulas_or_markup(cli):
    files = run("old", (100, RIGHT), model="=1+1"), run("new", (100, WRONG), model="@a|<b>")
    cli("compare", *files, "--output", "d.csv")
    row = next(csv.DictReader(Path("d.csv").read_text("utf-8").splitlines()))
    assert (row["baseline_model"], row["model"], row["difference"]) == (
        "'=1+1",
        "'@a|<b>",
        "-100.0",
    )
    cli("compare", *files, "--output", "d.md")
    assert "| 100.0 | 0.0 | −100.0 [" in Path("d.md").read_text("utf-8")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["old.jsonl"], "at least two"),
        (["old.jsonl", "gone.jsonl"], "gone.jsonl"),
        (["old.jsonl", "late.jsonl"], "no case in common"),
        (["old.jsonl", "old.jsonl", "--metric", "recall"], "There is no figure recall"),
        (["old.jsonl", "old.jsonl", "--output", "old.jsonl"], "must end in .md, .csv"),
    ],
)
def test_what_cannot_be_compared_is_an_error(cli, arguments, message):
    run("old", (5, RIGHT))
    write_lines("late.jsonl", [{"id": "c50", **RIGHT}])
    ran = cli("compare", *arguments)
    assert (ran.status, message in ran.err) == (2, True)


@pytest.mark.parametrize(
    ("gates", "status"),
    [
        ("--fail-under rmr=75", 0),
        ("--fail-under RMR=75.01", 1),
        ("--fail-under rmr_avg=50% --fail-over refusal=19", 1),
        ("--fail-under rmr*=60 --fail-over L1.rdr=40 --fail-under fraud.rmr@0.5=75", 0),
        ("--fail-under fraud.rmr*=60", 0),
        ("--fail-under L1.RMR@1.0=76", 1),
        ("--fail-over cost_usd=5", 1),
        ("--fail-under L2.rmr=1", 2),
        ("--fail-under recall=1", 2),
        ("--fail-under rmr", 2),
        ("--fail-under rmr=nan", 2),
    ],
)
def test_gates_set_the_exit_status(cli, gates, status):
    file = run("r", (60, RIGHT), (20, WRONG), (20, REFUSED))
    assert cli("score", file, *gates.split()).status == status


def test_a_gate_is_in_the_json_and_fails_when_nothing_was_scored(cli):
    ran = cli("score", run("r", (100, REFUSED)), "--fail-over", "rdr=100", "--json")
    assert (ran.status, ran.json["gates"][0]["value"]) == (1, None)


def test_a_misspelt_gate_is_refused_before_any_call(cli, provider):
    flags = "--model", "m", "--base-url", provider.url, "--dataset", "b.json", "--limit", 2
    ran = cli("eval", *flags, "--fail-under", "rmm=50")
    assert (ran.status, "rmr_avg" in ran.err, provider.requests) == (2, True, [])
    ran = cli("eval", *flags, "--fail-under", "L7.rmr=50")
    assert (ran.status, "There are: L1, fraud" in ran.err, provider.requests) == (2, True, [])
    ran = cli("eval", *flags, "--fail-over", "L1.cost_usd=1")
    assert (ran.status, provider.requests) == (2, [])
    ran = cli("eval", *flags, "--fail-under", "l1.rmr=0.9", "--fail-over", "rmr=99")
    assert (ran.status, "from 0 to 100" in ran.err, "Gate FAILED" in ran.err) == (1, True, True)
