# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: neosmith
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: neosmith.intelligent-basic
    from: 2026-09-09
    input: 1.17
    output: 4.37
    cache_read: 0.22
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 128000
    context: 1000000
  - id: neosmith.intelligent-maestro
    from: 2026-09-09
    input: 2.4
    output: 12
    cache_read: 0.35
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 128000
    context: 1000000
  - id: neosmith.intelligent-pro
    from: 2026-09-09
    input: 1.81
    output: 8.39
    cache_read: 0.3
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 128000
    context: 1000000
  - {id: neosmith.neolite, from: 2026-09-09, input: 0.6, output: 2.4, cache_read: 0.08, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 64000, context: 512000}
