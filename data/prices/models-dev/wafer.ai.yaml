# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: wafer.ai
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: DeepSeek-V4-Flash-0423, from: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.028, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1048576}
  - id: DeepSeek-V4-Flash-0731-Fast
    variant: fast
    from: 2026-11-17
    input: 0.13
    output: 0.23
    cache_read: 0.028
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1048576
  - id: DeepSeek-V4-Pro
    from: 2026-11-17
    input: 0.28
    output: 3.96
    cache_read: 0.044
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1048576
    listed_as: deepseek/deepseek-v4-pro-0813
  - id: DeepSeek-V4.1-Flash
    from: 2026-11-17
    input: 0.19
    output: 0.65
    cache_read: 0.012
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1048576
  - id: DeepSeek-V4.1-Flash-1017
    from: 2026-11-17
    input: 0.13
    output: 0.5
    cache_read: 0.008
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1048576
  - {id: GLM-5.1, from: 2026-07-30, until: 2026-11-17, input: 1, output: 3.2, cache_read: 0.1, context: 202752}
  - {id: GLM-5.2, from: 2026-07-30, until: 2026-11-17, input: 1.2, output: 4.1, cache_read: 0.2, context: 1048576}
  - {id: GLM-5.2, from: 2026-11-17, input: 0.19, output: 4.4, cache_read: 0.18, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - {id: GLM-5.3, from: 2026-11-17, input: 0.2, output: 1.8, cache_read: 0.18, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - {id: GLM-5.3-Flash, from: 2026-11-17, input: 0.05, output: 0.2, cache_read: 0.03, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 196608, context: 1048576}
  - {id: glm5.2-fast, variant: fast, from: 2026-07-30, until: 2026-11-17, input: 3, output: 10.25, cache_read: 0.5, context: 1048576}
  - {id: Kimi-K2.6, from: 2026-07-30, until: 2026-11-17, input: 1.14, output: 4.8, cache_read: 0.19, context: 262144}
  - {id: Kimi-K3, from: 2026-11-17, input: 0.6, output: 15, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 1048576, context: 1048576}
  - {id: Kimi-K3.1-Pro, from: 2026-11-17, input: 2, output: 10, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 1048576, context: 1048576}
  - {id: MiniMax-M3, from: 2026-07-30, until: 2026-11-17, input: 0.33, output: 1.32, cache_read: 0.07, tiers: [{input: 0.66, output: 2.64, cache_read: 0.13, above: 512000}], context: 1048576}
  - {id: Qwen3.8-27B, from: 2026-11-17, input: 0.06, output: 2.3, cache_read: 0.05, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768, context: 262144}
