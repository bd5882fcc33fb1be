# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: siliconflow-cn
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: ascend-tribe/pangu-pro-moe, variant: region-cn, from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 0.6, context: 128000}
  - {id: baidu/ERNIE-4.5-300B-A47B, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.28, output: 1.1, context: 131000}
  - {id: ByteDance-Seed/Seed-OSS-36B-Instruct, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.21, output: 0.57, context: 262000}
  - id: ByteDance-Seed/Seed-OSS-36B-Instruct
    variant: region-cn
    from: 2026-11-17
    input: 0.22417122
    output: 0.59778991
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 262000
    context: 262000
  - {id: deepseek-ai/DeepSeek-R1, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.5, output: 2.18, context: 164000}
  - id: deepseek-ai/DeepSeek-R1
    variant: region-cn
    from: 2026-11-17
    input: 0.59778991
    output: 2.39115964
    cache_read: 0.05977899
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 164000
    context: 164000
    listed_as: deepseek/deepseek-r1-0528
  - {id: deepseek-ai/DeepSeek-R1-Distill-Qwen-14B, variant: region-cn, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.1, context: 131000}
  - {id: deepseek-ai/DeepSeek-R1-Distill-Qwen-32B, variant: region-cn, from: 2026-05-11, until: 2026-07-30, input: 0.18, output: 0.18, context: 131000}
  - {id: deepseek-ai/DeepSeek-V3, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.25, output: 1, context: 164000}
  - id: deepseek-ai/DeepSeek-V3
    variant: region-cn
    from: 2026-11-17
    input: 0.29889496
    output: 1.19557982
    cache_read: 0.0298895
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 164000
    context: 164000
    listed_as: deepseek/deepseek-v3-0324
  - {id: deepseek-ai/DeepSeek-V3.1-Terminus, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.27, output: 1, context: 164000}
  - id: deepseek-ai/DeepSeek-V3.1-Terminus
    variant: region-cn
    from: 2026-11-17
    input: 0.59778991
    output: 1.79336973
    cache_read: 0.05977899
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 164000
    context: 164000
  - {id: deepseek-ai/DeepSeek-V3.2, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.27, output: 0.42, context: 164000}
  - id: deepseek-ai/DeepSeek-V3.2
    variant: region-cn
    from: 2026-11-17
    input: 0.59778991
    output: 0.89668487
    cache_read: 0.05977899
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 164000
    context: 164000
  - {id: deepseek-ai/DeepSeek-V4-Flash, variant: region-cn, from: 2026-07-30, until: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.003, context: 1000000}
  - id: deepseek-ai/DeepSeek-V4-Flash
    variant: region-cn
    from: 2026-11-17
    input: 0.44834243
    output: 1.3450273
    cache_read: 0.04483424
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
  - {id: deepseek-ai/DeepSeek-V4-Pro, variant: region-cn, from: 2026-07-30, until: 2026-11-17, input: 1.74, output: 3.48, cache_read: 0.145, context: 1049000}
  - id: deepseek-ai/DeepSeek-V4-Pro
    variant: region-cn
    from: 2026-11-17
    input: 1.79336973
    output: 3.58673947
    cache_read: 0.14944748
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 393000
    context: 1049000
  - {id: deepseek-ai/deepseek-vl2, variant: region-cn, from: 2026-05-11, until: 2026-07-30, input: 0.15, output: 0.15, context: 4000}
  - {id: inclusionAI/Ling-flash-2.0, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.14, output: 0.57, context: 131000}
  - id: inclusionAI/Ling-flash-2.0
    variant: region-cn
    from: 2026-11-17
    input: 0.14944748
    output: 0.59778991
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131000
    context: 131000
  - {id: inclusionAI/Ling-mini-2.0, variant: region-cn, from: 2026-05-11, until: 2026-07-30, input: 0.07, output: 0.28, context: 131000}
  - {id: inclusionAI/Ring-flash-2.0, variant: region-cn, from: 2026-05-11, until: 2026-07-30, input: 0.14, output: 0.57, context: 131000}
  - {id: Kwaipilot/KAT-Dev, variant: region-cn, from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 0.6, context: 128000}
  - {id: moonshotai/Kimi-K2-Instruct-0905, variant: region-cn, from: 2026-05-11, until: 2026-07-30, input: 0.4, output: 2, context: 262000}
  - {id: moonshotai/Kimi-K2-Thinking, variant: region-cn, from: 2026-05-11, until: 2026-07-30, input: 0.55, output: 2.5, context: 262000}
  - {id: Pro/deepseek-ai/DeepSeek-R1, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.5, output: 2.18, context: 164000}
  - id: Pro/deepseek-ai/DeepSeek-R1
    variant: region-cn
    from: 2026-11-17
    input: 0.59778991
    output: 2.39115964
    cache_read: 0.05977899
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 164000
    context: 164000
    listed_as: deepseek/deepseek-r1-0528
  - {id: Pro/deepseek-ai/DeepSeek-V3, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.25, output: 1, context: 164000}
  - id: Pro/deepseek-ai/DeepSeek-V3
    variant: region-cn
    from: 2026-11-17
    input: 0.29889496
    output: 1.19557982
    cache_read: 0.0298895
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 164000
    context: 164000
    listed_as: deepseek/deepseek-v3-0324
  - {id: Pro/deepseek-ai/DeepSeek-V3.1-Terminus, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.27, output: 1, context: 164000}
  - id: Pro/deepseek-ai/DeepSeek-V3.1-Terminus
    variant: region-cn
    from: 2026-11-17
    input: 0.59778991
    output: 1.79336973
    cache_read: 0.05977899
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 164000
    context: 164000
  - {id: Pro/deepseek-ai/DeepSeek-V3.2, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.27, output: 0.42, context: 164000}
  - id: Pro/deepseek-ai/DeepSeek-V3.2
    variant: region-cn
    from: 2026-11-17
    input: 0.59778991
    output: 0.89668487
    cache_read: 0.05977899
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 164000
    context: 164000
  - {id: Pro/MiniMaxAI/MiniMax-M2.1, variant: region-cn, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 1.2, context: 197000}
  - {id: Pro/MiniMaxAI/MiniMax-M2.5, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 1.22, context: 192000}
  - {id: Pro/moonshotai/Kimi-K2-Instruct-0905, variant: region-cn, from: 2026-05-11, until: 2026-07-30, input: 0.4, output: 2, context: 262000}
  - {id: Pro/moonshotai/Kimi-K2-Thinking, variant: region-cn, from: 2026-05-11, until: 2026-07-30, input: 0.55, output: 2.5, context: 262000}
  - {id: Pro/moonshotai/Kimi-K2.5, variant: region-cn, from: 2026-05-11, until: 2026-09-09, input: 0.45, output: 2.25, context: 262000}
  - {id: Pro/moonshotai/Kimi-K2.5, variant: region-cn, from: 2026-09-09, until: 2026-11-17, input: 0.45, output: 2.25, cache_read: 0.07, context: 262000}
  - id: Pro/moonshotai/Kimi-K2.5
    variant: region-cn
    from: 2026-11-17
    input: 0.45
    output: 2.25
    cache_read: 0.07
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262000
    context: 262000
    retired: true
  - {id: Pro/moonshotai/Kimi-K2.6, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.95, output: 4, cache_read: 0.16, context: 262000}
  - id: Pro/moonshotai/Kimi-K2.6
    variant: region-cn
    from: 2026-11-17
    input: 0.97140861
    output: 4.0350819
    cache_read: 0.16439223
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262000
    context: 262000
  - {id: Pro/zai-org/GLM-4.7, variant: region-cn, from: 2026-05-11, until: 2026-07-30, input: 0.6, output: 2.2, context: 205000}
  - {id: Pro/zai-org/GLM-5, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 1, output: 3.2, context: 205000}
  - id: Pro/zai-org/GLM-5
    variant: region-cn
    from: 2026-11-17
    input: 1
    output: 3.2
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 205000
    context: 205000
    retired: true
  - {id: Pro/zai-org/GLM-5.1, variant: region-cn, from: 2026-05-11, until: 2026-09-09, input: 1.4, output: 4.4, context: 205000}
  - {id: Pro/zai-org/GLM-5.1, variant: region-cn, from: 2026-09-09, until: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, context: 205000}
  - id: Pro/zai-org/GLM-5.1
    variant: region-cn
    from: 2026-11-17
    input: 0.89668487
    output: 3.58673947
    cache_read: 0.19428172
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 205000
    tiers:
      - {input: 1.19557982, output: 4.18452938, cache_read: 0.29889496, above: 32000}
    context: 205000
  - {id: Qwen/Qwen2.5-14B-Instruct, variant: region-cn, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.1, context: 33000}
  - {id: Qwen/Qwen2.5-32B-Instruct, variant: region-cn, from: 2026-05-11, until: 2026-07-30, input: 0.18, output: 0.18, context: 33000}
  - {id: Qwen/Qwen2.5-72B-Instruct, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.59, output: 0.59, context: 33000}
  - id: Qwen/Qwen2.5-72B-Instruct
    variant: region-cn
    from: 2026-11-17
    input: 0.61721808
    output: 0.61721808
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 4000
    context: 33000
  - {id: Qwen/Qwen2.5-72B-Instruct-128K, variant: region-cn, from: 2026-05-11, until: 2026-07-30, input: 0.59, output: 0.59, context: 131000}
  - {id: Qwen/Qwen2.5-7B-Instruct, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.05, output: 0.05, context: 33000}
  - {id: Qwen/Qwen2.5-Coder-32B-Instruct, variant: region-cn, from: 2026-05-11, until: 2026-07-30, input: 0.18, output: 0.18, context: 33000}
  - {id: Qwen/Qwen2.5-VL-32B-Instruct, variant: region-cn, from: 2026-05-11, until: 2026-07-30, input: 0.27, output: 0.27, context: 131000}
  - {id: Qwen/Qwen2.5-VL-72B-Instruct, variant: region-cn, from: 2026-05-11, until: 2026-07-30, input: 0.59, output: 0.59, context: 131000}
  - {id: Qwen/Qwen3-14B, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.07, output: 0.28, context: 131000}
  - id: Qwen/Qwen3-14B
    variant: region-cn
    from: 2026-11-17
    input: 0.07472374
    output: 0.29889496
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131000
    context: 131000
  - {id: Qwen/Qwen3-235B-A22B-Instruct-2507, variant: region-cn, from: 2026-05-11, until: 2026-07-30, input: 0.09, output: 0.6, context: 262000}
  - {id: Qwen/Qwen3-235B-A22B-Thinking-2507, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.13, output: 0.6, context: 262000}
  - {id: Qwen/Qwen3-30B-A3B-Instruct-2507, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.09, output: 0.3, context: 262000}
  - id: Qwen/Qwen3-30B-A3B-Instruct-2507
    variant: region-cn
    from: 2026-11-17
    input: 0.10461323
    output: 0.41845294
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 262000
    context: 262000
  - {id: Qwen/Qwen3-30B-A3B-Thinking-2507, variant: region-cn, from: 2026-05-11, until: 2026-07-30, input: 0.09, output: 0.3, context: 262000}
  - {id: Qwen/Qwen3-32B, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.14, output: 0.57, context: 131000}
  - id: Qwen/Qwen3-32B
    variant: region-cn
    from: 2026-11-17
    input: 0.14944748
    output: 0.59778991
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131000
    context: 131000
  - {id: Qwen/Qwen3-8B, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.06, output: 0.06, context: 131000}
  - {id: Qwen/Qwen3-Coder-30B-A3B-Instruct, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.07, output: 0.28, context: 262000}
  - id: Qwen/Qwen3-Coder-30B-A3B-Instruct
    variant: region-cn
    from: 2026-11-17
    input: 0.10461323
    output: 0.41845294
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 262000
    context: 262000
  - {id: Qwen/Qwen3-Coder-480B-A35B-Instruct, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.25, output: 1, context: 262000}
  - {id: Qwen/Qwen3-Next-80B-A3B-Instruct, variant: region-cn, from: 2026-05-11, until: 2026-07-30, input: 0.14, output: 1.4, context: 262000}
  - {id: Qwen/Qwen3-Next-80B-A3B-Thinking, variant: region-cn, from: 2026-05-11, until: 2026-07-30, input: 0.14, output: 0.57, context: 262000}
  - {id: Qwen/Qwen3-Omni-30B-A3B-Instruct, variant: region-cn, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.4, context: 66000}
  - {id: Qwen/Qwen3-Omni-30B-A3B-Thinking, variant: region-cn, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.4, context: 66000}
  - {id: Qwen/Qwen3-VL-235B-A22B-Instruct, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 1.5, context: 262000}
  - {id: Qwen/Qwen3-VL-235B-A22B-Thinking, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.45, output: 3.5, context: 262000}
  - {id: Qwen/Qwen3-VL-30B-A3B-Instruct, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.29, output: 1, context: 262000}
  - id: Qwen/Qwen3-VL-30B-A3B-Instruct
    variant: region-cn
    from: 2026-11-17
    input: 0.10461323
    output: 0.41845294
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262000
    context: 262000
  - {id: Qwen/Qwen3-VL-30B-A3B-Thinking, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.29, output: 1, context: 262000}
  - id: Qwen/Qwen3-VL-30B-A3B-Thinking
    variant: region-cn
    from: 2026-11-17
    input: 0.10461323
    output: 0.41845294
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262000
    context: 262000
  - {id: Qwen/Qwen3-VL-32B-Instruct, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.2, output: 0.6, context: 262000}
  - id: Qwen/Qwen3-VL-32B-Instruct
    variant: region-cn
    from: 2026-11-17
    input: 0.14944748
    output: 0.59778991
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262000
    context: 262000
  - {id: Qwen/Qwen3-VL-32B-Thinking, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.2, output: 1.5, context: 262000}
  - id: Qwen/Qwen3-VL-32B-Thinking
    variant: region-cn
    from: 2026-11-17
    input: 0.14944748
    output: 1.49447478
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262000
    context: 262000
  - {id: Qwen/Qwen3-VL-8B-Instruct, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.18, output: 0.68, context: 262000}
  - id: Qwen/Qwen3-VL-8B-Instruct
    variant: region-cn
    from: 2026-11-17
    input: 0.07472374
    output: 0.29889496
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262000
    context: 262000
  - {id: Qwen/Qwen3-VL-8B-Thinking, variant: region-cn, from: 2026-05-11, until: 2026-07-30, input: 0.18, output: 2, context: 262000}
  - {id: Qwen/Qwen3.5-122B-A10B, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.29, output: 2.32, context: 262144}
  - id: Qwen/Qwen3.5-122B-A10B
    variant: region-cn
    from: 2026-11-17
    input: 0.11955798
    output: 0.95646386
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 0.29889496, output: 2.39115964, above: 128000}
    context: 262144
  - {id: Qwen/Qwen3.5-27B, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.26, output: 2.09, context: 262144}
  - id: Qwen/Qwen3.5-27B
    variant: region-cn
    from: 2026-11-17
    input: 0.08966849
    output: 0.71734789
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 0.26900546, output: 2.15204368, above: 128000}
    context: 262144
  - {id: Qwen/Qwen3.5-35B-A3B, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.23, output: 1.86, context: 262144}
  - id: Qwen/Qwen3.5-35B-A3B
    variant: region-cn
    from: 2026-11-17
    input: 0.05977899
    output: 0.47823193
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 0.23911596, output: 1.91292771, above: 128000}
    context: 262144
  - {id: Qwen/Qwen3.5-397B-A17B, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.29, output: 1.74, context: 262144}
  - {id: Qwen/Qwen3.5-9B, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.22, output: 1.74, context: 262144}
  - id: Qwen/Qwen3.5-9B
    variant: region-cn
    from: 2026-11-17
    input: 0.07472374
    output: 0.59778991
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 0.22417122, output: 1.79336973, above: 128000}
    context: 262144
  - id: Qwen/Qwen3.6-27B
    variant: region-cn
    from: 2026-11-17
    input: 0.44980438
    output: 2.69882628
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 65536
    context: 262144
  - {id: Qwen/Qwen3.6-35B-A3B, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.23, output: 1.86, context: 262144}
  - {id: Qwen/Qwen3.6-35B-A3B, variant: region-cn, from: 2026-11-17, input: 0.26900546, output: 1.61403276, tool_calls: true, input_modalities: [text, image, video], max_output: 65536, context: 262144}
  - id: Qwen/Qwen3.8-27B
    variant: region-cn
    from: 2026-11-17
    input: 0.44980438
    output: 1.79921752
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - {id: Qwen/QwQ-32B, variant: region-cn, from: 2026-05-11, until: 2026-07-30, input: 0.15, output: 0.58, context: 131000}
  - {id: stepfun-ai/Step-3.5-Flash, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.1, output: 0.3, context: 262000}
  - id: stepfun-ai/Step-3.5-Flash
    variant: region-cn
    from: 2026-11-17
    input: 0.10461323
    output: 0.3138397
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 262000
    context: 262000
  - {id: tencent/Hunyuan-A13B-Instruct, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.14, output: 0.57, context: 131000}
  - id: tencent/Hunyuan-A13B-Instruct
    variant: region-cn
    from: 2026-11-17
    input: 0.14944748
    output: 0.59778991
    tool_calls: false
    structured_output: true
    input_modalities: [text]
    max_output: 131000
    context: 131000
  - {id: THUDM/GLM-4-32B-0414, variant: region-cn, from: 2026-05-11, until: 2026-07-30, input: 0.27, output: 0.27, context: 33000}
  - {id: THUDM/GLM-4-9B-0414, variant: region-cn, from: 2026-05-11, until: 2026-07-30, input: 0.086, output: 0.086, context: 33000}
  - {id: THUDM/GLM-Z1-32B-0414, variant: region-cn, from: 2026-05-11, until: 2026-07-30, input: 0.14, output: 0.57, context: 131000}
  - {id: THUDM/GLM-Z1-9B-0414, variant: region-cn, from: 2026-05-11, until: 2026-07-30, input: 0.086, output: 0.086, context: 131000}
  - {id: zai-org/GLM-4.5-Air, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.14, output: 0.86, context: 131000}
  - id: zai-org/GLM-4.5-Air
    variant: region-cn
    from: 2026-11-17
    input: 0.14944748
    output: 0.89668487
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131000
    context: 131000
  - {id: zai-org/GLM-4.5V, variant: region-cn, from: 2026-05-11, until: 2026-07-30, input: 0.14, output: 0.86, context: 66000}
  - {id: zai-org/GLM-4.5V, variant: region-cn, from: 2026-11-17, input: 0.14993479, output: 0.89960876, tool_calls: true, input_modalities: [text, image], max_output: 16384, context: 65536}
  - {id: zai-org/GLM-4.6, variant: region-cn, from: 2026-05-11, until: 2026-07-30, input: 0.5, output: 1.9, context: 205000}
  - {id: zai-org/GLM-4.6V, variant: region-cn, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 0.9, context: 131000}
  - {id: zai-org/GLM-5.2, variant: region-cn, from: 2026-07-30, until: 2026-09-09, input: 1.4, output: 4.4, context: 1049000}
  - {id: zai-org/GLM-5.2, variant: region-cn, from: 2026-09-09, until: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, context: 1049000}
  - id: zai-org/GLM-5.2
    variant: region-cn
    from: 2026-11-17
    input: 1.19557982
    output: 4.18452938
    cache_read: 0.29889496
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 262000
    context: 1049000
  - id: zai-org/GLM-5.3
    variant: region-cn
    from: 2026-11-17
    input: 1.19947835
    output: 4.19817421
    cache_read: 0.29986959
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1048576
  - id: zai-org/GLM-5.3-Flash
    variant: region-cn
    from: 2026-11-17
    input: 0.11994783
    output: 0.41981742
    cache_read: 0.034485
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1048576
