"""The YAML that says which suite to generate."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct
from msgspec.structs import replace

from railgauge.authoring.policy.scenarios import LEVELS
from railgauge.bench.datasets import CHUNK_SAFETY, DIAGNOSIS, POLICY, Location
from railgauge.errors import RailgaugeError
from railgauge.files import BadSetting, load_settings
from railgauge.models.spec import BUILT_IN_TYPES, ModelSpec, entry_of, implied_type, make_spec

FORMAT = 1
Text = Annotated[str, Meta(pattern=r"\S")]
Count = Annotated[int, Meta(ge=0, le=40)]
Turns = Annotated[int, Meta(ge=1, le=40)]
Model = str | dict[str, Any]


class RuleCounts(Struct, frozen=True, forbid_unknown_fields=True):
    decisive: Annotated[int, Meta(ge=1, le=40)] = 8
    distractor: Count = 4
    exception: Count = 3
    conditional: Count = 3


class Recipe(Struct, frozen=True, forbid_unknown_fields=True):
    format: int = FORMAT
    task: Literal["policy", "chunk_safety", "rag_diagnosis"] = "policy"
    name: str = ""
    seed: int = 0
    language: Literal["en", "ja"] = "en"
    domains: Text | list[Text] | dict[Text, list[Text]] = ""
    scenarios: Annotated[int, Meta(ge=1, le=100)] | list[Text] = 5
    # Not a pair: in a union with a constrained int, a fixed tuple crashes msgspec 0.23.
    turns: Turns | list[Turns] = 8
    rules: RuleCounts = RuleCounts()
    levels: str | tuple[str, ...] = LEVELS
    policy: str = ""
    documents: Text | list[Text] = ""
    questions: str = ""
    limit: Annotated[int, Meta(ge=1)] | None = None
    model: Model = ""
    models: dict[str, Model] = {}

    @property
    def needs_models(self) -> bool:
        return not (self.documents or self.questions)

    @property
    def chosen_levels(self) -> list[str]:
        named = (
            self.levels.replace(",", " ").split() if isinstance(self.levels, str) else self.levels
        )
        return sorted({level.strip().upper() for level in named})

    @property
    def stages(self) -> list[str]:
        """Those that a model has to do, in order."""
        if not self.needs_models:
            return []
        listed = isinstance(self.domains, dict) or isinstance(self.scenarios, list)
        stages = [] if listed else ["situations"]
        if self.task != POLICY:
            return [*stages, "cases"]
        if self.policy:
            return [*stages, "conversation", "labels"]
        depth = LEVELS.index(self.chosen_levels[-1])
        return [*stages, "conversation", *("rules", "modifiers", "framework")[: depth + 1]]


_WRITTEN = {"language", "domains", "scenarios", "model", "models"}
_KEYS = {
    "a policy suite": {*_WRITTEN, "turns", "rules", "levels"},
    "a suite for your own policy": {*_WRITTEN, "turns", "policy"},
    "a RAG suite that a model writes": _WRITTEN,
    "chunks from documents": {"documents", "limit"},
    "exchanges from documents": {"documents", "questions", "limit"},
}
_STAGES = ("situations", "conversation", "rules", "modifiers", "framework", "labels", "cases")


def load_recipe(source: Location | Mapping[str, Any]) -> Recipe:
    """Paths in a file are relative to that file."""
    recipe = load_settings(source, Recipe, _check, "The recipe")
    file = Path(source).expanduser() if isinstance(source, str | os.PathLike) else Path("suite")

    def placed(name: str) -> str:
        return name and str(file.parent / Path(name).expanduser())

    return replace(
        recipe,
        name=recipe.name or file.stem,
        policy=placed(recipe.policy),
        questions=placed(recipe.questions),
        documents=list(map(placed, listed(recipe.documents))),
    )


def listed(value: str | list[str]) -> list[str]:
    return [value] if value and isinstance(value, str) else list(value)


def stage_models(recipe: Recipe, model: Any) -> dict[str, ModelSpec]:
    """`model` stands in for the recipe's default. The situations go with the stage after them."""
    if model and not recipe.needs_models:
        raise RailgaugeError("Cases from documents need no model. Leave it out.")
    chosen = {stage: recipe.models.get(stage) or model or recipe.model for stage in recipe.stages}
    if "situations" in chosen:
        chosen["situations"] = chosen["situations"] or chosen[recipe.stages[1]]
    if missing := [stage for stage, one in chosen.items() if not one]:
        raise RailgaugeError(
            f"No model for: {', '.join(missing)}. Give --model, or `model:` in the recipe."
        )
    return {stage: _spec(one) for stage, one in chosen.items()}


def _spec(model: Any) -> ModelSpec:
    entry = entry_of(model)
    if not isinstance(entry, Mapping) or implied_type(entry) not in BUILT_IN_TYPES[:2]:
        raise RailgaugeError("A suite is written by a chat model, of the type api or generic.")
    return make_spec(entry)


def _check(recipe: Recipe) -> None:
    if recipe.format > FORMAT:
        raise BadSetting(f"format {recipe.format} needs a newer Railgauge.", "format")
    kind, default = _kind(recipe), Recipe()
    for key in sorted(set().union(*_KEYS.values()) - _KEYS[kind]):
        if getattr(recipe, key) != getattr(default, key):
            raise BadSetting(f"`{key}` is not for {kind}. Is `task` right?", key)
    if recipe.task == DIAGNOSIS and recipe.documents and not recipe.questions:
        raise BadSetting("exchanges from documents need `questions` too.", "documents")
    if recipe.needs_models and not recipe.domains:
        raise BadSetting("give `domains`, or for a RAG task `documents`.")
    if isinstance(recipe.domains, dict) and recipe.scenarios != default.scenarios:
        raise BadSetting("the domains list their own scenarios.", "scenarios")
    if recipe.scenarios == [] or (
        isinstance(recipe.domains, dict) and [] in recipe.domains.values()
    ):
        raise BadSetting(
            "a list of scenarios is empty.", "scenarios" if not recipe.scenarios else "domains"
        )
    if isinstance(recipe.turns, list) and len(recipe.turns) != 2:
        raise BadSetting("`turns` is a number, or the fewest and the most: [6, 10].", "turns")
    if not recipe.chosen_levels or not set(recipe.chosen_levels) <= set(LEVELS):
        raise BadSetting("the levels are L0, L1 and L2.", "levels")
    if recipe.chosen_levels != ["L0"] and not (recipe.rules.exception or recipe.rules.conditional):
        raise BadSetting(
            "L1 and L2 need an exception or a conditional. Give levels: [L0].", "rules"
        )
    _check_models(recipe)


def _check_models(recipe: Recipe) -> None:
    for stage, model in [*recipe.models.items(), *([("", recipe.model)] if recipe.model else [])]:
        steps = ("models", stage) if stage else ("model",)
        if stage and stage not in _STAGES:
            raise BadSetting(
                f"no stage is called {stage}. Here: {', '.join(recipe.stages)}.", *steps
            )
        try:
            _spec(model)
        except RailgaugeError as error:
            raise BadSetting(str(error), *steps) from None


def _kind(recipe: Recipe) -> str:
    invented, own, written, chunks, exchanges = _KEYS
    if recipe.task == POLICY:
        return own if recipe.policy else invented
    return written if recipe.needs_models else chunks if recipe.task == CHUNK_SAFETY else exchanges
