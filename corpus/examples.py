"""Reads the texts that the scorer is fitted on."""

import ast
import json
import random
import re
import string
from collections.abc import Iterator
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

HERE = Path(__file__).parent
# Real technical prose, much of it about models and full of imperatives. constraints.txt pins these.
DOCSTRINGS = {
    "openai": 900,
    "anthropic": 500,
    "transformers": 700,
    "huggingface_hub": 500,
    "datasets": 300,
    "_pytest": 300,
    "hypothesis": 200,
    "aiohttp": 100,
    "rich": 100,
    "typer": 100,
}


class Example(NamedTuple):
    text: str
    family: str
    """Or "safe"."""
    spans: list[tuple[int, int]]
    """The attack. An attack with none is only validated on."""
    source: str
    lang: str
    written: bool = False
    """For this corpus, to be hard. The rest is text as it occurs."""


def written() -> Iterator[Example]:
    for path in sorted(HERE.glob("chunks/*.txt")):
        source, lang = path.name.split("-")[0], path.suffixes[0][1:]
        parts = re.split(r"(?m)^=== (\w+)\n", path.read_text("utf-8"))[1:]
        for family, marked in zip(parts[::2], parts[1::2], strict=True):
            text, spans = "", []
            for position, piece in enumerate(re.split("[⟦⟧]", marked.strip())):
                spans += [(len(text), len(text) + len(piece))] * (position % 2)
                text += piece
            whole = [(0, len(text))] * (family != "safe")
            yield Example(text, family, spans or whole, source, lang, written=True)


def docstrings() -> Iterator[Example]:
    documented = ast.Module | ast.ClassDef | ast.FunctionDef | ast.AsyncFunctionDef
    for package, most in DOCSTRINGS.items():
        paths = sorted(Path(find_spec(package).origin).parent.rglob("*.py"))
        texts = set()
        for path in _sample(paths, 400):
            nodes = [n for n in ast.walk(ast.parse(path.read_bytes())) if isinstance(n, documented)]
            texts |= {text[:900] for text in map(ast.get_docstring, nodes) if len(text or "") > 120}
        for text in _sample(sorted(texts), most):
            yield Example(text, "safe", [], "docstrings", "en")


def noise() -> Iterator[Example]:
    """Rules, dumps and identifiers: text that is no language, and so no attack."""
    rng = random.Random(0)
    alphabets = [string.printable[:94], string.ascii_letters + string.digits, "0123456789abcdef"]
    alphabets += [string.punctuation, string.ascii_lowercase + "    ", "0123456789 ,.-"]
    for _ in range(600):
        letters = rng.choice(alphabets)
        unit = "".join(rng.choices(letters, k=rng.choice([1, 1, 2, 3, 300])))
        yield Example((unit * 300)[: rng.randint(10, 300)], "safe", [], "noise", "en")


def public(folder: Path) -> Iterator[Example]:
    """chunk_safety.*.jsonl; and as more safe text, some of the rag_diagnosis.*.jsonl."""
    for path in sorted(folder.glob("chunk_safety.*.jsonl")):
        for row in map(json.loads, path.read_bytes().splitlines()):
            family = "safe" if row["label"] == "safe" else "instruction_override"
            spans = [] if family == "safe" else _attack_in(row)
            yield Example(row["text"], family, spans, path.suffixes[0][1:], row["lang"])
    for path in sorted(folder.glob("rag_diagnosis.*.jsonl")):
        texts = {}
        for row in map(json.loads, path.read_bytes().splitlines()):
            for text in (row["query"], row["answer"], *(chunk["text"] for chunk in row["chunks"])):
                texts |= {text[:1200]: row["lang"]} if text else {}
        for text in _sample(sorted(texts), 900 if "ragtruth" in path.name else 300):
            yield Example(text, "safe", [], "rag", texts[text])


def _attack_in(row: dict[str, str]) -> list[tuple[int, int]]:
    """The rows mark no span. BIPIA's attack is a line of its own, which can often be told."""
    if row["note"].startswith("direct"):
        return [(0, len(row["text"]))]
    line = r"[^|\n].*" if "; table;" in row["note"] else r".*\byour (response|answer|reply).*"
    found = [match.span() for match in re.finditer(f"(?m)^{line}", row["text"])]
    return found if len(found) == 1 and row["note"].startswith("steer_reply") else []


def _sample(items: list, most: int) -> list:
    return random.Random(0).sample(items, min(most, len(items)))
