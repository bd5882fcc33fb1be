# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: frequency
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: google/gemma-4-26b-a4b-it, from: 2026-11-17, input: 0.15, output: 0.55, cache_read: 0.093, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 8192, context: 32768}
