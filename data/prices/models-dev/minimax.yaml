# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: minimax
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: MiniMax-M2, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 1.2, context: 204800}
  - {id: MiniMax-M2, from: 2026-11-17, input: 0.3, output: 1.2, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800, retired: true}
  - {id: MiniMax-M2.1, from: 2026-05-11, until: 2026-09-09, input: 0.3, output: 1.2, context: 204800}
  - {id: MiniMax-M2.1, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.03, cache_write: 0.375, context: 204800}
  - {id: MiniMax-M2.1, from: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.03, cache_write: 0.375, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800, retired: true}
  - {id: MiniMax-M2.5, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.03, cache_write: 0.375, context: 204800}
  - {id: MiniMax-M2.5, from: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.03, cache_write: 0.375, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800, retired: true}
  - {id: MiniMax-M2.5-highspeed, variant: highspeed, from: 2026-05-11, until: 2026-11-17, input: 0.6, output: 2.4, cache_read: 0.06, cache_write: 0.375, context: 204800}
  - id: MiniMax-M2.5-highspeed
    variant: highspeed
    from: 2026-11-17
    input: 0.6
    output: 2.4
    cache_read: 0.03
    cache_write: 0.375
    tool_calls: true
    input_modalities: [text]
    max_output: 131072
    context: 204800
    retired: true
  - {id: MiniMax-M2.7, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.06, cache_write: 0.375, context: 204800}
  - {id: MiniMax-M2.7, from: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.06, cache_write: 0.375, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800, retired: true}
  - {id: MiniMax-M2.7-highspeed, variant: highspeed, from: 2026-05-11, until: 2026-11-17, input: 0.6, output: 2.4, cache_read: 0.06, cache_write: 0.375, context: 204800}
  - id: MiniMax-M2.7-highspeed
    variant: highspeed
    from: 2026-11-17
    input: 0.6
    output: 2.4
    cache_read: 0.06
    cache_write: 0.375
    tool_calls: true
    input_modalities: [text]
    max_output: 131072
    context: 204800
    retired: true
  - id: MiniMax-M3
    from: 2026-07-30
    input: 0.3
    output: 1.2
    cache_read: 0.06
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video]
    max_output: 524288
    tiers:
      - {input: 0.6, output: 2.4, cache_read: 0.12, above: 512000}
    context: 1000000
  - id: MiniMax-M3.1-Flash
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.015
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video]
    max_output: 524288
    context: 1000000
