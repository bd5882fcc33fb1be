# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: ainetcafe
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: Kimi-K3, from: 2026-11-17, input: 2.1, output: 10.5, cache_read: 0.3, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768, context: 262144}
