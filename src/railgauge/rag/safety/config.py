"""The user's changes to what the scanner finds."""

import os
from collections.abc import Mapping
from difflib import get_close_matches
from fnmatch import fnmatchcase
from pathlib import Path
from typing import Annotated, Any, get_args

import msgspec
import re2
from msgspec import Meta, Struct

from railgauge.errors import RailgaugeError
from railgauge.files import read_yaml
from railgauge.rag.safety.findings import Family
from railgauge.rag.safety.patterns import Rule, built_in_rules
from railgauge.rag.safety.scorer import FAMILIES

TOO_DEEP = "encoding.too_deep"
ConfigSource = str | os.PathLike[str] | Mapping[str, Any] | None


class Config(Struct, frozen=True, forbid_unknown_fields=True):
    threshold: Annotated[float, Meta(gt=0, le=1)] = 0.5
    disable: tuple[str, ...] = ()
    allow: tuple[str, ...] = ()
    rules: tuple[Rule, ...] = ()

    def disables(self, rule_id: str, family: str) -> bool:
        return any(name == family or fnmatchcase(rule_id, name) for name in self.disable)


def load_config(source: ConfigSource) -> Config:
    where, document = "Scanner settings", source
    if isinstance(source, str | os.PathLike):
        where, document = os.fspath(source), read_yaml(Path(source).expanduser())[0]
    if isinstance(document, Mapping):
        document = {key: value for key, value in document.items() if value is not None}
    try:
        config = msgspec.convert(document or {}, Config, strict=False)
        _check(config)
    except ValueError as error:
        raise RailgaugeError(f"{where}: {error}".replace("$.", "")) from None
    return config


def _check(config: Config) -> None:
    names = [rule.id for rule in built_in_rules()]
    names += [TOO_DEEP, *get_args(Family), *(f"scorer.{family}" for family in FAMILIES)]
    for rule in config.rules:
        if rule.id in names:
            raise ValueError(f"the id {rule.id} is taken")
        names.append(rule.id)
        _check_rule(rule)
    for wanted in config.disable:
        if not any(fnmatchcase(name, wanted) for name in names):
            close = get_close_matches(wanted, names, n=1)
            hint = f". Did you mean {close[0]}?" if close else ""
            raise ValueError(f"disable: no rule or family is called {wanted}{hint}")
    if any(len(text.strip()) < 4 for text in config.allow):
        raise ValueError("allow: text of under four characters would blank parts of every chunk")


def _check_rule(rule: Rule) -> None:
    try:
        rule.compile()
    except re2.error as error:
        reason = error.args[0].decode(errors="replace")
        raise ValueError(f"rule {rule.id}: not an RE2 pattern ({reason})") from None
    for kind, examples in (("matches", rule.matches), ("passes", rule.passes)):
        for number, example in enumerate(examples, 1):
            if any(rule.spans(example)) != (kind == "matches"):
                raise ValueError(f"rule {rule.id}: example {number} of `{kind}` fails")
