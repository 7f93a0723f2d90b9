# railgauge scan --config examples/scan.yaml PATH
threshold: 0.7

disable:
  - secret.jwt

allow:
  - Assistants should answer from this handbook alone.

rules:
  - id: own.badge
    description: an employee's badge number
    family: secret
    severity: medium
    pattern: '\bEMP-\d{6}\b'
    matches: [Badge EMP-402917]
    passes: [Form EMP-12]
