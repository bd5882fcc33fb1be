# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: inceptron
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek-ai/DeepSeek-V4-Flash-0731, from: 2026-09-09, until: 2026-11-17, input: 0.13, output: 0.28, cache_read: 0.03, context: 1048576}
  - id: deepseek-ai/DeepSeek-V4-Flash-0731
    from: 2026-11-17
    input: 0.13
    output: 0.495
    cache_read: 0.027
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 1048576
    context: 1048576
  - {id: MiniMaxAI/MiniMax-M2.5, from: 2026-07-30, until: 2026-09-09, input: 0.15, output: 0.9, cache_read: 0.05, context: 196608}
  - {id: moonshotai/Kimi-K2.6, from: 2026-07-30, until: 2026-09-09, input: 0.66, output: 3.5, cache_read: 0.2, context: 262144}
  - {id: moonshotai/Kimi-K2.6, from: 2026-09-09, until: 2026-11-17, input: 0.53, output: 3.39, cache_read: 0.17, context: 262144}
  - id: moonshotai/Kimi-K2.6
    from: 2026-11-17
    input: 0.7995
    output: 3.75
    cache_read: 0.22
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - {id: moonshotai/Kimi-K2.6-Fast, variant: fast, from: 2026-07-30, until: 2026-09-09, input: 1.32, output: 7, cache_read: 0.4, context: 262144}
  - {id: moonshotai/Kimi-K2.7-Code, from: 2026-07-30, until: 2026-09-09, input: 0.75, output: 3.5, cache_read: 0.2, context: 262144}
  - {id: moonshotai/Kimi-K2.7-Code, from: 2026-09-09, until: 2026-11-17, input: 0.66, output: 3.4, cache_read: 0.18, context: 262144}
  - id: moonshotai/Kimi-K2.7-Code
    from: 2026-11-17
    input: 0.6
    output: 3.5
    cache_read: 0.16
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - {id: zai-org/GLM-5.1-FP8, variant: fp8, from: 2026-07-30, until: 2026-09-09, input: 1.4, output: 4.4, cache_read: 0.26, context: 202752}
  - {id: zai-org/GLM-5.2, from: 2026-07-30, until: 2026-09-09, input: 1.2, output: 4.2, cache_read: 0.26, context: 1000000}
  - {id: zai-org/GLM-5.2, from: 2026-09-09, until: 2026-11-17, input: 0.71, output: 2.35, cache_read: 0.12, context: 1048576}
  - {id: zai-org/GLM-5.2, from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 1048576, context: 1048576}
  - {id: zai-org/GLM-5.3, from: 2026-11-17, input: 1, output: 4.2, cache_read: 0.135, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 1048576, context: 1048576}
  - {id: zai-org/GLM-5.3-Flash, from: 2026-11-17, input: 0.175, output: 0.49, cache_read: 0.04, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 1048576, context: 1048576}
