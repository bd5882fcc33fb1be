# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: gisoo
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: alibaba/glm-5.3, from: 2026-11-17, input: 1.96, output: 6.16, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1000000, listed_as: zai/glm-5.3}
  - {id: claude-fable-5-1, from: 2026-11-17, input: 14, output: 70, cache_read: 0.35, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-haiku-5-5, from: 2026-11-17, input: 0.14, output: 0.7, cache_read: 0.014, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-opus-5-5, from: 2026-11-17, input: 5.6, output: 28, cache_read: 0.28, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-sonnet-5-5, from: 2026-11-17, input: 2.8, output: 14, cache_read: 0.28, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: deepseek-v4-pro, from: 2026-11-17, input: 1.848, output: 5.544, cache_read: 0.0616, tool_calls: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - {id: gemini-3.1-pro-preview, from: 2026-11-17, input: 2.8, output: 16.8, cache_read: 0.28, tool_calls: true, input_modalities: [text, image, audio, video, pdf], max_output: 65536, context: 1048576}
  - {id: gemini-3.5-flash-lite, from: 2026-11-17, input: 0.42, output: 3.5, cache_read: 0.042, tool_calls: true, input_modalities: [text, image, audio, video, pdf], max_output: 65536, context: 1048576}
  - {id: gemini-3.8-flash, from: 2026-11-17, input: 1.05, output: 5.25, cache_read: 0.105, tool_calls: true, input_modalities: [text, image, audio, video, pdf], max_output: 65536, context: 1048576}
  - {id: gemini-4-argon, from: 2026-11-17, input: 2.8, output: 14, cache_read: 0.14, tool_calls: true, input_modalities: [text, image, audio, video, pdf], max_output: 65536, context: 1048576}
  - {id: gpt-4.1, from: 2026-11-17, input: 2.8, output: 11.2, cache_read: 0.7, tool_calls: true, input_modalities: [text, image, pdf], max_output: 32768, context: 1047576}
  - {id: gpt-5-mini, from: 2026-11-17, input: 0.35, output: 2.8, cache_read: 0.035, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5.6-luna, from: 2026-11-17, input: 0.28, output: 1.68, cache_read: 0.028, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - {id: gpt-5.6-sol, from: 2026-11-17, input: 5.6, output: 28, cache_read: 0.56, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - {id: gpt-5.6-terra, from: 2026-11-17, input: 2.8, output: 16.8, cache_read: 0.28, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - {id: gpt-6-astra, from: 2026-11-17, input: 14, output: 70, cache_read: 1.4, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
