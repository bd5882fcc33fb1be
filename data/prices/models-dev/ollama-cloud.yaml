# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: ollama-cloud
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek-v4-pro, from: 2026-11-17, input: 0.66, output: 1.98, cache_read: 0.022, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 65536, context: 1048576}
  - {id: "deepseek-v4-pro:0813", from: 2026-11-17, input: 0.66, output: 1.98, cache_read: 0.022, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 65536, context: 1048576}
  - id: deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.003
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 384000
    context: 1048576
  - id: "deepseek-v4.1-flash:1017"
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.003
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 384000
    context: 1048576
  - id: "gemma4:31b"
    from: 2026-11-17
    input: 0.14
    output: 0.4
    cache_read: 0.05
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
    listed_as: google/gemma-4-31b-it
  - {id: glm-5.2, from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 131072, context: 976000}
  - {id: glm-5.3, from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 131072, context: 1048576}
  - id: glm-5.3-flash
    from: 2026-11-17
    input: 0.15
    output: 0.5
    cache_read: 0.03
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1000000
  - {id: "gpt-oss:120b", from: 2026-11-17, input: 0.15, output: 0.6, cache_read: 0.014, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: "gpt-oss:20b", from: 2026-11-17, input: 0.07, output: 0.3, cache_read: 0.035, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: inkling-2-small, from: 2026-11-17, input: 0.3, output: 1, cache_read: 0.03, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 131072, context: 1048576}
  - {id: kimi-k2.6, from: 2026-11-17, input: 0.95, output: 4, cache_read: 0.16, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 262144, context: 262144}
  - {id: kimi-k2.7-code, from: 2026-11-17, input: 0.95, output: 4, cache_read: 0.19, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 262144, context: 262144}
  - {id: kimi-k3, from: 2026-11-17, input: 3, output: 15, cache_read: 0.3, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 1048576, context: 1048576}
  - {id: kimi-k3.1-pro, from: 2026-11-17, input: 2, output: 10, cache_read: 0.2, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 1048576, context: 1048576}
  - id: mimo-v2.6-flash
    from: 2026-11-17
    input: 0.14
    output: 0.28
    cache_read: 0.0028
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 131072
    context: 1048576
  - {id: mimo-v2.6-pro, from: 2026-11-17, input: 0.435, output: 0.87, cache_read: 0.0036, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 131072, context: 1048576}
  - {id: minimax-m2.7, from: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.06, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 196608, context: 196608}
  - {id: minimax-m3, from: 2026-11-17, input: 0.6, output: 2.4, cache_read: 0.12, tool_calls: true, structured_output: false, input_modalities: [text, image, video], max_output: 131072, context: 512000}
  - id: minimax-m3.1-flash
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.015
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video]
    max_output: 512000
    context: 1000000
  - id: "mistral-large-3:675b"
    from: 2026-11-17
    input: 0.5
    output: 1.5
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
    listed_as: mistral/mistral-large-2512
  - {id: mistral-large-4, from: 2026-11-17, input: 0.68, output: 2.09, cache_read: 0.07, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 262144, context: 1048576}
  - {id: muse-spark-open, from: 2026-11-17, input: 1.25, output: 4.25, cache_read: 0.15, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 131072, context: 1048576}
  - id: "nemotron-3-nano:30b"
    from: 2026-11-17
    input: 0.06
    output: 0.24
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 131072
    context: 1048576
    listed_as: nvidia/nemotron-3-nano-30b-a3b
  - id: nemotron-3-super
    from: 2026-11-17
    input: 0.015
    output: 0.6
    cache_read: 0.015
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 65536
    context: 262144
    listed_as: nvidia/nemotron-3-super-120b-a12b
  - {id: nemotron-3-ultra, from: 2026-11-17, input: 0.1, output: 3, cache_read: 0.1, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 128000, context: 262144}
