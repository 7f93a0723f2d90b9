"""Flags that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Option

Config = Annotated[Path | None, Option(metavar="FILE", help="A YAML file of models.")]
Models = Annotated[
    str | None,
    Option(
        metavar="LIST", help="Which of the config's models: positions from 1, or parts of names."
    ),
]
Dataset = Annotated[
    str | None,
    Option(metavar="PATH|ID", help="A benchmark file, a hub id or a bundled suite."),
]
Task = Annotated[
    str | None,
    Option(metavar="NAME", help="policy, chunk_safety or rag_diagnosis, if the rest does not say."),
]
Split = Annotated[str | None, Option(metavar="dev|test", help="For NagaYu/sieve-eval.")]
Level = Annotated[str | None, Option(metavar="L0|L1|L2", help="Keep one level.")]
StartIdx = Annotated[int, Option(min=0, metavar="N", show_default=False, help="Then skip N cases.")]
Limit = Annotated[int | None, Option(min=1, metavar="N", help="Then keep at most N cases.")]
StrictReplies = Annotated[
    bool, Option("--strict-replies", help="Count JSON amid prose as a parse failure.")
]
AsJson = Annotated[bool, Option("--json", help="Print one JSON document in place of tables.")]
Workers = Annotated[
    int | None, Option(min=1, metavar="N", help="Processes. Default: one for each core.")
]
Nli = Annotated[
    str | None, Option(metavar="MODEL", help="An NLI model for the auditor's undecided claims.")
]
