# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: doubleword
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: deepseek-ai/DeepSeek-V4-Flash-0731
    from: 2026-11-17
    input: 0.09
    output: 0.18
    cache_read: 0.018
    cache_write: 0.1125
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
  - id: deepseek-ai/DeepSeek-V4-Pro-0813
    from: 2026-11-17
    input: 1.32
    output: 3.96
    cache_read: 0.132
    cache_write: 1.65
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
  - id: deepseek-ai/DeepSeek-V4.1-Flash
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.003
    cache_write: 0.1875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - id: deepseek-ai/DeepSeek-V4.1-Flash-1017
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.003
    cache_write: 0.1875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - id: google/gemma-4-31B-it
    from: 2026-11-17
    input: 0.12
    output: 0.35
    cache_read: 0.12
    cache_write: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - id: meta-models/Muse-Glimmer-30B
    from: 2026-11-17
    input: 0.11
    output: 0.32
    cache_read: 0.0132
    cache_write: 0.1375
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 131072
  - {id: meta/muse-spark-open, from: 2026-11-17, input: 1.25, output: 4.25, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - id: moonshotai/kimi-k3
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
  - {id: moonshotai/Kimi-K3.1-Pro, from: 2026-11-17, input: 2, output: 10, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 1048576, context: 1048576}
  - id: nvidia/NVIDIA-Nemotron-3-Ultra-550B-A55B-NVFP4
    variant: nvfp4
    from: 2026-11-17
    input: 0.5
    output: 2.2
    cache_read: 0.125
    cache_write: 0.625
    tool_calls: true
    input_modalities: [text]
    max_output: 128000
    context: 1000000
  - id: Qwen/Qwen3-VL-235B-A22B-Instruct-FP8
    variant: fp8
    from: 2026-11-17
    input: 0.21
    output: 1.9
    cache_read: 0.1155
    cache_write: 0.2625
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 131072
  - id: Qwen/Qwen3.5-35B-A3B-FP8-dottxt
    from: 2026-11-17
    input: 0.35
    output: 1.2
    cache_read: 0.2
    cache_write: 0.4375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 65536
    context: 262144
    listed_as: qwen/qwen3.5-35b-a3b
  - id: Qwen/Qwen3.6-35B-A3B-FP8
    variant: fp8
    from: 2026-11-17
    input: 0.14
    output: 1
    cache_read: 0.14
    cache_write: 0.175
    tool_calls: true
    input_modalities: [text, image]
    max_output: 65536
    context: 262144
  - id: Qwen/Qwen3.8-27B-FP8
    variant: fp8
    from: 2026-11-17
    input: 0.45
    output: 3
    cache_read: 0.045
    cache_write: 0.5625
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - id: zai-org/GLM-5.2-FP8
    variant: fp8
    from: 2026-11-17
    input: 0.93
    output: 3
    cache_read: 0.186
    cache_write: 1.1625
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1000000
  - id: zai-org/GLM-5.3
    from: 2026-11-17
    input: 1.4
    output: 4.4
    cache_read: 0.28
    cache_write: 1.75
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1000000
  - id: zai-org/GLM-5.3-Flash
    from: 2026-11-17
    input: 0.15
    output: 0.5
    cache_read: 0.03
    cache_write: 0.1875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1000000
