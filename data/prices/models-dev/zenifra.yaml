# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: zenifra
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: alibaba/qwen3.6-35b-a3b, from: 2026-07-30, until: 2026-11-17, input: 0.19, output: 0.48, context: 262144}
  - id: zenifra/deepseek-v4-flash-0731
    from: 2026-11-17
    input: 0.3989
    output: 1.1968
    cache_read: 0.0526
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 393216
    context: 1000000
  - id: zenifra/deepseek-v4-pro
    from: 2026-11-17
    input: 1.5414
    output: 3.0827
    cache_read: 0.1269
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 393216
    context: 1000000
    listed_as: deepseek/deepseek-v4-pro-0813
  - id: zenifra/glm-5.1
    from: 2026-11-17
    input: 1.079
    output: 4.3176
    cache_read: 0.2158
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    tiers:
      - {input: 1.4398, output: 5.0357, cache_read: 0.2883, above: 32000}
    context: 202745
  - {id: zenifra/glm-5.2, from: 2026-11-17, input: 1.0336, output: 3.6267, cache_read: 0.2539, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 131072, context: 1048576}
  - id: zenifra/kimi-k2.5
    from: 2026-11-17
    input: 0.544
    output: 2.847
    cache_read: 0.1088
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video]
    max_output: 16384
    context: 229376
  - id: zenifra/kimi-k2.7-code
    from: 2026-11-17
    input: 0.8523
    output: 3.5179
    cache_read: 0.0635
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 16384
    context: 229376
  - id: zenifra/kimi-k3
    from: 2026-11-17
    input: 2.6657
    output: 13.3264
    cache_read: 0.272
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
  - id: zenifra/qwen3.6-flash
    from: 2026-11-17
    input: 0.1541
    output: 0.9248
    cache_read: 0.0163
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 0.6165, output: 3.6993, cache_read: 0.0617, above: 256000}
    context: 991808
  - id: zenifra/qwen3.6-plus
    from: 2026-11-17
    input: 0.2593
    output: 1.5432
    cache_read: 0.0272
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 1.03, output: 6.1673, cache_read: 0.1052, above: 256000}
    context: 991808
  - id: zenifra/qwen3.7-max
    from: 2026-11-17
    input: 1.5414
    output: 4.6241
    cache_read: 0.3083
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1000000
  - id: zenifra/qwen3.7-plus
    from: 2026-11-17
    input: 0.272
    output: 1.0336
    cache_read: 0.0725
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    tiers:
      - {input: 0.7979, output: 3.119, cache_read: 0.1632, above: 256000}
    context: 1000000
  - id: zenifra/qwen3.8-flash
    from: 2026-11-17
    input: 0.1088
    output: 0.3627
    cache_read: 0.0181
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1000000
  - id: zenifra/qwen3.8-max
    from: 2026-11-17
    input: 1.5414
    output: 4.6422
    cache_read: 0.1995
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1000000
