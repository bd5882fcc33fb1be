# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: ai21
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: jamba-large, from: 2026-11-17, input: 2, output: 8, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 4096, context: 256000}
  - {id: jamba-mini, from: 2026-11-17, input: 0.2, output: 0.4, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 4096, context: 256000}
