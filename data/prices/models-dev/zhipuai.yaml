# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: zhipuai
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: glm-4.5, variant: billed-in-cny, from: 2026-05-11, input: 0.6, output: 2.2, cache_read: 0.11, tool_calls: true, input_modalities: [text], max_output: 98304, context: 131072}
  - {id: glm-4.5-air, variant: billed-in-cny, from: 2026-05-11, until: 2026-11-17, input: 0.2, output: 1.1, cache_read: 0.03, context: 131072}
  - id: glm-4.5-air
    variant: billed-in-cny
    from: 2026-11-17
    input: 0.11952
    output: 0.89637
    cache_read: 0.0239
    tool_calls: true
    input_modalities: [text]
    max_output: 98304
    tiers:
      - {input: 0.17927, output: 1.19516, cache_read: 0.03585, above: 32000}
    context: 131072
  - {id: glm-4.5v, variant: billed-in-cny, from: 2026-05-11, until: 2026-11-17, input: 0.6, output: 1.8, context: 64000}
  - id: glm-4.5v
    variant: billed-in-cny
    from: 2026-11-17
    input: 0.29879
    output: 0.89637
    cache_read: 0.05976
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 16384
    tiers:
      - {input: 0.59758, output: 1.79274, cache_read: 0.11952, above: 32000}
    context: 64000
  - {id: glm-4.6, variant: billed-in-cny, from: 2026-05-11, input: 0.6, output: 2.2, cache_read: 0.11, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: glm-4.6v, variant: billed-in-cny, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 0.9, context: 128000}
  - id: glm-4.6v
    variant: billed-in-cny
    from: 2026-11-17
    input: 0.1494
    output: 0.44819
    cache_read: 0.02988
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 32768
    tiers:
      - {input: 0.29879, output: 0.89637, cache_read: 0.05976, above: 32000}
    context: 128000
  - {id: glm-4.7, variant: billed-in-cny, from: 2026-05-11, until: 2026-11-17, input: 0.6, output: 2.2, cache_read: 0.11, context: 204800}
  - id: glm-4.7
    variant: billed-in-cny
    from: 2026-11-17
    input: 0.44819
    output: 2.09153
    cache_read: 0.08964
    tool_calls: true
    input_modalities: [text]
    max_output: 131072
    tiers:
      - {input: 0.59758, output: 2.39032, cache_read: 0.11952, above: 32000}
    context: 204800
  - {id: glm-4.7-flashx, variant: billed-in-cny, from: 2026-05-11, until: 2026-11-17, input: 0.07, output: 0.4, cache_read: 0.01, context: 200000}
  - {id: glm-4.7-flashx, variant: billed-in-cny, from: 2026-11-17, input: 0.0747, output: 0.44819, cache_read: 0.01494, tool_calls: true, input_modalities: [text], max_output: 131072, context: 200000}
  - {id: glm-5, variant: billed-in-cny, from: 2026-05-11, until: 2026-11-17, input: 1, output: 3.2, cache_read: 0.2, context: 204800}
  - id: glm-5
    variant: billed-in-cny
    from: 2026-11-17
    input: 0.59758
    output: 2.68911
    cache_read: 0.1494
    tool_calls: true
    input_modalities: [text]
    max_output: 131072
    tiers:
      - {input: 0.89637, output: 3.28669, cache_read: 0.22409, above: 32000}
    context: 204800
  - {id: glm-5.1, variant: billed-in-cny, from: 2026-05-11, until: 2026-07-30, input: 6, output: 24, cache_read: 1.3, context: 200000}
  - {id: glm-5.1, variant: billed-in-cny, from: 2026-07-30, until: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, context: 200000}
  - id: glm-5.1
    variant: billed-in-cny
    from: 2026-11-17
    input: 0.89637
    output: 3.58548
    cache_read: 0.19421
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    tiers:
      - {input: 1.19516, output: 4.18306, cache_read: 0.29879, above: 32000}
    context: 200000
  - {id: glm-5.2, variant: billed-in-cny, from: 2026-07-30, until: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, context: 1000000}
  - id: glm-5.2
    variant: billed-in-cny
    from: 2026-11-17
    input: 1.19516
    output: 4.18306
    cache_read: 0.29879
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1000000
  - {id: glm-5.3, variant: billed-in-cny, from: 2026-09-09, until: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, context: 1000000}
  - id: glm-5.3
    variant: billed-in-cny
    from: 2026-11-17
    input: 1.19516
    output: 4.18306
    cache_read: 0.29879
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1000000
  - {id: glm-5.3-flash, variant: billed-in-cny, from: 2026-09-09, until: 2026-11-17, input: 0.075, output: 0.25, cache_read: 0.015, context: 1000000}
  - id: glm-5.3-flash
    variant: billed-in-cny
    from: 2026-11-17
    input: 0.11952
    output: 0.41831
    cache_read: 0.03436
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 1000000
  - id: glm-5.3-flashx
    variant: billed-in-cny+highspeed
    from: 2026-11-17
    input: 0.29879
    output: 1.04577
    cache_read: 0.08516
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 1000000
  - {id: glm-5v-turbo, variant: billed-in-cny, from: 2026-05-11, until: 2026-11-17, input: 5, output: 22, cache_read: 1.2, context: 200000}
  - id: glm-5v-turbo
    variant: billed-in-cny
    from: 2026-11-17
    input: 0.74698
    output: 3.28669
    cache_read: 0.17927
    tool_calls: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    tiers:
      - {input: 1.04577, output: 3.88427, cache_read: 0.26891, above: 32000}
    context: 200000
