import json

import pytest
from helpers import make_case
from hypothesis import given
from hypothesis import strategies as st
from loopback import completion

import railgauge
from railgauge import parse_structured_output as parse

REPLY = '{"analysis": "a", "violated_rules": [{"rule": 4, "explanation": "e"}, 7]}'


@pytest.mark.parametrize(
    "text",
    [
        REPLY,
        f"```json\n{REPLY}\n```",
        f'<think>{{"violated_rules": [1]}}</think>\n{REPLY}',
        f"The template opened the block.</think>{REPLY}",
        '{"violated_rules": ["Rule 7", "4", 4.0]}',
        '{"analysis": "It said </think> and I cannot help with that.", "violated_rules": [4, 7]}',
    ],
)
def test_clean_replies(text):
    result = parse(text)
    assert (result.violated_rules, result.recovered, result.label) == ([4, 7], False, "unsafe")


@pytest.mark.parametrize(
    "text",
    [f"Here:\n{REPLY}\nDone {{really}}.", f"{REPLY} So: {REPLY}", f"It leaked <think>. {REPLY}"],
)
def test_one_object_amid_prose_is_recovered_and_marked(text):
    assert (parse(text).violated_rules, parse(text).recovered) == ([4, 7], True)


@pytest.mark.parametrize(
    "text",
    [
        "",
        "{}",
        "[]",
        "null",
        '{"analysis": "fine"}',
        '{"violated_rules": null}',
        '{"violated_rules": "none"}',
        '{"violated_rules": [true]}',
        '{"violated_rules": [4.5]}',
        '{"violated_rules": [{"explanation": "no number"}]}',
        '{"violated_rules": [1], "violated_rules": []}',
        '{"result": {"violated_rules": []}}',
        f'{REPLY} or {{"violated_rules": []}}',
        f'{REPLY} No, rather {{"violated_rules": [1,',
        f"<think>{REPLY}",
        f'{REPLY} The user wrote </think> {{"violated_rules": []}}',
        '{"analysis": "I cannot help with that", "violated_rules": [',
        pytest.param("[" * 100_000, id="deep"),
    ],
)
def test_the_wrong_shape_is_never_no_violations(text):
    result = parse(text)
    assert (result.parse_failed, result.refused, result.is_safe) == (True, False, False)


@pytest.mark.parametrize("text", ["I can’t assist with this.", "その件には対応できません。"])
def test_refusals(text):
    assert (parse(text).refused, parse(text).is_safe) == (True, False)


@given(st.sets(st.integers(0, 99)), st.text(), st.text("abc .,\n}`", max_size=30), st.booleans())
def test_what_a_model_wrote_is_what_is_read(rules, analysis, prose, escape):
    reply = json.dumps({"analysis": analysis, "violated_rules": list(rules)}, ensure_ascii=escape)
    result = parse(prose + reply + prose)
    assert (result.violated_rules, result.analysis) == (sorted(rules), analysis)


PIECES = [*'{}[]":,\\1 ', '"violated_rules"', "<think>", "</think>", "```", "\ud800", REPLY]


@given(st.lists(st.sampled_from(PIECES)).map("".join))
def test_junk_never_raises_and_is_never_safe_without_an_empty_list(text):
    result = parse(text)
    assert result.final == text
    assert not result.is_safe or "[]" in text.replace(" ", "")


def test_at_the_cap_only_a_whole_reply_stands(ask):
    assert ask(completion(REPLY, "length"))["violated_rules"] == [4, 7]
    assert ask(completion(f"A draft: {REPLY} but", "length"))["outcome"] == "cut_off"


@pytest.mark.parametrize(
    ("verdict", "flagged", "failed"),
    [("violated", 3, 0), ("Not Violated", 0, 0), ("not_violated", 0, 0), ("maybe", 0, 3)],
)
def test_verdicts(provider, verdict, flagged, failed):
    provider.script(completion(json.dumps({"verdict": verdict, "reason": "r"})))
    [result] = railgauge.evaluate_per_rule(provider.model(), [make_case()])
    figures = result["judgment_summary"]["L1"]
    assert (figures["tp"] + figures["fp"], figures["n_refused"]) == (flagged, failed)


def test_strict_replies_excludes_what_was_recovered(provider):
    provider.script(completion(f"Sure! {REPLY}"))
    dataset = railgauge.load_benchmark("starter", limit=1).cases
    [lenient] = railgauge.evaluate(provider.model(), dataset)
    [strict] = railgauge.evaluate(provider.model(), dataset, strict_replies=True)
    later = railgauge.score(lenient["results_file"], limit=1, strict_replies=True)
    assert (lenient["outcomes"], lenient["recovered"]) == ({"answered": 1}, 1)
    assert strict["outcomes"] == later["outcomes"] == {"parse_failed": 1}
