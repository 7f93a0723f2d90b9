"""The languages together, since one policy may mix them."""

import re
from collections.abc import Callable

from railgauge.policy.parsing import english, japanese
from railgauge.policy.parsing.wording import FILL, MASK, Pattern, Wording

WORDINGS = (english.WORDING, japanese.WORDING)
CJK = "\u3040-\u30ff\u3400-\u9fff"
_KANA = re.compile("[\u3041-\u309f]")
_PLAIN = {code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)} | str.maketrans(
    {"\u3000": " ", "’": "'", "～": "〜", "~": "〜", "，": "、", "−": "-", "‐": "-", "`": " "}
    | {MASK: " ", FILL: " "}
)


def fold(text: str) -> str:
    """The text as the patterns expect it, with every character at its own offset."""
    return text.translate(_PLAIN)


def wording_of(text: str) -> Wording:
    return japanese.WORDING if _KANA.search(text) else english.WORDING


def wordings_in(folded: str) -> tuple[Wording, ...]:
    return WORDINGS[:1] if folded.isascii() else WORDINGS


def says(text: str, what: Callable[[Wording], Pattern]) -> bool:
    folded = fold(text)
    return any(what(wording).search(folded) for wording in wordings_in(folded))
