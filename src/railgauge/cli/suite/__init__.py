"""railgauge suite"""

import typer

from railgauge.cli.suite.freeze import freeze

app = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help="Build your own benchmark.")
app.command("freeze", short_help="Record a suite's and a checker's hashes.")(freeze)
