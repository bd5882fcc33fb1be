# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: ebcloud
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: DeepSeek-V4-Flash, from: 2026-07-30, input: 0.143, output: 0.2857, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - {id: DeepSeek-V4-Pro, from: 2026-07-30, input: 0.4286, output: 0.8571, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - {id: GLM-5.1, from: 2026-07-30, input: 0.8571, output: 3.4286, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 200000}
  - {id: Kimi-K2.6, from: 2026-07-30, input: 0.9286, output: 3.8571, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 262144, context: 262144}
