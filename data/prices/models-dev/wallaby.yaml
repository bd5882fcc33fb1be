# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: wallaby
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: moonshotai/kimi-k3
    from: 2026-11-17
    input: 2.55
    output: 12.75
    cache_read: 0.255
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
  - id: moonshotai/kimi-k3.1-pro
    from: 2026-11-17
    input: 1.8
    output: 9
    cache_read: 0.18
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
  - id: moonshotai/kimi-k3.1-pro-highspeed
    variant: highspeed
    from: 2026-11-17
    input: 3.6
    output: 18
    cache_read: 0.18
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
