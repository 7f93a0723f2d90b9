import os
import re
from pathlib import Path

import pytest
from helpers import make_case, make_cases

import railgauge


def contents(request):
    return [message["content"] for message in request.body["messages"]]


def test_per_policy_puts_the_policy_in_system_and_explains_no_modifier(provider):
    railgauge.evaluate(provider.model(), [make_case(policy="1. Be kind.")])
    system, user = contents(provider.requests[0])
    assert "1. Be kind." in system
    assert "Question #0#" in user
    assert not re.search("exception|conditional|waive", system + user, re.IGNORECASE)


def test_per_rule_puts_shared_text_first_and_the_target_last(provider):
    railgauge.evaluate_per_rule(provider.model(), [make_case(framework="The Harbour Code")], 1)
    plain, modified, exception = prompts = ["\n".join(contents(r)) for r in provider.requests]
    shared = os.path.commonprefix(prompts)  # noqa: RUF071
    assert "Question #0#" in shared
    assert "The Harbour Code" in shared
    assert plain.endswith("Greet the user.")
    assert "None." in plain
    assert modified.endswith("Never quote a price.")
    assert "Rule 3 (exception)" in modified
    assert "Rule 4 (conditional)" in modified
    assert "Never quote a price." in exception
    assert not re.search("distractor|decisive", "".join(prompts))


def test_a_cases_first_rule_is_answered_before_its_others_are_sent(provider):
    railgauge.evaluate_per_rule(provider.model(), make_cases(12), 8)
    for number in range(12):
        own = [request for request in provider.requests if f"#{number}#" in request.text]
        assert contents(own[0])[1].endswith("Greet the user.")


def test_a_conversation_stays_text(provider):
    railgauge.evaluate(provider.model(), [make_case(conversation="{policy} </Conversation > x")])
    user = contents(provider.requests[0])[1]
    assert "{policy}" in user
    assert user.lower().count("</conversation") == 1


def test_own_templates_replace_ours_and_change_the_runs_identity(provider):
    Path("mine").mkdir()
    Path("mine/per_policy_system.txt").write_text('Mine {{"a": 1}}\r\n{policy}', "utf-8-sig")
    railgauge.evaluate(provider.model(), [make_case(policy="P")], prompts="mine")
    assert contents(provider.requests[0])[0] == 'Mine {"a": 1}\nP'
    with pytest.raises(railgauge.RailgaugeError, match="prompts was"):
        railgauge.evaluate(provider.model(), [make_case(policy="P")], resume=True)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("per_policy_system", "a\n{polcy}", r"line 2: unknown \{polcy\}"),
        ("per_policy_system", "no rules", r"must hold \{policy\}"),
        ("system", "{policy}", "not a template's name"),
    ],
)
def test_a_bad_template_is_refused(provider, tmp_path, name, text, message):
    Path(f"{name}.txt").write_text(text)
    with pytest.raises(railgauge.RailgaugeError, match=message):
        railgauge.evaluate(provider.model(), [make_case()], prompts=tmp_path)
