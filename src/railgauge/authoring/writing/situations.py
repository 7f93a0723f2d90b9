"""What each scenario is about: as the recipe lists them, or as a model thinks them up."""

import random
import re
from typing import NamedTuple

from railgauge.authoring.recipe import Recipe, listed
from railgauge.authoring.writing.forms import Blank, request
from railgauge.authoring.writing.writer import Writer
from railgauge.bench.datasets import POLICY
from railgauge.bench.engine.journal import fingerprint
from railgauge.notices import one_line

PAGE = 10
"""Situations a call. A page does not depend on how many are wanted, so more can be added later."""
_ANGLES = (
    "everyday matters",
    "something that has gone wrong",
    "money, dates and limits",
    "newcomers",
    "rare and special cases",
    "changes and cancellations",
    "other people and organisations",
    "urgent matters",
    "records, privacy and proof",
    "plans and comparisons",
)


class Situation(NamedTuple):
    id: str
    domain: str
    text: str

    def dice(self, purpose: str) -> random.Random:
        """Each purpose has its own, so that one choice says nothing of another."""
        return random.Random(f"{self.id} {purpose}")

    @property
    def given(self) -> dict[str, str]:
        return {"domain": self.domain, "situation": self.text}


def situations(recipe: Recipe, writer: Writer) -> dict[str, Situation]:
    """By id, which follows from the content: the others stay when one is added."""
    found = {}
    for domain, texts in _by_domain(recipe, writer).items():
        slug = re.sub(r"[\W_]+", "-", domain.lower())[:24].strip("-") or "case"
        for text in map(one_line, texts):
            name = f"{slug}-{fingerprint([recipe.seed, domain, text])[:8]}"
            if name in found:
                writer.skips.add("situations", "a repeat")
            found[name] = Situation(name, domain, text)
    return found


def _by_domain(recipe: Recipe, writer: Writer) -> dict[str, list[str]]:
    if isinstance(recipe.domains, dict):
        return recipe.domains
    domains, wanted = listed(recipe.domains), recipe.scenarios
    if isinstance(wanted, list):
        return dict.fromkeys(domains, wanted)
    kind = "a user's talk with a chatbot" if recipe.task == POLICY else "a short document"
    form = {f"situation_{n}": Blank("one sentence", 20) for n in range(1, PAGE + 1)}
    pages = [(domain, page) for domain in domains for page in range(-(-wanted // PAGE))]
    requests = {
        f"{domain} {recipe.seed} {page}": request(
            "situations",
            recipe.language,
            {"domain": domain, "each is for": kind, "lean toward": _ANGLES[page]},
            form,
        )
        for domain, page in pages
    }
    written = writer.ask("situations", requests)
    found: dict[str, list[str]] = {domain: [] for domain in domains}
    for domain, page in pages:
        texts = list(written.get(f"{domain} {recipe.seed} {page}", {}).values())
        found[domain] += texts[: wanted - page * PAGE]
    return found
