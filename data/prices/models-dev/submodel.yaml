# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: submodel
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek-ai/DeepSeek-R1-0528, from: 2026-05-11, until: 2026-11-17, input: 0.5, output: 2.15, context: 75000}
  - {id: deepseek-ai/DeepSeek-R1-0528, from: 2026-11-17, input: 0.2, output: 0.8, tool_calls: true, input_modalities: [text], max_output: 75000, context: 75000}
  - {id: deepseek-ai/DeepSeek-V3-0324, from: 2026-05-11, input: 0.2, output: 0.8, tool_calls: true, input_modalities: [text], max_output: 75000, context: 75000}
  - {id: deepseek-ai/DeepSeek-V3.1, from: 2026-05-11, input: 0.2, output: 0.8, tool_calls: true, input_modalities: [text], max_output: 75000, context: 75000}
  - {id: openai/gpt-oss-120b, from: 2026-05-11, input: 0.1, output: 0.5, tool_calls: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: Qwen/Qwen3-235B-A22B-Instruct-2507, from: 2026-05-11, input: 0.2, output: 0.3, tool_calls: true, input_modalities: [text], max_output: 131072, context: 262144}
  - {id: Qwen/Qwen3-235B-A22B-Thinking-2507, from: 2026-05-11, input: 0.2, output: 0.6, tool_calls: true, input_modalities: [text], max_output: 131072, context: 262144}
  - {id: Qwen/Qwen3-Coder-480B-A35B-Instruct-FP8, variant: fp8, from: 2026-05-11, input: 0.2, output: 0.8, tool_calls: true, input_modalities: [text], max_output: 262144, context: 262144}
  - {id: zai-org/GLM-4.5-Air, from: 2026-05-11, input: 0.1, output: 0.5, tool_calls: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: zai-org/GLM-4.5-FP8, variant: fp8, from: 2026-05-11, input: 0.2, output: 0.8, tool_calls: true, input_modalities: [text], max_output: 131072, context: 131072}
