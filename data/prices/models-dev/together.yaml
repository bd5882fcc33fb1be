# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: together
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepcogito/cogito-v2-1-671b, from: 2026-07-30, until: 2026-11-17, input: 1.25, output: 1.25, context: 163840}
  - {id: deepseek-ai/DeepSeek-R1, from: 2026-05-11, until: 2026-07-30, input: 3, output: 7, context: 163839}
  - {id: deepseek-ai/DeepSeek-R1, from: 2026-07-30, input: 3, output: 7, tool_calls: false, input_modalities: [text], max_output: 163839, context: 163839, retired: true}
  - {id: deepseek-ai/DeepSeek-V3, from: 2026-05-11, until: 2026-07-30, input: 1.25, output: 1.25, context: 131072}
  - {id: deepseek-ai/DeepSeek-V3, from: 2026-07-30, input: 1.25, output: 1.25, tool_calls: true, input_modalities: [text], max_output: 131072, context: 131072, retired: true}
  - {id: deepseek-ai/DeepSeek-V3-1, from: 2026-05-11, until: 2026-07-30, input: 0.6, output: 1.7, context: 131072}
  - {id: deepseek-ai/DeepSeek-V3-1, from: 2026-07-30, input: 0.6, output: 1.7, tool_calls: true, input_modalities: [text], max_output: 131072, context: 131072, retired: true}
  - {id: deepseek-ai/DeepSeek-V4-Flash-0731, from: 2026-09-09, until: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.03, context: 1000000}
  - id: deepseek-ai/DeepSeek-V4-Flash-0731
    from: 2026-11-17
    input: 0.14
    output: 0.28
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1048576
    retired: true
  - {id: deepseek-ai/DeepSeek-V4-Pro, from: 2026-05-11, until: 2026-07-30, input: 2.1, output: 4.4, cache_read: 0.2, context: 512000}
  - {id: deepseek-ai/DeepSeek-V4-Pro, from: 2026-07-30, until: 2026-11-17, input: 1.74, output: 3.48, cache_read: 0.2, context: 512000}
  - id: deepseek-ai/DeepSeek-V4-Pro-0813
    from: 2026-09-09
    input: 1.32
    output: 3.96
    cache_read: 0.13
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1048576
  - id: deepseek-ai/DeepSeek-V4.1-Flash
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.006
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1048576
  - {id: essentialai/Rnj-1-Instruct, from: 2026-05-11, until: 2026-07-30, input: 0.15, output: 0.15, context: 32768}
  - {id: essentialai/Rnj-1-Instruct, from: 2026-07-30, input: 0.15, output: 0.15, tool_calls: true, input_modalities: [text], max_output: 32768, context: 32768, retired: true}
  - {id: google/gemma-3n-E4B-it, from: 2026-07-30, until: 2026-11-17, input: 0.06, output: 0.12, context: 32768}
  - {id: google/gemma-4-31B-it, from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 0.5, context: 262144}
  - {id: google/gemma-4-31B-it, from: 2026-07-30, until: 2026-11-17, input: 0.39, output: 0.97, context: 262144}
  - {id: LiquidAI/LFM2-24B-A2B, from: 2026-07-30, until: 2026-11-17, input: 0.03, output: 0.12, context: 32768}
  - {id: LiquidAI/LFM2-24B-A2B, from: 2026-11-17, input: 0.03, output: 0.12, tool_calls: false, input_modalities: [text], max_output: 32768, context: 32768, retired: true}
  - {id: meta-llama/Llama-3.3-70B-Instruct-Turbo, variant: turbo, from: 2026-05-11, until: 2026-07-30, input: 0.88, output: 0.88, context: 131072}
  - {id: meta-llama/Llama-3.3-70B-Instruct-Turbo, variant: turbo, from: 2026-07-30, until: 2026-11-17, input: 1.04, output: 1.04, context: 131072}
  - id: meta-llama/Llama-3.3-70B-Instruct-Turbo
    variant: turbo
    from: 2026-11-17
    input: 1.04
    output: 1.04
    tool_calls: true
    input_modalities: [text]
    max_output: 131072
    context: 131072
    retired: true
  - {id: meta-llama/Meta-Llama-3-8B-Instruct-Lite, from: 2026-07-30, until: 2026-11-17, input: 0.14, output: 0.14, context: 8192}
  - id: meta-models/Muse-Spark-Open-816B-A42B
    from: 2026-11-17
    input: 1.25
    output: 4.25
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1048576
  - {id: MiniMaxAI/MiniMax-M2.5, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 1.2, cache_read: 0.06, context: 204800}
  - {id: MiniMaxAI/MiniMax-M2.5, from: 2026-07-30, input: 0.3, output: 1.2, cache_read: 0.06, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800, retired: true}
  - {id: MiniMaxAI/MiniMax-M2.7, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.06, context: 202752}
  - id: MiniMaxAI/MiniMax-M2.7
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.06
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 196608
    retired: true
  - id: MiniMaxAI/MiniMax-M3
    from: 2026-07-30
    input: 0.3
    output: 1.2
    cache_read: 0.06
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 524288
    context: 524288
  - {id: moonshotai/Kimi-K2.5, from: 2026-05-11, until: 2026-07-30, input: 0.5, output: 2.8, context: 262144}
  - {id: moonshotai/Kimi-K2.5, from: 2026-07-30, until: 2026-11-17, input: 0.5, output: 2.8, context: 262144, retired: true}
  - {id: moonshotai/Kimi-K2.6, from: 2026-05-11, until: 2026-11-17, input: 1.2, output: 4.5, cache_read: 0.2, context: 262144}
  - {id: moonshotai/Kimi-K2.7-Code, from: 2026-07-30, until: 2026-11-17, input: 0.95, output: 4, cache_read: 0.19, context: 262144}
  - {id: moonshotai/Kimi-K3, from: 2026-07-30, input: 3, output: 15, cache_read: 0.3, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 1048576, context: 1048576}
  - id: moonshotai/Kimi-K3.1-Pro
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
  - {id: nvidia/nemotron-3-ultra-550b-a55b, from: 2026-07-30, until: 2026-11-17, input: 0.6, output: 3.6, cache_read: 0.2, context: 512300}
  - id: nvidia/nemotron-3-ultra-550b-a55b
    from: 2026-11-17
    input: 0.6
    output: 3.6
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 512300
    context: 512300
    retired: true
  - id: nvidia/NVIDIA-Nemotron-3.5-Super-VL
    from: 2026-11-17
    input: 0.15
    output: 0.5
    cache_read: 0.02
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
  - {id: openai/gpt-oss-120b, from: 2026-05-11, input: 0.15, output: 0.6, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: openai/gpt-oss-20b, from: 2026-07-30, until: 2026-11-17, input: 0.05, output: 0.2, context: 131072}
  - {id: pearl-ai/gemma-4-31b-it, from: 2026-07-30, until: 2026-11-17, input: 0.28, output: 0.86, context: 32000}
  - {id: Qwen/Qwen2.5-7B-Instruct-Turbo, variant: turbo, from: 2026-07-30, until: 2026-11-17, input: 0.3, output: 0.3, context: 32768}
  - id: Qwen/Qwen2.5-7B-Instruct-Turbo
    variant: turbo
    from: 2026-11-17
    input: 0.3
    output: 0.3
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32768
    context: 32768
    retired: true
  - {id: Qwen/Qwen3-235B-A22B-Instruct-2507-tput, from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 0.6, context: 262144}
  - id: Qwen/Qwen3-235B-A22B-Instruct-2507-tput
    from: 2026-07-30
    input: 0.2
    output: 0.6
    tool_calls: true
    input_modalities: [text]
    max_output: 262144
    context: 262144
    retired: true
    listed_as: qwen/qwen3-235b-a22b-instruct-2507
  - {id: Qwen/Qwen3-Coder-480B-A35B-Instruct-FP8, variant: fp8, from: 2026-05-11, until: 2026-07-30, input: 2, output: 2, context: 262144}
  - {id: Qwen/Qwen3-Coder-480B-A35B-Instruct-FP8, variant: fp8, from: 2026-07-30, input: 2, output: 2, tool_calls: true, input_modalities: [text], max_output: 262144, context: 262144, retired: true}
  - {id: Qwen/Qwen3-Coder-Next-FP8, variant: fp8, from: 2026-05-11, until: 2026-07-30, input: 0.5, output: 1.2, context: 262144}
  - {id: Qwen/Qwen3-Coder-Next-FP8, variant: fp8, from: 2026-07-30, input: 0.5, output: 1.2, tool_calls: true, input_modalities: [text], max_output: 262144, context: 262144, retired: true}
  - {id: Qwen/Qwen3.5-397B-A17B, from: 2026-05-11, until: 2026-07-30, input: 0.6, output: 3.6, context: 262144}
  - {id: Qwen/Qwen3.5-397B-A17B, from: 2026-07-30, until: 2026-09-09, input: 0.6, output: 3.6, context: 262144, retired: true}
  - {id: Qwen/Qwen3.5-397B-A17B, from: 2026-09-09, input: 0.6, output: 3.6, cache_read: 0.35, tool_calls: true, input_modalities: [text, image], max_output: 130000, context: 262144, retired: true}
  - {id: Qwen/Qwen3.5-9B, from: 2026-07-30, input: 0.17, output: 0.25, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 262144}
  - {id: Qwen/Qwen3.6-Plus, from: 2026-05-11, input: 0.5, output: 3, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536, context: 1000000}
  - {id: Qwen/Qwen3.7-Max, from: 2026-07-30, until: 2026-09-09, input: 1.25, output: 3.75, context: 1000000}
  - {id: Qwen/Qwen3.7-Max, from: 2026-09-09, until: 2026-11-17, input: 1.25, output: 3.75, cache_read: 0.125, context: 1000000}
  - {id: Qwen/Qwen3.7-Max, from: 2026-11-17, input: 2.5, output: 7.5, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - id: reflection/Beam-1.0-501B-A23B
    from: 2026-11-17
    input: 0.4
    output: 1.2
    cache_read: 0.04
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1048576
  - id: thinkingmachines/Inkling
    from: 2026-07-30
    input: 1
    output: 4.05
    cache_read: 0.17
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio]
    max_output: 131072
    context: 524288
  - {id: zai-org/GLM-5, from: 2026-07-30, input: 1, output: 3.2, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 202752, retired: true}
  - {id: zai-org/GLM-5.1, from: 2026-05-11, until: 2026-07-30, input: 1.4, output: 4.4, context: 202752}
  - {id: zai-org/GLM-5.1, from: 2026-07-30, until: 2026-09-09, input: 1.4, output: 4.4, context: 202752, retired: true}
  - id: zai-org/GLM-5.1
    from: 2026-09-09
    input: 1.4
    output: 4.4
    cache_read: 0.26
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 202752
    retired: true
  - {id: zai-org/GLM-5.2, from: 2026-07-30, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 164000, context: 1048575}
  - {id: zai-org/GLM-5.3, from: 2026-09-09, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 262144, context: 1048575}
  - id: zai-org/GLM-5.3-Flash
    from: 2026-09-09
    input: 0.15
    output: 0.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 400000
    context: 1048575
