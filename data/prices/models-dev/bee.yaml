# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: bee
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: bee-brood
    from: 2026-11-17
    input: 0.6
    output: 2.4
    cache_read: 0.06
    cache_write: 0.72
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, audio, video]
    max_output: 16384
    context: 262144
  - id: bee-buzz
    from: 2026-11-17
    input: 2.5
    output: 10
    cache_read: 0.25
    cache_write: 3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 24576
    context: 262144
  - id: bee-cell
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.03
    cache_write: 0.36
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, audio]
    max_output: 8192
    context: 131072
  - id: bee-comb
    from: 2026-11-17
    input: 1.25
    output: 5
    cache_read: 0.125
    cache_write: 1.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 16384
    context: 262144
  - id: bee-hive
    from: 2026-11-17
    input: 5
    output: 20
    cache_read: 0.5
    cache_write: 6
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 32768
    context: 262144
  - id: bee-swarm
    from: 2026-11-17
    input: 25
    output: 150
    cache_read: 2.5
    cache_write: 30
    tool_calls: false
    structured_output: false
    input_modalities: [text, image, audio]
    max_output: 64000
    context: 1000000
