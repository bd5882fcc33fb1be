# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: powerspring
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.21120372
    output: 0.63477162
    cache_read: 0.0058023
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 393216
    context: 1048576
  - id: gemma-4-26b-a4b
    from: 2026-11-17
    input: 0.116046
    output: 0.58023
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 81920
    context: 262000
    listed_as: google/gemma-4-26b-a4b-it
  - id: gemma-4-31b
    from: 2026-11-17
    input: 0.232092
    output: 0.406161
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262000
    context: 262000
    listed_as: google/gemma-4-31b-it
  - id: glm-5.3-flash
    from: 2026-11-17
    input: 0.1044414
    output: 0.36438444
    cache_read: 0.01856736
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
  - {id: gpt-oss-120b, from: 2026-11-17, input: 0.088416, output: 0.44208, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131000, context: 131000}
  - {id: gpt-oss-20b, from: 2026-11-17, input: 0.044208, output: 0.16578, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131000, context: 131000}
  - id: qwen3.8-27b
    from: 2026-11-17
    input: 0.1044414
    output: 0.41660514
    cache_read: 0.04177656
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 500000
    context: 1000000
