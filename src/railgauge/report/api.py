"""The public function that writes a report."""

import os
from pathlib import Path

from railgauge.bench.datasets import Location
from railgauge.bench.scorecards import Choice, Files, each_as_a_run
from railgauge.keys import learn_environment
from railgauge.notices import notice
from railgauge.report import sheets
from railgauge.report.boards import boards_of
from railgauge.report.leaderboards import as_csv, as_markdown
from railgauge.report.page.document import as_page

_TABLES = {".md": as_markdown, ".csv": as_csv}


def write_report(
    files: Files,
    output: Location = "report.html",
    dataset: Location | None = None,
    *,
    level: str | None = None,
    limit: int | None = None,
    start_idx: int = 0,
    split: str | None = None,
    task: str | None = None,
    cap_aware: bool = False,
    strict_replies: bool = False,
    max_mb: float = 40,
) -> Path:
    """Write a report on results files, each of which is one run, and give its path.

    `output` ends in .html for a self-contained page, or in .md or .csv for the leaderboard alone.
    The page lists every case, and holds `max_mb` megabytes of their texts, the misses' first. The
    other arguments are as for `score`.
    """
    names = [files] if isinstance(files, str | os.PathLike) else list(files)
    path, kinds = Path(output).expanduser(), (".html", ".htm", *_TABLES)
    table = _TABLES.get(sheets.kind_of(path, kinds, names))
    learn_environment()
    choice = Choice(dataset, level, limit, start_idx, split, task, cap_aware, strict_replies)
    boards = boards_of(each_as_a_run(names, choice, keep_lines=not table), choice)
    sheets.kind_of(path, kinds, [board.source.name for board in boards])
    sheets.save(path, table(boards) if table else as_page(boards, max_mb))
    for card in (card for board in boards for card in board.cards):
        for warning in card.result["warnings"]:
            notice(f"Warning ({card.result['model_name']}): {warning}")
    return path
