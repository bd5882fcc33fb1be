# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: qihang-ai
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: claude-haiku-4-5-20251001, from: 2026-05-11, input: 0.14, output: 0.71, tool_calls: true, input_modalities: [text, image, pdf], max_output: 64000, context: 200000}
  - {id: claude-opus-4-5-20251101, from: 2026-05-11, until: 2026-11-17, input: 0.71, output: 3.57, context: 200000}
  - {id: claude-opus-4-5-20251101, from: 2026-11-17, input: 0.71, output: 3.57, tool_calls: true, input_modalities: [text, image], max_output: 32000, context: 200000, retired: true}
  - {id: claude-sonnet-4-5-20250929, from: 2026-05-11, until: 2026-11-17, input: 0.43, output: 2.14, context: 200000}
  - {id: claude-sonnet-4-5-20250929, from: 2026-11-17, input: 0.43, output: 2.14, tool_calls: true, input_modalities: [text, image, pdf], max_output: 64000, context: 200000, retired: true}
  - id: gemini-2.5-flash
    from: 2026-05-11
    input: 0.09
    output: 0.71
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    tiers:
      - {input: 0.09, output: 0.71, above: 200000}
    context: 1048576
  - id: gemini-3-flash-preview
    from: 2026-05-11
    input: 0.07
    output: 0.43
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    tiers:
      - {input: 0.07, output: 0.43, above: 200000}
    context: 1048576
  - {id: gemini-3-pro-preview, from: 2026-05-11, input: 0.57, output: 3.43, tool_calls: true, input_modalities: [text, image, audio, video], max_output: 65000, context: 1000000}
  - {id: gpt-5-mini, from: 2026-05-11, input: 0.04, output: 0.29, tool_calls: true, input_modalities: [text, image], max_output: 64000, context: 200000}
  - {id: gpt-5.2, from: 2026-05-11, until: 2026-11-17, input: 0.25, output: 2, context: 400000}
  - {id: gpt-5.2, from: 2026-11-17, input: 0.25, output: 2, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000, retired: true}
  - {id: gpt-5.2-codex, from: 2026-05-11, until: 2026-11-17, input: 0.14, output: 1.14, context: 400000}
  - {id: gpt-5.2-codex, from: 2026-11-17, input: 0.14, output: 1.14, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000, retired: true}
