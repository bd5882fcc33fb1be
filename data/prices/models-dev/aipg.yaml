# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: aipg
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: gpt-oss-120b, from: 2026-11-17, input: 0.075, output: 0.3, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32768, context: 40000}
  - id: qwen38-flash-next-nvfp4
    variant: nvfp4
    from: 2026-11-17
    input: 0.075
    output: 0.3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 40000
    listed_as: qwen/qwen3.8-flash-next
