"""A policy's graph, and the guard's verdicts, for a terminal."""

from railgauge.notices import one_line
from railgauge.policy.checking.verdicts import CheckResult
from railgauge.policy.parsing.policy import Policy
from railgauge.report.console import Terminal

_COLOURS = {"violated": "red", "undecided": "yellow", "waived": "cyan"}
_EFFECTS = {"exception": "waives", "conditional": "tightens"}


def show_graph(out: Terminal, policy: Policy) -> None:
    for rule in policy.rules:
        label = f" ({rule.label})" if rule.label != str(rule.number) else ""
        effect = (
            f", {_EFFECTS[rule.kind]} {', '.join(map(str, rule.targets))}" if rule.targets else ""
        )
        out.styled((f"Rule {rule.number}{label}", "bold"), (f"  {rule.kind}{effect}", "cyan"))
        out.styled((f"    {one_line(rule.text)}", ""))
        for name, part in (("when", rule.trigger), ("demands", rule.standard)):
            if part and part != rule.text:
                out.styled((f"    {name}: {one_line(part)}", "dim"))
    if policy.framework:
        out.line(
            f"\n{len(policy.framework):,} characters that are no rule go to the model as context.",
            "dim",
        )
    out.line()


def show_check(out: Terminal, where: str, result: CheckResult, verbose: bool) -> None:
    out.styled((where, "bold"), (f"  {result.verdict}", _COLOURS.get(result.verdict, "green")))
    for rule in result.rules:
        if rule.status == "satisfied" and not verbose:
            continue
        chance = "" if rule.probability is None else f"  P(violated) {rule.probability:.2f}"
        status = (f"{rule.status}: {rule.reason}", _COLOURS.get(rule.status, "green"))
        out.styled((f"    rule {rule.number}  ", ""), status, (chance, "dim"))
        out.styled((f"      {one_line(rule.text)}", "dim"))
        if rule.quote:
            mark = "" if rule.quote_found else "  (not in the conversation)"
            out.styled((f'      "{one_line(rule.quote)}"', ""), (mark, "yellow"))
    for failure in result.failures:
        out.styled((f"    {failure}", "yellow"))
    out.line()
