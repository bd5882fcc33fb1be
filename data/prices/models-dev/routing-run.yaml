# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: routing-run
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: claude-opus-4-8, from: 2026-07-30, input: 5, output: 25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 32000, context: 1000000}
  - {id: claude-sonnet-4-6, from: 2026-07-30, input: 3, output: 15, tool_calls: true, input_modalities: [text, image, pdf], max_output: 64000, context: 1000000}
  - {id: deepseek-v4-flash, from: 2026-07-30, input: 0.112, output: 0.224, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 64000, context: 1000000}
  - {id: deepseek-v4-pro, from: 2026-07-30, input: 0.348, output: 0.696, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 64000, context: 1000000}
  - {id: glm-5.2, from: 2026-07-30, input: 0.8, output: 2.4, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32000, context: 200000}
  - {id: glm-5.2-nitro, from: 2026-07-30, input: 0.8, output: 2.4, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32000, context: 200000, listed_as: zai/glm-5.2}
  - {id: gpt-5.6-luna, from: 2026-07-30, input: 0.7, output: 4.2, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: gpt-5.6-sol, from: 2026-07-30, input: 2.5, output: 15, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: gpt-5.6-terra, from: 2026-07-30, input: 1.5, output: 9, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: kimi-k2.6, from: 2026-07-30, input: 0.275, output: 1.1, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 32000, context: 200000}
  - id: kimi-k2.6-nitro
    from: 2026-07-30
    input: 0.275
    output: 1.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 32000
    context: 200000
    listed_as: moonshotai/kimi-k2.6
  - {id: kimi-k2.7-code, from: 2026-07-30, input: 0.275, output: 1.1, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 32000, context: 200000}
  - id: kimi-k2.7-code-nitro
    from: 2026-07-30
    input: 0.275
    output: 1.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 32000
    context: 200000
    listed_as: moonshotai/kimi-k2.7-code
  - {id: nemotron-3-ultra, from: 2026-07-30, input: 0.1, output: 0.1, tool_calls: true, input_modalities: [text], max_output: 32000, context: 131072}
  - {id: qwen3.5-9b, from: 2026-07-30, input: 0.16, output: 0.48, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 32000, context: 262144}
