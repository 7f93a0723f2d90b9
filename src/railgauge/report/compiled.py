"""What a result of the policy guard has beyond other policy results."""

from railgauge.bench.engine.plan import Result
from railgauge.notices import count, plain, some
from railgauge.report.console import Terminal

_SWEPT = ("votes", "threshold", "n_eval", "rmr_avg", "rmr_exact", "rdr")


def show_guard_figures(out: Terminal, result: Result) -> None:
    if sweep := result["sweep"]:
        rows = [[row[key] for key in _SWEPT] for row in sweep]
        out.table("Sweep", ("Votes", "Threshold", "Scored", "RMR", "RMR@1.0", "RDR"), rows, 0)
        out.line("A setting chosen from this table is tuned on these cases.", "dim")
    out.line()
    out.line(
        f"Resolved from {count(result['votes'], 'vote')} at threshold {result['threshold']:g}."
    )
    if result["protocol"] == "compiled":
        out.line("Compiled runs are a track of their own, and do not compare with per-policy ones.")
    if figures := result["calibration"]:
        auroc = "-" if figures["auroc"] is None else f"{figures['auroc']:.3f}"
        out.line(
            f"Over {count(figures['n'], 'rule')}: AUROC {auroc}, "
            f"Brier score {figures['brier']:.3f}, "
            f"calibration error {figures['calibration_error']:.3f}."
        )
    if agreement := result["graph_agreement"]:
        differing = f" Not in: {plain(some(agreement['differing']))}." * bool(
            agreement["differing"]
        )
        out.line(
            f"The parsed graph agrees with the rubric in {agreement['cases']:.2f}% of cases and "
            f"{agreement['rules']:.2f}% of rules.{differing}"
        )
