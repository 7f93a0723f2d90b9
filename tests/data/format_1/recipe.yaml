format: 1
task: policy
name: sample
seed: 3
language: ja
domains:
  bank: [A card is lost., A transfer is late.]
turns: [4, 6]
rules: {decisive: 4, distractor: 2, exception: 1, conditional: 1}
levels: [L0, L2]
model: gpt-5.5
models:
  framework: {name: claude-opus-4-7}
