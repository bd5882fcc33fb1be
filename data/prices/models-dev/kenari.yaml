# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: kenari
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: claude-fable-5, from: 2026-11-17, input: 12, output: 57.14, cache_read: 1.2, cache_write: 14.86, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - id: claude-haiku-5-5
    from: 2026-11-17
    input: 0.1714
    output: 0.8571
    cache_read: 0.0171
    cache_write: 0.2286
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: claude-opus-4-7, from: 2026-11-17, input: 5.71, output: 29.71, cache_read: 0.5714, cache_write: 7.43, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-opus-4-8, from: 2026-11-17, input: 5.71, output: 29.71, cache_read: 0.5714, cache_write: 7.43, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-opus-5, from: 2026-11-17, input: 5.71, output: 28.57, cache_read: 2.29, cache_write: 5.71, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-opus-5-5, from: 2026-11-17, input: 4.57, output: 22.86, cache_read: 0.4571, cache_write: 5.71, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-sonnet-4-6, from: 2026-11-17, input: 3.6, output: 17.71, cache_read: 0.36, cache_write: 4.46, tool_calls: true, input_modalities: [text, image, pdf], max_output: 64000, context: 1000000}
  - {id: claude-sonnet-5, from: 2026-11-17, input: 1.43, output: 7.14, cache_read: 0.5714, cache_write: 1.71, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - id: claude-sonnet-5-5
    from: 2026-11-17
    input: 2.29
    output: 11.43
    cache_read: 0.8571
    cache_write: 2.86
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: deepseek-v4-1-flash
    from: 2026-11-17
    input: 0.1857
    output: 0.3429
    cache_read: 0.0054
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - {id: deepseek-v4-flash, from: 2026-11-17, input: 0.1857, output: 0.3429, cache_read: 0.0054, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - {id: deepseek-v4-pro, from: 2026-11-17, input: 0.5714, output: 1.14, cache_read: 0.0057, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - id: gemini-3-1-flash-lite
    from: 2026-11-17
    input: 0.2857
    output: 1.71
    cache_read: 0.0286
    cache_write: 0.0857
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: gemini-3-1-pro
    from: 2026-11-17
    input: 1.2
    output: 7.14
    cache_read: 0.12
    cache_write: 0.2229
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
    listed_as: google/gemini-3.1-pro-preview
  - id: gemini-3-6-flash
    from: 2026-11-17
    input: 0.3429
    output: 1.71
    cache_read: 0.0343
    cache_write: 0.0171
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
    retired: true
  - id: gemini-3-7-flash
    from: 2026-11-17
    input: 0.3429
    output: 1.71
    cache_read: 0.0343
    cache_write: 0.0171
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
    retired: true
  - id: gemini-3-8-flash
    from: 2026-11-17
    input: 0.3429
    output: 1.71
    cache_read: 0.0343
    cache_write: 0.0171
    tool_calls: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: gemma-4-31b-it
    from: 2026-11-17
    input: 0.10285714
    output: 0.40571429
    cache_read: 0.04114286
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - {id: glm-5-2, from: 2026-11-17, input: 0.2857, output: 3.43, cache_read: 0.0531, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: glm-5-3, from: 2026-11-17, input: 0.2857, output: 3.43, cache_read: 0.0531, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - id: glm-5-3-flash
    from: 2026-11-17
    input: 0.1143
    output: 0.3429
    cache_read: 0.0229
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1000000
  - id: gpt-5-6-luna
    from: 2026-11-17
    input: 0.2
    output: 1.14
    cache_read: 0.02
    cache_write: 0.2571
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: gpt-5-6-sol
    from: 2026-11-17
    input: 2.97
    output: 17.71
    cache_read: 1.19
    cache_write: 3.71
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - {id: gpt-6-1-sol, from: 2026-11-17, input: 2.29, output: 11.43, cache_read: 0.2286, cache_write: 2.86, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - {id: gpt-6-1-terra, from: 2026-11-17, input: 1.14, output: 5.71, cache_read: 0.0571, cache_write: 1.43, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - {id: gpt-6-astra, from: 2026-11-17, input: 11.43, output: 57.14, cache_read: 1.14, cache_write: 11.43, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - {id: gpt-6-luna, from: 2026-11-17, input: 0.1, output: 0.4857, cache_read: 0.01, cache_write: 0.1143, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - {id: gpt-6-sol, from: 2026-11-17, input: 2.29, output: 11.43, cache_read: 0.2286, cache_write: 2.29, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - {id: gpt-oss-120b, from: 2026-11-17, input: 0.036, output: 0.2, cache_read: 0.0036, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: gpt-oss-20b, from: 2026-11-17, input: 0.036, output: 0.1543, cache_read: 0.0037, tool_calls: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: grok-4-5, from: 2026-11-17, input: 2.29, output: 6.86, cache_read: 0.3429, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 500000, context: 500000}
  - {id: grok-4-6, from: 2026-11-17, input: 2.29, output: 6.86, cache_read: 0.3429, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 500000, context: 500000}
  - {id: grok-4-7, from: 2026-11-17, input: 2.29, output: 6.86, cache_read: 0.3429, tool_calls: true, input_modalities: [text, image, pdf], max_output: 500000, context: 500000}
  - {id: hy3, from: 2026-11-17, input: 0.1543, output: 0.6286, cache_read: 0.0154, tool_calls: true, input_modalities: [text], max_output: 128000, context: 196608}
  - {id: hy4, from: 2026-11-17, input: 0.3429, output: 1.2, cache_read: 0.0343, tool_calls: true, input_modalities: [text, image], max_output: 65536, context: 1048576}
  - {id: hy4-flash, from: 2026-11-17, input: 0.07142857, output: 0.28571429, cache_read: 0.00428571, tool_calls: true, input_modalities: [text, image], max_output: 65536, context: 1048576}
  - id: kimi-k2-6
    from: 2026-11-17
    input: 0.57142857
    output: 2.85714286
    cache_read: 0.28571429
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
  - id: kimi-k2-7-code
    from: 2026-11-17
    input: 0.57142857
    output: 2.85714286
    cache_read: 0.11428571
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
  - id: kimi-k3
    from: 2026-11-17
    input: 1.09
    output: 10.86
    cache_read: 0.1429
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
  - {id: kimi-k3-1-pro, from: 2026-11-17, input: 0.8, output: 8, cache_read: 0.08, tool_calls: true, input_modalities: [text, image, video], max_output: 1048576, context: 1048576}
  - {id: minimax-m2-7, from: 2026-11-17, input: 0.36, output: 1.42857143, cache_read: 0.06857143, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - id: minimax-m2-7-highspeed
    variant: highspeed
    from: 2026-11-17
    input: 0.59428571
    output: 2.4
    cache_read: 0.11428571
    tool_calls: true
    input_modalities: [text]
    max_output: 131072
    context: 204800
  - {id: minimax-m3, from: 2026-11-17, input: 0.36, output: 1.42857143, cache_read: 0.06857143, tool_calls: true, input_modalities: [text, image, video], max_output: 512000, context: 1048576}
  - {id: minimax-m3-1-flash, from: 2026-11-17, input: 0.1829, output: 0.7429, cache_read: 0.0343, tool_calls: true, input_modalities: [text, image, video], max_output: 512000, context: 1000000}
  - {id: muse-ember-1-0, from: 2026-11-17, input: 0.1714, output: 0.8571, cache_read: 0.0086, tool_calls: true, input_modalities: [text, image, pdf], max_output: 524288, context: 1048576}
  - {id: muse-spark-1-2, from: 2026-11-17, input: 1.14, output: 4.57, cache_read: 0.1143, tool_calls: true, input_modalities: [text, image, video, pdf], max_output: 131072, context: 1048576}
  - id: muse-spark-1-2-contributor
    from: 2026-11-17
    input: 0.1143
    output: 0.2286
    cache_read: 0.0114
    tool_calls: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 1048576
    listed_as: meta/muse-spark-1.2
  - {id: muse-spark-1-3, from: 2026-11-17, input: 1.14, output: 4.57, cache_read: 0.1143, tool_calls: true, input_modalities: [text, image, video, pdf], max_output: 131072, context: 1048576}
  - id: muse-spark-1-3-contributor
    from: 2026-11-17
    input: 0.1143
    output: 0.2286
    cache_read: 0.0114
    tool_calls: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 1048576
    listed_as: meta/muse-spark-1.3
  - {id: muse-wonder-1-0, from: 2026-11-17, input: 4, output: 20, cache_read: 0.2, tool_calls: true, input_modalities: [text, image, pdf], max_output: 131072, context: 1007997}
  - id: muse-wonder-full-1-0
    from: 2026-11-17
    input: 4.8
    output: 24
    cache_read: 0.24
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 131072
    context: 1048576
    listed_as: meta/muse-wonder-full
  - {id: nemotron-3-super-120b-a12b, from: 2026-11-17, input: 0.0971, output: 0.48, cache_read: 0.0097, tool_calls: true, input_modalities: [text], max_output: 262144, context: 262144}
  - {id: nemotron-3-ultra-550b-a55b, from: 2026-11-17, input: 0.6857, output: 4.29, cache_read: 0.0686, tool_calls: true, input_modalities: [text], max_output: 128000, context: 1000000}
  - id: qwen3-7-plus
    from: 2026-11-17
    input: 0.38285714
    output: 1.48571429
    cache_read: 0.07428571
    cache_write: 0.48
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 64000
    context: 1000000
  - {id: qwen3-8-max, from: 2026-11-17, input: 2.4, output: 6.86, cache_read: 0.2971, cache_write: 2.97, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: step-3-7-flash, from: 2026-11-17, input: 0.24, output: 1.37, cache_read: 0.048, tool_calls: true, input_modalities: [text, image, video], max_output: 256000, context: 256000}
  - {id: step-5-preview, from: 2026-11-17, input: 1.14, output: 2.86, cache_read: 0.0571, tool_calls: true, input_modalities: [text, image, video], max_output: 1000000, context: 1000000}
