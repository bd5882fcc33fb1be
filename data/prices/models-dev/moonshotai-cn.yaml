# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: moonshotai-cn
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: kimi-k2-0711-preview, variant: region-cn, from: 2026-05-11, until: 2026-09-09, input: 0.6, output: 2.5, cache_read: 0.15, context: 131072}
  - {id: kimi-k2-0905-preview, variant: region-cn, from: 2026-05-11, until: 2026-09-09, input: 0.6, output: 2.5, cache_read: 0.15, context: 262144}
  - {id: kimi-k2-thinking, variant: region-cn, from: 2026-05-11, until: 2026-09-09, input: 0.6, output: 2.5, cache_read: 0.15, context: 262144}
  - {id: kimi-k2-thinking-turbo, variant: region-cn, from: 2026-05-11, until: 2026-09-09, input: 1.15, output: 8, cache_read: 0.15, context: 262144}
  - {id: kimi-k2-turbo-preview, variant: region-cn, from: 2026-05-11, until: 2026-09-09, input: 2.4, output: 10, cache_read: 0.6, context: 262144}
  - {id: kimi-k2.5, variant: region-cn, from: 2026-05-11, until: 2026-09-09, input: 0.6, output: 3, cache_read: 0.1, context: 262144}
  - {id: kimi-k2.6, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.95, output: 4, cache_read: 0.16, context: 262144}
  - id: kimi-k2.6
    variant: region-cn
    from: 2026-11-17
    input: 0.9711
    output: 4.0337
    cache_read: 0.1643
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
  - {id: kimi-k2.7-code, variant: region-cn, from: 2026-07-30, until: 2026-11-17, input: 0.95, output: 4, cache_read: 0.19, context: 262144}
  - id: kimi-k2.7-code
    variant: region-cn
    from: 2026-11-17
    input: 0.9711
    output: 4.0337
    cache_read: 0.1942
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
  - {id: kimi-k2.7-code-highspeed, variant: highspeed+region-cn, from: 2026-07-30, until: 2026-11-17, input: 1.9, output: 8, cache_read: 0.38, context: 262144}
  - id: kimi-k2.7-code-highspeed
    variant: highspeed+region-cn
    from: 2026-11-17
    input: 1.9421
    output: 8.0673
    cache_read: 0.3884
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
  - {id: kimi-k3, variant: region-cn, from: 2026-07-30, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, context: 1048576}
  - id: kimi-k3
    variant: region-cn
    from: 2026-11-17
    input: 2.9879
    output: 14.9395
    cache_read: 0.2988
    cache_write: 2.9879
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
  - id: kimi-k3.1-pro
    variant: region-cn
    from: 2026-11-17
    input: 1.9437
    output: 10.1671
    cache_read: 0.1944
    cache_write: 1.9437
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
  - id: kimi-k3.1-pro-highspeed
    variant: highspeed+region-cn
    from: 2026-11-17
    input: 3.8874
    output: 20.3342
    cache_read: 0.1944
    cache_write: 3.8874
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
