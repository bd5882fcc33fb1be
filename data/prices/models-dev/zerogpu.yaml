# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: zerogpu
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek-v4.1-flash, from: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.003, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536, context: 1048576}
  - {id: glm-5.3-flash, from: 2026-11-17, input: 0.1, output: 0.35, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 32768, context: 1048576}
  - {id: gpt-4.1-mini, from: 2026-11-17, input: 0.4, output: 1.6, cache_read: 0.1, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 32768, context: 1047576}
  - {id: gpt-5.4-nano, from: 2026-11-17, input: 0.2, output: 1.25, cache_read: 0.02, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - {id: gpt-5.6-luna, from: 2026-11-17, input: 0.2, output: 1.2, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 272000}
  - {id: gpt-oss-120b, from: 2026-11-17, input: 0.15, output: 0.6, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: llama-3.1-8b-instruct-fast, variant: fast, from: 2026-11-17, input: 0.15, output: 0.28, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 8192, context: 131072}
  - {id: qwen3-30b-a3b-fp8, variant: fp8, from: 2026-11-17, input: 0.1, output: 0.45, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 32768}
  - {id: qwen3.6-35b-a3b, from: 2026-11-17, input: 0.2, output: 1.5, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 16384, context: 262144}
