# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: cerebras
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: gemma-4-31b, from: 2026-07-30, until: 2026-09-09, input: 0.99, output: 1.49, context: 131072}
  - {id: gpt-oss-120b, from: 2026-05-11, until: 2026-07-30, input: 0.25, output: 0.69, context: 131072}
  - {id: gpt-oss-120b, from: 2026-07-30, until: 2026-11-17, input: 0.35, output: 0.75, context: 131072}
  - {id: gpt-oss-120b, from: 2026-11-17, input: 0.35, output: 0.75, cache_read: 0.35, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 40960, context: 131072}
  - {id: llama3.1-8b, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.1, context: 32000}
  - {id: qwen-3-235b-a22b-instruct-2507, from: 2026-05-11, until: 2026-07-30, input: 0.6, output: 1.2, context: 131000}
  - {id: qwen-3.8-27b, from: 2026-09-09, until: 2026-11-17, input: 0.99, output: 1.49, context: 65536}
  - {id: qwen-3.8-27b, from: 2026-11-17, input: 0.99, output: 1.49, cache_read: 0.99, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 40960, context: 131072}
  - {id: zai-glm-4.7, from: 2026-05-11, until: 2026-07-30, input: 2.25, output: 2.75, context: 131072}
  - {id: zai-glm-4.7, from: 2026-07-30, until: 2026-09-09, input: 2.25, output: 2.75, cache_read: 2.25, context: 131072}
