# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: clarifai
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: arcee_ai/AFM/models/trinity-mini, from: 2026-05-11, input: 0.045, output: 0.15, tool_calls: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: clarifai/main/models/mm-poly-8b, from: 2026-05-11, input: 0.658, output: 1.11, tool_calls: false, input_modalities: [text, image, video], max_output: 4096, context: 32768}
  - {id: deepseek-ai/deepseek-ocr/models/DeepSeek-OCR, from: 2026-05-11, input: 0.2, output: 0.7, tool_calls: false, input_modalities: [text, image], max_output: 8192, context: 8192}
  - id: minimaxai/chat-completion/models/MiniMax-M2_5-high-throughput
    from: 2026-05-11
    input: 0.3
    output: 1.2
    tool_calls: true
    input_modalities: [text]
    max_output: 131072
    context: 204800
    listed_as: minimax/minimax-m2.5
  - {id: mistralai/completion/models/Ministral-3-14B-Reasoning-2512, from: 2026-05-11, input: 2.5, output: 1.7, tool_calls: true, input_modalities: [text, image], max_output: 262144, context: 262144}
  - {id: mistralai/completion/models/Ministral-3-3B-Reasoning-2512, from: 2026-05-11, input: 1.039, output: 0.54825, tool_calls: true, input_modalities: [text, image], max_output: 262144, context: 262144}
  - id: moonshotai/chat-completion/models/Kimi-K2_6
    from: 2026-05-11
    input: 0.95
    output: 4
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - id: openai/chat-completion/models/gpt-oss-120b-high-throughput
    from: 2026-05-11
    input: 0.09
    output: 0.36
    tool_calls: true
    input_modalities: [text]
    max_output: 16384
    context: 131072
    listed_as: openai/gpt-oss-120b
  - {id: openai/chat-completion/models/gpt-oss-20b, from: 2026-05-11, input: 0.045, output: 0.18, tool_calls: true, input_modalities: [text], max_output: 16384, context: 131072}
  - {id: qwen/qwenCoder/models/Qwen3-Coder-30B-A3B-Instruct, from: 2026-05-11, input: 0.11458, output: 0.74812, tool_calls: true, input_modalities: [text], max_output: 65536, context: 262144}
  - id: qwen/qwenLM/models/Qwen3-30B-A3B-Instruct-2507
    from: 2026-05-11
    input: 0.3
    output: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 262144
    context: 262144
  - id: qwen/qwenLM/models/Qwen3-30B-A3B-Thinking-2507
    from: 2026-05-11
    input: 0.36
    output: 1.3
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 262144
