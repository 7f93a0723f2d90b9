"""Build your own benchmark. docs/suites.md describes what these return."""

from railgauge.authoring.freezing import freeze

__all__ = ["freeze"]
