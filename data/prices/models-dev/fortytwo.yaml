# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: fortytwo
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: qwen/qwen3.8-27b, from: 2026-11-17, input: 0.425, output: 2.55, cache_read: 0.085, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 235929, context: 262144}
