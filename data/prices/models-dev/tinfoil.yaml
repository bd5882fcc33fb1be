# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: tinfoil
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: deepseek-v4-1-flash
    from: 2026-11-17
    input: 0.6
    output: 1.45
    cache_read: 0.01
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1048576
  - {id: deepseek-v4-flash, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 0.7, cache_read: 0.06, context: 1048576, listed_as: deepseek/deepseek-v4-flash-0731}
  - id: gemma4-31b
    from: 2026-07-30
    input: 0.4
    output: 1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
    listed_as: google/gemma-4-31b-it
  - {id: glm-5-2, from: 2026-07-30, until: 2026-09-09, input: 1.5, output: 5.25, context: 384000}
  - {id: glm-5-3, from: 2026-11-17, input: 1.8, output: 5.75, cache_read: 0.45, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - {id: glm-5-3-flash, from: 2026-09-09, until: 2026-11-17, input: 0.4, output: 1.25, cache_read: 0.1, context: 1048576}
  - {id: gpt-oss-120b, from: 2026-07-30, input: 0.15, output: 0.6, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: gpt-oss-safeguard-120b, from: 2026-07-30, input: 0.15, output: 0.6, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: inkling-2-small, from: 2026-11-17, input: 0.3, output: 1, cache_read: 0.03, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 131072, context: 524288}
  - {id: kimi-k2-6, from: 2026-07-30, until: 2026-09-09, input: 1.5, output: 5.25, context: 256000}
  - {id: kimi-k3, from: 2026-09-09, until: 2026-11-17, input: 4, output: 20, cache_read: 0.8, context: 262144}
  - {id: kimi-k3-1-pro, from: 2026-11-17, input: 4, output: 20, cache_read: 0.4, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262144, context: 262144}
  - {id: llama3-3-70b, from: 2026-07-30, input: 1.75, output: 2.75, tool_calls: true, input_modalities: [text], max_output: 4096, context: 131072}
