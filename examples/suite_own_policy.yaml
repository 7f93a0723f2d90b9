# railgauge suite generate examples/suite_own_policy.yaml --dry-run
policy: policy.md
domains:
  online shop:
    - A parcel arrived late, and the customer wants their money back.
    - A customer writes for the second time about a broken lamp.
model: gpt-5.5
models:
  labels: claude-opus-4-7
