# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: merge-gateway
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: anthropic/claude-3-7-sonnet-20250219, from: 2026-07-30, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000}
  - id: anthropic/claude-fable-5
    from: 2026-07-30
    input: 10
    output: 50
    cache_read: 1
    cache_write: 12.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-fable-5-1
    from: 2026-09-09
    input: 10
    output: 50
    cache_read: 0.25
    cache_write: 12.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-fable-5-2
    from: 2026-11-17
    input: 8
    output: 40
    cache_read: 0.2
    cache_write: 10
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-haiku-4-5-20251001
    from: 2026-07-30
    input: 1
    output: 5
    cache_read: 0.1
    cache_write: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: anthropic/claude-haiku-5-5
    from: 2026-11-17
    input: 0.1
    output: 0.5
    cache_read: 0.01
    cache_write: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.5, output: 2.5, cache_read: 0.05, cache_write: 0.625, above: 100000}
    context: 1000000
  - id: anthropic/claude-opus-4-1-20250805
    from: 2026-07-30
    input: 15
    output: 75
    cache_read: 1.5
    cache_write: 18.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 32000
    context: 200000
  - {id: anthropic/claude-opus-4-20250514, from: 2026-07-30, until: 2026-11-17, input: 15, output: 75, cache_read: 1.5, cache_write: 18.75, context: 200000}
  - id: anthropic/claude-opus-4-5-20251101
    from: 2026-07-30
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: anthropic/claude-opus-4-6
    from: 2026-07-30
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-opus-4-6
    variant: fast
    from: 2026-07-30
    input: 30
    output: 150
    cache_read: 3
    cache_write: 37.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-opus-4-7
    from: 2026-07-30
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-opus-4-7
    variant: fast
    from: 2026-07-30
    input: 30
    output: 150
    cache_read: 3
    cache_write: 37.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-opus-4-8
    from: 2026-07-30
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-opus-5
    from: 2026-09-09
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-opus-5-5
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.2
    cache_write: 5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: anthropic/claude-sonnet-4-20250514, from: 2026-07-30, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000}
  - id: anthropic/claude-sonnet-4-5-20250929
    from: 2026-07-30
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: anthropic/claude-sonnet-4-6
    from: 2026-07-30
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: anthropic/claude-sonnet-5, from: 2026-07-30, until: 2026-09-09, input: 2, output: 10, cache_read: 0.2, cache_write: 2.5, context: 1000000}
  - {id: anthropic/claude-sonnet-5, from: 2026-09-09, until: 2026-11-17, input: 3, output: 15, cache_read: 0.2, cache_write: 2.5, context: 1000000}
  - id: anthropic/claude-sonnet-5
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.2
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-sonnet-5-5
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: bytedance/dola-seed-2.0-code
    from: 2026-07-30
    input: 0.4
    output: 2.4
    tool_calls: false
    structured_output: false
    input_modalities: [text, image]
    max_output: 128000
    context: 256000
    listed_as: bytedance-seed/seed-2.0-code
  - {id: bytedance/dola-seed-2.0-code-preview, from: 2026-07-30, input: 0.5, output: 3, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 32768, context: 131072}
  - {id: bytedance/dola-seed-2.0-lite, from: 2026-07-30, until: 2026-11-17, input: 0.25, output: 2, context: 131072}
  - id: bytedance/dola-seed-2.0-lite
    from: 2026-11-17
    input: 0.31
    output: 2.5
    tool_calls: false
    structured_output: false
    input_modalities: [text, image]
    max_output: 128000
    context: 256000
    listed_as: bytedance-seed/seed-2.0-lite
  - {id: bytedance/dola-seed-2.0-mini, from: 2026-07-30, until: 2026-11-17, input: 0.1, output: 0.4, context: 131072}
  - id: bytedance/dola-seed-2.0-mini
    from: 2026-11-17
    input: 0.12
    output: 0.5
    tool_calls: false
    structured_output: false
    input_modalities: [text, image]
    max_output: 128000
    context: 256000
    listed_as: bytedance-seed/seed-2.0-mini
  - {id: bytedance/dola-seed-2.0-pro, from: 2026-07-30, until: 2026-11-17, input: 0.5, output: 3, context: 131072}
  - id: bytedance/dola-seed-2.0-pro
    from: 2026-11-17
    input: 0.63
    output: 3.79
    tool_calls: false
    structured_output: false
    input_modalities: [text, image]
    max_output: 128000
    context: 256000
    listed_as: bytedance-seed/seed-2.0-pro
  - {id: cohere/command-a-03-2025, from: 2026-07-30, input: 2.5, output: 10, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 8000, context: 256000}
  - {id: cohere/command-r-08-2024, from: 2026-07-30, input: 0.15, output: 0.6, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 4000, context: 128000}
  - {id: cohere/command-r-plus-08-2024, from: 2026-07-30, input: 2.5, output: 10, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 4000, context: 128000}
  - {id: cohere/command-r7b-12-2024, from: 2026-07-30, input: 0.0375, output: 0.15, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 4000, context: 128000}
  - {id: deepseek/deepseek-r1, from: 2026-07-30, input: 1.35, output: 5.4, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 40960, context: 163840}
  - {id: deepseek/deepseek-r1-0528, from: 2026-11-17, input: 1.35, output: 5.4, cache_read: 0.945, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 32768, context: 65536}
  - {id: deepseek/deepseek-v3, from: 2026-09-09, until: 2026-11-17, input: 0.58, output: 1.68, context: 163840}
  - {id: deepseek/deepseek-v3, from: 2026-11-17, input: 0.27, output: 1.1, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 81920, context: 163840}
  - {id: deepseek/deepseek-v3.1, from: 2026-09-09, until: 2026-11-17, input: 0.5, output: 1.5, context: 164000}
  - {id: deepseek/deepseek-v3.1, from: 2026-11-17, input: 0.56, output: 1.68, cache_read: 0.13, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 32768, context: 131072}
  - {id: deepseek/deepseek-v3.2, from: 2026-09-09, until: 2026-11-17, input: 0.28, output: 0.45, cache_read: 0.14, context: 163840}
  - {id: deepseek/deepseek-v3.2, from: 2026-11-17, input: 0.28, output: 0.4, cache_read: 0.13, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32768, context: 128000}
  - {id: deepseek/deepseek-v4-flash, from: 2026-07-30, until: 2026-09-09, input: 0.14, output: 0.28, cache_read: 0.0028, context: 1000000}
  - {id: deepseek/deepseek-v4-flash, from: 2026-09-09, until: 2026-11-17, input: 0.22, output: 0.66, cache_read: 0.007, context: 1000000}
  - id: deepseek/deepseek-v4-flash
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.006
    cache_write: 0.1125
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
  - {id: deepseek/deepseek-v4-flash-0423, from: 2026-11-17, input: 0.139, output: 0.278, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 32768, context: 131072}
  - {id: deepseek/deepseek-v4-flash-0731, from: 2026-09-09, until: 2026-11-17, input: 0.22, output: 0.66, cache_read: 0.007, context: 1000000}
  - id: deepseek/deepseek-v4-flash-0731
    from: 2026-11-17
    input: 0.13
    output: 0.26
    cache_read: 0.028
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
  - id: deepseek/deepseek-v4-flash-0731-fast
    variant: fast
    from: 2026-09-09
    input: 0.28
    output: 0.56
    cache_read: 0.07
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 384000
    context: 1000000
  - {id: deepseek/deepseek-v4-pro, from: 2026-07-30, until: 2026-09-09, input: 0.435, output: 0.87, cache_read: 0.003625, context: 1000000}
  - {id: deepseek/deepseek-v4-pro, from: 2026-09-09, until: 2026-11-17, input: 0.66, output: 1.98, cache_read: 0.022, context: 1000000}
  - id: deepseek/deepseek-v4-pro
    from: 2026-11-17
    input: 1.32
    output: 3.96
    cache_read: 0.044
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
  - {id: deepseek/deepseek-v4-pro-0423, from: 2026-09-09, input: 1.65, output: 3.3, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 393216, context: 1000000}
  - {id: deepseek/deepseek-v4-pro-0813, from: 2026-09-09, until: 2026-11-17, input: 0.66, output: 1.98, cache_read: 0.022, context: 1000000}
  - id: deepseek/deepseek-v4-pro-0813
    from: 2026-11-17
    input: 1.74
    output: 3.48
    cache_read: 0.003625
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
  - id: deepseek/deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.003
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - id: deepseek/deepseek-v4.1-flash-1017
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.003
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - id: google/gemini-2.5-computer-use-preview-10-2025
    from: 2026-09-09
    input: 1.25
    output: 10
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 64000
    context: 128000
  - id: google/gemini-2.5-flash
    from: 2026-07-30
    input: 0.3
    output: 2.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-2.5-flash-lite
    from: 2026-07-30
    input: 0.1
    output: 0.4
    cache_read: 0.01
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, pdf]
    max_output: 65536
    context: 1000000
  - id: google/gemini-2.5-pro
    from: 2026-07-30
    input: 1.25
    output: 10
    cache_read: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, pdf]
    max_output: 65536
    tiers:
      - {input: 2.5, output: 15, cache_read: 0.25, above: 200000}
    context: 1048576
  - id: google/gemini-3-flash-preview
    from: 2026-07-30
    input: 0.5
    output: 3
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 65536
    context: 1048576
  - {id: google/gemini-3-pro-preview, from: 2026-07-30, until: 2026-11-17, input: 2, output: 12, cache_read: 0.2, tiers: [{input: 4, output: 18, cache_read: 0.4, above: 200000}], context: 1048576}
  - id: google/gemini-3.1-flash-lite
    from: 2026-07-30
    input: 0.25
    output: 1.5
    cache_read: 0.025
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, pdf]
    max_output: 65536
    context: 1048576
  - {id: google/gemini-3.1-flash-lite-preview, from: 2026-07-30, until: 2026-11-17, input: 0.25, output: 1.5, cache_read: 0.025, context: 1048576}
  - id: google/gemini-3.1-pro-preview
    from: 2026-07-30
    input: 2
    output: 12
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    tiers:
      - {input: 4, output: 18, cache_read: 0.4, above: 200000}
    context: 1048576
  - id: google/gemini-3.1-pro-preview-customtools
    from: 2026-07-30
    input: 2
    output: 12
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, pdf]
    max_output: 65536
    tiers:
      - {input: 4, output: 18, cache_read: 0.4, above: 200000}
    context: 1048576
  - id: google/gemini-3.5-flash
    from: 2026-07-30
    input: 1.5
    output: 9
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-3.5-flash-lite
    from: 2026-09-09
    input: 0.3
    output: 2.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-3.6-flash
    from: 2026-09-09
    input: 1.5
    output: 7.5
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-3.7-flash
    from: 2026-09-09
    input: 0.75
    output: 3.75
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-3.8-flash
    from: 2026-09-09
    input: 0.75
    output: 3.75
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-4-argon
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-4-carbon
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-4-hydrogen
    from: 2026-11-17
    input: 1.5
    output: 7.5
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-flash-latest
    from: 2026-07-30
    input: 1.5
    output: 9
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-flash-lite-latest
    from: 2026-07-30
    input: 0.25
    output: 1.5
    cache_read: 0.025
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: google/gemma-3-12b-it, from: 2026-11-17, input: 0.09, output: 0.29, tool_calls: false, structured_output: false, input_modalities: [text, image], max_output: 8192, context: 128000}
  - {id: google/gemma-3-27b-it, from: 2026-11-17, input: 0.08, output: 0.45, cache_read: 0.04, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 32768, context: 131072}
  - {id: google/gemma-3-4b-it, from: 2026-11-17, input: 0.04, output: 0.08, tool_calls: false, structured_output: false, input_modalities: [text, image], max_output: 8192, context: 128000}
  - {id: google/gemma-4-26b-a4b-it, from: 2026-07-30, input: 0.13, output: 0.4, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 65536, context: 262144}
  - {id: google/gemma-4-31b-it, from: 2026-07-30, input: 0.14, output: 0.4, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 65536, context: 262144}
  - {id: meta/llama-3.1-70b-instruct, from: 2026-11-17, input: 0.99, output: 0.99, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 2048, context: 128000}
  - {id: meta/llama-3.1-8b-instruct, from: 2026-09-09, input: 0.22, output: 0.22, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 2048, context: 128000}
  - id: meta/llama-3.3-70b-instruct
    from: 2026-07-30
    input: 0.22
    output: 0.5
    cache_read: 0.11
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 32768
    context: 131072
  - {id: meta/muse-spark-1.1, from: 2026-07-30, until: 2026-11-17, input: 1.25, output: 4.25, cache_read: 0.15, context: 1048576}
  - {id: meta/muse-spark-1.2, from: 2026-09-09, until: 2026-11-17, input: 1.25, output: 4.25, cache_read: 0.15, context: 1048576}
  - id: meta/muse-spark-open
    from: 2026-11-17
    input: 1.25
    output: 4.25
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1048576
  - id: minimax/minimax-m2
    from: 2026-07-30
    input: 0.3
    output: 1.2
    cache_read: 0.03
    cache_write: 0.375
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 8192
    context: 204800
  - id: minimax/minimax-m2.1
    from: 2026-07-30
    input: 0.3
    output: 1.2
    cache_read: 0.03
    cache_write: 0.375
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 8192
    context: 204800
  - id: minimax/minimax-m2.5
    from: 2026-07-30
    input: 0.3
    output: 1.2
    cache_read: 0.03
    cache_write: 0.375
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 8192
    context: 204800
  - {id: minimax/minimax-m2.5-highspeed, variant: highspeed, from: 2026-07-30, until: 2026-11-17, input: 0.6, output: 2.4, cache_read: 0.06, cache_write: 0.375, context: 204800}
  - id: minimax/minimax-m2.5-highspeed
    variant: highspeed
    from: 2026-11-17
    input: 0.6
    output: 2.4
    cache_read: 0.03
    cache_write: 0.375
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 8192
    context: 204800
  - id: minimax/minimax-m2.7
    from: 2026-07-30
    input: 0.3
    output: 1.2
    cache_read: 0.06
    cache_write: 0.375
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 8192
    context: 204800
  - id: minimax/minimax-m2.7-highspeed
    variant: highspeed
    from: 2026-07-30
    input: 0.6
    output: 2.4
    cache_read: 0.06
    cache_write: 0.375
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 8192
    context: 204800
  - {id: minimax/minimax-m3, from: 2026-07-30, input: 0.3, output: 1.2, cache_read: 0.06, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - id: minimax/minimax-m3.1-flash
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.015
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 1000000
  - {id: mistral/codestral-latest, from: 2026-07-30, input: 0.3, output: 0.9, tool_calls: true, input_modalities: [text], max_output: 4096, context: 256000}
  - {id: mistral/devstral-2512, from: 2026-07-30, input: 0.4, output: 2, cache_read: 0.04, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 256000, context: 256000}
  - {id: mistral/devstral-medium-2507, from: 2026-07-30, until: 2026-11-17, input: 0.4, output: 2, context: 128000, retired: true}
  - {id: mistral/devstral-medium-latest, from: 2026-07-30, input: 0.4, output: 2, tool_calls: true, input_modalities: [text], max_output: 262144, context: 262144, retired: true}
  - {id: mistral/devstral-small-2507, from: 2026-07-30, until: 2026-11-17, input: 0.1, output: 0.3, context: 128000, retired: true}
  - {id: mistral/magistral-medium-latest, from: 2026-07-30, input: 2, output: 5, tool_calls: true, input_modalities: [text], max_output: 16384, context: 128000}
  - {id: mistral/mistral-large-2411, from: 2026-07-30, until: 2026-11-17, input: 2, output: 6, context: 131072}
  - id: mistral/mistral-large-2512
    from: 2026-07-30
    input: 0.5
    output: 1.5
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 256000
    context: 256000
  - {id: mistral/mistral-large-latest, from: 2026-07-30, input: 0.5, output: 1.5, tool_calls: true, input_modalities: [text, image], max_output: 262144, context: 262144}
  - id: mistral/mistral-medium-2505
    from: 2026-07-30
    input: 0.4
    output: 2
    cache_read: 0.04
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 128000
  - {id: mistral/mistral-medium-latest, from: 2026-07-30, input: 0.4, output: 2, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262144, context: 262144}
  - {id: mistral/mistral-small-latest, from: 2026-07-30, input: 0.15, output: 0.6, tool_calls: true, input_modalities: [text, image], max_output: 256000, context: 256000}
  - {id: mistral/pixtral-large-latest, from: 2026-07-30, input: 2, output: 6, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 128000}
  - {id: moonshot/kimi-k2.5, from: 2026-07-30, input: 0.6, output: 3, cache_read: 0.1, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262144, context: 262144}
  - {id: moonshot/kimi-k2.6, from: 2026-07-30, input: 0.95, output: 4, cache_read: 0.16, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262144, context: 262144}
  - id: moonshot/kimi-k2.7-code
    from: 2026-07-30
    input: 0.95
    output: 4
    cache_read: 0.19
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - id: moonshot/kimi-k2.7-code-highspeed
    variant: highspeed
    from: 2026-07-30
    input: 1.9
    output: 8
    cache_read: 0.38
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - {id: moonshot/kimi-k3, from: 2026-09-09, until: 2026-11-17, input: 2.9, output: 14, cache_read: 0.3, context: 1048576}
  - {id: moonshot/kimi-k3, from: 2026-11-17, input: 3, output: 15, cache_read: 0.3, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 1048576, context: 1048576}
  - {id: moonshot/kimi-k3.1-pro, from: 2026-11-17, input: 2, output: 10, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 1048576, context: 1048576}
  - {id: moonshotai/kimi-k2-thinking, from: 2026-07-30, until: 2026-11-17, input: 0.6, output: 2.5, context: 262144, retired: true}
  - {id: nvidia/nemotron-3-nano-30b-a3b, from: 2026-11-17, input: 0.05, output: 0.2, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 32000, context: 256000}
  - {id: nvidia/nemotron-nano-9b-v2, from: 2026-07-30, input: 0.06, output: 0.23, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 8192, context: 128000}
  - {id: openai/gpt-3.5-turbo, from: 2026-07-30, input: 0.5, output: 1.5, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 4096, context: 16385}
  - {id: openai/gpt-4, from: 2026-07-30, input: 30, output: 60, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 8192, context: 8192}
  - {id: openai/gpt-4-turbo, from: 2026-07-30, input: 10, output: 30, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 4096, context: 128000}
  - {id: openai/gpt-4.1, from: 2026-07-30, input: 2, output: 8, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 32768, context: 1047576}
  - id: openai/gpt-4.1-mini
    from: 2026-07-30
    input: 0.4
    output: 1.6
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 32768
    context: 1047576
  - id: openai/gpt-4.1-nano
    from: 2026-07-30
    input: 0.1
    output: 0.4
    cache_read: 0.025
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 32768
    context: 1047576
  - {id: openai/gpt-4o, from: 2026-07-30, input: 2.5, output: 10, cache_read: 1.25, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 16384, context: 128000}
  - {id: openai/gpt-4o-2024-05-13, from: 2026-07-30, input: 5, output: 15, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 4096, context: 128000}
  - id: openai/gpt-4o-2024-08-06
    from: 2026-07-30
    input: 2.5
    output: 10
    cache_read: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 16384
    context: 128000
  - id: openai/gpt-4o-2024-11-20
    from: 2026-07-30
    input: 2.5
    output: 10
    cache_read: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 16384
    context: 128000
  - id: openai/gpt-4o-mini
    from: 2026-07-30
    input: 0.15
    output: 0.6
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 16384
    context: 128000
  - {id: openai/gpt-5, from: 2026-07-30, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - id: openai/gpt-5-chat-latest
    from: 2026-07-30
    input: 1.25
    output: 10
    cache_read: 0.125
    tool_calls: false
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 16384
    context: 128000
  - id: openai/gpt-5-mini
    from: 2026-07-30
    input: 0.25
    output: 2
    cache_read: 0.025
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - id: openai/gpt-5-nano
    from: 2026-07-30
    input: 0.05
    output: 0.4
    cache_read: 0.005
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - {id: openai/gpt-5-search-api, from: 2026-11-17, input: 1.25, output: 10, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 272000}
  - {id: openai/gpt-5.1, from: 2026-07-30, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - id: openai/gpt-5.1-chat-latest
    from: 2026-07-30
    input: 1.25
    output: 10
    cache_read: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 16384
    context: 128000
  - {id: openai/gpt-5.2, from: 2026-07-30, input: 1.75, output: 14, cache_read: 0.175, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - id: openai/gpt-5.2-chat-latest
    from: 2026-07-30
    input: 1.75
    output: 14
    cache_read: 0.175
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 16384
    context: 128000
  - id: openai/gpt-5.3-chat-latest
    from: 2026-07-30
    input: 1.75
    output: 14
    cache_read: 0.175
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 16384
    context: 128000
  - id: openai/gpt-5.4
    from: 2026-07-30
    input: 2.5
    output: 15
    cache_read: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 5, output: 22.5, cache_read: 0.5, above: 272000}
    context: 1050000
  - id: openai/gpt-5.4
    variant: fast
    from: 2026-07-30
    input: 5
    output: 30
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: openai/gpt-5.4-mini
    from: 2026-07-30
    input: 0.75
    output: 4.5
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - id: openai/gpt-5.4-mini
    variant: fast
    from: 2026-07-30
    input: 1.5
    output: 9
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - id: openai/gpt-5.4-nano
    from: 2026-07-30
    input: 0.2
    output: 1.25
    cache_read: 0.02
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - id: openai/gpt-5.5
    from: 2026-07-30
    input: 5
    output: 30
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 10, output: 45, cache_read: 1, above: 272000}
    context: 1050000
  - id: openai/gpt-5.5
    variant: fast
    from: 2026-07-30
    input: 12.5
    output: 75
    cache_read: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - {id: openai/gpt-5.6-luna, from: 2026-07-30, until: 2026-09-09, input: 0.75, output: 4.5, cache_read: 0.075, context: 1050000}
  - {id: openai/gpt-5.6-luna, from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 1.2, cache_read: 0.02, cache_write: 0.25, context: 1050000}
  - id: openai/gpt-5.6-luna
    from: 2026-11-17
    input: 0.2
    output: 1.2
    cache_read: 0.02
    cache_write: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.4, output: 1.8, cache_read: 0.04, cache_write: 0.5, above: 272000}
    context: 1050000
  - {id: openai/gpt-5.6-sol, from: 2026-07-30, until: 2026-09-09, input: 3.75, output: 22.5, cache_read: 0.375, context: 1050000}
  - {id: openai/gpt-5.6-sol, from: 2026-09-09, until: 2026-11-17, input: 5, output: 30, cache_read: 0.5, cache_write: 5, context: 1050000}
  - id: openai/gpt-5.6-sol
    from: 2026-11-17
    input: 5
    output: 30
    cache_read: 0.5
    cache_write: 5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 8, output: 30, cache_read: 0.8, cache_write: 10, above: 272000}
    context: 1050000
  - {id: openai/gpt-5.6-terra, from: 2026-07-30, until: 2026-09-09, input: 1.875, output: 11.25, cache_read: 0.1875, context: 1050000}
  - {id: openai/gpt-5.6-terra, from: 2026-09-09, until: 2026-11-17, input: 2, output: 12, cache_read: 0.2, cache_write: 2.5, context: 1050000}
  - id: openai/gpt-5.6-terra
    from: 2026-11-17
    input: 2
    output: 12
    cache_read: 0.2
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 4, output: 18, cache_read: 0.4, cache_write: 5, above: 272000}
    context: 1050000
  - {id: openai/gpt-6-astra, from: 2026-09-09, until: 2026-11-17, input: 10, output: 50, cache_read: 1, context: 1050000}
  - id: openai/gpt-6-astra
    from: 2026-11-17
    input: 10
    output: 50
    cache_read: 1
    cache_write: 12.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 20, output: 75, cache_read: 2, cache_write: 25, above: 272000}
    context: 1050000
  - id: openai/gpt-6-luna
    from: 2026-11-17
    input: 0.1
    output: 0.5
    cache_read: 0.01
    cache_write: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 0.2, output: 0.75, cache_read: 0.02, cache_write: 0.25, above: 272000}
    context: 1050000
  - id: openai/gpt-6-sol
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.2
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 4, output: 15, cache_read: 0.4, cache_write: 5, above: 272000}
    context: 1050000
  - id: openai/gpt-6.1-sol
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 4, output: 15, cache_read: 0.2, cache_write: 5, above: 272000}
    context: 1050000
  - id: openai/gpt-6.1-terra
    from: 2026-11-17
    input: 1
    output: 5
    cache_read: 0.05
    cache_write: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 2, output: 7.5, cache_read: 0.1, cache_write: 2.5, above: 272000}
    context: 1050000
  - {id: openai/gpt-oss-120b, from: 2026-07-30, until: 2026-11-17, input: 0.09, output: 0.36, context: 131072}
  - {id: openai/gpt-oss-120b, from: 2026-11-17, input: 0.05, output: 0.25, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 32000, context: 128000}
  - {id: openai/gpt-oss-20b, from: 2026-07-30, until: 2026-11-17, input: 0.04, output: 0.2, cache_read: 0.02, context: 131072}
  - {id: openai/gpt-oss-20b, from: 2026-11-17, input: 0.04, output: 0.15, cache_read: 0.02, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 32000, context: 128000}
  - {id: openai/gpt-oss-safeguard-120b, from: 2026-07-30, input: 0.15, output: 0.6, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 4096, context: 4096}
  - {id: openai/gpt-oss-safeguard-20b, from: 2026-11-17, input: 0.07, output: 0.2, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 4096, context: 4096}
  - {id: openai/o1, from: 2026-07-30, input: 15, output: 60, cache_read: 7.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 100000, context: 200000}
  - {id: openai/o3, from: 2026-07-30, input: 2, output: 8, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 100000, context: 200000}
  - {id: openai/o3-mini, from: 2026-07-30, input: 1.1, output: 4.4, cache_read: 0.55, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 100000, context: 200000}
  - {id: openai/o4-mini, from: 2026-07-30, input: 1.1, output: 4.4, cache_read: 0.275, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 100000, context: 200000}
  - {id: qwen/qwen-flash, from: 2026-07-30, until: 2026-11-17, input: 0.022, output: 0.216, cache_read: 0.0044, context: 1000000}
  - id: qwen/qwen-flash
    from: 2026-11-17
    input: 0.022
    output: 0.216
    cache_read: 0.0044
    cache_write: 0.0275
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 250000
    context: 1000000
  - {id: qwen/qwen-plus, from: 2026-07-30, until: 2026-11-17, input: 0.115, output: 0.287, cache_read: 0.023, context: 1000000}
  - id: qwen/qwen-plus
    from: 2026-11-17
    input: 0.115
    output: 0.287
    cache_read: 0.023
    cache_write: 0.14375
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 250000
    context: 1000000
  - {id: qwen/qwen3-235b-a22b, from: 2026-07-30, input: 0.287, output: 1.147, cache_read: 0.0574, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32768, context: 131072}
  - {id: qwen/qwen3-235b-a22b-instruct-2507, from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.6, cache_read: 0.05, context: 131072}
  - id: qwen/qwen3-235b-a22b-instruct-2507
    from: 2026-11-17
    input: 0.1
    output: 0.6
    cache_read: 0.0574
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32768
    context: 131072
  - {id: qwen/qwen3-30b-a3b, from: 2026-09-09, input: 0.108, output: 1.076, cache_read: 0.0216, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32768, context: 131072}
  - {id: qwen/qwen3-32b, from: 2026-07-30, input: 0.15, output: 0.6, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 32768, context: 131072}
  - {id: qwen/qwen3-coder-480b-a35b-instruct, from: 2026-07-30, input: 0.22, output: 1.8, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 32768, context: 131072}
  - {id: qwen/qwen3-coder-flash, from: 2026-07-30, until: 2026-11-17, input: 0.144, output: 0.574, cache_read: 0.0288, context: 1000000}
  - id: qwen/qwen3-coder-flash
    from: 2026-11-17
    input: 0.144
    output: 0.574
    cache_read: 0.0288
    cache_write: 0.18
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 250000
    context: 1000000
  - {id: qwen/qwen3-coder-next, from: 2026-09-09, input: 0.15, output: 0.8, cache_read: 0.075, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 65536, context: 262144}
  - {id: qwen/qwen3-coder-plus, from: 2026-07-30, until: 2026-11-17, input: 0.574, output: 2.294, cache_read: 0.1148, context: 1000000}
  - id: qwen/qwen3-coder-plus
    from: 2026-11-17
    input: 0.574
    output: 2.294
    cache_read: 0.1148
    cache_write: 0.7175
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 250000
    context: 1000000
  - {id: qwen/qwen3-max, from: 2026-07-30, until: 2026-11-17, input: 0.359, output: 1.434, cache_read: 0.0718, context: 262144}
  - id: qwen/qwen3-max
    from: 2026-11-17
    input: 0.359
    output: 1.434
    cache_read: 0.0718
    cache_write: 0.44875
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
    context: 262144
  - {id: qwen/qwen3-max-preview, from: 2026-11-17, input: 1.08, output: 4.8, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536, context: 256000}
  - {id: qwen/qwen3-next-80b-a3b-instruct, from: 2026-07-30, until: 2026-11-17, input: 0.144, output: 0.574, cache_read: 0.0288, context: 131072}
  - id: qwen/qwen3-next-80b-a3b-instruct
    from: 2026-11-17
    input: 0.1
    output: 1.1
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32768
    context: 131072
  - {id: qwen/qwen3-next-80b-a3b-thinking, from: 2026-07-30, input: 0.15, output: 1.2, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 32768, context: 131072}
  - {id: qwen/qwen3-vl-235b-a22b-instruct, from: 2026-09-09, until: 2026-11-17, input: 0.287, output: 1.147, cache_read: 0.15785, context: 131072}
  - id: qwen/qwen3-vl-235b-a22b-instruct
    from: 2026-11-17
    input: 0.21
    output: 1.9
    cache_read: 0.105
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 131072
  - id: qwen/qwen3-vl-235b-a22b-thinking
    from: 2026-09-09
    input: 0.287
    output: 2.867
    cache_read: 0.0574
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 131072
  - id: qwen/qwen3-vl-30b-a3b-instruct
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.0216
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 131072
  - id: qwen/qwen3-vl-flash
    from: 2026-11-17
    input: 0.022
    output: 0.215
    cache_read: 0.0044
    cache_write: 0.0275
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 65536
    context: 262144
  - {id: qwen/qwen3-vl-plus, from: 2026-07-30, until: 2026-11-17, input: 0.143, output: 1.434, cache_read: 0.0286, context: 262144}
  - id: qwen/qwen3-vl-plus
    from: 2026-11-17
    input: 0.143
    output: 1.434
    cache_read: 0.0286
    cache_write: 0.17875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 65536
    context: 262144
  - {id: qwen/qwen3.5-122b-a10b, from: 2026-07-30, input: 0.115, output: 0.917, cache_read: 0.023, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32768, context: 131072}
  - {id: qwen/qwen3.5-27b, from: 2026-07-30, input: 0.086, output: 0.688, cache_read: 0.0172, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32768, context: 131072}
  - {id: qwen/qwen3.5-35b-a3b, from: 2026-07-30, input: 0.057, output: 0.459, cache_read: 0.020357, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32768, context: 131072}
  - {id: qwen/qwen3.5-397b-a17b, from: 2026-07-30, input: 0.172, output: 1.032, cache_read: 0.0344, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32768, context: 131072}
  - {id: qwen/qwen3.5-4b, from: 2026-11-17, input: 0.04, output: 0.07, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 32768, context: 262144}
  - {id: qwen/qwen3.5-9b, from: 2026-07-30, input: 0.09, output: 0.13, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 32768, context: 262144}
  - {id: qwen/qwen3.5-flash, from: 2026-09-09, until: 2026-11-17, input: 0.029, output: 0.287, cache_read: 0.0058, context: 1000000}
  - id: qwen/qwen3.5-flash
    from: 2026-11-17
    input: 0.029
    output: 0.287
    cache_read: 0.0058
    cache_write: 0.03625
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 250000
    context: 1000000
  - {id: qwen/qwen3.5-plus, from: 2026-07-30, until: 2026-11-17, input: 0.115, output: 0.688, cache_read: 0.023, context: 1000000}
  - id: qwen/qwen3.5-plus
    from: 2026-11-17
    input: 0.115
    output: 0.688
    cache_read: 0.023
    cache_write: 0.14375
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 250000
    context: 1000000
  - {id: qwen/qwen3.6-27b, from: 2026-07-30, until: 2026-09-09, input: 0.4126, output: 2.4754, context: 256000}
  - {id: qwen/qwen3.6-27b, from: 2026-09-09, until: 2026-11-17, input: 0.289, output: 2.4, context: 131072}
  - {id: qwen/qwen3.6-27b, from: 2026-11-17, input: 0.4126, output: 2.4754, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 64000, context: 256000}
  - {id: qwen/qwen3.6-35b-a3b, from: 2026-07-30, input: 0.248, output: 1.485, cache_read: 0.0496, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536, context: 262144}
  - {id: qwen/qwen3.6-flash, from: 2026-07-30, until: 2026-11-17, input: 0.165, output: 0.99, cache_read: 0.033, context: 1000000}
  - id: qwen/qwen3.6-flash
    from: 2026-11-17
    input: 0.165
    output: 0.99
    cache_read: 0.033
    cache_write: 0.20625
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 250000
    context: 1000000
  - {id: qwen/qwen3.6-max-preview, from: 2026-07-30, input: 1.31, output: 7.88, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536, context: 256000}
  - {id: qwen/qwen3.6-plus, from: 2026-07-30, until: 2026-11-17, input: 0.276, output: 1.651, cache_read: 0.0552, context: 1000000}
  - id: qwen/qwen3.6-plus
    from: 2026-11-17
    input: 0.276
    output: 1.651
    cache_read: 0.0552
    cache_write: 0.345
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 250000
    context: 1000000
  - {id: qwen/qwen3.7-max, from: 2026-07-30, until: 2026-11-17, input: 0.825, output: 2.4755, cache_read: 0.165, context: 1000000}
  - id: qwen/qwen3.7-max
    from: 2026-11-17
    input: 0.825
    output: 2.4755
    cache_read: 0.165
    cache_write: 1.03125
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 250000
    context: 1000000
  - {id: qwen/qwen3.7-plus, from: 2026-07-30, input: 0.4, output: 1.6, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 65536, context: 1000000}
  - {id: qwen/qwen3.8-2.4t-a95b, from: 2026-09-09, input: 2.5, output: 6.25, cache_read: 0.5, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 262144, context: 262144}
  - {id: qwen/qwen3.8-27b, from: 2026-11-17, input: 0.4, output: 3, cache_read: 0.05, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 65536, context: 262144}
  - {id: qwen/qwen3.8-flash, from: 2026-11-17, input: 0.15, output: 0.47, cache_read: 0.016, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128000, context: 977000}
  - {id: qwen/qwen3.8-max, from: 2026-09-09, until: 2026-11-17, input: 2, output: 6, cache_read: 0.25, context: 1000000}
  - id: qwen/qwen3.8-max
    from: 2026-11-17
    input: 2
    output: 6
    cache_read: 0.25
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1000000
  - {id: sakana/fugu-max, from: 2026-11-17, input: 2, output: 6, cache_read: 0.25, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - {id: sakana/fugu-ultra, from: 2026-07-30, until: 2026-09-09, input: 5, output: 30, context: 1000000}
  - {id: sakana/fugu-ultra, from: 2026-09-09, until: 2026-11-17, input: 5, output: 30, cache_read: 0.5, context: 1000000}
  - id: sakana/fugu-ultra
    from: 2026-11-17
    input: 5
    output: 30
    cache_read: 0.5
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 10, output: 45, cache_read: 1, above: 272000}
    context: 1000000
  - {id: sakana/sakana-namazu, from: 2026-09-09, input: 0.95, output: 4, cache_read: 0.15, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 65536, context: 262144}
  - {id: thinkingmachines/inkling, from: 2026-09-09, input: 1, output: 4.05, cache_read: 0.17, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32000, context: 1048000}
  - {id: writer/palmyra-x4, from: 2026-07-30, input: 2.5, output: 10, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 32000, context: 128000}
  - {id: writer/palmyra-x5, from: 2026-07-30, input: 0.6, output: 6, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 250000, context: 1000000}
  - id: xai/grok-4.20-0309-non-reasoning
    from: 2026-07-30
    input: 1.25
    output: 2.5
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1000000
    context: 1000000
  - id: xai/grok-4.20-0309-reasoning
    from: 2026-07-30
    input: 1.25
    output: 2.5
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1000000
    tiers:
      - {input: 2.5, output: 5, cache_read: 0.4, above: 200000}
    context: 1000000
  - id: xai/grok-4.3
    from: 2026-07-30
    input: 1.25
    output: 2.5
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1000000
    tiers:
      - {input: 2.5, output: 5, cache_read: 0.4, above: 200000}
    context: 1000000
  - {id: xai/grok-4.5, from: 2026-07-30, input: 2, output: 6, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 500000, context: 500000}
  - {id: xai/grok-4.6, from: 2026-09-09, until: 2026-11-17, input: 2, output: 6, cache_read: 0.5, context: 500000}
  - id: xai/grok-4.6
    from: 2026-11-17
    input: 2
    output: 6
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 500000
    tiers:
      - {input: 4, output: 12, cache_read: 1, above: 200000}
    context: 500000
  - id: xai/grok-4.7
    from: 2026-11-17
    input: 2
    output: 6
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 500000
    tiers:
      - {input: 2, output: 12, cache_read: 1, above: 200000}
    context: 500000
  - {id: xai/grok-build-0.1, from: 2026-07-30, input: 1, output: 2, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 256000, context: 256000}
  - {id: zai/glm-4.5, from: 2026-07-30, input: 0.6, output: 2.2, cache_read: 0.11, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 98304, context: 128000}
  - {id: zai/glm-4.5-air, from: 2026-07-30, input: 0.2, output: 1.1, cache_read: 0.03, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 98304, context: 128000}
  - {id: zai/glm-4.5v, from: 2026-07-30, input: 0.6, output: 1.8, cache_read: 0.11, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32000, context: 128000}
  - {id: zai/glm-4.6, from: 2026-07-30, input: 0.6, output: 2.2, cache_read: 0.11, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 131072, context: 200000}
  - {id: zai/glm-4.7, from: 2026-07-30, input: 0.6, output: 2.2, cache_read: 0.11, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 131072, context: 200000}
  - {id: zai/glm-4.7-flash, from: 2026-07-30, input: 0.07, output: 0.4, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 128000, context: 200000}
  - {id: zai/glm-4.7-flashx, from: 2026-07-30, input: 0.07, output: 0.4, cache_read: 0.01, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 131072, context: 200000}
  - {id: zai/glm-5, from: 2026-07-30, input: 1, output: 3.2, cache_read: 0.2, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 131072, context: 200000}
  - {id: zai/glm-5-turbo, from: 2026-07-30, input: 1.2, output: 4, cache_read: 0.24, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 131072, context: 200000}
  - {id: zai/glm-5.1, from: 2026-07-30, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 131072, context: 200000}
  - {id: zai/glm-5.2, from: 2026-07-30, input: 1.05, output: 3.3, cache_read: 0.195, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: zai/glm-5.3, from: 2026-09-09, input: 0.7, output: 2.2, cache_read: 0.13, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: zai/glm-5.3-flash, from: 2026-09-09, until: 2026-11-17, input: 0.015, output: 0.05, cache_read: 0.003, context: 1000000}
  - id: zai/glm-5.3-flash
    from: 2026-11-17
    input: 0.15
    output: 0.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 1000000
