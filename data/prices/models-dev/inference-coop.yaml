# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: inference-coop
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: greenpt/deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.22
    output: 1.1
    cache_read: 0.011
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - {id: greenpt/glm-5.3, from: 2026-11-17, input: 1.1, output: 4.4, cache_read: 0.275, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: greenpt/glm-5.3-flash, from: 2026-11-17, input: 0.11, output: 0.44, cache_read: 0.022, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: regolo/apertus-70b, from: 2026-11-17, input: 1.16, output: 3.94, tool_calls: true, input_modalities: [text, image], max_output: 8192, context: 262144, listed_as: swiss-ai/apertus-v1.5-70b}
  - {id: regolo/qwen3.5-122b, from: 2026-11-17, input: 0.7, output: 3.94, tool_calls: true, input_modalities: [text, image], max_output: 16384, context: 262144, listed_as: qwen/qwen3.5-122b-a10b}
  - id: tinfoil/deepseek-v4-1-flash
    from: 2026-11-17
    input: 0.65
    output: 1.45
    cache_read: 0.13
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1048576
  - {id: tinfoil/glm-5.3, from: 2026-11-17, input: 1.8, output: 5.75, cache_read: 0.45, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - {id: tinfoil/gpt-oss-120b, from: 2026-11-17, input: 0.15, output: 0.6, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072}
