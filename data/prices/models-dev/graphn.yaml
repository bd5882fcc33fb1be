# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: graphn
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.03
    tool_calls: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1048576
    listed_as: deepseek/deepseek-v4.1-flash-1017
  - {id: gemma-4-e4b, from: 2026-11-17, input: 0.15, output: 0.6, tool_calls: true, input_modalities: [text, image, audio], max_output: 8192, context: 65536, listed_as: google/gemma-4-e4b-it}
  - {id: glm-5.3, from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.14, tool_calls: true, input_modalities: [text], max_output: 131072, context: 250000}
  - {id: gpt-oss-120b, from: 2026-11-17, input: 0.15, output: 0.6, tool_calls: true, input_modalities: [text], max_output: 131072, context: 131072}
  - id: qwen3-80b
    from: 2026-11-17
    input: 0.2
    output: 0.6
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32768
    context: 131072
    listed_as: qwen/qwen3-next-80b-a3b-instruct
  - id: qwen3-vl
    from: 2026-11-17
    input: 0.1
    output: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    context: 262144
    listed_as: qwen/qwen3.5-9b
  - {id: qwen3.8-27b, from: 2026-11-17, input: 0.45, output: 3.2, cache_read: 0.045, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 32768, context: 262144}
