# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: moonshotai
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: kimi-k2-0711-preview, from: 2026-05-11, until: 2026-09-09, input: 0.6, output: 2.5, cache_read: 0.15, context: 131072}
  - {id: kimi-k2-0905-preview, from: 2026-05-11, until: 2026-09-09, input: 0.6, output: 2.5, cache_read: 0.15, context: 262144}
  - {id: kimi-k2-thinking, from: 2026-05-11, until: 2026-09-09, input: 0.6, output: 2.5, cache_read: 0.15, context: 262144}
  - {id: kimi-k2-thinking-turbo, from: 2026-05-11, until: 2026-09-09, input: 1.15, output: 8, cache_read: 0.15, context: 262144}
  - {id: kimi-k2-turbo-preview, from: 2026-05-11, until: 2026-09-09, input: 2.4, output: 10, cache_read: 0.6, context: 262144}
  - {id: kimi-k2.5, from: 2026-05-11, until: 2026-09-09, input: 0.6, output: 3, cache_read: 0.1, context: 262144}
  - {id: kimi-k2.6, from: 2026-05-11, input: 0.95, output: 4, cache_read: 0.16, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 262144, context: 262144}
  - {id: kimi-k2.7-code, from: 2026-07-30, input: 0.95, output: 4, cache_read: 0.19, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 262144, context: 262144}
  - id: kimi-k2.7-code-highspeed
    variant: highspeed
    from: 2026-07-30
    input: 1.9
    output: 8
    cache_read: 0.38
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
  - {id: kimi-k3, from: 2026-07-30, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, context: 1048576}
  - id: kimi-k3
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
  - id: kimi-k3.1-pro
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.2
    cache_write: 2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
  - id: kimi-k3.1-pro-highspeed
    variant: highspeed
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.2
    cache_write: 4
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
