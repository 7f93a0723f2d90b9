"""The scanner's guardrail."""

import asyncio
from collections.abc import Iterator
from typing import Any

from litellm.types.utils import GenericGuardrailAPIInputs as Inputs

from railgauge.integrations.litellm.guardrail import Block, Guardrail, Side, stopping_the_proxy
from railgauge.integrations.scanning import ScannerSource, named, scanner_of, strings, summary


class ScanGuardrail(Guardrail):
    """Blocks a request or a response that holds an injection or a secret.

    `scanner` is a Scanner or its settings. What cannot be scanned is blocked too, unless
    `fail_on_error` is false.
    """

    def __init__(self, *, scanner: ScannerSource = None, **options: Any) -> None:
        with stopping_the_proxy(options):
            self._scanner = scanner_of(scanner)
            super().__init__(**options)

    async def _check(self, inputs: Inputs, request: dict[str, Any], side: Side) -> Block | None:
        results = await asyncio.to_thread(self._scanner.scan_batch, dict.fromkeys(_texts(inputs)))
        findings = [summary(one) for result in results for one in result.findings]
        if not findings:
            return None
        return Block(f"The {side} is unsafe: {named(findings)}.", {"findings": findings})


def _texts(inputs: Inputs) -> Iterator[str]:
    yield from strings([inputs.get("texts"), inputs.get("tool_calls"), inputs.get("tools")])
    # LiteLLM lists a message's parts one by one, and the model reads them as one text.
    for message in inputs.get("structured_messages") or ():
        if isinstance(content := message.get("content"), list):
            yield "".join(strings([part.get("text") for part in content if isinstance(part, dict)]))
