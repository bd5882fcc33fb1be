# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: cloudflare-ai-gateway
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: alibaba/qwen3-max, from: 2026-09-09, input: 1.2, output: 6, tool_calls: true, input_modalities: [text], max_output: 65536, context: 262144}
  - {id: alibaba/qwen3.5-397b-a17b, from: 2026-09-09, input: 0.6, output: 3.6, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 262144}
  - {id: alibaba/qwen3.7-max, from: 2026-09-09, input: 1.25, output: 3.75, cache_read: 0.25, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: alibaba/qwen3.7-plus, from: 2026-09-09, input: 0.32, output: 1.28, cache_read: 0.064, tool_calls: true, input_modalities: [text, image, video], max_output: 64000, context: 1000000}
  - {id: alibaba/qwen3.8-max, from: 2026-09-09, input: 2, output: 6, cache_read: 0.25, tool_calls: true, input_modalities: [text, image, video, pdf], max_output: 131072, context: 1000000}
  - {id: anthropic/claude-3-5-haiku, from: 2026-05-11, until: 2026-09-09, input: 0.8, output: 4, cache_read: 0.08, cache_write: 1, context: 200000}
  - {id: anthropic/claude-3-haiku, from: 2026-05-11, until: 2026-09-09, input: 0.25, output: 1.25, cache_read: 0.03, cache_write: 0.3, context: 200000}
  - {id: anthropic/claude-3-opus, from: 2026-05-11, until: 2026-09-09, input: 15, output: 75, cache_read: 1.5, cache_write: 18.75, context: 200000}
  - {id: anthropic/claude-3-sonnet, from: 2026-05-11, until: 2026-09-09, input: 3, output: 15, cache_read: 0.3, cache_write: 0.3, context: 200000}
  - {id: anthropic/claude-3.5-haiku, from: 2026-05-11, until: 2026-09-09, input: 0.8, output: 4, cache_read: 0.08, cache_write: 1, context: 200000}
  - {id: anthropic/claude-3.5-sonnet, from: 2026-05-11, until: 2026-09-09, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000}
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
  - id: anthropic/claude-fable-5.1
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
  - {id: anthropic/claude-fable-5.2, from: 2026-11-17, input: 8, output: 40, cache_read: 0.2, cache_write: 10, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: anthropic/claude-haiku-4-5, from: 2026-05-11, until: 2026-09-09, input: 1, output: 5, cache_read: 0.1, cache_write: 1.25, context: 200000}
  - id: anthropic/claude-haiku-4.5
    from: 2026-09-09
    input: 1
    output: 5
    cache_read: 0.1
    cache_write: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: anthropic/claude-haiku-5.5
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
  - {id: anthropic/claude-opus-4, from: 2026-05-11, until: 2026-09-09, input: 15, output: 75, cache_read: 1.5, cache_write: 18.75, context: 200000}
  - {id: anthropic/claude-opus-4-1, from: 2026-05-11, until: 2026-09-09, input: 15, output: 75, cache_read: 1.5, cache_write: 18.75, context: 200000}
  - {id: anthropic/claude-opus-4-5, from: 2026-05-11, until: 2026-09-09, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, context: 200000}
  - id: anthropic/claude-opus-4-6
    from: 2026-05-11
    until: 2026-09-09
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tiers:
      - {input: 10, output: 37.5, cache_read: 1, cache_write: 12.5, above: 200000}
    context: 1000000
  - {id: anthropic/claude-opus-4-7, from: 2026-05-11, until: 2026-09-09, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, context: 1000000}
  - {id: anthropic/claude-opus-4-8, from: 2026-07-30, until: 2026-09-09, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, context: 1000000}
  - id: anthropic/claude-opus-4.5
    from: 2026-09-09
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: anthropic/claude-opus-4.6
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
  - id: anthropic/claude-opus-4.7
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
  - id: anthropic/claude-opus-4.8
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
  - id: anthropic/claude-opus-5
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
  - id: anthropic/claude-opus-5.5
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
  - {id: anthropic/claude-sonnet-4, from: 2026-05-11, until: 2026-09-09, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000}
  - {id: anthropic/claude-sonnet-4-5, from: 2026-05-11, until: 2026-09-09, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000}
  - id: anthropic/claude-sonnet-4-6
    from: 2026-05-11
    until: 2026-09-09
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tiers:
      - {input: 6, output: 22.5, cache_read: 0.6, cache_write: 7.5, above: 200000}
    context: 1000000
  - id: anthropic/claude-sonnet-4.5
    from: 2026-09-09
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: anthropic/claude-sonnet-4.6
    from: 2026-09-09
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-sonnet-5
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
  - id: anthropic/claude-sonnet-5.5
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
  - {id: deepseek-ai/deepseek-v4.1-flash-1017, from: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.007, tool_calls: true, input_modalities: [text, image], max_output: 384000, context: 1000000}
  - {id: deepseek/deepseek-v4-pro, from: 2026-09-09, input: 1.74, output: 3.48, cache_read: 0.145, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: fireworks/ember-1, from: 2026-11-17, input: 3, output: 15, cache_read: 0.3, tool_calls: true, input_modalities: [text, image], max_output: 131072, context: 1040000}
  - id: google/gemini-2.5-flash
    from: 2026-11-17
    input: 0.3
    output: 2.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1000000
  - id: google/gemini-2.5-flash-lite
    from: 2026-11-17
    input: 0.1
    output: 0.4
    cache_read: 0.01
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1000000
  - id: google/gemini-2.5-pro
    from: 2026-11-17
    input: 1.25
    output: 10
    cache_read: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1000000
  - id: google/gemini-3-flash
    from: 2026-11-17
    input: 0.5
    output: 3
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1000000
    listed_as: google/gemini-3-flash-preview
  - id: google/gemini-3.1-flash-lite
    from: 2026-11-17
    input: 0.25
    output: 1.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1000000
  - id: google/gemini-3.1-pro
    from: 2026-11-17
    input: 2
    output: 12
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    tiers:
      - {input: 4, output: 18, cache_read: 0.4, above: 200000}
    context: 1000000
    listed_as: google/gemini-3.1-pro-preview
  - id: google/gemini-3.5-flash
    from: 2026-11-17
    input: 1.5
    output: 9
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-3.5-flash-lite
    from: 2026-11-17
    input: 0.3
    output: 2.5
    cache_read: 0.03
    cache_write: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-3.6-flash
    from: 2026-11-17
    input: 1.5
    output: 7.5
    cache_read: 0.15
    cache_write: 1.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-3.7-flash
    from: 2026-11-17
    input: 0.75
    output: 3.75
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-3.8-flash
    from: 2026-11-17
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
  - {id: google/gemini-4-carbon, from: 2026-11-17, input: 2, output: 10, cache_read: 0.1, tool_calls: true, input_modalities: [text, image, audio, video, pdf], max_output: 65536, context: 1048576}
  - {id: google/gemini-4-hydrogen, from: 2026-11-17, input: 1.5, output: 7.5, cache_read: 0.075, tool_calls: true, input_modalities: [text, image, audio, video, pdf], max_output: 65536, context: 1048576}
  - {id: meta/muse-ember-1.0, from: 2026-11-17, input: 0.1, output: 0.5, cache_read: 0.004, tool_calls: true, input_modalities: [text, image, audio, video, pdf], max_output: 524288, context: 1048576}
  - id: meta/muse-spark-1.1
    from: 2026-11-17
    input: 1.25
    output: 4.25
    cache_read: 0.16
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 1048576
  - id: meta/muse-spark-1.2
    from: 2026-11-17
    input: 1.25
    output: 4.25
    cache_read: 0.16
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, audio, video, pdf]
    max_output: 131072
    context: 1048576
  - id: meta/muse-spark-1.3
    from: 2026-11-17
    input: 1.25
    output: 4.25
    cache_read: 0.16
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, audio, video, pdf]
    max_output: 131072
    context: 1048576
  - id: meta/muse-spark-open
    from: 2026-11-17
    input: 1.25
    output: 4.25
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1040000
  - id: meta/muse-wonder-1.0
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.2
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, audio, video, pdf]
    max_output: 131072
    context: 1048576
  - id: minimax/m3.1-flash
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.015
    cache_write: 0.15
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 512000
    context: 1000000
    listed_as: minimax/minimax-m3.1-flash
  - id: moonshotai/kimi-k3
    from: 2026-07-30
    input: 3
    output: 15
    cache_read: 0.3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
  - {id: moonshotai/kimi-k3.1-pro, from: 2026-11-17, input: 2, output: 10, cache_read: 0.2, tool_calls: true, input_modalities: [text, image, video], max_output: 1048576, context: 1048576}
  - {id: openai/gpt-3.5-turbo, from: 2026-05-11, until: 2026-09-09, input: 0.5, output: 1.5, cache_read: 1.25, context: 16385}
  - {id: openai/gpt-4, from: 2026-05-11, until: 2026-09-09, input: 30, output: 60, context: 8192}
  - {id: openai/gpt-4-turbo, from: 2026-05-11, until: 2026-09-09, input: 10, output: 30, context: 128000}
  - {id: openai/gpt-4.1, from: 2026-09-09, input: 2, output: 8, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 32768, context: 1047576}
  - id: openai/gpt-4.1-mini
    from: 2026-09-09
    input: 0.4
    output: 1.6
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 32768
    context: 1047576
  - {id: openai/gpt-4.1-nano, from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.4, cache_read: 0.025, context: 1000000}
  - {id: openai/gpt-4.1-nano, from: 2026-11-17, input: 0.1, output: 0.4, cache_read: 0.03, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768, context: 1000000}
  - {id: openai/gpt-4o, from: 2026-05-11, until: 2026-09-09, input: 2.5, output: 10, cache_read: 1.25, context: 128000}
  - {id: openai/gpt-4o, from: 2026-09-09, input: 1.25, output: 5, cache_read: 0.625, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 16384, context: 128000}
  - {id: openai/gpt-4o-mini, from: 2026-05-11, until: 2026-09-09, input: 0.15, output: 0.6, cache_read: 0.08, context: 128000}
  - id: openai/gpt-4o-mini
    from: 2026-09-09
    input: 0.075
    output: 0.3
    cache_read: 0.0375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 16384
    context: 128000
  - {id: openai/gpt-5, from: 2026-09-09, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 128000}
  - {id: openai/gpt-5-mini, from: 2026-09-09, input: 0.25, output: 2, cache_read: 0.025, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 128000}
  - {id: openai/gpt-5-nano, from: 2026-09-09, input: 0.05, output: 0.4, cache_read: 0.005, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 128000}
  - {id: openai/gpt-5.1, from: 2026-05-11, until: 2026-09-09, input: 1.25, output: 10, cache_read: 0.13, context: 400000}
  - {id: openai/gpt-5.1, from: 2026-09-09, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 128000}
  - {id: openai/gpt-5.1-codex, from: 2026-05-11, until: 2026-09-09, input: 1.25, output: 10, cache_read: 0.125, context: 400000}
  - {id: openai/gpt-5.2, from: 2026-05-11, until: 2026-09-09, input: 1.75, output: 14, cache_read: 0.175, context: 400000}
  - {id: openai/gpt-5.2-codex, from: 2026-05-11, until: 2026-09-09, input: 1.75, output: 14, cache_read: 0.175, context: 400000}
  - {id: openai/gpt-5.3-codex, from: 2026-05-11, until: 2026-09-09, input: 1.75, output: 14, cache_read: 0.175, context: 400000}
  - {id: openai/gpt-5.4, from: 2026-05-11, input: 2.5, output: 15, cache_read: 0.25, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - id: openai/gpt-5.4-mini
    from: 2026-09-09
    input: 0.75
    output: 4.5
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 128000
  - {id: openai/gpt-5.4-nano, from: 2026-09-09, input: 0.2, output: 1.25, cache_read: 0.02, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 128000}
  - {id: openai/gpt-5.4-pro, from: 2026-09-09, input: 30, output: 180, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - {id: openai/gpt-5.5, from: 2026-05-11, until: 2026-07-30, input: 5, output: 30, cache_read: 0.5, tiers: [{input: 10, output: 45, cache_read: 1, above: 200000}], context: 1050000}
  - {id: openai/gpt-5.5, from: 2026-07-30, until: 2026-09-09, input: 5, output: 30, cache_read: 0.5, tiers: [{input: 10, output: 45, cache_read: 1, above: 272000}], context: 1050000}
  - {id: openai/gpt-5.5, from: 2026-09-09, input: 5, output: 30, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: openai/gpt-5.5-pro, from: 2026-09-09, input: 30, output: 180, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: openai/gpt-5.6-luna, from: 2026-07-30, until: 2026-09-09, input: 1, output: 6, cache_read: 0.1, tiers: [{input: 2, output: 9, cache_read: 0.2, above: 272000}], context: 1050000}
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
  - {id: openai/gpt-5.6-sol, from: 2026-07-30, until: 2026-09-09, input: 5, output: 30, cache_read: 0.5, tiers: [{input: 10, output: 45, cache_read: 1, above: 272000}], context: 1050000}
  - {id: openai/gpt-5.6-sol, from: 2026-09-09, until: 2026-11-17, input: 2, output: 10, cache_read: 0.25, cache_write: 3.125, context: 1050000}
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
      - {input: 8, output: 30, cache_read: 0.8, cache_write: 10, above: 272000}
    context: 1050000
  - {id: openai/gpt-5.6-terra, from: 2026-07-30, until: 2026-09-09, input: 2.5, output: 15, cache_read: 0.25, tiers: [{input: 5, output: 22.5, cache_read: 0.5, above: 272000}], context: 1050000}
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
  - id: openai/gpt-6-astra
    from: 2026-11-17
    input: 10
    output: 50
    cache_read: 1
    cache_write: 12
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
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
    input_modalities: [text, image, pdf]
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
    input_modalities: [text, image, pdf]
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
    input_modalities: [text, image, pdf]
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
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 2, output: 7.5, cache_read: 0.1, cache_write: 2.5, above: 272000}
    context: 1050000
  - {id: openai/o1, from: 2026-05-11, until: 2026-09-09, input: 15, output: 60, cache_read: 7.5, context: 200000}
  - {id: openai/o3, from: 2026-05-11, input: 2, output: 8, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 100000, context: 200000}
  - {id: openai/o3-mini, from: 2026-05-11, input: 1.1, output: 4.4, cache_read: 0.55, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 100000, context: 200000}
  - {id: openai/o3-pro, from: 2026-05-11, until: 2026-09-09, input: 20, output: 80, context: 200000}
  - {id: openai/o4-mini, from: 2026-05-11, until: 2026-09-09, input: 1.1, output: 4.4, cache_read: 0.28, context: 200000}
  - {id: openai/o4-mini, from: 2026-09-09, input: 1.1, output: 4.4, cache_read: 0.275, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 100000, context: 200000}
  - id: reflection-ai/beam-1.0-501b-a23b
    from: 2026-11-17
    input: 0.3
    output: 1
    cache_read: 0.04
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 262144
  - {id: unbiased/pareto, from: 2026-11-17, input: 2.5, output: 7.5, cache_read: 0.25, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 131072, context: 262144}
  - {id: "workers-ai/@cf/ai4bharat/indictrans2-en-indic-1B", from: 2026-05-11, until: 2026-09-09, input: 0.34, output: 0.34, context: 128000}
  - {id: "workers-ai/@cf/aisingapore/gemma-sea-lion-v4-27b-it", from: 2026-05-11, until: 2026-09-09, input: 0.35, output: 0.56, context: 128000}
  - {id: "workers-ai/@cf/deepseek-ai/deepseek-r1-distill-qwen-32b", from: 2026-05-11, until: 2026-09-09, input: 0.5, output: 4.88, context: 128000}
  - {id: "workers-ai/@cf/google/gemma-3-12b-it", from: 2026-05-11, until: 2026-09-09, input: 0.35, output: 0.56, context: 128000}
  - {id: "workers-ai/@cf/ibm-granite/granite-4.0-h-micro", from: 2026-05-11, until: 2026-09-09, input: 0.017, output: 0.11, context: 128000}
  - {id: "workers-ai/@cf/meta/llama-2-7b-chat-fp16", variant: fp16, from: 2026-05-11, until: 2026-09-09, input: 0.56, output: 6.67, context: 128000}
  - {id: "workers-ai/@cf/meta/llama-3-8b-instruct", from: 2026-05-11, until: 2026-09-09, input: 0.28, output: 0.83, context: 128000}
  - {id: "workers-ai/@cf/meta/llama-3-8b-instruct-awq", variant: awq, from: 2026-05-11, until: 2026-09-09, input: 0.12, output: 0.27, context: 128000}
  - {id: "workers-ai/@cf/meta/llama-3.1-8b-instruct", from: 2026-05-11, until: 2026-09-09, input: 0.28, output: 0.83, context: 128000}
  - {id: "workers-ai/@cf/meta/llama-3.1-8b-instruct-awq", variant: awq, from: 2026-05-11, until: 2026-09-09, input: 0.12, output: 0.27, context: 128000}
  - {id: "workers-ai/@cf/meta/llama-3.1-8b-instruct-fp8", variant: fp8, from: 2026-05-11, until: 2026-09-09, input: 0.15, output: 0.29, context: 128000}
  - {id: "workers-ai/@cf/meta/llama-3.2-11b-vision-instruct", from: 2026-05-11, until: 2026-09-09, input: 0.049, output: 0.68, context: 128000}
  - {id: "workers-ai/@cf/meta/llama-3.2-1b-instruct", from: 2026-05-11, until: 2026-09-09, input: 0.027, output: 0.2, context: 128000}
  - {id: "workers-ai/@cf/meta/llama-3.2-3b-instruct", from: 2026-05-11, until: 2026-09-09, input: 0.051, output: 0.34, context: 128000}
  - {id: "workers-ai/@cf/meta/llama-3.3-70b-instruct-fp8-fast", variant: fast+fp8, from: 2026-05-11, until: 2026-09-09, input: 0.29, output: 2.25, context: 128000}
  - {id: "workers-ai/@cf/meta/llama-4-scout-17b-16e-instruct", from: 2026-05-11, until: 2026-09-09, input: 0.27, output: 0.85, context: 128000}
  - {id: "workers-ai/@cf/meta/llama-guard-3-8b", from: 2026-05-11, until: 2026-09-09, input: 0.48, output: 0.03, context: 128000}
  - {id: "workers-ai/@cf/meta/m2m100-1.2b", from: 2026-05-11, until: 2026-09-09, input: 0.34, output: 0.34, context: 128000}
  - {id: "workers-ai/@cf/mistral/mistral-7b-instruct-v0.1", from: 2026-05-11, until: 2026-09-09, input: 0.11, output: 0.19, context: 128000}
  - {id: "workers-ai/@cf/mistralai/mistral-small-3.1-24b-instruct", from: 2026-05-11, until: 2026-09-09, input: 0.35, output: 0.56, context: 128000}
  - {id: "workers-ai/@cf/moonshotai/kimi-k2.5", from: 2026-05-11, until: 2026-09-09, input: 0.6, output: 3, cache_read: 0.1, context: 256000}
  - {id: "workers-ai/@cf/moonshotai/kimi-k2.6", from: 2026-05-11, until: 2026-09-09, input: 0.95, output: 4, cache_read: 0.16, context: 256000}
  - {id: "workers-ai/@cf/nvidia/nemotron-3-120b-a12b", from: 2026-05-11, until: 2026-09-09, input: 0.5, output: 1.5, context: 256000}
  - {id: "workers-ai/@cf/openai/gpt-oss-120b", from: 2026-05-11, until: 2026-09-09, input: 0.35, output: 0.75, context: 128000}
  - {id: "workers-ai/@cf/openai/gpt-oss-20b", from: 2026-05-11, until: 2026-09-09, input: 0.2, output: 0.3, context: 128000}
  - {id: "workers-ai/@cf/qwen/qwen2.5-coder-32b-instruct", from: 2026-05-11, until: 2026-09-09, input: 0.66, output: 1, context: 128000}
  - {id: "workers-ai/@cf/qwen/qwen3-30b-a3b-fp8", variant: fp8, from: 2026-05-11, until: 2026-09-09, input: 0.051, output: 0.34, context: 128000}
  - {id: "workers-ai/@cf/qwen/qwq-32b", from: 2026-05-11, until: 2026-09-09, input: 0.66, output: 1, context: 128000}
  - {id: "workers-ai/@cf/zai-org/glm-4.7-flash", from: 2026-05-11, until: 2026-09-09, input: 0.06, output: 0.4, context: 131072}
  - {id: "workers-ai/@cf/zai-org/glm-5.2", from: 2026-07-30, until: 2026-09-09, input: 1.4, output: 4.4, cache_read: 0.26, context: 262144}
  - id: xai/grok-4.20-0309-non-reasoning
    from: 2026-09-09
    input: 2
    output: 6
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 30000
    context: 2000000
  - id: xai/grok-4.20-0309-reasoning
    from: 2026-09-09
    input: 2
    output: 6
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 30000
    context: 2000000
  - {id: xai/grok-4.3, from: 2026-09-09, input: 1.25, output: 2.5, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 30000, context: 1000000}
  - {id: xai/grok-4.5, from: 2026-09-09, until: 2026-11-17, input: 2, output: 6, cache_read: 0.3, context: 500000}
  - id: xai/grok-4.5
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
    input_modalities: [text, image, pdf]
    max_output: 500000
    tiers:
      - {input: 4, output: 12, cache_read: 1, above: 200000}
    context: 500000
  - {id: xiaomi/mimo-v2.6-pro, from: 2026-11-17, input: 4, output: 8, cache_read: 0.036, tool_calls: true, input_modalities: [text, image, audio, video], max_output: 131072, context: 1048576}
