# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: opper
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: anthropic/claude-fable-5, from: 2026-09-09, until: 2026-11-17, input: 10, output: 50, cache_read: 1, cache_write: 12.5, context: 1000000}
  - {id: anthropic/claude-haiku-4-5, from: 2026-09-09, until: 2026-11-17, input: 1, output: 5, cache_read: 0.1, cache_write: 1.25, context: 200000}
  - {id: anthropic/claude-opus-4-5, from: 2026-09-09, until: 2026-11-17, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, context: 200000}
  - {id: anthropic/claude-opus-4-6, from: 2026-09-09, until: 2026-11-17, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, context: 1000000}
  - {id: anthropic/claude-opus-4-7, from: 2026-09-09, until: 2026-11-17, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, context: 1000000}
  - {id: anthropic/claude-opus-4-8, from: 2026-09-09, until: 2026-11-17, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, context: 1000000}
  - {id: anthropic/claude-opus-5, from: 2026-09-09, until: 2026-11-17, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, context: 1000000}
  - {id: anthropic/claude-sonnet-4-5, from: 2026-09-09, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000}
  - {id: anthropic/claude-sonnet-4-6, from: 2026-09-09, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 1000000}
  - {id: anthropic/claude-sonnet-5, from: 2026-09-09, until: 2026-11-17, input: 2, output: 10, cache_read: 0.2, cache_write: 2.5, context: 1000000}
  - id: claude-fable-5
    from: 2026-11-17
    input: 10
    output: 50
    cache_read: 1
    cache_write: 12.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-fable-5-1
    from: 2026-11-17
    input: 10
    output: 50
    cache_read: 0.25
    cache_write: 12.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-haiku-4-5
    from: 2026-11-17
    input: 1.1
    output: 5.5
    cache_read: 0.11
    cache_write: 1.375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 64000
    context: 200000
  - id: claude-opus-4-5
    from: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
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
  - id: claude-opus-4-7
    from: 2026-11-17
    input: 5.5
    output: 27.5
    cache_read: 0.55
    cache_write: 6.875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 1000000
  - id: claude-opus-4-8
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
  - id: claude-opus-5
    from: 2026-11-17
    input: 5.5
    output: 27.5
    cache_read: 0.55
    cache_write: 6.875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-sonnet-4-5
    from: 2026-11-17
    input: 3.3
    output: 16.5
    cache_read: 0.33
    cache_write: 4.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    tiers:
      - {input: 6.6, output: 24.75, cache_read: 0.66, cache_write: 8.25, above: 200000}
    context: 200000
  - id: claude-sonnet-4-6
    from: 2026-11-17
    input: 3.3
    output: 16.5
    cache_read: 0.33
    cache_write: 4.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 1000000
  - id: claude-sonnet-5
    from: 2026-11-17
    input: 2.2
    output: 11
    cache_read: 0.22
    cache_write: 2.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 1000000
  - {id: deepseek-v4-flash, from: 2026-11-17, input: 0.25, output: 0.66, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - {id: deepseek-v4-pro, from: 2026-11-17, input: 1.78812, output: 3.57624, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536, context: 1000000}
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
  - id: gemini-3.1-pro-preview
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
    context: 1048576
  - id: gemini-3.5-flash
    from: 2026-11-17
    input: 1.5
    output: 9
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: gemini-3.5-flash-lite
    from: 2026-11-17
    input: 0.3
    output: 2.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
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
    input: 0.825
    output: 4.125
    cache_read: 0.0825
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: gemini/gemini-3-flash-preview, from: 2026-09-09, until: 2026-11-17, input: 0.5, output: 3, cache_read: 0.05, context: 1048576}
  - {id: gemini/gemini-3.1-pro-preview, from: 2026-09-09, until: 2026-11-17, input: 2, output: 12, cache_read: 0.2, tiers: [{input: 4, output: 18, cache_read: 0.4, above: 200000}], context: 1048576}
  - {id: gemini/gemini-3.5-flash, from: 2026-09-09, until: 2026-11-17, input: 1.5, output: 9, cache_read: 0.15, context: 1048576}
  - {id: gemini/gemini-3.5-flash-lite, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 2.5, cache_read: 0.03, context: 1048576}
  - {id: gemma-4-31b-it, from: 2026-11-17, input: 0.46488, output: 2.44062, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 8192, context: 256000}
  - {id: glm-5.2, from: 2026-11-17, input: 1.62708, output: 5.811, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: glm-5.3, from: 2026-11-17, input: 1.75, output: 4.6488, cache_read: 0.44, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: glm-5.3-flash, from: 2026-11-17, input: 0.2, output: 0.5, cache_read: 0.07, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 128000, context: 1000000}
  - {id: gpt-5.3-codex, from: 2026-11-17, input: 1.75, output: 14, cache_read: 0.175, tool_calls: true, structured_output: true, input_modalities: [text, pdf], max_output: 128000, context: 400000}
  - id: gpt-5.4
    from: 2026-11-17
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
  - {id: gpt-5.4-mini, from: 2026-11-17, input: 0.75, output: 4.5, cache_read: 0.075, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5.4-nano, from: 2026-11-17, input: 0.2, output: 1.25, cache_read: 0.02, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - id: gpt-5.4-pro
    from: 2026-11-17
    input: 30
    output: 180
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 60, output: 270, above: 272000}
    context: 1050000
  - id: gpt-5.5
    from: 2026-11-17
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
  - {id: gpt-5.5-pro, from: 2026-11-17, input: 30, output: 180, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1050000}
  - id: gpt-5.6-luna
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
    context: 1000000
  - id: gpt-5.6-sol
    from: 2026-11-17
    input: 5
    output: 30
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 10, output: 45, cache_read: 1, cache_write: 12.5, above: 272000}
    context: 1000000
  - id: gpt-5.6-terra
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
    context: 1000000
  - id: gpt-6-astra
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
  - {id: gpt-oss-120b, from: 2026-11-17, input: 1.1622, output: 4.88124, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 8192, context: 128000}
  - {id: gpt-oss-20b, from: 2026-11-17, input: 0.11622, output: 0.488124, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 8192, context: 128000}
  - {id: grok-4.3, from: 2026-11-17, input: 1.25, output: 2.5, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 30000, context: 1000000}
  - {id: grok-4.5, from: 2026-11-17, input: 2, output: 6, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 500000, context: 500000}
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
  - {id: grok-build-0.1, from: 2026-11-17, input: 1, output: 2, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 256000, context: 256000}
  - {id: kimi-k3, from: 2026-11-17, input: 3, output: 15, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 1048576, context: 1048576}
  - {id: meta/muse-spark-1.2, from: 2026-09-09, until: 2026-11-17, input: 1.25, output: 4.25, cache_read: 0.15, context: 1048576}
  - {id: minimax-m2.7, from: 2026-11-17, input: 0.69732, output: 2.78928, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 196608}
  - id: minimax-m3
    from: 2026-11-17
    input: 0.6
    output: 2.4
    cache_read: 0.12
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    tiers:
      - {input: 1.2, output: 4.8, cache_read: 0.24, above: 524288}
    context: 1000000
  - {id: minimax/m3, from: 2026-09-09, until: 2026-11-17, input: 0.6, output: 2.4, cache_read: 0.12, tiers: [{input: 1.2, output: 4.8, cache_read: 0.24, above: 524288}], context: 1048576}
  - {id: mistral-large-2512, from: 2026-11-17, input: 0.5, output: 1.5, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 8192, context: 256000}
  - {id: mistral-small-2603, from: 2026-11-17, input: 0.5811, output: 2.44062, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 8192, context: 256000}
  - {id: mistral/devstral-2512, from: 2026-09-09, until: 2026-11-17, input: 0.4, output: 2, context: 262144}
  - {id: mistral/mistral-large-2512, from: 2026-09-09, until: 2026-11-17, input: 0.5, output: 1.5, context: 262144}
  - {id: mistral/mistral-small-2603, from: 2026-09-09, until: 2026-11-17, input: 0.15, output: 0.6, context: 256000}
  - {id: moonshot/kimi-k3, from: 2026-09-09, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, context: 1048576}
  - id: muse-spark-1.2
    from: 2026-11-17
    input: 1.25
    output: 4.25
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 131072
    context: 1048576
  - id: muse-spark-1.3
    from: 2026-11-17
    input: 1.25
    output: 4.25
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 131072
    context: 1048576
  - {id: openai/gpt-5.3-chat-latest, from: 2026-09-09, until: 2026-11-17, input: 1.75, output: 14, cache_read: 0.175, context: 128000}
  - {id: openai/gpt-5.3-codex, from: 2026-09-09, until: 2026-11-17, input: 1.75, output: 14, cache_read: 0.175, context: 400000}
  - {id: openai/gpt-5.4, from: 2026-09-09, until: 2026-11-17, input: 2.5, output: 15, cache_read: 0.25, tiers: [{input: 5, output: 22.5, cache_read: 0.5, above: 272000}], context: 1050000}
  - {id: openai/gpt-5.4-mini, from: 2026-09-09, until: 2026-11-17, input: 0.75, output: 4.5, cache_read: 0.075, context: 400000}
  - {id: openai/gpt-5.4-nano, from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 1.25, cache_read: 0.02, context: 400000}
  - {id: openai/gpt-5.4-pro, from: 2026-09-09, until: 2026-11-17, input: 30, output: 180, tiers: [{input: 60, output: 270, above: 272000}], context: 1050000}
  - {id: openai/gpt-5.5, from: 2026-09-09, until: 2026-11-17, input: 5, output: 30, cache_read: 0.5, tiers: [{input: 10, output: 45, cache_read: 1, above: 272000}], context: 1050000}
  - {id: openai/gpt-5.5-pro, from: 2026-09-09, until: 2026-11-17, input: 30, output: 180, tiers: [{input: 60, output: 270, above: 272000}], context: 1050000}
  - id: openai/gpt-5.6-luna
    from: 2026-09-09
    until: 2026-11-17
    input: 0.2
    output: 1.2
    cache_read: 0.02
    cache_write: 0.25
    tiers:
      - {input: 0.4, output: 1.8, cache_read: 0.04, cache_write: 0.5, above: 272000}
    context: 1050000
  - id: openai/gpt-5.6-sol
    from: 2026-09-09
    until: 2026-11-17
    input: 5
    output: 30
    cache_read: 0.5
    cache_write: 6.25
    tiers:
      - {input: 10, output: 45, cache_read: 1, cache_write: 12.5, above: 272000}
    context: 1050000
  - id: openai/gpt-5.6-terra
    from: 2026-09-09
    until: 2026-11-17
    input: 2
    output: 12
    cache_read: 0.2
    cache_write: 2.5
    tiers:
      - {input: 4, output: 18, cache_read: 0.4, cache_write: 5, above: 272000}
    context: 1050000
  - {id: perplexity/sonar, from: 2026-09-09, until: 2026-11-17, input: 1, output: 1, context: 128000}
  - {id: perplexity/sonar-pro, from: 2026-09-09, until: 2026-11-17, input: 3, output: 15, context: 200000}
  - {id: perplexity/sonar-reasoning-pro, from: 2026-09-09, until: 2026-11-17, input: 2, output: 8, context: 128000}
  - {id: qwen3-coder-next, from: 2026-11-17, input: 0.5811, output: 2.3244, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536, context: 262144, retired: true}
  - {id: qwen3.6-35b-a3b, from: 2026-11-17, input: 0.248, output: 1.485, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 65536, context: 262144}
  - {id: qwen3.8-2.4t-a95b, from: 2026-11-17, input: 2.5, output: 6, cache_read: 0.63, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 262144}
  - {id: qwen3.8-27b, from: 2026-11-17, input: 0.5811, output: 3, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 32768, context: 262144}
  - {id: qwen3.8-max, from: 2026-11-17, input: 2, output: 6, cache_read: 0.25, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 131072, context: 983616}
  - {id: sonar, from: 2026-11-17, input: 1, output: 1, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 4096, context: 128000}
  - {id: sonar-pro, from: 2026-11-17, input: 3, output: 15, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 8000, context: 200000}
  - {id: sonar-reasoning-pro, from: 2026-11-17, input: 2, output: 8, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 4096, context: 128000}
  - {id: vertexai/gemini-3.7-flash, from: 2026-09-09, until: 2026-11-17, input: 0.75, output: 3.75, cache_read: 0.075, context: 1048576}
  - {id: vertexai/gemini-3.7-flash-eu, variant: region-eu, from: 2026-09-09, until: 2026-11-17, input: 0.75, output: 3.75, cache_read: 0.075, context: 1048576}
  - {id: xai/grok-4.3, from: 2026-09-09, until: 2026-11-17, input: 1.25, output: 2.5, cache_read: 0.2, tiers: [{input: 2.5, output: 5, cache_read: 0.4, above: 200000}], context: 1000000}
  - {id: xai/grok-4.5, from: 2026-09-09, until: 2026-11-17, input: 2, output: 6, cache_read: 0.3, tiers: [{input: 4, output: 12, cache_read: 0.6, above: 200000}], context: 500000}
  - {id: xai/grok-4.6, from: 2026-09-09, until: 2026-11-17, input: 2, output: 6, cache_read: 0.5, tiers: [{input: 4, output: 12, cache_read: 1, above: 200000}], context: 500000}
  - {id: xai/grok-build-0.1, from: 2026-09-09, until: 2026-11-17, input: 1, output: 2, cache_read: 0.2, tiers: [{input: 2, output: 4, cache_read: 0.4, above: 200000}], context: 256000}
