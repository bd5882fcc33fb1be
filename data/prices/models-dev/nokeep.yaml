# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: nokeep
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: deepseek-v4.1-flash-1017-uncensored
    from: 2026-11-17
    input: 0.45
    output: 1.75
    cache_read: 0.011
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1000000
  - id: deepseek-v4.1-flash-uncensored
    from: 2026-11-17
    input: 0.45
    output: 1.75
    cache_read: 0.011
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1000000
  - {id: glm-5.3-flash-uncensored, from: 2026-11-17, input: 0.2, output: 0.65, cache_read: 0.04, tool_calls: true, input_modalities: [text], max_output: 32768, context: 128000}
