# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: meganova
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek-ai/DeepSeek-R1-0528, from: 2026-05-11, until: 2026-11-17, input: 0.5, output: 2.15, context: 163840}
  - {id: deepseek-ai/DeepSeek-R1-0528, from: 2026-11-17, input: 0.5, output: 2.15, cache_read: 0.4, tool_calls: false, input_modalities: [text], max_output: 64000, context: 163840}
  - {id: deepseek-ai/DeepSeek-V3-0324, from: 2026-05-11, until: 2026-11-17, input: 0.25, output: 0.88, context: 163840}
  - {id: deepseek-ai/DeepSeek-V3-0324, from: 2026-11-17, input: 0.275, output: 1.1, tool_calls: true, input_modalities: [text], max_output: 163840, context: 163840}
  - {id: deepseek-ai/DeepSeek-V3.1, from: 2026-05-11, until: 2026-11-17, input: 0.27, output: 1, context: 164000}
  - {id: deepseek-ai/DeepSeek-V3.1, from: 2026-11-17, input: 0.19, output: 0.79, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 164000, context: 164000}
  - {id: deepseek-ai/DeepSeek-V3.2, from: 2026-05-11, until: 2026-11-17, input: 0.26, output: 0.38, context: 164000}
  - {id: deepseek-ai/DeepSeek-V3.2, from: 2026-11-17, input: 0.26, output: 0.38, cache_read: 0.13, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 164000, context: 164000}
  - {id: deepseek-ai/DeepSeek-V3.2-Exp, from: 2026-05-11, until: 2026-11-17, input: 0.27, output: 0.4, context: 164000}
  - id: deepseek-ai/DeepSeek-V3.2-Exp
    from: 2026-11-17
    input: 0.26
    output: 0.38
    cache_read: 0.13
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 164000
    context: 164000
  - {id: meta-llama/Llama-3.3-70B-Instruct, from: 2026-05-11, input: 0.1, output: 0.3, tool_calls: true, input_modalities: [text], max_output: 16384, context: 131072}
  - {id: MiniMaxAI/MiniMax-M2.1, from: 2026-05-11, input: 0.28, output: 1.2, tool_calls: true, input_modalities: [text], max_output: 131072, context: 196608}
  - {id: MiniMaxAI/MiniMax-M2.5, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 1.2, context: 204800}
  - {id: MiniMaxAI/MiniMax-M2.5, from: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.15, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: mistralai/Mistral-Nemo-Instruct-2407, from: 2026-05-11, input: 0.02, output: 0.04, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536, context: 131072}
  - {id: moonshotai/Kimi-K2-Thinking, from: 2026-05-11, input: 0.6, output: 2.6, tool_calls: true, input_modalities: [text], max_output: 262144, context: 262144}
  - {id: moonshotai/Kimi-K2.5, from: 2026-05-11, until: 2026-11-17, input: 0.45, output: 2.8, context: 262144}
  - {id: moonshotai/Kimi-K2.5, from: 2026-11-17, input: 0.45, output: 2.25, cache_read: 0.07, tool_calls: true, input_modalities: [text, image], max_output: 262144, context: 262144}
  - {id: Qwen/Qwen2.5-VL-32B-Instruct, from: 2026-05-11, input: 0.2, output: 0.6, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 16384, context: 16384}
  - {id: Qwen/Qwen3-235B-A22B-Instruct-2507, from: 2026-05-11, until: 2026-11-17, input: 0.09, output: 0.6, context: 262000}
  - {id: Qwen/Qwen3-235B-A22B-Instruct-2507, from: 2026-11-17, input: 0.09, output: 0.1, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 262000, context: 262000}
  - {id: Qwen/Qwen3.5-Plus, from: 2026-05-11, input: 0.4, output: 2.4, tool_calls: true, input_modalities: [text, image, video], max_output: 65536, context: 1000000}
  - {id: XiaomiMiMo/MiMo-V2-Flash, from: 2026-05-11, until: 2026-11-17, input: 0.1, output: 0.3, context: 262144}
  - {id: XiaomiMiMo/MiMo-V2-Flash, from: 2026-11-17, input: 0.1, output: 0.3, tool_calls: true, input_modalities: [text], max_output: 32000, context: 262144, retired: true}
  - {id: zai-org/GLM-4.6, from: 2026-05-11, input: 0.45, output: 1.9, tool_calls: true, input_modalities: [text], max_output: 131072, context: 202752}
  - {id: zai-org/GLM-4.7, from: 2026-05-11, until: 2026-11-17, input: 0.2, output: 0.8, context: 202752}
  - {id: zai-org/GLM-4.7, from: 2026-11-17, input: 0.4, output: 1.75, cache_read: 0.08, tool_calls: true, input_modalities: [text], max_output: 131072, context: 202752}
  - {id: zai-org/GLM-5, from: 2026-05-11, until: 2026-11-17, input: 0.8, output: 2.56, context: 202752}
  - {id: zai-org/GLM-5, from: 2026-11-17, input: 0.8, output: 2.56, cache_read: 0.2, tool_calls: true, input_modalities: [text], max_output: 131072, context: 202752}
