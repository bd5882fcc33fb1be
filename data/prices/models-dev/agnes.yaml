# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: agnes
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: agnes-2.5-pro-alpha
    from: 2026-09-09
    input: 0.45
    output: 0.9
    cache_read: 0.0038
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 65536
    context: 1000000
