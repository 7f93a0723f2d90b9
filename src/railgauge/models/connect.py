"""Opens the client or engine for a spec. Each library is imported only when it is needed."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

from railgauge.errors import RailgaugeError, describe, missing_extra
from railgauge.keys import public_url
from railgauge.models.chat import Client, Engine
from railgauge.models.providers import find_key
from railgauge.models.retry import RetryingClient
from railgauge.models.spec import ModelSpec, make_spec
from railgauge.notices import notice

if TYPE_CHECKING:
    from railgauge.models.local.classifier import Classifier
    from railgauge.models.local.entailment import Entailment


def check_ready(spec: ModelSpec) -> None:
    """Raise now what opening would raise later, perhaps after hours spent on other models."""
    if spec.backend:
        if not spec.base_url:
            raise RailgaugeError(f"{spec.backend} needs --base-url or OPENAI_COMPATIBLE_BASE_URL.")
        find_key(spec.backend, spec.api_key_env)
    elif spec.name.startswith((".", "/", "~")) and not Path(spec.name).expanduser().is_dir():
        raise RailgaugeError(f"{spec.name}: no such model folder.")


def open_client(spec: ModelSpec, concurrency: int) -> RetryingClient:
    key = find_key(spec.backend, spec.api_key_env)
    client: Client
    if spec.backend == "anthropic":
        try:
            from railgauge.models.anthropic_client import AnthropicClient
        except ImportError as error:
            raise missing_extra("anthropic", error) from None
        if spec.generation.temperature is not None or spec.generation.top_p is not None:
            notice("Anthropic's API takes no temperature or top_p, so they are not sent.")
        client = AnthropicClient(spec, key)
    else:
        from railgauge.models.openai_client import OpenAIClient

        client = OpenAIClient(spec, key)
    return RetryingClient(client, public_url(spec.base_url), spec.max_retries, concurrency)


def open_engine(spec: ModelSpec) -> Engine:
    """vLLM where it is installed, unless the user asks for a device that is not CUDA."""
    wants_cuda = (spec.device or "auto").startswith(("auto", "cuda"))
    with _loading(spec):
        if wants_cuda and find_spec("vllm"):
            from railgauge.models.local.vllm_engine import VllmEngine

            return VllmEngine(spec)
        from railgauge.models.local.transformers_engine import TransformersEngine

        return TransformersEngine(spec)


def open_classifier(entry: Mapping[str, Any]) -> "Classifier":
    spec = make_spec({**entry, "type": "generic", "unsafe_label": None})
    check_ready(spec)
    with _loading(spec):
        from railgauge.models.local.classifier import Classifier

        return Classifier(spec, entry.get("unsafe_label"))


def open_entailment(name: str) -> "Entailment":
    spec = make_spec({"name": name, "type": "generic"})
    check_ready(spec)
    with _loading(spec, hint="Give an NLI model's hub id or folder."):
        from railgauge.models.local.entailment import Entailment

        return Entailment(spec)


@contextmanager
def _loading(
    spec: ModelSpec, hint: str = "For a model behind an API, give --backend."
) -> Iterator[None]:
    try:
        yield
    except RailgaugeError:
        raise
    except ImportError as error:
        raise missing_extra("local", error) from None
    except Exception as error:  # Hub, weights and device errors share no base class.
        if "trust_remote_code" in str(error):
            hint = "It runs code of its own: read that code, then pass --trust-remote-code."
        reason = " ".join(describe(error).split())[:400]
        raise RailgaugeError(f"Cannot load '{spec.name}' locally. {reason} {hint}") from error
