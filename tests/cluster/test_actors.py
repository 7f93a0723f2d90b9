from pathlib import Path

import pytest
from cluster import saboteurs
from cluster.two_nodes import ADDRESS, key_of
from helpers import COMMAND, journals, make_cases, read_lines, write_lines

pytestmark = pytest.mark.ray
SMALL_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"


def comparable(path):
    """A journal's lines, less what depends on the order and the clock."""
    lines = [
        {name: value for name, value in line.items() if name not in ("run", "latency_ms")}
        for line in read_lines(path)
    ]
    return sorted(lines, key=lambda line: (line.get("index"), line.get("cid"), line.get("rule")))


def test_a_lost_node_and_a_killer_case_cost_no_other_answer(cluster, cli, sabotage):
    cases = make_cases(30)
    cases[17]["conversation"] += " raiser"
    cases[29]["conversation"] += " killer"
    write_lines("cases.jsonl", cases)
    command = ["eval", "--model", "saboteurs:Guard", "--dataset", "cases.jsonl", "--json"]

    ran = cluster.run([*COMMAND, *command, "--batch-size", 5, "--ray", ADDRESS])

    assert (ran.returncode, ran.json["outcomes"]) == (0, {"answered": 28, "error": 2}), ran.stderr
    assert {why for *_, why in saboteurs.notes("deaths")} == {"node", "killer"}
    answers = saboteurs.notes("answers")
    assert {node for node, *_ in answers} == {"head", "second"}
    assert len(answers) == len({number for *_, number in answers}) == 28
    assert {gpus for *_, gpus in saboteurs.notes("loads")} == {"0"}
    loads = [pid for _, pid, _ in saboteurs.notes("loads")]
    assert len(loads) == len(set(loads)) <= len(saboteurs.notes("deaths")) + 1
    [journal] = journals()
    assert not any(key_of(node) in journal.read_text() for node in ("head", "second"))
    *spread, killer = comparable(journal)
    assert killer["error"] == "the worker died on this every time"

    assert cli(*command, "--output-dir", "alone").status == 0
    assert spread == comparable(next(Path("alone").glob("*.jsonl")))[:-1]
    resumed = cli(*command, "--resume")
    assert "28 of 30 done" in resumed.err
    assert resumed.json["outcomes"] == {"answered": 29, "error": 1}


@pytest.mark.model
def test_a_local_model_gives_the_journal_of_one_machine(cluster, cli):
    write_lines("cases.jsonl", make_cases(2))
    command = ["per-rule", "--model", SMALL_MODEL, "--dataset", "cases.jsonl", "--device", "cpu"]
    command += ["--max-new-tokens", 4, "--batch-size", 3]
    assert cli(*command, "--output-dir", "alone").status == 0  # This also downloads the model.

    ran = cluster.run([*COMMAND, *command, "--ray", ADDRESS])

    assert ran.returncode == 0, ran.stderr
    alone = comparable(next(Path("alone").glob("*.jsonl")))
    assert comparable(journals()[0]) == alone
    assert len(alone) == 6
    assert all(line["raw_reply"] for line in alone)
