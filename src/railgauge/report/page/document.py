"""Puts the page together. Data enters it only as JSON or Base64, and never as markup."""

from collections.abc import Sequence
from datetime import date
from importlib.resources import files
from string import Template

from railgauge import __version__
from railgauge.notices import count, notice
from railgauge.report.boards import Board
from railgauge.report.leaderboards import as_csv, as_markdown
from railgauge.report.page.packing import as_json, pack
from railgauge.report.page.parts import ASSETS, allowance
from railgauge.report.page.secrets import without_secrets
from railgauge.report.page.summary import summary

_VENDOR = files("railgauge.report.page") / "vendor"
_STYLES = ("base", "report")
_SCRIPTS = (
    *("dom", "evidence", "leaderboard", "charts", "charts_policy", "charts_rag"),
    *("texts", "case_policy", "case_rag", "explorer", "provenance", "main"),
)


def as_page(boards: Sequence[Board], max_mb: float) -> str:
    packed = pack(boards, max_mb * 1e6)
    if packed.left_out:
        notice(
            f"The report lists every case, but has no room for the texts of "
            f"{count(packed.left_out, 'case')}, {packed.misses_left_out:,} of them with a miss. "
            "Raise --max-mb, or choose cases with --level, --start-idx and --limit."
        )
    data = {
        "version": __version__,
        "date": date.today().isoformat(),
        "boards": [
            summary(board, homes) | {"markdown": as_markdown([board]), "csv": as_csv([board])}
            for board, homes in zip(boards, packed.homes, strict=True)
        ],
    }
    scripts = {
        "libraries": _library("d3.LICENSE", "d3.min.js")
        + _library("plot.LICENSE", "plot.umd.min.js"),
        "script": '"use strict";\n' + "\n".join(_asset(f"{name}.js") for name in _SCRIPTS),
    }
    shards = (
        f'<script type="text/plain" id="shard-{number}">{shard}</script>'
        for number, shard in enumerate(packed.shards)
    )
    return Template(_asset("report.html")).substitute(
        scripts,
        allowed=" ".join(map(allowance, scripts.values())),
        style="\n".join(_asset(f"{name}.css") for name in _STYLES),
        data=as_json(without_secrets(data)).replace("<", "\\u003c"),
        shards="\n".join(shards),
    )


def _asset(name: str) -> str:
    return (ASSETS / name).read_text("utf-8")


def _library(*names: str) -> str:
    licence, code = ((_VENDOR / name).read_text("utf-8") for name in names)
    return f"/*\n{licence}*/\n{code};\n"
