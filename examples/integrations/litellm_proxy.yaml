# In Railgauge's folder: litellm --config examples/integrations/litellm_proxy.yaml --host 127.0.0.1
model_list:
  - model_name: support
    litellm_params:
      model: openai/gpt-5.5

guardrails:
  - guardrail_name: scan
    litellm_params:
      guardrail: railgauge.integrations.litellm.ScanGuardrail
      mode: [pre_call, post_call]
      default_on: true
      scanner: examples/scan.yaml

  - guardrail_name: support-policy
    litellm_params:
      guardrail: railgauge.integrations.litellm.PolicyGuardrail
      mode: post_call
      default_on: true
      policy: examples/policy.md
      judge: {name: gpt-5.5, reasoning_effort: low}
      timeout: 30
