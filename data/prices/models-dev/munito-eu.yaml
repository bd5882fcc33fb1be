# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: munito-eu
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: aleph-alpha/kolibri-1, from: 2026-11-17, input: 0.16, output: 0.56, cache_read: 0.094, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 943718, context: 1048576}
  - id: deepseek-ai/deepseek-v4-flash
    from: 2026-11-17
    input: 0.11
    output: 0.28
    cache_read: 0.022
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 943718
    context: 1048576
    listed_as: deepseek/deepseek-v4-flash-0731
  - id: qwen/qwen3.8-27b
    from: 2026-11-17
    input: 0.2
    output: 2.7
    cache_read: 0.11
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 235929
    context: 262144
  - id: zai-org/glm-5.3-flash
    from: 2026-11-17
    input: 0.15
    output: 0.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 943718
    context: 1048576
