# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: inception
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: mercury-2, from: 2026-05-11, input: 0.25, output: 0.75, cache_read: 0.025, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 50000, context: 128000}
  - {id: mercury-2.5, from: 2026-11-17, input: 0.2, output: 0.75, cache_read: 0.02, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536, context: 260000}
  - {id: mercury-3, from: 2026-11-17, input: 0.1, output: 0.35, cache_read: 0.01, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: mercury-edit-2, from: 2026-05-11, input: 0.25, output: 0.75, cache_read: 0.025, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 8192, context: 32000}
