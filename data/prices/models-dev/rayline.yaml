# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: rayline
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: arc-sage-1.0, from: 2026-11-17, input: 1, output: 5, cache_read: 0.05, cache_write: 1.25, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - {id: arc-swift-1.0, from: 2026-11-17, input: 0.05, output: 0.25, cache_read: 0.005, cache_write: 0.0625, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
