# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: sap-ai-core
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: amazon--nova-lite, from: 2026-07-30, until: 2026-11-17, input: 0.3, output: 2.37, context: 1000000}
  - {id: amazon--nova-lite, from: 2026-11-17, input: 0.3, output: 2.5, tool_calls: true, input_modalities: [text, image, video], max_output: 64000, context: 1000000, listed_as: amazon/nova-2-lite}
  - {id: amazon--nova-micro, from: 2026-07-30, until: 2026-11-17, input: 0.03, output: 0.1, context: 128000}
  - {id: amazon--nova-micro, from: 2026-11-17, input: 0.035, output: 0.14, tool_calls: true, input_modalities: [text], max_output: 8192, context: 128000}
  - {id: amazon--nova-pro, from: 2026-07-30, until: 2026-11-17, input: 0.56, output: 2.13, context: 300000}
  - {id: amazon--nova-pro, from: 2026-11-17, input: 0.8, output: 3.2, tool_calls: true, input_modalities: [text, image, video], max_output: 8192, context: 300000}
  - id: anthropic--claude-3-haiku
    from: 2026-05-11
    input: 0.25
    output: 1.25
    cache_read: 0.03
    cache_write: 0.3
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 4096
    context: 200000
  - {id: anthropic--claude-3-opus, from: 2026-05-11, until: 2026-07-30, input: 15, output: 75, cache_read: 1.5, cache_write: 18.75, context: 200000}
  - {id: anthropic--claude-3-opus, from: 2026-07-30, until: 2026-11-17, input: 15, output: 75, cache_read: 1.5, cache_write: 18.75, context: 200000, retired: true}
  - {id: anthropic--claude-3-sonnet, from: 2026-05-11, until: 2026-07-30, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000}
  - {id: anthropic--claude-3-sonnet, from: 2026-07-30, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000, retired: true}
  - {id: anthropic--claude-3.5-sonnet, from: 2026-05-11, until: 2026-07-30, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000}
  - {id: anthropic--claude-3.5-sonnet, from: 2026-07-30, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000, retired: true}
  - {id: anthropic--claude-3.7-sonnet, from: 2026-05-11, until: 2026-07-30, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000}
  - {id: anthropic--claude-3.7-sonnet, from: 2026-07-30, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000, retired: true}
  - {id: anthropic--claude-4-opus, from: 2026-05-11, until: 2026-07-30, input: 15, output: 75, cache_read: 1.5, cache_write: 18.75, context: 200000}
  - id: anthropic--claude-4-opus
    from: 2026-07-30
    input: 15
    output: 75
    cache_read: 1.5
    cache_write: 18.75
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 32000
    context: 200000
    retired: true
  - {id: anthropic--claude-4-sonnet, from: 2026-05-11, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000}
  - id: anthropic--claude-4-sonnet
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
    retired: true
  - {id: anthropic--claude-4.5-haiku, from: 2026-05-11, input: 1, output: 5, cache_read: 0.1, cache_write: 1.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 64000, context: 200000}
  - {id: anthropic--claude-4.5-opus, from: 2026-05-11, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 64000, context: 200000}
  - id: anthropic--claude-4.5-sonnet
    from: 2026-05-11
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: anthropic--claude-4.6-opus
    from: 2026-05-11
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic--claude-4.6-sonnet
    from: 2026-05-11
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 1000000
  - id: anthropic--claude-4.7-opus
    from: 2026-07-30
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic--claude-4.8-opus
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
  - {id: cohere--command-a-reasoning, from: 2026-07-30, until: 2026-11-17, input: 0.63, output: 5.05, context: 256000}
  - id: cohere--command-a-reasoning
    from: 2026-11-17
    input: 2.5
    output: 10
    tool_calls: true
    input_modalities: [text]
    max_output: 32000
    context: 256000
    retired: true
    listed_as: cohere/command-a-reasoning-08-2025
  - {id: gemini-2.5-flash, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 2.5, cache_read: 0.03, context: 1048576}
  - id: gemini-2.5-flash
    from: 2026-11-17
    input: 0.3
    output: 2.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
    retired: true
  - {id: gemini-2.5-flash-lite, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.4, cache_read: 0.025, context: 1048576}
  - {id: gemini-2.5-flash-lite, from: 2026-07-30, until: 2026-11-17, input: 0.1, output: 0.4, cache_read: 0.01, context: 1048576}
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
    retired: true
  - {id: gemini-2.5-pro, from: 2026-05-11, until: 2026-11-17, input: 1.25, output: 10, cache_read: 0.125, context: 1048576}
  - id: gemini-2.5-pro
    from: 2026-11-17
    input: 1.25
    output: 10
    cache_read: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
    retired: true
  - id: gemini-3.1-flash-lite
    from: 2026-07-30
    input: 0.25
    output: 1.5
    cache_read: 0.025
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: gemini-3.5-flash
    from: 2026-07-30
    input: 1.5
    output: 9
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: gpt-4.1, from: 2026-05-11, until: 2026-07-30, input: 2, output: 8, cache_read: 0.5, context: 1047576}
  - {id: gpt-4.1, from: 2026-07-30, until: 2026-11-17, input: 2, output: 8, cache_read: 0.32, context: 1047576}
  - id: gpt-4.1
    from: 2026-11-17
    input: 2
    output: 8
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 32768
    context: 1047576
    retired: true
  - {id: gpt-4.1-mini, from: 2026-05-11, until: 2026-11-17, input: 0.4, output: 1.6, cache_read: 0.1, context: 1047576}
  - id: gpt-4.1-mini
    from: 2026-11-17
    input: 0.4
    output: 1.6
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 32768
    context: 1047576
    retired: true
  - {id: gpt-4.1-nano, from: 2026-07-30, until: 2026-11-17, input: 0.08, output: 0.26, context: 1047576}
  - {id: gpt-4.1-nano, from: 2026-11-17, input: 0.1, output: 0.4, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768, context: 1047576, retired: true}
  - {id: gpt-5, from: 2026-05-11, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5-mini, from: 2026-05-11, input: 0.25, output: 2, cache_read: 0.025, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5-nano, from: 2026-05-11, input: 0.05, output: 0.4, cache_read: 0.005, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5.2, from: 2026-07-30, until: 2026-11-17, input: 1.25, output: 9.44, cache_read: 0.12, context: 400000}
  - {id: gpt-5.2, from: 2026-11-17, input: 1.75, output: 14, cache_read: 0.175, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5.4, from: 2026-07-30, input: 2.5, output: 15, cache_read: 0.25, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - {id: gpt-5.5, from: 2026-07-30, input: 5, output: 30, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - {id: gpt-5.6-luna, from: 2026-09-09, until: 2026-11-17, input: 1, output: 6, cache_read: 0.1, tiers: [{input: 2, output: 9, cache_read: 0.2, above: 272000}], context: 1050000}
  - id: gpt-5.6-luna
    from: 2026-11-17
    input: 0.2
    output: 1.2
    cache_read: 0.02
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.4, output: 1.8, cache_read: 0.04, above: 272000}
    context: 1050000
  - {id: gpt-5.6-sol, from: 2026-09-09, until: 2026-11-17, input: 5, output: 30, cache_read: 0.5, tiers: [{input: 10, output: 45, cache_read: 1, above: 272000}], context: 1050000}
  - id: gpt-5.6-sol
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.4
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 8, output: 30, cache_read: 0.8, above: 272000}
    context: 1050000
  - {id: gpt-5.6-terra, from: 2026-09-09, until: 2026-11-17, input: 2.5, output: 15, cache_read: 0.25, tiers: [{input: 5, output: 22.5, cache_read: 0.5, above: 272000}], context: 1050000}
  - id: gpt-5.6-terra
    from: 2026-11-17
    input: 2
    output: 12
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 4, output: 18, cache_read: 0.4, above: 272000}
    context: 1050000
  - {id: mistralai--mistral-medium-instruct, from: 2026-07-30, until: 2026-11-17, input: 0.36, output: 1.22, context: 128000}
  - id: mistralai--mistral-medium-instruct
    from: 2026-11-17
    input: 0.4
    output: 2
    tool_calls: true
    input_modalities: [text, image]
    max_output: 128000
    context: 128000
    retired: true
    listed_as: mistral/mistral-medium-2505
  - {id: mistralai--mistral-small, from: 2026-07-30, until: 2026-11-17, input: 0.07, output: 0.28, context: 128000}
  - id: mistralai--mistral-small
    from: 2026-11-17
    input: 0.15
    output: 0.6
    tool_calls: true
    input_modalities: [text, image]
    max_output: 128000
    context: 128000
    retired: true
    listed_as: mistral/mistral-small-2603
  - {id: sap-abap-1, from: 2026-07-30, until: 2026-11-17, input: 0.48, output: 1.7, context: 32768}
  - {id: sonar, from: 2026-05-11, input: 1, output: 1, tool_calls: false, input_modalities: [text], max_output: 4096, context: 128000}
  - {id: sonar-deep-research, from: 2026-05-11, input: 2, output: 8, reasoning: 3, tool_calls: false, input_modalities: [text], max_output: 32768, context: 128000}
  - {id: sonar-pro, from: 2026-05-11, input: 3, output: 15, tool_calls: false, input_modalities: [text, image], max_output: 8192, context: 200000}
