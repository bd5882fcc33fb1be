# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: friendli
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek-ai/DeepSeek-V3.2, from: 2026-07-30, until: 2026-11-17, input: 0.5, output: 1.5, cache_read: 0.25, context: 163840}
  - {id: google/gemma-4-31B-it, from: 2026-07-30, input: 0.14, output: 0.4, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768, context: 262144}
  - {id: meta-llama/Llama-3.1-8B-Instruct, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.1, context: 131072}
  - {id: meta-llama/Llama-3.3-70B-Instruct, from: 2026-05-11, until: 2026-07-30, input: 0.6, output: 0.6, context: 131072}
  - {id: MiniMaxAI/MiniMax-M2.5, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.06, context: 196608}
  - {id: Qwen/Qwen3-235B-A22B-Instruct-2507, from: 2026-05-11, until: 2026-09-09, input: 0.2, output: 0.8, context: 262144}
  - {id: zai-org/GLM-5, from: 2026-05-11, until: 2026-07-30, input: 1, output: 3.2, cache_read: 0.5, context: 202752}
  - {id: zai-org/GLM-5.1, from: 2026-05-11, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 202752}
  - {id: zai-org/GLM-5.2, from: 2026-07-30, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - {id: zai-org/GLM-5.3, from: 2026-09-09, until: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, context: 1048576}
  - {id: zai-org/GLM-5.3, from: 2026-11-17, input: 1.26, output: 3.96, cache_read: 0.234, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - id: zai-org/GLM-5.3-Flash
    from: 2026-11-17
    input: 0.15
    output: 0.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1048576
