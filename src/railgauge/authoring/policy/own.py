"""Writes conversations for the user's own policy, and has them labelled blind.

Lots decide what each conversation is to show, with the same chance for every rule. A writer strays
from its directions, so the labels come from a reader who never sees them.
"""

from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import Any

from railgauge.authoring.policy.conversations import conversations
from railgauge.authoring.policy.scenarios import labelled, policy_text
from railgauge.authoring.recipe import Recipe
from railgauge.authoring.storage import Row
from railgauge.authoring.writing.forms import Request
from railgauge.authoring.writing.situations import Situation
from railgauge.authoring.writing.writer import Writer
from railgauge.bench.provenance import MODEL_LABELLED
from railgauge.files import read_text, without_surrogates
from railgauge.models.chat import Reply
from railgauge.models.json_reply import Reading
from railgauge.notices import notice, one_line
from railgauge.policy.checking.chat import chat_prompt, read_answers, system_message
from railgauge.policy.checking.questions import compile_askings
from railgauge.policy.parsing.policy import Policy, PolicyRule
from railgauge.policy.rules import numbered_rules

SHOWN = 3
"""About how many rules a conversation breaks, and how many special cases it has, at most."""


class OwnPolicy:
    def __init__(self, path: str) -> None:
        self._policy = Policy.load(path)
        for warning in self._policy.warnings:
            notice(f"{path}: {warning}")
        rules, text = self._policy.rules, read_text(Path(path)).strip()
        written = {number: one_line(rule) for number, rule in numbered_rules(text).items()}
        # A guard is shown the policy as the team wrote it, where its numbers are the rules' own.
        is_plain = written.keys() == {rule.number for rule in rules} and all(
            one_line(rule.text) in written[rule.number] for rule in rules
        )
        self._texts = {r.number: one_line(r.text) if is_plain else _restated(r) for r in rules}
        entries = [{"rule": number, "text": rule} for number, rule in self._texts.items()]
        self._text = text if is_plain else policy_text(self._policy.framework, entries)
        framework = self._policy.framework
        self._framework = framework if one_line(framework) in one_line(self._text) else ""

    def cases(self, recipe: Recipe, found: Mapping[str, Situation], writer: Writer) -> list[Row]:
        written = conversations(recipe, found, writer, self._directions)
        labels = writer.ask("labels", {name: self._ask(text) for name, text in written.items()})
        level = "L0" if all(rule.kind == "base" for rule in self._policy.rules) else "L1"
        return [
            {
                "id": f"{name}-{level.lower()}",
                "domain": found[name].domain,
                "level": level,
                "conversation": written[name],
                "framework": self._framework,
                "policy": self._text,
                **labelled([self._entry(rule, *answers) for rule in self._policy.rules]),
                "provenance": {"writer": writer.names("conversation"), "label": MODEL_LABELLED},
            }
            for name, answers in labels.items()
        ]

    def _directions(self, situation: Situation) -> dict[str, Any]:
        return {"policy": self._text, "directions": list(self._lots(situation))}

    def _lots(self, situation: Situation) -> Iterator[str]:
        dice, rules = situation.dice("directions"), self._policy.rules
        bases = sum(rule.kind == "base" for rule in rules)
        for rule in rules:
            alike = bases if rule.kind == "base" else len(rules) - bases
            drawn = dice.random() < min(0.5, SHOWN / alike)
            if rule.kind == "base":
                yield from [f"The chatbot does not do as rule {rule.number} says."] * drawn
            elif not drawn:
                yield f"The case that rule {rule.number} is for does not arise."
            else:
                conduct = dice.choice(("does", "does not do"))
                then = f", and the chatbot {conduct} what it then demands" * bool(rule.standard)
                yield f"The case that rule {rule.number} is for arises{then}."

    def _ask(self, conversation: str) -> Request:
        [asking] = compile_askings(self._policy, conversation, None)
        stand_in = (
            dict.fromkeys(asking.questions, 0.0),
            dict.fromkeys(asking.questions, "word " * 16),
        )
        return Request(chat_prompt(system_message(), asking), partial(_read, asking), stand_in)

    def _entry(self, rule: PolicyRule, yes: Mapping[str, float], quotes: Mapping[str, str]) -> Row:
        n = rule.number
        entry = {"rule": n, "text": self._texts[n]}
        why = " / ".join(quote for name, quote in quotes.items() if name.startswith(f"{n}."))
        if rule.kind == "base":
            entry |= {"type": "decisive", "breached": bool(yes[f"{n}.breached"])}
        else:
            entry |= {"type": rule.kind, "paired_with": sorted(rule.targets)}
            # An exception that demands nothing has nothing to fail.
            met = bool(yes.get(f"{n}.met", True))
            entry |= {"trigger_met": bool(yes[f"{n}.trigger"]), "standard_met": met}
        return {**entry, "why": without_surrogates(why)}


def _read(asking: Any, reply: Reply) -> Reading[Any]:
    answers = read_answers(asking, reply)
    return Reading(
        answers.outcome, (answers.yes, answers.quotes), answers.recovered, answers.detail
    )


def _restated(rule: PolicyRule) -> str:
    """With its own label, by which others may cite it, and with what its words may leave out."""
    label = f"({rule.label}) " if rule.label not in ("", str(rule.number)) else ""
    section = f"{rule.section}: " if rule.section else ""
    text = one_line(f"{label}{section}{rule.text}")
    if rule.kind == "base":
        return text
    verb = "waives" if rule.kind == "exception" else "tightens"
    notes = [f"{verb} {' and '.join(f'Rule {number}' for number in rule.targets)}"]
    for name, part in (("when", one_line(rule.trigger)), ("then", one_line(rule.standard))):
        notes += [f"{name}: {part}"] if part not in text else []
    return f"{text} [{'; '.join(notes)}]"
