# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: tokenwatt
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: qwen/qwen3-coder-30b-a3b-instruct, from: 2026-11-17, input: 0.07, output: 0.28, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536, context: 131072}
