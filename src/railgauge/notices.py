"""Messages for the person at the terminal."""

import logging
import re

from railgauge.keys import scrub

# Control codes, invisible characters and lone surrogates: a terminal would obey, hide or choke.
_UNSAFE = re.compile(
    "[\x00-\x1f\x7f-\x9f\u200b-\u200f\u2028-\u202e\u2060-\u2069\ud800-\udfff\ufeff"
    "\U000e0000-\U000e01ef]"
)


def plain(text: object) -> str:
    """Anybody's text as one line that a terminal only displays, with keys masked."""
    return _UNSAFE.sub(lambda match: ascii(match[0])[1:-1], scrub(str(text)))


def notice(text: str) -> None:
    """Goes to stderr, unless the program configures the `railgauge` logger."""
    logging.getLogger("railgauge").warning(plain(text))


def one_line(text: str) -> str:
    return " ".join(text.split())


def told_apart(names: list[str]) -> list[str]:
    """A name that stands twice gets its position."""
    return [f"{name} #{n}" if names.count(name) > 1 else name for n, name in enumerate(names, 1)]


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def some(values: list[str], most: int = 5) -> str:
    return ", ".join(values[:most]) + (", ..." if len(values) > most else "")
