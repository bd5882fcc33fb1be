# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: hpc-ai
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: anthropic/claude-opus-4.7, from: 2026-07-30, input: 5, output: 25, cache_read: 0.5, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - id: deepseek/deepseek-v4-flash
    from: 2026-07-30
    input: 0.14
    output: 0.28
    cache_read: 0.028
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    context: 1048576
  - id: deepseek/deepseek-v4-pro
    from: 2026-07-30
    input: 1.74
    output: 3.48
    cache_read: 0.145
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    context: 1002000
  - {id: minimax/minimax-m2.5, from: 2026-05-11, until: 2026-07-30, input: 0.14, output: 0.56, cache_read: 0.014, context: 1000000}
  - {id: minimax/minimax-m2.5, from: 2026-07-30, input: 0.3, output: 1.2, cache_read: 0.03, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 195000, context: 196000}
  - {id: moonshotai/kimi-k2.5, from: 2026-05-11, until: 2026-07-30, input: 0.21, output: 1, cache_read: 0.03, context: 262144}
  - {id: moonshotai/kimi-k2.5, from: 2026-07-30, input: 0.6, output: 3, cache_read: 0.1, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 256000, context: 256000}
  - id: moonshotai/kimi-k2.7-code
    from: 2026-07-30
    input: 0.95
    output: 4
    cache_read: 0.19
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 256000
    context: 256000
  - id: openai/gpt-5.5
    from: 2026-07-30
    input: 5
    output: 30
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 10, output: 45, cache_read: 1, above: 272000}
    context: 1050000
  - {id: zai-org/glm-5.1, from: 2026-05-11, until: 2026-07-30, input: 0.66, output: 2, cache_read: 0.12, context: 202000}
  - {id: zai-org/glm-5.1, from: 2026-07-30, input: 0.615, output: 2.46, cache_read: 0.133, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 202000, context: 202000}
  - {id: zai-org/glm-5.2, from: 2026-07-30, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
