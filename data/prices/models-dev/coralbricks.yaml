# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: coralbricks
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: deepseek-v4.1-flash-fast
    variant: fast
    from: 2026-11-17
    input: 0.25
    output: 1.2
    cache_read: 0.005
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 393216
    context: 1048576
  - {id: glm-5.3-fp4, variant: fp4, from: 2026-09-09, until: 2026-11-17, input: 1.12, output: 4.4, context: 1048576}
  - {id: gpt-oss-120b, from: 2026-09-09, until: 2026-11-17, input: 0.12, output: 0.6, context: 131072}
  - {id: kimi-k3, from: 2026-09-09, until: 2026-11-17, input: 3, output: 15, context: 1048576}
