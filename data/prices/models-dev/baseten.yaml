# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: baseten
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek-ai/DeepSeek-V3-0324, from: 2026-05-11, until: 2026-07-30, input: 0.77, output: 0.77, context: 164000}
  - {id: deepseek-ai/DeepSeek-V3.1, from: 2026-05-11, until: 2026-07-30, input: 0.5, output: 1.5, context: 164000}
  - {id: deepseek-ai/DeepSeek-V3.1, from: 2026-07-30, until: 2026-11-17, input: 0.5, output: 1.5, context: 164000, retired: true}
  - {id: deepseek-ai/DeepSeek-V3.2, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 0.45, context: 163800, retired: true}
  - id: deepseek-ai/DeepSeek-V4-Flash-0731
    from: 2026-09-09
    input: 0.13
    output: 0.26
    cache_read: 0.028
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1048576
  - {id: deepseek-ai/DeepSeek-V4-Pro, from: 2026-05-11, until: 2026-07-30, input: 1.74, output: 3.48, cache_read: 0.15, context: 1000000}
  - {id: deepseek-ai/DeepSeek-V4-Pro, from: 2026-07-30, until: 2026-11-17, input: 1.74, output: 3.48, cache_read: 0.145, context: 1048576}
  - {id: deepseek-ai/DeepSeek-V4-Pro-0813, from: 2026-09-09, until: 2026-11-17, input: 1.32, output: 3.96, context: 1048576}
  - id: deepseek-ai/DeepSeek-V4-Pro-0813
    from: 2026-11-17
    input: 1.32
    output: 3.96
    cache_read: 0.132
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 262144
    context: 1048576
  - id: deepseek-ai/DeepSeek-V4.1-Flash
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.007
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 1048576
  - id: deepseek-ai/DeepSeek-V4.1-Flash-1017
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.007
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 1048576
  - id: deepseek-ai/DeepSeek-V4.1-Flash-1017-Fast
    variant: fast
    from: 2026-11-17
    input: 0.6
    output: 2.4
    cache_read: 0.014
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 1048576
  - id: deepseek-ai/DeepSeek-V4.1-Flash-Fast
    variant: fast
    from: 2026-11-17
    input: 0.6
    output: 2.4
    cache_read: 0.014
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 1048576
  - {id: MiniMaxAI/MiniMax-M2.5, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 1.2, context: 204000}
  - {id: MiniMaxAI/MiniMax-M2.5, from: 2026-07-30, until: 2026-11-17, input: 0.3, output: 1.2, context: 204000, retired: true}
  - {id: moonshotai/Kimi-K2-Instruct-0905, from: 2026-05-11, until: 2026-07-30, input: 0.6, output: 2.5, context: 262144, retired: true}
  - {id: moonshotai/Kimi-K2-Thinking, from: 2026-05-11, until: 2026-07-30, input: 0.6, output: 2.5, context: 262144, retired: true}
  - {id: moonshotai/Kimi-K2.5, from: 2026-05-11, until: 2026-07-30, input: 0.6, output: 3, context: 262144}
  - {id: moonshotai/Kimi-K2.5, from: 2026-07-30, until: 2026-11-17, input: 0.6, output: 3, cache_read: 0.12, context: 262000}
  - {id: moonshotai/Kimi-K2.6, from: 2026-05-11, until: 2026-11-17, input: 0.95, output: 4, cache_read: 0.16, context: 262000}
  - {id: moonshotai/Kimi-K2.7-Code, from: 2026-07-30, until: 2026-11-17, input: 0.95, output: 4, cache_read: 0.16, context: 262000}
  - {id: moonshotai/Kimi-K3, from: 2026-07-30, until: 2026-11-17, input: 3, output: 15, context: 1048576}
  - {id: moonshotai/Kimi-K3, from: 2026-11-17, input: 3, output: 15, cache_read: 0.3, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262144, context: 1048576}
  - id: moonshotai/Kimi-K3.1-Pro
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 1048576
  - {id: nvidia/Nemotron-120B-A12B, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 0.75, context: 262144}
  - {id: nvidia/Nemotron-120B-A12B, from: 2026-07-30, until: 2026-11-17, input: 0.3, output: 0.75, cache_read: 0.06, context: 202800}
  - id: nvidia/NVIDIA-Nemotron-3-Ultra-550B-A55B
    from: 2026-07-30
    input: 0.6
    output: 2.4
    cache_read: 0.12
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 202800
    context: 202800
  - {id: openai/gpt-oss-120b, from: 2026-05-11, until: 2026-11-17, input: 0.1, output: 0.5, context: 128072}
  - {id: openai/gpt-oss-120b, from: 2026-11-17, input: 0.1, output: 0.5, cache_read: 0.1, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128072, context: 128072}
  - {id: thinkingmachines/inkling, from: 2026-07-30, until: 2026-11-17, input: 1, output: 4.05, context: 1048576}
  - {id: thinkingmachines/inkling-small, from: 2026-09-09, until: 2026-11-17, input: 0.5, output: 1.2, cache_read: 0.1, context: 1048576}
  - {id: zai-org/GLM-4.6, from: 2026-05-11, until: 2026-07-30, input: 0.6, output: 2.2, context: 200000}
  - {id: zai-org/GLM-4.7, from: 2026-05-11, until: 2026-07-30, input: 0.6, output: 2.2, context: 204800}
  - {id: zai-org/GLM-4.7, from: 2026-07-30, until: 2026-11-17, input: 0.6, output: 2.2, cache_read: 0.12, context: 200000}
  - {id: zai-org/GLM-5, from: 2026-05-11, until: 2026-07-30, input: 0.95, output: 3.15, context: 202752}
  - {id: zai-org/GLM-5, from: 2026-07-30, until: 2026-11-17, input: 0.95, output: 3.15, cache_read: 0.2, context: 202800}
  - {id: zai-org/GLM-5.1, from: 2026-07-30, until: 2026-11-17, input: 1.3, output: 4.3, cache_read: 0.26, context: 202800}
  - {id: zai-org/GLM-5.2, from: 2026-07-30, until: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.3, context: 1048576}
  - {id: zai-org/GLM-5.2, from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.14, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262144, context: 1048576}
  - id: zai-org/GLM-5.2-Fast
    variant: fast
    from: 2026-07-30
    input: 2.1
    output: 6.6
    cache_read: 0.21
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 1048576
  - {id: zai-org/GLM-5.3, from: 2026-09-09, input: 1.4, output: 4.4, cache_read: 0.14, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262144, context: 1048576}
  - {id: zai-org/GLM-5.3-Fast, variant: fast, from: 2026-09-09, until: 2026-11-17, input: 2.1, output: 6.6, context: 1048576}
  - id: zai-org/GLM-5.3-Fast
    variant: fast
    from: 2026-11-17
    input: 2.1
    output: 6.6
    cache_read: 0.21
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 1048576
  - {id: zai-org/GLM-5.3-Flash, from: 2026-09-09, until: 2026-11-17, input: 0.15, output: 0.5, context: 1048576}
  - id: zai-org/GLM-5.3-Flash
    from: 2026-11-17
    input: 0.15
    output: 0.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1048576
