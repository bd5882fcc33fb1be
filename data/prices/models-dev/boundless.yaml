# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: boundless
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: claude-fable-5.1, from: 2026-11-17, input: 10, output: 50, cache_read: 0.25, tool_calls: true, input_modalities: [text], max_output: 128000, context: 262144}
  - {id: claude-opus-5, from: 2026-11-17, input: 5, output: 25, cache_read: 0.5, tool_calls: true, input_modalities: [text], max_output: 128000, context: 262144, retired: true}
  - {id: claude-opus-5.5, from: 2026-11-17, input: 4, output: 20, cache_read: 0.2, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - {id: deepseek-v4-pro-0813, from: 2026-11-17, input: 1.04, output: 2.08, cache_read: 0.0352, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1048576}
  - {id: deepseek-v4.1-flash, from: 2026-11-17, input: 0.2, output: 1, cache_read: 0.01, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 384000, context: 1048576}
  - id: dsv4
    from: 2026-11-17
    input: 0.04
    output: 0.21
    cache_read: 0.02
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1048576
    listed_as: deepseek/deepseek-v4-flash-0731
  - {id: glm-5.2, from: 2026-11-17, input: 0.34, output: 2.3, cache_read: 0.17, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576, retired: true}
  - {id: glm-5.3, from: 2026-11-17, input: 1.12, output: 3.52, cache_read: 0.14, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - id: glm-5.3-flash
    from: 2026-11-17
    input: 0.12
    output: 0.4
    cache_read: 0.024
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1048576
  - {id: gpt-5.6-luna, from: 2026-11-17, input: 0.2, output: 1.2, cache_read: 0.02, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128000, context: 262144, retired: true}
  - {id: gpt-5.6-sol, from: 2026-11-17, input: 2, output: 10, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128000, context: 262144, retired: true}
  - {id: gpt-6-luna, from: 2026-11-17, input: 0.1, output: 0.5, cache_read: 0.01, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1050000}
  - {id: gpt-6-sol, from: 2026-11-17, input: 2, output: 10, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1050000}
  - {id: kimi-k3, from: 2026-11-17, input: 2.3, output: 11.4, cache_read: 0.23, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 1048576, context: 1048576}
  - {id: mimo-v2.6-flash, from: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.0028, tool_calls: true, input_modalities: [text, image, audio, video], max_output: 131072, context: 1048576}
  - {id: mimo-v2.6-pro, from: 2026-11-17, input: 0.435, output: 0.87, cache_read: 0.0036, tool_calls: true, input_modalities: [text, image, audio, video], max_output: 131072, context: 1048576}
  - {id: minimax-m3, from: 2026-11-17, input: 0.28, output: 1.1, cache_read: 0.056, tool_calls: true, input_modalities: [text, image, video], max_output: 512000, context: 1048576}
  - id: nemotron3-super
    from: 2026-11-17
    input: 0.12
    output: 0.52
    cache_read: 0.06
    tool_calls: true
    input_modalities: [text]
    max_output: 262144
    context: 262144
    listed_as: nvidia/nemotron-3-super-120b-a12b
  - id: qwen3.6
    from: 2026-11-17
    input: 0.04
    output: 0.35
    cache_read: 0.02
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 65536
    context: 262144
    listed_as: qwen/qwen3.6-35b-a3b
  - {id: qwen3.8-flash, from: 2026-11-17, input: 0.15, output: 0.47, cache_read: 0.016, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 131072, context: 1000000}
