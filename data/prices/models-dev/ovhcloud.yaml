# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: ovhcloud
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: gpt-oss-120b, from: 2026-05-11, input: 0.09, output: 0.47, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: gpt-oss-20b, from: 2026-05-11, input: 0.05, output: 0.18, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: llama-3.1-8b-instruct, from: 2026-05-11, until: 2026-07-30, input: 0.11, output: 0.11, context: 131072}
  - {id: meta-llama-3_3-70b-instruct, from: 2026-05-11, input: 0.74, output: 0.74, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: mistral-7b-instruct-v0.3, from: 2026-05-11, until: 2026-11-17, input: 0.11, output: 0.11, context: 65536}
  - {id: mistral-nemo-instruct-2407, from: 2026-05-11, until: 2026-11-17, input: 0.14, output: 0.14, context: 65536}
  - {id: mistral-small-3.2-24b-instruct-2506, from: 2026-05-11, input: 0.1, output: 0.31, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 131072, context: 131072}
  - {id: qwen2.5-vl-72b-instruct, from: 2026-05-11, input: 1.01, output: 1.01, tool_calls: false, structured_output: true, input_modalities: [text, image], max_output: 32768, context: 32768}
  - {id: qwen3-32b, from: 2026-05-11, until: 2026-11-17, input: 0.09, output: 0.25, context: 32768}
  - {id: qwen3-coder-30b-a3b-instruct, from: 2026-05-11, until: 2026-11-17, input: 0.07, output: 0.26, context: 262144}
  - {id: qwen3.5-397b-a17b, from: 2026-07-30, input: 0.71, output: 4.25, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262144, context: 262144}
  - {id: qwen3.5-9b, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.15, context: 262144}
  - {id: qwen3.5-9b, from: 2026-07-30, input: 0.12, output: 0.18, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262144, context: 262144}
  - {id: qwen3.6-27b, from: 2026-07-30, input: 0.47, output: 3.19, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262144, context: 262144}
  - {id: qwen3.8-27b, from: 2026-11-17, input: 0.47, output: 3.19, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262144, context: 262144}
