# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: mallard
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: qwen/qwen3.6-35b-a3b
    from: 2026-11-17
    input: 0.106944
    output: 1.0026
    cache_read: 0.080208
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 235929
    context: 262144
