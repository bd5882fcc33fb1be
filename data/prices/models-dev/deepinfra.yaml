# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: deepinfra
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: anthropic/claude-3-7-sonnet-latest, from: 2026-05-11, until: 2026-07-30, input: 3.3, output: 16.5, cache_read: 0.33, context: 200000}
  - {id: anthropic/claude-4-opus, from: 2026-05-11, until: 2026-07-30, input: 16.5, output: 82.5, context: 200000}
  - {id: anthropic/claude-fable-5, from: 2026-11-17, input: 10, output: 50, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - id: ByteDance/Seed-2.0-code
    from: 2026-09-09
    input: 0.5
    output: 3
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    tiers:
      - {input: 1, output: 6, cache_read: 0.2, above: 128000}
    context: 256000
  - id: ByteDance/Seed-2.0-mini
    from: 2026-09-09
    input: 0.1
    output: 0.4
    cache_read: 0.02
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32000
    tiers:
      - {input: 0.2, output: 0.8, cache_read: 0.2, above: 128000}
    context: 256000
  - id: ByteDance/Seed-2.0-pro
    from: 2026-09-09
    input: 0.5
    output: 3
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 1, output: 6, cache_read: 0.2, above: 128000}
    context: 256000
  - id: deepseek-ai/DeepSeek-R1-0528
    from: 2026-05-11
    input: 0.5
    output: 2.15
    cache_read: 0.35
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 64000
    context: 163840
  - {id: deepseek-ai/DeepSeek-V3, from: 2026-09-09, input: 0.32, output: 0.89, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 8192, context: 163840}
  - {id: deepseek-ai/DeepSeek-V3-0324, from: 2026-09-09, until: 2026-11-17, input: 0.24, output: 0.9, cache_read: 0.135, context: 163840}
  - id: deepseek-ai/DeepSeek-V3-0324
    from: 2026-11-17
    input: 0.24
    output: 0.9
    cache_read: 0.135
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 163840
    context: 163840
    retired: true
  - {id: deepseek-ai/DeepSeek-V3.1, from: 2026-09-09, input: 0.25, output: 0.95, cache_read: 0.13, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 8192, context: 163840}
  - {id: deepseek-ai/DeepSeek-V3.2, from: 2026-05-11, input: 0.26, output: 0.38, cache_read: 0.13, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 64000, context: 163840}
  - {id: deepseek-ai/DeepSeek-V4-Flash, from: 2026-05-11, until: 2026-07-30, input: 0.14, output: 0.28, cache_read: 0.028, context: 1000000}
  - {id: deepseek-ai/DeepSeek-V4-Flash, from: 2026-07-30, until: 2026-11-17, input: 0.09, output: 0.18, cache_read: 0.018, context: 1048576}
  - id: deepseek-ai/DeepSeek-V4-Flash
    from: 2026-11-17
    input: 0.09
    output: 0.18
    cache_read: 0.018
    cache_write: 0.1125
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 16384
    context: 1048576
  - id: deepseek-ai/DeepSeek-V4-Flash-0731
    from: 2026-09-09
    input: 0.06
    output: 0.18
    cache_read: 0.015
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1048576
  - {id: deepseek-ai/DeepSeek-V4-Flash-Vision-Exp, from: 2026-09-09, until: 2026-11-17, input: 0.44, output: 1.32, cache_read: 0.14, context: 1048576}
  - id: deepseek-ai/DeepSeek-V4-Flash-Vision-Exp
    from: 2026-11-17
    input: 0.44
    output: 1.32
    cache_read: 0.014
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1048576
  - {id: deepseek-ai/DeepSeek-V4-Pro, from: 2026-05-11, until: 2026-07-30, input: 1.74, output: 3.48, cache_read: 0.145, context: 65536}
  - {id: deepseek-ai/DeepSeek-V4-Pro, from: 2026-07-30, input: 1.3, output: 2.6, cache_read: 0.1, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 1048576}
  - id: deepseek-ai/DeepSeek-V4-Pro-0813
    from: 2026-09-09
    input: 1.3
    output: 2.6
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1048576
  - id: deepseek-ai/DeepSeek-V4.1-Flash
    from: 2026-11-17
    input: 0.2
    output: 0.6
    cache_read: 0.006
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1048576
  - id: deepseek-ai/DeepSeek-V4.1-Flash-1017
    from: 2026-11-17
    input: 0.2
    output: 0.6
    cache_read: 0.006
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1048576
  - {id: google/gemma-3-12b-it, from: 2026-11-17, input: 0.05, output: 0.15, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 131072, context: 131072}
  - {id: google/gemma-3-27b-it, from: 2026-11-17, input: 0.08, output: 0.16, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 131072, context: 131072}
  - {id: google/gemma-3-4b-it, from: 2026-11-17, input: 0.05, output: 0.1, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 131072, context: 131072}
  - {id: google/gemma-4-26B-A4B-it, from: 2026-05-11, input: 0.07, output: 0.34, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768, context: 262144}
  - {id: google/gemma-4-31B-it, from: 2026-05-11, until: 2026-11-17, input: 0.13, output: 0.38, context: 262144}
  - {id: google/gemma-4-31B-it, from: 2026-11-17, input: 0.2, output: 0.4, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 32768, context: 262144}
  - {id: google/gemma-4-E4B-it, from: 2026-09-09, until: 2026-11-17, input: 0.02, output: 0.1, context: 131072}
  - id: google/gemma-4-E4B-it
    from: 2026-11-17
    input: 0.02
    output: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio]
    max_output: 8192
    context: 131072
    retired: true
  - {id: meta-llama/Llama-3.1-70B-Instruct, from: 2026-05-11, until: 2026-07-30, input: 0.4, output: 0.4, context: 131072}
  - {id: meta-llama/Llama-3.1-70B-Instruct-Turbo, variant: turbo, from: 2026-05-11, until: 2026-07-30, input: 0.4, output: 0.4, context: 131072}
  - {id: meta-llama/Llama-3.1-8B-Instruct, from: 2026-05-11, until: 2026-07-30, input: 0.02, output: 0.05, context: 131072}
  - {id: meta-llama/Llama-3.1-8B-Instruct-Turbo, variant: turbo, from: 2026-05-11, until: 2026-07-30, input: 0.02, output: 0.03, context: 131072}
  - id: meta-llama/Llama-3.3-70B-Instruct-Turbo
    variant: turbo
    from: 2026-05-11
    input: 0.1
    output: 0.32
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 16384
    context: 131072
  - {id: meta-llama/Llama-4-Maverick-17B-128E-Instruct-FP8, variant: fp8, from: 2026-05-11, until: 2026-07-30, input: 0.15, output: 0.6, context: 1000000}
  - {id: meta-llama/Llama-4-Maverick-17B-128E-Instruct-FP8, variant: fp8, from: 2026-07-30, until: 2026-11-17, input: 0.2, output: 0.8, context: 1048576}
  - id: meta-llama/Llama-4-Maverick-17B-128E-Instruct-FP8
    variant: fp8
    from: 2026-11-17
    input: 0.2
    output: 0.8
    tool_calls: false
    structured_output: true
    input_modalities: [text, image]
    max_output: 16384
    context: 1048576
    retired: true
  - {id: meta-llama/Llama-4-Scout-17B-16E-Instruct, from: 2026-05-11, until: 2026-07-30, input: 0.08, output: 0.3, context: 10000000}
  - id: meta-llama/Llama-4-Scout-17B-16E-Instruct
    from: 2026-07-30
    input: 0.1
    output: 0.3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 16384
    context: 327680
  - {id: meta-llama/Llama-Guard-4-12B, from: 2026-11-17, input: 0.18, output: 0.18, tool_calls: false, input_modalities: [text, image], max_output: 163840, context: 163840}
  - {id: MiniMaxAI/MiniMax-M2, from: 2026-05-11, until: 2026-07-30, input: 0.254, output: 1.02, context: 262144}
  - {id: MiniMaxAI/MiniMax-M2.1, from: 2026-05-11, until: 2026-07-30, input: 0.28, output: 1.2, context: 196608}
  - {id: MiniMaxAI/MiniMax-M2.5, from: 2026-05-11, until: 2026-07-30, input: 0.27, output: 0.95, cache_read: 0.03, cache_write: 0.375, context: 204800}
  - {id: MiniMaxAI/MiniMax-M2.5, from: 2026-07-30, input: 0.15, output: 1.15, cache_read: 0.03, tool_calls: true, input_modalities: [text], max_output: 131072, context: 196608, retired: true}
  - {id: MiniMaxAI/MiniMax-M2.7, from: 2026-07-30, until: 2026-11-17, input: 0.25, output: 1, cache_read: 0.05, context: 196608}
  - {id: MiniMaxAI/MiniMax-M2.7, from: 2026-11-17, input: 0.25, output: 1, cache_read: 0.05, tool_calls: true, input_modalities: [text], max_output: 131072, context: 196608, retired: true}
  - {id: MiniMaxAI/MiniMax-M3, from: 2026-07-30, until: 2026-09-09, input: 0.3, output: 1.2, cache_read: 0.06, context: 524288}
  - id: MiniMaxAI/MiniMax-M3
    from: 2026-09-09
    input: 0.28
    output: 1.1
    cache_read: 0.056
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 512000
    context: 524288
  - {id: mistralai/Mistral-Small-24B-Instruct-2501, from: 2026-11-17, input: 0.05, output: 0.08, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 16384, context: 32768}
  - {id: moonshotai/Kimi-K2-Instruct, from: 2026-05-11, until: 2026-07-30, input: 0.5, output: 2, context: 131072}
  - {id: moonshotai/Kimi-K2-Instruct-0905, from: 2026-05-11, until: 2026-07-30, input: 0.4, output: 2, cache_read: 0.15, context: 262144}
  - {id: moonshotai/Kimi-K2-Thinking, from: 2026-05-11, until: 2026-07-30, input: 0.47, output: 2, context: 131072}
  - {id: moonshotai/Kimi-K2.5, from: 2026-05-11, until: 2026-07-30, input: 0.5, output: 2.8, context: 262144}
  - {id: moonshotai/Kimi-K2.5, from: 2026-07-30, until: 2026-09-09, input: 0.45, output: 2.25, cache_read: 0.07, context: 262144}
  - id: moonshotai/Kimi-K2.5
    from: 2026-09-09
    input: 0.45
    output: 2.25
    cache_read: 0.07
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 32768
    context: 262144
    retired: true
  - id: moonshotai/Kimi-K2.6
    from: 2026-05-11
    input: 0.75
    output: 3.5
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 16384
    context: 262144
  - {id: moonshotai/Kimi-K2.7-Code, from: 2026-07-30, until: 2026-09-09, input: 0.74, output: 3.5, cache_read: 0.15, context: 262144}
  - {id: moonshotai/Kimi-K2.7-Code, from: 2026-09-09, until: 2026-11-17, input: 0.68, output: 3.4, cache_read: 0.136, context: 262144}
  - id: moonshotai/Kimi-K2.7-Code
    from: 2026-11-17
    input: 0.68
    output: 3.4
    cache_read: 0.136
    cache_write: 0.85
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
    retired: true
  - {id: moonshotai/Kimi-K3, from: 2026-07-30, until: 2026-09-09, input: 2.7, output: 13.5, cache_read: 0.27, context: 1048576}
  - {id: moonshotai/Kimi-K3, from: 2026-09-09, until: 2026-11-17, input: 2.85, output: 14.25, cache_read: 0.285, context: 1048576}
  - id: moonshotai/Kimi-K3
    from: 2026-11-17
    input: 2.85
    output: 14.25
    cache_read: 0.285
    cache_write: 3.5625
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
  - id: moonshotai/Kimi-K3.1-Pro
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 943718
    context: 1048576
  - id: nvidia/Llama-3.3-Nemotron-Super-49B-v1.5
    from: 2026-07-30
    input: 0.4
    output: 0.4
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 131072
    retired: true
  - {id: nvidia/Nemotron-3-Nano-30B-A3B, from: 2026-07-30, until: 2026-11-17, input: 0.05, output: 0.2, cache_read: 0.025, context: 262144}
  - {id: nvidia/Nemotron-3-Nano-30B-A3B, from: 2026-11-17, input: 0.05, output: 0.2, cache_read: 0.025, tool_calls: true, input_modalities: [text], max_output: 262144, context: 262144, retired: true}
  - id: nvidia/Nemotron-3-Nano-Omni-30B-A3B-Reasoning
    from: 2026-07-30
    input: 0.2
    output: 0.8
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 262144
    retired: true
  - {id: openai/gpt-oss-120b, from: 2026-05-11, until: 2026-07-30, input: 0.05, output: 0.24, context: 131072}
  - {id: openai/gpt-oss-120b, from: 2026-07-30, until: 2026-11-17, input: 0.037, output: 0.17, context: 131072}
  - {id: openai/gpt-oss-120b, from: 2026-11-17, input: 0.037, output: 0.17, cache_read: 0.0185, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 131072}
  - {id: openai/gpt-oss-20b, from: 2026-05-11, until: 2026-11-17, input: 0.03, output: 0.14, context: 131072}
  - {id: openai/gpt-oss-20b, from: 2026-11-17, input: 0.03, output: 0.14, cache_read: 0.015, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 131072}
  - {id: Qwen/Qwen3-235B-A22B-Instruct-2507, from: 2026-09-09, input: 0.09, output: 0.55, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 262144}
  - {id: Qwen/Qwen3-30B-A3B, from: 2026-09-09, input: 0.12, output: 0.5, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 40960}
  - {id: Qwen/Qwen3-32B, from: 2026-07-30, input: 0.08, output: 0.28, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 40960}
  - {id: Qwen/Qwen3-Coder-480B-A35B-Instruct, from: 2026-05-11, until: 2026-07-30, input: 0.4, output: 1.6, context: 262144}
  - {id: Qwen/Qwen3-Coder-480B-A35B-Instruct-Turbo, variant: turbo, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 1.2, context: 262144}
  - id: Qwen/Qwen3-Coder-480B-A35B-Instruct-Turbo
    variant: turbo
    from: 2026-07-30
    input: 0.3
    output: 1
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 66536
    context: 262144
  - id: Qwen/Qwen3-Max
    from: 2026-07-30
    until: 2026-11-17
    input: 1.2
    output: 6
    cache_read: 0.24
    tiers:
      - {input: 2.4, output: 12, cache_read: 0.48, above: 32000}
      - {input: 3, output: 15, cache_read: 0.6, above: 128000}
    context: 256000
  - id: Qwen/Qwen3-Max
    from: 2026-11-17
    input: 1.2
    output: 6
    cache_read: 0.24
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
    tiers:
      - {input: 2.4, output: 12, cache_read: 0.48, above: 32000}
      - {input: 3, output: 15, cache_read: 0.6, above: 128000}
    context: 256000
    retired: true
  - {id: Qwen/Qwen3-Next-80B-A3B-Instruct, from: 2026-07-30, input: 0.09, output: 1.1, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32768, context: 262144}
  - id: Qwen/Qwen3-VL-235B-A22B-Instruct
    from: 2026-09-09
    input: 0.2
    output: 0.88
    cache_read: 0.11
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - {id: Qwen/Qwen3-VL-30B-A3B-Instruct, from: 2026-11-17, input: 0.15, output: 0.6, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768, context: 262144}
  - {id: Qwen/Qwen3.5-122B-A10B, from: 2026-07-30, until: 2026-11-17, input: 0.29, output: 2.4, context: 262144}
  - id: Qwen/Qwen3.5-122B-A10B
    from: 2026-11-17
    input: 0.29
    output: 2.4
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    context: 262144
    retired: true
  - {id: Qwen/Qwen3.5-27B, from: 2026-07-30, input: 0.26, output: 2.6, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 262144}
  - {id: Qwen/Qwen3.5-35B-A3B, from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 0.95, context: 262144}
  - id: Qwen/Qwen3.5-35B-A3B
    from: 2026-07-30
    input: 0.14
    output: 1
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 81920
    context: 262144
  - {id: Qwen/Qwen3.5-397B-A17B, from: 2026-05-11, until: 2026-07-30, input: 0.54, output: 3.4, context: 262144}
  - id: Qwen/Qwen3.5-397B-A17B
    from: 2026-07-30
    input: 0.45
    output: 3
    cache_read: 0.22
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 81920
    context: 262144
  - {id: Qwen/Qwen3.5-9B, from: 2026-07-30, input: 0.1, output: 0.15, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 262144}
  - {id: Qwen/Qwen3.6-27B, from: 2026-07-30, input: 0.32, output: 3.2, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 262144}
  - {id: Qwen/Qwen3.6-35B-A3B, from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 1, context: 262144}
  - {id: Qwen/Qwen3.6-35B-A3B, from: 2026-07-30, until: 2026-11-17, input: 0.1, output: 0.95, context: 262144}
  - id: Qwen/Qwen3.6-35B-A3B
    from: 2026-11-17
    input: 0.1
    output: 0.95
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 81920
    context: 262144
  - id: Qwen/Qwen3.7-Max
    from: 2026-07-30
    input: 2.5
    output: 7.5
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    tiers:
      - {input: 5, output: 15, cache_read: 1, above: 32000}
      - {input: 6.25, output: 18.5, cache_read: 1.25, above: 128000}
    context: 256000
  - {id: Qwen/Qwen3.8-2.4T-A95B, from: 2026-09-09, until: 2026-11-17, input: 2, output: 6, cache_read: 0.2, context: 262144}
  - id: Qwen/Qwen3.8-2.4T-A95B
    from: 2026-11-17
    input: 2
    output: 6
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 262144
    retired: true
  - {id: Qwen/Qwen3.8-27B, from: 2026-09-09, until: 2026-11-17, input: 0.4, output: 3, cache_read: 0.04, context: 262144}
  - id: Qwen/Qwen3.8-27B
    from: 2026-11-17
    input: 0.2
    output: 2.5
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 32768
    context: 262144
  - id: Qwen/Qwen3.8-Flash
    from: 2026-11-17
    input: 0.113
    output: 0.382
    cache_read: 0.0141
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1000000
  - id: Qwen/Qwen3.8-Max
    from: 2026-09-09
    input: 1.65
    output: 4.951
    cache_read: 0.206
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 256000
  - id: Qwen/Qwen4-Max
    from: 2026-11-17
    input: 1.413
    output: 4.24
    cache_read: 0.071
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 1000000
  - {id: stepfun-ai/Step-3.7-Flash, from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 1.15, cache_read: 0.04, context: 262144}
  - id: stepfun-ai/Step-3.7-Flash
    from: 2026-11-17
    input: 0.2
    output: 1.15
    cache_read: 0.04
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 256000
    context: 262144
    retired: true
  - id: stepfun-ai/Step-5-Preview
    from: 2026-11-17
    input: 1
    output: 2.7
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1000000
    context: 1048576
    retired: true
  - {id: tencent/Hy3, from: 2026-09-09, until: 2026-11-17, input: 0.14, output: 0.58, cache_read: 0.035, context: 262144}
  - id: tencent/Hy3
    from: 2026-11-17
    input: 0.13
    output: 0.53
    cache_read: 0.033
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    context: 262144
    retired: true
  - {id: tencent/Hy4-preview, from: 2026-11-17, input: 0.834, output: 2.501, cache_read: 0.042, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 64000, context: 1048576}
  - {id: thinkingmachines/Inkling, from: 2026-09-09, until: 2026-11-17, input: 0.95, output: 4.05, cache_read: 0.16, context: 524288}
  - id: thinkingmachines/Inkling
    from: 2026-11-17
    input: 0.95
    output: 4.05
    cache_read: 0.16
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio]
    max_output: 524288
    context: 524288
    retired: true
  - id: thinkingmachines/Inkling-2-Small
    from: 2026-11-17
    input: 0.3
    output: 1
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1048576
  - id: thinkingmachines/Inkling-Small
    from: 2026-09-09
    input: 0.45
    output: 1.2
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio]
    max_output: 524288
    context: 524288
  - {id: XiaomiMiMo/MiMo-V2.5, from: 2026-07-30, until: 2026-11-17, input: 0.4, output: 2, cache_read: 0.08, context: 262144}
  - id: XiaomiMiMo/MiMo-V2.5
    from: 2026-11-17
    input: 0.14
    output: 0.28
    cache_read: 0.0028
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 16384
    context: 262144
    retired: true
  - {id: XiaomiMiMo/MiMo-V2.5-Pro, from: 2026-07-30, until: 2026-11-17, input: 1, output: 3, cache_read: 0.2, context: 1048576}
  - id: XiaomiMiMo/MiMo-V2.5-Pro
    from: 2026-11-17
    input: 1
    output: 3
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, audio]
    max_output: 16384
    context: 1048576
    retired: true
  - id: XiaomiMiMo/MiMo-V2.6-Flash
    from: 2026-11-17
    input: 0.14
    output: 0.28
    cache_read: 0.0028
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1048576
  - id: XiaomiMiMo/MiMo-V2.6-Pro
    from: 2026-11-17
    input: 0.43
    output: 0.87
    cache_read: 0.0036
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1048576
  - {id: zai-org/GLM-4.5, from: 2026-05-11, until: 2026-07-30, input: 0.6, output: 2.2, context: 131072, retired: true}
  - {id: zai-org/GLM-4.6, from: 2026-05-11, until: 2026-07-30, input: 0.43, output: 1.74, cache_read: 0.08, context: 204800}
  - {id: zai-org/GLM-4.6, from: 2026-07-30, input: 0.5, output: 2, cache_read: 0.1, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 202752}
  - {id: zai-org/GLM-4.6V, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 0.9, context: 204800}
  - {id: zai-org/GLM-4.7, from: 2026-05-11, until: 2026-07-30, input: 0.43, output: 1.75, cache_read: 0.08, context: 202752}
  - {id: zai-org/GLM-4.7, from: 2026-07-30, input: 0.4, output: 1.75, cache_read: 0.08, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 202752}
  - {id: zai-org/GLM-4.7-Flash, from: 2026-05-11, until: 2026-07-30, input: 0.06, output: 0.4, context: 202752}
  - {id: zai-org/GLM-4.7-Flash, from: 2026-07-30, until: 2026-11-17, input: 0.06, output: 0.4, cache_read: 0.01, context: 202752}
  - id: zai-org/GLM-4.7-Flash
    from: 2026-11-17
    input: 0.06
    output: 0.4
    cache_read: 0.01
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 16384
    context: 202752
    retired: true
  - {id: zai-org/GLM-5, from: 2026-05-11, until: 2026-07-30, input: 0.8, output: 2.56, cache_read: 0.16, context: 202752}
  - {id: zai-org/GLM-5, from: 2026-07-30, until: 2026-11-17, input: 0.6, output: 2.08, cache_read: 0.12, context: 202752}
  - id: zai-org/GLM-5
    from: 2026-11-17
    input: 0.6
    output: 2.08
    cache_read: 0.12
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 16384
    context: 202752
    retired: true
  - {id: zai-org/GLM-5.1, from: 2026-05-11, until: 2026-07-30, input: 1.4, output: 4.4, cache_read: 0.26, context: 202752}
  - {id: zai-org/GLM-5.1, from: 2026-07-30, until: 2026-11-17, input: 1.05, output: 3.5, cache_read: 0.205, context: 202752}
  - id: zai-org/GLM-5.1
    from: 2026-11-17
    input: 1.05
    output: 3.5
    cache_read: 0.205
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 16384
    context: 202752
    retired: true
  - {id: zai-org/GLM-5.2, from: 2026-07-30, until: 2026-09-09, input: 0.93, output: 3, cache_read: 0.18, context: 1048576}
  - {id: zai-org/GLM-5.2, from: 2026-09-09, until: 2026-11-17, input: 0.75, output: 2.4, cache_read: 0.14, context: 1048576}
  - id: zai-org/GLM-5.2
    from: 2026-11-17
    input: 0.75
    output: 2.4
    cache_read: 0.14
    cache_write: 0.9375
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32768
    context: 1048576
  - {id: zai-org/GLM-5.3, from: 2026-09-09, until: 2026-11-17, input: 1.2, output: 4, cache_read: 0.12, context: 1048576}
  - {id: zai-org/GLM-5.3, from: 2026-11-17, input: 0.9, output: 4, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - id: zai-org/GLM-5.3-Flash
    from: 2026-09-09
    input: 0.15
    output: 0.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 1048576
