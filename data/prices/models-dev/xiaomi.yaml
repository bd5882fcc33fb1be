# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: xiaomi
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: mimo-v2-flash, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.3, cache_read: 0.01, context: 262144}
  - {id: mimo-v2-flash, from: 2026-07-30, until: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.0028, context: 262144, retired: true}
  - {id: mimo-v2-omni, from: 2026-05-11, until: 2026-07-30, input: 0.4, output: 2, cache_read: 0.08, context: 262144}
  - {id: mimo-v2-omni, from: 2026-07-30, until: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.0028, context: 262144, retired: true}
  - {id: mimo-v2-pro, from: 2026-05-11, until: 2026-07-30, input: 1, output: 3, cache_read: 0.2, tiers: [{input: 2, output: 6, cache_read: 0.4, above: 200000}], context: 1048576}
  - {id: mimo-v2-pro, from: 2026-07-30, until: 2026-11-17, input: 0.435, output: 0.87, cache_read: 0.0036, context: 1048576, retired: true}
  - {id: mimo-v2.5, from: 2026-05-11, until: 2026-07-30, input: 0.4, output: 2, cache_read: 0.08, tiers: [{input: 0.8, output: 4, cache_read: 0.16, above: 200000}], context: 1048576}
  - {id: mimo-v2.5, from: 2026-07-30, until: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.0028, context: 1048576}
  - {id: mimo-v2.5, from: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.0028, tool_calls: true, input_modalities: [text, image, audio, video], max_output: 131072, context: 1048576, retired: true}
  - {id: mimo-v2.5-pro, from: 2026-05-11, until: 2026-07-30, input: 1, output: 3, cache_read: 0.2, tiers: [{input: 2, output: 6, cache_read: 0.4, above: 200000}], context: 1048576}
  - {id: mimo-v2.5-pro, from: 2026-07-30, until: 2026-11-17, input: 0.435, output: 0.87, cache_read: 0.0036, context: 1048576}
  - {id: mimo-v2.5-pro, from: 2026-11-17, input: 0.435, output: 0.87, cache_read: 0.0036, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1048576, retired: true}
  - {id: mimo-v2.5-pro-ultraspeed, variant: ultraspeed, from: 2026-07-30, until: 2026-11-17, input: 1.305, output: 2.61, cache_read: 0.0108, context: 1048576}
  - id: mimo-v2.5-pro-ultraspeed
    variant: ultraspeed
    from: 2026-11-17
    input: 1.305
    output: 2.61
    cache_read: 0.0108
    tool_calls: true
    input_modalities: [text]
    max_output: 131072
    context: 1048576
    retired: true
  - id: mimo-v2.6-flash
    from: 2026-11-17
    input: 0.14
    output: 0.28
    cache_read: 0.0028
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1048576
  - id: mimo-v2.6-pro
    from: 2026-11-17
    input: 0.435
    output: 0.87
    cache_read: 0.0036
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1048576
  - id: mimo-v2.6-pro-ultraspeed
    variant: ultraspeed
    from: 2026-11-17
    input: 4.35
    output: 8.7
    cache_read: 0.036
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1048576
