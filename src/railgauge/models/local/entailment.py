"""A natural language inference model from the hub or a folder, run with transformers."""

import threading

import torch
import transformers

from railgauge.errors import RailgaugeError
from railgauge.files import without_surrogates
from railgauge.models.local.device import FAILURES, explain, finite, load_pretrained
from railgauge.models.spec import ModelSpec


class Entailment:
    def __init__(self, spec: ModelSpec) -> None:
        kind = transformers.AutoModelForSequenceClassification
        self._tokenizer, self._model = load_pretrained(kind, spec)
        labels = self._model.config.id2label
        self._entails = [n for n, label in labels.items() if label.lower().startswith("entail")]
        if len(self._entails) != 1:
            named = ", ".join(labels.values())
            raise RailgaugeError(f"{spec.name} is no NLI model: its labels are {named}.")
        context = getattr(self._model.config, "max_position_embeddings", 512)
        self._window = min(self._tokenizer.model_max_length, context)
        self._lock = threading.Lock()

    @torch.inference_mode()
    def odds_against(self, premise: str, hypothesis: str) -> float | None:
        """The log odds that the hypothesis does not follow, or None for text it cannot read."""
        with self._lock:
            pair = self._tokenizer(
                without_surrogates(premise),
                without_surrogates(hypothesis),
                return_tensors="pt",
                verbose=False,
            )
            tokens = pair["input_ids"][0].tolist()
            if len(tokens) > self._window or self._tokenizer.unk_token_id in tokens[1:-1]:
                return None
            try:
                logits = finite(self._model(**pair.to(self._model.device)).logits[0])
            except FAILURES as error:
                raise RailgaugeError(f"The NLI model failed. {explain(error)}") from error
        chances = logits.cpu().double().softmax(-1)  # MPS has no float64.
        return -float(chances[self._entails[0]].logit(1e-9))
