# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: tencent-token-plan
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: deepseek/deepseek-flash
    from: 2026-11-17
    input: 0.15013085
    output: 0.60052342
    cache_read: 0.00300262
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
    subscription: true
    listed_as: deepseek/deepseek-v4.1-flash-1017
  - id: glm-5-3
    from: 2026-11-17
    input: 1.20104683
    output: 4.20366391
    cache_read: 0.30026171
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1000000
    subscription: true
  - id: glm-5.3
    from: 2026-11-17
    input: 1.20104683
    output: 4.20366391
    cache_read: 0.30026171
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1000000
    subscription: true
  - id: glm-5.3-flash
    from: 2026-11-17
    input: 0.12010468
    output: 0.42036639
    cache_read: 0.0345301
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 1000000
    subscription: true
  - {id: hy4, from: 2026-11-17, input: 0.834, output: 2.501, cache_read: 0.042, tool_calls: true, input_modalities: [text, image], max_output: 65536, context: 1048576, subscription: true}
  - {id: hy4-preview, from: 2026-09-09, until: 2026-11-17, input: 0.834, output: 2.501, cache_read: 0.042, context: 1024000, subscription: true}
  - {id: hy4-preview, from: 2026-11-17, input: 0.90078512, output: 2.70235537, cache_read: 0.04503926, tool_calls: true, input_modalities: [text], max_output: 64000, context: 1024000, subscription: true}
  - id: kimi-k2.7-code
    from: 2026-11-17
    input: 0.97585055
    output: 4.05353306
    cache_read: 0.19517011
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
    subscription: true
  - id: kimi-k3
    from: 2026-11-17
    input: 3.00261708
    output: 15.01308541
    cache_read: 0.30026171
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
    subscription: true
  - id: mimo-v2.6-flash
    from: 2026-11-17
    input: 0.15013085
    output: 0.30026171
    cache_read: 0.00300262
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1048576
    subscription: true
  - id: minimax-m-3-0
    from: 2026-11-17
    input: 0.31527479
    output: 1.26109917
    cache_read: 0.06305496
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 512000
    tiers:
      - {input: 0.63054959, output: 2.52219835, cache_read: 0.12610992, above: 512000}
    context: 1048576
    subscription: true
  - id: minimax-m3
    from: 2026-11-17
    input: 0.31527479
    output: 1.26109917
    cache_read: 0.06305496
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 512000
    tiers:
      - {input: 0.63054959, output: 2.52219835, cache_read: 0.12610992, above: 512000}
    context: 1048576
    subscription: true
