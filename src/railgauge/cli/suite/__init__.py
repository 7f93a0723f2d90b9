"""railgauge suite"""

import typer

from railgauge.cli.suite.freeze import freeze
from railgauge.cli.suite.generate import generate
from railgauge.cli.suite.review import review
from railgauge.cli.suite.validate import validate

app = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help="Build your own benchmark.")
app.command("generate", short_help="Make a suite from a recipe.")(generate)
app.command("validate", short_help="Lint a suite, and have it relabelled blind.")(validate)
app.command("review", short_help="Decide the queued cases yourself.")(review)
app.command("freeze", short_help="Record a suite's and a checker's hashes.")(freeze)
