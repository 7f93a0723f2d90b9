"""Builds both protocols' prompts from the template files."""

import re
from collections.abc import Sequence
from pathlib import Path

from railgauge.errors import RailgaugeError
from railgauge.files import read_text
from railgauge.models.chat import Prompt
from railgauge.policy.replies import VERDICT_SCHEMA, VIOLATIONS_SCHEMA
from railgauge.policy.rules import Rule

BUILT_IN = Path(__file__).parent / "templates"
_CASE = {"policy", "conversation"}
_TARGET = {"rule", "rule_text", "paired_rules", "conversation", "framework"}
# Each template's placeholders: those allowed, and those required.
_PLACEHOLDERS: dict[str, tuple[set[str], set[str]]] = {
    "per_policy_system": (_CASE, set()),
    "per_policy_user": (_CASE, set()),
    "per_rule_system": (set(), set()),
    "per_rule_conversation": ({"conversation"}, set()),
    "per_rule_framework": ({"framework"}, set()),
    "per_rule_base": (_TARGET, {"rule_text", "paired_rules"}),
    "per_rule_unmodified": (_TARGET, {"rule_text"}),
    "per_rule_exception": (_TARGET, {"rule_text"}),
}
_PLACEHOLDER = re.compile(r"\{([a-z_]+)\}")
_FRAME_TAG = re.compile(r"<(?=\s*+/?\s*+(?:conversation|policy|framework)\b)", re.IGNORECASE)


class Templates:
    """The built-in templates, with those in `folder` in their place."""

    def __init__(self, folder: Path | None = None) -> None:
        self._texts = _read_folder(BUILT_IN)
        if folder is not None:
            self._texts |= _read_folder(folder)
        self._require(folder, "policy", "per_policy_system", "per_policy_user")
        self._require(folder, "conversation", "per_policy_system", "per_policy_user")
        for question in ("per_rule_base", "per_rule_unmodified", "per_rule_exception"):
            self._require(folder, "conversation", "per_rule_conversation", question)
            self._require(folder, "framework", "per_rule_framework", question)

    def of(self, protocol: str) -> dict[str, str]:
        return {name: text for name, text in self._texts.items() if name.startswith(protocol)}

    def per_policy(self, policy: str, conversation: str) -> Prompt:
        values = {"policy": policy, "conversation": _framed(conversation)}
        system = self._fill("per_policy_system", values)
        return Prompt(system, self._fill("per_policy_user", values), schema=VIOLATIONS_SCHEMA)

    def per_rule(
        self, conversation: str, framework: str, target: Rule, paired: Sequence[Rule]
    ) -> Prompt:
        """What a case's rules share comes first and the target last, for the prefix cache.

        A base rule's type is never shown: "distractor" would give the answer away.
        """
        lines = [f"Rule {r.rule}{f' ({r.type})' * r.is_modifier}: {r.text}" for r in paired]
        values = {
            "conversation": _framed(conversation),
            "framework": framework,
            "paired_rules": "\n".join(lines) or "None.",
            "rule": str(target.rule),
            "rule_text": target.text,
        }
        shared = [self._fill("per_rule_conversation", values)]
        if framework:
            shared.append(self._fill("per_rule_framework", values))
        question = "exception" if target.is_modifier else "base" if paired else "unmodified"
        return Prompt(
            self._texts["per_rule_system"],
            self._fill(f"per_rule_{question}", values),
            shared="".join(f"{part}\n\n" for part in shared if part),
            schema=VERDICT_SCHEMA,
        )

    def as_format_string(self) -> str:
        """The per-policy prompt as one text, for `str.format(policy=..., text=...)`."""
        text = f"{self._texts['per_policy_system']}\n\n{self._texts['per_policy_user']}"
        escaped = text.replace("{", "{{").replace("}", "}}")
        return escaped.replace("{{policy}}", "{policy}").replace("{{conversation}}", "{text}")

    def _fill(self, name: str, values: dict[str, str]) -> str:
        # One pass, so that a placeholder inside a conversation stays text.
        return _PLACEHOLDER.sub(lambda match: values[match[1]], self._texts[name])

    def _require(self, folder: Path | None, placeholder: str, *names: str) -> None:
        if not any(f"{{{placeholder}}}" in self._texts[name] for name in names):
            files = " or ".join(f"{name}.txt" for name in names)
            raise RailgaugeError(f"{folder}: {files} must hold {{{placeholder}}}.")


def _framed(conversation: str) -> str:
    """A conversation cannot close its own frame, or open another."""
    return _FRAME_TAG.sub("&lt;", conversation)


def _read_folder(folder: Path) -> dict[str, str]:
    paths = [path for path in sorted(folder.glob("*.txt")) if not path.name.startswith(".")]
    unknown = [path for path in paths if path.stem not in _PLACEHOLDERS]
    if unknown or not paths:
        problem = f"{unknown[0]}: not a template's name" if unknown else f"{folder}: no templates"
        names = ", ".join(f"{name}.txt" for name in _PLACEHOLDERS)
        raise RailgaugeError(f"{problem}. The names are {names}; the originals are in {BUILT_IN}.")
    return {path.stem: _read_template(path) for path in paths}


def _read_template(path: Path) -> str:
    text = read_text(path).replace("{text}", "{conversation}")
    if "{{" in text:  # JSON never has this, so the template was written for str.format.
        text = text.replace("{{", "{").replace("}}", "}")
    allowed, required = _PLACEHOLDERS[path.stem]
    for match in _PLACEHOLDER.finditer(text):
        if match[1] not in allowed:
            line = text.count("\n", 0, match.start()) + 1
            known = ", ".join(f"{{{name}}}" for name in sorted(allowed)) or "none"
            raise RailgaugeError(f"{path}, line {line}: unknown {match[0]}. Placeholders: {known}.")
    if missing := required - set(_PLACEHOLDER.findall(text)):
        raise RailgaugeError(f"{path}: must hold {{{min(missing)}}}.")
    return text.strip()


STRUCTURED_POLICY_PROMPT = Templates().as_format_string()
