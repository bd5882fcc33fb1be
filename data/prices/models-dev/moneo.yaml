# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: moneo
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: Claude Haiku 5.5, from: 2026-11-17, input: 0.1, output: 0.5, tool_calls: true, input_modalities: [text], max_output: 128000, context: 200000}
  - id: deepseek-v4-1-flash-1017-uncensored
    from: 2026-11-17
    input: 0.33
    output: 1.32
    tool_calls: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
    listed_as: deepseek/deepseek-v4.1-flash-1017
  - {id: "deepseek-v4-flash:web", from: 2026-11-17, input: 0.15, output: 0.3, tool_calls: true, input_modalities: [text], max_output: 384000, context: 1000000, listed_as: deepseek/deepseek-v4-flash}
  - {id: "gemma-4-31b:web", from: 2026-11-17, input: 0.15, output: 0.4, tool_calls: true, input_modalities: [text, image], max_output: 32768, context: 256000, listed_as: google/gemma-4-31b-it}
  - {id: gpt-oss-120b, from: 2026-11-17, input: 0.07, output: 0.28, tool_calls: true, input_modalities: [text], max_output: 128000, context: 128000}
  - id: "kimi-k2.7-code:web"
    from: 2026-11-17
    input: 0.75
    output: 4
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 256000
    context: 256000
    listed_as: moonshotai/kimi-k2.7-code
  - {id: "MiniMax-M2.7:web", from: 2026-11-17, input: 0.35, output: 1.5, tool_calls: true, input_modalities: [text], max_output: 131072, context: 198000, listed_as: minimax/minimax-m2.7}
  - {id: nvidia-nemotron-3-5-super-vl-120b-a12b, from: 2026-11-17, input: 0.2, output: 0.5, tool_calls: true, input_modalities: [text, image, video], max_output: 8192, context: 262144}
  - {id: "qwen3-235b:web", from: 2026-11-17, input: 0.4, output: 3, tool_calls: true, input_modalities: [text], max_output: 16384, context: 128000, listed_as: qwen/qwen3-235b-a22b}
  - {id: qwen3-coder-480b-a35b-instruct, from: 2026-11-17, input: 0.7, output: 2.8, tool_calls: true, input_modalities: [text], max_output: 65536, context: 256000}
  - {id: z-ai-glm-5-3-flash, from: 2026-11-17, input: 0.15, output: 0.5, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1000000, listed_as: zai/glm-5.3-flash}
