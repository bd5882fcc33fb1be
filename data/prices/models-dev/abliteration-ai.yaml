# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: abliteration-ai
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: abliterated-model, from: 2026-05-11, until: 2026-09-09, input: 3, output: 3, context: 150000}
  - {id: abliterated-model, from: 2026-09-09, input: 3, output: 3, cache_read: 0.3, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 8192, context: 150000}
  - {id: abliterated-model-large, from: 2026-07-30, until: 2026-09-09, input: 5, output: 5, context: 1000000}
  - {id: abliterated-model-large, from: 2026-09-09, input: 5, output: 5, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 999990, context: 1000000}
  - id: abliterated-model-large-flash
    from: 2026-11-17
    input: 1
    output: 2
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 1048576
  - {id: abliterated-model-large-v2, from: 2026-09-09, input: 5, output: 5, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 999990, context: 1000000}
