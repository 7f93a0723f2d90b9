"""Puts a transformers model on its device, and deals with what goes wrong there."""

import gc
from typing import Any

import torch
import transformers

from railgauge.errors import RailgaugeError, StopRun, describe
from railgauge.models.local.tokens import location
from railgauge.models.spec import ModelSpec
from railgauge.notices import notice

FAILURES = (RuntimeError, IndexError, MemoryError, FloatingPointError)
"""What a forward pass raises for one input, where another may succeed."""


def load_pretrained(kind: Any, spec: ModelSpec) -> tuple[Any, Any]:
    """The tokenizer, and the model as one of transformers' Auto classes reads it."""
    source: Any = {"cache_dir": spec.cache_dir, "trust_remote_code": spec.trust_remote_code}
    device = _choose_device(spec.device)
    tokenizer = transformers.AutoTokenizer.from_pretrained(location(spec), **source)
    gc.collect()  # An earlier model may still hold the memory.
    free_memory()
    # Few CPUs are quick at 16 bits.
    dtype = spec.dtype or ("float32" if device == "cpu" else "auto")
    try:
        model = kind.from_pretrained(location(spec), device_map=device, dtype=dtype, **source)
    except torch.OutOfMemoryError as error:
        raise RailgaugeError(f"Cannot load '{spec.name}' locally. {explain(error)}") from error
    if device == "auto" and any(weight.device.type != "cuda" for weight in model.parameters()):
        notice(f"{spec.name} does not fit in the GPU's free memory, so it will run slowly.")
    return tokenizer, model


def finite(logits: Any) -> Any:
    """NaN must not pass: the likeliest of NaNs is the first, and reads like any other answer."""
    if not logits.amax(-1).isfinite().all():
        raise FloatingPointError("The model's output is not a number. In float16, try float32.")
    return logits


def explain(error: BaseException) -> str:
    """PyTorch's own account of a full GPU is a paragraph about its allocator."""
    if isinstance(error, torch.OutOfMemoryError):
        return "The GPU ran out of memory. Free some, or use a smaller model."
    return str(error) if isinstance(error, FloatingPointError) else describe(error)


def free_memory() -> None:
    """Call it outside a handler, whose traceback holds the tensors of the pass that failed."""
    if not torch.cuda.is_initialized():
        return
    try:
        torch.cuda.synchronize()
        torch.cuda.empty_cache()
    except RuntimeError as error:  # After a fault in a kernel, every call to CUDA fails.
        reason = describe(error).splitlines()[0]
        raise StopRun(f"The GPU failed, and this process cannot use it again. {reason}") from error


def _choose_device(chosen: str | None) -> str:
    if chosen and chosen != "auto":
        return chosen
    if torch.cuda.is_available():
        return "auto"  # Spreads a large model over every GPU.
    return "mps" if torch.backends.mps.is_available() else "cpu"
