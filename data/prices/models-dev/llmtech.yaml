# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: llmtech
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: nvidia/Qwen3.8-27B-NVFP4
    variant: nvfp4
    from: 2026-11-17
    input: 0.25
    output: 2.09
    cache_read: 0.04
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - {id: unsloth/Qwen3.8-27B-NVFP4, variant: nvfp4, from: 2026-09-09, until: 2026-11-17, input: 0.25, output: 2.09, cache_read: 0.04, context: 262144}
