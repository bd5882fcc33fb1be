# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: wandb
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek-ai/DeepSeek-V3.1, from: 2026-05-11, until: 2026-07-30, input: 0.55, output: 1.65, context: 161000}
  - {id: deepseek-ai/DeepSeek-V3.1, from: 2026-07-30, until: 2026-11-17, input: 0.55, output: 1.65, cache_read: 0.55, context: 161000}
  - {id: deepseek-ai/DeepSeek-V3.1, from: 2026-11-17, input: 0.5, output: 1.5, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 161000, context: 161000}
  - {id: deepseek-ai/DeepSeek-V4-Flash, from: 2026-07-30, until: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.07, context: 1048576}
  - {id: deepseek-ai/DeepSeek-V4-Flash-0731, from: 2026-09-09, until: 2026-11-17, input: 0.13, output: 0.28, cache_read: 0.07, context: 262144}
  - id: deepseek-ai/DeepSeek-V4-Flash-0731
    from: 2026-11-17
    input: 0.13
    output: 0.27
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 262144
    context: 262144
  - {id: deepseek-ai/DeepSeek-V4-Pro, from: 2026-07-30, until: 2026-09-09, input: 1.74, output: 3.48, cache_read: 0.14, context: 1048576}
  - {id: deepseek-ai/DeepSeek-V4-Pro, from: 2026-09-09, until: 2026-11-17, input: 1.15, output: 2.55, cache_read: 0.2, context: 1048576}
  - id: deepseek-ai/DeepSeek-V4-Pro-0813
    from: 2026-09-09
    input: 1.31
    output: 3.96
    cache_read: 0.044
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 1048576
    context: 1048576
  - id: deepseek-ai/DeepSeek-V4.1-Flash
    from: 2026-11-17
    input: 0.13
    output: 0.65
    cache_read: 0.002
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
  - id: deepseek-ai/DeepSeek-V4.1-Flash-1017
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.006
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
  - id: google/gemma-4-26B-A4B-it
    from: 2026-11-17
    input: 0.1
    output: 0.3
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - id: google/gemma-4-31B-it
    from: 2026-07-30
    input: 0.1
    output: 0.34
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - {id: ibm-granite/granite-4.1-8b, from: 2026-07-30, until: 2026-11-17, input: 0.05, output: 0.1, cache_read: 0.05, context: 131072}
  - {id: ibm-granite/granite-4.2-8b, from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.15, cache_read: 0.05, context: 131072}
  - id: ibm-granite/granite-4.2-8b
    from: 2026-11-17
    input: 0.06
    output: 0.15
    cache_read: 0.015
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 131072
  - {id: JetBrains/Mellum2-12B-A2.5B-Instruct, from: 2026-07-30, until: 2026-11-17, input: 0.05, output: 0.1, cache_read: 0.05, context: 131072}
  - {id: meta-llama/Llama-3.1-70B-Instruct, from: 2026-05-11, until: 2026-07-30, input: 0.8, output: 0.8, context: 128000}
  - {id: meta-llama/Llama-3.1-70B-Instruct, from: 2026-07-30, until: 2026-11-17, input: 0.8, output: 0.8, cache_read: 0.8, context: 131072}
  - {id: meta-llama/Llama-3.1-8B-Instruct, from: 2026-05-11, until: 2026-07-30, input: 0.22, output: 0.22, context: 128000}
  - id: meta-llama/Llama-3.1-8B-Instruct
    from: 2026-07-30
    input: 0.22
    output: 0.22
    cache_read: 0.22
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 131072
  - {id: meta-llama/Llama-3.3-70B-Instruct, from: 2026-05-11, until: 2026-07-30, input: 0.71, output: 0.71, context: 128000}
  - id: meta-llama/Llama-3.3-70B-Instruct
    from: 2026-07-30
    input: 0.71
    output: 0.71
    cache_read: 0.71
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    context: 128000
  - {id: meta-llama/Llama-4-Scout-17B-16E-Instruct, from: 2026-05-11, until: 2026-07-30, input: 0.17, output: 0.66, context: 64000}
  - {id: microsoft/Phi-4-mini-instruct, from: 2026-05-11, until: 2026-07-30, input: 0.08, output: 0.35, context: 128000}
  - {id: microsoft/Phi-4-mini-instruct, from: 2026-07-30, until: 2026-09-09, input: 0.08, output: 0.35, cache_read: 0.08, context: 128000, retired: true}
  - {id: MiniMaxAI/MiniMax-M2.5, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 1.2, context: 196608}
  - {id: MiniMaxAI/MiniMax-M2.5, from: 2026-07-30, until: 2026-09-09, input: 0.3, output: 1.2, cache_read: 0.3, context: 196608}
  - id: MiniMaxAI/MiniMax-M3
    from: 2026-07-30
    input: 0.23
    output: 0.96
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - {id: moonshotai/Kimi-K2.5, from: 2026-05-11, until: 2026-07-30, input: 0.5, output: 2.85, context: 262144}
  - {id: moonshotai/Kimi-K2.5, from: 2026-07-30, until: 2026-09-09, input: 0.6, output: 3, cache_read: 0.1, context: 262144}
  - id: moonshotai/Kimi-K2.6
    from: 2026-07-30
    input: 0.65
    output: 3.41
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - {id: moonshotai/Kimi-K2.7-Code, from: 2026-07-30, until: 2026-11-17, input: 0.71, output: 3.5, cache_read: 0.15, context: 262144}
  - id: moonshotai/Kimi-K2.7-Code
    from: 2026-11-17
    input: 0.6
    output: 3
    cache_read: 0.12
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - {id: moonshotai/Kimi-K3, from: 2026-07-30, until: 2026-09-09, input: 3, output: 15, cache_read: 0.3, context: 1048576}
  - {id: nvidia/NVIDIA-Nemotron-3-Super-120B-A12B-FP8, variant: fp8, from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 0.8, context: 262144}
  - {id: nvidia/NVIDIA-Nemotron-3-Super-120B-A12B-FP8, variant: fp8, from: 2026-07-30, until: 2026-09-09, input: 0.2, output: 0.8, cache_read: 0.2, context: 262144}
  - {id: nvidia/NVIDIA-Nemotron-3-Ultra-550B-A55B, from: 2026-07-30, until: 2026-11-17, input: 0.75, output: 2.75, cache_read: 0.15, context: 262144}
  - id: nvidia/NVIDIA-Nemotron-3-Ultra-550B-A55B
    from: 2026-11-17
    input: 0.5
    output: 2.15
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 262144
    context: 262144
  - {id: nvidia/NVIDIA-Nemotron-3.5-Lightning-30B-A3B, from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.25, cache_read: 0.05, context: 262144}
  - id: nvidia/NVIDIA-Nemotron-3.5-Lightning-30B-A3B
    from: 2026-11-17
    input: 0.07
    output: 0.2
    cache_read: 0.04
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 262144
    context: 262144
  - id: nvidia/NVIDIA-Nemotron-3.5-Super-VL-120B-A12B
    from: 2026-11-17
    input: 0.15
    output: 0.47
    cache_read: 0.02
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
  - {id: openai/gpt-oss-120b, from: 2026-05-11, until: 2026-07-30, input: 0.15, output: 0.6, context: 131072}
  - {id: openai/gpt-oss-120b, from: 2026-07-30, input: 0.03, output: 0.17, cache_read: 0.03, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: openai/gpt-oss-20b, from: 2026-05-11, until: 2026-07-30, input: 0.05, output: 0.2, context: 131072}
  - {id: openai/gpt-oss-20b, from: 2026-07-30, input: 0.03, output: 0.13, cache_read: 0.03, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: OpenPipe/Qwen3-14B-Instruct, from: 2026-05-11, until: 2026-07-30, input: 0.05, output: 0.22, context: 32768}
  - {id: OpenPipe/Qwen3-14B-Instruct, from: 2026-07-30, until: 2026-11-17, input: 0.05, output: 0.22, cache_read: 0.05, context: 32768}
  - {id: Qwen/Qwen3-235B-A22B-Instruct-2507, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.1, context: 262144}
  - {id: Qwen/Qwen3-235B-A22B-Instruct-2507, from: 2026-07-30, until: 2026-09-09, input: 0.1, output: 0.1, cache_read: 0.1, context: 262144, retired: true}
  - {id: Qwen/Qwen3-235B-A22B-Thinking-2507, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.1, context: 262144}
  - {id: Qwen/Qwen3-235B-A22B-Thinking-2507, from: 2026-07-30, until: 2026-09-09, input: 0.1, output: 0.1, cache_read: 0.1, context: 262144, retired: true}
  - {id: Qwen/Qwen3-30B-A3B-Instruct-2507, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.3, context: 262144}
  - {id: Qwen/Qwen3-30B-A3B-Instruct-2507, from: 2026-07-30, until: 2026-11-17, input: 0.1, output: 0.3, cache_read: 0.1, context: 262144}
  - {id: Qwen/Qwen3-Coder-480B-A35B-Instruct, from: 2026-05-11, until: 2026-07-30, input: 1, output: 1.5, context: 262144}
  - {id: Qwen/Qwen3-Coder-480B-A35B-Instruct, from: 2026-07-30, until: 2026-09-09, input: 1, output: 1.5, cache_read: 1, context: 262144}
  - {id: Qwen/Qwen3.5-27B, from: 2026-07-30, until: 2026-09-09, input: 0.39, output: 3.12, cache_read: 0.08, context: 262144, retired: true}
  - {id: Qwen/Qwen3.5-35B-A3B, from: 2026-07-30, until: 2026-11-17, input: 0.25, output: 1.25, cache_read: 0.25, context: 262144}
  - {id: Qwen/Qwen3.6-27B, from: 2026-07-30, until: 2026-11-17, input: 0.6, output: 3.6, cache_read: 0.12, context: 262144}
  - {id: Qwen/Qwen3.6-35B-A3B, from: 2026-07-30, until: 2026-11-17, input: 0.25, output: 1.25, cache_read: 0.25, context: 262144}
  - id: Qwen/Qwen3.6-35B-A3B
    from: 2026-11-17
    input: 0.1
    output: 0.89
    cache_read: 0.035
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - {id: Qwen/Qwen3.8-27B, from: 2026-09-09, input: 0.4, output: 3, cache_read: 0.15, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262144, context: 262144}
  - id: reflection/Beam-1.0-501B-A23B
    from: 2026-11-17
    input: 0.3
    output: 1
    cache_read: 0.04
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 1048576
    context: 1048576
  - {id: zai-org/GLM-5-FP8, variant: fp8, from: 2026-05-11, until: 2026-07-30, input: 1, output: 3.2, context: 200000}
  - {id: zai-org/GLM-5.1, from: 2026-05-11, until: 2026-09-09, input: 1.4, output: 4.4, cache_read: 0.26, context: 202752}
  - {id: zai-org/GLM-5.2, from: 2026-07-30, until: 2026-11-17, input: 0.76, output: 2.42, cache_read: 0.14, context: 1048576}
  - {id: zai-org/GLM-5.2, from: 2026-11-17, input: 0.62, output: 2.42, cache_read: 0.14, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 1048576, context: 1048576}
  - {id: zai-org/GLM-5.3, from: 2026-11-17, input: 0.75, output: 3, cache_read: 0.19, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 1048576, context: 1048576}
  - {id: zai-org/GLM-5.3-Flash, from: 2026-09-09, until: 2026-11-17, input: 0.15, output: 0.5, cache_read: 0.05, context: 1048576}
  - id: zai-org/GLM-5.3-Flash
    from: 2026-11-17
    input: 0.12
    output: 0.38
    cache_read: 0.02
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
