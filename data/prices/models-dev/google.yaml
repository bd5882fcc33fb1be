# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: google
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: gemini-1.5-flash, from: 2026-05-11, until: 2026-07-30, input: 0.075, output: 0.3, cache_read: 0.01875, context: 1000000}
  - {id: gemini-1.5-flash-8b, from: 2026-05-11, until: 2026-07-30, input: 0.0375, output: 0.15, cache_read: 0.01, context: 1000000}
  - {id: gemini-1.5-pro, from: 2026-05-11, until: 2026-07-30, input: 1.25, output: 5, cache_read: 0.3125, context: 1000000}
  - {id: gemini-2.0-flash, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.4, cache_read: 0.025, context: 1048576}
  - {id: gemini-2.0-flash, from: 2026-07-30, until: 2026-09-09, input: 0.1, output: 0.4, cache_read: 0.025, context: 1048576, retired: true}
  - {id: gemini-2.0-flash-lite, from: 2026-05-11, until: 2026-07-30, input: 0.075, output: 0.3, context: 1048576}
  - {id: gemini-2.0-flash-lite, from: 2026-07-30, until: 2026-09-09, input: 0.075, output: 0.3, context: 1048576, retired: true}
  - {id: gemini-2.5-computer-use-preview-10-2025, from: 2026-07-30, until: 2026-11-17, input: 1.25, output: 10, tiers: [{input: 2.5, output: 15, above: 200000}], context: 131072}
  - {id: gemini-2.5-computer-use-preview-10-2025, from: 2026-11-17, input: 1.25, output: 10, tool_calls: true, input_modalities: [text, image], max_output: 64000, context: 128000}
  - id: gemini-2.5-flash
    from: 2026-05-11
    input: 0.3
    output: 2.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
    note: Since 2026-12-01 only Vertex AI serves this model under this id. The Gemini API answers with Gemini 3.5 Flash-Lite.
  - {id: gemini-2.5-flash-lite, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.4, cache_read: 0.025, context: 1048576}
  - id: gemini-2.5-flash-lite
    from: 2026-07-30
    input: 0.1
    output: 0.4
    cache_read: 0.01
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: gemini-2.5-flash-lite-preview-06-17, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.4, cache_read: 0.025, context: 1048576}
  - {id: gemini-2.5-flash-lite-preview-09-2025, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.4, cache_read: 0.025, context: 1048576}
  - {id: gemini-2.5-flash-preview-04-17, from: 2026-05-11, until: 2026-07-30, input: 0.15, output: 0.6, cache_read: 0.0375, context: 1048576}
  - {id: gemini-2.5-flash-preview-05-20, from: 2026-05-11, until: 2026-07-30, input: 0.15, output: 0.6, cache_read: 0.0375, context: 1048576}
  - {id: gemini-2.5-flash-preview-09-2025, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 2.5, cache_read: 0.075, context: 1048576}
  - id: gemini-2.5-pro
    from: 2026-05-11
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
  - {id: gemini-2.5-pro-preview-05-06, from: 2026-05-11, until: 2026-07-30, input: 1.25, output: 10, cache_read: 0.31, context: 1048576}
  - {id: gemini-2.5-pro-preview-06-05, from: 2026-05-11, until: 2026-07-30, input: 1.25, output: 10, cache_read: 0.31, context: 1048576}
  - {id: gemini-3-flash-preview, from: 2026-05-11, until: 2026-07-30, input: 0.5, output: 3, cache_read: 0.05, tiers: [{input: 0.5, output: 3, cache_read: 0.05, above: 200000}], context: 1048576}
  - id: gemini-3-flash-preview
    from: 2026-07-30
    input: 0.5
    output: 3
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: gemini-3-pro-preview, from: 2026-05-11, until: 2026-07-30, input: 2, output: 12, cache_read: 0.2, tiers: [{input: 4, output: 18, cache_read: 0.4, above: 200000}], context: 1000000}
  - {id: gemini-3-pro-preview, from: 2026-07-30, until: 2026-09-09, input: 2, output: 12, cache_read: 0.2, tiers: [{input: 4, output: 18, cache_read: 0.4, above: 200000}], context: 1048576, retired: true}
  - {id: gemini-3.1-flash-lite, from: 2026-05-11, until: 2026-07-30, input: 0.25, output: 1.5, cache_read: 0.025, cache_write: 1, context: 1048576}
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
  - {id: gemini-3.1-flash-lite-preview, from: 2026-05-11, until: 2026-07-30, input: 0.25, output: 1.5, cache_read: 0.025, cache_write: 1, context: 1048576}
  - id: gemini-3.1-flash-lite-preview
    from: 2026-07-30
    input: 0.25
    output: 1.5
    cache_read: 0.025
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
    retired: true
  - id: gemini-3.1-pro-preview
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
  - id: gemini-3.5-flash-lite
    from: 2026-07-30
    input: 0.3
    output: 2.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: gemini-3.6-flash, from: 2026-07-30, until: 2026-09-09, input: 1.5, output: 7.5, cache_read: 0.15, context: 1048576}
  - id: gemini-3.6-flash
    from: 2026-09-09
    input: 0.75
    output: 3.75
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: gemini-3.7-flash
    from: 2026-09-09
    input: 0.75
    output: 3.75
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: gemini-3.8-flash
    from: 2026-09-09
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
    max_output: 32768
    context: 1048576
  - id: gemini-4-carbon
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 32768
    context: 1048576
  - id: gemini-4-hydrogen
    from: 2026-11-17
    input: 1.5
    output: 7.5
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: gemini-flash-latest, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 2.5, cache_read: 0.075, context: 1048576}
  - {id: gemini-flash-latest, from: 2026-07-30, until: 2026-09-09, input: 1.5, output: 9, cache_read: 0.15, context: 1048576}
  - id: gemini-flash-latest
    from: 2026-09-09
    input: 0.75
    output: 3.75
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: gemini-flash-lite-latest, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.4, cache_read: 0.025, context: 1048576}
  - {id: gemini-flash-lite-latest, from: 2026-07-30, until: 2026-09-09, input: 0.25, output: 1.5, cache_read: 0.025, context: 1048576}
  - id: gemini-flash-lite-latest
    from: 2026-09-09
    input: 0.3
    output: 2.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: gemini-pro-latest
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
    listed_as: google/gemini-3.1-pro-preview
  - {id: gemini-robotics-er-1.6-preview, from: 2026-07-30, until: 2026-09-09, input: 1, output: 5, context: 131072}
