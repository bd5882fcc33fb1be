# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: uncensuredai
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: deepseek-v4.1-flash-abliterated
    from: 2026-11-17
    input: 0.27
    output: 0.95
    cache_read: 0.06
    tool_calls: true
    input_modalities: [text]
    max_output: 131072
    context: 1000000
    listed_as: deepseek/deepseek-v4.1-flash-1017
  - {id: glm-5.3-abliterated, from: 2026-11-17, input: 0.7, output: 1.95, cache_read: 0.28, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1048576, listed_as: zai/glm-5.3}
  - id: glm-5.3-flash-abliterated
    from: 2026-11-17
    input: 0.22
    output: 0.8
    cache_read: 0.08
    tool_calls: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1048576
    listed_as: zai/glm-5.3-flash
