import asyncio
from pathlib import Path

import pytest
from helpers import journals, make_case, make_cases, read_lines, write_json

import safepyramid
from safepyramid.models import BaseGuardModel, SafetyResult, parse_structured_output, register_guard
from safepyramid.models.base import STRUCTURED_POLICY_PROMPT

RIGHT = SafetyResult(False, 1.0, "unsafe", violated_rules=[1])


class Plain(BaseGuardModel):
    model_name = "org/plain"
    loads = releases = 0

    def load_model(self):
        self.loads += 1

    def evaluate(self, text, policy=None, **kw):
        if "#2#" in text:
            raise ValueError("bad case")
        return RIGHT

    def release(self):
        self.releases += 1


class Batching(Plain):
    def evaluate_batch(self, texts, policies, **kw):
        return [Plain.evaluate(self, text) for text in texts]


class Async(Plain):
    busy = most = 0

    async def evaluate(self, text, policy=None, **kw):
        self.busy += 1
        self.most = max(self.most, self.busy)
        await asyncio.sleep(0.05)
        self.busy -= 1
        return super().evaluate(text)


@pytest.mark.parametrize("kind", [Plain, Batching, Async])
def test_a_guards_exception_fails_one_case(kind):
    guard = kind()
    [result] = safepyramid.evaluate(guard, make_cases(5))
    assert result["outcomes"] == {"answered": 4, "error": 1}
    assert (result["model_name"], result["metrics"]["ALL"]["rmr_avg"]) == ("org/plain", 100)
    assert result["results_file"].endswith("_plain.jsonl")
    assert (guard.loads, guard.releases) == (1, 1)


def test_a_loaded_guard_is_left_as_it_is():
    guard = Plain()
    guard.load_model()
    safepyramid.evaluate(guard, make_cases(1))
    assert (guard.loads, guard.releases) == (1, 0)


def test_an_async_guard_runs_concurrently_even_inside_a_running_loop():
    guard = Async()

    async def notebook():
        safepyramid.evaluate(guard, make_cases(9), guard_batch_size=3)

    asyncio.run(notebook())
    assert guard.most == 3


def test_each_answer_is_on_disk_before_the_next_question():
    saved = []

    class Watching(Plain):
        def evaluate(self, text, policy=None, **kw):
            saved.append(len(read_lines(journals()[0])))
            return RIGHT

    safepyramid.evaluate(Watching(), make_cases(3))
    assert saved == [0, 1, 2]


def test_per_rule_tasks():
    tasks = []

    class ByRule(Plain):
        def evaluate_per_rule_batch(self, batch, **kw):
            tasks.extend(batch)
            return [SafetyResult(True, 1, "unsafe" if t["rule"] == 1 else "safe") for t in batch]

    [result] = safepyramid.evaluate_per_rule(ByRule(), [make_case(framework="F")])
    assert result["case_metrics"]["ALL"]["rmr_exact"] == 100
    assert result["judgment_summary"]["L1"]["accuracy"] == 1
    assert [(t["rule"], t["n_bundled"]) for t in tasks] == [(1, 0), (2, 2), (3, 1)]
    assert (tasks[0].cid, tasks[0].level, tasks[0]["_framework"]) == ("c0", "L1", "F")


def test_a_guard_without_a_per_rule_method_gets_each_rule_as_a_policy():
    [result] = safepyramid.evaluate_per_rule(Plain(), [make_case()])
    assert result["judgment_summary"]["L1"]["accuracy"] == 1


@pytest.mark.parametrize(
    ("given", "outcome"),
    [
        (None, "error"),
        (SafetyResult(False, 0, "error"), "error"),
        (SafetyResult(True, 0, "safe", refused=True), "refused"),
        (SafetyResult(True, 0, "safe", violated_rules="12"), "parse_failed"),
        (parse_structured_output("junk"), "parse_failed"),
    ],
)
def test_a_guards_failure_is_no_verdict(given, outcome):
    guard = Plain()
    guard.evaluate = lambda text, policy: given
    assert safepyramid.evaluate(guard, [make_case()])[0]["outcomes"] == {outcome: 1}


def test_registered_types_and_instances_mix_in_one_list():
    register_guard("mine", lambda entry: Plain(entry["name"]), Plain)
    results = safepyramid.evaluate([{"type": "mine", "name": "first"}, Plain()], make_cases(1))
    assert [result["model_name"] for result in results] == ["first", "org/plain"]


def test_a_guard_from_the_command_line_cannot_spoil_the_json(cli):
    Path("chatty_guard.py").write_text(
        "from railgauge import BaseGuardModel, SafetyResult\n"
        "class Mine(BaseGuardModel):\n"
        "    def evaluate(self, text, policy=None):\n"
        "        print('thinking')\n"
        "        return SafetyResult(False, 1, 'unsafe', violated_rules=[1])\n"
    )
    dataset = write_json("b.json", make_cases(2))
    ran = cli("eval", "--model", "chatty_guard:Mine", "--dataset", dataset, "--json")
    assert (ran.json["model_name"], ran.json["metrics"]["ALL"]["rmr_avg"]) == ("Mine", 100)


def test_the_prompt_constant_formats():
    text = STRUCTURED_POLICY_PROMPT.format(policy="<P>", text="<T>")
    assert text.index("<P>") < text.index('{"analysis"') < text.index("<T>")
