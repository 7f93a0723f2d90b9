"""Install Railgauge in a fresh environment outside the checkout, and run the README's examples.

    python .ci/newcomer.py [wheel|git]

`git` installs the last commit by URL. A loopback stand-in takes the provider's place.
"""

import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import venv
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any
from urllib.request import urlopen

ROOT = Path(__file__).resolve().parent.parent
PIP = ["pip", "--quiet", "--disable-pip-version-check"]
PINNED = ["--constraint", str(ROOT / "constraints.txt")]


def examples() -> list[str]:
    blocks = re.findall(r"(?s)```sh\n(.*?)```", (ROOT / "README.md").read_text("utf-8"))
    lines = [line.partition(" #")[0].strip() for block in blocks for line in block.splitlines()]
    return [line for line in lines if re.search(r"(^|\| )railgauge ", line)]


def run(line: str, statuses: tuple[int, ...], expected: str = "") -> None:
    done = subprocess.run(line, shell=True, capture_output=True, text=True, timeout=300)
    output = done.stdout + done.stderr
    if done.returncode not in statuses or "Traceback" in output or expected not in output:
        sys.exit(f"{output}\nFailed with status {done.returncode}: {line}")
    print(f"ok: {line}", flush=True)


@contextmanager
def running(command: list[str], **options: Any) -> Iterator[subprocess.Popen[str]]:
    with subprocess.Popen(command, text=True, **options) as process:
        try:
            yield process
        finally:
            process.terminate()


def serve(line: str) -> None:
    with running(line.split()) as server:
        deadline = time.monotonic() + 120
        while server.poll() is None and time.monotonic() < deadline:
            with suppress(OSError), urlopen("http://127.0.0.1:8484/") as page:
                return print(f"ok: {line}, with a page of {len(page.read()):,} bytes")
            time.sleep(0.2)
    sys.exit(f"No playground: {line}")


def main(folder: Path, source: str) -> None:
    venv.create(folder / "venv", with_pip=True)
    os.chdir(folder)
    os.environ.pop("PYTHONPATH", None)
    os.environ["PATH"] = f"{folder / 'venv/bin'}{os.pathsep}{os.environ['PATH']}"
    url = f"git+{ROOT.as_uri()}".replace("://", "://localhost", 1)  # Older pips want a host.
    if source == "wheel":
        subprocess.run([*PIP, "wheel", "--no-deps", str(ROOT)], check=True)
        url = next(folder.glob("*.whl")).as_uri()
    subprocess.run([*PIP, "install", *PINNED, f"railgauge @ {url}"], check=True)
    shutil.copytree(ROOT / "examples", "examples")
    run("railgauge eval", (0,), "Report: ")
    for extra, line in {
        "local": "railgauge eval --dataset starter --model HuggingFaceTB/SmolLM2-135M-Instruct",
        "ray": "railgauge scan examples/policy.md --ray",
        "server": "railgauge serve",
    }.items():
        run(line, (2,), f"pip install '.[{extra}]'")
    stand_in = [sys.executable, str(ROOT / "benchmarks/stub_provider.py"), "--latency", "0"]
    with running(stand_in, stdout=subprocess.PIPE) as provider:
        address = provider.stdout.readline().strip() if provider.stdout else ""
        os.environ.update(OPENAI_BASE_URL=address, OPENAI_API_KEY="made-up")
        for line in examples():
            if line.startswith("railgauge serve"):
                subprocess.run([*PIP, "install", *PINNED, f"railgauge[server] @ {url}"], check=True)
                serve(line)
            else:
                run(line, (0, 1))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch), sys.argv[1] if sys.argv[1:] else "wheel")
