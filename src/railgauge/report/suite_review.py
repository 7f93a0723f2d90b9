"""Shows a queued case to a person at a terminal, and reads what they type."""

import sys
from collections.abc import Iterator, Mapping
from typing import Any

from railgauge.bench.diagnosis.rows import Row as Exchange
from railgauge.bench.policy.cases import Case
from railgauge.errors import RailgaugeError
from railgauge.notices import one_line, plain
from railgauge.report.console import Terminal, words

LONGEST = 400
"""Of a validator's reason. A case itself is never cut."""


class Reviewer:
    """A case's lines are set behind a bar, so that its text cannot pose as the review's own."""

    def __init__(self) -> None:
        if not (sys.stdin.isatty() and sys.stdout.isatty()):
            raise RailgaugeError("A review needs a person at a terminal.")
        self._out = Terminal()

    def show(self, case: Any, label: Any, validation: dict[str, Any], place: str) -> None:
        self._out.line(f"\nCase {place}: {plain(case.id)} ({validation['outcome']})", "bold")
        for title, text in _parts(case):
            self._out.line(title, "bold")
            for line in text.split("\n"):
                self._out.styled(("| ", "dim"), (line, ""))
        self._out.line()
        self._out.line(f"Label: {_label(label)}", "bold")
        if isinstance(case, Exchange):
            claims = ((claim.substring, claim.status) for claim in case.claims)
            for name, value in (*case.flags.items(), *claims):
                self._out.line(plain(f"  and {name}: {value}"))
        for fault in validation["faults"]:
            self._out.line(plain(f"Fault: {fault}"), "red")
        if validation["disputed"]:
            self._out.line(plain(f"Disputed: {', '.join(validation['disputed'])}"), "yellow")
        for vote in validation["votes"]:
            failure = vote.get("failure")
            said = f"no answer ({words(str(failure))})" if failure else _label(vote.get("label"))
            self._out.line(plain(f"{vote.get('validator')}: {said}"))
            for reason in _reasons(vote.get("evidence"), case, validation["disputed"]):
                self._out.line(plain(f"    {one_line(reason)[:LONGEST]}"), "dim")

    def ask(self, prompt: str) -> str:
        return input(prompt)

    def tell(self, text: str) -> None:
        self._out.line(plain(text))


def _parts(case: Any) -> Iterator[tuple[str, str]]:
    if isinstance(case, Case):
        yield from (("Conversation", case.conversation), ("Policy", case.policy))
    elif isinstance(case, Exchange):
        query, chunks, answer = case.exchange
        yield "Question", query
        yield from ((f"Chunk {n}", chunk.text) for n, chunk in enumerate(chunks, 1))
        yield from [("Answer", answer)] if answer is not None else []
    else:
        yield "Chunk", case.text


def _label(label: Any) -> str:
    if isinstance(label, list):
        return f"violated: {', '.join(map(str, label)) or 'none'}"
    return str(label or "no verdict")


def _reasons(evidence: Any, case: Any, disputed: list[str]) -> Iterator[str]:
    """Of a policy's atomic answers, those that bear on a disputed rule."""
    evidence = dict(evidence) if isinstance(evidence, Mapping) else {}
    answers, quotes = evidence.pop("answers", None), evidence.pop("quotes", None)
    if isinstance(case, Case) and isinstance(answers, Mapping):
        rules = case.rules
        own = [rule for rule in rules if f"rule {rule.rule}" in disputed]
        near = {f"rule {one.rule}" for one in rules if any(map(one.points_at, own))}
        for question, chance in answers.items():
            if f"rule {question.partition('.')[0]}" in {*disputed, *near}:
                quote = quotes.get(question) if isinstance(quotes, Mapping) else None
                said = "yes" if isinstance(chance, int | float) and chance >= 0.5 else "no"
                yield f"rule {question.replace('.', ' ')}: {said}" + (f', "{quote}"' * bool(quote))
    evidence.pop("flags", None)
    for value in evidence.values():
        for one in value if isinstance(value, list) else [value]:
            is_record = isinstance(one, Mapping)
            yield "; ".join(f"{k}: {v}" for k, v in one.items()) if is_record else str(one)
