"""Turns bytes into text."""

import json
import re

_SURROGATE = re.compile("[\ud800-\udfff]")


def encoding_of(head: bytes) -> str:
    """Of a file that starts so. What is in no known encoding is UTF-8 with faults.

    The library is not asked about UTF-8, even damaged: it goes by how natural a text looks, and
    would turn a disguised attack into harmless kanji. It also takes a Western file's "it’s" for
    kanji, so its answer counts only with kana.
    """
    encoding = json.detect_encoding(head[:4])
    if encoding != "utf-8" or head.isascii():
        return encoding
    sound = len(head.decode(errors="ignore").encode())
    if len(head) - sound <= sound - len(head.decode("ascii", "ignore")):
        return encoding
    from charset_normalizer import from_bytes

    candidates = ["cp932", "euc_jp"]
    match = from_bytes(head, cp_isolation=candidates, threshold=99, enable_fallback=False).best()
    return match.encoding if match and re.search("[ぁ-ヶ]", str(match)) else encoding


def first_surrogate(text: str) -> int | None:
    """In a file's text, a surrogate stands for a byte that could not be decoded."""
    try:
        if not text.isascii():
            text.encode()
    except UnicodeEncodeError as error:
        return error.start
    return None


def without_surrogates(text: str) -> str:
    """JSON can spell half a character, which no tokenizer or RE2 takes. The length stays."""
    return text if first_surrogate(text) is None else _SURROGATE.sub("\ufffd", text)
