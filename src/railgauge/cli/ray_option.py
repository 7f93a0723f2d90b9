"""--ray [ADDRESS]. The parser has no optional values, so the flag is given one beforehand."""

import os
import re
from typing import Annotated, Any

from typer import Option
from typer.core import TyperCommand

from railgauge.errors import RailgaugeError

Ray = Annotated[
    str | None,
    Option(
        metavar="[ADDRESS]",
        help="Run on a Ray cluster: HOST:PORT or auto. Default: $RAY_ADDRESS, or this machine.",
        show_default=False,
    ),
]
Output = Annotated[
    str | None,
    Option(
        "--output", "-o", metavar="DIR", help="With --ray: write Parquet to a new folder or URL."
    ),
]
_ADDRESS = re.compile(r"|auto|local|[^/\\]+:\d+|(ray|https?)://.*")


class TakesRay(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        words = list(args)
        for position, word in enumerate(args[: args.index("--") if "--" in args else None]):
            if word == "--ray" and not any(map(_is_address, args[position + 1 : position + 2])):
                words[position] = "--ray="
        return super().parse_args(ctx, words)


def address(option: str | None) -> bool | str:
    """As the Python functions take it."""
    return option or option is not None


def spreading(option: str | None, workers: int | None, output: str | None) -> dict[str, Any]:
    """The arguments that say where a corpus is checked."""
    if option is not None:
        return {"ray": address(option), "workers": workers}
    if output:
        raise RailgaugeError("--output writes Parquet with Ray. Add --ray, or redirect --json.")
    return {"workers": workers or os.cpu_count() or 1}


def _is_address(word: str) -> bool:
    fits, exists = bool(_ADDRESS.fullmatch(word)), os.path.lexists(word)
    if fits and exists:
        raise RailgaugeError(
            f"After --ray, {word} could be an address or a path. Write --ray={word} or ./{word}."
        )
    if not (fits or exists or word.startswith("-") or "://" in word):
        raise RailgaugeError(
            f"After --ray, {word} is neither a file nor an address (HOST:PORT, auto or local)."
        )
    return fits
