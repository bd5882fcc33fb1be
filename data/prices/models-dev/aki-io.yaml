# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: aki-io
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek-v4-flash-0731-284b, from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 0.5, cache_read: 0.1, context: 1048576}
  - id: deepseek-v4.1-flash-1017-tl5
    from: 2026-11-17
    input: 0.279125
    output: 1.1165
    cache_read: 0.11165
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 81920
    context: 1048576
    listed_as: deepseek/deepseek-v4.1-flash-1017
  - id: deepseek-v4.1-flash-552b
    from: 2026-11-17
    input: 0.280375
    output: 1.1215
    cache_read: 0.11215
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 81920
    context: 1048576
    listed_as: deepseek/deepseek-v4.1-flash
  - {id: gemma4-26b, from: 2026-07-30, until: 2026-11-17, input: 0.1, output: 0.5, context: 256000}
  - id: gemma4-26b
    from: 2026-11-17
    input: 0.11215
    output: 0.56075
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32768
    context: 256000
    listed_as: google/gemma-4-26b-a4b-it
  - id: glm5.3-754b
    from: 2026-11-17
    input: 1.1215
    output: 3.92525
    cache_read: 0.280375
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 81920
    context: 524288
    listed_as: zai/glm-5.3
  - {id: gpt-oss-120b, from: 2026-07-30, until: 2026-11-17, input: 0.15, output: 0.55, context: 128000}
  - {id: gpt-oss-120b, from: 2026-11-17, input: 0.168225, output: 0.616825, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128000, context: 128000}
  - {id: kimi-k2.7-code-1100b, from: 2026-07-30, until: 2026-09-09, input: 0.86, output: 3, context: 262144}
  - {id: kimi-k2.7-code-1100b, from: 2026-09-09, until: 2026-11-17, input: 0.86, output: 3, cache_read: 0.18, context: 262144}
  - id: kolibri-1-tl5
    from: 2026-11-17
    input: 0.167475
    output: 0.614075
    cache_read: 0.0837375
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 81920
    context: 262144
    listed_as: aleph-alpha/kolibri-1
  - {id: minimax-m2.5-230b, from: 2026-07-30, until: 2026-09-09, input: 0.25, output: 1.2, context: 196608}
  - {id: mistral4-119b, from: 2026-07-30, until: 2026-11-17, input: 0.2, output: 0.6, context: 262144}
  - {id: mistral4-119b, from: 2026-11-17, input: 0.2243, output: 0.6729, tool_calls: true, input_modalities: [text], max_output: 81920, context: 262144, listed_as: mistral/mistral-small-2603}
  - {id: qwen3.6-35b, from: 2026-07-30, until: 2026-11-17, input: 0.15, output: 0.5, context: 256000}
  - {id: qwen3.8-27b, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 2.2, cache_read: 0.1, context: 262144}
  - {id: qwen3.8-27b, from: 2026-11-17, input: 0.167475, output: 0.725725, cache_read: 0.0837375, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32768, context: 262144}
