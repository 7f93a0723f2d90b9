"""The playground: one page that loads nothing, built on the report's style and components."""

import json
from importlib.resources import files
from string import Template

from railgauge.report.page.parts import ASSETS, allowance

_OWN = files(__name__)
_STYLES = (ASSETS / "base.css", _OWN / "playground.css")
_SCRIPTS = (
    *(ASSETS / f"{name}.js" for name in ("dom", "evidence")),
    *(_OWN / f"{name}.js" for name in ("live", "chunk", "exchange", "graph", "policy")),
    *(_OWN / f"{name}.js" for name in ("examples", "main")),
)


def page(*, has_token: bool, has_model: bool) -> tuple[str, dict[str, str]]:
    """The page and its headers. Anyone may load it, so it tells no more of the server than this."""
    settings = json.dumps({"hasToken": has_token, "hasModel": has_model})
    style = "\n".join(file.read_text("utf-8") for file in _STYLES)
    script = f'"use strict";\nconst server = {settings};\n'
    script += "\n".join(file.read_text("utf-8") for file in _SCRIPTS)
    policy = (
        f"default-src 'none'; script-src {allowance(script)}; style-src {allowance(style)}; "
        "connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; "
        "frame-ancestors 'none'"
    )
    template = Template((_OWN / "playground.html").read_text("utf-8"))
    return template.substitute(style=style, script=script), {"Content-Security-Policy": policy}
