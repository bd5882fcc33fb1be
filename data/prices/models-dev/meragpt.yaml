# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: meragpt
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: restyler-1, from: 2026-11-17, input: 0.04, output: 0.16, tool_calls: false, input_modalities: [text], max_output: 2048, context: 4096}
