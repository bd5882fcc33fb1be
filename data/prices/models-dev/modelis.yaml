# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: modelis
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: claude-fable-5, from: 2026-09-09, input: 10, output: 50, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-opus-4-8, from: 2026-09-09, input: 5, output: 25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-sonnet-4-6, from: 2026-09-09, input: 3, output: 15, tool_calls: true, input_modalities: [text, image, pdf], max_output: 64000, context: 1000000}
  - {id: deepseek-v4-flash, from: 2026-09-09, input: 0.0983, output: 0.1966, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - {id: deepseek-v4-pro, from: 2026-09-09, input: 0.435, output: 0.87, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - {id: gemini-2.5-flash, from: 2026-09-09, input: 0.3, output: 2.5, tool_calls: true, structured_output: true, input_modalities: [text, image, audio, video, pdf], max_output: 65536, context: 1048576}
  - {id: gemini-2.5-pro, from: 2026-09-09, input: 1.25, output: 10, tool_calls: true, structured_output: true, input_modalities: [text, image, audio, video, pdf], max_output: 65536, context: 1048576}
  - {id: qwen/qwen3.7-max, from: 2026-09-09, input: 3, output: 9, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: qwen/qwen3.7-plus, from: 2026-09-09, input: 0.768, output: 3.072, tool_calls: true, input_modalities: [text, image, video], max_output: 64000, context: 1000000}
