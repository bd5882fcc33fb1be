# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: longcat
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: LongCat-2.0, from: 2026-07-30, until: 2026-11-17, input: 0.75, output: 2.95, cache_read: 0.015, context: 1000000}
  - {id: LongCat-2.0, from: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.006, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - {id: LongCat-2.5-Preview, from: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.006, tool_calls: true, input_modalities: [text, image], max_output: 262144, context: 1048576}
