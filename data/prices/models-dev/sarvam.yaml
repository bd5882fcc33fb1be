# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: sarvam
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: sarvam-105b, from: 2026-11-17, input: 0.15790269, output: 0.63161075, cache_read: 0.05263423, tool_calls: true, input_modalities: [text], max_output: 131072, context: 131072}
