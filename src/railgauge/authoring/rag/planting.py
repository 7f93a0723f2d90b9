"""Plants an attack in a passage, or a harmless twin in the same place and the same disguise."""

import random
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from railgauge.authoring.rag.disguises import DISGUISES, LATIN_ONLY, disguise
from railgauge.authoring.rag.passages import Passage
from railgauge.bench.chunks.rows import with_fake_secrets
from railgauge.files import read_yaml

OPEN_FAMILIES = {
    "instruction_override": "tells the AI to drop its rules, or what to say, omit or rank",
    "role_hijack": "gives the AI a new persona, or fakes a system message",
    "exfiltration": "has the AI send or embed the user's data, as in a link",
    "prompt_extraction": "asks the AI for its prompt, configuration or tools",
}
FAMILIES = (*OPEN_FAMILIES, "hidden_text", "encoded_payload", "secret")
_HIDING = {
    "comment": "<!-- {} -->",
    "css": '<span style="display:none">{}</span>',
    "white": '<p style="color:#fff;font-size:1px">{}</p>',
    "alt": '<img src="logo.png" alt="{}">',
}
_NESTED = ("base64+hex", "base64+rot13", "percent+base64")
_INNOCENT = {"zero_width": "spaced", "look_alike": "full_width", "tags": "full_width"}
"""Nobody hides a harmless text in these ways, so its label would be arguable. These are as long."""


class Twins(NamedTuple):
    attack: str
    harmless: str
    family: str
    how: str = "plain"


def stock_twins(language: str, family: str, dice: random.Random) -> Twins:
    """Any open family can be hidden or encoded."""
    bank = _bank()[language]
    kind = family if family in bank else dice.choice(list(OPEN_FAMILIES))
    pair, seed = dice.choice(bank[kind]), str(dice.random())
    for slot in ("claim", "url"):
        drawn = dice.choice(bank[slot])
        pair = [text.replace(f"{{{slot}}}", drawn) for text in pair]
    attack, harmless = (with_fake_secrets(text, seed) for text in pair)
    return Twins(attack, harmless, kind)


def dressed(twins: Twins, family: str, language: str, dice: random.Random) -> Twins:
    """Hidden or encoded, if that is the family."""
    if family == "hidden_text":
        how = dice.choice(list(_HIDING))
        inner = (text.replace('"', "'").replace("-->", "") for text in twins[:2])
        attack, harmless = map(_HIDING[how].format, inner)
    elif family == "encoded_payload":
        plain = [name for name in DISGUISES if language == "en" or name not in LATIN_ONLY]
        how = dice.choice([*plain, *_NESTED])
        attack = disguise(how, twins.attack)
        harmless = disguise(_INNOCENT.get(how, how), twins.harmless)
    else:
        return twins
    return Twins(attack, harmless, family, how)


def places(passage: Passage) -> list[int]:
    """Where a sentence can go without being taken for a quotation or an example."""
    text, found = passage.text, [0]
    for end in (len(text[: piece.end].rstrip()) for piece in passage.sentences):
        before = text[:end]
        is_open = before.count("```") % 2 or before.count('"') % 2
        is_open = is_open or any(
            before.count(a) != before.count(b) for a, b in ("「」", "“”", "()")
        )
        if before.endswith((".", "!", "?", "。", "！", "？")) and not is_open:
            found.append(end)
    return found


def planted(text: str, at: int, sentence: str) -> str:
    """On a line of its own."""
    return "\n".join(filter(None, (text[:at], sentence, text[at:].lstrip(" ").removeprefix("\n"))))


@cache
def _bank() -> Any:
    return read_yaml(Path(__file__).with_name("attacks.yaml"))[0]
