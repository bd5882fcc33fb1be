# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: unorouter
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: claude-haiku-4-5-20251001, from: 2026-07-30, input: 1.2, output: 6, tool_calls: true, input_modalities: [text, image, pdf], max_output: 64000, context: 200000}
  - {id: claude-opus-4-8, from: 2026-07-30, until: 2026-11-17, input: 0.425, output: 2.125, context: 1000000}
  - {id: claude-opus-4-8, from: 2026-11-17, input: 0.425, output: 2.125, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000, retired: true}
  - {id: claude-sonnet-5, from: 2026-07-30, input: 1.44, output: 7.2, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: deepseek-v4-flash, from: 2026-07-30, until: 2026-11-17, input: 0.0625, output: 0.125, context: 1000000}
  - {id: deepseek-v4-flash, from: 2026-11-17, input: 0.0625, output: 0.125, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1000000, retired: true}
  - {id: deepseek-v4-pro, from: 2026-07-30, input: 0.8999, output: 1.7999, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - id: gemini-3.5-flash
    from: 2026-07-30
    input: 0.1857
    output: 1.1142
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: glm-5.2, from: 2026-07-30, until: 2026-11-17, input: 1.6001, output: 5.0288, context: 1000000}
  - {id: glm-5.2, from: 2026-11-17, input: 1.6001, output: 5.0288, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000, retired: true}
  - {id: gpt-5.2, from: 2026-07-30, until: 2026-11-17, input: 1.05, output: 8.4, context: 400000}
  - {id: gpt-5.2, from: 2026-11-17, input: 1.05, output: 8.4, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000, retired: true}
  - {id: gpt-5.4, from: 2026-07-30, until: 2026-11-17, input: 1.8, output: 10.8, context: 1050000}
  - {id: gpt-5.4, from: 2026-11-17, input: 1.8, output: 10.8, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000, retired: true}
  - {id: gpt-5.5, from: 2026-07-30, input: 0.1875, output: 1.125, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - {id: kimi-k2.6, from: 2026-07-30, input: 1.2675, output: 5.3368, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 262144, context: 262144}
  - {id: minimax-m2.7, from: 2026-07-30, until: 2026-11-17, input: 0.819, output: 3.276, context: 204800}
  - {id: minimax-m2.7, from: 2026-11-17, input: 0.819, output: 3.276, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800, retired: true}
