# railgauge eval --config examples/models.yaml --models 1,2 --dataset starter --dry-run
models:
  - name: gpt-5.5
    reasoning_effort: high

  - name: claude-opus-4-7
    reasoning_effort: high

  - name: my-served-model
    backend: openai_compatible
    base_url: http://localhost:8000/v1
    api_key_env: MY_SERVER_KEY

  - name: openai/gpt-oss-safeguard-20b
    type: generic
    vllm: {max_model_len: 32768, gpu_memory_utilization: 0.9}
    generation: {max_new_tokens: 8192}
