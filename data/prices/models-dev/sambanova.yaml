# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: sambanova
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: gemma-4-31B-it, from: 2026-11-17, input: 0.38, output: 1.15, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 131072, context: 131072}
  - {id: GLM-5.3, from: 2026-11-17, input: 2.8, output: 8.8, cache_read: 0.14, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 1048576, context: 1048576}
  - {id: gpt-oss-120b, from: 2026-11-17, input: 0.22, output: 0.59, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: Meta-Llama-3.3-70B-Instruct, from: 2026-11-17, input: 0.6, output: 1.2, tool_calls: true, input_modalities: [text], max_output: 3072, context: 131072}
  - {id: MiniMax-M3.1-Flash, from: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.03, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 1048576, context: 1048576}
