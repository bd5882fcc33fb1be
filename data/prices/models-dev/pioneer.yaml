# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: pioneer
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: claude-3-7-sonnet-latest, from: 2026-09-09, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 1000000}
  - {id: claude-fable-5, from: 2026-09-09, until: 2026-11-17, input: 11, output: 55, cache_read: 1.1, cache_write: 13.75, context: 1000000}
  - id: claude-fable-5
    from: 2026-11-17
    input: 11
    output: 55
    cache_read: 1.1
    cache_write: 13.75
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
    retired: true
  - {id: claude-haiku-4-5, from: 2026-07-30, until: 2026-11-17, input: 1, output: 5, cache_read: 0.1, cache_write: 1.25, context: 200000}
  - id: claude-haiku-4-5
    from: 2026-11-17
    input: 1
    output: 5
    cache_read: 0.1
    cache_write: 1.25
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
    retired: true
  - {id: claude-opus-4-1, from: 2026-07-30, until: 2026-11-17, input: 15, output: 75, cache_read: 1.5, cache_write: 18.75, context: 200000}
  - {id: claude-opus-4-5, from: 2026-07-30, until: 2026-11-17, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, context: 200000}
  - {id: claude-opus-4-6, from: 2026-07-30, until: 2026-11-17, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, context: 1000000}
  - {id: claude-opus-4-7, from: 2026-07-30, until: 2026-11-17, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, context: 1000000}
  - {id: claude-opus-4-8, from: 2026-07-30, until: 2026-11-17, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, context: 1000000}
  - {id: claude-opus-5, from: 2026-09-09, until: 2026-11-17, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, context: 1000000}
  - id: claude-opus-5
    from: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
    retired: true
  - id: claude-opus-5-fast
    variant: fast
    from: 2026-11-17
    input: 10
    output: 50
    cache_read: 1
    cache_write: 12.5
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
    retired: true
  - {id: claude-sonnet-4-5, from: 2026-07-30, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 1000000}
  - {id: claude-sonnet-4-6, from: 2026-07-30, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 1000000}
  - {id: claude-sonnet-5, from: 2026-09-09, until: 2026-11-17, input: 2, output: 10, cache_read: 0.2, cache_write: 2.5, context: 1000000}
  - id: claude-sonnet-5
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.2
    cache_write: 2.5
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
    retired: true
  - {id: deepseek-ai/DeepSeek-V3, from: 2026-09-09, until: 2026-11-17, input: 0.27, output: 1.12, cache_read: 0.135, cache_write: 0.27, context: 163840}
  - {id: deepseek-ai/DeepSeek-V3.1, from: 2026-09-09, until: 2026-11-17, input: 0.56, output: 1.68, cache_read: 0.56, cache_write: 0.56, context: 163840}
  - {id: deepseek-ai/DeepSeek-V4-Flash, from: 2026-07-30, until: 2026-11-17, input: 0.1, output: 0.2, cache_read: 0.0197, cache_write: 0.1, context: 1000000}
  - id: deepseek-ai/DeepSeek-V4-Flash
    from: 2026-11-17
    input: 0.1
    output: 0.2
    cache_read: 0.0197
    cache_write: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1000000
    retired: true
  - {id: deepseek-ai/DeepSeek-V4-Pro, from: 2026-07-30, until: 2026-11-17, input: 0.435, output: 0.87, cache_read: 0.003625, cache_write: 0.435, context: 1000000}
  - {id: devstral-2, from: 2026-09-09, until: 2026-11-17, input: 0.4, output: 2, cache_read: 0.4, cache_write: 0.4, context: 256000}
  - id: fastino/gliguard-LLMGuardrails-300M
    from: 2026-07-30
    input: 0.15
    output: 0.15
    cache_read: 0.15
    cache_write: 0.15
    tool_calls: false
    input_modalities: [text]
    max_output: 8192
    context: 8192
  - {id: fastino/gliguard-PII-multi, from: 2026-11-17, input: 0.15, output: 0.15, cache_read: 0.15, cache_write: 0.15, tool_calls: false, input_modalities: [text], max_output: 8192, context: 8192}
  - {id: fastino/gliner2-base-v1, from: 2026-07-30, until: 2026-11-17, input: 0.15, output: 0.15, cache_read: 0.15, cache_write: 0.15, context: 8192}
  - {id: fastino/gliner2-large-v1, from: 2026-07-30, until: 2026-11-17, input: 0.15, output: 0.15, cache_read: 0.15, cache_write: 0.15, context: 8192}
  - {id: fastino/gliner2-multi-large-v1, from: 2026-07-30, until: 2026-11-17, input: 0.15, output: 0.15, cache_read: 0.15, cache_write: 0.15, context: 8192}
  - {id: fastino/gliner2-multi-v1, from: 2026-07-30, until: 2026-11-17, input: 0.15, output: 0.15, cache_read: 0.15, cache_write: 0.15, context: 8192}
  - {id: fastino/gliner2-privacy-filter-PII-multi, from: 2026-07-30, until: 2026-11-17, input: 0.15, output: 0.15, cache_read: 0.15, cache_write: 0.15, context: 8192}
  - {id: gemini-3-flash, from: 2026-07-30, until: 2026-11-17, input: 0.5, output: 3, cache_read: 0.05, cache_write: 0.083333, context: 1000000}
  - {id: gemini-3.1-flash-lite, from: 2026-09-09, until: 2026-11-17, input: 0.25, output: 1.5, cache_read: 0.03, cache_write: 0.25, context: 1000000}
  - {id: gemini-3.1-pro, from: 2026-07-30, until: 2026-11-17, input: 2, output: 12, cache_read: 0.2, cache_write: 0.375, context: 1000000}
  - {id: gemini-3.5-flash, from: 2026-07-30, until: 2026-11-17, input: 1.5, output: 9, cache_read: 0.15, cache_write: 0.083333, context: 1000000}
  - {id: gemini-3.5-flash-lite, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 2.5, cache_read: 0.03, cache_write: 0.3, context: 1000000}
  - {id: gemini-3.6-flash, from: 2026-09-09, until: 2026-11-17, input: 1.5, output: 7.5, cache_read: 0.15, cache_write: 1.5, context: 1000000}
  - {id: google/diffusiongemma-26B-A4B-it, from: 2026-07-30, until: 2026-11-17, input: 0.5, output: 0.5, cache_read: 0.5, cache_write: 0.5, context: 262144}
  - {id: google/gemma-3-4b-pt, from: 2026-07-30, until: 2026-11-17, input: 0.15, output: 0.15, cache_read: 0.15, cache_write: 0.15, context: 32768}
  - {id: google/gemma-4-12B-it, from: 2026-07-30, until: 2026-11-17, input: 0.25, output: 0.25, cache_read: 0.25, cache_write: 0.25, context: 32768}
  - {id: google/gemma-4-31B-it, from: 2026-07-30, until: 2026-11-17, input: 0.5, output: 0.5, cache_read: 0.5, cache_write: 0.5, context: 32768}
  - {id: google/gemma-4-E2B-it, from: 2026-07-30, until: 2026-11-17, input: 0.1, output: 0.1, cache_read: 0.1, cache_write: 0.1, context: 32768}
  - {id: google/gemma-4-E4B-it, from: 2026-07-30, until: 2026-11-17, input: 0.2, output: 0.2, cache_read: 0.2, cache_write: 0.2, context: 32768}
  - {id: gpt-4.1, from: 2026-07-30, until: 2026-11-17, input: 2, output: 8, cache_read: 1, cache_write: 2, context: 1047576}
  - {id: gpt-4.1-mini, from: 2026-07-30, until: 2026-11-17, input: 0.4, output: 1.6, cache_read: 0.2, cache_write: 0.4, context: 1047576}
  - {id: gpt-4.1-nano, from: 2026-07-30, until: 2026-11-17, input: 0.1, output: 0.4, cache_read: 0.05, cache_write: 0.1, context: 1047576}
  - {id: gpt-4o, from: 2026-07-30, until: 2026-11-17, input: 2.5, output: 10, cache_read: 1.25, cache_write: 2.5, context: 128000}
  - {id: gpt-4o-mini, from: 2026-07-30, until: 2026-11-17, input: 0.15, output: 0.6, cache_read: 0.075, cache_write: 0.15, context: 128000}
  - {id: gpt-5-mini, from: 2026-07-30, until: 2026-11-17, input: 0.25, output: 2, cache_read: 0.025, cache_write: 0.25, context: 400000}
  - {id: gpt-5-nano, from: 2026-07-30, until: 2026-11-17, input: 0.05, output: 0.4, cache_read: 0.005, cache_write: 0.05, context: 400000}
  - {id: gpt-5.1, from: 2026-07-30, until: 2026-11-17, input: 1.25, output: 10, cache_read: 0.125, cache_write: 1.25, context: 400000}
  - {id: gpt-5.3-codex, from: 2026-07-30, until: 2026-11-17, input: 1.75, output: 14, cache_read: 0.175, cache_write: 1.75, context: 400000}
  - {id: gpt-5.4, from: 2026-07-30, until: 2026-11-17, input: 2.5, output: 15, cache_read: 0.25, cache_write: 2.5, context: 1050000}
  - {id: gpt-5.4-mini, from: 2026-07-30, until: 2026-11-17, input: 0.75, output: 4.5, cache_read: 0.075, cache_write: 0.75, context: 400000}
  - {id: gpt-5.4-nano, from: 2026-07-30, until: 2026-11-17, input: 0.2, output: 1.25, cache_read: 0.02, cache_write: 0.2, context: 1047576}
  - {id: gpt-5.5, from: 2026-07-30, until: 2026-11-17, input: 5, output: 30, cache_read: 0.5, cache_write: 5, context: 1050000}
  - id: gpt-5.5
    from: 2026-11-17
    input: 5
    output: 30
    cache_read: 0.5
    cache_write: 5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
    retired: true
  - {id: gpt-5.6-luna, from: 2026-09-09, until: 2026-11-17, input: 1, output: 6, cache_read: 0.1, cache_write: 1.25, context: 1050000}
  - id: gpt-5.6-luna
    from: 2026-11-17
    input: 1
    output: 6
    cache_read: 0.1
    cache_write: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
    retired: true
  - {id: gpt-5.6-sol, from: 2026-09-09, until: 2026-11-17, input: 5, output: 30, cache_read: 0.5, cache_write: 6.25, context: 1050000}
  - id: gpt-5.6-sol
    from: 2026-11-17
    input: 5
    output: 30
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
    retired: true
  - {id: gpt-5.6-terra, from: 2026-09-09, until: 2026-11-17, input: 2.5, output: 15, cache_read: 0.25, cache_write: 3.125, context: 1050000}
  - id: gpt-5.6-terra
    from: 2026-11-17
    input: 2.5
    output: 15
    cache_read: 0.25
    cache_write: 3.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
    retired: true
  - {id: grok-4.5, from: 2026-09-09, until: 2026-11-17, input: 2, output: 6, cache_read: 0.5, cache_write: 2, context: 500000}
  - {id: HuggingFaceTB/SmolLM3-3B-Base, from: 2026-07-30, until: 2026-11-17, input: 0.15, output: 0.15, cache_read: 0.15, cache_write: 0.15, context: 32768}
  - {id: LiquidAI/LFM2-24B-A2B, from: 2026-07-30, until: 2026-11-17, input: 0.03, output: 0.12, cache_read: 0.03, cache_write: 0.03, context: 32768}
  - {id: meta-llama/Llama-3.1-8B-Instruct, from: 2026-07-30, until: 2026-11-17, input: 0.2, output: 0.2, cache_read: 0.2, cache_write: 0.2, context: 128000}
  - {id: meta-llama/Llama-3.2-1B, from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.1, cache_read: 0.1, cache_write: 0.1, context: 131072}
  - {id: meta-llama/Llama-3.2-1B-Instruct, from: 2026-07-30, until: 2026-11-17, input: 0.1, output: 0.201, cache_read: 0.1, cache_write: 0.1, context: 131072}
  - {id: meta-llama/Llama-3.2-3B, from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.1, cache_read: 0.1, cache_write: 0.1, context: 131072}
  - {id: meta-llama/Llama-3.2-3B-Instruct, from: 2026-07-30, until: 2026-11-17, input: 0.1, output: 0.335, cache_read: 0.1, cache_write: 0.1, context: 131072}
  - {id: meta-llama/Llama-3.3-70B-Instruct, from: 2026-07-30, until: 2026-11-17, input: 0.9, output: 0.9, cache_read: 0.9, cache_write: 0.9, context: 16384}
  - {id: meta/muse-spark-1.1, from: 2026-09-09, until: 2026-11-17, input: 1.25, output: 4.25, cache_read: 0.15, cache_write: 1.25, context: 1048576}
  - {id: MiniMaxAI/MiniMax-M2.7, from: 2026-07-30, until: 2026-11-17, input: 0.279, output: 1.2, cache_read: 0.279, cache_write: 0.279, context: 204800}
  - {id: MiniMaxAI/MiniMax-M3, from: 2026-07-30, until: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.06, cache_write: 0.3, context: 1000000}
  - {id: mistral-large-3, from: 2026-09-09, until: 2026-11-17, input: 0.5, output: 1.5, cache_read: 0.5, cache_write: 0.5, context: 256000}
  - {id: mistral-medium-3.5, from: 2026-07-30, until: 2026-11-17, input: 1.5, output: 7.5, cache_read: 1.5, cache_write: 1.5, context: 256000}
  - {id: mistralai/Codestral-22B-v0.1, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 0.9, cache_read: 0.3, cache_write: 0.3, context: 128000}
  - {id: mistralai/Magistral-Small-2506, from: 2026-09-09, until: 2026-11-17, input: 0.5, output: 1.5, cache_read: 0.5, cache_write: 0.5, context: 128000}
  - {id: mistralai/Ministral-8B-Instruct-2410, from: 2026-09-09, until: 2026-11-17, input: 0.15, output: 0.15, cache_read: 0.15, cache_write: 0.15, context: 128000}
  - {id: mistralai/Mistral-7B-Instruct-v0.3, from: 2026-07-30, until: 2026-11-17, input: 0.2, output: 0.2, cache_read: 0.2, cache_write: 0.2, context: 32768}
  - {id: mistralai/Mistral-Nemo-Instruct-2407, from: 2026-07-30, until: 2026-11-17, input: 0.02, output: 0.03, cache_read: 0.02, cache_write: 0.02, context: 128000}
  - {id: mistralai/Mistral-Small-4-119B-2603, from: 2026-07-30, until: 2026-11-17, input: 0.15, output: 0.6, cache_read: 0.015, cache_write: 0.15, context: 32000}
  - {id: mistralai/Pixtral-12B-2409, from: 2026-09-09, until: 2026-11-17, input: 0.15, output: 0.15, cache_read: 0.15, cache_write: 0.15, context: 128000}
  - {id: moonshotai/Kimi-K2.6, from: 2026-07-30, until: 2026-11-17, input: 0.95, output: 4, cache_read: 0.34, cache_write: 0.95, context: 262000}
  - {id: moonshotai/Kimi-K2.7-Code, from: 2026-07-30, until: 2026-11-17, input: 0.95, output: 4, cache_read: 0.19, cache_write: 0.95, context: 256000}
  - {id: moonshotai/Kimi-K3, from: 2026-09-09, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, cache_write: 3, context: 1000000}
  - id: moonshotai/Kimi-K3
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1000000
    context: 1000000
    retired: true
  - id: moonshotai/Kimi-K3-Fast
    variant: fast
    from: 2026-11-17
    input: 4.5
    output: 22.5
    cache_read: 0.45
    cache_write: 4.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1000000
    context: 1000000
    retired: true
  - {id: nvidia/NVIDIA-Nemotron-3-Nano-30B-A3B-BF16, variant: bf16, from: 2026-07-30, until: 2026-11-17, input: 0.05, output: 0.2, cache_read: 0.05, cache_write: 0.05, context: 262144}
  - {id: nvidia/NVIDIA-Nemotron-3-Super-120B-A12B-FP8, variant: fp8, from: 2026-07-30, until: 2026-11-17, input: 0.09, output: 0.45, cache_read: 0.09, cache_write: 0.09, context: 256000}
  - {id: nvidia/NVIDIA-Nemotron-3-Ultra-550B-A55B-BF16, variant: bf16, from: 2026-07-30, until: 2026-11-17, input: 0.5, output: 2.5, cache_read: 0.15, cache_write: 0.5, context: 1000000}
  - {id: nvidia/NVIDIA-Nemotron-3.5-Lightning-30B-A3B-BF16, variant: bf16, from: 2026-09-09, until: 2026-11-17, input: 0.5, output: 0.5, cache_read: 0.5, cache_write: 0.5, context: 8192}
  - id: nvidia/NVIDIA-Nemotron-3.5-Lightning-30B-A3B-BF16
    variant: bf16
    from: 2026-11-17
    input: 0.07
    output: 0.2
    cache_read: 0.035
    cache_write: 0.07
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 4096
    context: 65536
  - id: nvidia/NVIDIA-Nemotron-3.5-Super-VL-120B-A12B-NVFP4
    variant: nvfp4
    from: 2026-11-17
    input: 0.08
    output: 0.45
    cache_read: 0.04
    cache_write: 0.08
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 4096
    context: 262144
  - {id: openai/gpt-oss-120b, from: 2026-07-30, until: 2026-11-17, input: 0.15, output: 0.6, cache_read: 0.015, cache_write: 0.15, context: 131072}
  - {id: openai/gpt-oss-20b, from: 2026-07-30, until: 2026-11-17, input: 0.07, output: 0.3, cache_read: 0.035, cache_write: 0.07, context: 131072}
  - {id: poolside/laguna-s-2.1, from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.2, cache_read: 0.01, cache_write: 0.1, context: 1000000}
  - {id: Qwen/Qwen2.5-Coder-0.5B, from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.1, cache_read: 0.1, cache_write: 0.1, context: 32768}
  - {id: Qwen/Qwen3-1.7B-Base, from: 2026-07-30, until: 2026-11-17, input: 0.1, output: 0.1, cache_read: 0.1, cache_write: 0.1, context: 32768}
  - {id: Qwen/Qwen3-235B-A22B-Instruct-2507, from: 2026-09-09, until: 2026-11-17, input: 1.2, output: 1.2, cache_read: 1.2, cache_write: 1.2, context: 262144}
  - {id: Qwen/Qwen3-32B, from: 2026-07-30, until: 2026-11-17, input: 0.9, output: 0.9, cache_read: 0.9, cache_write: 0.9, context: 131072}
  - {id: Qwen/Qwen3-4B-Base, from: 2026-07-30, until: 2026-11-17, input: 0.15, output: 0.15, cache_read: 0.15, cache_write: 0.15, context: 32768}
  - {id: Qwen/Qwen3-4B-Instruct-2507, from: 2026-07-30, until: 2026-11-17, input: 0.2, output: 0.2, cache_read: 0.2, cache_write: 0.2, context: 32768}
  - {id: Qwen/Qwen3-8B, from: 2026-07-30, until: 2026-11-17, input: 0.2, output: 0.2, cache_read: 0.2, cache_write: 0.2, context: 40960}
  - {id: Qwen/Qwen3.5-9B, from: 2026-07-30, until: 2026-11-17, input: 0.3, output: 0.3, cache_read: 0.3, cache_write: 0.3, context: 32768}
  - {id: Qwen/Qwen3.6-27B, from: 2026-07-30, until: 2026-11-17, input: 0.6, output: 0.6, cache_read: 0.6, cache_write: 0.6, context: 32768}
  - {id: Qwen/Qwen3.6-35B-A3B, from: 2026-07-30, until: 2026-11-17, input: 0.14, output: 1, cache_read: 0.028, cache_write: 0.175, context: 262144}
  - {id: qwen3.6-flash, from: 2026-07-30, until: 2026-11-17, input: 0.1875, output: 1.125, cache_read: 0.0375, cache_write: 0.234375, context: 1000000}
  - {id: qwen3.6-max-preview, from: 2026-07-30, until: 2026-11-17, input: 1.04, output: 6.24, cache_read: 0.208, cache_write: 1.3, context: 240000}
  - {id: qwen3.6-plus, from: 2026-07-30, until: 2026-11-17, input: 0.325, output: 1.95, cache_read: 0.065, cache_write: 0.40625, context: 1000000}
  - {id: qwen3.7-max, from: 2026-07-30, until: 2026-11-17, input: 1.25, output: 3.75, cache_read: 0.25, cache_write: 1.5625, context: 991000}
  - {id: qwen3.7-plus, from: 2026-07-30, until: 2026-11-17, input: 0.32, output: 1.28, cache_read: 0.064, cache_write: 0.4, context: 1000000}
  - {id: sakana/fugu-ultra, from: 2026-07-30, until: 2026-11-17, input: 5, output: 30, cache_read: 0.5, cache_write: 5, context: 1000000}
  - {id: XiaomiMiMo/MiMo-V2.5, from: 2026-07-30, until: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.0028, cache_write: 0.14, context: 1050000}
  - {id: XiaomiMiMo/MiMo-V2.5-Pro, from: 2026-07-30, until: 2026-11-17, input: 0.435, output: 0.87, cache_read: 0.0036, cache_write: 0.435, context: 1050000}
  - {id: zai-org/GLM-5.1, from: 2026-07-30, until: 2026-11-17, input: 0.98, output: 3.08, cache_read: 0.182, cache_write: 0.98, context: 202000}
  - {id: zai-org/GLM-5.2, from: 2026-07-30, until: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, cache_write: 1.4, context: 1040000}
  - id: zai-org/GLM-5.2
    from: 2026-11-17
    input: 1.4
    output: 4.4
    cache_read: 0.26
    cache_write: 1.4
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    context: 1040000
    retired: true
