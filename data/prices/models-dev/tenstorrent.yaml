# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: tenstorrent
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: MiniMaxAI/MiniMax-M3.1-Flash, from: 2026-11-17, input: 0.05, output: 0.2, cache_read: 0.005, tool_calls: true, input_modalities: [text], max_output: 512000, context: 1000000}
  - id: Qwen/Qwen3.8-27B
    from: 2026-11-17
    input: 0.15
    output: 2
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    context: 262144
  - {id: zai-org/GLM-5.3, from: 2026-11-17, input: 0.6, output: 2.5, cache_read: 0.1, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1044480}
  - id: zai-org/GLM-5.3-Flash
    from: 2026-11-17
    input: 0.075
    output: 0.25
    cache_read: 0.015
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131000
    context: 262000
