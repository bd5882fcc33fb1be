# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: nodecode
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: nodecode-cyber-v1
    from: 2026-11-17
    input: 0.33
    output: 1.32
    cache_read: 0.009
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    tiers:
      - {input: 0.33, output: 1.32, cache_read: 0.036, above: 262144}
    context: 1048576
    listed_as: deepseek/deepseek-v4.1-flash-1017
