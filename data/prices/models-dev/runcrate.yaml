# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: runcrate
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: deepseek-ai/DeepSeek-V3.2
    from: 2026-11-17
    input: 0.273
    output: 0.399
    cache_read: 0.1365
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 16384
    context: 163840
  - id: deepseek-ai/DeepSeek-V4.1-Flash
    from: 2026-11-17
    input: 0.147
    output: 0.441
    cache_read: 0.00441
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1048576
  - id: deepseek-ai/DeepSeek-V4.1-Flash-1017
    from: 2026-11-17
    input: 0.1029
    output: 0.3087
    cache_read: 0.003087
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1048576
  - id: meta-llama/Llama-3.3-70B-Instruct-Turbo
    variant: turbo
    from: 2026-11-17
    input: 0.105
    output: 0.336
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 16384
    context: 131072
  - id: moonshotai/Kimi-K2.6
    from: 2026-11-17
    input: 0.7875
    output: 3.675
    cache_read: 0.1575
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 16384
    context: 262144
  - id: openai/gpt-oss-120b
    from: 2026-11-17
    input: 0.03885
    output: 0.1785
    cache_read: 0.0058275
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 131072
  - {id: Qwen/Qwen3-235B-A22B-Instruct-2507, from: 2026-11-17, input: 0.0945, output: 0.5775, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 262144}
  - id: Qwen/Qwen3-Coder-480B-A35B-Instruct-Turbo
    variant: turbo
    from: 2026-11-17
    input: 0.315
    output: 1.05
    cache_read: 0.105
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
    context: 262144
  - id: Qwen/Qwen3.8-Flash
    from: 2026-11-17
    input: 0.11865
    output: 0.4011
    cache_read: 0.014805
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1000000
  - {id: zai-org/GLM-5.3, from: 2026-11-17, input: 0.590625, output: 2.625, cache_read: 0.13125, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - id: zai-org/GLM-5.3-Flash
    from: 2026-11-17
    input: 0.1575
    output: 0.525
    cache_read: 0.0315
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1048576
