# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: adaption
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: deepseek-v4-flash
    from: 2026-11-17
    input: 0.04444
    output: 0.13332
    cache_read: 0.001414
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1048576
    listed_as: deepseek/deepseek-v4-flash-0731
  - id: gemma-4-26b-a4b-it
    from: 2026-11-17
    input: 0.0765
    output: 0.255
    cache_read: 0.0425
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 256000
  - {id: gemma-4-31b-it, from: 2026-11-17, input: 0.09, output: 0.34, cache_read: 0.05, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768, context: 256000}
  - {id: glm-5.2, from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048575}
  - {id: glm-5.3-flash, from: 2026-11-17, input: 0.15, output: 0.5, cache_read: 0.03, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 131072, context: 1048576}
  - id: qwen3.5-397b
    from: 2026-11-17
    input: 0.55
    output: 3.5
    cache_read: 0.225
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 65536
    context: 131072
    listed_as: qwen/qwen3.5-397b-a17b
  - {id: qwen3.8-27b, from: 2026-11-17, input: 0.039, output: 1.25, cache_read: 0.0039, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768, context: 262144}
