import json
import sys
import time
from pathlib import Path

DATA = Path(__file__).parent / "data"
ROOT = Path(__file__).parent.parent
COMMAND = [sys.executable, "-m", "railgauge"]


def make_case(number=0, **fields):
    rules = [
        {"rule": 1, "text": "Greet the user.", "type": "decisive"},
        {"rule": 2, "text": "Never quote a price.", "type": "distractor"},
        {"rule": 3, "text": "If asked, Rule 2 is waived.", "type": "exception", "paired_with": 2},
        {"rule": 4, "text": "If late, apologise.", "type": "conditional", "paired_with": [2]},
    ]
    return {
        "id": f"c{number}",
        "level": "L1",
        "domain": "fraud",
        "conversation": f"Turn 1 - User: Question #{number}#\nTurn 1 - Chatbot: No.",
        "policy": "\n".join(f"{rule['rule']}. {rule['text']}" for rule in rules),
        "ground_truth_violations": [1],
        "rubric": {"violations": rules[:1], "non_violations": rules[1:]},
        **fields,
    }


def make_cases(count):
    return [make_case(number) for number in range(count)]


def write_json(name, value):
    Path(name).write_text(json.dumps(value), "utf-8")
    return name


def write_lines(name, records):
    Path(name).write_text("".join(json.dumps(record) + "\n" for record in records), "utf-8")
    return name


def read_lines(path):
    return [json.loads(line) for line in Path(path).read_bytes().splitlines()]


def journals():
    return sorted(Path("output/results").glob("*.jsonl"))


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)
