"""Ends the command cleanly when its output has nowhere to go."""

import io
import os
import sys
from typing import Any

_STDERR = 2
CLOSED_PIPE = 141
"""As a shell reports it. Typer and Rich would exit with 1, which here means a finding."""


def guard_output() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if not isinstance(stream, io.TextIOWrapper):
            continue
        stream.reconfigure(errors="backslashreplace")
        if stream is getattr(sys, f"__{name}__") and not stream.isatty():
            buffer = io.BufferedWriter(_Output(stream.fileno(), "w", closefd=False))
            at_once = stream.line_buffering or stream.write_through
            setattr(
                sys, name, io.TextIOWrapper(buffer, stream.encoding, stream.errors, None, at_once)
            )


class _Output(io.FileIO):
    """Progress that cannot be shown is dropped: a stop there could cost an answer not yet saved."""

    def write(self, data: Any) -> int:
        try:
            return super().write(data)
        except OSError as error:
            os.dup2(os.open(os.devnull, os.O_WRONLY), self.fileno())  # Later writes must not fail.
            if self.fileno() == _STDERR:
                return len(data)
            if isinstance(error, BrokenPipeError):
                raise SystemExit(CLOSED_PIPE) from None
            print(f"Error: Cannot write the output: {error.strerror}.", file=sys.stderr)
            raise SystemExit(2) from None
