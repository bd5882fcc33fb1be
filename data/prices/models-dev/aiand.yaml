# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: aiand
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek-ai/deepseek-v4-flash, from: 2026-07-30, until: 2026-11-17, input: 0.15, output: 0.25, context: 1048576}
  - {id: deepseek-ai/deepseek-v4-pro, from: 2026-07-30, until: 2026-11-17, input: 1, output: 2.5, context: 1048576}
  - {id: deepseek-ai/deepseek-v4-pro, from: 2026-11-17, input: 1, output: 2.5, cache_read: 0.25, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1048576}
  - id: deepseek-ai/deepseek-v4.1-flash-1017
    from: 2026-11-17
    input: 0.3
    output: 0.6
    cache_read: 0.02
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 384000
    context: 1048576
  - {id: google/gemma-4-31b-it, from: 2026-07-30, until: 2026-11-17, input: 0.2, output: 0.5, context: 262144}
  - id: google/gemma-4-31b-it
    from: 2026-11-17
    input: 0.2
    output: 0.5
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 32768
    context: 262144
  - id: meta/muse-spark-open
    from: 2026-11-17
    input: 1.25
    output: 4.25
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 943718
    context: 1048576
  - {id: moonshotai/kimi-k2.7-code, from: 2026-07-30, until: 2026-11-17, input: 0.75, output: 3.5, context: 262144}
  - id: moonshotai/kimi-k3
    from: 2026-07-30
    input: 3
    output: 12.5
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 131072
    context: 1048576
  - id: moonshotai/kimi-k3.1-pro
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 131072
    context: 1048576
  - {id: motif-technologies/motif-3, from: 2026-09-09, until: 2026-11-17, input: 0.5, output: 2, context: 262144}
  - {id: motif-technologies/motif-3, from: 2026-11-17, input: 0.5, output: 2, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 262144, context: 262144}
  - {id: openai/gpt-oss-120b, from: 2026-07-30, until: 2026-11-17, input: 0.15, output: 0.6, context: 131072}
  - {id: openai/gpt-oss-120b, from: 2026-11-17, input: 0.15, output: 0.6, cache_read: 0.08, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32768, context: 131072}
  - {id: qwen/qwen3.6-27b, from: 2026-09-09, until: 2026-11-17, input: 0.32, output: 3.2, context: 262144}
  - id: qwen/qwen3.6-27b
    from: 2026-11-17
    input: 0.32
    output: 3.2
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 65536
    context: 262144
  - id: qwen/qwen3.8-27b
    from: 2026-09-09
    input: 0.4
    output: 3
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 32768
    context: 262144
  - {id: zai-org/glm-5.2, from: 2026-07-30, until: 2026-11-17, input: 1, output: 4, context: 1048576}
  - {id: zai-org/glm-5.3, from: 2026-09-09, input: 1, output: 4, cache_read: 0.3, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - id: zai-org/glm-5.3-flash
    from: 2026-11-17
    input: 0.15
    output: 0.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 1048550
