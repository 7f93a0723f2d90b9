"""railgauge suite"""

import typer

app = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help="Build your own benchmark.")
