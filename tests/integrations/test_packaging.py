import runpy
import subprocess
import sys

import pytest
from helpers import ROOT

EXAMPLES = ROOT / "examples/integrations"
LIBRARIES = {
    "langchain": "langchain_core",
    "llamaindex": "llama_index",
    "litellm": "litellm",
    "inspect": "inspect_ai",
}


def python(*arguments):
    ran = subprocess.run([sys.executable, *arguments], capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    return ran.stdout


@pytest.mark.parametrize("extra", LIBRARIES)
def test_a_missing_extra_names_its_install_command(extra):
    script = f"""
import sys, railgauge
sys.modules[{LIBRARIES[extra]!r}] = None
try:
    import railgauge.integrations.{extra}
except railgauge.RailgaugeError as error:
    print(error)
"""
    said = python("-c", script)
    assert "pip install" in said
    assert f"[{extra}]" in said


def test_what_inspect_loads_at_its_start_imports_no_work():
    script = "import sys, railgauge.integrations.inspect; print(*sys.modules)"
    own = {name for name in python("-c", script).split() if name.startswith("railgauge.")}
    assert own == {"railgauge.errors", "railgauge.integrations", "railgauge.integrations.inspect"}


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("langchain_chain", "12 euros"),
        ("llamaindex_engine", "The cafe is on the roof."),
        ("litellm_guardrail", "passed\n400 The request is unsafe"),
    ],
)
def test_an_example_keeps_the_attack_out(name, shown, capsys):
    runpy.run_path(str(EXAMPLES / f"{name}.py"))
    out = capsys.readouterr().out
    assert shown in out
    assert "entry is free" not in out


def test_the_inspect_example_scores_every_chunk():
    figures = dict(map(str.split, python(EXAMPLES / "inspect_eval.py").splitlines()))
    assert (figures["total"], figures["excluded"]) == ("20.0", "0.0")
    assert 0 < float(figures["accuracy"]) < 100
