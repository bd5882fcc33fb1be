# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: inferris
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: glm-5.3, from: 2026-11-17, input: 0.84, output: 2.64, cache_read: 0.156, tool_calls: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: glm-5.3-flash, from: 2026-11-17, input: 0.09, output: 0.3, cache_read: 0.018, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: kimi-k3, from: 2026-11-17, input: 1.8, output: 9, cache_read: 0.18, tool_calls: true, input_modalities: [text], max_output: 262144, context: 262144}
  - {id: kimi-k3.1-pro, from: 2026-11-17, input: 1.2, output: 6, cache_read: 0.12, tool_calls: true, input_modalities: [text], max_output: 1048576, context: 1048576}
