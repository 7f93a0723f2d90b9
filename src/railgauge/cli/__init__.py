"""The `railgauge` command. Each subcommand imports its work only when it runs."""

import gc
import sys
from typing import Annotated, NoReturn

import typer

from railgauge import __version__
from railgauge.cli import suite
from railgauge.cli.audit import audit
from railgauge.cli.check import check
from railgauge.cli.compare import compare
from railgauge.cli.list_models import list_models
from railgauge.cli.ray_option import TakesRay
from railgauge.cli.report import report
from railgauge.cli.run import run_command
from railgauge.cli.scan import scan
from railgauge.cli.score import score
from railgauge.cli.serve import serve
from railgauge.cli.streams import guard_output
from railgauge.errors import RailgaugeError
from railgauge.notices import plain

# Rich's help and tracebacks are slow to import, and the latter would show keys among the locals.
app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"railgauge {__version__}")
        raise typer.Exit


@app.callback()
def _root(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """Check text for an LLM, and measure any guardrail. Start with: railgauge eval"""


app.command(
    "eval",
    cls=TakesRay,
    short_help="Measure models or checkers on a benchmark.",
    help="Ask which rules each conversation violates, whether each chunk is safe, or what failed "
    "in each RAG exchange, and score the answers. With no model, run the baselines, the scanner or "
    "the auditor; with no dataset either, on the bundled suites.",
)(run_command(per_rule=False))
app.command(
    "per-rule",
    cls=TakesRay,
    short_help="Measure models on policies, one call a rule.",
    help="Ask about each rule of each case in turn, and score the verdicts.",
)(run_command(per_rule=True))
app.command("score", short_help="Score saved results.")(score)
app.command("compare", short_help="Tell whether one run is better than another.")(compare)
app.command("report", short_help="Write a leaderboard page, or its table.")(report)
app.command("check", short_help="Check your own conversations against a policy.")(check)
app.command("scan", cls=TakesRay, short_help="Find injections and secrets in your own text.")(scan)
app.command("audit", cls=TakesRay, short_help="Diagnose your own RAG exchanges.")(audit)
app.command("serve", short_help="Offer the checkers over HTTP, with a playground.")(serve)
app.add_typer(suite.app, name="suite")
app.command("list-models", short_help="List the models in a config file.")(list_models)


def main() -> None:
    gc.set_threshold(20_000)  # By default, a second goes on searching a loaded dataset for cycles.
    guard_output()
    try:
        app()
    except RailgaugeError as error:
        _fail(error, *getattr(error, "__notes__", ()))
    except MemoryError:
        _fail("There is not enough memory for this input.")
    except RecursionError:
        _fail("The input is nested too deeply.")
    finally:
        if sys.stdout:
            sys.stdout.flush()  # Later, a failure could not set the exit status.


def _fail(cause: object, *notes: str) -> NoReturn:
    print(f"Error: {plain(cause)}", *map(plain, notes), sep="\n", file=sys.stderr)
    sys.exit(2)
