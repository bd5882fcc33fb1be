# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: tencent-tokenhub
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: hy4, from: 2026-11-17, input: 0.834, output: 2.501, cache_read: 0.042, tool_calls: true, input_modalities: [text, image], max_output: 65536, context: 1048576}
  - {id: hy4-preview, from: 2026-09-09, input: 0.834, output: 2.501, cache_read: 0.042, tool_calls: true, input_modalities: [text], max_output: 64000, context: 1024000}
