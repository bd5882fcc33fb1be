# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: subconscious
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: subconscious/deepseek-v4.1-flash-marathon
    from: 2026-11-17
    input: 0.14
    output: 0.28
    cache_read: 0.0028
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 5000000
    listed_as: deepseek/deepseek-v4.1-flash
  - {id: subconscious/glm-5.2, from: 2026-07-30, until: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, context: 1000000}
  - id: subconscious/glm-5.3-marathon
    from: 2026-11-17
    input: 1.4
    output: 4.4
    cache_read: 0.26
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 5000000
    listed_as: zai/glm-5.3
  - {id: subconscious/tim-qwen3.6-27b, from: 2026-07-30, until: 2026-11-17, input: 0.3, output: 3, cache_read: 0.15, context: 8192}
