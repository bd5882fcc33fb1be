# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: privatemode-ai
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek-ocr-2, from: 2026-09-09, input: 0.8897, output: 1.4675, cache_read: 0.0924, tool_calls: false, input_modalities: [text, image], max_output: 8192, context: 8192}
  - {id: glm-5.3, from: 2026-09-09, until: 2026-11-17, input: 1.791, output: 8.9436, cache_read: 0.1733, context: 256000}
  - {id: glm-5.3, from: 2026-11-17, input: 1.791, output: 6.6326, cache_read: 0.1733, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - id: glm-5.3-flash
    from: 2026-11-17
    input: 0.2311
    output: 0.7511
    cache_read: 0.0578
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1000000
  - id: glm-flash-latest
    from: 2026-11-17
    input: 0.2311
    output: 0.7511
    cache_read: 0.0578
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1000000
    listed_as: zai/glm-5.3-flash
  - {id: glm-latest, from: 2026-09-09, until: 2026-11-17, input: 1.791, output: 8.9436, cache_read: 0.1733, context: 256000}
  - id: glm-latest
    from: 2026-11-17
    input: 1.791
    output: 6.6326
    cache_read: 0.1733
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1000000
    listed_as: zai/glm-5.3
  - {id: gpt-oss-120b, from: 2026-09-09, until: 2026-11-17, input: 0.4969, output: 1.9644, cache_read: 0.0462, context: 128000}
  - {id: gpt-oss-120b, from: 2026-11-17, input: 0.2311, output: 0.7511, cache_read: 0.0462, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128000, context: 128000}
  - {id: kimi-k2.6, from: 2026-09-09, until: 2026-11-17, input: 1.791, output: 8.9436, cache_read: 0.1733, context: 256000}
  - id: kimi-k2.6
    from: 2026-11-17
    input: 1.791
    output: 8.9436
    cache_read: 0.1733
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 256000
    context: 256000
    retired: true
  - {id: kimi-latest, from: 2026-09-09, until: 2026-11-17, input: 1.791, output: 8.9436, cache_read: 0.1733, context: 256000}
  - id: kimi-latest
    from: 2026-11-17
    input: 1.791
    output: 8.9436
    cache_read: 0.1733
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 256000
    context: 256000
    retired: true
    listed_as: moonshotai/kimi-k2.6
