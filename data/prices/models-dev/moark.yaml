# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: moark
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: DeepSeek-V4-Flash, from: 2026-11-17, input: 0.5, output: 0.5, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - {id: deepseek-v4-flash-0731, from: 2026-11-17, input: 0.15, output: 0.3, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - {id: DeepSeek-V4-Pro, from: 2026-11-17, input: 1.8, output: 3.6, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - {id: GLM-4.7, from: 2026-05-11, until: 2026-11-17, input: 3.5, output: 14, context: 204800}
  - {id: GLM-4.7, from: 2026-11-17, input: 0.42, output: 2.2, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800, retired: true}
  - {id: GLM-5.3, from: 2026-11-17, input: 1.2, output: 4.18, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: Kimi-K2.6, from: 2026-11-17, input: 0.98, output: 4, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 262144, context: 262144}
  - {id: kimi-k3, from: 2026-11-17, input: 3, output: 15, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 1048576, context: 1048576}
  - {id: MiniMax-M2.1, from: 2026-05-11, until: 2026-09-09, input: 2.1, output: 8.4, context: 204800}
  - {id: MiniMax-M2.1, from: 2026-09-09, until: 2026-11-17, input: 2.1, output: 8.4, cache_read: 2.1, cache_write: 8.4, context: 204800}
  - {id: MiniMax-M2.1, from: 2026-11-17, input: 0.29, output: 1.2, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800, retired: true}
  - {id: MiniMax-M2.7, from: 2026-11-17, input: 0.29, output: 1.2, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: Qwen3.6-Flash, from: 2026-11-17, input: 0.18, output: 1.03, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 1000000}
