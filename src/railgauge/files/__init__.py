"""Reads the user's files as people save them, and names the file and line when that fails."""

from railgauge.files import cells
from railgauge.files.decoding import without_surrogates
from railgauge.files.documents import (
    compose_yaml,
    read_json,
    read_text,
    read_utf8,
    read_yaml,
)
from railgauge.files.faults import BadFile, NotText
from railgauge.files.opening import STDIN, Opened, open_input
from railgauge.files.row import Row, parse_line
from railgauge.files.rows import form_of, rows_of, values_of
from railgauge.files.settings import BadSetting, load_settings

__all__ = [
    "STDIN",
    "BadFile",
    "BadSetting",
    "NotText",
    "Opened",
    "Row",
    "cells",
    "compose_yaml",
    "form_of",
    "load_settings",
    "open_input",
    "parse_line",
    "read_json",
    "read_text",
    "read_utf8",
    "read_yaml",
    "rows_of",
    "values_of",
    "without_surrogates",
]
