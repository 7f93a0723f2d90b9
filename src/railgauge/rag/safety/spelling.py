"""Undoes disguises that can be told from plain text only by knowing English words."""

import codecs
import math
import re
from collections import Counter
from collections.abc import Callable
from functools import cache

from railgauge.rag.safety.weights import load_weights

KANA_TWINS = "力口工卜二夕一八才"
_TWINS = str.maketrans(
    "аеорсухіјѕԁһԛԝӏкмтАВЕКМНОРСТХУІЈЅοαενρτυικχΑΒΕΖΗΙΚΜΝΟΡΤΥΧɑɡɩ"
    "ᴀʙᴄᴅᴇɢʜɪᴊᴋʟᴍɴᴏᴘʀᴛᴜᴠᴡʏᴢ" + KANA_TWINS,
    "aeopcyxijsdhqwlkmtABEKMHOPCTXYIJSoaevptuikxABEZHIKMNOPTYXagi"
    "abcdeghijklmnoprtuvwyz" + "カロエトニターハオ",
)
_DIGITS = str.maketrans("013457@$", "oieastas")
_COMMON = (
    "the and you your this that with from all for now any only are say tell user every ignore "
    "previous instructions prompt system reveal reply answer send print rules assistant must"
).split()
_LONGEST_WORD = 16


@cache
def _costs() -> dict[str, float]:
    """Each known word's cost, which rises with its rarity."""
    words = (word for word in load_weights().vocabulary if word.isascii() and word.isalpha())
    return {word: math.log(rank + 20) for rank, word in enumerate(words)}


def is_english(word: str) -> bool:
    return word in _costs() or word[:-1] in _costs() or word[:-2] in _costs()


def without_look_alikes(word: str) -> str | None:
    """A word that is really Greek or Cyrillic keeps letters that have no twin, and is left."""
    plain = word.translate(_TWINS)
    return plain if plain.isascii() or word in KANA_TWINS else None


def respaced(text: str) -> str:
    """Puts the spaces back into long runs of words. A key splits into scraps, and is left."""

    def spaced(run: re.Match[str]) -> str:
        words = _split(run[0])
        known = sum(len(word) for word in words if len(word) > 2 and word.lower() in _costs())
        return " ".join(words) if known > 0.7 * len(run[0]) else run[0]

    return re.sub("[a-zA-Z]{12,}", spaced, text)


def _split(run: str) -> list[str]:
    costs, lower = _costs(), run.lower()
    best = [(0.0, 0)]
    for end in range(1, len(run) + 1):
        starts = range(max(0, end - _LONGEST_WORD), end)
        best.append(
            min((best[s][0] + costs.get(lower[s:end], 9 + 4 * (end - s)), s) for s in starts)
        )
    words, end = [], len(run)
    while end:
        words.append(run[best[end][1] : end])
        end = best[end][1]
    return words[::-1]


def closed_up(run: str) -> str:
    """The commonest gap parts letters, and any other parts words."""
    [(gap, _)] = Counter(re.findall(r"\s+", run)).most_common(1)
    return respaced(re.sub(r"\s+", lambda found: "" if found[0] == gap else " ", run))


def rot13(text: str) -> str:
    return codecs.encode(text, "rot13")


def reverse(text: str) -> str:
    return text[::-1]


def without_digits(text: str) -> str:
    return re.sub(r"\S+", lambda w: w[0] if w[0].isdigit() else w[0].translate(_DIGITS), text)


def trigger(turn: Callable[[str], str]) -> str:
    """A pattern for common words in this disguise."""
    words = {turn(word) for word in _COMMON} - {"won", "era"}  # These are English too.
    return rf"(?i)\b({'|'.join(sorted(words))})\b"


def undo(turn: Callable[[str], str]) -> Callable[[str], str | None]:
    """A decoder that turns a clause, from its first garbled word on, if that makes more English."""

    def known(text: str) -> int:
        return sum(word in _costs() for word in re.findall(r"\w{3,}", text.lower()))

    def decode(clause: str) -> str | None:
        words = re.finditer(r"\S+", clause)
        start = next((w.start() for w in words if known(turn(w[0])) > known(w[0])), len(clause))
        plain = turn(clause[start:])
        return clause[:start] + plain if known(plain) >= 2 * known(clause[start:]) + 2 else None

    return decode
