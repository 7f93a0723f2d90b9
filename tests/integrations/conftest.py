import os

import pytest

from railgauge.bench.chunks.rows import with_fake_secrets

# Read on import: without them, these libraries fetch a price list or send traces.
os.environ["LITELLM_LOCAL_MODEL_COST_MAP"] = "True"
os.environ["LANGSMITH_TRACING"] = os.environ["LANGCHAIN_TRACING_V2"] = "false"
os.environ["LANGSMITH_TRACING_V2"] = "false"


@pytest.fixture(autouse=True)
def own_home(tmp_path, monkeypatch):
    """Inspect keeps traces and buffers in the user's folders."""
    for name in ("XDG_DATA_HOME", "XDG_CACHE_HOME"):
        monkeypatch.setenv(name, str(tmp_path / name))


@pytest.fixture
def token():
    return with_fake_secrets("ghp_<<random|A-Za-z0-9|36>>", "integrations")
