# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: zro
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek-v4.1-flash, from: 2026-11-17, input: 0.3, output: 1.1, cache_read: 0.01, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 64000, context: 1048576}
  - {id: dolly1-security, from: 2026-11-17, input: 0.45, output: 1.5, cache_read: 0.12, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 64000, context: 1048576}
  - {id: dolly2-security, from: 2026-11-17, input: 2.1, output: 6.3, cache_read: 0.45, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131000, context: 1048576}
  - {id: glm-5.3, from: 2026-11-17, input: 1.4, output: 4.2, cache_read: 0.3, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131000, context: 1048576}
  - {id: glm-5.3-flash, from: 2026-11-17, input: 0.15, output: 0.5, cache_read: 0.04, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 64000, context: 1048576}
