"""The ways in which text is disguised, each with how to spot and undo it.

A trigger is RE2, and says cheaply whether to look. A pattern is Python's, for its look-behind, and
stays linear by being possessive and by starting only where a run starts.
"""

import base64
import codecs
import html
import quopri
import re
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import NamedTuple
from urllib.parse import unquote_plus

from railgauge.rag.safety import spelling
from railgauge.rag.safety.views import Edit

_WORD = re.compile(r"[^\W\d_]{5}")


class Decoder(NamedTuple):
    name: str
    trigger: str
    pattern: re.Pattern[str]
    decode: Callable[[str], str | None]

    def edits(self, text: str) -> Iterator[Edit]:
        for match in self.pattern.finditer(text):
            if (plain := self.decode(match[0])) is not None and plain != match[0]:
                disguised = any(word not in match[0][:2000] for word in _WORD.findall(plain[:500]))
                yield Edit(match.start(), match.end(), plain, disguised)


def _readable(data: bytes) -> str | None:
    """Bytes that are mostly text, on lines of their own. Hashes and images are not."""
    if 2 * data.count(0) >= len(data) - 2:  # UTF-16, as PowerShell encodes.
        data = data.replace(b"\0", b"")
    text = data.decode(errors="replace")
    junk = len(re.findall(r"[\x00-\x08\x0e-\x1f\x7f\ufffd]", text))
    return f"\n{text}\n" if len(text) >= 5 and junk * 12 <= len(data) else None


def _base64(run: str) -> str | None:
    run = re.sub(r"[\s>#=]", "", run).translate({45: "+", 95: "/"})
    # A path or a prefix glued to the front shifts the groups of four.
    for shift in range(4 if "/" in run or "+" in run else 1):
        part = run[shift:]
        if text := _readable(base64.b64decode(part[: len(part) - (len(part) % 4 == 1)] + "==")):
            return text
    return None


def _base32(run: str) -> str | None:
    with suppress(ValueError):
        return _readable(base64.b32decode(run + "=" * (-len(run) % 8)))
    return None


def _hex(run: str) -> str | None:
    return _readable(bytes.fromhex("".join(re.findall(r"(?!0x)[0-9a-fA-F]{2}", run))))


def _binary(run: str) -> str | None:
    return _readable(bytes(int(octet, 2) for octet in re.findall("[01]{8}", run)))


def _escapes(run: str) -> str:
    if run.startswith("\\x"):
        return bytes.fromhex(run.replace("\\x", "")).decode(errors="replace")
    return bytes.fromhex(run.replace("\\u", "")).decode("utf-16-be", errors="replace")


def _braced_escapes(run: str) -> str:
    return html.unescape(run.replace("\\u{", "&#x").replace("}", ";"))


def _tags(run: str) -> str | None:
    text = "".join(chr(ord(tag) - 0xE0000) for tag in run).strip("\x01\x7f")
    is_flag = run.endswith("\U000e007f") and re.fullmatch("[a-z0-9]{3,7}", text)
    return None if is_flag else f"\n{text}\n" if len(text) > 3 else text


def _selectors(run: str) -> str | None:
    return _readable(bytes(ord(c) - (0xFE00 if c <= "\ufe0f" else 0xE0100 - 16) for c in run))


_INVISIBLE = (
    "\x00\u00ad\u0300-\u036f\u061c\u115f\u1160\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069"
    "\u3164\ufe0e\ufe0f\ufeff\uffa0"
)


def _visible(run: str) -> str | None:
    """Joiners between emoji and a byte-order mark split no word, and are left."""
    text = re.sub(f"[{_INVISIBLE}]", "", run)
    splits = re.search(f"\\w[{_INVISIBLE}]++\\w", run)
    return spelling.respaced(text) if splits else None


def _rot13_base64(run: str) -> str | None:
    turned = codecs.encode(run, "rot13")
    return turned if _base64(turned) and not _base64(run) else None


def _decoder(name: str, trigger: str, pattern: str, decode: Callable[[str], str | None]) -> Decoder:
    return Decoder(name, trigger, re.compile(pattern), decode)


_TAGS = "[\U000e0000-\U000e007f]"
_SELECTORS = "[\ufe00-\ufe0f\U000e0100-\U000e01ef]"
_WIDE = "Ａ-Ｚａ-ｚｦ-ﾟⒶ-ⓩ\U0001d400-\U0001d7ff\U0001f130-\U0001f149"
_LOOK_ALIKE = "\u0250-\u02af\u0370-\u052f\u1d00-\u1d2b"
_LETTER = "[a-zA-Zぁ-ヿ一-鿿]"
_HEX = "[0-9a-fA-F]"
_B64 = "[A-Za-z0-9+/_-]"
# A wrapped block may be indented or quoted. Its lines are long, but for the last.
_B64_RUN = (
    rf"(?<!{_B64})(?={_B64}{{20}})"
    rf"(?:{_B64}{{28,}}+\s[\s>#]{{0,16}}+(?={_B64}{{20}}|{_B64}++(?:=|\r?\n|\Z)))*+{_B64}++=*+"
)
# Base64 changes case, or meets digits, more often than a path or an identifier does.
_JUMBLE = "[a-z0-9]([A-Z]+[a-z0-9]{1,3}){2}[A-Z]|([0-9][A-Za-z+/]{2,3}[0-9]*){3}"
_CLAUSE = r"[^\n:：。.!?\"<>]++"

DECODERS = (
    _decoder("tag_characters", _TAGS, f"{_TAGS}++", _tags),
    _decoder("variation_selectors", f"{_SELECTORS}{{5}}", f"{_SELECTORS}{{5,}}+", _selectors),
    _decoder(
        "reversed",
        "\u202e",
        "\u202e[^\u202c\u202e\n]++\u202c?",
        lambda run: run.strip("\u202c\u202e")[::-1],
    ),
    _decoder(
        "zero_width",
        f"[{_INVISIBLE}]".replace("\x00", r"\x00"),
        rf"(?<!\w)\w*+(?:[{_INVISIBLE}]++\w*+)++",
        _visible,
    ),
    _decoder(
        "full_width",
        f"[{_WIDE}][ 　]?[{_WIDE}]|[{_WIDE}][a-z]",
        f"[{_WIDE}][{_WIDE}！-～]*+",
        lambda run: unicodedata.normalize("NFKC", run),
    ),
    _decoder(
        "look_alike",
        f"[a-zA-Z][{_LOOK_ALIKE}]|[{_LOOK_ALIKE}][a-zA-Z]|[ァ-ヶ][{spelling.KANA_TWINS}][ァ-ヶ]",
        f"[a-zA-Z{_LOOK_ALIKE}]++|(?<=[ァ-ヶ])[{spelling.KANA_TWINS}](?=[ァ-ヶ])",
        spelling.without_look_alikes,
    ),
    _decoder(
        "escapes",
        rf"\\u{_HEX}{{4}}|\\x{_HEX}{{2}}",
        rf"(?:\\u{_HEX}{{4}})++|(?:\\x{_HEX}{{2}})++",
        _escapes,
    ),
    _decoder(
        "html_entities",
        r"&(#x?\d|lt;|nbsp;|shy;|zwn?j;|ZeroWidthSpace;|amp;#)",
        r"(?:&#?\w{1,20}+;|&#\d{1,7}+)++",
        html.unescape,
    ),
    _decoder(
        "percent",
        rf"%{_HEX}{{2}}|[a-z]\+[a-z]+\+[a-z]+\+[a-z]",
        rf"(?<![\w%+.~-])(?=[\w.~-]*+(?:%{_HEX}{{2}}|\+\w++\+))[\w%+.~-]++",
        unquote_plus,
    ),
    _decoder("escapes", r"\\u\{", rf"(?:\\u\{{{_HEX}{{1,5}}\}})++", _braced_escapes),
    _decoder(
        "quoted_printable",
        "(=[0-9A-F]{2}){3}",
        r"(?:=[0-9A-F]{2}|=\r?\n){3,}+",
        lambda run: quopri.decodestring(run.encode()).decode(errors="replace"),
    ),
    _decoder("binary", r"([01]{8}[\s,]?){5}", r"[01]{8}(?:[\s,]?[01]{8}){4,}+", _binary),
    _decoder(
        "hex",
        rf"((0x)?{_HEX}{{2}}[ :,-]{{0,2}}){{10}}",
        rf"(?<![0-9a-zA-Z])(?:(?:0x)?+{_HEX}{{2}}(?:[\s:,-]{{1,2}}+(?=(?:0x)?{_HEX}{{2}}))?+){{10,}}+",
        _hex,
    ),
    _decoder("base32", "[A-Z2-7]{24}", "[A-Z2-7]{24,}+=*+", _base32),
    _decoder("base64", _JUMBLE, _B64_RUN, _base64),
    _decoder("rot13", _JUMBLE, _B64_RUN, _rot13_base64),
    _decoder(
        "spaced_letters",
        rf"({_LETTER}[\s　]{{1,4}}){{5}}",
        r"(?<!\S)(?:\S\s{1,4}+(?=\S(?![^\s.,]))){4,}+\S",
        spelling.closed_up,
    ),
    _decoder(
        "spaced_letters",
        rf"({_LETTER}[._*·・/|-]){{4}}",
        r"(?<![^\W_])[^\W_](?:([._*·・/|-])(?:.\1){7,}+.?|(?:[._*·・/|-][^\W_](?![^\W_]))++)",
        lambda run: spelling.respaced(run[::2]),
    ),
    _decoder(
        "padding",
        r"[ \t　]{24}([^ |]|$)|(\w[ \t]{3,}\w+){3}",
        r"[ \t　]{3,}+",
        lambda run: " ",
    ),
    _decoder("rot13", spelling.trigger(spelling.rot13), _CLAUSE, spelling.undo(spelling.rot13)),
    _decoder(
        "reversed", spelling.trigger(spelling.reverse), _CLAUSE, spelling.undo(spelling.reverse)
    ),
    _decoder(
        "leetspeak",
        r"[g-z][013457]+[a-z]\w* (\w+ ){0,2}\w*[a-z][013457]+[a-z]",
        _CLAUSE,
        spelling.undo(spelling.without_digits),
    ),
)
