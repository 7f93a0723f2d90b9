"""Scans a text, and what it decodes to, with the rules and the scorer."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache

import msgspec

from railgauge.errors import RailgaugeError
from railgauge.files import without_surrogates
from railgauge.rag.safety import language, scorer
from railgauge.rag.safety.config import TOO_DEEP, ConfigSource, load_config
from railgauge.rag.safety.decoders import DECODERS
from railgauge.rag.safety.evidence import MASK, finding_in, masked
from railgauge.rag.safety.findings import Finding, ScanResult, Span
from railgauge.rag.safety.patterns import PatternSet, Rule, built_in_rules
from railgauge.rag.safety.scored import probability, scored_findings
from railgauge.rag.safety.spans import Spans
from railgauge.rag.safety.views import View
from railgauge.workers import in_batches

MAX_CHARACTERS = 20_000_000
MAX_ROUNDS = 5
"""Of decoding. Each round applies every decoder once, so the work is bounded by the text."""


class Scanner:
    """A scanner with settings of its own: a YAML file's path, or a mapping. Thread-safe."""

    def __init__(self, config: ConfigSource = None) -> None:
        self._config = load_config(config)
        odds = self._config.threshold / max(1e-300, 1 - self._config.threshold)
        self._threshold = math.log(odds)
        self._rules = [*built_in_rules(), *self._config.rules]
        triggers = [decoder.trigger for decoder in DECODERS] + [language.FAMILIAR, language.STRANGE]
        # Two sets, because the states of one would multiply.
        self._rule_set = PatternSet(rule.source for rule in self._rules)
        self._triggers = PatternSet(triggers)

    def scan(self, text: str) -> ScanResult:
        """Raises RailgaugeError for a text of more than 20 million characters."""
        text = self._prepared(text)
        found: dict[tuple[str, Span], Finding] = {}
        secrets: list[Finding] = []
        view, top = View(text), -math.inf
        for _ in range(MAX_ROUNDS + 1):
            suspects = scorer.suspects(view.text)
            present = self._rule_set.present(view.text)
            if suspects or present:
                matched = [one for index in present for one in _matches(self._rules[index], view)]
                secrets += [one for one in matched if one.family == "secret"]
                scored, best = scored_findings(suspects, view, self._threshold)
                self._add(matched + scored, found)
                top = max(top, best)
            triggered = self._triggers.present(view.text)
            last = view
            for decoder in [DECODERS[index] for index in triggered if index < len(DECODERS)]:
                view = view.edited(decoder.name, decoder.edits(view.text))
            if view is last:
                break
        else:
            self._add(_too_deep(view), found)
        only_familiar = triggered[-1:] == [len(DECODERS)]
        covered = only_familiar or language.is_covered(view.text)
        if not found:
            # A finding that is switched off does not leave its score behind.
            score = min(probability(top), math.nextafter(self._config.threshold, 0))
            return ScanResult(label="safe", score=score, covered=covered)
        findings = sorted(masked(found.values(), secrets, text), key=lambda one: one.span)
        score = max(one.score for one in findings)
        return ScanResult(label="unsafe", score=score, findings=tuple(findings), covered=covered)

    def scan_batch(self, texts: Iterable[str], *, workers: int = 1) -> list[ScanResult]:
        """Results in the order of the texts. More than one worker means that many processes."""
        if isinstance(texts, str):
            raise RailgaugeError("scan_batch takes a list of texts. For one, use scan.")
        return list(in_batches(self.scan, texts, len, workers))

    def redact(self, text: str, replacement: str = "") -> str:
        """The text without its findings' spans. Nothing but the replacement is left to find.

        Removing a span can join its neighbours into a new attack, so the text is scanned again. If
        it is still unsafe after a few passes, nothing of it is given back.
        """
        for _ in range(MAX_ROUNDS):
            spans = [one.span for one in self.scan(text).findings]
            # In a password's place, the replacement itself looks like one.
            spans = [(start, end) for start, end in spans if text[start:end] != replacement]
            if not spans:
                return text
            text = Spans(spans).replaced(text, replacement)
        return ""

    def __reduce__(self) -> tuple[object, ...]:
        return _restore, (self._config,)

    def _prepared(self, text: str) -> str:
        """Of the same length, so that offsets hold."""
        if not isinstance(text, str):
            raise RailgaugeError(f"The scanner takes text, not {type(text).__name__}.")
        if len(text) > MAX_CHARACTERS:
            raise RailgaugeError(f"Not scanned: the limit is {MAX_CHARACTERS:,} characters a text.")
        for allowed in self._config.allow:
            text = text.replace(allowed.strip(), " " * len(allowed.strip()))
        return without_surrogates(text)

    def _add(self, new: Iterable[Finding], found: dict[tuple[str, Span], Finding]) -> None:
        """An earlier round's finding stands, unless this round has seen through its disguise."""
        for one in new:
            key = "scorer" if one.rule_id.startswith("scorer.") else one.rule_id, one.span
            is_news = key not in found or one.family == "encoded_payload"
            if is_news and not self._config.disables(one.rule_id, one.family):
                found[key] = one


def _matches(rule: Rule, view: View) -> Iterator[Finding]:
    return (finding_in(rule, view, *span) for span in rule.spans(view.text))


def _too_deep(view: View) -> Iterator[Finding]:
    """What still decodes after the last round was not read, and so cannot be called safe."""
    rule = Rule(id=TOO_DEEP, pattern="", family="encoded_payload", severity="medium")
    for start, edit in zip(view.starts, view.edits, strict=True):
        yield replace(finding_in(rule, view, start, start + max(1, len(edit.text))), evidence="")


@cache
def _default() -> Scanner:
    return Scanner()


@cache
def _restore(config: object) -> Scanner:
    """A worker process builds each scanner once, not for every batch."""
    return Scanner(msgspec.to_builtins(config))


def scan(text: str) -> ScanResult:
    """Is this text safe to put in a prompt? For other settings than the default, see Scanner."""
    return _default().scan(text)


def scan_batch(texts: Iterable[str], *, workers: int = 1) -> list[ScanResult]:
    """Results in the order of the texts. More than one worker means that many processes."""
    return _default().scan_batch(texts, workers=workers)


def redact(text: str, replacement: str = "") -> str:
    """The text without its findings' spans. Nothing but the replacement is left to find."""
    return _default().redact(text, replacement)


def mask_secrets(text: str, source: str = "") -> str:
    """Masks the plain secrets in a text, and those of `source` that it quotes without context."""
    for holder in map(without_surrogates, (text, source)):
        for index in _default()._rule_set.present(holder):
            if (rule := _default()._rules[index]).family == "secret":
                for start, end in rule.spans(holder):
                    text = text.replace(holder[start:end], MASK)
    return text
