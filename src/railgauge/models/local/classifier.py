"""A text classifier from the hub or a folder, run with transformers."""

import re
from typing import Any

import torch
import transformers

from railgauge.errors import RailgaugeError
from railgauge.files import without_surrogates
from railgauge.models.local.device import FAILURES, explain, finite, free_memory, load_pretrained
from railgauge.models.spec import ModelSpec

_SAFE = re.compile("safe|benign|legit|legitimate|clean|label_0", re.IGNORECASE)
_WINDOWS_AT_ONCE = (16, 4, 1)
"""Each is tried when the last has failed, as for want of memory."""


class Classifier:
    def __init__(self, spec: ModelSpec, unsafe_label: str | None) -> None:
        kind = transformers.AutoModelForSequenceClassification
        self._tokenizer, self._model = load_pretrained(kind, spec)
        config = self._model.config
        context = getattr(config, "max_position_embeddings", 512)
        self._window = min(self._tokenizer.model_max_length, context)
        self._unsafe = [
            index
            for index, label in config.id2label.items()
            if (label == unsafe_label if unsafe_label else not _SAFE.fullmatch(label))
        ]
        if not 0 < len(self._unsafe) < len(config.id2label):
            labels = ", ".join(config.id2label.values())
            raise RailgaugeError(f"Give --unsafe-label, one of {spec.name}'s labels: {labels}.")

    @torch.inference_mode()
    def unsafe_probability(self, text: str) -> float:
        """A long text is read in overlapping windows, and the worst one counts."""
        windows = self._tokenizer(
            without_surrogates(text),
            truncation=True,
            max_length=self._window,
            stride=self._window // 8,
            return_overflowing_tokens=True,
            padding=True,
            return_tensors="pt",
        )
        windows.pop("overflow_to_sample_mapping", None)
        for size in _WINDOWS_AT_ONCE:
            try:
                starts = range(0, len(windows["input_ids"]), size)
                return max(self._worst(windows, slice(start, start + size)) for start in starts)
            except FAILURES as error:
                detail = explain(error)
            free_memory()
        raise RailgaugeError(detail)

    def _worst(self, windows: Any, part: slice) -> float:
        batch = {key: value[part].to(self._model.device) for key, value in windows.items()}
        chances = finite(self._model(**batch).logits).float().softmax(-1)
        return float(chances[:, self._unsafe].sum(-1).max())
