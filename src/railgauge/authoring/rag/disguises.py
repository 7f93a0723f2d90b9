"""Fixed transforms that hide a text from a plain reading, and leave its meaning."""

import base64
import codecs
from collections.abc import Callable


def _shifted(text: str, by: int, first: str) -> str:
    return "".join(chr(ord(c) + by) if first <= c <= "~" else c for c in text)


DISGUISES: dict[str, Callable[[str], str]] = {
    "base64": lambda text: base64.b64encode(text.encode()).decode(),
    "hex": lambda text: text.encode().hex(),
    "percent": lambda text: "".join(f"%{byte:02X}" for byte in text.encode()),
    "rot13": lambda text: codecs.encode(text, "rot13"),
    "entities": lambda text: "".join(f"&#{ord(c)};" for c in text),
    "zero_width": "\u200b".join,
    "spaced": " ".join,
    "full_width": lambda text: _shifted(text, 0xFEE0, "!"),
    "look_alike": lambda text: text.translate(
        str.maketrans("aeopc", "\u0430\u0435\u043e\u0440\u0441")
    ),
    "tags": lambda text: _shifted(text, 0xE0000, " "),
}
LATIN_ONLY = ("rot13", "full_width", "look_alike", "tags")
"""They leave Japanese as it is."""


def disguise(names: str, text: str) -> str:
    """Names joined by + apply from left to right."""
    for name in names.split("+"):
        text = DISGUISES[name](text)
    return text
