# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: refuseless
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: deepseek-v4.1-flash-abliterated
    from: 2026-11-17
    input: 0.12
    output: 0.45
    cache_read: 0.025
    tool_calls: true
    input_modalities: [text]
    max_output: 131072
    context: 1048576
    listed_as: deepseek/deepseek-v4.1-flash-1017
  - id: deepseek-v4.1-flash-abliterated-free
    variant: free
    from: 2026-11-17
    input: 0.14
    output: 0.5
    cache_read: 0.035
    tool_calls: true
    input_modalities: [text]
    max_output: 131072
    context: 524288
    listed_as: deepseek/deepseek-v4.1-flash-1017
  - id: deepseek-v4.1-flash-fast
    variant: fast
    from: 2026-11-17
    input: 0.01
    output: 0.08
    cache_read: 0.002
    tool_calls: true
    input_modalities: [text]
    max_output: 262144
    context: 1048576
    listed_as: deepseek/deepseek-v4.1-flash-1017
  - {id: glm-5.3-abliterated, from: 2026-11-17, input: 1, output: 2, cache_read: 0.15, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1048576, listed_as: zai/glm-5.3}
  - id: glm-5.3-flash-abliterated
    from: 2026-11-17
    input: 0.12
    output: 0.5
    cache_read: 0.03
    tool_calls: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1048576
    listed_as: zai/glm-5.3-flash
  - {id: minimax-m3.1-flash, from: 2026-11-17, input: 0.02, output: 0.08, cache_read: 0.002, tool_calls: true, input_modalities: [text], max_output: 512000, context: 1048576}
