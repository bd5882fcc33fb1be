# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: lithosai
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: deepseek-ai/DeepSeek-V4.1-Flash
    from: 2026-11-17
    input: 0.15
    output: 1.2
    cache_read: 0.003
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1048576
    listed_as: deepseek/deepseek-v4.1-flash-1017
  - id: deepseek-ai/DeepSeek-V4.1-Flash-fast
    variant: fast
    from: 2026-11-17
    input: 0.25
    output: 2
    cache_read: 0.005
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1048576
    listed_as: deepseek/deepseek-v4.1-flash-1017
  - id: deepseek-ai/DeepSeek-V4.1-Flash-ultra
    from: 2026-11-17
    input: 0.35
    output: 2.8
    cache_read: 0.007
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1048576
    listed_as: deepseek/deepseek-v4.1-flash-1017
