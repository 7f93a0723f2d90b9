"""Turns bytes into text."""

import re


def without_surrogates(text: str) -> str:
    """JSON can spell half a character, which no tokenizer or RE2 takes. The length stays."""
    try:
        text.encode()
    except UnicodeEncodeError:
        return re.sub("[\ud800-\udfff]", "\ufffd", text)
    return text
