# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: synthetic
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: "hf:deepseek-ai/DeepSeek-R1", from: 2026-05-11, until: 2026-07-30, input: 0.55, output: 2.19, context: 128000}
  - {id: "hf:deepseek-ai/DeepSeek-R1-0528", from: 2026-05-11, until: 2026-07-30, input: 3, output: 8, context: 128000}
  - {id: "hf:deepseek-ai/DeepSeek-V3", from: 2026-05-11, until: 2026-07-30, input: 1.25, output: 1.25, context: 128000}
  - {id: "hf:deepseek-ai/DeepSeek-V3-0324", from: 2026-05-11, until: 2026-07-30, input: 1.2, output: 1.2, context: 128000}
  - {id: "hf:deepseek-ai/DeepSeek-V3.1", from: 2026-05-11, until: 2026-07-30, input: 0.56, output: 1.68, context: 128000}
  - {id: "hf:deepseek-ai/DeepSeek-V3.1-Terminus", from: 2026-05-11, until: 2026-07-30, input: 1.2, output: 1.2, context: 128000}
  - {id: "hf:deepseek-ai/DeepSeek-V3.2", from: 2026-05-11, until: 2026-07-30, input: 0.27, output: 0.4, cache_read: 0.27, context: 162816}
  - id: "hf:deepseek-ai/DeepSeek-V4.1-Flash-1017"
    from: 2026-11-17
    input: 0.6
    output: 1.2
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 65536
    context: 524288
  - {id: "hf:meta-llama/Llama-3.1-405B-Instruct", from: 2026-05-11, until: 2026-07-30, input: 3, output: 3, context: 128000}
  - {id: "hf:meta-llama/Llama-3.1-70B-Instruct", from: 2026-05-11, until: 2026-07-30, input: 0.9, output: 0.9, context: 128000}
  - {id: "hf:meta-llama/Llama-3.1-8B-Instruct", from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 0.2, context: 128000}
  - {id: "hf:meta-llama/Llama-3.3-70B-Instruct", from: 2026-05-11, until: 2026-07-30, input: 0.9, output: 0.9, context: 128000}
  - {id: "hf:meta-llama/Llama-4-Maverick-17B-128E-Instruct-FP8", variant: fp8, from: 2026-05-11, until: 2026-07-30, input: 0.22, output: 0.88, context: 524000}
  - {id: "hf:meta-llama/Llama-4-Scout-17B-16E-Instruct", from: 2026-05-11, until: 2026-07-30, input: 0.15, output: 0.6, context: 328000}
  - {id: "hf:MiniMaxAI/MiniMax-M2", from: 2026-05-11, until: 2026-07-30, input: 0.55, output: 2.19, context: 196608}
  - {id: "hf:MiniMaxAI/MiniMax-M2.1", from: 2026-05-11, until: 2026-07-30, input: 0.55, output: 2.19, context: 204800}
  - {id: "hf:MiniMaxAI/MiniMax-M2.5", from: 2026-05-11, until: 2026-07-30, input: 0.6, output: 3, cache_read: 0.6, context: 191488}
  - {id: "hf:MiniMaxAI/MiniMax-M3", from: 2026-07-30, until: 2026-11-17, input: 0.6, output: 1.2, cache_read: 0.6, context: 524288}
  - {id: "hf:moonshotai/Kimi-K2-Instruct-0905", from: 2026-05-11, until: 2026-07-30, input: 1.2, output: 1.2, context: 262144}
  - {id: "hf:moonshotai/Kimi-K2-Thinking", from: 2026-05-11, until: 2026-07-30, input: 0.55, output: 2.19, context: 262144}
  - {id: "hf:moonshotai/Kimi-K2.5", from: 2026-05-11, until: 2026-07-30, input: 0.55, output: 2.19, context: 262144}
  - {id: "hf:moonshotai/Kimi-K2.6", from: 2026-05-11, until: 2026-07-30, input: 0.95, output: 4, cache_read: 0.95, context: 262144}
  - {id: "hf:moonshotai/Kimi-K2.7-Code", from: 2026-07-30, until: 2026-11-17, input: 0.95, output: 4, cache_read: 0.95, context: 262144}
  - {id: "hf:moonshotai/Kimi-K3", from: 2026-07-30, input: 3, output: 15, cache_read: 0.45, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 65536, context: 524288}
  - id: "hf:moonshotai/Kimi-K3.1-Pro"
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 65536
    context: 524288
  - {id: "hf:nvidia/Kimi-K2.5-NVFP4", variant: nvfp4, from: 2026-05-11, until: 2026-07-30, input: 0.55, output: 2.19, context: 262144}
  - {id: "hf:nvidia/NVIDIA-Nemotron-3-Super-120B-A12B-NVFP4", variant: nvfp4, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 1, cache_read: 0.3, context: 262144}
  - {id: "hf:openai/gpt-oss-120b", from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.1, context: 128000}
  - {id: "hf:openai/gpt-oss-120b", from: 2026-07-30, until: 2026-11-17, input: 0.1, output: 0.1, cache_read: 0.1, context: 131072}
  - {id: "hf:openai/gpt-oss-120b", from: 2026-11-17, input: 0.1, output: 0.1, cache_read: 0.02, tool_calls: true, input_modalities: [text], max_output: 65536, context: 131072}
  - {id: "hf:Qwen/Qwen2.5-Coder-32B-Instruct", from: 2026-05-11, until: 2026-07-30, input: 0.8, output: 0.8, context: 32768}
  - {id: "hf:Qwen/Qwen3-235B-A22B-Instruct-2507", from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 0.6, context: 256000}
  - {id: "hf:Qwen/Qwen3-235B-A22B-Thinking-2507", from: 2026-05-11, until: 2026-07-30, input: 0.65, output: 3, context: 256000}
  - {id: "hf:Qwen/Qwen3-Coder-480B-A35B-Instruct", from: 2026-05-11, until: 2026-07-30, input: 2, output: 2, context: 256000}
  - {id: "hf:Qwen/Qwen3.5-397B-A17B", from: 2026-05-11, until: 2026-07-30, input: 0.6, output: 3, cache_read: 0.6, context: 262144}
  - {id: "hf:Qwen/Qwen3.6-27B", from: 2026-07-30, until: 2026-11-17, input: 0.45, output: 3.6, cache_read: 0.45, context: 262144}
  - id: "hf:Qwen/Qwen3.8-27B"
    from: 2026-11-17
    input: 0.45
    output: 3.6
    cache_read: 0.45
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - {id: "hf:zai-org/GLM-4.6", from: 2026-05-11, until: 2026-07-30, input: 0.55, output: 2.19, context: 200000}
  - {id: "hf:zai-org/GLM-4.7", from: 2026-05-11, until: 2026-07-30, input: 0.55, output: 2.19, context: 200000}
  - {id: "hf:zai-org/GLM-4.7-Flash", from: 2026-05-11, until: 2026-07-30, input: 0.06, output: 0.4, cache_read: 0.06, context: 196608}
  - {id: "hf:zai-org/GLM-4.7-Flash", from: 2026-07-30, until: 2026-11-17, input: 0.1, output: 0.5, cache_read: 0.1, context: 196608}
  - {id: "hf:zai-org/GLM-4.7-Flash", from: 2026-11-17, input: 0.1, output: 0.5, cache_read: 0.02, tool_calls: true, input_modalities: [text], max_output: 65536, context: 196608}
  - {id: "hf:zai-org/GLM-5", from: 2026-05-11, until: 2026-07-30, input: 1, output: 3, cache_read: 1, context: 196608}
  - {id: "hf:zai-org/GLM-5.1", from: 2026-05-11, until: 2026-07-30, input: 1, output: 3, cache_read: 1, context: 196608}
  - {id: "hf:zai-org/GLM-5.2", from: 2026-07-30, until: 2026-11-17, input: 1.4, output: 4.4, cache_read: 1.4, context: 524288}
  - {id: "hf:zai-org/GLM-5.3", from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536, context: 524288}
  - id: "hf:zai-org/GLM-5.3-Flash"
    from: 2026-09-09
    input: 0.15
    output: 0.5
    cache_read: 0.04
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 65536
    context: 524288
