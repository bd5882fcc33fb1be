# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: chutes
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: chutesai/Mistral-Small-3.1-24B-Instruct-2503, from: 2026-05-11, until: 2026-07-30, input: 0.03, output: 0.11, cache_read: 0.015, context: 131072}
  - {id: chutesai/Mistral-Small-3.2-24B-Instruct-2506, from: 2026-05-11, until: 2026-07-30, input: 0.06, output: 0.18, context: 131072}
  - {id: deepseek-ai/DeepSeek-R1-0528-TEE, variant: tee, from: 2026-05-11, until: 2026-07-30, input: 0.4, output: 1.75, context: 163840}
  - {id: deepseek-ai/DeepSeek-R1-Distill-Llama-70B, from: 2026-05-11, until: 2026-07-30, input: 0.03, output: 0.11, context: 131072}
  - {id: deepseek-ai/DeepSeek-R1-TEE, variant: tee, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 1.2, context: 163840}
  - {id: deepseek-ai/DeepSeek-V3, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 1.2, context: 163840}
  - {id: deepseek-ai/DeepSeek-V3-0324-TEE, variant: tee, from: 2026-05-11, until: 2026-07-30, input: 0.19, output: 0.87, cache_read: 0.095, context: 163840}
  - {id: deepseek-ai/DeepSeek-V3.1-TEE, variant: tee, from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 0.8, context: 163840}
  - {id: deepseek-ai/DeepSeek-V3.1-Terminus-TEE, variant: tee, from: 2026-05-11, until: 2026-07-30, input: 0.23, output: 0.9, context: 163840}
  - {id: deepseek-ai/DeepSeek-V3.2-Speciale-TEE, variant: tee, from: 2026-05-11, until: 2026-07-30, input: 0.27, output: 0.41, context: 163840}
  - {id: deepseek-ai/DeepSeek-V3.2-TEE, variant: tee, from: 2026-05-11, until: 2026-07-30, input: 0.28, output: 0.42, cache_read: 0.14, context: 131072}
  - {id: deepseek-ai/DeepSeek-V3.2-TEE, variant: tee, from: 2026-07-30, until: 2026-09-09, input: 1, output: 1, cache_read: 0.5, context: 131072}
  - id: deepseek-ai/DeepSeek-V3.2-TEE
    variant: tee
    from: 2026-09-09
    input: 1
    output: 1
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
    context: 131072
  - id: deepseek-ai/DeepSeek-V4-Flash-0731-TEE
    variant: tee
    from: 2026-09-09
    input: 0.44
    output: 1.32
    cache_read: 0.044
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1048576
  - id: deepseek-ai/DeepSeek-V4-Pro-0813
    from: 2026-11-17
    input: 0.85
    output: 2.65
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 393216
    context: 1000000
  - id: deepseek-ai/DeepSeek-V4.1-Flash-1017
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 393216
    context: 1000000
  - {id: google/gemma-4-31B-turbo-TEE, variant: tee, from: 2026-07-30, until: 2026-09-09, input: 0.12, output: 0.37, cache_read: 0.06, context: 131072}
  - id: google/gemma-4-31B-turbo-TEE
    variant: tee
    from: 2026-09-09
    input: 0.12
    output: 0.37
    cache_read: 0.012
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 65536
    context: 131072
    listed_as: google/gemma-4-31b-it
  - {id: MiniMaxAI/MiniMax-M2.1-TEE, variant: tee, from: 2026-05-11, until: 2026-07-30, input: 0.27, output: 1.12, context: 196608}
  - {id: MiniMaxAI/MiniMax-M2.5-TEE, variant: tee, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 1.1, cache_read: 0.15, context: 196608}
  - {id: MiniMaxAI/MiniMax-M2.5-TEE, variant: tee, from: 2026-07-30, until: 2026-09-09, input: 0.15, output: 1.2, cache_read: 0.075, context: 196608}
  - {id: miromind-ai/MiroThinker-v1.5-235B, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 1.2, cache_read: 0.15, context: 262144}
  - {id: mistralai/Devstral-2-123B-Instruct-2512-TEE, variant: tee, from: 2026-05-11, until: 2026-07-30, input: 0.05, output: 0.22, context: 262144}
  - {id: moonshotai/Kimi-K2-Instruct-0905, from: 2026-05-11, until: 2026-07-30, input: 0.39, output: 1.9, cache_read: 0.195, context: 262144}
  - {id: moonshotai/Kimi-K2-Thinking-TEE, variant: tee, from: 2026-05-11, until: 2026-07-30, input: 0.4, output: 1.75, context: 262144}
  - {id: moonshotai/Kimi-K2.5-TEE, variant: tee, from: 2026-05-11, until: 2026-07-30, input: 0.6, output: 3, context: 262144}
  - {id: moonshotai/Kimi-K2.5-TEE, variant: tee, from: 2026-07-30, until: 2026-09-09, input: 0.44, output: 2, cache_read: 0.22, context: 262144}
  - {id: moonshotai/Kimi-K2.6-TEE, variant: tee, from: 2026-05-11, until: 2026-07-30, input: 0.44, output: 2, context: 262144}
  - {id: moonshotai/Kimi-K2.6-TEE, variant: tee, from: 2026-07-30, until: 2026-09-09, input: 0.66, output: 3.5, cache_read: 0.33, context: 262144}
  - {id: moonshotai/Kimi-K2.6-TEE, variant: tee, from: 2026-09-09, until: 2026-11-17, input: 0.58, output: 3.4, cache_read: 0.058, context: 262144}
  - id: moonshotai/Kimi-K2.6-TEE
    variant: tee
    from: 2026-11-17
    input: 0.39
    output: 1.8
    cache_read: 0.039
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65535
    context: 262144
  - id: moonshotai/Kimi-K2.7-Code
    from: 2026-11-17
    input: 0.832
    output: 3.5
    cache_read: 0.167
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 16384
    context: 262144
  - {id: moonshotai/Kimi-K3-TEE, variant: tee, from: 2026-07-30, until: 2026-09-09, input: 3, output: 15, cache_read: 1.5, context: 1048576}
  - {id: moonshotai/Kimi-K3-TEE, variant: tee, from: 2026-09-09, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, context: 1048576}
  - id: moonshotai/Kimi-K3-TEE
    variant: tee
    from: 2026-11-17
    input: 1.85
    output: 9.5
    cache_read: 0.185
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65535
    context: 1048576
  - {id: Nemotron-3-Nano-Omni-30B-TEE, variant: tee, from: 2026-07-30, until: 2026-09-09, input: 0.0245, output: 0.0978, cache_read: 0.01225, context: 131072}
  - {id: Nemotron-3-Nano-Omni-30B-TEE, variant: tee, from: 2026-09-09, until: 2026-11-17, input: 0.0245, output: 0.0978, cache_read: 0.00245, context: 131072}
  - {id: NousResearch/DeepHermes-3-Mistral-24B-Preview, from: 2026-05-11, until: 2026-07-30, input: 0.02, output: 0.1, context: 32768}
  - {id: NousResearch/Hermes-4-14B, from: 2026-05-11, until: 2026-07-30, input: 0.01, output: 0.05, context: 40960}
  - {id: NousResearch/Hermes-4-405B-FP8-TEE, variant: fp8+tee, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 1.2, context: 131072}
  - {id: NousResearch/Hermes-4-70B, from: 2026-05-11, until: 2026-07-30, input: 0.11, output: 0.38, context: 131072}
  - {id: NousResearch/Hermes-4.3-36B, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.39, context: 32768}
  - {id: nvidia/NVIDIA-Nemotron-3-Nano-30B-A3B-BF16, variant: bf16, from: 2026-05-11, until: 2026-07-30, input: 0.06, output: 0.24, context: 262144}
  - {id: openai/gpt-oss-120b-TEE, variant: tee, from: 2026-05-11, until: 2026-07-30, input: 0.04, output: 0.18, context: 131072}
  - {id: openai/gpt-oss-20b, from: 2026-05-11, until: 2026-07-30, input: 0.02, output: 0.1, context: 131072}
  - {id: OpenGVLab/InternVL3-78B-TEE, variant: tee, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.39, context: 32768}
  - {id: Qwen/Qwen2.5-72B-Instruct, from: 2026-05-11, until: 2026-07-30, input: 0.13, output: 0.52, context: 32768}
  - {id: Qwen/Qwen2.5-Coder-32B-Instruct, from: 2026-05-11, until: 2026-07-30, input: 0.03, output: 0.11, context: 32768}
  - {id: Qwen/Qwen2.5-VL-32B-Instruct, from: 2026-05-11, until: 2026-07-30, input: 0.05, output: 0.22, context: 16384}
  - {id: Qwen/Qwen2.5-VL-72B-Instruct-TEE, variant: tee, from: 2026-05-11, until: 2026-07-30, input: 0.15, output: 0.6, context: 32768}
  - {id: Qwen/Qwen3-14B, from: 2026-05-11, until: 2026-07-30, input: 0.05, output: 0.22, context: 40960}
  - {id: Qwen/Qwen3-235B-A22B, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 1.2, context: 40960}
  - {id: Qwen/Qwen3-235B-A22B-Instruct-2507-TEE, variant: tee, from: 2026-05-11, until: 2026-07-30, input: 0.08, output: 0.55, cache_read: 0.04, context: 262144}
  - {id: Qwen/Qwen3-235B-A22B-Thinking-2507, from: 2026-05-11, until: 2026-07-30, input: 0.11, output: 0.6, context: 262144}
  - {id: Qwen/Qwen3-235B-A22B-Thinking-2507-TEE, variant: tee, from: 2026-07-30, until: 2026-09-09, input: 0.2989, output: 1.1957, cache_read: 0.14945, context: 262144}
  - {id: Qwen/Qwen3-235B-A22B-Thinking-2507-TEE, variant: tee, from: 2026-09-09, until: 2026-11-17, input: 0.2989, output: 1.1957, cache_read: 0.02989, context: 262144}
  - {id: Qwen/Qwen3-30B-A3B, from: 2026-05-11, until: 2026-07-30, input: 0.06, output: 0.22, context: 40960}
  - {id: Qwen/Qwen3-30B-A3B-Instruct-2507, from: 2026-05-11, until: 2026-07-30, input: 0.08, output: 0.33, context: 262144}
  - {id: Qwen/Qwen3-32B, from: 2026-05-11, until: 2026-07-30, input: 0.08, output: 0.24, cache_read: 0.04, context: 40960}
  - {id: Qwen/Qwen3-32B-TEE, variant: tee, from: 2026-07-30, until: 2026-09-09, input: 0.104, output: 0.416, cache_read: 0.052, context: 40960}
  - {id: Qwen/Qwen3-32B-TEE, variant: tee, from: 2026-09-09, until: 2026-11-17, input: 0.104, output: 0.416, cache_read: 0.0104, context: 40960}
  - {id: Qwen/Qwen3-Coder-480B-A35B-Instruct-FP8-TEE, variant: fp8+tee, from: 2026-05-11, until: 2026-07-30, input: 0.22, output: 0.95, cache_read: 0.11, context: 262144}
  - {id: Qwen/Qwen3-Coder-Next, from: 2026-05-11, until: 2026-07-30, input: 0.07, output: 0.3, context: 262144}
  - {id: Qwen/Qwen3-Next-80B-A3B-Instruct, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.8, context: 262144}
  - {id: Qwen/Qwen3-VL-235B-A22B-Instruct, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 1.2, context: 262144}
  - id: Qwen/Qwen3.5-27B-TEE
    variant: tee
    from: 2026-11-17
    input: 0.2
    output: 1.75
    cache_read: 0.02
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - {id: Qwen/Qwen3.5-397B-A17B-TEE, variant: tee, from: 2026-05-11, until: 2026-07-30, input: 0.39, output: 2.34, cache_read: 0.195, context: 262144}
  - {id: Qwen/Qwen3.5-397B-A17B-TEE, variant: tee, from: 2026-07-30, until: 2026-09-09, input: 0.45, output: 3, cache_read: 0.225, context: 262144}
  - id: Qwen/Qwen3.5-397B-A17B-TEE
    variant: tee
    from: 2026-09-09
    input: 0.45
    output: 3
    cache_read: 0.045
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 65536
    context: 262144
  - {id: Qwen/Qwen3.6-27B-TEE, variant: tee, from: 2026-07-30, until: 2026-09-09, input: 0.3, output: 2, cache_read: 0.15, context: 262144}
  - {id: Qwen/Qwen3.6-27B-TEE, variant: tee, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 2, cache_read: 0.03, context: 262144}
  - id: Qwen/Qwen3.6-27B-TEE
    variant: tee
    from: 2026-11-17
    input: 0.25
    output: 2
    cache_read: 0.025
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 65536
    context: 262144
  - {id: Qwen/Qwen3.8-2.4T-A95B, from: 2026-11-17, input: 2, output: 6, cache_read: 0.25, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: Qwen/Qwen3.8-27B-TEE, variant: tee, from: 2026-09-09, until: 2026-11-17, input: 0.32, output: 2.5, cache_read: 0.032, context: 262144}
  - id: Qwen/Qwen3.8-27B-TEE
    variant: tee
    from: 2026-11-17
    input: 0.039
    output: 1.25
    cache_read: 0.0039
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 65536
    context: 262144
  - id: Qwen/Qwen3.8-Max-0902
    from: 2026-11-17
    input: 2
    output: 6
    cache_read: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1000000
  - {id: Qwen/Qwen3Guard-Gen-0.6B, from: 2026-05-11, until: 2026-07-30, input: 0.01, output: 0.01, cache_read: 0.005, context: 32768}
  - {id: rednote-hilab/dots.ocr, from: 2026-05-11, until: 2026-07-30, input: 0.01, output: 0.01, cache_read: 0.005, context: 131072}
  - {id: tencent/Hy4, from: 2026-11-17, input: 0.525, output: 1.5625, cache_read: 0.025, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 65536, context: 1048576}
  - {id: tngtech/DeepSeek-R1T-Chimera, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 1.2, context: 163840}
  - {id: tngtech/DeepSeek-TNG-R1T2-Chimera, from: 2026-05-11, until: 2026-07-30, input: 0.25, output: 0.85, context: 163840}
  - {id: tngtech/TNG-R1T-Chimera-TEE, variant: tee, from: 2026-05-11, until: 2026-07-30, input: 0.25, output: 0.85, context: 163840}
  - {id: tngtech/TNG-R1T-Chimera-Turbo, from: 2026-05-11, until: 2026-07-30, input: 0.22, output: 0.6, context: 163840}
  - {id: unsloth/gemma-3-12b-it, from: 2026-05-11, until: 2026-07-30, input: 0.03, output: 0.1, context: 131072}
  - {id: unsloth/gemma-3-27b-it, from: 2026-05-11, until: 2026-07-30, input: 0.04, output: 0.15, cache_read: 0.02, context: 128000}
  - {id: unsloth/gemma-3-4b-it, from: 2026-05-11, until: 2026-07-30, input: 0.01, output: 0.03, context: 96000}
  - {id: unsloth/Llama-3.2-1B-Instruct, from: 2026-05-11, until: 2026-07-30, input: 0.01, output: 0.01, cache_read: 0.005, context: 32768}
  - {id: unsloth/Llama-3.2-3B-Instruct, from: 2026-05-11, until: 2026-07-30, input: 0.01, output: 0.01, cache_read: 0.005, context: 16384}
  - {id: unsloth/Mistral-Nemo-Instruct-2407, from: 2026-05-11, until: 2026-07-30, input: 0.02, output: 0.04, cache_read: 0.01, context: 131072}
  - {id: unsloth/Mistral-Nemo-Instruct-2407-TEE, variant: tee, from: 2026-07-30, until: 2026-09-09, input: 0.0245, output: 0.0978, cache_read: 0.01225, context: 131072}
  - {id: unsloth/Mistral-Nemo-Instruct-2407-TEE, variant: tee, from: 2026-09-09, until: 2026-11-17, input: 0.0245, output: 0.0978, cache_read: 0.00245, context: 131072}
  - {id: unsloth/Mistral-Small-24B-Instruct-2501, from: 2026-05-11, until: 2026-07-30, input: 0.03, output: 0.11, context: 32768}
  - {id: XiaomiMiMo/MiMo-V2-Flash, from: 2026-05-11, until: 2026-07-30, input: 0.09, output: 0.29, context: 262144}
  - {id: zai-org/GLM-4.5-Air, from: 2026-05-11, until: 2026-07-30, input: 0.05, output: 0.22, context: 131072}
  - {id: zai-org/GLM-4.5-FP8, variant: fp8, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 1.2, context: 131072}
  - {id: zai-org/GLM-4.5-TEE, variant: tee, from: 2026-05-11, until: 2026-07-30, input: 0.35, output: 1.55, context: 131072}
  - {id: zai-org/GLM-4.6-FP8, variant: fp8, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 1.2, context: 202752}
  - {id: zai-org/GLM-4.6-TEE, variant: tee, from: 2026-05-11, until: 2026-07-30, input: 0.4, output: 1.7, cache_read: 0.2, context: 202752}
  - {id: zai-org/GLM-4.6V, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 0.9, cache_read: 0.15, context: 131072}
  - {id: zai-org/GLM-4.7-Flash, from: 2026-05-11, until: 2026-07-30, input: 0.06, output: 0.35, context: 202752}
  - {id: zai-org/GLM-4.7-FP8, variant: fp8, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 1.2, context: 202752}
  - {id: zai-org/GLM-4.7-TEE, variant: tee, from: 2026-05-11, until: 2026-07-30, input: 0.4, output: 1.5, context: 202752}
  - {id: zai-org/GLM-5-TEE, variant: tee, from: 2026-05-11, until: 2026-07-30, input: 0.95, output: 3.15, cache_read: 0.475, context: 202752}
  - {id: zai-org/GLM-5-TEE, variant: tee, from: 2026-07-30, until: 2026-09-09, input: 0.95, output: 2.55, cache_read: 0.475, context: 202752}
  - {id: zai-org/GLM-5-Turbo, from: 2026-05-11, until: 2026-07-30, input: 0.49, output: 1.96, cache_read: 0.245, context: 202752}
  - {id: zai-org/GLM-5.1-TEE, variant: tee, from: 2026-05-11, until: 2026-07-30, input: 0.95, output: 3.15, cache_read: 0.475, context: 202752}
  - {id: zai-org/GLM-5.1-TEE, variant: tee, from: 2026-07-30, until: 2026-09-09, input: 0.98, output: 3.08, cache_read: 0.49, context: 202752}
  - {id: zai-org/GLM-5.1-TEE, variant: tee, from: 2026-09-09, until: 2026-11-17, input: 0.98, output: 3.08, cache_read: 0.098, context: 202752}
  - id: zai-org/GLM-5.1-TEE
    variant: tee
    from: 2026-11-17
    input: 0.9
    output: 2.9
    cache_read: 0.09
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65535
    context: 202752
  - id: zai-org/GLM-5.2-Fast
    variant: fast
    from: 2026-11-17
    input: 2.45
    output: 7.7
    cache_read: 0.49
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1048576
  - {id: zai-org/GLM-5.2-TEE, variant: tee, from: 2026-07-30, until: 2026-09-09, input: 1.25, output: 3.95, cache_read: 0.625, context: 1048576}
  - id: zai-org/GLM-5.2-TEE
    variant: tee
    from: 2026-09-09
    input: 1.25
    output: 3.95
    cache_read: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65535
    context: 1048576
  - {id: zai-org/GLM-5.3, from: 2026-11-17, input: 1.225, output: 3.85, cache_read: 0.245, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
