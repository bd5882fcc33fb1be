# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: modular
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek/deepseek-v4.1-flash-1017, from: 2026-11-17, input: 0.17, output: 1.2, cache_read: 0.02, tool_calls: true, input_modalities: [text, image], max_output: 384000, context: 1048576}
  - {id: google/gemma-4-31b-it, from: 2026-11-17, input: 0.25, output: 0.65, cache_read: 0.08, tool_calls: true, input_modalities: [text, image], max_output: 32768, context: 262144}
  - {id: minimax/minimax-m3, from: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.06, tool_calls: true, input_modalities: [text, image, video], max_output: 512000, context: 1048576}
  - {id: MiniMaxAI/MiniMax-M3.1-Flash, from: 2026-11-17, input: 0.15, output: 0.6, cache_read: 0.015, tool_calls: true, input_modalities: [text, image, video], max_output: 512000, context: 1048576}
