"""What the report and the playground are both put together from."""

import base64
import hashlib
from importlib.resources import files


def read_part(name: str) -> str:
    """Such as assets/base.css."""
    return files("railgauge.report.page").joinpath(name).read_text("utf-8")


def allowance(code: str) -> str:
    """Lets this script or style apply under a page's content security policy, and no other."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(code.encode()).digest()).decode()}'"
