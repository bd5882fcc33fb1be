# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: cohere
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: c4ai-aya-expanse-32b, from: 2026-11-17, input: 0.5, output: 1.5, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 4000, context: 128000}
  - {id: command-a-03-2025, from: 2026-05-11, input: 2.5, output: 10, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 8000, context: 256000}
  - {id: command-a-plus-05-2026, from: 2026-07-30, input: 2.5, output: 10, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 64000, context: 128000}
  - {id: command-a-reasoning-08-2025, from: 2026-05-11, input: 2.5, output: 10, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32000, context: 256000}
  - {id: command-a-translate-08-2025, from: 2026-05-11, input: 2.5, output: 10, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 8000, context: 8000}
  - {id: command-a-vision-07-2025, from: 2026-05-11, input: 2.5, output: 10, tool_calls: false, structured_output: true, input_modalities: [text, image], max_output: 8000, context: 128000}
  - {id: command-r-08-2024, from: 2026-05-11, input: 0.15, output: 0.6, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 4000, context: 128000}
  - {id: command-r-plus-08-2024, from: 2026-05-11, input: 2.5, output: 10, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 4000, context: 128000}
  - {id: command-r7b-12-2024, from: 2026-05-11, input: 0.0375, output: 0.15, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 4000, context: 128000}
  - {id: command-r7b-arabic-02-2025, from: 2026-05-11, input: 0.0375, output: 0.15, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 4000, context: 128000}
