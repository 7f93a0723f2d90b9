"""Markdown and CSV in which anybody's text stays text, and writing them to a file."""

import csv
import io
import re
from collections.abc import Collection, Iterable, Sequence
from decimal import ROUND_HALF_UP, Decimal
from pathlib import Path
from typing import Any

from railgauge.errors import RailgaugeError
from railgauge.notices import plain

# Also after a separator: a spreadsheet set to semicolons splits a cell there, quoted or not.
_FORMULA = re.compile(r"""(^|[;,])(?=[\s"]{0,99}[=+\-@＝＋－＠])""")


def to_csv(rows: Iterable[Sequence[Any]]) -> str:
    out = io.StringIO()
    csv.writer(out, lineterminator="\n").writerows(map(_defused, row) for row in rows)
    return out.getvalue()


def to_markdown(header: Sequence[str], rows: Iterable[Sequence[str]], labels: int) -> str:
    """The first `labels` columns are set left. Pass users' text through `literal`."""
    rule = ["---" if at < labels else "---:" for at in range(len(header))]
    titles = [title.replace("*", r"\*") for title in header]
    return "".join(f"| {' | '.join(row)} |\n" for row in (titles, rule, *rows))


def literal(text: object) -> str:
    """As a code span, in which no link, tag or @mention is read."""
    safe = plain(text).replace("\\|", "\\\\|").replace("|", "\\|")
    fence = "`" * (1 + max(map(len, re.findall("`+", safe)), default=0))
    return f"{fence} {safe} {fence}" if "`" in safe or not safe else f"`{safe}`"


def with_interval(value: float | None, interval: Sequence[float] | None) -> str:
    """A true minus sign, because a spreadsheet takes a hyphen for the start of a formula."""
    if value is None:
        return "n/a"
    # Ties round as they do in the page.
    ends = (
        Decimal(one).quantize(Decimal("0.1"), ROUND_HALF_UP) for one in (value, *(interval or ()))
    )
    text = ("{} [{}, {}]" if interval else "{}").format(*ends)
    return text.replace("-", "−")


def kind_of(output: Path, kinds: Collection[str], inputs: Iterable[Any]) -> str:
    """The suffix, once it is sure that writing there would destroy no input."""
    if (suffix := output.suffix.lower()) not in kinds:
        raise RailgaugeError(f"{output}: the name must end in {', '.join(kinds)}.")
    others = (Path(one).expanduser() for one in inputs if one)
    if output.exists() and any(one.exists() and output.samefile(one) for one in others):
        raise RailgaugeError(f"{output} is one of the inputs. Choose another --output.")
    return suffix


def save(output: Path, text: str) -> None:
    try:
        output.parent.mkdir(parents=True, exist_ok=True)
        output.write_bytes(text.encode(errors="backslashreplace"))
    except OSError as error:
        raise RailgaugeError(f"Cannot write {output}: {error.strerror}.") from None


def _defused(value: Any) -> Any:
    return _FORMULA.sub(r"\1'", plain(value).strip()) if isinstance(value, str) else value
