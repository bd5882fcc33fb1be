# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: openreason
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek-ai/deepseek-v4-flash-0731, from: 2026-09-09, input: 0.1371, output: 0.2743, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - {id: moonshotai/kimi-k2.7-code, from: 2026-09-09, input: 1.0022, output: 4.22, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262144, context: 262144}
  - {id: openai/gpt-oss-120b, from: 2026-09-09, input: 0.1055, output: 0.422, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072}
