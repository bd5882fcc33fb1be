# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: watt
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: DeepSeek-V4-Flash, from: 2026-11-17, input: 0.14, output: 0.28, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1048576}
  - {id: DeepSeek-V4-Flash-0731, from: 2026-11-17, input: 0.44, output: 1.32, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1048576}
  - {id: DeepSeek-V4-Pro, from: 2026-11-17, input: 1.6, output: 3.38, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1048576}
  - {id: DeepSeek-V4.1-Flash, from: 2026-11-17, input: 0.29, output: 1.14, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 384000, context: 1048576}
  - {id: DeepSeek-V4.1-Flash-1017, from: 2026-11-17, input: 0.3, output: 1.2, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 384000, context: 1048576}
  - {id: GLM-5.1, from: 2026-11-17, input: 1.38, output: 4.4, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 202752}
  - {id: GLM-5.2, from: 2026-11-17, input: 1.4, output: 4.4, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - {id: GLM-5.3, from: 2026-11-17, input: 1.4, output: 4.4, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - {id: GLM-5.3-Flash, from: 2026-11-17, input: 0.15, output: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image, video, pdf], max_output: 131072, context: 1048576}
  - {id: Hy4-preview, from: 2026-11-17, input: 0.83, output: 2.5, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - {id: Kimi-K2.5, from: 2026-11-17, input: 0.6, output: 3, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 180224, context: 271360}
  - {id: Kimi-K2.7-Code, from: 2026-11-17, input: 0.95, output: 4, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 262144, context: 271360}
  - {id: Kimi-K3, from: 2026-11-17, input: 3, output: 15, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 1048576, context: 1048576}
  - {id: MiniMax-M3, from: 2026-11-17, input: 0.6, output: 2.4, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 512000, context: 524288}
  - {id: Qwen3.5-122B-A10B, from: 2026-11-17, input: 0.4, output: 3.2, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 262144}
  - {id: Qwen3.5-27B, from: 2026-11-17, input: 0.3, output: 2.4, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 262144}
  - {id: Qwen3.5-35B-A3B, from: 2026-11-17, input: 0.25, output: 2, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 262144}
  - {id: Qwen3.5-397B-A17B, from: 2026-11-17, input: 0.6, output: 3.6, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 262144}
