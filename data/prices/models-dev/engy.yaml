# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: engy
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek-v4-flash-0731, from: 2026-11-17, input: 0.045, output: 0.09, cache_read: 0.009, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128000, context: 1048576}
  - id: deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.03
    output: 0.12
    cache_read: 0.006
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 65536
    context: 1048576
  - id: deepseek-v4.1-flash-1017
    from: 2026-11-17
    input: 0.03
    output: 0.12
    cache_read: 0.006
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 65536
    context: 1048576
  - {id: glm-5.2, from: 2026-11-17, input: 0.68, output: 1.5, cache_read: 0.18, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32768, context: 262144}
  - {id: glm-5.3, from: 2026-11-17, input: 0.98, output: 3.08, cache_read: 0.18, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32768, context: 327680}
  - {id: glm-5.3-flash, from: 2026-11-17, input: 0.135, output: 0.45, cache_read: 0.027, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768, context: 327680}
  - {id: kimi-k3, from: 2026-11-17, input: 1.95, output: 9.75, cache_read: 0.195, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 65536, context: 1113088}
  - {id: kimi-k3.1-pro, from: 2026-11-17, input: 1.4, output: 7, cache_read: 0.14, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 1113088}
  - {id: qwen3.6-35b-a3b, from: 2026-11-17, input: 0.045, output: 0.3, cache_read: 0.015, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 8192, context: 208192}
  - {id: qwen3.8-27b, from: 2026-11-17, input: 0.045, output: 0.32, cache_read: 0.015, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536, context: 1001536}
