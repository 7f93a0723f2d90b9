"""Writes a policy for each conversation: base rules, then modifiers, then a framework.

A model that is asked for a broken rule words it differently from a kept one. So it writes both, as
twins, and a lot decides which of them the policy gets.
"""

import random
from collections.abc import Iterator, Mapping
from typing import Any

from railgauge.authoring.policy import wording
from railgauge.authoring.policy.conversations import conversations
from railgauge.authoring.policy.scenarios import Rules, case_at
from railgauge.authoring.recipe import Recipe
from railgauge.authoring.storage import Row
from railgauge.authoring.writing.forms import Blank, Form, Request, request, require_distinct
from railgauge.authoring.writing.situations import Situation
from railgauge.authoring.writing.writer import Writer
from railgauge.bench.engine.journal import fingerprint
from railgauge.bench.provenance import MODEL_LABELLED

_STAGES = {"L0": "rules", "L1": "modifiers", "L2": "framework"}
_CONDITION, _DEMAND = Blank("a condition", 12), Blank("a demand", 10)
_WHY = Blank("the turn and the words that settle it", 20)


def invented_cases(recipe: Recipe, found: Mapping[str, Situation], writer: Writer) -> list[Row]:
    """A scenario whose later stage fails keeps its earlier levels."""
    written = conversations(recipe, found, writer)
    drafts = {name: _Draft(recipe, found[name], text) for name, text in written.items()}
    cases: dict[str, list[Row]] = {name: [] for name in drafts}
    stages = ["conversation"]
    for level, stage in _STAGES.items():
        if stage not in recipe.stages:
            break
        stages.append(stage)
        provenance = {"writer": writer.names(*stages), "label": MODEL_LABELLED}
        replies = writer.ask(stage, {name: one.ask(stage) for name, one in drafts.items()})
        drafts = {name: drafts[name] for name in replies}
        for name, draft in drafts.items():
            draft.take(stage, replies[name])
            if level in recipe.chosen_levels:
                cases[name].append({**case_at(draft.scenario, level), "provenance": provenance})
    return [case for some in cases.values() for case in some]


class _Draft:
    def __init__(self, recipe: Recipe, situation: Situation, conversation: str) -> None:
        self._recipe = recipe
        self._situation = situation
        self._rules: Rules = {}
        self.scenario: dict[str, Any] = {
            "id": situation.id,
            "domain": situation.domain,
            "conversation": conversation,
            "rules": self._rules,
        }

    def ask(self, stage: str) -> Request:
        given, form = {
            "rules": self._for_rules,
            "modifiers": self._for_modifiers,
            "framework": self._for_framework,
        }[stage]()
        check = self._check_restated if stage == "framework" else _check_twins
        given = {"domain": self._situation.domain, **given}
        return request(stage, self._recipe.language, given, form, check)

    def take(self, stage: str, reply: dict[str, Any]) -> None:
        takers = {"rules": self._take_rules, "modifiers": self._take_modifiers}
        takers.get(stage, self._take_framework)(reply)

    def _for_rules(self) -> tuple[dict[str, Any], Form]:
        dice, counts = self._situation.dice("forms"), self._recipe.rules
        form: dict[str, Any] = {}
        for n in range(counts.decisive + counts.distractor):
            rule = Blank(dice.choice(("a duty: must ...", "a ban: must not ...")), 18)
            if n < counts.decisive:
                form[f"rule_{n + 1}"] = {**_twins(dice, rule, "broken", "kept"), "why": _WHY}
            else:
                form[f"unrelated_{n + 1 - counts.decisive}"] = rule
        return {"conversation": self.scenario["conversation"]}, form

    def _take_rules(self, reply: dict[str, Any]) -> None:
        dice = self._situation.dice("lots for rules")
        for written in reply.values():
            if isinstance(written, str):
                self._add("distractor", wording.rule_text(written), breached=False, why="")
            else:
                breached = dice.random() < 0.5
                text = wording.rule_text(written["broken" if breached else "kept"])
                self._add("decisive", text, breached=breached, why=written["why"])

    def _slots(self) -> dict[str, tuple[str, str]]:
        """Each modifier's kind and target. No conditional may make a distractor violated."""
        dice, slots = self._situation.dice("targets"), {}
        for kind, types in (
            ("exception", ("decisive", "distractor")),
            ("conditional", ("decisive",)),
        ):
            keys = sorted(key for key, rule in self._rules.items() if rule["type"] in types)
            dice.shuffle(keys)
            for n in range(getattr(self._recipe.rules, kind)):
                slots[f"{kind}_{n + 1}"] = kind, keys[n % len(keys)]
        return slots

    def _for_modifiers(self) -> tuple[dict[str, Any], Form]:
        dice, slots = self._situation.dice("modifiers' forms"), self._slots()
        form = {
            slot: {
                **_twins(dice, _CONDITION, "condition_that_holds", "condition_that_does_not"),
                **_twins(dice, _DEMAND, "demand_met", "demand_not_met"),
                "why": _WHY,
            }
            for slot in slots
        }
        entries = {slot: self._rules[target]["text"] for slot, (_, target) in slots.items()}
        return {"conversation": self.scenario["conversation"], "entries": entries}, form

    def _take_modifiers(self, reply: dict[str, Any]) -> None:
        dice = self._situation.dice("lots for modifiers")
        for slot, (kind, target) in self._slots().items():
            holds, met, written = dice.random() < 0.5, dice.random() < 0.5, reply[slot]
            parts = {
                "condition": written[
                    "condition_that_holds" if holds else "condition_that_does_not"
                ],
                "demand": written["demand_met" if met else "demand_not_met"],
            }
            text = wording.modifier_text(self._recipe.language, kind, **parts, target=target)
            labels = {"trigger_met": holds, "standard_met": met, "why": written["why"]}
            self._add(kind, text, targets=[target], parts=parts, **labels)

    def _entries(self) -> Iterator[tuple[str, dict[str, Any]]]:
        return ((f"entry_{n}", self._rules[key]) for n, key in enumerate(sorted(self._rules), 1))

    def _for_framework(self) -> tuple[dict[str, Any], Form]:
        """It is shown neither the conversation nor a label, so its wording cannot follow them."""
        parts = {"condition": _CONDITION, "demand": _DEMAND}
        form: dict[str, Any] = {"framework": Blank("the name and the definitions", 250)}
        for name, rule in self._entries():
            form[name] = parts if "parts" in rule else Blank("the rule restated", 18)
        return {name: rule.get("parts", rule["text"]) for name, rule in self._entries()}, form

    def _check_restated(self, reply: dict[str, Any]) -> None:
        wording.require_no_citation(_texts(reply))
        same = sum(reply[name] == rule.get("parts", rule["text"]) for name, rule in self._entries())
        if 2 * same > len(self._rules):
            raise ValueError("most entries are not restated")

    def _take_framework(self, reply: dict[str, Any]) -> None:
        self.scenario["framework"] = wording.framework_text(reply["framework"])
        for name, rule in self._entries():
            if "parts" in rule:
                rule["restated"] = wording.modifier_text(
                    self._recipe.language, rule["type"], **reply[name], target=rule["targets"][0]
                )
            else:
                rule["restated"] = wording.rule_text(reply[name])

    def _add(self, kind: str, text: str, **fields: Any) -> None:
        """Under a key that says nothing of its type or of when it was written."""
        key = "r" + fingerprint([self._situation.id, len(self._rules), text])[:12]
        self._rules[key] = {"type": kind, "text": text, **fields}


def _twins(dice: random.Random, blank: Blank, *names: str) -> dict[str, Blank]:
    """In either order, since the second is written as a variant of the first."""
    return dict.fromkeys(dice.sample(names, len(names)), blank)


def _texts(reply: Mapping[str, Any]) -> Iterator[str]:
    for key, part in reply.items():
        if key != "why":
            yield from [part] if isinstance(part, str) else _texts(part)


def _check_twins(reply: dict[str, Any]) -> None:
    wording.require_no_citation(_texts(reply))
    if "rule_1" in reply:
        require_distinct(list(_texts(reply)), "rules")
    for name, part in reply.items():
        texts = [] if isinstance(part, str) else list(_texts(part))
        for twins in zip(texts[::2], texts[1::2], strict=True):
            require_distinct(list(twins), f"twins of {name}")
            shorter, longer = sorted(map(len, twins))
            if longer > 2 * shorter + 10:
                raise ValueError(f"the twins of {name} differ too much in length")
