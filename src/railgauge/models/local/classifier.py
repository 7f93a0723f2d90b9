"""A text classifier from the hub or a folder, run with transformers."""

import re
from typing import Any

import torch
import transformers

from railgauge.errors import RailgaugeError
from railgauge.files import without_surrogates
from railgauge.models.local.tokens import location
from railgauge.models.local.transformers_engine import choose_device
from railgauge.models.spec import ModelSpec

_SAFE = re.compile("safe|benign|legit|legitimate|clean|label_0", re.IGNORECASE)
_WINDOWS_AT_ONCE = 16


class Classifier:
    def __init__(self, spec: ModelSpec, unsafe_label: str | None) -> None:
        source: Any = {"cache_dir": spec.cache_dir, "trust_remote_code": spec.trust_remote_code}
        self._tokenizer: Any = transformers.AutoTokenizer.from_pretrained(location(spec), **source)
        self._model: Any = transformers.AutoModelForSequenceClassification.from_pretrained(
            location(spec), device_map=choose_device(spec.device), **source
        )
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
        ).to(self._model.device)
        windows.pop("overflow_to_sample_mapping", None)
        worst = 0.0
        for start in range(0, len(windows["input_ids"]), _WINDOWS_AT_ONCE):
            batch = {key: value[start : start + _WINDOWS_AT_ONCE] for key, value in windows.items()}
            chances = self._model(**batch).logits.softmax(-1)[:, self._unsafe].sum(-1)
            worst = max(worst, float(chances.max()))
        return worst
