# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: siliconflow
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: baidu/ERNIE-4.5-300B-A47B, from: 2026-05-11, until: 2026-11-17, input: 0.28, output: 1.1, context: 131000}
  - {id: ByteDance-Seed/Seed-OSS-36B-Instruct, from: 2026-05-11, input: 0.21, output: 0.57, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 262000, context: 262000}
  - id: deepseek-ai/DeepSeek-R1
    from: 2026-05-11
    input: 0.5
    output: 2.18
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 164000
    context: 164000
    listed_as: deepseek/deepseek-r1-0528
  - {id: deepseek-ai/DeepSeek-R1-Distill-Qwen-14B, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.1, context: 131000}
  - {id: deepseek-ai/DeepSeek-R1-Distill-Qwen-32B, from: 2026-05-11, until: 2026-07-30, input: 0.18, output: 0.18, context: 131000}
  - id: deepseek-ai/DeepSeek-V3
    from: 2026-05-11
    input: 0.25
    output: 1
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 164000
    context: 164000
    listed_as: deepseek/deepseek-v3-0324
  - {id: deepseek-ai/DeepSeek-V3.1, from: 2026-05-11, input: 0.27, output: 1, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 164000, context: 164000}
  - {id: deepseek-ai/DeepSeek-V3.1-Terminus, from: 2026-05-11, input: 0.27, output: 1, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 164000, context: 164000}
  - {id: deepseek-ai/DeepSeek-V3.2, from: 2026-05-11, until: 2026-11-17, input: 0.27, output: 0.42, context: 164000}
  - id: deepseek-ai/DeepSeek-V3.2
    from: 2026-11-17
    input: 0.27
    output: 0.42
    cache_read: 0.135
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 164000
    context: 164000
  - {id: deepseek-ai/DeepSeek-V3.2-Exp, from: 2026-05-11, input: 0.27, output: 0.41, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 164000, context: 164000}
  - {id: deepseek-ai/DeepSeek-V4-Flash, from: 2026-07-30, until: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.028, context: 1000000}
  - id: deepseek-ai/DeepSeek-V4-Flash
    from: 2026-11-17
    input: 0.13
    output: 0.28
    cache_read: 0.028
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
  - id: deepseek-ai/DeepSeek-V4-Flash-0731
    from: 2026-11-17
    input: 0.22
    output: 0.66
    cache_read: 0.014
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
  - id: deepseek-ai/DeepSeek-V4-Flash-Vision-Exp
    from: 2026-11-17
    input: 0.44
    output: 1.32
    cache_read: 0.028
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - {id: deepseek-ai/DeepSeek-V4-Pro, from: 2026-07-30, until: 2026-11-17, input: 1.74, output: 3.48, cache_read: 0.145, context: 1000000}
  - id: deepseek-ai/DeepSeek-V4-Pro
    from: 2026-11-17
    input: 1.50162
    output: 3.135
    cache_read: 0.135
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
  - id: deepseek-ai/DeepSeek-V4-Pro-0813
    from: 2026-11-17
    input: 1.32
    output: 3.96
    cache_read: 0.044
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
  - {id: deepseek-ai/deepseek-vl2, from: 2026-05-11, until: 2026-07-30, input: 0.15, output: 0.15, context: 4000}
  - {id: google/gemma-4-12B-it, from: 2026-11-17, input: 0.1, output: 0.3, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262144, context: 262144}
  - {id: google/gemma-4-26B-A4B-it, from: 2026-07-30, until: 2026-11-17, input: 0.12, output: 0.4, context: 262144}
  - id: google/gemma-4-26B-A4B-it
    from: 2026-11-17
    input: 0.14
    output: 0.4
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - {id: google/gemma-4-31B-it, from: 2026-07-30, until: 2026-11-17, input: 0.13, output: 0.4, context: 262144}
  - {id: google/gemma-4-31B-it, from: 2026-11-17, input: 0.75, output: 1, cache_read: 0.25, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262144, context: 262144}
  - {id: inclusionAI/Ling-flash-2.0, from: 2026-05-11, input: 0.14, output: 0.57, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131000, context: 131000}
  - {id: inclusionAI/Ling-mini-2.0, from: 2026-05-11, until: 2026-07-30, input: 0.07, output: 0.28, context: 131000}
  - {id: inclusionAI/Ring-flash-2.0, from: 2026-05-11, until: 2026-07-30, input: 0.14, output: 0.57, context: 131000}
  - {id: meituan-longcat/LongCat-2.0, from: 2026-11-17, input: 0.75, output: 2.95, cache_read: 0.015, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1049000}
  - {id: meta-llama/Meta-Llama-3.1-8B-Instruct, from: 2026-05-11, until: 2026-07-30, input: 0.06, output: 0.06, context: 33000}
  - {id: MiniMaxAI/MiniMax-M2.1, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 1.2, context: 197000}
  - {id: MiniMaxAI/MiniMax-M2.5, from: 2026-05-11, until: 2026-09-09, input: 0.3, output: 1.2, context: 197000}
  - {id: MiniMaxAI/MiniMax-M2.5, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.03, context: 197000}
  - id: MiniMaxAI/MiniMax-M2.5
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.03
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 131000
    context: 197000
    retired: true
  - {id: MiniMaxAI/MiniMax-M3, from: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.06, tool_calls: true, input_modalities: [text, image], max_output: 131000, context: 1048576}
  - {id: moonshotai/Kimi-K2-Instruct, from: 2026-05-11, until: 2026-07-30, input: 0.58, output: 2.29, context: 131000}
  - {id: moonshotai/Kimi-K2-Instruct-0905, from: 2026-05-11, until: 2026-07-30, input: 0.4, output: 2, context: 262000}
  - {id: moonshotai/Kimi-K2-Thinking, from: 2026-05-11, until: 2026-07-30, input: 0.55, output: 2.5, context: 262000}
  - {id: moonshotai/Kimi-K2.5, from: 2026-05-11, until: 2026-09-09, input: 0.45, output: 2.25, context: 262000}
  - id: moonshotai/Kimi-K2.5
    from: 2026-09-09
    input: 0.45
    output: 2.25
    cache_read: 0.07
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262000
    context: 262000
  - {id: moonshotai/Kimi-K2.6, from: 2026-05-11, until: 2026-07-30, input: 0.95, output: 4, cache_read: 0.16, context: 262000}
  - {id: moonshotai/Kimi-K2.6, from: 2026-07-30, until: 2026-11-17, input: 0.77, output: 4, cache_read: 0.2, context: 262000}
  - id: moonshotai/Kimi-K2.6
    from: 2026-11-17
    input: 0.77
    output: 3.4
    cache_read: 0.14
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262000
    context: 262000
  - id: moonshotai/Kimi-K2.7-Code
    from: 2026-11-17
    input: 0.85916
    output: 3.8
    cache_read: 0.17993
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - {id: moonshotai/Kimi-K3, from: 2026-11-17, input: 2.7, output: 13.5, cache_read: 0.27, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262000, context: 1048576}
  - {id: nex-agi/DeepSeek-V3.1-Nex-N1, from: 2026-05-11, until: 2026-07-30, input: 0.5, output: 2, context: 131000}
  - id: nex-agi/Nex-N2-Pro
    from: 2026-11-17
    input: 0.5
    output: 2.5
    cache_read: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 256000
    context: 262144
    retired: true
  - {id: openai/gpt-oss-120b, from: 2026-05-11, input: 0.05, output: 0.45, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 8000, context: 131000}
  - {id: openai/gpt-oss-20b, from: 2026-05-11, input: 0.04, output: 0.18, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 8000, context: 131000}
  - {id: Qwen/Qwen2.5-14B-Instruct, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.1, context: 33000}
  - {id: Qwen/Qwen2.5-32B-Instruct, from: 2026-05-11, until: 2026-07-30, input: 0.18, output: 0.18, context: 33000}
  - {id: Qwen/Qwen2.5-72B-Instruct, from: 2026-05-11, input: 0.59, output: 0.59, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 4000, context: 33000}
  - {id: Qwen/Qwen2.5-72B-Instruct-128K, from: 2026-05-11, until: 2026-07-30, input: 0.59, output: 0.59, context: 131000}
  - {id: Qwen/Qwen2.5-7B-Instruct, from: 2026-05-11, input: 0.05, output: 0.05, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 4000, context: 33000}
  - {id: Qwen/Qwen2.5-Coder-32B-Instruct, from: 2026-05-11, until: 2026-07-30, input: 0.18, output: 0.18, context: 33000}
  - {id: Qwen/Qwen2.5-VL-32B-Instruct, from: 2026-05-11, until: 2026-07-30, input: 0.27, output: 0.27, context: 131000}
  - {id: Qwen/Qwen2.5-VL-72B-Instruct, from: 2026-05-11, until: 2026-07-30, input: 0.59, output: 0.59, context: 131000}
  - {id: Qwen/Qwen2.5-VL-7B-Instruct, from: 2026-05-11, until: 2026-07-30, input: 0.05, output: 0.05, context: 33000}
  - {id: Qwen/Qwen3-14B, from: 2026-05-11, input: 0.07, output: 0.28, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131000, context: 131000}
  - {id: Qwen/Qwen3-235B-A22B, from: 2026-05-11, until: 2026-07-30, input: 0.35, output: 1.42, context: 131000}
  - {id: Qwen/Qwen3-235B-A22B-Instruct-2507, from: 2026-05-11, until: 2026-07-30, input: 0.09, output: 0.6, context: 262000}
  - {id: Qwen/Qwen3-235B-A22B-Thinking-2507, from: 2026-05-11, until: 2026-11-17, input: 0.13, output: 0.6, context: 262000}
  - {id: Qwen/Qwen3-30B-A3B-Instruct-2507, from: 2026-05-11, input: 0.09, output: 0.3, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 262000, context: 262000}
  - {id: Qwen/Qwen3-30B-A3B-Thinking-2507, from: 2026-05-11, until: 2026-07-30, input: 0.09, output: 0.3, context: 262000}
  - {id: Qwen/Qwen3-32B, from: 2026-05-11, input: 0.14, output: 0.57, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131000, context: 131000}
  - {id: Qwen/Qwen3-8B, from: 2026-05-11, input: 0.06, output: 0.06, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131000, context: 131000}
  - {id: Qwen/Qwen3-Coder-30B-A3B-Instruct, from: 2026-05-11, input: 0.07, output: 0.28, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 262000, context: 262000}
  - {id: Qwen/Qwen3-Coder-480B-A35B-Instruct, from: 2026-05-11, input: 0.25, output: 1, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 262000, context: 262000}
  - {id: Qwen/Qwen3-Next-80B-A3B-Instruct, from: 2026-05-11, until: 2026-07-30, input: 0.14, output: 1.4, context: 262000}
  - {id: Qwen/Qwen3-Next-80B-A3B-Thinking, from: 2026-05-11, until: 2026-07-30, input: 0.14, output: 0.57, context: 262000}
  - {id: Qwen/Qwen3-Omni-30B-A3B-Instruct, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.4, context: 66000}
  - {id: Qwen/Qwen3-Omni-30B-A3B-Thinking, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.4, context: 66000}
  - {id: Qwen/Qwen3-VL-235B-A22B-Instruct, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 1.5, context: 262000}
  - {id: Qwen/Qwen3-VL-235B-A22B-Thinking, from: 2026-05-11, until: 2026-11-17, input: 0.45, output: 3.5, context: 262000}
  - {id: Qwen/Qwen3-VL-30B-A3B-Instruct, from: 2026-05-11, input: 0.29, output: 1, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262000, context: 262000}
  - {id: Qwen/Qwen3-VL-30B-A3B-Thinking, from: 2026-05-11, input: 0.29, output: 1, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262000, context: 262000}
  - {id: Qwen/Qwen3-VL-32B-Instruct, from: 2026-05-11, input: 0.2, output: 0.6, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262000, context: 262000}
  - {id: Qwen/Qwen3-VL-32B-Thinking, from: 2026-05-11, input: 0.2, output: 1.5, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262000, context: 262000}
  - {id: Qwen/Qwen3-VL-8B-Instruct, from: 2026-05-11, input: 0.18, output: 0.68, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262000, context: 262000}
  - {id: Qwen/Qwen3-VL-8B-Thinking, from: 2026-05-11, until: 2026-07-30, input: 0.18, output: 2, context: 262000}
  - {id: Qwen/Qwen3.5-122B-A10B, from: 2026-07-30, input: 0.26, output: 2.08, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262144, context: 262144}
  - {id: Qwen/Qwen3.5-27B, from: 2026-07-30, input: 0.25, output: 2, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262144, context: 262144}
  - {id: Qwen/Qwen3.5-35B-A3B, from: 2026-07-30, until: 2026-11-17, input: 0.24, output: 1.8, context: 262144}
  - id: Qwen/Qwen3.5-35B-A3B
    from: 2026-11-17
    input: 0.24
    output: 1.8
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - {id: Qwen/Qwen3.5-397B-A17B, from: 2026-07-30, until: 2026-11-17, input: 0.39, output: 2.34, context: 262144}
  - {id: Qwen/Qwen3.5-397B-A17B, from: 2026-11-17, input: 0.39, output: 2.34, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 262144, context: 262144, retired: true}
  - {id: Qwen/Qwen3.5-9B, from: 2026-07-30, input: 0.1, output: 0.15, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262144, context: 262144}
  - {id: Qwen/Qwen3.6-27B, from: 2026-07-30, input: 0.3, output: 3.2, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262144, context: 262144}
  - {id: Qwen/Qwen3.6-35B-A3B, from: 2026-07-30, until: 2026-11-17, input: 0.2, output: 1.6, context: 262144}
  - id: Qwen/Qwen3.6-35B-A3B
    from: 2026-11-17
    input: 0.24
    output: 1.8
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - {id: Qwen/Qwen3.8-2.4T-A95B, from: 2026-11-17, input: 2, output: 6, cache_read: 0.25, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131000, context: 1049000}
  - {id: Qwen/QwQ-32B, from: 2026-05-11, until: 2026-07-30, input: 0.15, output: 0.58, context: 131000}
  - {id: stepfun-ai/Step-3.5-Flash, from: 2026-05-11, input: 0.1, output: 0.3, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 66000, context: 262000}
  - {id: tencent/Hunyuan-A13B-Instruct, from: 2026-05-11, input: 0.14, output: 0.57, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 131000, context: 131000}
  - {id: tencent/Hy3, from: 2026-11-17, input: 0.132, output: 0.528, cache_read: 0.033, tool_calls: true, input_modalities: [text], max_output: 262144, context: 262144}
  - {id: tencent/Hy3-preview, from: 2026-07-30, until: 2026-11-17, input: 0.066, output: 0.26, cache_read: 0.029, context: 262144}
  - {id: THUDM/GLM-4-32B-0414, from: 2026-05-11, until: 2026-07-30, input: 0.27, output: 0.27, context: 33000}
  - {id: THUDM/GLM-4-9B-0414, from: 2026-05-11, until: 2026-07-30, input: 0.086, output: 0.086, context: 33000}
  - {id: THUDM/GLM-Z1-32B-0414, from: 2026-05-11, until: 2026-07-30, input: 0.14, output: 0.57, context: 131000}
  - {id: THUDM/GLM-Z1-9B-0414, from: 2026-05-11, until: 2026-07-30, input: 0.086, output: 0.086, context: 131000}
  - {id: zai-org/GLM-4.5, from: 2026-05-11, until: 2026-07-30, input: 0.4, output: 2, context: 131000}
  - {id: zai-org/GLM-4.5-Air, from: 2026-05-11, input: 0.14, output: 0.86, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131000, context: 131000}
  - {id: zai-org/GLM-4.5V, from: 2026-05-11, until: 2026-07-30, input: 0.14, output: 0.86, context: 66000}
  - {id: zai-org/GLM-4.6, from: 2026-05-11, until: 2026-07-30, input: 0.5, output: 1.9, context: 205000}
  - {id: zai-org/GLM-4.6V, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 0.9, context: 131000}
  - {id: zai-org/GLM-4.7, from: 2026-05-11, until: 2026-07-30, input: 0.6, output: 2.2, context: 205000}
  - {id: zai-org/GLM-5, from: 2026-05-11, until: 2026-07-30, input: 1, output: 3.2, context: 205000}
  - {id: zai-org/GLM-5, from: 2026-07-30, until: 2026-09-09, input: 0.95, output: 2.55, context: 205000}
  - {id: zai-org/GLM-5, from: 2026-09-09, input: 0.95, output: 2.55, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 205000}
  - {id: zai-org/GLM-5.1, from: 2026-05-11, until: 2026-09-09, input: 1.4, output: 4.4, context: 205000}
  - {id: zai-org/GLM-5.1, from: 2026-09-09, until: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, context: 205000}
  - {id: zai-org/GLM-5.1, from: 2026-11-17, input: 1.19, output: 3.74, cache_read: 0.6, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131000, context: 205000}
  - {id: zai-org/GLM-5.2, from: 2026-07-30, until: 2026-09-09, input: 1.4, output: 4.4, context: 1049000}
  - {id: zai-org/GLM-5.2, from: 2026-09-09, until: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, context: 1049000}
  - {id: zai-org/GLM-5.2, from: 2026-11-17, input: 1.302, output: 4.092, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 262000, context: 1049000}
  - {id: zai-org/GLM-5.3, from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 262000, context: 1049000}
  - id: zai-org/GLM-5.3-Flash
    from: 2026-11-17
    input: 0.15
    output: 0.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262000
    context: 1049000
  - {id: zai-org/GLM-5V-Turbo, from: 2026-05-11, until: 2026-09-09, input: 1.2, output: 4, context: 200000}
  - {id: zai-org/GLM-5V-Turbo, from: 2026-09-09, input: 1.2, output: 4, cache_read: 0.24, tool_calls: true, input_modalities: [text, image], max_output: 131072, context: 200000}
