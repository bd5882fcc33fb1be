# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: entrim
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: deepseek-ai/DeepSeek-V4.1-Flash-1017
    from: 2026-11-17
    input: 0.2
    output: 0.6
    cache_read: 0.005
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - id: Qwen/Qwen3.8-27B
    from: 2026-11-17
    input: 0.1
    output: 0.4
    cache_read: 0.04
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    context: 262144
  - {id: zai-org/GLM-5.3, from: 2026-11-17, input: 0.5, output: 2, cache_read: 0.15, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - id: zai-org/GLM-5.3-Flash
    from: 2026-11-17
    input: 0.1
    output: 0.35
    cache_read: 0.0175
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1000000
