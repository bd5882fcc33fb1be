# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: kitani
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek/deepseek-v4-pro-0813, from: 2026-11-17, input: 1.2, output: 3.8, cache_read: 0.044, tool_calls: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - {id: deepseek/deepseek-v4.1-flash-1017, from: 2026-11-17, input: 0.25, output: 1.1, cache_read: 0.006, tool_calls: true, input_modalities: [text, image], max_output: 384000, context: 1000000}
  - id: deepseek/deepseek-v4.1-flash-1017-thinking
    from: 2026-11-17
    input: 0.25
    output: 1.1
    cache_read: 0.006
    tool_calls: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
    listed_as: deepseek/deepseek-v4.1-flash-1017
  - {id: google/gemma-4-12b-it, from: 2026-11-17, input: 0.045, output: 0.23, cache_read: 0.0225, tool_calls: true, input_modalities: [text], max_output: 4096, context: 8192}
  - {id: meta-llama/llama-3.1-8b-instruct, from: 2026-11-17, input: 0.04896, output: 0.0765, cache_read: 0.02448, tool_calls: true, input_modalities: [text], max_output: 4096, context: 8192}
  - {id: mistralai/ministral-8b-2512, from: 2026-11-17, input: 0.135, output: 0.135, cache_read: 0.0675, tool_calls: true, input_modalities: [text], max_output: 4096, context: 8192}
  - {id: mistralai/mistral-nemo-instruct-2407, from: 2026-11-17, input: 0.09027, output: 0.10863, cache_read: 0.045135, tool_calls: true, input_modalities: [text], max_output: 4096, context: 8192}
  - {id: z-ai/glm-5.3, from: 2026-11-17, input: 1.3, output: 4.25, cache_read: 0.26, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: z-ai/glm-5.3-flash, from: 2026-11-17, input: 0.15, output: 0.5, cache_read: 0.03, tool_calls: true, input_modalities: [text, image, video, pdf], max_output: 131072, context: 1000000}
