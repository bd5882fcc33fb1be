# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: obscurify
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: anthropic/claude-haiku-5.5
    from: 2026-11-17
    input: 0.1105
    output: 0.5525
    cache_read: 0.01105
    cache_write: 0.138125
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-sonnet-5.5
    from: 2026-11-17
    input: 2.21
    output: 11.05
    cache_read: 0.1105
    cache_write: 2.7625
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: deepseek/deepseek-v4-flash, from: 2026-11-17, input: 0.117, output: 0.234, cache_read: 0.0234, tool_calls: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - {id: deepseek/deepseek-v4-pro-0813, from: 2026-11-17, input: 0.7293, output: 2.7625, cache_read: 0.0442, tool_calls: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - id: google/gemini-3.8-flash
    from: 2026-11-17
    input: 0.82875
    output: 4.14375
    cache_read: 0.082875
    tool_calls: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: meta-llama/llama-3.3-70b-instruct, from: 2026-11-17, input: 0.05525, output: 0.25415, tool_calls: true, input_modalities: [text], max_output: 4096, context: 128000}
  - {id: minimax/minimax-m3.1-flash, from: 2026-11-17, input: 0.16575, output: 0.663, cache_read: 0.016575, tool_calls: true, input_modalities: [text, image, video], max_output: 512000, context: 1000000}
  - {id: moonshotai/kimi-k2-0905, from: 2026-11-17, input: 0.78, output: 3.25, tool_calls: true, input_modalities: [text], max_output: 98304, context: 262144}
  - {id: openai/gpt-5.5, from: 2026-11-17, input: 5.525, output: 33.15, cache_read: 0.5525, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - id: openai/gpt-6-luna
    from: 2026-11-17
    input: 0.1105
    output: 0.5525
    cache_read: 0.01105
    cache_write: 0.138125
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - {id: qwen/qwen3-coder, from: 2026-11-17, input: 0.14365, output: 0.5525, tool_calls: true, input_modalities: [text], max_output: 65536, context: 262000, listed_as: qwen/qwen3-coder-480b-a35b-instruct}
  - {id: qwen/qwen3.8-27b, from: 2026-11-17, input: 0.16575, output: 0.7735, cache_read: 0.0442, tool_calls: true, input_modalities: [text, image, video], max_output: 32768, context: 262144}
  - {id: x-ai/grok-4.7, from: 2026-11-17, input: 2.21, output: 6.63, cache_read: 0.5525, tool_calls: true, input_modalities: [text, image, pdf], max_output: 500000, context: 500000}
  - {id: z-ai/glm-5.3, from: 2026-11-17, input: 0.663, output: 1.2155, cache_read: 0.221, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: z-ai/glm-5.3-flash, from: 2026-11-17, input: 0.05187, output: 0.10192, tool_calls: true, input_modalities: [text, image, video, pdf], max_output: 131072, context: 1000000}
