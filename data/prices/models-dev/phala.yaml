# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: phala
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek/deepseek-v3.2, from: 2026-11-17, input: 1, output: 1, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 64000, context: 163840}
  - {id: deepseek/deepseek-v4-flash-0731, from: 2026-11-17, input: 0.44, output: 1.32, cache_read: 0.028, tool_calls: true, input_modalities: [text], max_output: 393216, context: 1048576}
  - {id: deepseek/deepseek-v4.1-flash-1017, from: 2026-11-17, input: 0.75, output: 1.6, cache_read: 0.15, tool_calls: true, input_modalities: [text, image], max_output: 393216, context: 1048576}
  - id: google/gemma-4-31b-it
    from: 2026-11-17
    input: 0.15
    output: 0.46
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - {id: meta-llama/llama-3.3-70b-instruct, from: 2026-11-17, input: 2, output: 2, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 131072}
  - id: moonshotai/kimi-k2.6
    from: 2026-11-17
    input: 1.09
    output: 4.6
    cache_read: 0.37
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - id: moonshotai/kimi-k3
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
  - {id: openai/gpt-oss-120b, from: 2026-11-17, input: 0.15, output: 0.6, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: qwen/qwen-2.5-7b-instruct, from: 2026-11-17, input: 0.1, output: 0.2, tool_calls: true, input_modalities: [text], max_output: 8192, context: 32768}
  - id: qwen/qwen3-vl-30b-a3b-instruct
    from: 2026-11-17
    input: 0.2
    output: 0.7
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 128000
  - id: qwen/qwen3.5-27b
    from: 2026-11-17
    input: 0.3
    output: 2.4
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    context: 262144
  - id: qwen/qwen3.5-397b-a17b
    from: 2026-11-17
    input: 0.55
    output: 3.5
    cache_read: 0.225
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    context: 262144
  - {id: qwen/qwen3.6-27b, from: 2026-11-17, input: 0.32, output: 3.25, cache_read: 0.03, tool_calls: true, input_modalities: [text, image, video], max_output: 65536, context: 262144}
  - {id: qwen/qwen3.6-35b-a3b, from: 2026-11-17, input: 0.2, output: 1.27, cache_read: 0.056, tool_calls: true, input_modalities: [text, image, video], max_output: 65536, context: 262144}
  - id: qwen/qwen3.8-27b
    from: 2026-11-17
    input: 0.2
    output: 2.5
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 1000000
  - {id: z-ai/glm-5.1, from: 2026-11-17, input: 1.21, output: 4.2, cache_read: 0.6, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128000, context: 202752}
  - {id: z-ai/glm-5.2, from: 2026-11-17, input: 1.26, output: 3, cache_read: 0.22, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - {id: z-ai/glm-5.3, from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - id: z-ai/glm-5.3-flash
    from: 2026-11-17
    input: 0.15
    output: 0.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1048576
