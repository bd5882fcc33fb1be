# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: aihubmix
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: alicloud-deepseek-v4-flash, from: 2026-07-30, until: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.028, context: 1000000}
  - id: alicloud-deepseek-v4-flash
    from: 2026-11-17
    input: 0.14
    output: 0.28
    cache_read: 0.028
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
    retired: true
    listed_as: deepseek/deepseek-v4-flash
  - {id: alicloud-deepseek-v4-pro, from: 2026-07-30, until: 2026-11-17, input: 1.69, output: 3.38, cache_read: 0.13, context: 1000000}
  - id: alicloud-deepseek-v4-pro
    from: 2026-11-17
    input: 1.69
    output: 3.38
    cache_read: 0.13
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
    retired: true
    listed_as: deepseek/deepseek-v4-pro
  - {id: alicloud-glm-5.1, from: 2026-07-30, until: 2026-11-17, input: 0.84, output: 3.38, cache_read: 0.169, cache_write: 1.05625, context: 200000}
  - id: alicloud-glm-5.1
    from: 2026-11-17
    input: 0.84
    output: 3.38
    cache_read: 0.169
    cache_write: 1.05625
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    context: 200000
    retired: true
    listed_as: zai/glm-5.1
  - id: claude-fable-5
    from: 2026-07-30
    input: 11
    output: 55
    cache_read: 1.1
    cache_write: 13.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-fable-5-1
    from: 2026-11-17
    input: 11
    output: 55
    cache_read: 0.275
    cache_write: 13.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: claude-haiku-4-5, from: 2026-11-17, input: 1.1, output: 5.5, cache_read: 0.11, cache_write: 1.375, tool_calls: true, input_modalities: [text, image, pdf], max_output: 64000, context: 200000}
  - id: claude-haiku-5-5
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
  - {id: claude-opus-4-5, from: 2026-11-17, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 64000, context: 200000}
  - id: claude-opus-4-5-think
    from: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
    listed_as: anthropic/claude-opus-4.5
  - {id: claude-opus-4-6, from: 2026-05-11, until: 2026-07-30, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, context: 1000000}
  - id: claude-opus-4-6
    from: 2026-07-30
    until: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tiers:
      - {input: 10, output: 37.5, cache_read: 1, cache_write: 12.5, above: 200000}
    context: 1000000
  - id: claude-opus-4-6
    from: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: claude-opus-4-6-think, from: 2026-05-11, until: 2026-07-30, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, context: 200000}
  - id: claude-opus-4-6-think
    from: 2026-07-30
    until: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tiers:
      - {input: 10, output: 37.5, cache_read: 1, cache_write: 12.5, above: 200000}
    context: 1000000
  - id: claude-opus-4-6-think
    from: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
    listed_as: anthropic/claude-opus-4.6
  - {id: claude-opus-4-7, from: 2026-05-11, until: 2026-07-30, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, context: 1000000}
  - id: claude-opus-4-7
    from: 2026-07-30
    until: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tiers:
      - {input: 10, output: 37.5, cache_read: 1, cache_write: 12.5, above: 200000}
    context: 1000000
  - id: claude-opus-4-7
    from: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: claude-opus-4-7-think, from: 2026-05-11, until: 2026-07-30, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, context: 200000}
  - id: claude-opus-4-7-think
    from: 2026-07-30
    until: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tiers:
      - {input: 10, output: 37.5, cache_read: 1, cache_write: 12.5, above: 200000}
    context: 1000000
  - id: claude-opus-4-7-think
    from: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
    listed_as: anthropic/claude-opus-4.7
  - {id: claude-opus-4-8, from: 2026-07-30, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - id: claude-opus-4-8-think
    from: 2026-07-30
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
    listed_as: anthropic/claude-opus-4.8
  - id: claude-opus-5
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
  - {id: claude-opus-5-5, from: 2026-11-17, input: 4, output: 20, cache_read: 0.2, cache_write: 5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - id: claude-sonnet-4-5
    from: 2026-11-17
    input: 3.3
    output: 16.5
    cache_read: 0.33
    cache_write: 4.125
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    tiers:
      - {input: 6.6, output: 24.75, cache_read: 0.66, cache_write: 8.25, above: 200000}
    context: 200000
  - id: claude-sonnet-4-5-think
    from: 2026-11-17
    input: 3.3
    output: 16.5
    cache_read: 0.33
    cache_write: 4.125
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    tiers:
      - {input: 6.6, output: 24.75, cache_read: 0.66, cache_write: 8.25, above: 200000}
    context: 200000
    listed_as: anthropic/claude-sonnet-4.5
  - id: claude-sonnet-4-6
    from: 2026-05-11
    until: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tiers:
      - {input: 6, output: 22.5, cache_read: 0.6, cache_write: 7.5, above: 200000}
    context: 1000000
  - id: claude-sonnet-4-6
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 1000000
  - id: claude-sonnet-4-6-think
    from: 2026-05-11
    until: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tiers:
      - {input: 6, output: 22.5, cache_read: 0.6, cache_write: 7.5, above: 200000}
    context: 1000000
  - id: claude-sonnet-4-6-think
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 1000000
    listed_as: anthropic/claude-sonnet-4.6
  - id: claude-sonnet-5
    from: 2026-07-30
    input: 2
    output: 10
    cache_read: 0.2
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: claude-sonnet-5-5, from: 2026-11-17, input: 2, output: 10, cache_read: 0.1, cache_write: 2.5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: coding-glm-5.1, from: 2026-05-11, until: 2026-07-30, input: 0.06, output: 0.22, context: 200000}
  - id: coding-glm-5.1
    from: 2026-07-30
    input: 0.06
    output: 0.22
    cache_read: 0.013
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 200000
    listed_as: zai/glm-5.1
  - id: coding-minimax-m2.7
    from: 2026-05-11
    input: 0.2
    output: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128100
    context: 204800
    listed_as: minimax/minimax-m2.7
  - id: coding-minimax-m2.7-highspeed
    variant: highspeed
    from: 2026-05-11
    input: 0.2
    output: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128100
    context: 204800
    listed_as: minimax/minimax-m2.7
  - {id: coding-xiaomi-mimo-v2.5, from: 2026-07-30, until: 2026-11-17, input: 0.08, output: 0.4, cache_read: 0.016, tiers: [{input: 0.16, output: 0.8, cache_read: 0.032, above: 256000}], context: 1048576}
  - id: coding-xiaomi-mimo-v2.5
    from: 2026-11-17
    input: 0.08
    output: 0.16
    cache_read: 0.0016
    tool_calls: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1048576
    listed_as: xiaomi/mimo-v2.5
  - {id: coding-xiaomi-mimo-v2.5-pro, from: 2026-07-30, until: 2026-11-17, input: 0.2, output: 0.6, cache_read: 0.04, tiers: [{input: 0.4, output: 1.2, cache_read: 0.08, above: 256000}], context: 1048576}
  - id: coding-xiaomi-mimo-v2.5-pro
    from: 2026-11-17
    input: 0.2
    output: 0.4
    cache_read: 0.0016
    tool_calls: true
    input_modalities: [text]
    max_output: 131072
    context: 1048576
    listed_as: xiaomi/mimo-v2.5-pro
  - {id: deep-deepseek-v4-flash, from: 2026-07-30, until: 2026-11-17, input: 0.154, output: 0.308, cache_read: 0.0308, context: 1000000}
  - id: deep-deepseek-v4-flash
    from: 2026-11-17
    input: 0.154
    output: 0.308
    cache_read: 0.0308
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
    retired: true
    listed_as: deepseek/deepseek-v4-flash
  - {id: deep-deepseek-v4-pro, from: 2026-07-30, until: 2026-11-17, input: 0.478, output: 0.956, cache_read: 0.004302, context: 1000000}
  - id: deep-deepseek-v4-pro
    from: 2026-11-17
    input: 0.478
    output: 0.956
    cache_read: 0.004302
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
    retired: true
    listed_as: deepseek/deepseek-v4-pro
  - {id: deepseek-v4-flash, from: 2026-05-11, until: 2026-07-30, input: 0.154, output: 0.308, cache_read: 0.0308, context: 1000000}
  - id: deepseek-v4-flash-0731
    from: 2026-09-09
    input: 0.142
    output: 0.284
    cache_read: 0.0284
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
  - id: deepseek-v4-flash-0731-fast
    variant: fast
    from: 2026-11-17
    input: 0.28
    output: 1.4
    cache_read: 0.07
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
  - {id: deepseek-v4-flash-think, from: 2026-05-11, until: 2026-07-30, input: 0.154, output: 0.308, cache_read: 0.0308, context: 1000000}
  - id: deepseek-v4-flash-vision-exp
    from: 2026-11-17
    input: 0.155
    output: 0.62
    cache_read: 0.0031
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
    retired: true
  - {id: deepseek-v4-pro, from: 2026-05-11, until: 2026-07-30, input: 0.478, output: 0.956, cache_read: 0.004302, context: 1000000}
  - {id: deepseek-v4-pro-0813, from: 2026-09-09, until: 2026-11-17, input: 0.6918, output: 2.0754, cache_read: 0.023058, context: 1000000}
  - id: deepseek-v4-pro-0813
    from: 2026-11-17
    input: 0.6918
    output: 2.0754
    cache_read: 0.023057694
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
  - id: deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.155
    output: 0.62
    cache_read: 0.0031
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - id: doubao-seed-2-0-code-preview
    from: 2026-07-30
    until: 2026-11-17
    input: 0.48
    output: 2.41
    cache_read: 0.09644
    tiers:
      - {input: 0.72, output: 3.62, cache_read: 0.144656, above: 32000}
      - {input: 1.45, output: 7.23, cache_read: 0.28932, above: 128000}
    context: 256000
  - id: doubao-seed-2-0-code-preview
    from: 2026-11-17
    input: 0.4822
    output: 2.411
    cache_read: 0.09644
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 128000
    tiers:
      - {input: 0.72328, output: 3.6164, cache_read: 0.144656, above: 32000}
      - {input: 1.4466, output: 7.233, cache_read: 0.28932, above: 128000}
    context: 256000
    listed_as: bytedance-seed/seed-2.0-code
  - id: doubao-seed-2-0-lite-260428
    from: 2026-07-30
    until: 2026-11-17
    input: 0.08
    output: 0.51
    cache_read: 0.01692
    tiers:
      - {input: 0.13, output: 0.76, cache_read: 0.02536, above: 32000}
      - {input: 0.25, output: 1.52, cache_read: 0.05072, above: 128000}
    context: 256000
  - id: doubao-seed-2-0-lite-260428
    from: 2026-11-17
    input: 0.09041
    output: 0.54246
    cache_read: 0.018082
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 128000
    tiers:
      - {input: 0.135616, output: 0.813696, cache_read: 0.0271232, above: 32000}
      - {input: 0.271232, output: 1.627392, cache_read: 0.0542464, above: 128000}
    context: 256000
    listed_as: bytedance-seed/seed-2.0-lite
  - id: doubao-seed-2-0-mini-260428
    from: 2026-07-30
    until: 2026-11-17
    input: 0.03
    output: 0.28
    cache_read: 0.00564
    tiers:
      - {input: 0.06, output: 0.56, cache_read: 0.01128, above: 32000}
      - {input: 0.11, output: 1.13, cache_read: 0.02256, above: 128000}
    context: 256000
  - id: doubao-seed-2-0-mini-260428
    from: 2026-11-17
    input: 0.030136
    output: 0.30136
    cache_read: 0.0060272
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 128000
    tiers:
      - {input: 0.060274, output: 0.60274, cache_read: 0.0120548, above: 32000}
      - {input: 0.120548, output: 1.20548, cache_read: 0.0241096, above: 128000}
    context: 256000
    listed_as: bytedance-seed/seed-2.0-mini
  - id: doubao-seed-2-0-pro
    from: 2026-07-30
    until: 2026-11-17
    input: 0.48
    output: 2.41
    cache_read: 0.09644
    tiers:
      - {input: 0.72, output: 3.62, cache_read: 0.144656, above: 32000}
      - {input: 1.45, output: 7.23, cache_read: 0.28932, above: 128000}
    context: 256000
  - id: doubao-seed-2-0-pro
    from: 2026-11-17
    input: 0.4958
    output: 2.479
    cache_read: 0.09916
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 128000
    tiers:
      - {input: 0.7436, output: 3.718, cache_read: 0.14872, above: 32000}
      - {input: 1.4872, output: 7.436, cache_read: 0.29744, above: 128000}
    context: 256000
    listed_as: bytedance-seed/seed-2.0-pro
  - {id: gemini-2.5-flash, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 2.499, cache_read: 0.03, context: 1048576}
  - {id: gemini-2.5-flash, from: 2026-07-30, until: 2026-11-17, input: 0.3, output: 2.5, cache_read: 0.03, context: 1048576}
  - id: gemini-2.5-flash
    from: 2026-11-17
    input: 0.3
    output: 2.499
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: gemini-2.5-flash-lite
    from: 2026-11-17
    input: 0.1
    output: 0.4
    cache_read: 0.01
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: gemini-2.5-pro, from: 2026-05-11, until: 2026-07-30, input: 1.25, output: 10, cache_read: 0.125, context: 1048576}
  - id: gemini-2.5-pro
    from: 2026-07-30
    input: 1.25
    output: 10
    cache_read: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    tiers:
      - {input: 2.5, output: 15, cache_read: 0.25, above: 200000}
    context: 1048576
  - {id: gemini-3-flash-preview, from: 2026-05-11, until: 2026-07-30, input: 0.5, output: 3, cache_read: 0.05, context: 1048576}
  - {id: gemini-3-flash-preview, from: 2026-07-30, until: 2026-11-17, input: 0.5, output: 3, cache_read: 0.05, tiers: [{input: 0.5, output: 3, cache_read: 0.05, above: 200000}], context: 1048576}
  - id: gemini-3-flash-preview
    from: 2026-11-17
    input: 0.5
    output: 3
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: gemini-3.1-flash-lite, from: 2026-05-11, until: 2026-07-30, input: 0.25, output: 1.5, cache_read: 0.25, context: 1048576}
  - id: gemini-3.1-flash-lite
    from: 2026-07-30
    input: 0.25
    output: 1.5
    cache_read: 0.025
    cache_write: 1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: gemini-3.1-pro-preview, from: 2026-05-11, until: 2026-07-30, input: 2, output: 12, cache_read: 0.2, context: 1048576}
  - id: gemini-3.1-pro-preview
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
  - id: gemini-3.1-pro-preview-customtools
    from: 2026-05-11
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
  - {id: gemini-3.5-flash, from: 2026-07-30, until: 2026-11-17, input: 1.5, output: 9, cache_read: 1.5, context: 1000000}
  - id: gemini-3.5-flash
    from: 2026-11-17
    input: 0.75
    output: 3.75
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 64000
    context: 1000000
    retired: true
  - id: gemini-3.5-flash-lite
    from: 2026-11-17
    input: 0.3
    output: 2.499999
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: gemini-3.6-flash
    from: 2026-11-17
    input: 0.75
    output: 3.75
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: gemini-3.7-flash, from: 2026-09-09, until: 2026-11-17, input: 0.75, output: 3.75, cache_read: 0.075, context: 1048576}
  - id: gemini-3.7-flash
    from: 2026-11-17
    input: 0.75
    output: 3.75
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
    retired: true
  - id: gemini-3.8-flash
    from: 2026-11-17
    input: 0.75
    output: 3.75
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: gemini-4-argon
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: glm-4.5v
    from: 2026-11-17
    input: 0.274
    output: 1.096
    tool_calls: true
    input_modalities: [text, image, video, pdf]
    max_output: 16384
    tiers:
      - {input: 0.548, output: 1.644, above: 32000}
    context: 64000
  - id: glm-4.6
    from: 2026-11-17
    input: 0.273974
    output: 1.095896
    cache_read: 0.0547948
    tool_calls: true
    input_modalities: [text]
    max_output: 131072
    tiers:
      - {input: 0.547946, output: 2.191784, cache_read: 0.1095892, above: 32000}
    context: 200000
  - id: glm-4.6v
    from: 2026-11-17
    input: 0.137
    output: 0.411
    cache_read: 0.0274
    tool_calls: true
    input_modalities: [text, image, video, pdf]
    max_output: 32768
    tiers:
      - {input: 0.274, output: 0.822, cache_read: 0.0548, above: 32000}
    context: 128000
  - id: glm-4.7
    from: 2026-11-17
    input: 0.273974
    output: 1.095896
    cache_read: 0.0547948
    tool_calls: true
    input_modalities: [text]
    max_output: 131072
    tiers:
      - {input: 0.547946, output: 2.191784, cache_read: 0.1095892, above: 32000}
    context: 200000
  - {id: glm-5.1, from: 2026-05-11, until: 2026-07-30, input: 0.845, output: 3.38, cache_read: 0.183112, context: 200000}
  - {id: glm-5.2, from: 2026-07-30, input: 1.1268, output: 3.9438, cache_read: 0.2817, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: glm-5.3, from: 2026-09-09, input: 1.1268, output: 3.9438, cache_read: 0.2817, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - id: glm-5.3-flash
    from: 2026-09-09
    input: 0.11268
    output: 0.39438
    cache_read: 0.02817
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1000000
  - {id: glm-5v-turbo, from: 2026-05-11, until: 2026-11-17, input: 0.7042, output: 3.09848, cache_read: 0.169008, context: 200000}
  - id: glm-5v-turbo
    from: 2026-11-17
    input: 0.7042
    output: 3.09848
    cache_read: 0.169008
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    tiers:
      - {input: 0.986, output: 3.662004, cache_read: 0.253402, above: 32000}
    context: 200000
  - {id: gpt-4.1, from: 2026-05-11, until: 2026-07-30, input: 2, output: 8, cache_read: 0.5, context: 1047576}
  - {id: gpt-4.1-mini, from: 2026-05-11, until: 2026-07-30, input: 0.4, output: 1.6, cache_read: 0.1, context: 1047576}
  - {id: gpt-4.1-mini, from: 2026-11-17, input: 0.4, output: 1.6, cache_read: 0.1, tool_calls: true, input_modalities: [text, image, pdf], max_output: 32768, context: 1047576}
  - {id: gpt-4o, from: 2026-11-17, input: 2.5, output: 10, cache_read: 1.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 16384, context: 128000}
  - {id: gpt-5, from: 2026-11-17, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5.1, from: 2026-05-11, until: 2026-07-30, input: 1.25, output: 10, cache_read: 0.125, context: 400000}
  - {id: gpt-5.1, from: 2026-07-30, until: 2026-11-17, input: 1.25, output: 10, cache_read: 0.13, context: 400000}
  - {id: gpt-5.1, from: 2026-11-17, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - {id: gpt-5.1-codex, from: 2026-05-11, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5.1-codex-mini, from: 2026-05-11, input: 0.25, output: 2, cache_read: 0.025, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5.2, from: 2026-05-11, input: 1.75, output: 14, cache_read: 0.175, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - {id: gpt-5.2-codex, from: 2026-05-11, input: 1.75, output: 14, cache_read: 0.175, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - {id: gpt-5.3-codex, from: 2026-05-11, input: 1.75, output: 14, cache_read: 0.175, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - {id: gpt-5.4, from: 2026-05-11, until: 2026-07-30, input: 2.5, output: 15, cache_read: 0.25, context: 400000}
  - id: gpt-5.4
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
  - id: gpt-5.4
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
  - {id: gpt-5.4-mini, from: 2026-05-11, input: 0.75, output: 4.5, cache_read: 0.075, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - id: gpt-5.4-mini
    variant: fast
    from: 2026-07-30
    input: 1.5
    output: 9
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
  - {id: gpt-5.4-nano, from: 2026-11-17, input: 0.2, output: 1.25, cache_read: 0.02, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5.5, from: 2026-05-11, until: 2026-07-30, input: 5, output: 30, cache_read: 0.5, context: 1050000}
  - id: gpt-5.5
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
  - id: gpt-5.5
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
  - id: gpt-5.5-pro
    from: 2026-11-17
    input: 30
    output: 180
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 60, output: 270, above: 272000}
    context: 1050000
  - {id: gpt-5.6-luna, from: 2026-07-30, until: 2026-11-17, input: 1, output: 6, cache_read: 0.1, cache_write: 1.25, context: 1050000}
  - id: gpt-5.6-luna
    from: 2026-11-17
    input: 0.2
    output: 1.2
    cache_read: 0.02
    cache_write: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 0.4, output: 1.8, cache_read: 0.04, cache_write: 0.5, above: 272000}
    context: 1050000
  - {id: gpt-5.6-sol, from: 2026-07-30, until: 2026-11-17, input: 5, output: 30, cache_read: 0.5, cache_write: 6.25, context: 1050000}
  - id: gpt-5.6-sol
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.4
    cache_write: 5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 8, output: 30, cache_read: 0.8, cache_write: 10, above: 272000}
    context: 1050000
  - {id: gpt-5.6-terra, from: 2026-07-30, until: 2026-11-17, input: 2.5, output: 15, cache_read: 0.25, cache_write: 3.125, context: 1050000}
  - id: gpt-5.6-terra
    from: 2026-11-17
    input: 2
    output: 12
    cache_read: 0.2
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 4, output: 18, cache_read: 0.4, cache_write: 5, above: 272000}
    context: 1050000
  - id: gpt-6-astra
    from: 2026-11-17
    input: 10
    output: 50
    cache_read: 1
    cache_write: 12.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 20, output: 75, cache_read: 2, cache_write: 25, above: 272000}
    context: 1050000
  - id: gpt-6-luna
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
      - {input: 0.2, output: 0.75, cache_read: 0.02, cache_write: 0.25, above: 272000}
    context: 1050000
  - id: gpt-6-sol
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.2
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 4, output: 15, cache_read: 0.4, cache_write: 5, above: 272000}
    context: 1050000
  - id: gpt-6.1-sol
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 4, output: 15, cache_read: 0.2, cache_write: 5, above: 272000}
    context: 1050000
  - id: grok-4-fast-non-reasoning
    from: 2026-11-17
    input: 0.2
    output: 0.5
    cache_read: 0.05
    tool_calls: true
    input_modalities: [text, image, audio, video]
    max_output: 2000000
    tiers:
      - {input: 0.4, output: 1, cache_read: 0.05, above: 128000}
    context: 2000000
  - id: grok-4.3
    from: 2026-05-11
    input: 1.25
    output: 2.5
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 30000
    tiers:
      - {input: 2.5, output: 5, cache_read: 0.4, above: 200000}
    context: 1000000
  - {id: grok-4.5, from: 2026-07-30, until: 2026-11-17, input: 2, output: 6, cache_read: 0.5, context: 1000000}
  - id: grok-4.5
    from: 2026-11-17
    input: 2.2
    output: 6.6
    cache_read: 0.55
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 500000
    tiers:
      - {input: 4.4, output: 13.2, cache_read: 1.1, above: 200000}
    context: 500000
  - {id: grok-4.6, from: 2026-09-09, until: 2026-11-17, input: 2, output: 6, cache_read: 0.5, context: 500000}
  - id: grok-4.6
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
  - id: grok-4.7
    from: 2026-11-17
    input: 2
    output: 6
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 500000
    tiers:
      - {input: 4, output: 12, cache_read: 1, above: 200000}
    context: 500000
  - {id: grok-build-0.1, from: 2026-07-30, input: 1, output: 2, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 256000, context: 256000}
  - {id: hy3, from: 2026-11-17, input: 0.1562, output: 0.6248, cache_read: 0.03905, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128000, context: 256000}
  - {id: hy3-preview, from: 2026-07-30, until: 2026-11-17, input: 0.17, output: 0.566661, cache_read: 0.051, context: 256000}
  - id: hy3-preview
    from: 2026-11-17
    input: 0.17
    output: 0.566661
    cache_read: 0.051
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    context: 256000
    retired: true
  - {id: hy4-preview, from: 2026-11-17, input: 0.845, output: 2.535, cache_read: 0.04225, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 64000, context: 1024000}
  - {id: kimi-k2.5, from: 2026-05-11, until: 2026-07-30, input: 0.6, output: 3, cache_read: 0.105, context: 256000}
  - {id: kimi-k2.5, from: 2026-07-30, input: 0.6, output: 3, cache_read: 0.1, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 32768, context: 262144}
  - {id: kimi-k2.6, from: 2026-05-11, until: 2026-07-30, input: 0.95, output: 3.9995, cache_read: 0.160835, context: 262144}
  - {id: kimi-k2.6, from: 2026-07-30, input: 0.95, output: 4, cache_read: 0.16, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 32768, context: 262144}
  - id: kimi-k2.7-code
    from: 2026-07-30
    input: 0.95
    output: 3.9995
    cache_read: 0.160835
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 32768
    context: 262144
  - id: kimi-k2.7-code-highspeed
    variant: highspeed
    from: 2026-07-30
    input: 1.9
    output: 7.999
    cache_read: 0.32167
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 32768
    context: 262144
  - {id: kimi-k3, from: 2026-07-30, input: 3, output: 15, cache_read: 0.3, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 1048576, context: 1048576}
  - {id: longcat-2.0, from: 2026-11-17, input: 0.7746, output: 3.0984, cache_read: 0.015492, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: mimo-v2.5, from: 2026-11-17, input: 0.155, output: 0.31, cache_read: 0.0031, tool_calls: true, input_modalities: [text, image, audio, video], max_output: 131072, context: 1048576, retired: true}
  - {id: mimo-v2.5-pro, from: 2026-11-17, input: 0.48, output: 0.96, cache_read: 0.00384, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1048576, retired: true}
  - {id: mimo-v2.6-flash, from: 2026-11-17, input: 0.155, output: 0.31, cache_read: 0.0031, tool_calls: true, input_modalities: [text, image, audio, video], max_output: 131072, context: 1048576}
  - {id: mimo-v2.6-pro, from: 2026-11-17, input: 0.48, output: 0.96, cache_read: 0.00384, tool_calls: true, input_modalities: [text, image, audio, video], max_output: 131072, context: 1048576}
  - id: mimo-v2.6-pro-ultraspeed
    variant: ultraspeed
    from: 2026-11-17
    input: 4.8
    output: 9.6
    cache_read: 0.0384
    tool_calls: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1048576
  - {id: minimax-m2.7, from: 2026-05-11, until: 2026-07-30, input: 0.2958, output: 1.1832, cache_read: 0.05916, context: 200000}
  - id: minimax-m2.7
    from: 2026-07-30
    input: 0.3
    output: 1.2
    cache_read: 0.06
    cache_write: 0.375
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    context: 204800
  - {id: minimax-m3, from: 2026-11-17, input: 0.288, output: 1.152, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 512000, context: 1000000}
  - {id: muse-spark-1.1, from: 2026-11-17, input: 1.375, output: 4.675, tool_calls: true, structured_output: true, input_modalities: [text, image, audio, video, pdf], max_output: 131072, context: 1048576}
  - {id: muse-spark-1.2, from: 2026-11-17, input: 1.375, output: 4.675, tool_calls: true, structured_output: true, input_modalities: [text, image, audio, video, pdf], max_output: 131072, context: 1048576}
  - id: muse-spark-1.3
    from: 2026-11-17
    input: 1.375
    output: 4.675
    cache_read: 0.165
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 131072
    context: 1048576
  - {id: o3, from: 2026-11-17, input: 2, output: 8, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 100000, context: 200000}
  - {id: o4-mini, from: 2026-05-11, until: 2026-07-30, input: 1.1, output: 4.4, cache_read: 0.275, context: 200000}
  - {id: o4-mini, from: 2026-11-17, input: 1.1, output: 4.4, cache_read: 0.275, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 100000, context: 200000}
  - id: qwen3-coder-next
    from: 2026-11-17
    input: 0.137
    output: 0.548
    tool_calls: true
    input_modalities: [text]
    max_output: 65536
    tiers:
      - {input: 0.2054, output: 0.8216, above: 32000}
      - {input: 0.3424, output: 1.3696, above: 128000}
    context: 262144
  - id: qwen3-max
    from: 2026-11-17
    input: 0.4508
    output: 2.7048
    cache_read: 0.09016
    cache_write: 0.5635
    tool_calls: true
    input_modalities: [text]
    max_output: 65536
    tiers:
      - {input: 0.902, output: 5.412, cache_read: 0.1804, cache_write: 1.1275, above: 32000}
      - {input: 1.3522, output: 8.1132, cache_read: 0.27044, cache_write: 1.69025, above: 128000}
    context: 262144
    retired: true
  - id: qwen3-vl-plus
    from: 2026-11-17
    input: 0.137
    output: 1.37
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 32768
    tiers:
      - {input: 0.2054, output: 2.054, above: 32000}
      - {input: 0.411, output: 4.11, above: 128000}
    context: 262144
  - id: qwen3.5-122b-a10b
    from: 2026-11-17
    input: 0.1126
    output: 0.9008
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 0.2818, output: 2.2544, above: 128000}
    context: 262144
  - id: qwen3.5-27b
    from: 2026-11-17
    input: 0.0846
    output: 0.6768
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 0.2536, output: 2.0288, above: 128000}
    context: 262144
  - id: qwen3.5-35b-a3b
    from: 2026-11-17
    input: 0.0564
    output: 0.4512
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 0.2254, output: 1.8032, above: 128000}
    context: 262144
  - id: qwen3.5-397b-a17b
    from: 2026-11-17
    input: 0.1644
    output: 0.9864
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 0.411, output: 2.466, above: 128000}
    context: 262144
  - id: qwen3.5-flash
    from: 2026-11-17
    input: 0.0282
    output: 0.282
    cache_read: 0.00282
    cache_write: 0.03525
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 0.1126, output: 1.126, cache_read: 0.01126, cache_write: 0.14075, above: 128000}
      - {input: 0.169, output: 1.69, cache_read: 0.0169, cache_write: 0.21125, above: 256000}
    context: 1000000
  - id: qwen3.5-plus
    from: 2026-11-17
    input: 0.1096
    output: 0.6576
    cache_read: 0.01096
    cache_write: 0.137
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 0.274, output: 1.644, cache_read: 0.0274, cache_write: 0.3425, above: 128000}
      - {input: 0.548, output: 3.288, cache_read: 0.0548, cache_write: 0.685, above: 256000}
    context: 1000000
  - {id: qwen3.6-35b-a3b, from: 2026-11-17, input: 0.254, output: 1.524, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 262144}
  - {id: qwen3.6-flash, from: 2026-05-11, until: 2026-07-30, input: 0.169, output: 1.014, cache_read: 0.0169, cache_write: 0.21125, context: 991000}
  - id: qwen3.6-flash
    from: 2026-07-30
    until: 2026-11-17
    input: 0.17
    output: 1.01
    cache_read: 0.0169
    cache_write: 0.21125
    tiers:
      - {input: 0.68, output: 4.06, cache_read: 0.0676, cache_write: 0.845, above: 256000}
    context: 991000
  - id: qwen3.6-flash
    from: 2026-11-17
    input: 0.169
    output: 1.014
    cache_read: 0.0169
    cache_write: 0.21125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 0.676, output: 4.056, cache_read: 0.0676, cache_write: 0.845, above: 256000}
    context: 991000
  - {id: qwen3.6-max-preview, from: 2026-05-11, until: 2026-07-30, input: 1.268, output: 7.608, cache_read: 0.1268, cache_write: 1.585, context: 240000}
  - id: qwen3.6-max-preview
    from: 2026-07-30
    until: 2026-11-17
    input: 1.27
    output: 7.61
    cache_read: 0.1268
    cache_write: 1.585
    tiers:
      - {input: 2.11, output: 12.67, cache_read: 0.2112, cache_write: 2.64, above: 128000}
    context: 240000
  - id: qwen3.6-max-preview
    from: 2026-11-17
    input: 1.27
    output: 7.61
    cache_read: 0.1268
    cache_write: 1.585
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 64000
    tiers:
      - {input: 2.11, output: 12.67, cache_read: 0.2112, cache_write: 2.64, above: 128000}
    context: 240000
    retired: true
  - {id: qwen3.6-plus, from: 2026-05-11, until: 2026-07-30, input: 0.282, output: 1.692, cache_read: 0.0282, cache_write: 0.3525, context: 991000}
  - id: qwen3.6-plus
    from: 2026-07-30
    until: 2026-11-17
    input: 0.28
    output: 1.69
    cache_read: 0.0282
    cache_write: 0.3525
    tiers:
      - {input: 1.13, output: 6.77, cache_read: 0.1128, cache_write: 1.41, above: 256000}
    context: 991000
  - id: qwen3.6-plus
    from: 2026-11-17
    input: 0.282
    output: 1.692
    cache_read: 0.0282
    cache_write: 0.3525
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 1.128, output: 6.768, cache_read: 0.1128, cache_write: 1.41, above: 256000}
    context: 991000
  - {id: qwen3.7-flash, from: 2026-09-09, until: 2026-11-17, input: 0.0282, output: 0.1128, cache_read: 0.00564, cache_write: 0.03525, context: 991000}
  - id: qwen3.7-flash
    from: 2026-11-17
    input: 0.0282
    output: 0.1128
    cache_read: 0.00564
    cache_write: 0.03525
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    tiers:
      - {input: 0.0845, output: 0.338, cache_read: 0.0169, cache_write: 0.105625, above: 32000}
      - {input: 0.169, output: 0.676, cache_read: 0.0338, cache_write: 0.21125, above: 256000}
    context: 991000
  - id: qwen3.7-max
    from: 2026-07-30
    input: 1.69
    output: 5.07
    cache_read: 0.169
    cache_write: 2.1125
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 991000
  - {id: qwen3.7-plus, from: 2026-07-30, until: 2026-11-17, input: 0.282, output: 1.128, cache_read: 0.0564, cache_write: 0.3525, context: 991000}
  - id: qwen3.7-plus
    from: 2026-11-17
    input: 0.282
    output: 1.128
    cache_read: 0.0564
    cache_write: 0.3525
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 64000
    tiers:
      - {input: 0.845, output: 3.38, cache_read: 0.169, cache_write: 1.05625, above: 256000}
    context: 991000
  - {id: qwen3.8-2.4t-a95b, from: 2026-09-09, input: 2, output: 6, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 262000}
  - id: qwen3.8-flash
    from: 2026-11-17
    input: 0.1126
    output: 0.380025
    cache_read: 0.014075
    cache_write: 0.1759375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1000000
  - id: qwen3.8-max
    from: 2026-09-09
    input: 1.69
    output: 5.07
    cache_read: 0.169
    cache_write: 2.1125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 991000
  - id: qwen3.8-max-preview
    from: 2026-11-17
    input: 0.338
    output: 1.014
    cache_read: 0.0676
    cache_write: 0.4225
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1000000
    retired: true
  - id: qwen3.8-omni-flash
    from: 2026-11-17
    input: 0.1126
    output: 0.380025
    cache_read: 0.014075
    cache_write: 0.1759375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1000000
  - {id: step-3.7-flash, from: 2026-11-17, input: 0.22, output: 1.32, cache_read: 0.044, tool_calls: true, input_modalities: [text, image, video], max_output: 256000, context: 256000}
  - id: step-5-preview
    from: 2026-11-17
    input: 1.08
    output: 3.0888
    cache_read: 0.054
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 64000
    context: 1000000
  - {id: xiaomi-mimo-v2.5, from: 2026-07-30, until: 2026-11-17, input: 0.44, output: 2.2, cache_read: 0.088, tiers: [{input: 0.88, output: 4.4, cache_read: 0.176, above: 256000}], context: 1048576}
  - id: xiaomi-mimo-v2.5
    from: 2026-11-17
    input: 0.44
    output: 2.2
    cache_read: 0.088
    tool_calls: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    tiers:
      - {input: 0.88, output: 4.4, cache_read: 0.176, above: 256000}
    context: 1048576
    retired: true
  - {id: xiaomi-mimo-v2.5-pro, from: 2026-07-30, until: 2026-11-17, input: 1.1, output: 3.3, cache_read: 0.22, tiers: [{input: 2.2, output: 6.6, cache_read: 0.44, above: 256000}], context: 1048576}
  - id: xiaomi-mimo-v2.5-pro
    from: 2026-11-17
    input: 1.1
    output: 3.3
    cache_read: 0.22
    tool_calls: true
    input_modalities: [text]
    max_output: 131072
    tiers:
      - {input: 2.2, output: 6.6, cache_read: 0.44, above: 256000}
    context: 1048576
    retired: true
  - {id: zai-glm-5.1, from: 2026-07-30, until: 2026-11-17, input: 0.845, output: 3.38, cache_read: 0.183112, context: 200000}
  - id: zai-glm-5.1
    from: 2026-11-17
    input: 0.845
    output: 3.38
    cache_read: 0.183112
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    context: 200000
    retired: true
