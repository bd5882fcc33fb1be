# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: tensorx
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek/deepseek-chat-v3.1, from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 0.8, cache_read: 0.05, cache_write: 0.25, context: 164000}
  - {id: deepseek/deepseek-r1-0528, from: 2026-09-09, until: 2026-11-17, input: 0.66, output: 2.6, cache_read: 0.165, cache_write: 0.825, context: 164000}
  - id: deepseek/deepseek-r1-0528
    from: 2026-11-17
    input: 0.66
    output: 2.6
    cache_read: 0.165
    cache_write: 0.825
    tool_calls: true
    input_modalities: [text]
    max_output: 8192
    context: 164000
    retired: true
  - {id: deepseek/deepseek-v3.2, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 0.5, cache_read: 0.075, cache_write: 0.375, context: 163840}
  - id: deepseek/deepseek-v3.2
    from: 2026-11-17
    input: 0.3
    output: 0.5
    cache_read: 0.075
    cache_write: 0.375
    tool_calls: true
    input_modalities: [text]
    max_output: 163840
    context: 163840
    retired: true
  - {id: deepseek/deepseek-v4-flash, from: 2026-09-09, until: 2026-11-17, input: 0.15, output: 0.3, cache_read: 0.0375, cache_write: 0.1875, context: 1048576}
  - id: deepseek/deepseek-v4-flash-0731
    from: 2026-09-09
    input: 0.25
    output: 0.3
    cache_read: 0.06
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1048576
  - {id: deepseek/deepseek-v4-pro, from: 2026-09-09, until: 2026-11-17, input: 1.75, output: 3.5, cache_read: 0.4375, cache_write: 2.185, context: 1048576}
  - id: deepseek/deepseek-v4-pro
    from: 2026-11-17
    input: 1.75
    output: 3.5
    cache_read: 0.4375
    cache_write: 2.185
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1048576
    retired: true
  - {id: deepseek/deepseek-v4-pro-0813, from: 2026-11-17, input: 2, output: 4, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 64000, context: 1048576}
  - id: deepseek/deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.5
    output: 1.5
    cache_read: 0.13
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1048576
  - {id: minimax/minimax-m2.5, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.075, cache_write: 0.375, context: 196608}
  - id: minimax/minimax-m2.5
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.075
    cache_write: 0.375
    tool_calls: true
    input_modalities: [text]
    max_output: 65536
    context: 196608
    retired: true
  - {id: minimax/minimax-m3, from: 2026-09-09, input: 0.4, output: 2, cache_read: 0.1, tool_calls: true, input_modalities: [text, image, video], max_output: 131072, context: 1048576}
  - {id: moonshotai/kimi-k2.5, from: 2026-09-09, until: 2026-11-17, input: 0.5, output: 2.8, cache_read: 0.125, cache_write: 0.625, context: 262144}
  - id: moonshotai/kimi-k2.5
    from: 2026-11-17
    input: 0.5
    output: 2.8
    cache_read: 0.125
    cache_write: 0.625
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
    retired: true
  - {id: moonshotai/kimi-k2.6, from: 2026-09-09, until: 2026-11-17, input: 1, output: 4, cache_read: 0.25, cache_write: 1.25, context: 262144}
  - id: moonshotai/kimi-k2.6
    from: 2026-11-17
    input: 1
    output: 4
    cache_read: 0.25
    cache_write: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
    retired: true
  - id: moonshotai/kimi-k2.7-code
    from: 2026-09-09
    input: 1.25
    output: 4.5
    cache_read: 0.3125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
  - id: moonshotai/kimi-k3
    from: 2026-09-09
    input: 3
    output: 15
    cache_read: 0.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
  - {id: nvidia/nemotron-3-super-120b-a12b, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 0.9, cache_read: 0.075, cache_write: 0.375, context: 262144}
  - {id: openai/gpt-oss-120b, from: 2026-09-09, until: 2026-11-17, input: 0.04, output: 0.2, cache_read: 0.01, cache_write: 0.05, context: 131072}
  - {id: qwen/qwen3-235b-a22b-2507, from: 2026-09-09, until: 2026-11-17, input: 0.072, output: 0.464, cache_read: 0.018, cache_write: 0.09, context: 131000}
  - id: qwen/qwen3-235b-a22b-2507
    from: 2026-11-17
    input: 0.072
    output: 0.464
    cache_read: 0.018
    cache_write: 0.09
    tool_calls: true
    input_modalities: [text]
    max_output: 131000
    context: 131000
    retired: true
  - {id: qwen/qwen3-coder-30b-a3b-instruct, from: 2026-09-09, until: 2026-11-17, input: 0.06, output: 0.25, cache_read: 0.015, cache_write: 0.075, context: 262000}
  - {id: qwen/qwen3-vl-235b-a22b-instruct, from: 2026-09-09, until: 2026-11-17, input: 0.21, output: 1.9, cache_read: 0.0525, cache_write: 0.2625, context: 131000}
  - {id: qwen/qwen3.5-122b-a10b, from: 2026-09-09, until: 2026-11-17, input: 0.5, output: 3.5, cache_read: 0.125, cache_write: 0.625, context: 262144}
  - id: qwen/qwen3.5-122b-a10b
    from: 2026-11-17
    input: 0.5
    output: 3.5
    cache_read: 0.125
    cache_write: 0.625
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
    retired: true
  - {id: qwen/qwen3.5-9b, from: 2026-09-09, until: 2026-11-17, input: 0.15, output: 0.2, cache_read: 0.0375, cache_write: 0.1875, context: 262144}
  - id: qwen/qwen3.5-9b
    from: 2026-11-17
    input: 0.15
    output: 0.2
    cache_read: 0.0375
    cache_write: 0.1875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    context: 262144
    retired: true
  - {id: qwen/qwen3.8-2.4t-a95b, from: 2026-11-17, input: 2.5, output: 6, cache_read: 0.63, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 64000, context: 262144}
  - id: qwen/qwen3.8-27b
    from: 2026-11-17
    input: 0.4
    output: 2.4
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 32768
    context: 262144
  - id: qwen/qwen3.8-flash-next
    from: 2026-11-17
    input: 0.2
    output: 0.5
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 64000
    context: 262144
  - {id: z-ai/glm-4.7, from: 2026-09-09, until: 2026-11-17, input: 0.6, output: 2.2, cache_read: 0.15, cache_write: 0.75, context: 200000}
  - {id: z-ai/glm-5, from: 2026-09-09, until: 2026-11-17, input: 1, output: 3.2, cache_read: 0.25, cache_write: 1.25, context: 202752}
  - {id: z-ai/glm-5, from: 2026-11-17, input: 1, output: 3.2, cache_read: 0.25, cache_write: 1.25, tool_calls: true, input_modalities: [text], max_output: 202752, context: 202752, retired: true}
  - {id: z-ai/glm-5-turbo, from: 2026-09-09, until: 2026-11-17, input: 1.2, output: 4, cache_read: 0.3, cache_write: 1.5, context: 202752}
  - id: z-ai/glm-5-turbo
    from: 2026-11-17
    input: 1.2
    output: 4
    cache_read: 0.3
    cache_write: 1.5
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 202752
    retired: true
  - {id: z-ai/glm-5.1, from: 2026-09-09, until: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.35, cache_write: 1.75, context: 202752}
  - id: z-ai/glm-5.1
    from: 2026-11-17
    input: 1.4
    output: 4.4
    cache_read: 0.35
    cache_write: 1.75
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 202752
    context: 202752
    retired: true
  - {id: z-ai/glm-5.2, from: 2026-09-09, input: 1.5, output: 4.5, cache_read: 0.375, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - {id: z-ai/glm-5.3, from: 2026-11-17, input: 1.75, output: 4.5, cache_read: 0.44, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 64000, context: 1048576}
  - id: z-ai/glm-5.3-flash
    from: 2026-11-17
    input: 0.2
    output: 0.5
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 64000
    context: 1048576
  - {id: z-ai/glm-5v-turbo, from: 2026-09-09, until: 2026-11-17, input: 1.2, output: 4, cache_read: 0.3, cache_write: 1.5, context: 202752}
  - id: z-ai/glm-5v-turbo
    from: 2026-11-17
    input: 1.2
    output: 4
    cache_read: 0.3
    cache_write: 1.5
    tool_calls: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 202752
    retired: true
