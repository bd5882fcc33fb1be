# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: hopper
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: deepseek-v4.1-flash-1017
    from: 2026-11-17
    input: 0.09
    output: 0.85
    cache_read: 0.007
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
  - id: deepseek-v4.1-flash-1017-abliterated
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
    listed_as: deepseek/deepseek-v4.1-flash-1017
