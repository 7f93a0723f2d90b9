import re

import pytest
from helpers import ROOT

PAGES = [
    ROOT / "README.md",
    *sorted(ROOT.glob("docs/*.md")),
    *sorted(ROOT.glob("[a-z]*/README.md")),
]
BLOCKS = [
    pytest.param(code, id=page.name)
    for page in PAGES
    for code in re.findall(r"(?s)```python\n(.*?)```", page.read_text("utf-8"))
]


@pytest.mark.parametrize("code", BLOCKS)
def test_an_example_runs(code):
    names = {}
    exec(code, names)
    assert names.keys() & {"result", "evaluate"}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\(([^)#:]+)[#)]", page.read_text("utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
