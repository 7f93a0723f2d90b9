"""The user's changes to what the scanner finds."""

import os
from collections.abc import Mapping
from difflib import get_close_matches
from fnmatch import fnmatchcase
from typing import Annotated, Any, get_args

import re2
from msgspec import Meta, Struct

from railgauge.files import BadSetting, load_settings
from railgauge.rag.safety.findings import Family
from railgauge.rag.safety.patterns import Rule, built_in_rules
from railgauge.rag.safety.scorer import FAMILIES

TOO_DEEP = "encoding.too_deep"
MOST_RULES = 10_000
MOST_INSTRUCTIONS = 1_000_000
"""Of RE2's programs for all the user's patterns, which have to fit into one set."""
ConfigSource = str | os.PathLike[str] | Mapping[str, Any] | None


class Config(Struct, frozen=True, forbid_unknown_fields=True):
    threshold: Annotated[float, Meta(gt=0, le=1)] = 0.5
    disable: tuple[str, ...] = ()
    allow: tuple[str, ...] = ()
    rules: tuple[Rule, ...] = ()

    def disables(self, rule_id: str, family: str) -> bool:
        return any(name == family or fnmatchcase(rule_id, name) for name in self.disable)


def load_config(source: ConfigSource) -> Config:
    return load_settings(source, Config, _check, "Scanner settings")


def _check(config: Config) -> None:
    if len(config.rules) > MOST_RULES:
        raise BadSetting(f"the limit is {MOST_RULES:,} rules", "rules")
    names = {rule.id for rule in built_in_rules()}
    names |= {TOO_DEEP, *get_args(Family), *(f"scorer.{family}" for family in FAMILIES)}
    instructions = 0
    for index, rule in enumerate(config.rules):
        if rule.id in names:
            raise BadSetting(f"the id {rule.id} is taken", "rules", index)
        names.add(rule.id)
        if fault := _fault(rule):
            raise BadSetting(f"rule {rule.id}: {fault}", "rules", index)
        instructions += sum(part.programsize for part in rule.compile() if part)
        if instructions > MOST_INSTRUCTIONS:
            limit = f"the limit is {MOST_INSTRUCTIONS:,} RE2 instructions for all the patterns"
            raise BadSetting(f"rule {rule.id}: {limit}. Shorten long repeats", "rules", index)
    for index, wanted in enumerate(config.disable):
        if not any(fnmatchcase(name, wanted) for name in names):
            close = get_close_matches(wanted, names, n=1)
            hint = f". Did you mean {close[0]}?" if close else ""
            raise BadSetting(
                f"disable: no rule or family is called {wanted}{hint}", "disable", index
            )
    for index, text in enumerate(config.allow):
        if len(text.strip()) < 4:
            harm = "would blank parts of every chunk"
            raise BadSetting(f"allow: text of under four characters {harm}", "allow", index)


def _fault(rule: Rule) -> str | None:
    try:
        rule.compile()
    except re2.error as error:
        return f"not an RE2 pattern ({error.args[0].decode(errors='replace')})"
    for kind, examples in (("matches", rule.matches), ("passes", rule.passes)):
        for number, example in enumerate(examples, 1):
            if any(rule.spans(example)) != (kind == "matches"):
                return f"example {number} of `{kind}` fails"
    return None
