# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: perplexity-agent
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: anthropic/claude-fable-5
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
  - id: anthropic/claude-fable-5-1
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
  - {id: anthropic/claude-haiku-4-5, from: 2026-05-11, until: 2026-11-17, input: 1, output: 5, cache_read: 0.1, context: 200000}
  - {id: anthropic/claude-haiku-4-5, from: 2026-11-17, input: 1, output: 5, cache_read: 0.1, cache_write: 1.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 64000, context: 200000}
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
      - {input: 0.5, output: 2.5, cache_read: 0.05, cache_write: 0.125, above: 100000}
    context: 1000000
  - {id: anthropic/claude-opus-4-5, from: 2026-05-11, until: 2026-11-17, input: 5, output: 25, cache_read: 0.5, context: 200000}
  - {id: anthropic/claude-opus-4-5, from: 2026-11-17, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 64000, context: 200000}
  - {id: anthropic/claude-opus-4-6, from: 2026-05-11, until: 2026-11-17, input: 5, output: 25, cache_read: 0.5, context: 200000}
  - {id: anthropic/claude-opus-4-6, from: 2026-11-17, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 200000}
  - {id: anthropic/claude-opus-4-7, from: 2026-05-11, until: 2026-11-17, input: 5, output: 25, cache_read: 0.5, context: 1000000}
  - id: anthropic/claude-opus-4-7
    from: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-opus-5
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
  - {id: anthropic/claude-sonnet-4-5, from: 2026-05-11, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, context: 200000}
  - id: anthropic/claude-sonnet-4-5
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - {id: anthropic/claude-sonnet-4-6, from: 2026-05-11, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, context: 200000}
  - id: anthropic/claude-sonnet-4-6
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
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
  - {id: deepseek/deepseek-v4-flash-0731, from: 2026-09-09, until: 2026-11-17, input: 0.13, output: 0.26, cache_read: 0.028, context: 1000000}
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
    retired: true
  - {id: google/gemini-2.5-flash, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 2.5, cache_read: 0.03, context: 1048576}
  - {id: google/gemini-2.5-pro, from: 2026-05-11, until: 2026-11-17, input: 1.25, output: 10, cache_read: 0.125, tiers: [{input: 2.5, output: 15, cache_read: 0.25, above: 200000}], context: 1048576}
  - id: google/gemini-3-flash-preview
    from: 2026-05-11
    input: 0.5
    output: 3
    cache_read: 0.05
    tool_calls: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    tiers:
      - {input: 0.5, output: 3, cache_read: 0.05, above: 200000}
    context: 1048576
  - id: google/gemini-3.1-pro-preview
    from: 2026-05-11
    input: 2
    output: 12
    cache_read: 0.2
    tool_calls: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    tiers:
      - {input: 4, output: 18, cache_read: 0.4, above: 200000}
    context: 1048576
  - id: google/gemini-3.6-flash
    from: 2026-11-17
    input: 1.5
    output: 7.5
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-3.7-flash
    from: 2026-11-17
    input: 0.75
    output: 3.75
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-3.8-flash
    from: 2026-11-17
    input: 0.75
    output: 3.75
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-4-argon
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 65536
    context: 1048576
  - {id: moonshot-ai/kimi-k2.7-code, from: 2026-09-09, until: 2026-11-17, input: 0.95, output: 4, cache_read: 0.19, context: 262144}
  - id: moonshot-ai/kimi-k2.7-code
    from: 2026-11-17
    input: 0.95
    output: 4
    cache_read: 0.19
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
    retired: true
  - {id: moonshot-ai/kimi-k3, from: 2026-09-09, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, context: 1048576}
  - id: moonshot-ai/kimi-k3
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
    retired: true
  - {id: nvidia/nemotron-3-super-120b-a12b, from: 2026-05-11, until: 2026-11-17, input: 0.25, output: 2.5, context: 1000000}
  - {id: nvidia/nemotron-3-super-120b-a12b, from: 2026-11-17, input: 0.25, output: 2.5, tool_calls: true, input_modalities: [text], max_output: 32000, context: 1000000, retired: true}
  - {id: openai/gpt-5-mini, from: 2026-05-11, until: 2026-11-17, input: 0.25, output: 2, cache_read: 0.025, context: 400000}
  - {id: openai/gpt-5-mini, from: 2026-11-17, input: 0.25, output: 2, cache_read: 0.025, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 400000, retired: true}
  - {id: openai/gpt-5.1, from: 2026-05-11, until: 2026-11-17, input: 1.25, output: 10, cache_read: 0.125, context: 400000}
  - {id: openai/gpt-5.1, from: 2026-11-17, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 400000, retired: true}
  - {id: openai/gpt-5.2, from: 2026-05-11, until: 2026-11-17, input: 1.75, output: 14, cache_read: 0.175, context: 400000}
  - {id: openai/gpt-5.2, from: 2026-11-17, input: 1.75, output: 14, cache_read: 0.175, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 400000, retired: true}
  - {id: openai/gpt-5.4, from: 2026-05-11, until: 2026-11-17, input: 2.5, output: 15, cache_read: 0.25, context: 1050000}
  - {id: openai/gpt-5.4, from: 2026-11-17, input: 2.5, output: 15, cache_read: 0.25, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 1050000, retired: true}
  - {id: openai/gpt-5.5, from: 2026-05-11, input: 5, output: 30, cache_read: 0.5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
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
  - id: openai/gpt-6-astra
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
      - {input: 20, output: 75, cache_read: 2, cache_write: 12.5, above: 272000}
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
      - {input: 0.2, output: 0.75, cache_read: 0.02, cache_write: 0.125, above: 272000}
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
      - {input: 4, output: 15, cache_read: 0.4, cache_write: 2.5, above: 272000}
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
      - {input: 4, output: 15, cache_read: 0.2, cache_write: 2.5, above: 272000}
    context: 1050000
  - id: perplexity/deepseek-v4-pro-0813
    from: 2026-11-17
    input: 1.32
    output: 3.96
    cache_read: 0.044
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
    listed_as: deepseek/deepseek-v4-pro-0813
  - id: perplexity/glm-5.3
    from: 2026-11-17
    input: 1.4
    output: 4.4
    cache_read: 0.26
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1000000
    listed_as: zai/glm-5.3
  - id: perplexity/glm-5.3-flash
    from: 2026-11-17
    input: 0.15
    output: 0.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 131072
    context: 1000000
    listed_as: zai/glm-5.3-flash
  - id: perplexity/kimi-k3
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
    listed_as: moonshotai/kimi-k3
  - id: perplexity/nemotron-3.5-super-120b-a12b
    from: 2026-11-17
    input: 0.2
    output: 0.5
    cache_read: 0.04
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1048576
    listed_as: nvidia/nemotron-3.5-super-120b-a12b
  - {id: perplexity/sonar, from: 2026-05-11, input: 0.25, output: 2.5, cache_read: 0.0625, tool_calls: true, input_modalities: [text], max_output: 8192, context: 128000}
  - {id: xai/grok-4-1-fast-non-reasoning, from: 2026-05-11, until: 2026-11-17, input: 0.2, output: 0.5, cache_read: 0.05, context: 2000000}
  - id: xai/grok-4-1-fast-non-reasoning
    from: 2026-11-17
    input: 0.2
    output: 0.5
    cache_read: 0.05
    tool_calls: true
    input_modalities: [text, image]
    max_output: 30000
    context: 2000000
    retired: true
    listed_as: x-ai/grok-4.1-fast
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
  - id: xai/grok-4.6
    from: 2026-09-09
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
    cache_write: 2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 500000
    tiers:
      - {input: 4, output: 12, cache_read: 1, cache_write: 2, above: 200000}
    context: 500000
