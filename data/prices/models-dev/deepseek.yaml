# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: deepseek
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek-chat, from: 2026-05-11, until: 2026-07-30, input: 0.14, output: 0.28, cache_read: 0.028, context: 1000000}
  - {id: deepseek-chat, from: 2026-07-30, until: 2026-09-09, input: 0.14, output: 0.28, cache_read: 0.0028, context: 1000000}
  - id: deepseek-flash
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.003
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 393216
    context: 1048576
    note: "The feed gives one price for all hours, though DeepSeek charges more at peak hours. models.dev takes this id for this snapshot. DeepSeek may serve a later one under it."
  - {id: deepseek-reasoner, from: 2026-05-11, until: 2026-07-30, input: 0.14, output: 0.28, cache_read: 0.028, context: 1000000}
  - {id: deepseek-reasoner, from: 2026-07-30, until: 2026-09-09, input: 0.14, output: 0.28, cache_read: 0.0028, context: 1000000}
  - {id: deepseek-v4-flash, from: 2026-05-11, until: 2026-07-30, input: 0.14, output: 0.28, cache_read: 0.028, context: 1000000}
  - {id: deepseek-v4-flash, from: 2026-07-30, until: 2026-07-31, input: 0.14, output: 0.28, cache_read: 0.0028, context: 1000000}
  - id: deepseek-v4-flash
    from: 2026-07-31
    until: 2026-09-10
    input: 0.14
    output: 0.28
    cache_read: 0.0028
    context: 1000000
    note: "The feed gives one price for all hours, though DeepSeek charges more at peak hours. models.dev gives this snapshot's release date for this id."
  - id: deepseek-v4-flash
    from: 2026-09-10
    until: 2026-10-17
    input: 0.14
    output: 0.28
    cache_read: 0.0028
    context: 1000000
    note: "The feed gives one price for all hours, though DeepSeek charges more at peak hours."
  - id: deepseek-v4-flash
    from: 2026-10-17
    until: 2026-11-17
    input: 0.14
    output: 0.28
    cache_read: 0.0028
    context: 1000000
    note: "The feed gives one price for all hours, though DeepSeek charges more at peak hours. models.dev takes this id for this snapshot. DeepSeek may serve a later one under it."
  - id: deepseek-v4-flash
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.003
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 393216
    context: 1048576
    retired: true
    listed_as: deepseek/deepseek-v4-flash
    note: "The feed gives one price for all hours, though DeepSeek charges more at peak hours. models.dev takes this id for this snapshot. DeepSeek may serve a later one under it."
  - id: deepseek-v4-flash-vision-exp
    from: 2026-09-09
    until: 2026-11-17
    input: 0.14
    output: 0.28
    cache_read: 0.0028
    context: 1000000
    note: "The feed gives one price for all hours, though DeepSeek charges more at peak hours."
  - id: deepseek-v4-flash-vision-exp
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.003
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 393216
    context: 1048576
    retired: true
    listed_as: deepseek/deepseek-v4.1-flash-1017
    note: "The feed gives one price for all hours, though DeepSeek charges more at peak hours."
  - {id: deepseek-v4-pro, from: 2026-05-11, until: 2026-07-30, input: 1.74, output: 3.48, cache_read: 0.145, context: 1000000}
  - {id: deepseek-v4-pro, from: 2026-07-30, until: 2026-08-13, input: 0.435, output: 0.87, cache_read: 0.003625, context: 1000000}
  - id: deepseek-v4-pro
    from: 2026-08-13
    until: 2026-11-17
    input: 0.435
    output: 0.87
    cache_read: 0.003625
    context: 1000000
    note: "The feed gives one price for all hours, though DeepSeek charges more at peak hours. models.dev takes this id for this snapshot. DeepSeek may serve a later one under it."
  - id: deepseek-v4-pro
    from: 2026-11-17
    input: 0.66
    output: 1.98
    cache_read: 0.022
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 393216
    context: 1048576
    note: "The feed gives one price for all hours, though DeepSeek charges more at peak hours. models.dev takes this id for this snapshot. DeepSeek may serve a later one under it."
