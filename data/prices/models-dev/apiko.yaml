# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: apiko
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: claude-opus-5-5, from: 2026-11-17, input: 0.8999, output: 4.4996, cache_read: 0.045, tool_calls: true, input_modalities: [text, image, pdf], max_output: 32000, context: 1000000}
  - {id: claude-sonnet-5-5, from: 2026-11-17, input: 0.8543, output: 4.2713, cache_read: 0.0854, tool_calls: true, input_modalities: [text, image, pdf], max_output: 32000, context: 1000000}
  - {id: deepseek-v4-pro, from: 2026-11-17, input: 0.405, output: 1.2149, cache_read: 0.0135, tool_calls: true, input_modalities: [text], max_output: 32000, context: 1000000}
