"""A model's settings: checked, with the defaults filled in."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Any, Literal
from urllib.parse import urlsplit

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from railgauge.errors import RailgaugeError
from railgauge.files.settings import suggestion
from railgauge.keys import public_url
from railgauge.models.providers import (
    ALIASES,
    COMPATIBLE,
    DECISION_BACKENDS,
    PROVIDERS,
    TYPESAFE,
    backend_named_by,
    default_url,
)
from railgauge.models.yes_no import WORDING

BUILT_IN_TYPES = ("api", "generic", "decision")
Positive = Annotated[int, Meta(gt=0)]
Share = Annotated[float, Meta(gt=0, le=1)]


class Generation(Struct, frozen=True):
    max_new_tokens: Positive | None = None
    temperature: Annotated[float, Meta(ge=0)] | None = None
    top_p: Share | None = None


class Vllm(Struct, frozen=True):
    max_model_len: Positive | None = None
    gpu_memory_utilization: Share | None = None
    tensor_parallel_size: Positive | None = None
    max_num_seqs: Positive | None = None


class ModelSpec(Struct, frozen=True):
    name: Annotated[str, Meta(min_length=1)]
    type: str = ""
    backend: str = ""
    base_url: str = ""
    api_key_env: str | None = None
    reasoning_effort: str | None = None
    max_completion_tokens: Positive | None = None
    max_retries: Annotated[int, Meta(ge=0)] = 8
    enable_thinking: bool | None = None
    structured_output: bool = False
    device: str | None = None
    dtype: Literal["float32", "bfloat16", "float16"] | None = None
    cache_dir: str | None = None
    trust_remote_code: bool = False
    vllm: Vllm = Vllm()
    generation: Generation = Generation()

    @property
    def chosen_cap(self) -> int | None:
        """The user's limit on a reply's tokens, under either of its names."""
        caps = self.max_completion_tokens, self.generation.max_new_tokens
        return (caps[0] or caps[1]) if self.type == "api" else (caps[1] or caps[0])

    @property
    def token_cap(self) -> int | None:
        return self.chosen_cap or (PROVIDERS[self.backend].token_cap if self.backend else 4096)

    def settings(self) -> dict[str, Any]:
        """What can change an answer. A run resumes only under the same settings."""
        dtype = {} if self.backend else without_nulls({"dtype": self.dtype})
        if self.type == "decision":
            wording = {"wording": WORDING} if self.backend in ("", COMPATIBLE) else {}
            return {"type": self.type, "backend": self.backend or None, **wording, **dtype}
        temperature = self.generation.temperature
        return {
            "type": self.type,
            "backend": self.backend or None,
            "reasoning_effort": self.reasoning_effort,
            "enable_thinking": self.enable_thinking,
            "max_tokens": self.token_cap,
            "temperature": temperature if self.backend else temperature or 0.0,
            "top_p": self.generation.top_p,
            "structured_output": self.structured_output,
            **dtype,
        }

    def environment(self) -> dict[str, Any]:
        """Where the model ran. It is recorded, and may differ when a run resumes."""
        if self.backend:
            return {"base_url": public_url(self.base_url)}
        return without_nulls({"device": self.device, **asdict(self.vllm)})


def without_nulls(entry: Mapping[str, Any]) -> dict[str, Any]:
    return {
        key: without_nulls(value) if isinstance(value, Mapping) else value
        for key, value in entry.items()
        if value is not None
    }


def entry_of(model: Any) -> Any:
    """A name or a path as a config entry. Anything else stays as it is."""
    return {"name": os.fspath(model)} if isinstance(model, str | os.PathLike) else model


def implied_type(entry: Mapping[str, Any]) -> str:
    name = str(entry.get("name", ""))
    if entry.get("type"):
        return str(entry["type"])
    if entry.get("backend"):
        return "decision" if str(entry["backend"]).lower() == TYPESAFE else "api"
    named = backend_named_by(name)
    if entry.get("base_url") or (named and not Path(name).is_dir()):
        return "decision" if named == TYPESAFE else "api"
    return "generic"


def make_spec(entry: Mapping[str, Any]) -> ModelSpec:
    """The spec of a config entry whose type is built in."""
    entry = without_nulls(entry)
    _check_keys(entry, ModelSpec)
    _check_keys(entry.get("vllm"), Vllm)
    _check_keys(entry.get("generation"), Generation)
    try:
        spec = msgspec.convert(entry, ModelSpec, strict=False)
    except msgspec.ValidationError as error:
        raise RailgaugeError(f"Model settings: {error}".replace("$.", "")) from None
    spec = replace(spec, type=implied_type(entry))
    if spec.type not in ("api", "decision"):
        if spec.backend or spec.base_url:
            raise RailgaugeError("Type generic runs in this process: it takes no backend or URL.")
        return spec
    backend = _decision_backend(spec) if spec.type == "decision" else _chat_backend(spec)
    if not backend:
        return spec
    if url := spec.base_url or default_url(backend) or "":
        _check_url(url)
    return replace(spec, backend=backend, base_url=url)


def _chat_backend(spec: ModelSpec) -> str:
    named = backend_named_by(spec.name)
    if named is None or named == TYPESAFE:
        named = COMPATIBLE if spec.base_url else "openai"
    backend = ALIASES.get(spec.backend.lower(), spec.backend.lower()) or named
    if backend == TYPESAFE:
        raise RailgaugeError("The typesafe backend serves no chat models. Its type is decision.")
    if backend not in PROVIDERS:
        raise RailgaugeError(f"Unknown backend '{backend}'. Choose from: {', '.join(PROVIDERS)}.")
    return backend


def _decision_backend(spec: ModelSpec) -> str:
    """Empty for a model in this process."""
    named = backend_named_by(spec.name)
    if spec.base_url:
        named = named if named in DECISION_BACKENDS else COMPATIBLE
    elif named and Path(spec.name).is_dir():
        named = None
    backend = spec.backend.lower() or named or ""
    if backend and backend not in DECISION_BACKENDS:
        raise RailgaugeError(
            f"Type decision has no backend '{backend}'. Choose from: "
            f"{', '.join(DECISION_BACKENDS)}, or none for a model in this process."
        )
    return backend


def _check_url(url: str) -> None:
    try:
        parts = urlsplit(url)
        valid = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        valid = False
    if not valid:
        raise RailgaugeError("The base URL must look like http://localhost:8000/v1.")
    if "@" in parts.netloc:
        raise RailgaugeError("The base URL cannot hold a password. Use --api-key-env.")


def _check_keys(entry: object, shape: type[Struct]) -> None:
    known = shape.__struct_fields__
    for key in entry if isinstance(entry, Mapping) else ():
        if key == "api_key":
            raise RailgaugeError("Keys come from the environment: use api_key_env, not api_key.")
        if key not in known:
            raise RailgaugeError(f"Unknown model setting `{key}`. {suggestion(key, known)}")
