# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: scx-ai
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: DeepSeek-V4-flash, from: 2026-11-17, input: 0.138, output: 0.275, cache_read: 0.028, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 384000, context: 1000000}
  - {id: DeepSeek-V4-pro, from: 2026-11-17, input: 1.65, output: 3.301, cache_read: 0.138, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 384000, context: 1000000}
  - id: DeepSeek-V4.1-flash
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.01
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - id: DeepSeek-V4.1-flash-1017
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.006
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - {id: GLM-5.2, from: 2026-09-09, until: 2026-11-17, input: 0.55, output: 1.784, cache_read: 0.111, context: 1000000}
  - {id: GLM-5.2, from: 2026-11-17, input: 0.61, output: 1.98, cache_read: 0.22, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - id: GLM-5.2-Fast
    variant: fast
    from: 2026-11-17
    input: 1.99
    output: 6.16
    cache_read: 0.4
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1000000
  - {id: GLM-5.3, from: 2026-11-17, input: 0.98, output: 3.08, cache_read: 0.18, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - id: GLM-5.3-Flash
    from: 2026-11-17
    input: 0.13
    output: 0.4
    cache_read: 0.024
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 1000000
  - {id: gpt-oss-120b, from: 2026-09-09, input: 0.17, output: 0.55, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072}
  - id: Kimi-K2.7-Code
    from: 2026-11-17
    input: 0.80451
    output: 3.34179
    cache_read: 0.16092
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
  - id: Kimi-K3
    from: 2026-11-17
    input: 2.827
    output: 14.133
    cache_read: 0.283
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
  - {id: Kimi-K3.1-Pro, from: 2026-11-17, input: 2, output: 10, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 1048576, context: 1048576}
  - {id: MiniMax-M2.7, from: 2026-09-09, input: 0.48, output: 1.79, cache_read: 0.05, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 196608, context: 196608}
  - {id: Qwen3.8-Max, from: 2026-09-09, until: 2026-11-17, input: 1.815, output: 5.4461, cache_read: 0.17, cache_write: 2.5, context: 1000000}
  - id: Qwen3.8-Max
    from: 2026-11-17
    input: 1.65
    output: 4.99
    cache_read: 0.21
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1000000
