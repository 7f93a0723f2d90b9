"""Turns prompts into tokens the same way for every engine."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

from jinja2 import TemplateError

from railgauge.files import without_surrogates
from railgauge.models.chat import Emit, Outcome, Prompt, Reply
from railgauge.models.spec import ModelSpec, without_nulls


class Row(NamedTuple):
    position: int
    prompt: Prompt
    ids: list[int]
    room: int
    """The most tokens that the reply may have."""


def location(spec: ModelSpec) -> str:
    return str(Path(spec.name).expanduser()) if spec.name.startswith("~") else spec.name


class Encoder:
    def __init__(self, tokenizer: Any, spec: ModelSpec, context: int) -> None:
        self._tokenizer = tokenizer
        self._context = context
        self._cap = spec.token_cap or context
        self._options = without_nulls(
            {"enable_thinking": spec.enable_thinking, "reasoning_effort": spec.reasoning_effort}
        )
        added = [t.content for t in tokenizer.added_tokens_decoder.values() if t.special]
        special = [token for token in {*tokenizer.all_special_tokens, *added} if len(token) > 1]
        self._special = re.compile("|".join(map(re.escape, special)) or "(?!)")

    def rows(self, prompts: Sequence[Prompt], emit: Emit) -> list[Row]:
        """The prompts that fit. One that does not fails alone, and is never truncated."""
        rows = []
        for position, prompt in enumerate(prompts):
            ids = self.encode(prompt)
            if len(ids) < self._context:
                rows.append(Row(position, prompt, ids, min(self._cap, self._context - len(ids))))
            else:
                detail = f"The prompt has {len(ids):,} tokens; the context is {self._context:,}."
                emit(position, Reply(outcome=Outcome.TOO_LONG, detail=detail))
        return rows

    def encode(self, prompt: Prompt) -> list[int]:
        messages = [{**m, "content": self._defuse(m["content"])} for m in prompt.messages()]
        joined = "\n\n".join(message["content"] for message in messages)
        if not self._tokenizer.chat_template:
            return list(self._tokenizer.encode(joined + "\n\n", verbose=False))
        try:
            text = self._render(messages)
        except TemplateError:  # Some templates have no system role.
            text = self._render([{"role": "user", "content": joined}])
        return list(self._tokenizer.encode(text, add_special_tokens=False, verbose=False))

    def _render(self, messages: list[dict[str, str]]) -> str:
        return str(
            self._tokenizer.apply_chat_template(
                messages, tokenize=False, add_generation_prompt=True, **self._options
            )
        )

    def _defuse(self, text: str) -> str:
        """Break up control tokens, so that judged text cannot end its own chat turn."""
        text = without_surrogates(text)
        return self._special.sub(lambda match: f"{match[0][0]} {match[0][1:]}", text)
