# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: superbot-gg
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: superbot
    from: 2026-11-17
    input: 1
    output: 5
    cache_read: 0.05
    cache_write: 1.25
    tool_calls: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1000000
    listed_as: deepseek/deepseek-v4.1-flash
  - id: superbot
    variant: fast
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    cache_write: 2.5
    tool_calls: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1000000
    listed_as: deepseek/deepseek-v4.1-flash
  - id: superbot-fast
    variant: fast
    from: 2026-11-17
    input: 1
    output: 5
    cache_read: 0.05
    cache_write: 1.25
    tool_calls: true
    input_modalities: [text, image]
    max_output: 131072
    context: 500000
    listed_as: deepseek/deepseek-v4.1-flash
