# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: uplinkswitch
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: gemini-3.5-flash-lite
    from: 2026-11-17
    input: 0.225
    output: 1.875
    cache_read: 0.0225
    tool_calls: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: gemini-3.8-flash, from: 2026-11-17, input: 0.492502, output: 2.25, cache_read: 0.049251, tool_calls: true, input_modalities: [text, image, audio, video, pdf], max_output: 65536, context: 1048576}
  - {id: gemini-4-argon, from: 2026-11-17, input: 0.6, output: 3, cache_read: 0.06, tool_calls: true, input_modalities: [text, image, audio, video, pdf], max_output: 65536, context: 1048576}
  - {id: glm-5.3, from: 2026-11-17, input: 0.317772, output: 0.998712, cache_read: 0.06596, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: glm-5.3-flash, from: 2026-11-17, input: 0.0873, output: 0.1455, cache_read: 0.010864, tool_calls: true, input_modalities: [text, image, video, pdf], max_output: 131072, context: 1000000}
  - {id: gpt-5.3-codex, from: 2026-11-17, input: 1.75, output: 14, cache_read: 0.18, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - {id: gpt-5.5, from: 2026-11-17, input: 1.8, output: 9, cache_read: 0.16, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - {id: gpt-6-astra, from: 2026-11-17, input: 3, output: 15, cache_read: 0.3, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - {id: gpt-6-luna, from: 2026-11-17, input: 0.0625, output: 0.2, cache_read: 0.0125, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - {id: gpt-6-sol, from: 2026-11-17, input: 0.6, output: 3, cache_read: 0.12, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - {id: gpt-6.1-sol, from: 2026-11-17, input: 0.582, output: 2.91, cache_read: 0.0582, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - {id: kimi-k3, from: 2026-11-17, input: 0.9, output: 4.5, cache_read: 0.12, tool_calls: true, input_modalities: [text, image, video], max_output: 1048576, context: 1048576}
