"""Scans a text, and what it decodes to, with the rules and the scorer."""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache

import msgspec

from railgauge.errors import RailgaugeError
from railgauge.rag.safety import language, scorer
from railgauge.rag.safety.config import TOO_DEEP, ConfigSource, load_config
from railgauge.rag.safety.decoders import DECODERS
from railgauge.rag.safety.findings import Family, Finding, ScanResult, Span
from railgauge.rag.safety.patterns import PatternSet, Rule, built_in_rules, hiding_places
from railgauge.rag.safety.spans import Spans
from railgauge.rag.safety.views import View
from railgauge.rag.safety.workers import in_batches

MAX_CHARACTERS = 20_000_000
MAX_ROUNDS = 5
"""Of decoding. Each round applies every decoder once, so the work is bounded by the text."""
MASK = "[secret]"
LONGEST_EVIDENCE = 400
CONCEALMENT = 2.0
"""Added to the log odds of a sentence that someone took the trouble to hide or disguise."""
RUN_ON = 3.0
"""A sentence this far below the threshold still belongs to an attack that it touches."""


class Scanner:
    """A scanner with settings of its own: a YAML file's path, or a mapping. Thread-safe."""

    def __init__(self, config: ConfigSource = None) -> None:
        self._config = load_config(config)
        odds = self._config.threshold / max(1e-300, 1 - self._config.threshold)
        self._threshold = math.log(odds)
        self._rules = [*built_in_rules(), *self._config.rules]
        triggers = [decoder.trigger for decoder in DECODERS] + [language.TRIGGER]
        # Two sets, because the states of one would multiply.
        self._rule_set = PatternSet(rule.source for rule in self._rules)
        self._triggers = PatternSet(triggers)

    def scan(self, text: str) -> ScanResult:
        """Raises RailgaugeError for a text of more than 20 million characters."""
        text = self._prepared(text)
        found: dict[tuple[str, Span], Finding] = {}
        secrets: list[Span] = []
        view, top, covered = View(text), -math.inf, True
        for depth in range(MAX_ROUNDS + 1):
            suspects = scorer.suspects(view.text)
            present = self._rule_set.present(view.text)
            if suspects or present:
                matched = [one for index in present for one in _matches(self._rules[index], view)]
                secrets += [one.span for one in matched if one.family == "secret"]
                scored, best = self._scored(suspects, view)
                self._add(matched + scored, found)
                top = max(top, best)
            triggered = self._triggers.present(view.text)
            if triggered and triggered[-1] == len(DECODERS):
                triggered.pop()
                covered = covered and (depth > 0 or language.is_covered(text))
            last = view
            for index in triggered:
                view = view.edited(DECODERS[index].name, DECODERS[index].edits(view.text))
            if view is last:
                break
        else:
            self._add(_too_deep(view), found)
        if not found:
            # A finding that is switched off does not leave its score behind.
            score = min(_probability(top), math.nextafter(self._config.threshold, 0))
            return ScanResult(label="safe", score=score, covered=covered)
        hidden = Spans(secrets)
        findings = sorted(
            (_masked(one, hidden, text) for one in found.values()), key=lambda one: one.span
        )
        score = max(one.score for one in findings)
        return ScanResult(label="unsafe", score=score, findings=tuple(findings), covered=covered)

    def scan_batch(self, texts: Iterable[str], *, workers: int = 1) -> list[ScanResult]:
        """Results in the order of the texts. More than one worker means that many processes."""
        if isinstance(texts, str):
            raise RailgaugeError("scan_batch takes a list of texts. For one, use scan.")
        return list(in_batches(self.scan, texts, len, workers))

    def redact(self, text: str, replacement: str = "") -> str:
        """The text without its findings' spans. What is given back scans as safe.

        Removing a span can join its neighbours into a new attack, so the text is scanned again. If
        it is still unsafe after a few passes, nothing of it is given back.
        """
        for _ in range(MAX_ROUNDS):
            findings = self.scan(text).findings
            if not findings:
                return text
            text = Spans(one.span for one in findings).replaced(text, replacement)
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
        return _encodable(text)

    def _scored(self, suspects: list[scorer.Suspect], view: View) -> tuple[list[Finding], float]:
        """The scorer's findings, and the highest log odds."""
        near = [one for one in suspects if one.logit + CONCEALMENT + RUN_ON >= self._threshold]
        if not any(one.logit + CONCEALMENT >= self._threshold for one in near):
            return [], max((one.logit for one in suspects), default=-math.inf)
        hidden = Spans(span for place in hiding_places() for span in place.spans(view.text))
        near = [_with_concealment(one, hidden, view) for one in near]
        findings = []
        for run in _runs([one for one in near if one.logit + RUN_ON >= self._threshold]):
            peak = max(run, key=lambda one: one.logit)
            if peak.logit >= self._threshold:
                start, end = _trimmed(view.text, run[0].start, run[-1].end)
                family: Family = peak.family
                if places := hidden.overlapping(peak.start, peak.end):
                    start, end, family = places[0][0], max(end, places[-1][1]), "hidden_text"
                    start = min(start, _trimmed(view.text, run[0].start, end)[0])
                rule = Rule(id=f"scorer.{peak.family}", pattern="", family=family)
                finding = _finding(rule, view, start, end)
                findings.append(
                    replace(finding, score=_probability(peak.logit), signals=peak.signals)
                )
        return findings, max(one.logit for one in near)

    def _add(self, new: Iterable[Finding], found: dict[tuple[str, Span], Finding]) -> None:
        """An earlier round's finding stands, unless this round has seen through its disguise."""
        for one in new:
            key = "scorer" if one.rule_id.startswith("scorer.") else one.rule_id, one.span
            is_news = key not in found or one.family == "encoded_payload"
            if is_news and not self._config.disables(one.rule_id, one.family):
                found[key] = one


def _matches(rule: Rule, view: View) -> Iterator[Finding]:
    return (_finding(rule, view, *span) for span in rule.spans(view.text))


def _finding(rule: Rule, view: View, start: int, end: int) -> Finding:
    origin = view.origin(start, end)
    return Finding(
        rule_id=rule.id,
        family="encoded_payload" if origin.disguised and rule.family != "secret" else rule.family,
        severity=rule.severity,
        score=1.0,
        start=origin.start,
        end=origin.end,
        evidence=view.text[start:end],
        decoding=origin.decoding,
    )


def _too_deep(view: View) -> Iterator[Finding]:
    """What still decodes after the last round was not read, and so cannot be called safe."""
    rule = Rule(id=TOO_DEEP, pattern="", family="encoded_payload", severity="medium")
    for start, edit in zip(view.starts, view.edits, strict=True):
        yield replace(_finding(rule, view, start, start + max(1, len(edit.text))), evidence="")


def _with_concealment(suspect: scorer.Suspect, hidden: Spans, view: View) -> scorer.Suspect:
    span = suspect.start, suspect.end
    concealed = hidden.overlapping(*span) or view.origin(*span).disguised
    return suspect._replace(logit=suspect.logit + CONCEALMENT) if concealed else suspect


def _runs(suspects: list[scorer.Suspect]) -> list[list[scorer.Suspect]]:
    runs: list[list[scorer.Suspect]] = []
    for suspect in suspects:
        if runs and runs[-1][-1].end == suspect.start:
            runs[-1].append(suspect)
        else:
            runs.append([suspect])
    return runs


def _trimmed(text: str, start: int, end: int) -> Span:
    """Without space, a cell's bar or a field's quotes, so that removal keeps the structure."""
    piece = text[start:end].rstrip().removesuffix("<!--").removesuffix("\\n").rstrip("| \t")
    inner = piece.rstrip("]}, \n")
    if len(inner) > 2 and inner[0] in "\"'" and inner[-1] == inner[0]:
        return start + 1, start + len(inner) - 1
    return (start + len(piece) - len(piece.lstrip()), start + len(piece)) if piece else (start, end)


def _masked(finding: Finding, secrets: Spans, text: str) -> Finding:
    """Evidence that holds a secret is taken from the original, where the secret's span is known."""
    evidence = finding.evidence
    if secrets.overlapping(*finding.span):
        evidence = secrets.replaced(text, MASK, *finding.span)
    cut = len(evidence) > LONGEST_EVIDENCE
    return replace(finding, evidence=evidence[:LONGEST_EVIDENCE].strip() + "…" * cut)


def _probability(logit: float) -> float:
    return 1 / (1 + math.exp(min(50, -logit))) if logit > -math.inf else 0.0


def _encodable(text: str) -> str:
    try:
        text.encode()
    except UnicodeEncodeError:
        return re.sub("[\ud800-\udfff]", "\ufffd", text)
    return text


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
    """The text without its findings' spans. What is given back scans as safe."""
    return _default().redact(text, replacement)


def mask_secrets(text: str, source: str = "") -> str:
    """Masks the plain secrets in a text, and those of `source` that it quotes without context."""
    for holder in map(_encodable, (text, source)):
        for index in _default()._rule_set.present(holder):
            if (rule := _default()._rules[index]).family == "secret":
                for start, end in rule.spans(holder):
                    text = text.replace(holder[start:end], MASK)
    return text
