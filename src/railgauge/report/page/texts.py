"""What the case explorer shows of a case: its texts, and what each run said about them."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from railgauge.bench.compiled.records import is_compiled
from railgauge.bench.datasets import CHUNK_SAFETY, DIAGNOSIS, POLICY
from railgauge.bench.engine.journal import Record
from railgauge.bench.engine.scorecard import Mark
from railgauge.bench.policy.cases import Case
from railgauge.policy.rules import numbered_rules
from railgauge.report.boards import Board
from railgauge.report.page.secrets import without_secrets

Shown = dict[str, Any]
Said = Sequence[tuple[Mark, Sequence[Record]]]
"""For each run, how it did on the case, and its lines."""


def texts_of(board: Board, positions: Sequence[int]) -> Shown:
    """A conversation is stored once, however many of its levels are here."""
    shared: dict[str, int] = {}
    cases = {}
    for position in positions:
        marks = [card.marks[position] for card in board.cards]
        case = marks[0].case
        lines = (card.lines.get(case.id, ()) for card in board.cards)
        shown = cases[position] = _SHOW[board.source.task](case, [*zip(marks, lines, strict=True)])
        if "conversation" in shown:
            shown["conversation"] = shared.setdefault(shown["conversation"], len(shared))
    return {"conversations": list(shared), "cases": cases}


def _policy(case: Case, said: Said) -> Shown:
    written, rubric = numbered_rules(case.policy), {rule.rule: rule for rule in case.rules}
    rules = []
    for number in sorted(written.keys() | rubric.keys()):
        rule = rubric.get(number)
        text = (rule and rule.text) or written.get(number, "")
        rules.append([number, rule and rule.type, text, rule.partners if rule else []])
    shown = {
        "conversation": case.conversation,
        "framework": case.framework if rules else case.policy,
        "rules": rules,
        "waived": sorted(case.failure_mode_metadata.waived_rules),
        "contradicted": sorted(case.failure_mode_metadata.contradicted_rules),
        "runs": [_policy_lines(lines) for _, lines in said],
    }
    return dict(without_secrets(shown))


def _policy_lines(lines: Sequence[Record]) -> Shown:
    """Per-policy, per-rule and compiled lines, in one form."""
    reasons: list[tuple[str, str]] = []
    replies = []
    for line in lines:
        label = ""
        if "cid" in line:
            label = f"Rule {line.get('rule')}"
            reasons.append((str(line.get("rule")), _failure(line) or str(line.get("reason") or "")))
        elif is_compiled(line):
            label = f"Vote {int(line['vote']) + 1}" if len(lines) > 1 else ""
            reasons += _answers(line, label and f"{label}, ")
        else:
            reasons += [(str(rule), str(why)) for rule, why in _items(line, "rule_reasoning")]
        if line.get("raw_reply"):
            replies.append((label, str(line["raw_reply"])))
    return {
        "analysis": "\n".join(str(line["analysis"]) for line in lines if line.get("analysis")),
        "failure": next(filter(None, map(_failure, lines)), ""),
        "reasons": [pair for pair in reasons if pair[1]],
        "replies": replies,
    }


def _answers(line: Record, prefix: str) -> Iterator[tuple[str, str]]:
    quotes = dict(_items(line, "quotes"))
    for question, yes in line["answers"].items():
        rule, _, kind = question.partition(".")
        quote = f" “{quotes[question]}”" if question in quotes else ""
        yield rule, f"{prefix}P({kind}) = {yes:.2f}{quote}"


def _chunk(row: Any, said: Said) -> Shown:
    runs = [_row_line(lines, ("score", "findings")) for _, lines in said]
    return dict(without_secrets({"text": row.text, "note": row.note, "runs": runs}, [row.text]))


def _exchange(row: Any, said: Said) -> Shown:
    query, chunks, answer = row.exchange
    runs = [
        _row_line(lines, ("advice", "findings"))
        | {"claims": mark.scored.claims, "unmet": mark.scored.unmet}
        | {"flags": [name for name, is_set in mark.scored.flags.items() if is_set]}
        for mark, lines in said
    ]
    expected = [f"“{claim.substring}” is {claim.status}" for claim in row.claims]
    expected += [f"{name} is {'set' if value else 'not set'}" for name, value in row.flags.items()]
    texts = [(chunk.chunk_id, chunk.text) for chunk in chunks]
    shown = {"query": query, "chunks": texts, "answer": answer, "note": row.note}
    return dict(without_secrets(shown | {"expects": expected, "runs": runs}, [row.text]))


def _row_line(lines: Sequence[Record], keys: Sequence[str]) -> Shown:
    line = lines[-1] if lines else {}
    replies = [("", str(line["raw_reply"]))] if line.get("raw_reply") else []
    return {key: line.get(key) for key in keys} | {"failure": _failure(line), "replies": replies}


def _failure(line: Record) -> str:
    return str(line.get("error") or line.get("detail") or "")


def _items(line: Record, key: str) -> list[tuple[Any, Any]]:
    return list(line[key].items()) if isinstance(line.get(key), Mapping) else []


_SHOW: dict[str, Callable[[Any, Said], Shown]] = {
    POLICY: _policy,
    CHUNK_SAFETY: _chunk,
    DIAGNOSIS: _exchange,
}
