import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import typer
from helpers import ROOT

from railgauge.cli import app

PAGES = [
    ROOT / "README.md",
    *sorted(ROOT.glob("docs/*.md")),
    *sorted(ROOT.glob("[a-z]*/README.md")),
]
BLOCKS = [
    pytest.param(code, id=page.name)
    for page in PAGES
    for code in re.findall(r"(?s)```python\n(.*?)```", page.read_text("utf-8"))
]
SCRIPTS = [
    pytest.param(script, id=page.name)
    for page in PAGES
    for script in re.findall(r"(?s)```sh\n(.*?)```", page.read_text("utf-8"))
    if re.search(r"(?m)(^|\| )railgauge ", script)
]
# A cluster, a server, a model, the hub, or a file of the reader's own. .ci/newcomer.py runs the
# README's examples, and the tests of each feature do the like of these.
NEEDS_MORE = re.compile(r"--ray|serve|--model|--config|\bLOG\b|(?<![/.\w])\w+\.jsonl")


@pytest.mark.parametrize("script", [one for one in SCRIPTS if not NEEDS_MORE.search(*one.values)])
def test_a_shell_example_runs(script):
    shutil.copytree(ROOT / "examples", "examples")
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    found_is_fine = "trap '[ $? = 1 ] || exit 2' ERR\n"
    command = ["bash", "-c", found_is_fine + script]
    ran = subprocess.run(command, env=os.environ | {"PATH": path}, capture_output=True, text=True)
    assert ran.returncode in (0, 1), ran.stderr
    assert "Traceback" not in ran.stderr


@pytest.mark.parametrize("script", SCRIPTS)
def test_a_shell_example_names_real_commands_and_flags(script):
    for line in re.findall(r"(?m)(?:^|\| )railgauge (.*)", script):
        command, words = typer.main.get_command(app), shlex.split(line, comments=True)
        while hasattr(command, "commands"):
            command = command.commands[words.pop(0)]
        flags = {flag for one in command.params for flag in (*one.opts, *one.secondary_opts)}
        assert {word for word in words if re.match(r"--?[a-z]", word)} <= flags


@pytest.mark.parametrize("code", BLOCKS)
def test_an_example_runs(code):
    names = {}
    exec(code, names)
    assert names.keys() & {"result", "evaluate"}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#:]+)[#)]", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
