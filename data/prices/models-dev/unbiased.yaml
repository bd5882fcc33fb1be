# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: unbiased
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: pareto, from: 2026-11-17, input: 0.8, output: 3.2, cache_read: 0.03, tool_calls: true, input_modalities: [text, image], max_output: 131072, context: 1048576}
