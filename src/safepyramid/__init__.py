"""The SafePyramid harness's import paths, served by Railgauge."""

from railgauge import __version__, evaluate, evaluate_per_rule, load_benchmark

__all__ = ["__version__", "evaluate", "evaluate_per_rule", "load_benchmark"]
