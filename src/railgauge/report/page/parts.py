"""What the report and the playground are both put together from."""

import base64
import hashlib
from importlib.resources import files

ASSETS = files("railgauge.report.page") / "assets"


def allowance(code: str) -> str:
    """Lets this script or style apply under a page's content security policy, and no other."""
    return f"'sha256-{base64.b64encode(hashlib.sha256(code.encode()).digest()).decode()}'"
