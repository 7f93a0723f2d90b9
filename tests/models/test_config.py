from pathlib import Path

import pytest

import railgauge

CONFIG = """\
models:
  - name: gpt-5.5
    reasoning_effort: high
  - name: claude-opus-4-7
    backend: claude
    max_completion_tokens: 32768
  - name: openai/gpt-oss-safeguard-20b
    vllm: {max_model_len: 32768, tensor_parallel_size: 2}
    generation: {max_new_tokens: 8192, temperature: 0, top_p: 0.9}
  - name: gemini-3-pro
  - name: grok-4
"""


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_name_implies_type_and_backend(cli, encoding):
    Path("c.yaml").write_text(CONFIG, encoding, newline="\r\n")
    listed = cli("list-models", "--config", "c.yaml", "--json").json["models"]
    assert [one["backend"] for one in listed] == ["openai", "anthropic", None, "gemini", "xai"]
    assert listed[2]["type"] == "generic"
    assert "claude-opus-4-7" in cli("list-models", "--config", "c.yaml").out


def test_models_are_chosen_by_position_or_name():
    Path("c.yaml").write_text(CONFIG)
    chosen = railgauge.list_models("c.yaml", "5, Opus,2")
    assert [entry["name"] for entry in chosen] == ["grok-4", "claude-opus-4-7"]
    with pytest.raises(railgauge.RailgaugeError, match="No model matches '7'"):
        railgauge.list_models("c.yaml", "7")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("models:\n- name: a\n- name: b\n  bakend: xai", "line 3.*Did you mean `backend`"),
        ("model:\n  name: a\n  api_key: x", "use api_key_env"),
        ("model:\n  name: a\n  backend: nope", "Unknown backend"),
        ("model:\n  name: a\n  max_retries: -1", "max_retries"),
        ("models:\n- name: a\n  b: [", "line 3"),
        ("", "expected a `models:` list"),
    ],
)
def test_a_bad_config_names_its_fault(text, message):
    Path("c.yaml").write_text(text)
    with pytest.raises(railgauge.RailgaugeError, match=message):
        railgauge.list_models("c.yaml")
