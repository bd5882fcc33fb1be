# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: claudinio
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: claudinio, from: 2026-07-30, input: 0.5, output: 2, cache_read: 0.15, tool_calls: true, input_modalities: [text, image, audio, video], max_output: 64000, context: 256000}
  - {id: claudius, from: 2026-07-30, input: 3, output: 8, cache_read: 0.9, tool_calls: true, input_modalities: [text, image, audio, video], max_output: 64000, context: 256000}
