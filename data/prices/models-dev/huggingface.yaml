# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: huggingface
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek-ai/DeepSeek-R1, from: 2026-07-30, input: 0.7, output: 2.5, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32768, context: 64000}
  - {id: deepseek-ai/DeepSeek-R1-0528, from: 2026-05-11, input: 3, output: 5, tool_calls: true, input_modalities: [text], max_output: 32768, context: 163840}
  - {id: deepseek-ai/DeepSeek-V3, from: 2026-09-09, input: 0.4, output: 1.3, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 8192, context: 64000}
  - {id: deepseek-ai/DeepSeek-V3-0324, from: 2026-09-09, input: 0.27, output: 1.12, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 163840, context: 163840}
  - {id: deepseek-ai/DeepSeek-V3.1, from: 2026-09-09, input: 0.27, output: 1, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 8192, context: 131072}
  - {id: deepseek-ai/DeepSeek-V3.2, from: 2026-05-11, input: 0.28, output: 0.4, tool_calls: true, input_modalities: [text], max_output: 65536, context: 163840}
  - {id: deepseek-ai/DeepSeek-V4-Flash, from: 2026-07-30, input: 0.14, output: 0.28, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1048576}
  - {id: deepseek-ai/DeepSeek-V4-Flash-0731, from: 2026-09-09, input: 0.14, output: 0.28, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1048576}
  - id: deepseek-ai/DeepSeek-V4-Flash-Vision-Exp
    from: 2026-09-09
    input: 0.44
    output: 1.32
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1048576
  - {id: deepseek-ai/DeepSeek-V4-Pro, from: 2026-05-11, until: 2026-07-30, input: 1.74, output: 3.48, cache_read: 0.145, context: 1048576}
  - id: deepseek-ai/DeepSeek-V4-Pro
    from: 2026-07-30
    input: 0.435
    output: 0.87
    cache_read: 0.003625
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 393216
    context: 1048576
  - {id: deepseek-ai/DeepSeek-V4-Pro-0813, from: 2026-09-09, input: 1.32, output: 3.96, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - {id: deepseek-ai/DeepSeek-V4.1-Flash, from: 2026-11-17, input: 0.3, output: 1.2, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 384000, context: 1048576}
  - {id: deepseek-ai/DeepSeek-V4.1-Flash-1017, from: 2026-11-17, input: 0.3, output: 1.2, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 384000, context: 1048576}
  - {id: google/gemma-3-12b-it, from: 2026-11-17, input: 0.05, output: 0.15, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 131072, context: 131072}
  - {id: google/gemma-3-27b-it, from: 2026-11-17, input: 0.08, output: 0.16, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 131072, context: 131072}
  - {id: google/gemma-3-4b-it, from: 2026-11-17, input: 0.05, output: 0.1, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 131072, context: 131072}
  - {id: google/gemma-4-26B-A4B-it, from: 2026-07-30, input: 0.13, output: 0.4, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768, context: 262144}
  - {id: google/gemma-4-31B-it, from: 2026-07-30, input: 0.14, output: 0.4, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768, context: 262144}
  - {id: meta-llama/Llama-3.1-8B-Instruct, from: 2026-09-09, input: 0.06, output: 0.06, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 4096, context: 131072}
  - {id: meta-llama/Llama-3.3-70B-Instruct, from: 2026-07-30, input: 0.59, output: 0.79, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 4096, context: 131072}
  - {id: meta-llama/Llama-Guard-4-12B, from: 2026-11-17, input: 0.18, output: 0.18, tool_calls: false, input_modalities: [text, image], max_output: 163840, context: 163840}
  - {id: MiniMaxAI/MiniMax-M1-80k, from: 2026-11-17, input: 0.55, output: 2.2, tool_calls: true, input_modalities: [text], max_output: 80000, context: 1000000}
  - {id: MiniMaxAI/MiniMax-M2, from: 2026-07-30, input: 0.3, output: 1.2, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: MiniMaxAI/MiniMax-M2.1, from: 2026-05-11, input: 0.3, output: 1.2, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: MiniMaxAI/MiniMax-M2.5, from: 2026-05-11, input: 0.3, output: 1.2, cache_read: 0.03, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: MiniMaxAI/MiniMax-M2.7, from: 2026-05-11, input: 0.3, output: 1.2, cache_read: 0.06, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: MiniMaxAI/MiniMax-M3, from: 2026-07-30, input: 0.3, output: 1.2, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 512000, context: 524288}
  - {id: MiniMaxAI/MiniMax-M3.1-Flash, from: 2026-11-17, input: 0.15, output: 0.6, tool_calls: true, input_modalities: [text, image], max_output: 512000, context: 1000000}
  - {id: moonshotai/Kimi-K2-Instruct, from: 2026-05-11, input: 1, output: 3, tool_calls: true, input_modalities: [text], max_output: 16384, context: 131072}
  - {id: moonshotai/Kimi-K2-Instruct-0905, from: 2026-05-11, input: 1, output: 3, tool_calls: true, input_modalities: [text], max_output: 16384, context: 262144}
  - {id: moonshotai/Kimi-K2-Thinking, from: 2026-05-11, input: 0.6, output: 2.5, cache_read: 0.15, tool_calls: true, input_modalities: [text], max_output: 262144, context: 262144}
  - {id: moonshotai/Kimi-K2.5, from: 2026-05-11, input: 0.6, output: 3, cache_read: 0.1, tool_calls: true, input_modalities: [text, image, video], max_output: 262144, context: 262144}
  - {id: moonshotai/Kimi-K2.6, from: 2026-05-11, input: 0.95, output: 4, cache_read: 0.16, tool_calls: true, input_modalities: [text, image, video], max_output: 262144, context: 262144}
  - {id: moonshotai/Kimi-K2.7-Code, from: 2026-07-30, input: 0.95, output: 4, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262144, context: 262144}
  - {id: moonshotai/Kimi-K3, from: 2026-07-30, input: 3, output: 15, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 1000000, context: 1000000}
  - {id: moonshotai/Kimi-K3.1-Pro, from: 2026-11-17, input: 2, output: 10, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 1048576, context: 1048576}
  - {id: openai/gpt-oss-120b, from: 2026-07-30, input: 0.25, output: 0.69, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: openai/gpt-oss-20b, from: 2026-07-30, input: 0.1, output: 0.5, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: Qwen/Qwen2.5-Coder-32B-Instruct, from: 2026-09-09, input: 0.06, output: 0.2, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 8192, context: 131072}
  - {id: Qwen/Qwen3-235B-A22B, from: 2026-07-30, input: 0.2, output: 0.8, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 40960}
  - {id: Qwen/Qwen3-235B-A22B-Instruct-2507, from: 2026-09-09, input: 0.855, output: 2.565, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 262144}
  - {id: Qwen/Qwen3-235B-A22B-Thinking-2507, from: 2026-05-11, input: 0.3, output: 3, tool_calls: true, input_modalities: [text], max_output: 81920, context: 262144}
  - {id: Qwen/Qwen3-30B-A3B, from: 2026-09-09, input: 0.12, output: 0.5, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 40960}
  - {id: Qwen/Qwen3-32B, from: 2026-07-30, input: 0.29, output: 0.59, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 131072}
  - {id: Qwen/Qwen3-8B, from: 2026-11-17, input: 0.07, output: 0.18, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32768, context: 40960}
  - {id: Qwen/Qwen3-Coder-30B-A3B-Instruct, from: 2026-07-30, input: 0.07, output: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536, context: 262144}
  - {id: Qwen/Qwen3-Coder-480B-A35B-Instruct, from: 2026-05-11, input: 2, output: 2, tool_calls: true, input_modalities: [text], max_output: 65536, context: 262144}
  - {id: Qwen/Qwen3-Coder-Next, from: 2026-05-11, input: 0.2, output: 1.5, tool_calls: true, input_modalities: [text], max_output: 65536, context: 262144}
  - {id: Qwen/Qwen3-Next-80B-A3B-Instruct, from: 2026-05-11, input: 0.25, output: 1, tool_calls: true, input_modalities: [text], max_output: 32768, context: 262144}
  - {id: Qwen/Qwen3-Next-80B-A3B-Thinking, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 2, context: 262144}
  - {id: Qwen/Qwen3-VL-235B-A22B-Instruct, from: 2026-09-09, input: 0.3, output: 1.5, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768, context: 131072}
  - {id: Qwen/Qwen3-VL-235B-A22B-Thinking, from: 2026-09-09, input: 0.98, output: 3.95, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768, context: 131072}
  - {id: Qwen/Qwen3-VL-30B-A3B-Instruct, from: 2026-11-17, input: 0.2, output: 0.7, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768, context: 131072}
  - {id: Qwen/Qwen3.5-122B-A10B, from: 2026-07-30, input: 0.4, output: 3.2, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 65536, context: 262144}
  - {id: Qwen/Qwen3.5-27B, from: 2026-07-30, input: 0.3, output: 2.4, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 65536, context: 262144}
  - {id: Qwen/Qwen3.5-35B-A3B, from: 2026-07-30, input: 0.25, output: 2, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 65536, context: 262144}
  - {id: Qwen/Qwen3.5-397B-A17B, from: 2026-05-11, input: 0.6, output: 3.6, tool_calls: true, input_modalities: [text, image], max_output: 32768, context: 262144}
  - {id: Qwen/Qwen3.5-9B, from: 2026-07-30, input: 0.17, output: 0.25, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 65536, context: 262144}
  - {id: Qwen/Qwen3.6-27B, from: 2026-07-30, input: 0.47, output: 3.19, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 65536, context: 262144}
  - {id: Qwen/Qwen3.6-35B-A3B, from: 2026-07-30, input: 0.15, output: 0.95, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 65536, context: 262144}
  - {id: Qwen/Qwen3.8-2.4T-A95B, from: 2026-09-09, input: 2.5, output: 6.25, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 262144}
  - {id: Qwen/Qwen3.8-27B, from: 2026-09-09, input: 0.4, output: 3, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768, context: 262144}
  - {id: stepfun-ai/Step-3.5-Flash, from: 2026-07-30, input: 0.1, output: 0.3, tool_calls: true, input_modalities: [text], max_output: 256000, context: 262144}
  - {id: stepfun-ai/Step-3.7-Flash, from: 2026-07-30, input: 0.2, output: 1.15, tool_calls: true, input_modalities: [text, image, video], max_output: 256000, context: 262144}
  - {id: tencent/Hy3, from: 2026-09-09, input: 0.14, output: 0.58, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128000, context: 262144}
  - {id: tencent/Hy4-preview, from: 2026-11-17, input: 0.834, output: 2.501, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 64000, context: 1000000}
  - {id: thinkingmachines/Inkling, from: 2026-09-09, input: 1, output: 4.05, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 1048576, context: 1048576}
  - {id: thinkingmachines/Inkling-2-Small, from: 2026-11-17, input: 0.3, output: 1, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 131072, context: 1048576}
  - {id: thinkingmachines/Inkling-Small, from: 2026-09-09, input: 0.5, output: 1.2, tool_calls: true, input_modalities: [text, image], max_output: 524288, context: 524288}
  - {id: XiaomiMiMo/MiMo-V2-Flash, from: 2026-05-11, until: 2026-11-17, input: 0.1, output: 0.3, context: 262144}
  - {id: XiaomiMiMo/MiMo-V2.5, from: 2026-07-30, input: 0.4, output: 2, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 262144}
  - {id: XiaomiMiMo/MiMo-V2.5-Pro, from: 2026-07-30, input: 1, output: 3, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - {id: zai-org/AutoGLM-Phone-9B-Multilingual, from: 2026-11-17, input: 0.035, output: 0.138, tool_calls: false, input_modalities: [text, image], max_output: 65536, context: 65536}
  - {id: zai-org/GLM-4.5, from: 2026-07-30, input: 0.6, output: 2.2, tool_calls: true, input_modalities: [text], max_output: 98304, context: 131072}
  - {id: zai-org/GLM-4.5-Air, from: 2026-07-30, input: 0.13, output: 0.85, tool_calls: true, input_modalities: [text], max_output: 98304, context: 131072}
  - {id: zai-org/GLM-4.5V, from: 2026-07-30, input: 0.6, output: 1.8, tool_calls: true, input_modalities: [text, image], max_output: 16384, context: 65536}
  - {id: zai-org/GLM-4.6, from: 2026-07-30, input: 0.55, output: 2.2, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: zai-org/GLM-4.6V, from: 2026-11-17, input: 0.3, output: 0.9, tool_calls: true, input_modalities: [text, image], max_output: 32768, context: 131072}
  - {id: zai-org/GLM-4.6V-Flash, from: 2026-09-09, input: 0.3, output: 0.9, tool_calls: true, input_modalities: [text, image], max_output: 32768, context: 131072}
  - {id: zai-org/GLM-4.7, from: 2026-05-11, input: 0.6, output: 2.2, cache_read: 0.11, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: zai-org/GLM-5, from: 2026-05-11, input: 1, output: 3.2, cache_read: 0.2, tool_calls: true, input_modalities: [text], max_output: 131072, context: 202752}
  - {id: zai-org/GLM-5.1, from: 2026-05-11, input: 1, output: 3.2, cache_read: 0.2, tool_calls: true, input_modalities: [text], max_output: 131072, context: 202752}
  - {id: zai-org/GLM-5.2, from: 2026-07-30, input: 1.4, output: 4.4, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 262144}
  - {id: zai-org/GLM-5.3, from: 2026-09-09, input: 1.4, output: 4.4, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - {id: zai-org/GLM-5.3-Flash, from: 2026-09-09, input: 0.15, output: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 131072, context: 1048576}
