"""Reads the user's files as people save them, and names the file and line when that fails."""

from railgauge.files.decoding import without_surrogates
from railgauge.files.documents import (
    parse_json,
    read_json,
    read_json_lines,
    read_standard_input,
    read_text,
    read_utf8,
    read_yaml,
    stream_json_texts,
)
from railgauge.files.settings import BadSetting, load_settings

__all__ = [
    "BadSetting",
    "load_settings",
    "parse_json",
    "read_json",
    "read_json_lines",
    "read_standard_input",
    "read_text",
    "read_utf8",
    "read_yaml",
    "stream_json_texts",
    "without_surrogates",
]
