"""Opens the client or engine for a spec. Each library is imported only when it is needed."""

from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, Any

from railgauge.errors import RailgaugeError, describe, missing_extra
from railgauge.keys import public_url
from railgauge.models.chat import Client, Engine
from railgauge.models.decisions import LocalDecider, Route
from railgauge.models.prices import PriceList
from railgauge.models.providers import COMPATIBLE, TYPESAFE, find_key
from railgauge.models.retry import Retrier, RetryingClient
from railgauge.models.spec import Generation, ModelSpec, make_spec
from railgauge.notices import notice

if TYPE_CHECKING:
    from railgauge.models.decider import Decider
    from railgauge.models.local.classifier import Classifier
    from railgauge.models.local.entailment import Entailment


def check_ready(spec: ModelSpec) -> None:
    """Raise now what opening would raise later, perhaps after hours spent on other models."""
    if spec.backend:
        if not spec.base_url:
            raise RailgaugeError(f"{spec.backend} needs --base-url or OPENAI_COMPATIBLE_BASE_URL.")
        find_key(spec.backend, spec.api_key_env, spec.base_url)
    elif spec.name.startswith((".", "/", "~")) and not Path(spec.name).expanduser().is_dir():
        raise RailgaugeError(f"{spec.name}: no such model folder.")


def open_client(spec: ModelSpec, concurrency: int) -> RetryingClient:
    _check_writes(spec)
    key = find_key(spec.backend, spec.api_key_env, spec.base_url)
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
    return RetryingClient(client, _retrier(spec, concurrency))


def open_engine(spec: ModelSpec) -> Engine:
    _check_writes(spec)
    with _loading(spec):
        if _uses_vllm(spec):
            from railgauge.models.local.vllm_engine import VllmEngine

            return VllmEngine(spec)
        from railgauge.models.local.transformers_engine import TransformersEngine

        return TransformersEngine(spec)


def open_decider(spec: ModelSpec, concurrency: int) -> "Decider":
    """For a spec of type decision that has a backend. `concurrency` counts requests, not cases."""
    from railgauge.models.decider import Decider
    from railgauge.models.decision_routes import OpenAIRoute, TypeSafeRoute
    from railgauge.models.endpoint import Endpoint
    from railgauge.models.logprobs_route import LogprobsRoute

    _mention_unused(spec)
    endpoint = Endpoint(spec, find_key(spec.backend, spec.api_key_env, spec.base_url))
    routes: dict[str, Callable[[Endpoint, str], Route]] = {
        TYPESAFE: TypeSafeRoute,
        "openai": OpenAIRoute,
        COMPATIBLE: LogprobsRoute,
    }
    route = routes[spec.backend](endpoint, spec.name)
    return Decider(route, endpoint, _retrier(spec, concurrency), PriceList(spec))


def open_local_decider(spec: ModelSpec) -> LocalDecider:
    _mention_unused(spec)
    with _loading(spec):
        if _uses_vllm(spec):
            from railgauge.models.local.vllm_decider import VllmDecider

            return VllmDecider(spec)
        from railgauge.models.local.transformers_decider import TransformersDecider

        return TransformersDecider(spec)


def open_classifier(entry: Mapping[str, Any]) -> "Classifier":
    spec = make_spec({**entry, "type": "generic", "unsafe_label": None})
    check_ready(spec)
    with _loading(spec):
        from railgauge.models.local.classifier import Classifier

        return Classifier(spec, entry.get("unsafe_label"))


def open_entailment(name: str) -> "Entailment":
    spec = make_spec({"name": name, "type": "generic", "dtype": "float32"})
    check_ready(spec)
    with _loading(spec, hint="Give an NLI model's hub id or folder."):
        from railgauge.models.local.entailment import Entailment

        return Entailment(spec)


def _retrier(spec: ModelSpec, concurrency: int) -> Retrier:
    return Retrier(public_url(spec.base_url), spec.max_retries, concurrency)


def _uses_vllm(spec: ModelSpec) -> bool:
    """vLLM where it is installed, unless the user asks for a device that is not CUDA."""
    return (spec.device or "auto").startswith(("auto", "cuda")) and bool(find_spec("vllm"))


def _check_writes(spec: ModelSpec) -> None:
    if spec.type == "decision":
        raise RailgaugeError(f"{spec.name} is a decision model, and this needs one that writes.")


def _mention_unused(spec: ModelSpec) -> None:
    writing = spec.reasoning_effort, spec.enable_thinking, spec.structured_output, spec.chosen_cap
    if any(writing) or spec.generation != Generation():
        notice("A decision model writes nothing, so reasoning and generation settings are unused.")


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
