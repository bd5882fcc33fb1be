# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: modal
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: deepseek-ai/DeepSeek-V4.1-Flash
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - id: meta-models/Muse-Spark-Open-816B-A42B
    from: 2026-11-17
    input: 1.25
    output: 4.25
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1048576
  - {id: moonshotai/Kimi-K3, from: 2026-09-09, input: 3, output: 15, cache_read: 0.3, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 1048576, context: 1048576}
  - id: nvidia/GLM-5.3-Flash-NVFP4
    variant: nvfp4
    from: 2026-11-17
    input: 0.15
    output: 0.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1000000
  - id: Qwen/Qwen3.8-2.4T-A95B
    from: 2026-09-09
    input: 2
    output: 6
    cache_read: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1010000
    listed_as: qwen/qwen3.8-max
  - id: thinkingmachines/Inkling-NVFP4
    variant: nvfp4
    from: 2026-07-30
    input: 1.2
    output: 5
    cache_read: 0.27
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, audio]
    max_output: 262144
    context: 1048576
  - {id: zai-org/GLM-5.3, from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - id: zai-org/GLM-5.3-Flash
    from: 2026-09-09
    input: 0.45
    output: 1.5
    cache_read: 0.09
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1000000
