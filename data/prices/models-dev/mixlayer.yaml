# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: mixlayer
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: qwen/qwen3.5-122b-a10b, from: 2026-05-11, input: 0.4, output: 3.2, tool_calls: true, input_modalities: [text], max_output: 262144, context: 262144}
  - {id: qwen/qwen3.5-27b, from: 2026-05-11, input: 0.3, output: 2.4, tool_calls: true, input_modalities: [text], max_output: 262144, context: 262144}
  - {id: qwen/qwen3.5-35b-a3b, from: 2026-05-11, input: 0.25, output: 1.3, tool_calls: true, input_modalities: [text], max_output: 262144, context: 262144}
  - {id: qwen/qwen3.5-397b-a17b, from: 2026-05-11, input: 0.6, output: 3.6, tool_calls: true, input_modalities: [text], max_output: 262144, context: 262144}
  - {id: qwen/qwen3.5-9b, from: 2026-05-11, input: 0.1, output: 0.4, tool_calls: true, input_modalities: [text], max_output: 262144, context: 262144}
