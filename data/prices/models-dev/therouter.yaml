# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: therouter
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: openai/gpt-4o-mini, from: 2026-11-17, input: 0.162, output: 0.648, tool_calls: true, input_modalities: [text, image], max_output: 16384, context: 128000}
