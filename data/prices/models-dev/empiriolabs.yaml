# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: empiriolabs
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek-v3-2, from: 2026-09-09, until: 2026-11-17, input: 0.57, output: 1.71, cache_read: 0.57, context: 128000}
  - id: deepseek-v4-1-flash-1017
    from: 2026-11-17
    input: 0.2
    output: 0.8
    cache_read: 0.02
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 393216
    context: 1000000
  - {id: deepseek-v4-flash, from: 2026-07-30, until: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.14, context: 1000000}
  - id: deepseek-v4-flash-0731
    from: 2026-09-09
    input: 0.424
    output: 1.272
    cache_read: 0.424
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 393216
    context: 1000000
  - {id: deepseek-v4-pro, from: 2026-07-30, input: 1.65, output: 3.3, cache_read: 1.65, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 393216, context: 1000000}
  - {id: deepseek-v4-pro-0813, from: 2026-09-09, input: 1.32, output: 3.96, cache_read: 1.32, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 393216, context: 1000000}
  - {id: fugu-max, from: 2026-11-17, input: 2, output: 6, cache_read: 0.25, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 131072, context: 1000000}
  - id: fugu-ultra-v1-0
    from: 2026-09-09
    input: 7.5
    output: 45
    cache_read: 1.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    tiers:
      - {input: 15, output: 67.5, cache_read: 3, above: 272000}
    context: 1000000
  - id: fugu-ultra-v1-1
    from: 2026-09-09
    input: 5
    output: 30
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    tiers:
      - {input: 10, output: 45, cache_read: 1, above: 272000}
    context: 1000000
  - id: fugu-ultra-v2-0
    from: 2026-11-17
    input: 5
    output: 30
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    tiers:
      - {input: 10, output: 45, cache_read: 1, above: 272000}
    context: 1000000
  - id: gemma-4-26b-a4b
    from: 2026-07-30
    input: 0.05
    output: 0.29
    cache_read: 0.025
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 32768
    context: 262144
    listed_as: google/gemma-4-26b-a4b-it
  - {id: glm-4-7-flashx, from: 2026-11-17, input: 0.07, output: 0.4, cache_read: 0.063, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 202752}
  - id: glm-5-1
    from: 2026-07-30
    input: 0.825
    output: 3.301
    cache_read: 0.165
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    tiers:
      - {input: 1.1, output: 3.851, cache_read: 0.22, above: 32000}
    context: 202745
  - {id: glm-5-2, from: 2026-07-30, input: 1.4, output: 4.4, cache_read: 1.4, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - {id: glm-5-3, from: 2026-09-09, input: 1.4, output: 4.4, cache_read: 1.4, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - id: glm-5-3-flash
    from: 2026-09-09
    input: 0.075
    output: 0.25
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 1048576
  - id: kimi-k2-6
    from: 2026-07-30
    input: 0.8939
    output: 3.7131
    cache_read: 0.1788
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 16000
    context: 262144
  - {id: kimi-k2-7-code, from: 2026-07-30, input: 0.95, output: 4, cache_read: 0.95, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 131072, context: 262144}
  - id: kimi-k2-7-code-highspeed
    variant: highspeed
    from: 2026-07-30
    input: 1.9
    output: 8
    cache_read: 1.9
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 262144
  - {id: kimi-k3, from: 2026-07-30, input: 3, output: 15, cache_read: 3, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 131072, context: 1048576}
  - {id: kimi-k3-1-pro, from: 2026-11-17, input: 2, output: 10, cache_read: 0.184, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 131072, context: 1048576}
  - {id: mimo-v2-5, from: 2026-07-30, until: 2026-11-17, input: 0.7, output: 1.4, cache_read: 0.014, context: 1000000}
  - {id: mimo-v2-5-pro, from: 2026-07-30, until: 2026-11-17, input: 2.175, output: 4.35, cache_read: 0.018, context: 1000000}
  - id: mimo-v2-6-flash
    from: 2026-11-17
    input: 0.14
    output: 0.28
    cache_read: 0.14
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1048576
  - id: mimo-v2-6-pro
    from: 2026-11-17
    input: 0.435
    output: 0.87
    cache_read: 0.435
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1048576
  - id: mimo-v2-6-pro-ultraspeed
    variant: ultraspeed
    from: 2026-11-17
    input: 4.35
    output: 8.7
    cache_read: 4.35
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1048576
  - {id: minimax-m2-7, from: 2026-07-30, until: 2026-11-17, input: 0.15, output: 0.6, cache_read: 0.03, context: 200000}
  - id: minimax-m2-7
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.03
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 131072
    context: 204800
    retired: true
  - {id: minimax-m2-7-highspeed, variant: highspeed, from: 2026-07-30, until: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.03, context: 200000}
  - id: minimax-m2-7-highspeed
    variant: highspeed
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.03
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 131072
    context: 204800
    retired: true
  - id: minimax-m3
    from: 2026-07-30
    input: 0.225
    output: 0.9
    cache_read: 0.045
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video]
    max_output: 524288
    tiers:
      - {input: 0.45, output: 1.8, cache_read: 0.09, above: 512000}
    context: 1048576
  - id: minimax-m3-1-flash
    from: 2026-11-17
    input: 0.1125
    output: 0.45
    cache_read: 0.01125
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video]
    max_output: 524288
    context: 1048576
  - {id: mistral-small-4, from: 2026-07-30, input: 0.15, output: 0.6, cache_read: 0.15, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 65536, context: 262144}
  - {id: muse-glimmer-30b, from: 2026-09-09, input: 0.2, output: 0.8, cache_read: 0.05, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768, context: 131072}
  - id: muse-spark-1-1
    from: 2026-07-30
    input: 1.25
    output: 4.25
    cache_read: 1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1048576
  - id: muse-spark-1-2
    from: 2026-09-09
    input: 1.25
    output: 4.25
    cache_read: 1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1048576
  - id: muse-spark-1-3
    from: 2026-09-09
    input: 1.25
    output: 4.25
    cache_read: 1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1048576
  - id: qwen3-5-122b-a10b
    from: 2026-07-30
    input: 0.115
    output: 0.917
    cache_read: 0.115
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 64000
    tiers:
      - {input: 0.287, output: 2.294, cache_read: 0.287, above: 128000}
    context: 258048
  - id: qwen3-5-27b
    from: 2026-07-30
    input: 0.086
    output: 0.688
    cache_read: 0.086
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 64000
    tiers:
      - {input: 0.258, output: 2.064, cache_read: 0.258, above: 128000}
    context: 258048
  - id: qwen3-5-35b-a3b
    from: 2026-07-30
    input: 0.057
    output: 0.459
    cache_read: 0.057
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 64000
    tiers:
      - {input: 0.229, output: 1.835, cache_read: 0.229, above: 128000}
    context: 258048
  - {id: qwen3-5-397b-a17b, from: 2026-07-30, until: 2026-11-17, input: 0.172, output: 1.032, cache_read: 0.172, tiers: [{input: 0.43, output: 2.58, cache_read: 0.43, above: 128000}], context: 256000}
  - id: qwen3-5-397b-a17b
    from: 2026-11-17
    input: 0.172
    output: 1.032
    cache_read: 0.172
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 64000
    tiers:
      - {input: 0.43, output: 2.58, cache_read: 0.43, above: 128000}
    context: 258048
    retired: true
  - {id: qwen3-5-4b, from: 2026-07-30, input: 0.04, output: 0.07, cache_read: 0.02, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 32768, context: 262144}
  - {id: qwen3-5-9b, from: 2026-07-30, input: 0.09, output: 0.13, cache_read: 0.045, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 32768, context: 262144}
  - id: qwen3-5-flash
    from: 2026-09-09
    input: 0.09
    output: 0.368
    cache_read: 0.09
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 32768
    context: 995904
  - {id: qwen3-5-plus, from: 2026-07-30, until: 2026-11-17, input: 0.36, output: 2.21, cache_read: 0.36, tiers: [{input: 1.08, output: 6.62, cache_read: 1.08, above: 256000}], context: 1000000}
  - id: qwen3-5-plus
    from: 2026-11-17
    input: 0.36
    output: 2.21
    cache_read: 0.36
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 0.45, output: 2.76, cache_read: 0.45, above: 256000}
    context: 983616
    retired: true
  - id: qwen3-6-27b
    from: 2026-07-30
    input: 0.412564
    output: 2.475384
    cache_read: 0.412564
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 64000
    context: 229376
  - {id: qwen3-6-35b-a3b, from: 2026-09-09, input: 0.07, output: 0.42, cache_read: 0.035, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 131072}
  - id: qwen3-6-flash
    from: 2026-07-30
    input: 0.25
    output: 1.5
    cache_read: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 1, output: 4, cache_read: 1, above: 256000}
    context: 983616
  - {id: qwen3-6-max-preview, from: 2026-07-30, until: 2026-11-17, input: 1.31, output: 7.88, cache_read: 1.31, tiers: [{input: 1.97, output: 11.82, cache_read: 1.97, above: 128000}], context: 256000}
  - id: qwen3-6-plus
    from: 2026-07-30
    input: 0.5
    output: 3
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 2, output: 6, cache_read: 2, above: 256000}
    context: 983616
  - id: qwen3-7-flash
    from: 2026-09-09
    input: 0.03
    output: 0.13
    cache_read: 0.006
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 0.1, output: 0.4, cache_read: 0.02, above: 32000}
      - {input: 0.2, output: 0.8, cache_read: 0.04, above: 256000}
    context: 983616
  - {id: qwen3-7-max, from: 2026-07-30, input: 2.5, output: 7.5, cache_read: 2.5, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536, context: 983616}
  - id: qwen3-7-plus
    from: 2026-07-30
    input: 0.4
    output: 1.6
    cache_read: 0.4
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 1.2, output: 4.8, cache_read: 1.2, above: 256000}
    context: 983616
  - {id: qwen3-8-27b, from: 2026-09-09, input: 0.17, output: 0.5, cache_read: 0.08, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 32768, context: 262144}
  - id: qwen3-8-flash
    from: 2026-09-09
    input: 0.16
    output: 0.47
    cache_read: 0.16
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 983616
  - {id: qwen3-8-max, from: 2026-09-09, input: 2, output: 6, cache_read: 2, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 131072, context: 983616}
  - {id: qwen3-8-max-0902, from: 2026-09-09, input: 2, output: 6, cache_read: 2, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 131072, context: 983616}
  - id: qwen3-8-omni-flash
    from: 2026-11-17
    input: 0.3
    output: 0.94
    cache_read: 0.3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1006592
  - id: qwen3-max
    from: 2026-07-30
    until: 2026-11-17
    input: 1.08
    output: 5.52
    cache_read: 1.08
    tiers:
      - {input: 2.16, output: 11.04, cache_read: 2.16, above: 32000}
      - {input: 2.7, output: 13.8, cache_read: 2.7, above: 128000}
    context: 256000
  - {id: qwen4-max, from: 2026-11-17, input: 1.5, output: 4.5, cache_read: 0.075, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 262144, context: 983616}
  - id: seed-2-0-code
    from: 2026-09-09
    input: 0.4
    output: 2.4
    cache_read: 0.4
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video]
    max_output: 128000
    tiers:
      - {input: 0.8, output: 4.8, cache_read: 0.8, above: 128000}
    context: 229096
  - id: seed-2-0-lite
    from: 2026-09-09
    input: 0.31
    output: 2.5
    cache_read: 0.31
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 128000
    tiers:
      - {input: 0.62, output: 5, cache_read: 0.62, above: 128000}
    context: 229096
  - id: seed-2-0-mini
    from: 2026-09-09
    input: 0.12
    output: 0.5
    cache_read: 0.12
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 128000
    tiers:
      - {input: 0.24, output: 1, cache_read: 0.24, above: 128000}
    context: 229156
  - id: seed-2-0-pro
    from: 2026-09-09
    input: 0.63
    output: 3.79
    cache_read: 0.63
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 128000
    tiers:
      - {input: 1.26, output: 7.58, cache_read: 1.26, above: 128000}
    context: 229096
  - id: seed-2-1-turbo
    from: 2026-09-09
    input: 0.63
    output: 3.13
    cache_read: 0.63
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    context: 229093
  - {id: step-3-5-flash, from: 2026-07-30, input: 0.1, output: 0.3, cache_read: 0.02, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 131072, context: 262144}
  - {id: step-3-5-flash-2603, from: 2026-07-30, input: 0.1, output: 0.3, cache_read: 0.02, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 131072, context: 262144}
  - id: step-3-7-flash
    from: 2026-07-30
    input: 0.2
    output: 1.15
    cache_read: 0.04
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 262144
  - {id: step-5-preview, from: 2026-11-17, input: 1, output: 2.7, cache_read: 0.1, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 131072, context: 1024000}
