# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: logits
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: deepseek/deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.003
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 393216
    context: 1048576
  - {id: moonshotai/kimi-k3.1-pro, from: 2026-11-17, input: 2, output: 10, cache_read: 0.2, tool_calls: true, input_modalities: [text, image], max_output: 1048576, context: 1048576}
