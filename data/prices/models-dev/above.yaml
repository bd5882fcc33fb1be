# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: above
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek-v4-flash, from: 2026-09-09, until: 2026-11-17, input: 0.242, output: 0.726, cache_read: 0.0077, context: 1000000}
  - id: deepseek-v4-flash
    from: 2026-11-17
    input: 0.165
    output: 0.66
    cache_read: 0.0033
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
    retired: true
    listed_as: deepseek/deepseek-v4.1-flash
  - {id: deepseek-v4-flash-vision-exp, from: 2026-09-09, until: 2026-11-17, input: 0.242, output: 0.726, cache_read: 0.0077, context: 1000000}
  - id: deepseek-v4-pro
    from: 2026-09-09
    input: 0.726
    output: 2.178
    cache_read: 0.0242
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
    listed_as: deepseek/deepseek-v4-pro-0813
  - id: deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.165
    output: 0.66
    cache_read: 0.0033
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - {id: glm-5.2, from: 2026-09-09, input: 1.54, output: 4.84, cache_read: 0.154, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - id: glm-5.2-fast
    variant: fast
    from: 2026-09-09
    input: 2.31
    output: 7.26
    cache_read: 0.231
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1000000
  - {id: glm-5.3-flash, from: 2026-09-09, input: 0.165, output: 0.55, cache_read: 0.0319, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 131072, context: 1000000}
  - {id: mimo-v2.5-pro, from: 2026-09-09, until: 2026-11-17, input: 0.5077, output: 1.0154, cache_read: 0.0042, context: 1048576}
  - {id: mimo-v2.5-pro-ultraspeed, variant: ultraspeed, from: 2026-09-09, until: 2026-11-17, input: 1.5231, output: 3.0462, cache_read: 0.0127, context: 1048576}
  - {id: mimo-v2.6-flash, from: 2026-11-17, input: 0.1692, output: 0.3385, cache_read: 0.0034, tool_calls: true, input_modalities: [text, image, audio, video], max_output: 131072, context: 1048576}
  - {id: mimo-v2.6-pro, from: 2026-11-17, input: 0.5077, output: 1.0154, cache_read: 0.0042, tool_calls: true, input_modalities: [text, image, audio, video], max_output: 131072, context: 1048576}
  - id: mimo-v2.6-pro-ultraspeed
    variant: ultraspeed
    from: 2026-11-17
    input: 5.0769
    output: 10.1538
    cache_read: 0.0423
    tool_calls: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1048576
  - {id: qwen3.8-max, from: 2026-09-09, input: 2.2, output: 6.6, cache_read: 0.275, tool_calls: true, input_modalities: [text, image], max_output: 32768, context: 1000000}
