# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: bailing
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: Ling-1T, from: 2026-05-11, until: 2026-11-17, input: 0.57, output: 2.29, context: 128000}
  - {id: Ling-3.0-flash, from: 2026-11-17, input: 0.075, output: 0.224, cache_read: 0.015, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32768, context: 262144}
  - id: Ling-3.0-flash-VL
    from: 2026-11-17
    input: 0.075
    output: 0.224
    cache_read: 0.015
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 32768
    context: 262144
  - {id: Ling-3.1-flash, from: 2026-11-17, input: 0.3, output: 0.9, cache_read: 0.06, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32768, context: 1000000}
  - {id: Ring-1T, from: 2026-05-11, until: 2026-11-17, input: 0.57, output: 2.29, context: 128000}
