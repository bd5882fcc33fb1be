# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: poe
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: anthropic/claude-haiku-3, from: 2026-05-11, until: 2026-11-17, input: 0.21, output: 1.1, cache_read: 0.021, cache_write: 0.26, context: 189096}
  - id: anthropic/claude-haiku-3
    from: 2026-11-17
    input: 0.21
    output: 1.1
    cache_read: 0.021
    cache_write: 0.26
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 8192
    context: 189096
    retired: true
  - {id: anthropic/claude-haiku-3.5, from: 2026-05-11, until: 2026-11-17, input: 0.68, output: 3.4, cache_read: 0.068, cache_write: 0.85, context: 189096}
  - id: anthropic/claude-haiku-3.5
    from: 2026-11-17
    input: 0.68
    output: 3.4
    cache_read: 0.068
    cache_write: 0.85
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 8192
    context: 189096
    retired: true
  - {id: anthropic/claude-haiku-4.5, from: 2026-05-11, until: 2026-11-17, input: 0.85, output: 4.3, cache_read: 0.085, cache_write: 1.1, context: 192000}
  - id: anthropic/claude-haiku-4.5
    from: 2026-11-17
    input: 0.8586
    output: 4.2929
    cache_read: 0.0859
    cache_write: 1.0732
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 192000
  - {id: anthropic/claude-opus-4, from: 2026-05-11, until: 2026-11-17, input: 13, output: 64, cache_read: 1.3, cache_write: 16, context: 192512}
  - id: anthropic/claude-opus-4
    from: 2026-11-17
    input: 13
    output: 64
    cache_read: 1.3
    cache_write: 16
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 28672
    context: 192512
    retired: true
  - {id: anthropic/claude-opus-4.1, from: 2026-05-11, until: 2026-11-17, input: 13, output: 64, cache_read: 1.3, cache_write: 16, context: 196608}
  - id: anthropic/claude-opus-4.1
    from: 2026-11-17
    input: 13
    output: 64
    cache_read: 1.3
    cache_write: 16
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 32000
    context: 196608
    retired: true
  - {id: anthropic/claude-opus-4.5, from: 2026-05-11, until: 2026-11-17, input: 4.3, output: 21, cache_read: 0.43, cache_write: 5.3, context: 196608}
  - id: anthropic/claude-opus-4.5
    from: 2026-11-17
    input: 4.2929
    output: 21.4646
    cache_read: 0.4293
    cache_write: 5.3662
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 196608
  - {id: anthropic/claude-opus-4.6, from: 2026-05-11, until: 2026-11-17, input: 4.3, output: 21, cache_read: 0.43, cache_write: 5.3, context: 983040}
  - id: anthropic/claude-opus-4.6
    from: 2026-11-17
    input: 4.2929
    output: 21.4646
    cache_read: 0.4293
    cache_write: 5.3662
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 983040
  - {id: anthropic/claude-opus-4.7, from: 2026-05-11, until: 2026-11-17, input: 4.3, output: 21, cache_read: 0.43, cache_write: 5.4, context: 1048576}
  - id: anthropic/claude-opus-4.7
    from: 2026-11-17
    input: 4.2929
    output: 21.4646
    cache_read: 0.4293
    cache_write: 5.3662
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1048576
  - {id: anthropic/claude-opus-4.8, from: 2026-07-30, until: 2026-11-17, input: 4.2929, output: 21.4646, context: 1048576}
  - id: anthropic/claude-opus-4.8
    from: 2026-11-17
    input: 4.2929
    output: 21.4646
    cache_read: 0.4293
    cache_write: 5.3662
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1048576
  - id: anthropic/claude-sonnet-3.5
    from: 2026-05-11
    input: 2.6
    output: 13
    cache_read: 0.26
    cache_write: 3.2
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 8192
    context: 189096
    retired: true
    listed_as: anthropic/claude-3.5-sonnet-20241022
  - id: anthropic/claude-sonnet-3.5-june
    from: 2026-05-11
    input: 2.6
    output: 13
    cache_read: 0.26
    cache_write: 3.2
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 8192
    context: 189096
    retired: true
  - {id: anthropic/claude-sonnet-3.7, from: 2026-05-11, until: 2026-11-17, input: 2.6, output: 13, cache_read: 0.26, cache_write: 3.2, context: 196608}
  - id: anthropic/claude-sonnet-3.7
    from: 2026-11-17
    input: 2.6
    output: 13
    cache_read: 0.26
    cache_write: 3.2
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 196608
    retired: true
  - {id: anthropic/claude-sonnet-4, from: 2026-05-11, until: 2026-11-17, input: 2.6, output: 13, cache_read: 0.26, cache_write: 3.2, context: 983040}
  - id: anthropic/claude-sonnet-4
    from: 2026-11-17
    input: 2.6
    output: 13
    cache_read: 0.26
    cache_write: 3.2
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 983040
    retired: true
  - {id: anthropic/claude-sonnet-4.5, from: 2026-05-11, until: 2026-11-17, input: 2.6, output: 13, cache_read: 0.26, cache_write: 3.2, context: 983040}
  - id: anthropic/claude-sonnet-4.5
    from: 2026-11-17
    input: 2.5758
    output: 12.8788
    cache_read: 0.2576
    cache_write: 3.2197
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 32768
    context: 983040
  - {id: anthropic/claude-sonnet-4.6, from: 2026-05-11, until: 2026-11-17, input: 2.6, output: 13, cache_read: 0.26, cache_write: 3.2, context: 983040}
  - id: anthropic/claude-sonnet-4.6
    from: 2026-11-17
    input: 2.5758
    output: 12.8788
    cache_read: 0.2576
    cache_write: 3.2197
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 983040
  - {id: cerebras/gpt-oss-120b-cs, from: 2026-05-11, until: 2026-11-17, input: 0.35, output: 0.75, context: 128000}
  - {id: cerebras/gpt-oss-120b-cs, from: 2026-11-17, input: 0.3535, output: 0.7576, tool_calls: true, input_modalities: [text], context: 128000, listed_as: openai/gpt-oss-120b}
  - {id: cerebras/llama-3.1-8b-cs, from: 2026-05-11, input: 0.1, output: 0.1, tool_calls: true, input_modalities: [text], context: 128000, listed_as: meta/llama-3.1-8b-instruct}
  - id: empiriolabs/deepseek-v4-flash-el
    from: 2026-05-11
    input: 0.14
    output: 0.28
    tool_calls: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
    listed_as: deepseek/deepseek-v4-flash
  - {id: empiriolabs/deepseek-v4-pro-el, from: 2026-05-11, input: 1.67, output: 3.33, tool_calls: true, input_modalities: [text], max_output: 384000, context: 1000000, listed_as: deepseek/deepseek-v4-pro}
  - {id: google/gemini-2.0-flash, from: 2026-05-11, until: 2026-11-17, input: 0.1, output: 0.42, context: 990000}
  - {id: google/gemini-2.0-flash, from: 2026-11-17, input: 0.1, output: 0.42, tool_calls: true, input_modalities: [text, image, audio, video], max_output: 8192, context: 990000, retired: true}
  - {id: google/gemini-2.0-flash-lite, from: 2026-05-11, until: 2026-11-17, input: 0.052, output: 0.21, context: 990000}
  - {id: google/gemini-2.0-flash-lite, from: 2026-11-17, input: 0.052, output: 0.21, tool_calls: true, input_modalities: [text, image, audio, video], max_output: 8192, context: 990000, retired: true}
  - {id: google/gemini-2.5-flash, from: 2026-05-11, until: 2026-11-17, input: 0.21, output: 1.8, cache_read: 0.021, context: 1065535}
  - id: google/gemini-2.5-flash
    from: 2026-11-17
    input: 0.21
    output: 1.8
    cache_read: 0.021
    tool_calls: true
    input_modalities: [text, image, audio, video]
    max_output: 65535
    context: 1065535
    retired: true
  - {id: google/gemini-2.5-flash-lite, from: 2026-05-11, until: 2026-11-17, input: 0.07, output: 0.28, context: 1024000}
  - {id: google/gemini-2.5-flash-lite, from: 2026-11-17, input: 0.07, output: 0.28, tool_calls: true, input_modalities: [text, image, audio, video], max_output: 64000, context: 1024000, retired: true}
  - {id: google/gemini-2.5-pro, from: 2026-05-11, until: 2026-11-17, input: 0.87, output: 7, cache_read: 0.087, context: 1065535}
  - id: google/gemini-2.5-pro
    from: 2026-11-17
    input: 0.87
    output: 7
    cache_read: 0.087
    tool_calls: true
    input_modalities: [text, image, audio, video]
    max_output: 65535
    context: 1065535
    retired: true
  - {id: google/gemini-3-flash, from: 2026-05-11, until: 2026-11-17, input: 0.4, output: 2.4, cache_read: 0.04, context: 1048576}
  - id: google/gemini-3-flash
    from: 2026-11-17
    input: 0.404
    output: 2.4242
    cache_read: 0.0404
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1048576
    listed_as: google/gemini-3-flash-preview
  - {id: google/gemini-3-pro, from: 2026-05-11, until: 2026-11-17, input: 1.6, output: 9.6, cache_read: 0.16, context: 1048576, retired: true}
  - {id: google/gemini-3.1-flash-lite, from: 2026-05-11, until: 2026-11-17, input: 0.25, output: 1.5, context: 1048576}
  - id: google/gemini-3.1-flash-lite
    from: 2026-11-17
    input: 0.2525
    output: 1.5152
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1048576
  - {id: google/gemini-3.1-pro, from: 2026-05-11, until: 2026-11-17, input: 2, output: 12, cache_read: 0.2, context: 1048576}
  - id: google/gemini-3.1-pro
    from: 2026-11-17
    input: 2.0202
    output: 12.1212
    cache_read: 0.202
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1048576
    listed_as: google/gemini-3.1-pro-preview
  - id: google/gemini-3.5-flash
    from: 2026-07-30
    input: 1.5152
    output: 9.0909
    cache_read: 0.1515
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    context: 1048576
  - id: google/gemini-3.5-flash-lite
    from: 2026-11-17
    input: 0.303
    output: 2.5253
    cache_read: 0.0303
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1048576
  - id: google/gemini-3.6-flash
    from: 2026-11-17
    input: 0.7576
    output: 3.7879
    cache_read: 0.0758
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1048576
  - id: google/gemini-3.7-flash
    from: 2026-11-17
    input: 0.7576
    output: 3.7879
    cache_read: 0.0758
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1048576
  - id: google/gemini-3.8-flash
    from: 2026-11-17
    input: 0.7576
    output: 3.7879
    cache_read: 0.0758
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1048576
  - {id: google/gemini-deep-research, from: 2026-05-11, input: 1.6, output: 9.6, tool_calls: true, input_modalities: [text, image, video], context: 1048576, retired: true}
  - {id: novita/deepseek-v3.2, from: 2026-05-11, until: 2026-11-17, input: 0.27, output: 0.4, cache_read: 0.13, context: 128000}
  - {id: novita/deepseek-v3.2, from: 2026-11-17, input: 0.2626, output: 0.3838, cache_read: 0.1313, tool_calls: true, input_modalities: [text], context: 128000}
  - {id: novita/glm-4.6, from: 2026-11-17, input: 0.6061, output: 2.2222, cache_read: 0.1111, tool_calls: true, input_modalities: [text]}
  - {id: novita/glm-4.7-flash, from: 2026-11-17, input: 0.0707, output: 0.404, tool_calls: true, input_modalities: [text], max_output: 65500, context: 200000}
  - {id: novita/glm-5, from: 2026-05-11, input: 1, output: 3.2, cache_read: 0.2, tool_calls: true, input_modalities: [text], max_output: 131072, context: 205000}
  - {id: novita/kimi-k2.5, from: 2026-05-11, until: 2026-11-17, input: 0.6, output: 3, cache_read: 0.1, context: 128000}
  - {id: novita/kimi-k2.5, from: 2026-11-17, input: 0.6, output: 3, cache_read: 0.1, tool_calls: true, input_modalities: [text, image, video], max_output: 128000, context: 128000, retired: true}
  - {id: novita/kimi-k2.6, from: 2026-05-11, until: 2026-11-17, input: 0.96, output: 4.04, cache_read: 0.16, context: 262144}
  - {id: novita/kimi-k2.6, from: 2026-11-17, input: 0.9596, output: 4.0404, cache_read: 0.1616, tool_calls: true, input_modalities: [text, image, video], max_output: 262144, context: 262144}
  - {id: novita/minimax-m2.1, from: 2026-11-17, input: 0.303, output: 1.2121, cache_read: 0.1515, tool_calls: true, input_modalities: [text], max_output: 131072, context: 205000}
  - {id: openai/chatgpt-4o-latest, from: 2026-05-11, input: 4.5, output: 14, tool_calls: true, input_modalities: [text, image], max_output: 8192, context: 128000, retired: true}
  - {id: openai/gpt-3.5-turbo, from: 2026-05-11, until: 2026-11-17, input: 0.45, output: 1.4, context: 16384}
  - {id: openai/gpt-3.5-turbo, from: 2026-11-17, input: 0.45, output: 1.4, tool_calls: true, input_modalities: [text, image], max_output: 2048, context: 16384, retired: true}
  - {id: openai/gpt-3.5-turbo-instruct, from: 2026-05-11, until: 2026-11-17, input: 1.4, output: 1.8, context: 3500}
  - {id: openai/gpt-3.5-turbo-instruct, from: 2026-11-17, input: 1.4, output: 1.8, tool_calls: true, input_modalities: [text, image], max_output: 1024, context: 3500, retired: true}
  - {id: openai/gpt-3.5-turbo-raw, from: 2026-05-11, until: 2026-11-17, input: 0.45, output: 1.4, context: 4524}
  - id: openai/gpt-3.5-turbo-raw
    from: 2026-11-17
    input: 0.45
    output: 1.4
    tool_calls: true
    input_modalities: [text, image]
    max_output: 2048
    context: 4524
    retired: true
    listed_as: openai/gpt-3.5-turbo
  - {id: openai/gpt-4-classic, from: 2026-05-11, until: 2026-11-17, input: 27, output: 54, context: 8192, retired: true}
  - {id: openai/gpt-4-classic-0314, from: 2026-05-11, until: 2026-11-17, input: 27, output: 54, context: 8192, retired: true}
  - {id: openai/gpt-4-turbo, from: 2026-05-11, until: 2026-11-17, input: 9, output: 27, context: 128000}
  - {id: openai/gpt-4-turbo, from: 2026-11-17, input: 9, output: 27, tool_calls: true, input_modalities: [text, image], max_output: 4096, context: 128000, retired: true}
  - {id: openai/gpt-4.1, from: 2026-05-11, until: 2026-11-17, input: 1.8, output: 7.2, cache_read: 0.45, context: 1047576}
  - {id: openai/gpt-4.1, from: 2026-11-17, input: 1.8182, output: 7.2727, cache_read: 0.4545, tool_calls: true, input_modalities: [text, image], max_output: 32768, context: 1047576}
  - {id: openai/gpt-4.1-mini, from: 2026-05-11, until: 2026-11-17, input: 0.36, output: 1.4, cache_read: 0.09, context: 1047576}
  - {id: openai/gpt-4.1-mini, from: 2026-11-17, input: 0.3636, output: 1.4545, cache_read: 0.0909, tool_calls: true, input_modalities: [text, image], max_output: 32768, context: 1047576}
  - {id: openai/gpt-4.1-nano, from: 2026-05-11, until: 2026-11-17, input: 0.09, output: 0.36, cache_read: 0.022, context: 1047576}
  - {id: openai/gpt-4.1-nano, from: 2026-11-17, input: 0.09, output: 0.36, cache_read: 0.022, tool_calls: true, input_modalities: [text, image], max_output: 32768, context: 1047576, retired: true}
  - {id: openai/gpt-4o-aug, from: 2026-05-11, until: 2026-11-17, input: 2.2, output: 9, cache_read: 1.1, context: 128000}
  - id: openai/gpt-4o-aug
    from: 2026-11-17
    input: 2.2727
    output: 9.0909
    cache_read: 1.1364
    tool_calls: true
    input_modalities: [text, image]
    max_output: 8192
    context: 128000
    listed_as: openai/gpt-4o-2024-08-06
  - {id: openai/gpt-4o-mini, from: 2026-05-11, until: 2026-11-17, input: 0.14, output: 0.54, cache_read: 0.068, context: 124096}
  - {id: openai/gpt-4o-mini, from: 2026-11-17, input: 0.1364, output: 0.5455, cache_read: 0.0682, tool_calls: true, input_modalities: [text, image], max_output: 4096, context: 124096}
  - {id: openai/gpt-4o-mini-search, from: 2026-05-11, until: 2026-11-17, input: 0.14, output: 0.54, context: 128000}
  - {id: openai/gpt-4o-mini-search, from: 2026-11-17, input: 0.14, output: 0.54, tool_calls: true, input_modalities: [text], max_output: 8192, context: 128000, retired: true}
  - {id: openai/gpt-4o-search, from: 2026-05-11, until: 2026-11-17, input: 2.2, output: 9, context: 128000}
  - {id: openai/gpt-4o-search, from: 2026-11-17, input: 2.2727, output: 9.0909, tool_calls: true, input_modalities: [text], max_output: 8192, context: 128000}
  - {id: openai/gpt-5, from: 2026-05-11, until: 2026-11-17, input: 1.1, output: 9, cache_read: 0.11, context: 400000}
  - {id: openai/gpt-5, from: 2026-11-17, input: 1.1364, output: 9.0909, cache_read: 0.1136, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5-chat, from: 2026-05-11, until: 2026-11-17, input: 1.1, output: 9, cache_read: 0.11, context: 128000}
  - {id: openai/gpt-5-chat, from: 2026-11-17, input: 1.1, output: 9, cache_read: 0.11, tool_calls: true, input_modalities: [text, image], max_output: 16384, context: 128000, retired: true}
  - {id: openai/gpt-5-codex, from: 2026-05-11, until: 2026-11-17, input: 1.1, output: 9, context: 400000}
  - {id: openai/gpt-5-codex, from: 2026-11-17, input: 1.1, output: 9, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 400000, retired: true}
  - {id: openai/gpt-5-mini, from: 2026-05-11, until: 2026-11-17, input: 0.22, output: 1.8, cache_read: 0.022, context: 400000}
  - {id: openai/gpt-5-mini, from: 2026-11-17, input: 0.2273, output: 1.8182, cache_read: 0.0227, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5-nano, from: 2026-05-11, until: 2026-11-17, input: 0.045, output: 0.36, cache_read: 0.0045, context: 400000}
  - {id: openai/gpt-5-nano, from: 2026-11-17, input: 0.0455, output: 0.3636, cache_read: 0.0045, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5-pro, from: 2026-05-11, until: 2026-11-17, input: 14, output: 110, context: 400000}
  - {id: openai/gpt-5-pro, from: 2026-11-17, input: 13.6364, output: 109.0909, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5.1, from: 2026-05-11, until: 2026-11-17, input: 1.1, output: 9, cache_read: 0.11, context: 400000}
  - {id: openai/gpt-5.1, from: 2026-11-17, input: 1.1364, output: 9.0909, cache_read: 0.1136, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5.1-codex, from: 2026-05-11, until: 2026-11-17, input: 1.1, output: 9, cache_read: 0.11, context: 400000}
  - {id: openai/gpt-5.1-codex, from: 2026-11-17, input: 1.1, output: 9, cache_read: 0.11, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 400000, retired: true}
  - {id: openai/gpt-5.1-codex-max, from: 2026-05-11, until: 2026-11-17, input: 1.1, output: 9, cache_read: 0.11, context: 400000}
  - {id: openai/gpt-5.1-codex-max, from: 2026-11-17, input: 1.1, output: 9, cache_read: 0.11, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 400000, retired: true}
  - {id: openai/gpt-5.1-codex-mini, from: 2026-05-11, until: 2026-11-17, input: 0.22, output: 1.8, cache_read: 0.022, context: 400000}
  - {id: openai/gpt-5.1-codex-mini, from: 2026-11-17, input: 0.22, output: 1.8, cache_read: 0.022, tool_calls: true, input_modalities: [text], max_output: 128000, context: 400000, retired: true}
  - {id: openai/gpt-5.1-instant, from: 2026-05-11, until: 2026-11-17, input: 1.1, output: 9, cache_read: 0.11, context: 128000}
  - {id: openai/gpt-5.1-instant, from: 2026-11-17, input: 1.1, output: 9, cache_read: 0.11, tool_calls: true, input_modalities: [text, image], max_output: 16384, context: 128000, retired: true}
  - {id: openai/gpt-5.2, from: 2026-05-11, until: 2026-11-17, input: 1.6, output: 13, cache_read: 0.16, context: 400000}
  - {id: openai/gpt-5.2, from: 2026-11-17, input: 1.5909, output: 12.7273, cache_read: 0.1591, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5.2-codex, from: 2026-05-11, until: 2026-11-17, input: 1.6, output: 13, cache_read: 0.16, context: 400000}
  - {id: openai/gpt-5.2-codex, from: 2026-11-17, input: 1.6, output: 13, cache_read: 0.16, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 400000, retired: true}
  - {id: openai/gpt-5.2-instant, from: 2026-05-11, until: 2026-11-17, input: 1.6, output: 13, cache_read: 0.16, context: 128000}
  - {id: openai/gpt-5.2-instant, from: 2026-11-17, input: 1.6, output: 13, cache_read: 0.16, tool_calls: true, input_modalities: [text, image], max_output: 16384, context: 128000, retired: true}
  - {id: openai/gpt-5.2-pro, from: 2026-05-11, until: 2026-11-17, input: 19, output: 150, context: 400000}
  - {id: openai/gpt-5.2-pro, from: 2026-11-17, input: 19.0909, output: 152.7273, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5.3-codex, from: 2026-05-11, until: 2026-11-17, input: 1.6, output: 13, cache_read: 0.16, context: 400000}
  - {id: openai/gpt-5.3-codex, from: 2026-11-17, input: 1.5909, output: 12.7273, cache_read: 0.1591, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5.3-instant, from: 2026-05-11, until: 2026-11-17, input: 1.6, output: 13, cache_read: 0.16, context: 128000}
  - {id: openai/gpt-5.3-instant, from: 2026-11-17, input: 1.6, output: 13, cache_read: 0.16, tool_calls: true, input_modalities: [text, image], max_output: 16384, context: 128000, retired: true}
  - {id: openai/gpt-5.4-mini, from: 2026-05-11, until: 2026-11-17, input: 0.68, output: 4, cache_read: 0.068, context: 400000}
  - {id: openai/gpt-5.4-nano, from: 2026-05-11, until: 2026-11-17, input: 0.18, output: 1.1, cache_read: 0.018, context: 400000}
  - {id: openai/o1, from: 2026-05-11, until: 2026-11-17, input: 14, output: 54, context: 200000}
  - {id: openai/o1, from: 2026-11-17, input: 14, output: 54, tool_calls: true, input_modalities: [text, image], max_output: 100000, context: 200000, retired: true}
  - {id: openai/o1-pro, from: 2026-05-11, until: 2026-11-17, input: 140, output: 540, context: 200000}
  - {id: openai/o1-pro, from: 2026-11-17, input: 140, output: 540, tool_calls: true, input_modalities: [text, image], max_output: 100000, context: 200000, retired: true}
  - {id: openai/o3, from: 2026-05-11, until: 2026-11-17, input: 1.8, output: 7.2, cache_read: 0.45, context: 200000}
  - {id: openai/o3, from: 2026-11-17, input: 1.8182, output: 7.2727, cache_read: 0.4545, tool_calls: true, input_modalities: [text, image], max_output: 100000, context: 200000}
  - {id: openai/o3-deep-research, from: 2026-05-11, until: 2026-11-17, input: 9, output: 36, cache_read: 2.2, context: 200000}
  - {id: openai/o3-deep-research, from: 2026-11-17, input: 9, output: 36, cache_read: 2.2, tool_calls: true, input_modalities: [text], max_output: 100000, context: 200000, retired: true}
  - {id: openai/o3-mini, from: 2026-05-11, until: 2026-11-17, input: 0.99, output: 4, context: 200000}
  - {id: openai/o3-mini, from: 2026-11-17, input: 0.99, output: 4, tool_calls: true, input_modalities: [text, image], max_output: 100000, context: 200000, retired: true}
  - {id: openai/o3-mini-high, from: 2026-05-11, until: 2026-11-17, input: 0.99, output: 4, context: 200000}
  - {id: openai/o3-mini-high, from: 2026-11-17, input: 0.99, output: 4, tool_calls: true, input_modalities: [text, image], max_output: 100000, context: 200000, retired: true, listed_as: openai/o3-mini}
  - {id: openai/o3-pro, from: 2026-05-11, until: 2026-11-17, input: 18, output: 72, context: 200000}
  - {id: openai/o3-pro, from: 2026-11-17, input: 18.1818, output: 72.7273, tool_calls: true, input_modalities: [text, image], max_output: 100000, context: 200000}
  - {id: openai/o4-mini, from: 2026-05-11, until: 2026-11-17, input: 0.99, output: 4, cache_read: 0.25, context: 200000}
  - {id: openai/o4-mini, from: 2026-11-17, input: 0.99, output: 4, cache_read: 0.25, tool_calls: true, input_modalities: [text, image], max_output: 100000, context: 200000, retired: true}
  - {id: openai/o4-mini-deep-research, from: 2026-05-11, until: 2026-11-17, input: 1.8, output: 7.2, cache_read: 0.45, context: 200000}
  - {id: openai/o4-mini-deep-research, from: 2026-11-17, input: 1.8, output: 7.2, cache_read: 0.45, tool_calls: true, input_modalities: [text], max_output: 100000, context: 200000, retired: true}
  - {id: xai/grok-3, from: 2026-05-11, input: 3, output: 15, cache_read: 0.75, tool_calls: true, input_modalities: [text], max_output: 8192, context: 131072}
  - {id: xai/grok-3-mini, from: 2026-05-11, input: 0.3, output: 0.5, cache_read: 0.075, tool_calls: true, input_modalities: [text], max_output: 8192, context: 131072}
  - {id: xai/grok-4, from: 2026-05-11, until: 2026-11-17, input: 3, output: 15, cache_read: 0.75, context: 256000}
  - {id: xai/grok-4, from: 2026-11-17, input: 3, output: 15, cache_read: 0.75, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 256000, retired: true}
  - {id: xai/grok-4-fast-non-reasoning, from: 2026-05-11, until: 2026-11-17, input: 0.2, output: 0.5, cache_read: 0.05, context: 2000000}
  - {id: xai/grok-4-fast-non-reasoning, from: 2026-11-17, input: 0.2, output: 0.5, cache_read: 0.05, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 2000000, retired: true}
  - {id: xai/grok-4-fast-reasoning, from: 2026-05-11, until: 2026-11-17, input: 0.2, output: 0.5, cache_read: 0.05, context: 2000000}
  - {id: xai/grok-4-fast-reasoning, from: 2026-11-17, input: 0.2, output: 0.5, cache_read: 0.05, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 2000000, retired: true}
  - {id: xai/grok-4.20-multi-agent, from: 2026-05-11, until: 2026-11-17, input: 2, output: 6, cache_read: 0.2, context: 128000}
  - {id: xai/grok-4.20-multi-agent, from: 2026-11-17, input: 1.2626, output: 2.5253, cache_read: 0.202, tool_calls: true, input_modalities: [text, image], context: 128000}
  - {id: xai/grok-code-fast-1, from: 2026-05-11, input: 0.2, output: 1.5, cache_read: 0.02, tool_calls: true, input_modalities: [text], max_output: 128000, context: 256000}
