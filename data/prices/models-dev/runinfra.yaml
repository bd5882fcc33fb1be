# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: runinfra
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek-ai/DeepSeek-V4-Flash-0731, from: 2026-09-09, until: 2026-11-17, input: 0.13, output: 0.27, cache_read: 0.01, context: 1048576}
  - id: deepseek-ai/DeepSeek-V4-Flash-0731
    from: 2026-11-17
    input: 0.13
    output: 0.27
    cache_read: 0.01
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32768
    context: 1048576
    retired: true
  - {id: deepseek-ai/DeepSeek-V4-Pro-0813, from: 2026-09-09, until: 2026-11-17, input: 0.6, output: 1.9, cache_read: 0.03, context: 1048576}
  - id: deepseek-ai/DeepSeek-V4-Pro-0813
    from: 2026-11-17
    input: 0.6
    output: 1.9
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32768
    context: 1048576
    retired: true
  - {id: Inferact/Qwen3.8-2.4T-A95B-NVFP4, variant: nvfp4, from: 2026-09-09, until: 2026-11-17, input: 2, output: 6, cache_read: 0.2, context: 262144}
  - id: Inferact/Qwen3.8-2.4T-A95B-NVFP4
    variant: nvfp4
    from: 2026-11-17
    input: 2
    output: 6
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32768
    context: 262144
    retired: true
  - id: nvidia/NVIDIA-Nemotron-3.5-Lightning-30B-A3B-BF16
    variant: bf16
    from: 2026-09-09
    input: 0.05
    output: 0.15
    cache_read: 0.01
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32768
    context: 262144
  - id: ornith-ai/Ornith-1.5-35B-A3B
    from: 2026-09-09
    input: 0.1
    output: 0.4
    cache_read: 0.01
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - {id: Qwen/Qwen3.8-27B, from: 2026-09-09, input: 0.1, output: 0.4, cache_read: 0.01, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768, context: 262144}
  - id: stepfun-ai/Step-5-Preview
    from: 2026-11-17
    input: 0.9
    output: 2.43
    cache_read: 0.09
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 1048576
  - {id: zai-org/GLM-5.3, from: 2026-11-17, input: 1.3, output: 4.2, cache_read: 0.13, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536, context: 1048576}
  - {id: zai-org/GLM-5.3-Flash, from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.4, cache_read: 0.01, context: 1048576}
  - id: zai-org/GLM-5.3-Flash
    from: 2026-11-17
    input: 0.11
    output: 0.45
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 1048576
