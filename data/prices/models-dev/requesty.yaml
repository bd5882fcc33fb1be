# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: requesty
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: anthropic/claude-3-7-sonnet, from: 2026-05-11, until: 2026-09-09, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000}
  - {id: anthropic/claude-haiku-4-5, from: 2026-05-11, until: 2026-09-09, input: 1, output: 5, cache_read: 0.1, cache_write: 1.25, context: 200000}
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
  - {id: anthropic/claude-sonnet-4, from: 2026-05-11, until: 2026-09-09, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000}
  - {id: anthropic/claude-sonnet-4-5, from: 2026-05-11, until: 2026-09-09, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 1000000}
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
  - {id: claude-fable-5, from: 2026-09-09, until: 2026-11-17, input: 10, output: 50, cache_read: 1, cache_write: 12.5, context: 1000000}
  - id: claude-fable-5
    from: 2026-11-17
    input: 11
    output: 55
    cache_read: 1.1
    cache_write: 13.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-fable-5.1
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
  - id: "claude-fable-5.1@eu"
    variant: region-eu
    from: 2026-09-09
    input: 11
    output: 55
    cache_read: 0.275
    cache_write: 13.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: "claude-fable-5@eu"
    variant: region-eu
    from: 2026-09-09
    input: 11
    output: 55
    cache_read: 1.1
    cache_write: 13.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-haiku-4-5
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
  - id: "claude-haiku-4-5@eu"
    variant: region-eu
    from: 2026-09-09
    input: 1.1
    output: 5.5
    cache_read: 0.11
    cache_write: 1.375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: claude-haiku-5-5
    from: 2026-11-17
    input: 0.1
    output: 0.5
    cache_read: 0.01
    cache_write: 0.13
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.5, output: 2.5, cache_read: 0.05, cache_write: 0.63, above: 100000}
    context: 1000000
  - id: "claude-haiku-5-5@eu"
    variant: region-eu
    from: 2026-11-17
    input: 0.11
    output: 0.55
    cache_read: 0.02
    cache_write: 0.14
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.55, output: 2.75, cache_read: 0.06, cache_write: 0.69, above: 100000}
    context: 1000000
  - {id: claude-opus-4-1, from: 2026-09-09, until: 2026-11-17, input: 15, output: 75, cache_read: 1.5, cache_write: 18.75, context: 200000}
  - id: claude-opus-4-5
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
  - id: "claude-opus-4-5@eu"
    variant: region-eu
    from: 2026-09-09
    input: 5.5
    output: 27.5
    cache_read: 0.55
    cache_write: 6.875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: claude-opus-4-6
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
  - id: "claude-opus-4-6@eu"
    variant: region-eu
    from: 2026-09-09
    input: 5.5
    output: 27.5
    cache_read: 0.55
    cache_write: 6.875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-opus-4-7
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
  - id: "claude-opus-4-7@eu"
    variant: region-eu
    from: 2026-09-09
    input: 5.5
    output: 27.5
    cache_read: 0.55
    cache_write: 6.875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-opus-4-8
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
  - id: "claude-opus-4-8@eu"
    variant: region-eu
    from: 2026-09-09
    input: 5.5
    output: 27.5
    cache_read: 0.55
    cache_write: 6.875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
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
  - id: claude-opus-5-5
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
  - id: "claude-opus-5-5@eu"
    variant: region-eu
    from: 2026-11-17
    input: 4.4
    output: 22
    cache_read: 0.22
    cache_write: 5.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: "claude-opus-5@eu"
    variant: region-eu
    from: 2026-09-09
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
    from: 2026-09-09
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    tiers:
      - {input: 6, output: 22.5, cache_read: 0.6, cache_write: 7.5, above: 200000}
    context: 1000000
  - id: "claude-sonnet-4-5@eu"
    variant: region-eu
    from: 2026-09-09
    input: 3.3
    output: 16.5
    cache_read: 0.3
    cache_write: 4.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    tiers:
      - {input: 6.6, output: 24.75, cache_read: 0.6, cache_write: 8.25, above: 200000}
    context: 1000000
  - id: claude-sonnet-4-6
    from: 2026-09-09
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 1000000
  - id: "claude-sonnet-4-6@eu"
    variant: region-eu
    from: 2026-09-09
    input: 3.3
    output: 16.5
    cache_read: 0.3
    cache_write: 4.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 1000000
  - id: "claude-sonnet-4@eu"
    variant: region-eu
    from: 2026-09-09
    until: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tiers:
      - {input: 6, output: 22.5, cache_read: 0.6, cache_write: 7.5, above: 200000}
    context: 1000000
  - id: claude-sonnet-5
    from: 2026-09-09
    input: 2
    output: 10
    cache_read: 0.2
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: claude-sonnet-5-5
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
  - id: "claude-sonnet-5-5@eu"
    variant: region-eu
    from: 2026-11-17
    input: 2.2
    output: 11
    cache_read: 0.11
    cache_write: 2.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: "claude-sonnet-5@eu"
    variant: region-eu
    from: 2026-09-09
    input: 2.2
    output: 11
    cache_read: 0.22
    cache_write: 2.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: deepseek-v4-flash, from: 2026-09-09, input: 0.28, output: 0.56, cache_read: 0.07, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - {id: deepseek-v4-flash-0731, from: 2026-09-09, input: 0.28, output: 0.56, cache_read: 0.07, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - id: "deepseek-v4-flash-0731@eu"
    variant: region-eu
    from: 2026-09-09
    input: 0.28
    output: 0.56
    cache_read: 0.07
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1048576
  - {id: deepseek-v4-pro, from: 2026-09-09, input: 1.32, output: 3.96, cache_read: 0.044, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - {id: deepseek-v4-pro-0813, from: 2026-09-09, input: 1.32, output: 3.96, cache_read: 0.044, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - {id: "deepseek-v4-pro-0813@eu", variant: region-eu, from: 2026-09-09, until: 2026-11-17, input: 1.75, output: 3.5, cache_read: 0.44, context: 1048576}
  - id: "deepseek-v4-pro-0813@eu"
    variant: region-eu
    from: 2026-11-17
    input: 1.75
    output: 3.5
    cache_read: 0.44
    cache_write: 3.5
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
    context: 1048576
  - id: "deepseek-v4-pro@eu"
    variant: region-eu
    from: 2026-09-09
    input: 1.75
    output: 3.5
    cache_read: 0.44
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 1048576
    context: 1048576
  - {id: deepseek-v4.1-flash, from: 2026-11-17, input: 0.5, output: 1.5, cache_read: 0.05, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 393216, context: 1048576}
  - id: deepseek-v4.1-flash-1017
    from: 2026-11-17
    input: 0.35
    output: 1.32
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 393216
    context: 1048576
  - id: "deepseek-v4.1-flash-1017@eu"
    variant: region-eu
    from: 2026-11-17
    input: 0.35
    output: 1.32
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 393216
    context: 1048576
  - id: "deepseek-v4.1-flash@eu"
    variant: region-eu
    from: 2026-11-17
    input: 0.5
    output: 1.5
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 393216
    context: 1048576
  - {id: devstral-latest, from: 2026-09-09, input: 0.44, output: 2.2, cache_read: 0.44, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 256000, context: 256000}
  - id: "devstral-latest@eu"
    variant: region-eu
    from: 2026-09-09
    input: 0.44
    output: 2.2
    cache_read: 0.44
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 256000
    context: 256000
  - id: fugu-ultra
    from: 2026-09-09
    input: 5
    output: 30
    cache_read: 0.5
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 131072
    tiers:
      - {input: 10, output: 45, cache_read: 1, above: 272000}
    context: 1048576
  - id: "gemini-2.5-flash-lite@eu"
    variant: region-eu
    from: 2026-09-09
    input: 0.1
    output: 0.4
    cache_read: 0.01
    cache_write: 0.18333
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65535
    context: 1048576
  - id: "gemini-2.5-flash@eu"
    variant: region-eu
    from: 2026-09-09
    input: 0.3
    output: 2.5
    cache_read: 0.075
    cache_write: 0.55
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65535
    context: 1048576
  - id: "gemini-2.5-pro@eu"
    variant: region-eu
    from: 2026-09-09
    input: 1.25
    output: 10
    cache_read: 0.31
    cache_write: 2.375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65535
    tiers:
      - {input: 2.5, output: 15, cache_read: 0.62, cache_write: 4.75, above: 200000}
    context: 1048576
  - id: gemini-3.1-flash-lite
    from: 2026-09-09
    input: 0.25
    output: 1.5
    cache_read: 0.025
    cache_write: 0.08333
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65535
    context: 1048576
  - id: "gemini-3.1-flash-lite@eu"
    variant: region-eu
    from: 2026-09-09
    input: 0.275
    output: 1.65
    cache_read: 0.0275
    cache_write: 0.091663
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65535
    context: 1048576
  - id: gemini-3.1-pro-preview
    from: 2026-09-09
    input: 2
    output: 12
    cache_read: 0.2
    cache_write: 4.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65535
    tiers:
      - {input: 4, output: 18, cache_read: 0.4, cache_write: 9, above: 200000}
    context: 1048576
  - id: gemini-3.5-flash
    from: 2026-09-09
    input: 1.5
    output: 9
    cache_read: 0.15
    cache_write: 1.583
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65535
    context: 1048576
  - id: gemini-3.5-flash-lite
    from: 2026-09-09
    input: 0.3
    output: 2.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65535
    context: 1048576
  - id: "gemini-3.5-flash-lite@eu"
    variant: region-eu
    from: 2026-09-09
    input: 0.33
    output: 2.75
    cache_read: 0.033
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65535
    context: 1048576
  - id: "gemini-3.5-flash@eu"
    variant: region-eu
    from: 2026-09-09
    input: 1.65
    output: 9.9
    cache_read: 0.165
    cache_write: 1.7413
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65535
    context: 1048576
  - id: gemini-3.6-flash
    from: 2026-09-09
    input: 1.5
    output: 7
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65535
    context: 1048576
  - id: gemini-3.7-flash
    from: 2026-09-09
    input: 0.75
    output: 3.75
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65535
    context: 1048576
  - id: "gemini-3.7-flash@eu"
    variant: region-eu
    from: 2026-09-09
    input: 0.825
    output: 4.125
    cache_read: 0.0825
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65535
    context: 1048576
  - id: gemini-3.8-flash
    from: 2026-09-09
    input: 0.75
    output: 3.75
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65535
    context: 1048576
  - id: "gemini-3.8-flash@eu"
    variant: region-eu
    from: 2026-09-09
    input: 0.825
    output: 4.125
    cache_read: 0.0825
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65535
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
  - id: "gemini-4-argon@eu"
    variant: region-eu
    from: 2026-11-17
    input: 2.2
    output: 11
    cache_read: 0.11
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: gemini-4-carbon
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    cache_write: 2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: "gemini-4-carbon@eu"
    variant: region-eu
    from: 2026-11-17
    input: 2.2
    output: 11
    cache_read: 0.11
    cache_write: 2.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: gemini-4-hydrogen
    from: 2026-11-17
    input: 1.5
    output: 7.5
    cache_read: 0.075
    cache_write: 1.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: "gemini-4-hydrogen@eu"
    variant: region-eu
    from: 2026-11-17
    input: 1.65
    output: 8.25
    cache_read: 0.0825
    cache_write: 1.65
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: "gemini-4-hydrogen@us"
    variant: region-us
    from: 2026-11-17
    input: 1.65
    output: 8.25
    cache_read: 0.0825
    cache_write: 1.65
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: gemma-4-26b-a4b-it, from: 2026-09-09, input: 0.07, output: 0.34, cache_read: 0.07, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768, context: 262144}
  - {id: glm-5.1, from: 2026-09-09, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 128000, context: 200000}
  - {id: "glm-5.1@eu", variant: region-eu, from: 2026-09-09, until: 2026-11-17, input: 1.4, output: 4.4, cache_read: 1.4, context: 200000}
  - {id: glm-5.2, from: 2026-09-09, input: 0.8, output: 2.55, cache_read: 0.16, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - {id: glm-5.2-fast, variant: fast, from: 2026-09-09, until: 2026-11-17, input: 2.1, output: 6.6, cache_read: 0.21, context: 1000000}
  - {id: "glm-5.2@eu", variant: region-eu, from: 2026-09-09, until: 2026-11-17, input: 1.2, output: 4.2, cache_read: 0.26, context: 1048576}
  - id: "glm-5.2@eu"
    variant: region-eu
    from: 2026-11-17
    input: 1.2
    output: 4.2
    cache_read: 0.26
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1048576
    retired: true
  - {id: glm-5.3, from: 2026-09-09, input: 1.2, output: 4.2, cache_read: 0.26, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 1048576, context: 1048576}
  - id: glm-5.3-flash
    from: 2026-09-09
    input: 0.2
    output: 0.6
    cache_read: 0.07
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 262144
    context: 1000000
  - id: "glm-5.3-flash@eu"
    variant: region-eu
    from: 2026-09-09
    input: 0.2
    output: 0.6
    cache_read: 0.07
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 262144
    context: 1000000
  - id: "glm-5.3@eu"
    variant: region-eu
    from: 2026-09-09
    input: 1.2
    output: 4.2
    cache_read: 0.26
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 1048576
    context: 1048576
  - {id: google/gemini-2.5-flash, from: 2026-05-11, until: 2026-09-09, input: 0.3, output: 2.5, cache_read: 0.075, cache_write: 0.55, context: 1048576}
  - id: google/gemini-2.5-pro
    from: 2026-05-11
    until: 2026-09-09
    input: 1.25
    output: 10
    cache_read: 0.31
    cache_write: 2.375
    tiers:
      - {input: 2.5, output: 15, cache_read: 0.25, cache_write: 2.375, above: 200000}
    context: 1048576
  - {id: google/gemini-3-flash-preview, from: 2026-05-11, until: 2026-09-09, input: 0.5, output: 3, cache_read: 0.05, cache_write: 1, context: 1048576}
  - {id: google/gemini-3-pro-preview, from: 2026-05-11, until: 2026-09-09, input: 2, output: 12, cache_read: 0.2, cache_write: 4.5, context: 1048576}
  - id: "gpt-4.1-mini@eu"
    variant: region-eu
    from: 2026-09-09
    input: 0.44
    output: 1.76
    cache_read: 0.11
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 32768
    context: 1047576
  - id: "gpt-4.1-nano@eu"
    variant: region-eu
    from: 2026-09-09
    input: 0.11
    output: 0.44
    cache_read: 0.0275
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 1047576
  - id: "gpt-4.1@eu"
    variant: region-eu
    from: 2026-09-09
    input: 2.2
    output: 8.8
    cache_read: 0.55
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 32768
    context: 1047576
  - id: "gpt-4o-mini@eu"
    variant: region-eu
    from: 2026-09-09
    input: 0.165
    output: 0.66
    cache_read: 0.0825
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 16000
    context: 128000
  - id: "gpt-5-mini@eu"
    variant: region-eu
    from: 2026-09-09
    input: 0.275
    output: 2.2
    cache_read: 0.0275
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 100000
    context: 200000
  - id: "gpt-5-nano@eu"
    variant: region-eu
    from: 2026-09-09
    input: 0.055
    output: 0.44
    cache_read: 0.0055
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 100000
    context: 200000
  - id: "gpt-5.1@eu"
    variant: region-eu
    from: 2026-09-09
    input: 1.375
    output: 11
    cache_read: 0.1375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
  - {id: gpt-5.3-codex, from: 2026-09-09, input: 1.75, output: 14, cache_read: 0.175, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - {id: gpt-5.4, from: 2026-09-09, input: 2.75, output: 16.5, cache_read: 0.275, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - {id: gpt-5.4-mini, from: 2026-09-09, input: 0.75, output: 4.5, cache_read: 0.075, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5.4-nano, from: 2026-09-09, input: 0.2, output: 1.25, cache_read: 0.02, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5.4-pro, from: 2026-09-09, input: 30, output: 180, cache_read: 30, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1050000}
  - id: "gpt-5.4@eu"
    variant: region-eu
    from: 2026-09-09
    until: 2026-11-17
    input: 2.5
    output: 15
    cache_read: 0.25
    tiers:
      - {input: 5, output: 22.5, cache_read: 0.5, above: 272000}
    context: 1050000
  - id: "gpt-5.4@eu"
    variant: region-eu
    from: 2026-11-17
    input: 2.75
    output: 16.5
    cache_read: 0.275
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 5.5, output: 24.75, cache_read: 0.55, above: 272000}
    context: 1050000
  - {id: gpt-5.5, from: 2026-09-09, input: 5.5, output: 33, cache_read: 0.55, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - {id: gpt-5.5-pro, from: 2026-09-09, input: 30, output: 180, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - {id: "gpt-5.5@eu", variant: region-eu, from: 2026-09-09, until: 2026-11-17, input: 5, output: 30, cache_read: 0.5, tiers: [{input: 10, output: 45, cache_read: 1, above: 272000}], context: 1050000}
  - id: "gpt-5.5@eu"
    variant: region-eu
    from: 2026-11-17
    input: 5.5
    output: 33
    cache_read: 0.55
    cache_write: 5.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 11, output: 49.5, cache_read: 1.1, cache_write: 11, above: 272000}
    context: 1050000
  - {id: gpt-5.6-luna, from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 1.2, cache_read: 0.02, tiers: [{input: 0.4, output: 1.8, cache_read: 0.04, above: 272000}], context: 1050000}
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
    context: 1050000
  - {id: "gpt-5.6-luna@eu", variant: region-eu, from: 2026-09-09, until: 2026-11-17, input: 0.22, output: 1.32, cache_read: 0.022, context: 1050000}
  - id: "gpt-5.6-luna@eu"
    variant: region-eu
    from: 2026-11-17
    input: 0.22
    output: 1.32
    cache_read: 0.022
    cache_write: 0.275
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.44, output: 1.98, cache_read: 0.044, cache_write: 0.55, above: 272000}
    context: 1050000
  - id: gpt-5.6-sol
    from: 2026-09-09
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
  - {id: "gpt-5.6-sol@eu", variant: region-eu, from: 2026-09-09, until: 2026-11-17, input: 5.5, output: 33, cache_read: 0.55, context: 1050000}
  - id: "gpt-5.6-sol@eu"
    variant: region-eu
    from: 2026-11-17
    input: 4.4
    output: 22
    cache_read: 0.44
    cache_write: 5.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 8.8, output: 33, cache_read: 0.88, cache_write: 11, above: 272000}
    context: 1050000
  - {id: gpt-5.6-terra, from: 2026-09-09, until: 2026-11-17, input: 2, output: 12, cache_read: 0.2, tiers: [{input: 4, output: 18, cache_read: 0.4, above: 272000}], context: 1050000}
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
    context: 1050000
  - {id: "gpt-5.6-terra@eu", variant: region-eu, from: 2026-09-09, until: 2026-11-17, input: 2.2, output: 13.2, cache_read: 0.22, context: 1050000}
  - id: "gpt-5.6-terra@eu"
    variant: region-eu
    from: 2026-11-17
    input: 2.2
    output: 13.2
    cache_read: 0.22
    cache_write: 2.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 4.4, output: 19.8, cache_read: 0.44, cache_write: 5.5, above: 272000}
    context: 1050000
  - id: "gpt-5@eu"
    variant: region-eu
    from: 2026-09-09
    input: 1.375
    output: 11
    cache_read: 0.1375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
  - {id: gpt-6-astra, from: 2026-09-09, until: 2026-11-17, input: 10, output: 50, cache_read: 1, tiers: [{input: 20, output: 75, cache_read: 2, above: 272000}], context: 1050000}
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
  - id: "gpt-6-luna@eu"
    variant: region-eu
    from: 2026-11-17
    input: 0.12
    output: 0.6
    cache_read: 0.012
    cache_write: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.24, output: 0.9, cache_read: 0.024, cache_write: 0.3, above: 272000}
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
  - id: "gpt-6-sol@eu"
    variant: region-eu
    from: 2026-11-17
    input: 2.4
    output: 12
    cache_read: 0.24
    cache_write: 3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 4.8, output: 18, cache_read: 0.48, cache_write: 6, above: 272000}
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
  - id: "gpt-6.1-sol@eu"
    variant: region-eu
    from: 2026-11-17
    input: 2.4
    output: 12
    cache_read: 0.12
    cache_write: 3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 4.8, output: 18, cache_read: 0.24, cache_write: 6, above: 272000}
    context: 1050000
  - id: gpt-6.1-terra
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
  - id: "gpt-6.1-terra@eu"
    variant: region-eu
    from: 2026-11-17
    input: 1.2
    output: 6
    cache_read: 0.06
    cache_write: 1.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 2.4, output: 9, cache_read: 0.12, cache_write: 3, above: 272000}
    context: 1050000
  - id: grok-4.2-beta
    from: 2026-09-09
    input: 2
    output: 6
    cache_read: 0.2
    cache_write: 2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 30000
    tiers:
      - {input: 4, output: 12, cache_read: 0.4, cache_write: 4, above: 200000}
    context: 2000000
    listed_as: x-ai/grok-4.20-0309-reasoning
  - id: grok-4.3
    from: 2026-09-09
    input: 1.25
    output: 2.5
    cache_read: 0.2
    cache_write: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 30000
    tiers:
      - {input: 2.5, output: 5, cache_read: 0.4, cache_write: 2.5, above: 200000}
    context: 1000000
  - id: grok-4.5
    from: 2026-09-09
    input: 2
    output: 6
    cache_read: 0.5
    cache_write: 2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 500000
    tiers:
      - {input: 4, output: 12, cache_read: 1, cache_write: 4, above: 200000}
    context: 500000
  - id: grok-4.6
    from: 2026-09-09
    input: 2
    output: 6
    cache_read: 0.5
    cache_write: 2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 500000
    tiers:
      - {input: 4, output: 12, cache_read: 1, cache_write: 4, above: 200000}
    context: 500000
  - id: grok-4.7
    from: 2026-11-17
    input: 2
    output: 6
    cache_read: 0.5
    cache_write: 2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 500000
    context: 500000
  - {id: grok-build-0.1, from: 2026-09-09, input: 1, output: 2, cache_read: 0.1, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 256000, context: 256000}
  - {id: hy3, from: 2026-09-09, input: 0.14, output: 0.58, cache_read: 0.035, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 262144, context: 262144}
  - {id: inkling, from: 2026-09-09, input: 1.87, output: 4.68, cache_read: 0.374, tool_calls: true, structured_output: false, input_modalities: [text, image, audio], max_output: 32768, context: 65536}
  - id: inkling-256k
    from: 2026-09-09
    input: 1.87
    output: 4.68
    cache_read: 0.374
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, audio]
    max_output: 32768
    context: 262144
    listed_as: thinking-machines/inkling
  - {id: kat-coder-pro, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 1.2, context: 256000}
  - id: "kimi-k2.5@eu"
    variant: region-eu
    from: 2026-11-17
    input: 0.72
    output: 3.6
    cache_read: 0.72
    cache_write: 0.72
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 16000
    context: 128000
  - {id: kimi-k2.6, from: 2026-09-09, input: 0.95, output: 4, cache_read: 0.16, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 262144, context: 262144}
  - {id: "kimi-k2.6@eu", variant: region-eu, from: 2026-09-09, until: 2026-11-17, input: 0.95, output: 4, cache_read: 0.95, context: 256000}
  - {id: kimi-k2.7-code, from: 2026-09-09, input: 0.95, output: 4, cache_read: 0.19, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 262144, context: 262144}
  - id: "kimi-k2.7-code@eu"
    variant: region-eu
    from: 2026-09-09
    input: 1.25
    output: 4.5
    cache_read: 0.31
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
  - {id: kimi-k3, from: 2026-09-09, input: 3, output: 15, cache_read: 0.45, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 262144, context: 1048576}
  - id: kimi-k3.1-pro
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.2
    cache_write: 2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
  - id: kimi-k3.1-pro-highspeed
    variant: highspeed
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.2
    cache_write: 4
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
  - id: "kimi-k3.1-pro@eu"
    variant: region-eu
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 1048576
  - id: "kimi-k3@eu"
    variant: region-eu
    from: 2026-09-09
    input: 3
    output: 15
    cache_read: 0.45
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 1048576
  - {id: ling-2.6-1t, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 2.5, context: 262144}
  - {id: ling-2.6-flash, from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.3, context: 262144}
  - {id: mimo-v2.5, from: 2026-09-09, until: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.0028, context: 1048576}
  - id: mimo-v2.5
    from: 2026-11-17
    input: 0.4
    output: 2
    cache_read: 0.08
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 262144
  - {id: mimo-v2.5-pro, from: 2026-09-09, until: 2026-11-17, input: 0.435, output: 0.87, cache_read: 0.0036, context: 1048576}
  - {id: mimo-v2.5-pro, from: 2026-11-17, input: 1, output: 3, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - id: mimo-v2.6-flash
    from: 2026-11-17
    input: 0.14
    output: 0.28
    cache_read: 0.0027
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1048576
  - id: mimo-v2.6-pro
    from: 2026-11-17
    input: 0.43
    output: 0.87
    cache_read: 0.0036
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1048576
  - id: minimax-m2.7
    from: 2026-09-09
    input: 0.3
    output: 1.2
    cache_read: 0.06
    cache_write: 1.2
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    context: 200000
  - id: minimax-m2.7-highspeed
    variant: highspeed
    from: 2026-09-09
    input: 0.6
    output: 2.4
    cache_read: 0.06
    cache_write: 1.2
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    context: 200000
  - {id: minimax-m3, from: 2026-09-09, input: 0.3, output: 1.2, cache_read: 0.06, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 128000, context: 1000000}
  - id: minimax-m3.1-flash
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.015
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 128000
    context: 1000000
  - id: "minimax-m3.1-flash@eu"
    variant: region-eu
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.07
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
  - id: "minimax-m3@eu"
    variant: region-eu
    from: 2026-09-09
    input: 0.4
    output: 2
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
  - {id: mistral-large-4, from: 2026-11-17, input: 0.68, output: 2.09, cache_read: 0.07, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262144, context: 524288}
  - id: "mistral-large-4@eu"
    variant: region-eu
    from: 2026-11-17
    input: 0.68
    output: 2.09
    cache_read: 0.07
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 524288
  - id: mistral-medium-3-5
    from: 2026-09-09
    input: 1.65
    output: 8.25
    cache_read: 1.65
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 209715
    context: 262144
  - id: "mistral-medium-3-5@eu"
    variant: region-eu
    from: 2026-09-09
    input: 1.65
    output: 8.25
    cache_read: 1.65
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 209715
    context: 262144
  - id: mistral-medium-latest
    from: 2026-09-09
    input: 0.44
    output: 2.2
    cache_read: 0.44
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 131072
  - id: "mistral-medium-latest@eu"
    variant: region-eu
    from: 2026-09-09
    input: 0.44
    output: 2.2
    cache_read: 0.44
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 131072
  - id: mistral-small-2603
    from: 2026-09-09
    input: 0.165
    output: 0.66
    cache_read: 0.165
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 256000
    context: 256000
  - id: "mistral-small-2603@eu"
    variant: region-eu
    from: 2026-09-09
    input: 0.165
    output: 0.66
    cache_read: 0.165
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 256000
    context: 256000
  - id: muse-spark-1.3
    from: 2026-11-17
    input: 1.25
    output: 4.25
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 943718
    context: 1048576
  - id: muse-spark-open
    from: 2026-11-17
    input: 1.25
    output: 4.25
    cache_read: 0.15
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1048576
  - id: muse-wonder-1.0
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 943718
    context: 1048576
  - {id: nemotron-3-nano-omni, from: 2026-09-09, until: 2026-11-17, input: 0.06, output: 0.24, cache_read: 0.06, context: 300000}
  - {id: "nemotron-3-nano-omni@eu", variant: region-eu, from: 2026-09-09, until: 2026-11-17, input: 0.06, output: 0.24, cache_read: 0.06, context: 300000}
  - id: nemotron-3-ultra-nvfp4
    variant: nvfp4
    from: 2026-09-09
    input: 0.6
    output: 2.4
    cache_read: 0.12
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 262144
    context: 262144
  - id: nemotron-lightning-3.5-30b-a3b
    from: 2026-09-09
    input: 0.05
    output: 0.2
    cache_read: 0.01
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 262144
    context: 262144
  - {id: nvidia-nemotron-3-super-120b-a12b, from: 2026-09-09, input: 0.1, output: 0.5, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 262144, context: 262144}
  - {id: nvidia-nemotron-3-ultra, from: 2026-09-09, input: 0.5, output: 2.5, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 131072, context: 262144}
  - id: "o4-mini@eu"
    variant: region-eu
    from: 2026-09-09
    input: 1.21
    output: 4.84
    cache_read: 0.3025
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 100000
    context: 200000
  - {id: openai/gpt-4.1, from: 2026-05-11, until: 2026-09-09, input: 2, output: 8, cache_read: 0.5, context: 1047576}
  - {id: openai/gpt-4.1-mini, from: 2026-05-11, until: 2026-09-09, input: 0.4, output: 1.6, cache_read: 0.1, context: 1047576}
  - {id: openai/gpt-4o-mini, from: 2026-05-11, until: 2026-09-09, input: 0.15, output: 0.6, cache_read: 0.08, context: 128000}
  - {id: openai/gpt-5-chat, from: 2026-05-11, until: 2026-09-09, input: 1.25, output: 10, context: 400000}
  - {id: openai/gpt-5-codex, from: 2026-05-11, until: 2026-09-09, input: 1.25, output: 10, cache_read: 0.125, context: 400000}
  - {id: openai/gpt-5-mini, from: 2026-05-11, until: 2026-09-09, input: 0.25, output: 2, cache_read: 0.03, context: 128000}
  - {id: openai/gpt-5-nano, from: 2026-05-11, until: 2026-09-09, input: 0.05, output: 0.4, cache_read: 0.01, context: 16000}
  - {id: openai/gpt-5-pro, from: 2026-05-11, until: 2026-09-09, input: 15, output: 120, context: 400000}
  - {id: openai/gpt-5.1, from: 2026-05-11, until: 2026-09-09, input: 1.25, output: 10, cache_read: 0.125, context: 400000}
  - {id: openai/gpt-5.1-chat, from: 2026-05-11, until: 2026-09-09, input: 1.25, output: 10, cache_read: 0.125, context: 128000}
  - {id: openai/gpt-5.1-codex, from: 2026-05-11, until: 2026-09-09, input: 1.25, output: 10, cache_read: 0.125, context: 400000}
  - {id: openai/gpt-5.1-codex-max, from: 2026-05-11, until: 2026-09-09, input: 1.1, output: 9, cache_read: 0.11, context: 400000}
  - {id: openai/gpt-5.1-codex-mini, from: 2026-05-11, until: 2026-09-09, input: 0.25, output: 2, cache_read: 0.025, context: 400000}
  - {id: openai/gpt-5.2, from: 2026-05-11, until: 2026-09-09, input: 1.75, output: 14, cache_read: 0.175, context: 400000}
  - {id: openai/gpt-5.2-chat, from: 2026-05-11, until: 2026-09-09, input: 1.75, output: 14, cache_read: 0.175, context: 128000}
  - {id: openai/gpt-5.2-codex, from: 2026-05-11, until: 2026-09-09, input: 1.75, output: 14, cache_read: 0.175, context: 400000}
  - {id: openai/gpt-5.2-pro, from: 2026-05-11, until: 2026-09-09, input: 21, output: 168, context: 400000}
  - {id: openai/gpt-5.3-codex, from: 2026-05-11, until: 2026-09-09, input: 1.75, output: 14, cache_read: 0.175, context: 400000}
  - {id: openai/gpt-5.4, from: 2026-05-11, until: 2026-07-30, input: 2.5, output: 15, cache_read: 0.25, tiers: [{input: 5, output: 22.5, cache_read: 0.5, above: 200000}], context: 1050000}
  - {id: openai/gpt-5.4, from: 2026-07-30, until: 2026-09-09, input: 2.5, output: 15, cache_read: 0.25, tiers: [{input: 5, output: 22.5, cache_read: 0.5, above: 272000}], context: 1050000}
  - {id: openai/gpt-5.4-pro, from: 2026-05-11, until: 2026-09-09, input: 30, output: 180, cache_read: 30, context: 1050000}
  - {id: openai/o4-mini, from: 2026-05-11, until: 2026-09-09, input: 1.1, output: 4.4, cache_read: 0.28, context: 200000}
  - {id: qwen3.5-27b, from: 2026-09-09, input: 0.26, output: 2.6, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 262144}
  - {id: qwen3.5-2b, from: 2026-09-09, input: 0.02, output: 0.1, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 81920, context: 262144}
  - {id: qwen3.5-35b-a3b, from: 2026-09-09, input: 0.14, output: 1, cache_read: 0.05, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 262144}
  - id: qwen3.6-plus
    from: 2026-09-09
    input: 0.5
    output: 3
    cache_read: 0.05
    cache_write: 0.625
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    context: 1000000
  - id: qwen3.7-max
    from: 2026-09-09
    input: 2.5
    output: 7.5
    cache_read: 0.25
    cache_write: 3.125
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1048576
  - id: qwen3.7-plus
    from: 2026-09-09
    input: 0.32
    output: 1.28
    cache_read: 0.032
    cache_write: 0.4
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1048576
  - {id: qwen3.8-2.4T-A95B, from: 2026-09-09, input: 2, output: 6, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 262144, context: 262144}
  - {id: "qwen3.8-2.4T-A95B@eu", variant: region-eu, from: 2026-09-09, until: 2026-11-17, input: 2.5, output: 6, cache_read: 0.63, context: 1000000}
  - id: "qwen3.8-2.4T-A95B@eu"
    variant: region-eu
    from: 2026-11-17
    input: 2.5
    output: 6
    cache_read: 0.63
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 262144
    context: 1000000
  - id: qwen3.8-flash
    from: 2026-09-09
    input: 0.16
    output: 0.47
    cache_read: 0.016
    cache_write: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1048576
  - {id: qwen3.8-flash-next, from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 0.5, cache_read: 0.05, context: 262144}
  - id: qwen3.8-flash-next
    from: 2026-11-17
    input: 0.2
    output: 0.5
    cache_read: 0.05
    cache_write: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
  - {id: "qwen3.8-flash-next@eu", variant: region-eu, from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 0.5, cache_read: 0.05, context: 262144}
  - id: "qwen3.8-flash-next@eu"
    variant: region-eu
    from: 2026-11-17
    input: 0.2
    output: 0.5
    cache_read: 0.05
    cache_write: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
  - id: qwen3.8-max
    from: 2026-09-09
    input: 2
    output: 6
    cache_read: 0.25
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 1048576
  - {id: ring-2.6-1t, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 2.5, context: 262144}
  - {id: seed-1.8, from: 2026-09-09, input: 0.25, output: 2, cache_read: 0.05, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 64000, context: 256000}
  - {id: seed-2.0-code, from: 2026-09-09, input: 0.5, output: 3, cache_read: 0.1, tool_calls: true, structured_output: false, input_modalities: [text, image, video], max_output: 131072, context: 256000}
  - {id: seed-2.0-mini, from: 2026-09-09, input: 0.1, output: 0.4, cache_read: 0.02, tool_calls: true, structured_output: false, input_modalities: [text, image, video], max_output: 32000, context: 256000}
  - {id: seed-2.0-pro, from: 2026-09-09, input: 0.5, output: 3, cache_read: 0.1, tool_calls: true, structured_output: false, input_modalities: [text, image, video], max_output: 128000, context: 256000}
  - id: step-3.7-flash
    from: 2026-09-09
    input: 0.2
    output: 1.15
    cache_read: 0.04
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 256000
    context: 262144
  - {id: step-5-preview, from: 2026-11-17, input: 1, output: 2.7, cache_read: 0.05, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 1048576}
  - {id: thinkingcap-qwen3.6-27b, from: 2026-09-09, until: 2026-11-17, input: 0.4, output: 2.6, cache_read: 0.05, context: 262144}
  - {id: "thinkingcap-qwen3.6-27b@eu", variant: region-eu, from: 2026-09-09, until: 2026-11-17, input: 0.4, output: 2.6, cache_read: 0.05, context: 262144}
  - {id: xai/grok-4, from: 2026-05-11, until: 2026-09-09, input: 3, output: 15, cache_read: 0.75, cache_write: 3, context: 256000}
  - {id: xai/grok-4-fast, from: 2026-05-11, until: 2026-09-09, input: 0.2, output: 0.5, cache_read: 0.05, cache_write: 0.2, context: 2000000}
