# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: orcarouter
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: anthropic/claude-fable-5, from: 2026-09-09, input: 10, output: 50, cache_read: 1, cache_write: 12.5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: anthropic/claude-haiku-4.5, from: 2026-07-30, input: 1, output: 5, cache_read: 0.1, cache_write: 1.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 64000, context: 200000}
  - {id: anthropic/claude-opus-4, from: 2026-07-30, until: 2026-09-09, input: 15, output: 75, cache_read: 1.5, cache_write: 18.75, context: 200000}
  - {id: anthropic/claude-opus-4.1, from: 2026-07-30, until: 2026-09-09, input: 15, output: 75, cache_read: 1.5, cache_write: 18.75, context: 200000}
  - {id: anthropic/claude-opus-4.5, from: 2026-07-30, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 64000, context: 200000}
  - id: anthropic/claude-opus-4.6
    from: 2026-07-30
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-opus-4.6
    variant: fast
    from: 2026-07-30
    input: 30
    output: 150
    cache_read: 3
    cache_write: 37.5
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-opus-4.7
    from: 2026-07-30
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-opus-4.7
    variant: fast
    from: 2026-07-30
    input: 30
    output: 150
    cache_read: 3
    cache_write: 37.5
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-opus-4.8
    from: 2026-09-09
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: anthropic/claude-opus-5, from: 2026-09-09, input: 5, output: 25, cache_read: 0.5, cache_write: 10, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: anthropic/claude-sonnet-4, from: 2026-07-30, until: 2026-09-09, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000}
  - {id: anthropic/claude-sonnet-4.5, from: 2026-07-30, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 1000000}
  - id: anthropic/claude-sonnet-4.5
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 1000000
    retired: true
  - id: anthropic/claude-sonnet-4.6
    from: 2026-07-30
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 1000000
  - {id: anthropic/claude-sonnet-5, from: 2026-09-09, input: 2, output: 10, cache_read: 0.2, cache_write: 2.5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: deepseek/deepseek-chat, from: 2026-07-30, until: 2026-09-09, input: 0.14, output: 0.28, cache_read: 0.028, context: 1000000}
  - {id: deepseek/deepseek-chat, from: 2026-09-09, until: 2026-11-17, input: 0.147, output: 0.295, cache_read: 0.02, context: 1000000}
  - {id: deepseek/deepseek-chat, from: 2026-11-17, input: 0.22, output: 0.66, cache_read: 0.007, tool_calls: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - {id: deepseek/deepseek-reasoner, from: 2026-07-30, until: 2026-09-09, input: 0.435, output: 0.87, cache_read: 0.028, context: 1000000}
  - {id: deepseek/deepseek-reasoner, from: 2026-09-09, until: 2026-11-17, input: 0.147, output: 0.295, cache_read: 0.028, context: 1000000}
  - {id: deepseek/deepseek-reasoner, from: 2026-11-17, input: 0.242, output: 0.726, cache_read: 0.0077, tool_calls: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - {id: deepseek/deepseek-v4-flash, from: 2026-07-30, until: 2026-09-09, input: 0.19, output: 0.37, cache_read: 0.0028, context: 1000000}
  - {id: deepseek/deepseek-v4-flash, from: 2026-09-09, until: 2026-11-17, input: 0.147, output: 0.295, cache_read: 0.02, context: 1000000}
  - id: deepseek/deepseek-v4-flash
    from: 2026-11-17
    input: 0.22
    output: 0.66
    cache_read: 0.007
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
  - {id: deepseek/deepseek-v4-flash-0731, from: 2026-09-09, until: 2026-11-17, input: 0.147, output: 0.295, cache_read: 0.02, context: 1000000}
  - id: deepseek/deepseek-v4-flash-0731
    from: 2026-11-17
    input: 0.22
    output: 0.66
    cache_read: 0.007
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
  - {id: deepseek/deepseek-v4-flash-vision-exp, from: 2026-09-09, until: 2026-11-17, input: 0.147, output: 0.295, cache_read: 0.02, context: 1000000}
  - id: deepseek/deepseek-v4-flash-vision-exp
    from: 2026-11-17
    input: 0.22
    output: 0.66
    cache_read: 0.007
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - {id: deepseek/deepseek-v4-pro, from: 2026-07-30, until: 2026-09-09, input: 0.56, output: 1.12, cache_read: 0.003625, context: 1000000}
  - {id: deepseek/deepseek-v4-pro, from: 2026-09-09, until: 2026-11-17, input: 0.442, output: 0.884, cache_read: 0.06, context: 1000000}
  - id: deepseek/deepseek-v4-pro
    from: 2026-11-17
    input: 0.66
    output: 1.98
    cache_read: 0.022
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
  - {id: deepseek/deepseek-v4-pro-0813, from: 2026-09-09, until: 2026-11-17, input: 0.442, output: 0.884, cache_read: 0.06, context: 1000000}
  - id: deepseek/deepseek-v4-pro-0813
    from: 2026-11-17
    input: 0.66
    output: 1.98
    cache_read: 0.022
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
  - id: google/gemini-2.5-flash
    from: 2026-07-30
    input: 0.3
    output: 2.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-2.5-flash-lite
    from: 2026-07-30
    input: 0.1
    output: 0.4
    cache_read: 0.01
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: google/gemini-2.5-pro, from: 2026-07-30, until: 2026-09-09, input: 2.5, output: 15, cache_read: 0.125, tiers: [{input: 2.5, output: 15, cache_read: 0.25, above: 200000}], context: 1048576}
  - {id: google/gemini-2.5-pro, from: 2026-09-09, until: 2026-11-17, input: 1.25, output: 10, cache_read: 0.125, tiers: [{input: 2.5, output: 15, cache_read: 0.25, above: 200000}], context: 1048576}
  - id: google/gemini-2.5-pro
    from: 2026-11-17
    input: 2.5
    output: 15
    cache_read: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-3-flash-preview
    from: 2026-07-30
    input: 0.5
    output: 3
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: google/gemini-3-pro-preview, from: 2026-07-30, until: 2026-09-09, input: 4, output: 18, cache_read: 0.2, tiers: [{input: 4, output: 18, cache_read: 0.4, above: 200000}], context: 1048576}
  - id: google/gemini-3.1-flash-lite
    from: 2026-09-09
    input: 0.25
    output: 1.5
    cache_read: 0.025
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-3.1-flash-lite-preview
    from: 2026-07-30
    input: 0.25
    output: 1.5
    cache_read: 0.025
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: google/gemini-3.1-pro-preview, from: 2026-07-30, until: 2026-09-09, input: 4, output: 18, cache_read: 0.2, tiers: [{input: 4, output: 18, cache_read: 0.4, above: 200000}], context: 1048576}
  - id: google/gemini-3.1-pro-preview
    from: 2026-09-09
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
    until: 2026-09-09
    input: 4
    output: 18
    cache_read: 0.2
    tiers:
      - {input: 4, output: 18, cache_read: 0.4, above: 200000}
    context: 1048576
  - id: google/gemini-3.1-pro-preview-customtools
    from: 2026-09-09
    until: 2026-11-17
    input: 2
    output: 12
    cache_read: 0.2
    tiers:
      - {input: 4, output: 18, cache_read: 0.4, above: 200000}
    context: 1048576
  - id: google/gemini-3.1-pro-preview-customtools
    from: 2026-11-17
    input: 4
    output: 18
    cache_read: 0.4
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-3.5-flash
    from: 2026-09-09
    input: 1.5
    output: 9
    cache_read: 0.15
    cache_write: 0.08333
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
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
  - {id: google/gemini-3.6-flash, from: 2026-09-09, until: 2026-11-17, input: 1.5, output: 7.5, cache_read: 0.15, context: 1048576}
  - id: google/gemini-3.6-flash
    from: 2026-11-17
    input: 0.75
    output: 3.75
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: google/gemini-flash-latest, from: 2026-07-30, until: 2026-09-09, input: 1.5, output: 9, cache_read: 0.15, context: 1048576}
  - id: google/gemini-flash-latest
    from: 2026-09-09
    input: 0.5
    output: 3
    cache_read: 0.1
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
  - id: google/gemini-robotics-er-1.6-preview
    from: 2026-09-09
    input: 1
    output: 5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 131072
  - {id: google/gemma-4-26b-a4b-it, from: 2026-07-30, until: 2026-09-09, input: 0.06, output: 0.33, context: 262144}
  - id: google/gemma-4-26b-a4b-it
    from: 2026-09-09
    input: 0.06
    output: 0.33
    cache_read: 0.0075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - {id: google/gemma-4-31b-it, from: 2026-07-30, until: 2026-09-09, input: 0.13, output: 0.38, context: 262144}
  - id: google/gemma-4-31b-it
    from: 2026-09-09
    input: 0.13
    output: 0.38
    cache_read: 0.02
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - id: grok/grok-4.3
    from: 2026-07-30
    input: 1.25
    output: 2.5
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 30000
    tiers:
      - {input: 2.5, output: 5, cache_read: 0.4, above: 200000}
    context: 1000000
  - {id: grok/grok-4.5, from: 2026-09-09, until: 2026-11-17, input: 2, output: 6, cache_read: 0.5, context: 500000}
  - id: grok/grok-4.5
    from: 2026-11-17
    input: 2
    output: 6
    cache_read: 0.3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 500000
    tiers:
      - {input: 4, output: 12, cache_read: 0.6, above: 200000}
    context: 500000
  - {id: grok/grok-4.6, from: 2026-09-09, until: 2026-11-17, input: 2, output: 6, cache_read: 0.5, context: 500000}
  - id: grok/grok-4.6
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
  - {id: kimi/kimi-k2.5, from: 2026-07-30, input: 0.6, output: 3, cache_read: 0.1, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 32768, context: 262144}
  - {id: kimi/kimi-k2.6, from: 2026-07-30, input: 0.95, output: 4, cache_read: 0.16, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 32768, context: 262144}
  - id: kimi/kimi-k2.7-code
    from: 2026-09-09
    input: 0.95
    output: 4
    cache_read: 0.19
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
  - {id: kimi/kimi-k3, from: 2026-09-09, until: 2026-11-17, input: 3.3, output: 16.5, cache_read: 0.33, context: 1048576}
  - {id: kimi/kimi-k3, from: 2026-11-17, input: 3, output: 15, cache_read: 0.3, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 1048576, context: 1048576}
  - id: meta/muse-spark-1.1
    from: 2026-09-09
    input: 1.25
    output: 4.25
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 1048576
  - id: meta/muse-spark-1.2
    from: 2026-09-09
    input: 1.25
    output: 4.25
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 131072
    context: 1048576
  - {id: minimax/minimax-m2.5, from: 2026-07-30, input: 0.3, output: 1.2, cache_read: 0.03, cache_write: 0.375, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: minimax/minimax-m2.5-highspeed, variant: highspeed, from: 2026-07-30, until: 2026-09-09, input: 0.6, output: 2.4, cache_read: 0.06, cache_write: 0.375, context: 204800}
  - id: minimax/minimax-m2.5-highspeed
    variant: highspeed
    from: 2026-09-09
    input: 0.6
    output: 2.4
    cache_read: 0.03
    cache_write: 0.375
    tool_calls: true
    input_modalities: [text]
    max_output: 131072
    context: 204800
  - {id: minimax/minimax-m2.7, from: 2026-07-30, input: 0.3, output: 1.2, cache_read: 0.06, cache_write: 0.375, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - id: minimax/minimax-m2.7-highspeed
    variant: highspeed
    from: 2026-07-30
    input: 0.6
    output: 2.4
    cache_read: 0.06
    cache_write: 0.375
    tool_calls: true
    input_modalities: [text]
    max_output: 131072
    context: 204800
  - {id: minimax/minimax-m3, from: 2026-09-09, input: 0.3, output: 1.2, cache_read: 0.06, tool_calls: true, input_modalities: [text, image, video], max_output: 512000, context: 1048576}
  - {id: openai/gpt-3.5-turbo, from: 2026-07-30, input: 0.5, output: 1.5, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 4096, context: 16385}
  - {id: openai/gpt-4, from: 2026-07-30, input: 30, output: 60, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 8192, context: 8192}
  - {id: openai/gpt-4-turbo, from: 2026-07-30, input: 10, output: 30, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 4096, context: 128000}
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
  - {id: openai/gpt-4.1-nano, from: 2026-07-30, input: 0.1, output: 0.4, cache_read: 0.025, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768, context: 1047576}
  - {id: openai/gpt-4o, from: 2026-07-30, input: 2.5, output: 10, cache_read: 1.25, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 16384, context: 128000}
  - {id: openai/gpt-4o-2024-05-13, from: 2026-07-30, input: 5, output: 15, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 4096, context: 128000}
  - id: openai/gpt-4o-2024-08-06
    from: 2026-07-30
    input: 2.5
    output: 10
    cache_read: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 16384
    context: 128000
  - id: openai/gpt-4o-2024-11-20
    from: 2026-07-30
    input: 2.5
    output: 10
    cache_read: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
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
  - {id: openai/gpt-5, from: 2026-07-30, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - id: openai/gpt-5-chat-latest
    from: 2026-07-30
    input: 1.25
    output: 10
    cache_read: 0.125
    tool_calls: false
    structured_output: true
    input_modalities: [text, image]
    max_output: 100000
    context: 400000
  - {id: openai/gpt-5-codex, from: 2026-07-30, until: 2026-09-09, input: 1.25, output: 10, cache_read: 0.125, context: 400000}
  - {id: openai/gpt-5-mini, from: 2026-07-30, input: 0.25, output: 2, cache_read: 0.025, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5-nano, from: 2026-07-30, input: 0.05, output: 0.4, cache_read: 0.005, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5-pro, from: 2026-07-30, input: 15, output: 120, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 272000, context: 400000}
  - {id: openai/gpt-5.1, from: 2026-07-30, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - id: openai/gpt-5.1-chat-latest
    from: 2026-07-30
    input: 1.25
    output: 10
    cache_read: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 16384
    context: 128000
  - id: openai/gpt-5.1-codex
    from: 2026-07-30
    input: 1.25
    output: 10
    cache_read: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
  - {id: openai/gpt-5.1-codex-max, from: 2026-07-30, until: 2026-09-09, input: 1.25, output: 10, cache_read: 0.125, context: 400000}
  - id: openai/gpt-5.1-codex-mini
    from: 2026-07-30
    input: 0.25
    output: 2
    cache_read: 0.025
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
  - {id: openai/gpt-5.2, from: 2026-07-30, input: 1.75, output: 14, cache_read: 0.175, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - id: openai/gpt-5.2-chat-latest
    from: 2026-07-30
    input: 1.75
    output: 14
    cache_read: 0.175
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 16384
    context: 128000
  - id: openai/gpt-5.2-codex
    from: 2026-07-30
    input: 1.75
    output: 14
    cache_read: 0.175
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - {id: openai/gpt-5.2-pro, from: 2026-07-30, input: 21, output: 168, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5.3-chat-latest, from: 2026-07-30, until: 2026-09-09, input: 1.75, output: 14, cache_read: 0.175, context: 128000}
  - id: openai/gpt-5.3-codex
    from: 2026-07-30
    input: 1.75
    output: 14
    cache_read: 0.175
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - {id: openai/gpt-5.4, from: 2026-07-30, until: 2026-09-09, input: 5, output: 22.5, cache_read: 0.25, tiers: [{input: 5, output: 22.5, cache_read: 0.5, above: 272000}], context: 1050000}
  - id: openai/gpt-5.4
    from: 2026-09-09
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
    input_modalities: [text, image]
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
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
  - {id: openai/gpt-5.4-nano, from: 2026-07-30, input: 0.2, output: 1.25, cache_read: 0.02, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5.4-pro, from: 2026-07-30, until: 2026-09-09, input: 60, output: 270, tiers: [{input: 60, output: 270, above: 272000}], context: 1050000}
  - id: openai/gpt-5.4-pro
    from: 2026-09-09
    input: 30
    output: 180
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 60, output: 270, above: 272000}
    context: 1050000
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
  - id: openai/gpt-5.5-pro
    from: 2026-07-30
    input: 30
    output: 180
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 100000
    tiers:
      - {input: 60, output: 270, above: 272000}
    context: 1050000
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
      - {input: 0.4, output: 1.8, cache_read: 0.04, cache_write: 0.25, above: 272000}
    context: 1050000
  - {id: openai/gpt-5.6-sol, from: 2026-09-09, until: 2026-11-17, input: 4, output: 20, cache_read: 0.4, cache_write: 5, context: 1050000}
  - id: openai/gpt-5.6-sol
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.4
    cache_write: 5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 8, output: 30, cache_read: 0.8, cache_write: 5, above: 272000}
    context: 1050000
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
      - {input: 4, output: 18, cache_read: 0.4, cache_write: 2.5, above: 272000}
    context: 1050000
  - {id: openai/gpt-oss-120b, from: 2026-09-09, until: 2026-11-17, input: 0.03, output: 0.17, context: 131072}
  - {id: openai/gpt-oss-120b, from: 2026-11-17, input: 0.03, output: 0.17, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072, retired: true}
  - {id: qwen/qwen3-max, from: 2026-07-30, until: 2026-11-17, input: 0.359, output: 1.434, context: 262144}
  - id: qwen/qwen3-max
    from: 2026-11-17
    input: 0.359
    output: 1.434
    tool_calls: true
    input_modalities: [text]
    max_output: 65536
    tiers:
      - {input: 0.574, output: 2.294, above: 32000}
      - {input: 1.004, output: 4.014, above: 128000}
    context: 262144
  - {id: qwen/qwen3-vl-235b-a22b-instruct, from: 2026-09-09, input: 0.4, output: 1.6, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768, context: 131072}
  - {id: qwen/qwen3-vl-235b-a22b-thinking, from: 2026-09-09, input: 0.4, output: 4, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 40960, context: 131072}
  - {id: qwen/qwen3.5-122b-a10b, from: 2026-07-30, until: 2026-11-17, input: 0.115, output: 0.917, context: 262144}
  - id: qwen/qwen3.5-122b-a10b
    from: 2026-11-17
    input: 0.115
    output: 0.917
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 0.287, output: 2.294, above: 128000}
    context: 262144
  - {id: qwen/qwen3.5-27b, from: 2026-07-30, until: 2026-11-17, input: 0.086, output: 0.688, context: 262144}
  - id: qwen/qwen3.5-27b
    from: 2026-11-17
    input: 0.086
    output: 0.688
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 0.258, output: 2.064, above: 128000}
    context: 262144
  - {id: qwen/qwen3.5-35b-a3b, from: 2026-07-30, until: 2026-11-17, input: 0.057, output: 0.459, context: 262144}
  - id: qwen/qwen3.5-35b-a3b
    from: 2026-11-17
    input: 0.057
    output: 0.459
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 0.229, output: 1.835, above: 128000}
    context: 262144
  - {id: qwen/qwen3.5-397b-a17b, from: 2026-07-30, until: 2026-11-17, input: 0.172, output: 1.032, context: 262144}
  - id: qwen/qwen3.5-397b-a17b
    from: 2026-11-17
    input: 0.172
    output: 1.032
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 0.43, output: 2.58, above: 128000}
    context: 262144
  - {id: qwen/qwen3.5-flash, from: 2026-09-09, input: 0.1, output: 0.4, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 1000000}
  - {id: qwen/qwen3.5-plus, from: 2026-07-30, until: 2026-11-17, input: 0.115, output: 0.688, reasoning: 2.4, context: 1000000}
  - id: qwen/qwen3.5-plus
    from: 2026-11-17
    input: 0.4
    output: 2.4
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 0.5, output: 3, above: 256000}
    context: 1000000
  - {id: qwen/qwen3.6-35b-a3b, from: 2026-07-30, input: 0.248, output: 1.485, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 262144}
  - {id: qwen/qwen3.6-flash, from: 2026-09-09, until: 2026-11-17, input: 0.25, output: 1.5, context: 1000000}
  - id: qwen/qwen3.6-flash
    from: 2026-11-17
    input: 0.25
    output: 1.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 1, output: 4, above: 256000}
    context: 1000000
  - id: qwen/qwen3.6-plus
    from: 2026-07-30
    until: 2026-11-17
    input: 0.5
    output: 3
    cache_read: 0.05
    cache_write: 0.625
    tiers:
      - {input: 2, output: 6, cache_read: 0.2, cache_write: 2.5, above: 256000}
    context: 1000000
  - id: qwen/qwen3.6-plus
    from: 2026-11-17
    input: 0.276
    output: 1.651
    cache_read: 0.0276
    cache_write: 0.345
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 1.101, output: 6.602, cache_read: 0.1101, cache_write: 1.37625, above: 256000}
    context: 1000000
  - {id: qwen/qwen3.7-flash, from: 2026-09-09, until: 2026-11-17, input: 0.03, output: 0.13, cache_read: 0.006, cache_write: 0.038, context: 1000000}
  - id: qwen/qwen3.7-flash
    from: 2026-11-17
    input: 0.03
    output: 0.13
    cache_read: 0.006
    cache_write: 0.038
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    tiers:
      - {input: 0.1, output: 0.4, cache_read: 0.02, cache_write: 0.038, above: 32000}
      - {input: 0.2, output: 0.8, cache_read: 0.04, cache_write: 0.038, above: 256000}
    context: 1000000
  - {id: qwen/qwen3.7-max, from: 2026-09-09, input: 1.25, output: 3.75, cache_read: 0.25, cache_write: 1.563, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: qwen/qwen3.7-plus, from: 2026-09-09, until: 2026-11-17, input: 0.35, output: 1.42, cache_read: 0.071, context: 1000000}
  - id: qwen/qwen3.7-plus
    from: 2026-11-17
    input: 0.35
    output: 1.42
    cache_read: 0.071
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 64000
    tiers:
      - {input: 1.06, output: 4.25, cache_read: 0.21, above: 256000}
    context: 1000000
  - {id: qwen/qwen3.8-27b, from: 2026-09-09, input: 0.33, output: 2.4, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 32768, context: 262144}
  - {id: qwen/qwen3.8-max, from: 2026-09-09, input: 2, output: 6, cache_read: 0.25, cache_write: 2.5, tool_calls: true, input_modalities: [text, image, video, pdf], max_output: 131072, context: 1000000}
  - {id: tencent/hy3, from: 2026-09-09, input: 0.18, output: 0.59, cache_read: 0.059, tool_calls: true, input_modalities: [text], max_output: 128000, context: 256000}
  - {id: z-ai/glm-4.5, from: 2026-07-30, input: 0.6, output: 2.2, cache_read: 0.11, tool_calls: true, input_modalities: [text], max_output: 98304, context: 131072}
  - {id: z-ai/glm-4.5-air, from: 2026-07-30, input: 0.2, output: 1.1, cache_read: 0.03, tool_calls: true, input_modalities: [text], max_output: 98304, context: 131072}
  - {id: z-ai/glm-4.6, from: 2026-07-30, input: 0.6, output: 2.2, cache_read: 0.11, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: z-ai/glm-4.7, from: 2026-07-30, input: 0.6, output: 2.2, cache_read: 0.11, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: z-ai/glm-5, from: 2026-07-30, until: 2026-09-09, input: 1, output: 3.2, cache_read: 0.2, context: 204800}
  - {id: z-ai/glm-5, from: 2026-09-09, input: 1, output: 3.2, cache_read: 0.26, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: z-ai/glm-5.1, from: 2026-07-30, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 200000}
  - {id: z-ai/glm-5.2, from: 2026-09-09, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: z-ai/glm-5.3, from: 2026-09-09, input: 1.26, output: 3.96, cache_read: 0.234, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: z-ai/glm-5.3-flash, from: 2026-09-09, until: 2026-11-17, input: 0.075, output: 0.25, context: 1000000}
  - id: z-ai/glm-5.3-flash
    from: 2026-11-17
    input: 0.15
    output: 0.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 128000
    context: 1000000
