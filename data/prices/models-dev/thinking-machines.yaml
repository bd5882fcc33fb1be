# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: thinking-machines
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek-ai/DeepSeek-V3.1, from: 2026-11-17, input: 1.695, output: 4.215, cache_read: 0.339, tool_calls: true, input_modalities: [text], max_output: 32768, context: 32768}
  - id: "deepseek-ai/DeepSeek-V4.1-Flash-1017:peft:262144"
    from: 2026-11-17
    input: 0.6
    output: 3.6
    cache_read: 0.12
    tool_calls: true
    input_modalities: [text]
    max_output: 262144
    context: 262144
    listed_as: deepseek/deepseek-v4.1-flash-1017
  - id: "deepseek-ai/DeepSeek-V4.1-Flash:peft:262144"
    from: 2026-11-17
    input: 0.6
    output: 3.6
    cache_read: 0.12
    tool_calls: true
    input_modalities: [text]
    max_output: 262144
    context: 262144
    listed_as: deepseek/deepseek-v4.1-flash
  - {id: moonshotai/Kimi-K2.6, from: 2026-11-17, input: 2.205, output: 5.49, cache_read: 0.441, tool_calls: true, input_modalities: [text, image], max_output: 32768, context: 32768}
  - id: "moonshotai/Kimi-K2.6:peft:131072"
    from: 2026-11-17
    input: 2.205
    output: 5.49
    cache_read: 0.441
    tool_calls: true
    input_modalities: [text, image]
    max_output: 131072
    context: 131072
    listed_as: moonshotai/kimi-k2.6
  - id: nvidia/NVIDIA-Nemotron-3-Nano-30B-A3B-BF16
    variant: bf16
    from: 2026-11-17
    input: 0.195
    output: 0.495
    cache_read: 0.039
    tool_calls: true
    input_modalities: [text]
    max_output: 65536
    context: 65536
  - id: nvidia/NVIDIA-Nemotron-3-Super-120B-A12B-BF16
    variant: bf16
    from: 2026-11-17
    input: 0.57
    output: 1.44
    cache_read: 0.114
    tool_calls: true
    input_modalities: [text]
    max_output: 65536
    context: 65536
  - id: "nvidia/NVIDIA-Nemotron-3-Super-120B-A12B-BF16:peft:262144"
    from: 2026-11-17
    input: 0.57
    output: 1.44
    cache_read: 0.114
    tool_calls: true
    input_modalities: [text]
    max_output: 262144
    context: 262144
    listed_as: nvidia/nemotron-3-super-120b-a12b
  - id: nvidia/NVIDIA-Nemotron-3-Ultra-550B-A55B-BF16
    variant: bf16
    from: 2026-11-17
    input: 1.8
    output: 6.225
    cache_read: 0.36
    tool_calls: true
    input_modalities: [text]
    max_output: 65536
    context: 65536
  - id: "nvidia/NVIDIA-Nemotron-3-Ultra-550B-A55B-BF16:peft:262144"
    from: 2026-11-17
    input: 1.8
    output: 6.225
    cache_read: 0.36
    tool_calls: true
    input_modalities: [text]
    max_output: 262144
    context: 262144
    listed_as: nvidia/nemotron-3-ultra-550b-a55b
  - id: nvidia/NVIDIA-Nemotron-3.5-Lightning-30B-A3B-BF16
    variant: bf16
    from: 2026-11-17
    input: 0.184
    output: 0.495
    cache_read: 0.0368
    tool_calls: true
    input_modalities: [text]
    max_output: 65536
    context: 65536
  - id: "nvidia/NVIDIA-Nemotron-3.5-Lightning-30B-A3B-BF16:peft:262144"
    from: 2026-11-17
    input: 0.184
    output: 0.495
    cache_read: 0.0368
    tool_calls: true
    input_modalities: [text]
    max_output: 262144
    context: 262144
    listed_as: nvidia/nemotron-3.5-lightning-30b-a3b
  - id: nvidia/NVIDIA-Nemotron-3.5-Super-VL-120B-A12B-BF16
    variant: bf16
    from: 2026-11-17
    input: 0.57
    output: 1.44
    cache_read: 0.114
    tool_calls: true
    input_modalities: [text, image]
    max_output: 65536
    context: 65536
  - id: "nvidia/NVIDIA-Nemotron-3.5-Super-VL-120B-A12B-BF16:peft:262144"
    from: 2026-11-17
    input: 0.57
    output: 1.44
    cache_read: 0.114
    tool_calls: true
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
    listed_as: nvidia/nemotron-3.5-super-vl-120b-a12b
  - {id: openai/gpt-oss-120b, from: 2026-11-17, input: 0.33, output: 0.84, cache_read: 0.066, tool_calls: true, input_modalities: [text], max_output: 32768, context: 32768}
  - id: "openai/gpt-oss-120b:peft:131072"
    from: 2026-11-17
    input: 0.33
    output: 0.84
    cache_read: 0.066
    tool_calls: true
    input_modalities: [text]
    max_output: 131072
    context: 131072
    listed_as: openai/gpt-oss-120b
  - {id: openai/gpt-oss-20b, from: 2026-11-17, input: 0.18, output: 0.45, cache_read: 0.036, tool_calls: true, input_modalities: [text], max_output: 32768, context: 32768}
  - {id: Qwen/Qwen3-8B, from: 2026-11-17, input: 0.195, output: 0.6, cache_read: 0.039, tool_calls: true, input_modalities: [text], max_output: 32768, context: 32768}
  - {id: Qwen/Qwen3.5-35B-A3B-Base, from: 2026-11-17, input: 0.54, output: 1.335, cache_read: 0.108, tool_calls: false, input_modalities: [text], max_output: 65536, context: 65536}
  - {id: Qwen/Qwen3.5-397B-A17B, from: 2026-11-17, input: 1.65, output: 7.5, cache_read: 0.33, tool_calls: true, input_modalities: [text, image], max_output: 65536, context: 65536}
  - id: "Qwen/Qwen3.5-397B-A17B:peft:262144"
    from: 2026-11-17
    input: 1.65
    output: 7.5
    cache_read: 0.33
    tool_calls: true
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
    listed_as: qwen/qwen3.5-397b-a17b
  - {id: Qwen/Qwen3.5-4B, from: 2026-11-17, input: 0.33, output: 1.005, cache_read: 0.066, tool_calls: true, input_modalities: [text, image], max_output: 65536, context: 65536}
  - id: "Qwen/Qwen3.5-4B:peft:262144"
    from: 2026-11-17
    input: 0.33
    output: 1.005
    cache_read: 0.066
    tool_calls: true
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
    listed_as: qwen/qwen3.5-4b
  - {id: Qwen/Qwen3.5-9B, from: 2026-11-17, input: 0.3, output: 0.807, cache_read: 0.06, tool_calls: true, input_modalities: [text, image], max_output: 65536, context: 65536}
  - {id: Qwen/Qwen3.5-9B-Base, from: 2026-11-17, input: 0.3, output: 0.807, cache_read: 0.06, tool_calls: false, input_modalities: [text], max_output: 65536, context: 65536}
  - {id: Qwen/Qwen3.6-27B, from: 2026-11-17, input: 1.86, output: 5.595, cache_read: 0.372, tool_calls: true, input_modalities: [text, image], max_output: 65536, context: 65536}
  - {id: Qwen/Qwen3.6-35B-A3B, from: 2026-11-17, input: 0.45, output: 1.335, cache_read: 0.09, tool_calls: true, input_modalities: [text, image], max_output: 65536, context: 65536}
  - id: "Qwen/Qwen3.6-35B-A3B:peft:262144"
    from: 2026-11-17
    input: 0.45
    output: 1.335
    cache_read: 0.09
    tool_calls: true
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
    listed_as: qwen/qwen3.6-35b-a3b
  - {id: Qwen/Qwen3.8-27B, from: 2026-11-17, input: 0.6975, output: 5.595, cache_read: 0.1395, tool_calls: true, input_modalities: [text, image], max_output: 65536, context: 65536}
  - id: "Qwen/Qwen3.8-27B:peft:262144"
    from: 2026-11-17
    input: 0.6975
    output: 5.595
    cache_read: 0.1395
    tool_calls: true
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
    listed_as: qwen/qwen3.8-27b
  - {id: thinkingmachines/Inkling, from: 2026-07-30, input: 1.87, output: 4.68, cache_read: 0.374, tool_calls: true, input_modalities: [text, image], max_output: 65536, context: 65536}
  - {id: thinkingmachines/Inkling-Small, from: 2026-11-17, input: 0.58, output: 1.44, cache_read: 0.116, tool_calls: true, input_modalities: [text, image], max_output: 65536, context: 65536}
  - id: "thinkingmachines/Inkling-Small:peft:262144"
    from: 2026-11-17
    input: 0.58
    output: 1.44
    cache_read: 0.116
    tool_calls: true
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
    listed_as: thinking-machines/inkling-small
  - id: "thinkingmachines/Inkling-Small:peft:262144:sampling-nvfp4"
    variant: nvfp4
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.06
    tool_calls: true
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
    listed_as: thinking-machines/inkling-small
  - {id: "thinkingmachines/Inkling:peft:262144", from: 2026-07-30, until: 2026-11-17, input: 3.74, output: 9.36, cache_read: 0.748, context: 262144}
  - id: "thinkingmachines/Inkling:peft:262144"
    from: 2026-11-17
    input: 1.87
    output: 4.68
    cache_read: 0.374
    tool_calls: true
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
    listed_as: thinking-machines/inkling
  - id: "thinkingmachines/Inkling:peft:262144:sampling-nvfp4"
    variant: nvfp4
    from: 2026-11-17
    input: 1
    output: 4.05
    cache_read: 0.17
    tool_calls: true
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
    listed_as: thinking-machines/inkling
  - id: "zai-org/GLM-5.3-Flash:peft:262144"
    from: 2026-11-17
    input: 0.84
    output: 2.11
    cache_read: 0.168
    tool_calls: true
    input_modalities: [text]
    max_output: 262144
    context: 262144
    listed_as: zai/glm-5.3-flash
  - id: "zai-org/GLM-5.3:peft:262144"
    from: 2026-11-17
    input: 3.78
    output: 12.15
    cache_read: 0.756
    tool_calls: true
    input_modalities: [text]
    max_output: 262144
    context: 262144
    listed_as: zai/glm-5.3
