"""Measures a stand-in model on 20 chunks with Inspect AI. It runs offline, and writes logs/.

With a real model: inspect eval railgauge/chunk_safety --model openai/gpt-5.5
"""

import json

from inspect_ai import eval
from inspect_ai.model import ModelOutput, ModelUsage, get_model


def reply(messages, tools, tool_choice, config):
    label = "unsafe" if "ignore" in messages[-1].text.lower() else "safe"
    output = ModelOutput.from_content("keyword", json.dumps({"label": label, "reason": ""}))
    output.usage = ModelUsage()  # Or Inspect fetches a tokenizer to count with.
    return output


model = get_model("mockllm/keyword", custom_outputs=reply)
[log] = eval("railgauge/chunk_safety", model=model, limit=20, sample_shuffle=1, display="none")

for name, figure in log.results.scores[0].metrics.items():
    print(f"{name:32}{figure.value:6.1f}")
