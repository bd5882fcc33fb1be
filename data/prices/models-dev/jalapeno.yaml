# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: jalapeno
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: DeepSeek-V4-Flash, from: 2026-09-09, until: 2026-11-17, input: 0.14, output: 0.28, context: 1048576}
  - {id: DeepSeek-V4-Flash, from: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.028, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1048576}
  - {id: DeepSeek-V4-Pro, from: 2026-09-09, until: 2026-11-17, input: 1.6, output: 3.38, context: 1048576}
  - {id: DeepSeek-V4-Pro, from: 2026-11-17, input: 1.6, output: 3.38, cache_read: 0.14, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1048576}
  - {id: GLM-5.1, from: 2026-09-09, until: 2026-11-17, input: 1.38, output: 4.4, context: 202752}
  - {id: GLM-5.1, from: 2026-11-17, input: 1.38, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 202752}
  - {id: GLM-5.2, from: 2026-09-09, until: 2026-11-17, input: 1.4, output: 4.4, context: 1048576}
  - {id: GLM-5.2, from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - {id: Hy3, from: 2026-09-09, until: 2026-11-17, input: 0.14, output: 0.58, context: 202752}
  - {id: Hy3, from: 2026-11-17, input: 0.14, output: 0.58, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128000, context: 202752, retired: true}
  - {id: Kimi-K2.5, from: 2026-09-09, until: 2026-11-17, input: 0.6, output: 3, context: 262144}
  - {id: Kimi-K2.5, from: 2026-11-17, input: 0.6, output: 3, cache_read: 0.1, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 180224, context: 262144}
  - {id: Kimi-K2.7-Code, from: 2026-09-09, until: 2026-11-17, input: 0.95, output: 4, context: 271360}
  - {id: Kimi-K2.7-Code, from: 2026-11-17, input: 0.95, output: 4, cache_read: 0.19, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 262144, context: 271360}
  - {id: Kimi-K3, from: 2026-09-09, until: 2026-11-17, input: 3, output: 15, context: 1048576}
  - {id: Kimi-K3, from: 2026-11-17, input: 3, output: 15, cache_read: 0.3, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 1048576, context: 1048576}
  - {id: MiniMax-M3, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 1.2, context: 524288}
  - {id: MiniMax-M3, from: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.06, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 512000, context: 524288}
  - {id: Qwen3-Next-80B-A3B-Instruct, from: 2026-09-09, until: 2026-11-17, input: 0.15, output: 1.5, context: 129024}
  - {id: Qwen3-Next-80B-A3B-Instruct, from: 2026-11-17, input: 0.15, output: 1.5, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32768, context: 129024, retired: true}
  - {id: Qwen3-Next-80B-A3B-Thinking, from: 2026-09-09, until: 2026-11-17, input: 0.15, output: 1.5, context: 131072}
  - {id: Qwen3-Next-80B-A3B-Thinking, from: 2026-11-17, input: 0.15, output: 1.5, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32768, context: 262144, retired: true}
  - {id: Qwen3-VL-235B-A22B-Instruct, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 1.5, context: 129024}
  - id: Qwen3-VL-235B-A22B-Instruct
    from: 2026-11-17
    input: 0.3
    output: 1.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 129024
    retired: true
  - {id: Qwen3-VL-235B-A22B-Thinking, from: 2026-09-09, until: 2026-11-17, input: 0.98, output: 3.95, context: 131072}
  - id: Qwen3-VL-235B-A22B-Thinking
    from: 2026-11-17
    input: 0.98
    output: 3.95
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 131072
    retired: true
  - {id: Qwen3.5-122B-A10B, from: 2026-09-09, input: 0.4, output: 3.2, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 262144}
  - {id: Qwen3.5-27B, from: 2026-09-09, input: 0.3, output: 2.4, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 262144}
  - {id: Qwen3.5-35B-A3B, from: 2026-09-09, input: 0.25, output: 2, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 262144}
  - {id: Qwen3.5-397B-A17B, from: 2026-09-09, input: 0.6, output: 3.6, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 262144}
