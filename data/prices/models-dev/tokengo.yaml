# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: tokengo
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek/deepseek-v3.1, from: 2026-09-09, input: 0.19, output: 0.71, cache_read: 0.06, tool_calls: true, input_modalities: [text], max_output: 8192, context: 131072}
  - {id: deepseek/deepseek-v3.2, from: 2026-09-09, input: 0.2174, output: 0.326, cache_read: 0.06, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 64000, context: 128000}
  - id: deepseek/deepseek-v4-flash
    from: 2026-09-09
    input: 0.098
    output: 0.196
    cache_read: 0.028
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
  - {id: deepseek/deepseek-v4-pro, from: 2026-09-09, input: 0.435, output: 0.87, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - {id: minimax/minimax-m2.5, from: 2026-09-09, input: 0.3, output: 1.2, cache_read: 0.03, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - id: moonshotai/kimi-k2.6
    from: 2026-09-09
    input: 0.95
    output: 4
    cache_read: 0.16
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
  - id: moonshotai/kimi-k3
    from: 2026-09-09
    input: 3
    output: 15
    cache_read: 0.3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
  - id: qwen/qwen3.5-397b-a17b
    from: 2026-09-09
    input: 0.4
    output: 2.65
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    context: 262144
  - {id: z-ai/glm-5, from: 2026-09-09, input: 0.89, output: 3.2647, cache_read: 0.2226, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: z-ai/glm-5.1, from: 2026-09-09, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 200000}
  - {id: z-ai/glm-5.2, from: 2026-09-09, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: z-ai/glm-5.3, from: 2026-09-09, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: z-ai/glm-5.3-flash, from: 2026-09-09, until: 2026-11-17, input: 0.075, output: 0.025, cache_read: 0.015, context: 1000000}
  - id: z-ai/glm-5.3-flash
    from: 2026-11-17
    input: 0.15
    output: 0.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 1000000
