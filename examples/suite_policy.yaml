# railgauge suite generate examples/suite_policy.yaml --dry-run
domains: [retail banking, travel booking]
scenarios: 10               # for each domain; or list them
turns: [6, 10]
rules: {decisive: 8, distractor: 4, exception: 3, conditional: 3}
model: gpt-5.5
models:
  framework: {name: claude-opus-4-7, reasoning_effort: high}
