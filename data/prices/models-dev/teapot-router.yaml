# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: teapot-router
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: claude-haiku-4-5, from: 2026-11-17, input: 0.35, output: 1.75, tool_calls: true, input_modalities: [text, image, pdf], max_output: 64000, context: 200000}
  - {id: claude-opus-5, from: 2026-11-17, input: 1.75, output: 8.75, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-opus-5-5, from: 2026-11-17, input: 1.4, output: 7, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-sonnet-5, from: 2026-11-17, input: 0.7, output: 3.5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: claude-sonnet-5-5, from: 2026-11-17, input: 0.7, output: 3.5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: gpt-6-astra, from: 2026-11-17, input: 3.5, output: 17.5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - {id: gpt-6.1-sol, from: 2026-11-17, input: 0.7, output: 3.5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
