# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: unrestricted
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: deepseek-v4.1-flash-uncensored
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
    context: 1048576
  - {id: glm-5.3-flash-uncensored, from: 2026-11-17, input: 0.2, output: 0.6, cache_read: 0.19, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32768, context: 1048576}
  - {id: mimo-v2.6-flash-uncensored, from: 2026-11-17, input: 0.4, output: 1.3, cache_read: 0.29, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536, context: 1048576}
  - {id: qwen3.8-27b-uncensored, from: 2026-11-17, input: 0.5, output: 1, cache_read: 0.05, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32768, context: 262144}
