# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: hubris
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: anthropic/claude-fable-5
    from: 2026-11-17
    input: 15.2923
    output: 76.4619
    cache_read: 1.5293
    cache_write: 19.1155
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-fable-5.1
    from: 2026-11-17
    input: 15.2923
    output: 76.4619
    cache_read: 0.3823
    cache_write: 19.1155
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-fable-5.2
    from: 2026-11-17
    input: 12.2339
    output: 61.1695
    cache_read: 0.3059
    cache_write: 15.2923
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-haiku-4.5
    from: 2026-11-17
    input: 1.5293
    output: 7.6462
    cache_read: 0.1529
    cache_write: 1.9116
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: anthropic/claude-haiku-5.5
    from: 2026-11-17
    input: 0.1529
    output: 0.7646
    cache_read: 0.0153
    cache_write: 0.1912
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-opus-4.1
    from: 2026-11-17
    input: 22.9386
    output: 114.6928
    cache_read: 2.2938
    cache_write: 28.6732
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, pdf]
    max_output: 32000
    context: 200000
  - id: anthropic/claude-opus-4.5
    from: 2026-11-17
    input: 7.6462
    output: 38.2309
    cache_read: 0.7646
    cache_write: 9.5578
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: anthropic/claude-opus-4.6
    from: 2026-11-17
    input: 7.6462
    output: 38.2309
    cache_read: 0.7646
    cache_write: 9.5578
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-opus-4.7
    from: 2026-11-17
    input: 7.6462
    output: 38.2309
    cache_read: 0.7646
    cache_write: 9.5578
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-opus-4.8
    from: 2026-11-17
    input: 7.6462
    output: 38.2309
    cache_read: 0.7646
    cache_write: 9.5578
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-opus-5
    from: 2026-11-17
    input: 7.6462
    output: 38.2309
    cache_read: 0.7646
    cache_write: 9.5578
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-opus-5.5
    from: 2026-11-17
    input: 6.117
    output: 30.5848
    cache_read: 0.3059
    cache_write: 7.6462
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-sonnet-4.5
    from: 2026-11-17
    input: 4.5877
    output: 22.9386
    cache_read: 0.4588
    cache_write: 5.7347
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 1000000
  - id: anthropic/claude-sonnet-4.6
    from: 2026-11-17
    input: 4.5877
    output: 22.9386
    cache_read: 0.4588
    cache_write: 5.7347
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 1000000
  - id: anthropic/claude-sonnet-5
    from: 2026-11-17
    input: 3.0584
    output: 15.2923
    cache_read: 0.3059
    cache_write: 3.8231
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-sonnet-5.5
    from: 2026-11-17
    input: 3.0584
    output: 15.2923
    cache_read: 0.1529
    cache_write: 3.8231
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
