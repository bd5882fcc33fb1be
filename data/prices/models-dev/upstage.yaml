# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: upstage
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: solar-mini, from: 2026-05-11, input: 0.15, output: 0.15, tool_calls: true, input_modalities: [text], max_output: 4096, context: 32768}
  - {id: solar-mini4, from: 2026-11-17, input: 0.1, output: 0.4, cache_read: 0.01, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 524288}
  - {id: solar-pro2, from: 2026-05-11, input: 0.25, output: 0.25, tool_calls: true, input_modalities: [text], max_output: 8192, context: 65536}
  - {id: solar-pro3, from: 2026-05-11, input: 0.25, output: 0.25, tool_calls: true, input_modalities: [text], max_output: 8192, context: 131072}
  - {id: solar-pro4, from: 2026-09-09, input: 0.3, output: 1.2, cache_read: 0.06, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 524288}
