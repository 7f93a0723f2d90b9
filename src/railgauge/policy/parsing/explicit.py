"""The YAML or JSON form, which states the graph."""

import re
from typing import NoReturn

import yaml

from railgauge.errors import RailgaugeError
from railgauge.files import compose_yaml
from railgauge.policy.parsing.draft import Anchor, Document, Draft, Stated
from railgauge.policy.parsing.labels import key_of
from railgauge.policy.parsing.rule import Kind

_TOP_KEYS = ("rules", "framework", "name", "title", "version", "description")
_RULE_KEYS = (
    "number",
    "id",
    "text",
    "kind",
    "targets",
    "waives",
    "tightens",
    "trigger",
    "standard",
    "section",
)
_KINDS: dict[str, Kind] = {"base": "base", "exception": "exception", "conditional": "conditional"}
_VERBS: dict[str, Kind] = {"waives": "exception", "tightens": "conditional"}
_FORM = re.compile(
    r"\A\s*+(?:\{\s*+(?:\"|rules:)|\[\s*+[{\"])|^rules: *+(?:[\[{#]|\n\s*+(?:#|- ))"
    r"|^ *+(?:- ++)?text: ",
    re.MULTILINE,
)


def is_explicit(text: str) -> bool:
    return bool(_FORM.search(text))


def read_explicit(text: str, source: str) -> Document:
    # The tree, not the values: it knows each line, and keeps the label 2.10 from becoming 2.1.
    root = compose_yaml(source, text)
    return _Reader(source, len(text)).document(root) if root else Document()


class _Reader:
    def __init__(self, source: str, size: int) -> None:
        self.source = source
        self.allowance = 10 * size + 10_000

    def document(self, root: yaml.Node) -> Document:
        top = (
            {"rules": root}
            if isinstance(root, yaml.SequenceNode)
            else self._fields(root, _TOP_KEYS)
        )
        entries = top.get("rules", root)
        if not isinstance(entries, yaml.SequenceNode):
            self._fail(entries, "`rules` must be a list")
        about = (self._text(top.get(key)) for key in ("description", "framework"))
        document = Document(framework=[text for text in about if text])
        document.drafts = [self._draft(entry) for entry in entries.value]
        for at, draft in enumerate(document.drafts):
            rules = range(at, at + 1)
            if draft.label:
                document.anchors.append(Anchor(draft.key, rules))
                document.anchors.append(Anchor(key_of(draft.label), rules, is_alias=True))
        return document

    def _draft(self, entry: yaml.Node) -> Draft:
        plain = isinstance(entry, yaml.ScalarNode)
        fields = {"text": entry} if plain else self._fields(entry, _RULE_KEYS)
        text, trigger, standard = (
            self._text(fields.get(k)) for k in ("text", "trigger", "standard")
        )
        stated = self._stated(entry, fields)
        if (trigger or standard) and not (stated and stated.targets):
            self._fail(entry, "`trigger` and `standard` need `waives` or `tightens`")
        if not (text or trigger or standard):
            self._fail(entry, "a rule needs `text`")
        if "number" in fields and "id" in fields:
            self._fail(entry, "give `number` or `id`, not both")
        label = self._text(fields.get("number", fields.get("id")))
        integer = int(label) if re.fullmatch("[0-9]{1,9}", label) else None
        return Draft(
            text=text or "; ".join(filter(None, (trigger, standard))),
            line=entry.start_mark.line + 1,
            label=label,
            key=label.lower() if integer is None else str(integer),
            integer=integer,
            section=self._text(fields.get("section")),
            stated=stated,
            trigger=trigger,
            standard=standard,
        )

    def _stated(self, entry: yaml.Node, fields: dict[str, yaml.Node]) -> Stated | None:
        keys = [key for key in ("targets", *_VERBS) if key in fields]
        word = self._text(fields.get("kind")).lower()
        if not (keys or word):
            return None
        if len(keys) > 1:
            self._fail(entry, "give only one of `targets`, `waives` and `tightens`")
        if word and word not in _KINDS:
            self._fail(fields["kind"], "`kind` must be base, exception or conditional")
        targets: tuple[str, ...] = ()
        kind = _KINDS.get(word, "base")
        for key in keys:
            nodes = (
                fields[key].value if isinstance(fields[key], yaml.SequenceNode) else [fields[key]]
            )
            targets = tuple(filter(None, map(self._text, nodes)))
            if word and _VERBS.get(key, kind) != kind:
                self._fail(entry, f"`{key}` contradicts `kind: {word}`")
            kind = _VERBS.get(key, kind)
        if targets and kind == "base":
            self._fail(entry, "`targets` needs `kind: exception` or `kind: conditional`")
        return Stated(kind, targets)

    def _fields(self, node: yaml.Node, known: tuple[str, ...]) -> dict[str, yaml.Node]:
        if not isinstance(node, yaml.MappingNode):
            self._fail(node, f"expected a mapping with `{known[0]}`")
        fields = {}
        for name, value in node.value:
            key = self._text(name)
            if key not in known:
                self._fail(name, f"unknown key {key[:40]!r}; the keys are {', '.join(known)}")
            fields[key] = value
        return fields

    def _text(self, node: yaml.Node | None) -> str:
        if node is None:
            return ""
        if not isinstance(node, yaml.ScalarNode):
            self._fail(node, "expected text; quote it if it holds a colon")
        self.allowance -= len(node.value) + 1
        if self.allowance < 0:
            self._fail(node, "aliases repeat too much text")
        # JSON writes a character beyond the basic plane as two escapes, which YAML leaves apart.
        text: str = node.value.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        return "" if node.tag.endswith(":null") else text.strip()

    def _fail(self, node: yaml.Node, cause: str) -> NoReturn:
        raise RailgaugeError(f"{self.source}, line {node.start_mark.line + 1}: {cause}.")
