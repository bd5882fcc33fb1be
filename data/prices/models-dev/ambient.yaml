# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: ambient
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: ambient/large, from: 2026-07-30, until: 2026-09-09, input: 1.05, output: 4.4, cache_read: 0.2, context: 101376}
  - id: ambient/large
    from: 2026-09-09
    input: 0.6
    output: 2
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 202752
    context: 202752
    listed_as: zai/glm-5.2
  - {id: ambient/small, from: 2026-11-17, input: 0.001, output: 0.001, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 101072, context: 101072}
  - {id: deepseek/deepseek-v4-flash, from: 2026-07-30, until: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.028, context: 1048576}
  - {id: deepseek/deepseek-v4-flash-0731, from: 2026-09-09, until: 2026-11-17, input: 0.08, output: 0.18, cache_read: 0.016, context: 1048576}
  - id: deepseek/deepseek-v4.1-flash-1017
    from: 2026-11-17
    input: 0.098
    output: 0.294
    cache_read: 0.0029
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1048576
  - {id: minimax/minimax-m3, from: 2026-11-17, input: 0.23, output: 0.96, cache_read: 0.05, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: moonshotai/kimi-k2.6, from: 2026-07-30, until: 2026-11-17, input: 0.95, output: 4, cache_read: 0.2, context: 262144}
  - {id: moonshotai/kimi-k2.7-code, from: 2026-07-30, until: 2026-09-09, input: 0.73, output: 3.5, cache_read: 0.15, context: 262144}
  - {id: moonshotai/kimi-k2.7-code, from: 2026-09-09, until: 2026-11-17, input: 0.69, output: 3.49, cache_read: 0.14, context: 262144}
  - id: qwen/qwen3-30b-a3b-instruct-2507
    from: 2026-11-17
    input: 0.09
    output: 0.3
    cache_read: 0.09
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32768
    context: 131072
  - {id: qwen/qwen3.6-27b, from: 2026-11-17, input: 0.32, output: 3.2, cache_read: 0.16, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 8192, context: 32768}
  - {id: qwen/qwen3.6-35b-a3b, from: 2026-11-17, input: 0.15, output: 1, cache_read: 0.15, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 262144, context: 262144}
  - {id: qwen/qwen3.8-27b, from: 2026-11-17, input: 0.32, output: 3.2, cache_read: 0.16, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 8192, context: 32768}
  - {id: stepfun/step-3.7-flash, from: 2026-07-30, until: 2026-11-17, input: 0.19, output: 1.14, cache_read: 0.03, context: 262144}
  - {id: unsloth/qwen3.8-27b-gguf, from: 2026-11-17, input: 0.001, output: 0.001, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 101072, context: 101072}
  - {id: xiaomi/mimo-v2.5, from: 2026-07-30, until: 2026-11-17, input: 0.4, output: 2, cache_read: 0.08, context: 1048576}
  - {id: z-ai/glm-5.2, from: 2026-07-30, until: 2026-09-09, input: 1.05, output: 4.4, cache_read: 0.2, context: 101376}
  - {id: z-ai/glm-5.2, from: 2026-09-09, input: 0.6, output: 2, cache_read: 0.15, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 202752, context: 202752}
  - {id: zai-org/GLM-5.1-FP8, variant: fp8, from: 2026-07-30, until: 2026-11-17, input: 1.4, output: 4.4, context: 202752}
  - {id: zai-org/GLM-5.2-FP8, variant: fp8, from: 2026-07-30, until: 2026-11-17, input: 1.2, output: 4.2, cache_read: 0.26, context: 202752}
  - id: zai-org/GLM-5.2-FP8
    variant: fp8
    from: 2026-11-17
    input: 1.2
    output: 4.2
    cache_read: 0.26
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 202752
    context: 202752
    retired: true
