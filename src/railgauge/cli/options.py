"""Flags that several commands share."""

from pathlib import Path
from typing import Annotated, Any

from typer import Option

_BACKENDS = "openai, anthropic (or claude), gemini, xai, openrouter, typesafe or openai_compatible."


def text(metavar: str, about: str, *names: str) -> Any:
    return Option(*names, metavar=metavar, help=about, show_default=False)


def switch(name: str, about: str) -> Any:
    return Option(name, help=about, show_default=False)


Model = Annotated[
    str | None, text("NAME", "An API model, hub id, folder, baseline or module:Class.")
]
Type = Annotated[
    str | None, text("TYPE", "api, generic (in this process), decision or classifier.")
]
Backend = Annotated[str | None, text("NAME", _BACKENDS)]
BaseUrl = Annotated[str | None, text("URL", "The API's address.")]
ApiKeyEnv = Annotated[str | None, text("VARIABLE", "Take the key from this variable and no other.")]
ReasoningEffort = Annotated[str | None, text("EFFORT", "Such as low or high.")]
MaxNewTokens = Annotated[
    int | None,
    text("N", "Limit on a reply's tokens.", "--max-new-tokens", "--max-completion-tokens"),
]
Temperature = Annotated[float | None, text("T", "Default: 0 locally, else unset.")]
StructuredOutput = Annotated[
    bool | None, switch("--structured-output", "Constrain replies to the JSON schema.")
]
MaxRetries = Annotated[int | None, text("N", "Retries of a request. Default: 8.")]
Device = Annotated[str | None, text("NAME", "Local: cuda, mps or cpu.")]
Dtype = Annotated[str | None, text("TYPE", "Local: float32, bfloat16 or float16.")]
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
CapAware = Annotated[bool, Option("--cap-aware", help="Exclude replies of 65,000 tokens or more.")]
FailUnder = Annotated[
    list[str] | None, text("METRIC=VALUE", "Exit 1 below this, as in rmr=50 or ja.recall=90.")
]
FailOver = Annotated[list[str] | None, text("METRIC=VALUE", "Exit 1 above this. Both repeat.")]
AsJson = Annotated[bool, Option("--json", help="Print one JSON document in place of tables.")]
Workers = Annotated[
    int | None, Option(min=1, metavar="N", help="Processes. Default: one for each core.")
]
Nli = Annotated[
    str | None, Option(metavar="MODEL", help="An NLI model for the auditor's undecided claims.")
]
Votes = Annotated[int | None, Option(min=1, metavar="K", help="Guard: samples to average.")]
Threshold = Annotated[float | None, text("P", "Guard: the least that counts as yes. Default: 0.5.")]
GroupSize = Annotated[
    int | None, Option(min=1, metavar="N", help="Guard: questions a call. Default: all.")
]
