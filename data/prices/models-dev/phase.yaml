# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: phase
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: gpt-oss-120b, from: 2026-11-17, input: 0.0385, output: 0.1768, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 4096, context: 131072}
  - id: qwen3-coder-480b
    from: 2026-11-17
    input: 0.312
    output: 1.04
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
    context: 262144
    listed_as: qwen/qwen3-coder-480b-a35b-instruct
