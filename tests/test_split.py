import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from helpers import ROOT

from railgauge import suite

SPLIT = ROOT / "suites/test"


@pytest.mark.parametrize("task", ["chunks", "diagnosis"])
def test_the_published_split_is_still_held_out(task):
    """If this fails, docs/test-split.md and the README claim what is no longer so."""
    build = [sys.executable, ROOT / f"suites/build_{task}.py", SPLIT / task, "a language model"]
    path = Path(f"{task}.jsonl")
    path.write_bytes(subprocess.check_output(build))
    shutil.copy(SPLIT / f"{path}.manifest.json", ".")
    assert suite.freeze(path, check=True)["standing"]["status"] == "held_out"
    checked = suite.validate(path, predictions=[SPLIT / f"{task}.relabelled.jsonl"])
    assert checked["kept"] == checked["cases"]
