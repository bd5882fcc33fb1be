# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: sokkan
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: openai/gpt-oss-120b, from: 2026-11-17, input: 0.1, output: 0.5, cache_read: 0.1, tool_calls: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: openai/gpt-oss-20b, from: 2026-11-17, input: 0.015, output: 0.075, cache_read: 0.008, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536, context: 65536}
  - {id: qwen/qwen3.5-397b-a17b, from: 2026-11-17, input: 1, output: 6, cache_read: 1, tool_calls: true, input_modalities: [text, image, video], max_output: 32768, context: 262144}
  - id: qwen/qwen3.6-35b-a3b-eu
    variant: region-eu
    from: 2026-11-17
    input: 0.2
    output: 1.4
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 32768
    context: 262144
  - id: qwen/qwen3.8-27b
    from: 2026-11-17
    input: 0.2
    output: 2.5
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 32768
    context: 131072
