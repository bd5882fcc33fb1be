# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: aws
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: "amazon.nova-2-lite-v1:0", from: 2026-05-11, until: 2026-11-17, input: 0.33, output: 2.75, context: 128000}
  - id: "amazon.nova-2-lite-v1:0"
    from: 2026-11-17
    input: 0.33
    output: 2.75
    cache_read: 0.0825
    cache_write: 0.33
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video, pdf]
    max_output: 65535
    context: 1000000
  - {id: "amazon.nova-lite-v1:0", from: 2026-05-11, until: 2026-11-17, input: 0.06, output: 0.24, cache_read: 0.015, context: 300000}
  - id: "amazon.nova-lite-v1:0"
    from: 2026-11-17
    input: 0.06
    output: 0.24
    cache_read: 0.015
    cache_write: 0.06
    tool_calls: true
    input_modalities: [text, image, video, pdf]
    max_output: 10000
    context: 300000
  - {id: "amazon.nova-micro-v1:0", from: 2026-05-11, until: 2026-11-17, input: 0.035, output: 0.14, cache_read: 0.00875, context: 128000}
  - {id: "amazon.nova-micro-v1:0", from: 2026-11-17, input: 0.035, output: 0.14, cache_read: 0.00875, cache_write: 0.035, tool_calls: true, input_modalities: [text], max_output: 10000, context: 128000}
  - {id: "amazon.nova-pro-v1:0", from: 2026-05-11, until: 2026-11-17, input: 0.8, output: 3.2, cache_read: 0.2, context: 300000}
  - id: "amazon.nova-pro-v1:0"
    from: 2026-11-17
    input: 0.8
    output: 3.2
    cache_read: 0.2
    cache_write: 0.8
    tool_calls: true
    input_modalities: [text, image, video, pdf]
    max_output: 10000
    context: 300000
  - id: anthropic.claude-fable-5
    from: 2026-07-30
    input: 10
    output: 50
    cache_read: 1
    cache_write: 12.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic.claude-fable-5-1
    from: 2026-09-09
    input: 10
    output: 50
    cache_read: 0.25
    cache_write: 12.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic.claude-fable-5-2
    from: 2026-11-17
    input: 8
    output: 40
    cache_read: 0.2
    cache_write: 10
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: "anthropic.claude-haiku-4-5-20251001-v1:0"
    from: 2026-05-11
    input: 1
    output: 5
    cache_read: 0.1
    cache_write: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: anthropic.claude-haiku-5-5
    from: 2026-11-17
    input: 0.1
    output: 0.5
    cache_read: 0.01
    cache_write: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.5, output: 2.5, cache_read: 0.05, cache_write: 0.625, above: 100000}
    context: 1000000
  - {id: "anthropic.claude-opus-4-1-20250805-v1:0", from: 2026-05-11, until: 2026-07-30, input: 15, output: 75, cache_read: 1.5, cache_write: 18.75, context: 200000}
  - id: "anthropic.claude-opus-4-1-20250805-v1:0"
    from: 2026-07-30
    input: 15
    output: 75
    cache_read: 1.5
    cache_write: 18.75
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 32000
    context: 200000
    retired: true
  - id: "anthropic.claude-opus-4-5-20251101-v1:0"
    from: 2026-05-11
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - {id: anthropic.claude-opus-4-6-v1, from: 2026-05-11, until: 2026-11-17, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, context: 1000000}
  - id: anthropic.claude-opus-4-6-v1
    from: 2026-11-17
    input: 5.5
    output: 27.5
    cache_read: 0.55
    cache_write: 6.875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic.claude-opus-4-7
    from: 2026-05-11
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic.claude-opus-4-8
    from: 2026-07-30
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic.claude-opus-5
    from: 2026-07-30
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic.claude-opus-5-5
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.2
    cache_write: 5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: "anthropic.claude-sonnet-4-5-20250929-v1:0", from: 2026-05-11, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000}
  - id: "anthropic.claude-sonnet-4-5-20250929-v1:0"
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
    retired: true
  - {id: anthropic.claude-sonnet-4-6, from: 2026-05-11, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 1000000}
  - id: anthropic.claude-sonnet-4-6
    from: 2026-11-17
    input: 3.3
    output: 16.5
    cache_read: 0.33
    cache_write: 4.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic.claude-sonnet-5
    from: 2026-07-30
    input: 2
    output: 10
    cache_read: 0.2
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic.claude-sonnet-5-5
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: "apac.amazon.nova-lite-v1:0"
    variant: region-apac
    from: 2026-11-17
    input: 0.063
    output: 0.252
    cache_read: 0.01575
    cache_write: 0.063
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video, pdf]
    max_output: 10000
    context: 300000
  - id: "apac.amazon.nova-micro-v1:0"
    variant: region-apac
    from: 2026-11-17
    input: 0.037
    output: 0.148
    cache_read: 0.00925
    cache_write: 0.037
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 10000
    context: 128000
  - id: "apac.amazon.nova-pro-v1:0"
    variant: region-apac
    from: 2026-11-17
    input: 0.84
    output: 3.36
    cache_read: 0.21
    cache_write: 0.84
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video, pdf]
    max_output: 10000
    context: 300000
  - id: "apac.anthropic.claude-sonnet-4-20250514-v1:0"
    variant: region-apac
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
    retired: true
  - {id: "au.anthropic.claude-haiku-4-5-20251001-v1:0", variant: region-au, from: 2026-05-11, until: 2026-11-17, input: 1, output: 5, cache_read: 0.1, cache_write: 1.25, context: 200000}
  - id: "au.anthropic.claude-haiku-4-5-20251001-v1:0"
    variant: region-au
    from: 2026-11-17
    input: 1.1
    output: 5.5
    cache_read: 0.11
    cache_write: 1.375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: au.anthropic.claude-haiku-5-5
    variant: region-au
    from: 2026-11-17
    input: 0.11
    output: 0.55
    cache_read: 0.011
    cache_write: 0.1375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.55, output: 2.75, cache_read: 0.055, cache_write: 0.6875, above: 100000}
    context: 1000000
  - {id: au.anthropic.claude-opus-4-6-v1, variant: region-au, from: 2026-05-11, until: 2026-11-17, input: 16.5, output: 82.5, cache_read: 1.65, cache_write: 20.625, context: 1000000}
  - id: au.anthropic.claude-opus-4-6-v1
    variant: region-au
    from: 2026-11-17
    input: 5.5
    output: 27.5
    cache_read: 0.55
    cache_write: 6.875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: au.anthropic.claude-opus-4-7
    variant: region-au
    from: 2026-11-17
    input: 5.5
    output: 27.5
    cache_read: 0.55
    cache_write: 6.875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: au.anthropic.claude-opus-4-8, variant: region-au, from: 2026-07-30, until: 2026-11-17, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, context: 1000000}
  - id: au.anthropic.claude-opus-4-8
    variant: region-au
    from: 2026-11-17
    input: 5.5
    output: 27.5
    cache_read: 0.55
    cache_write: 6.875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: au.anthropic.claude-opus-5, variant: region-au, from: 2026-07-30, until: 2026-11-17, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, context: 1000000}
  - id: au.anthropic.claude-opus-5
    variant: region-au
    from: 2026-11-17
    input: 5.5
    output: 27.5
    cache_read: 0.55
    cache_write: 6.875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: au.anthropic.claude-opus-5-5
    variant: region-au
    from: 2026-11-17
    input: 4.4
    output: 22
    cache_read: 0.22
    cache_write: 5.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: "au.anthropic.claude-sonnet-4-5-20250929-v1:0", variant: region-au, from: 2026-05-11, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000}
  - id: "au.anthropic.claude-sonnet-4-5-20250929-v1:0"
    variant: region-au
    from: 2026-11-17
    input: 3.3
    output: 16.5
    cache_read: 0.33
    cache_write: 4.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
    retired: true
  - id: au.anthropic.claude-sonnet-4-6
    variant: region-au
    from: 2026-05-11
    input: 3.3
    output: 16.5
    cache_read: 0.33
    cache_write: 4.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: au.anthropic.claude-sonnet-5, variant: region-au, from: 2026-07-30, until: 2026-11-17, input: 2, output: 10, cache_read: 0.2, cache_write: 2.5, context: 1000000}
  - id: au.anthropic.claude-sonnet-5
    variant: region-au
    from: 2026-11-17
    input: 2.2
    output: 11
    cache_read: 0.22
    cache_write: 2.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: au.anthropic.claude-sonnet-5-5
    variant: region-au
    from: 2026-11-17
    input: 2.2
    output: 11
    cache_read: 0.11
    cache_write: 2.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: "ca.amazon.nova-lite-v1:0"
    variant: region-ca
    from: 2026-11-17
    input: 0.064
    output: 0.256
    cache_read: 0.016
    cache_write: 0.064
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video, pdf]
    max_output: 10000
    context: 300000
  - {id: "deepseek.r1-v1:0", from: 2026-05-11, until: 2026-11-17, input: 1.35, output: 5.4, context: 128000}
  - {id: "deepseek.r1-v1:0", from: 2026-11-17, input: 1.35, output: 5.4, tool_calls: false, input_modalities: [text], max_output: 32768, context: 128000, retired: true}
  - {id: "deepseek.v3-v1:0", from: 2026-05-11, until: 2026-11-17, input: 0.58, output: 1.68, context: 163840}
  - {id: "deepseek.v3-v1:0", from: 2026-11-17, input: 0.58, output: 1.68, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 81920, context: 163840, retired: true}
  - {id: deepseek.v3.2, from: 2026-05-11, input: 0.62, output: 1.85, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 81920, context: 163840}
  - id: "eu.amazon.nova-2-lite-v1:0"
    variant: region-eu
    from: 2026-11-17
    input: 0.374
    output: 3.157
    cache_read: 0.0935
    cache_write: 0.374
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video, pdf]
    max_output: 65535
    context: 1000000
  - id: "eu.amazon.nova-lite-v1:0"
    variant: region-eu
    from: 2026-11-17
    input: 0.069
    output: 0.276
    cache_read: 0.01725
    cache_write: 0.069
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video, pdf]
    max_output: 10000
    context: 300000
  - id: "eu.amazon.nova-micro-v1:0"
    variant: region-eu
    from: 2026-11-17
    input: 0.04
    output: 0.16
    cache_read: 0.01
    cache_write: 0.04
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 10000
    context: 128000
  - id: "eu.amazon.nova-pro-v1:0"
    variant: region-eu
    from: 2026-11-17
    input: 0.92
    output: 3.68
    cache_read: 0.23
    cache_write: 0.92
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video, pdf]
    max_output: 10000
    context: 300000
  - id: eu.anthropic.claude-fable-5
    variant: region-eu
    from: 2026-07-30
    input: 11
    output: 55
    cache_read: 1.1
    cache_write: 13.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: "eu.anthropic.claude-haiku-4-5-20251001-v1:0", variant: region-eu, from: 2026-05-11, until: 2026-07-30, input: 1, output: 5, cache_read: 0.1, cache_write: 1.25, context: 200000}
  - id: "eu.anthropic.claude-haiku-4-5-20251001-v1:0"
    variant: region-eu
    from: 2026-07-30
    input: 1.1
    output: 5.5
    cache_read: 0.11
    cache_write: 1.375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: eu.anthropic.claude-haiku-5-5
    variant: region-eu
    from: 2026-11-17
    input: 0.11
    output: 0.55
    cache_read: 0.011
    cache_write: 0.1375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.55, output: 2.75, cache_read: 0.055, cache_write: 0.6875, above: 100000}
    context: 1000000
  - {id: "eu.anthropic.claude-opus-4-5-20251101-v1:0", variant: region-eu, from: 2026-05-11, until: 2026-07-30, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, context: 200000}
  - id: "eu.anthropic.claude-opus-4-5-20251101-v1:0"
    variant: region-eu
    from: 2026-07-30
    input: 5.5
    output: 27.5
    cache_read: 0.55
    cache_write: 6.875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - {id: eu.anthropic.claude-opus-4-6-v1, variant: region-eu, from: 2026-05-11, until: 2026-07-30, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, context: 1000000}
  - id: eu.anthropic.claude-opus-4-6-v1
    variant: region-eu
    from: 2026-07-30
    input: 5.5
    output: 27.5
    cache_read: 0.55
    cache_write: 6.875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: eu.anthropic.claude-opus-4-7, variant: region-eu, from: 2026-05-11, until: 2026-07-30, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, context: 1000000}
  - id: eu.anthropic.claude-opus-4-7
    variant: region-eu
    from: 2026-07-30
    input: 5.5
    output: 27.5
    cache_read: 0.55
    cache_write: 6.875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: eu.anthropic.claude-opus-4-8
    variant: region-eu
    from: 2026-07-30
    input: 5.5
    output: 27.5
    cache_read: 0.55
    cache_write: 6.875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: eu.anthropic.claude-opus-5
    variant: region-eu
    from: 2026-07-30
    input: 5.5
    output: 27.5
    cache_read: 0.55
    cache_write: 6.875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: eu.anthropic.claude-opus-5-5
    variant: region-eu
    from: 2026-11-17
    input: 4.4
    output: 22
    cache_read: 0.22
    cache_write: 5.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: "eu.anthropic.claude-sonnet-4-20250514-v1:0"
    variant: region-eu
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
    retired: true
  - {id: "eu.anthropic.claude-sonnet-4-5-20250929-v1:0", variant: region-eu, from: 2026-05-11, until: 2026-07-30, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000}
  - {id: "eu.anthropic.claude-sonnet-4-5-20250929-v1:0", variant: region-eu, from: 2026-07-30, until: 2026-11-17, input: 3.3, output: 16.5, cache_read: 0.33, cache_write: 4.125, context: 200000}
  - id: "eu.anthropic.claude-sonnet-4-5-20250929-v1:0"
    variant: region-eu
    from: 2026-11-17
    input: 3.3
    output: 16.5
    cache_read: 0.33
    cache_write: 4.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
    retired: true
  - {id: eu.anthropic.claude-sonnet-4-6, variant: region-eu, from: 2026-05-11, until: 2026-07-30, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 1000000}
  - id: eu.anthropic.claude-sonnet-4-6
    variant: region-eu
    from: 2026-07-30
    input: 3.3
    output: 16.5
    cache_read: 0.33
    cache_write: 4.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: eu.anthropic.claude-sonnet-5
    variant: region-eu
    from: 2026-07-30
    input: 2.2
    output: 11
    cache_read: 0.22
    cache_write: 2.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: eu.anthropic.claude-sonnet-5-5
    variant: region-eu
    from: 2026-11-17
    input: 2.2
    output: 11
    cache_read: 0.11
    cache_write: 2.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: "eu.mistral.pixtral-large-2502-v1:0"
    variant: region-eu
    from: 2026-11-17
    input: 2
    output: 6
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 8192
    context: 128000
  - id: "global.amazon.nova-2-lite-v1:0"
    from: 2026-11-17
    input: 0.3
    output: 2.5
    cache_read: 0.075
    cache_write: 0.3
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video, pdf]
    max_output: 65535
    context: 1000000
  - id: global.anthropic.claude-fable-5
    from: 2026-07-30
    input: 10
    output: 50
    cache_read: 1
    cache_write: 12.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: global.anthropic.claude-fable-5-1
    from: 2026-09-09
    input: 10
    output: 50
    cache_read: 0.25
    cache_write: 12.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: global.anthropic.claude-fable-5-2
    from: 2026-11-17
    input: 8
    output: 40
    cache_read: 0.2
    cache_write: 10
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: "global.anthropic.claude-haiku-4-5-20251001-v1:0"
    from: 2026-05-11
    input: 1
    output: 5
    cache_read: 0.1
    cache_write: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: global.anthropic.claude-haiku-5-5
    from: 2026-11-17
    input: 0.1
    output: 0.5
    cache_read: 0.01
    cache_write: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.5, output: 2.5, cache_read: 0.05, cache_write: 0.625, above: 100000}
    context: 1000000
  - id: "global.anthropic.claude-opus-4-5-20251101-v1:0"
    from: 2026-05-11
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: global.anthropic.claude-opus-4-6-v1
    from: 2026-05-11
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: global.anthropic.claude-opus-4-7
    from: 2026-05-11
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: global.anthropic.claude-opus-4-8
    from: 2026-07-30
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: global.anthropic.claude-opus-5
    from: 2026-07-30
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: global.anthropic.claude-opus-5-5
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.2
    cache_write: 5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: "global.anthropic.claude-sonnet-4-20250514-v1:0"
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
    retired: true
  - {id: "global.anthropic.claude-sonnet-4-5-20250929-v1:0", from: 2026-05-11, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000}
  - id: "global.anthropic.claude-sonnet-4-5-20250929-v1:0"
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
    retired: true
  - id: global.anthropic.claude-sonnet-4-6
    from: 2026-05-11
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: global.anthropic.claude-sonnet-5
    from: 2026-07-30
    input: 2
    output: 10
    cache_read: 0.2
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: global.anthropic.claude-sonnet-5-5
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: global.moonshotai.kimi-k3
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 1048576
  - id: global.moonshotai.kimi-k3.1
    variant: highspeed
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.2
    cache_write: 5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
  - id: global.openai.gpt-5.6-luna
    from: 2026-09-09
    input: 0.2
    output: 1.2
    cache_read: 0.02
    cache_write: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 0.4, output: 1.8, cache_read: 0.04, cache_write: 0.5, above: 272000}
    context: 1050000
  - id: global.openai.gpt-5.6-sol
    from: 2026-09-09
    input: 4
    output: 20
    cache_read: 0.4
    cache_write: 5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 8, output: 30, cache_read: 0.8, cache_write: 10, above: 272000}
    context: 1050000
  - id: global.openai.gpt-5.6-terra
    from: 2026-09-09
    input: 2
    output: 12
    cache_read: 0.2
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 4, output: 18, cache_read: 0.4, cache_write: 5, above: 272000}
    context: 1050000
  - id: global.openai.gpt-6-astra
    from: 2026-09-09
    input: 10
    output: 50
    cache_read: 1
    cache_write: 12.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 20, output: 75, cache_read: 2, cache_write: 25, above: 272000}
    context: 1050000
  - id: global.openai.gpt-6-astra
    variant: ultrafast
    from: 2026-11-17
    input: 60
    output: 300
    cache_read: 6
    cache_write: 75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 1050000
  - id: global.openai.gpt-6-luna
    from: 2026-11-17
    input: 0.1
    output: 0.5
    cache_read: 0.01
    cache_write: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 0.2, output: 0.75, cache_read: 0.02, cache_write: 0.25, above: 272000}
    context: 1050000
  - id: global.openai.gpt-6-sol
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.2
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 4, output: 15, cache_read: 0.4, cache_write: 5, above: 272000}
    context: 1050000
  - id: global.openai.gpt-6.1-sol
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 4, output: 15, cache_read: 0.2, cache_write: 5, above: 272000}
    context: 1050000
  - id: global.openai.gpt-6.1-sol
    variant: ultrafast
    from: 2026-11-17
    input: 12
    output: 60
    cache_read: 0.6
    cache_write: 15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 1050000
  - id: global.openai.gpt-6.1-terra
    from: 2026-11-17
    input: 1
    output: 5
    cache_read: 0.05
    cache_write: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 2, output: 7.5, cache_read: 0.1, cache_write: 2.5, above: 272000}
    context: 1050000
  - {id: global.xai.grok-4.6, from: 2026-09-09, input: 2, output: 6, cache_read: 0.5, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 500000, context: 500000}
  - {id: global.xai.grok-4.7, from: 2026-11-17, input: 2, output: 6, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 500000, context: 500000}
  - id: global.zai.glm-5.3
    from: 2026-11-17
    input: 1.68
    output: 5.28
    cache_read: 0.312
    cache_write: 2.1
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    context: 1000000
  - {id: google.gemma-3-12b-it, from: 2026-05-11, until: 2026-11-17, input: 0.05, output: 0.1, context: 131072}
  - {id: google.gemma-3-12b-it, from: 2026-11-17, input: 0.09, output: 0.29, tool_calls: false, structured_output: true, input_modalities: [text, image], max_output: 8192, context: 131072, retired: true}
  - {id: google.gemma-3-27b-it, from: 2026-05-11, until: 2026-11-17, input: 0.12, output: 0.2, context: 202752}
  - {id: google.gemma-3-27b-it, from: 2026-11-17, input: 0.23, output: 0.38, tool_calls: false, structured_output: true, input_modalities: [text, image], max_output: 8192, context: 131072, retired: true}
  - {id: google.gemma-3-4b-it, from: 2026-05-11, until: 2026-11-17, input: 0.04, output: 0.08, context: 128000}
  - {id: google.gemma-3-4b-it, from: 2026-11-17, input: 0.04, output: 0.08, tool_calls: false, structured_output: false, input_modalities: [text, image], max_output: 4096, context: 131072, retired: true}
  - id: google.gemma-4-26b-a4b
    from: 2026-11-17
    input: 0.13
    output: 0.4
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 32768
    context: 262144
    listed_as: google/gemma-4-26b-a4b-it
  - id: google.gemma-4-31b
    from: 2026-11-17
    input: 0.14
    output: 0.4
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 32768
    context: 262144
    listed_as: google/gemma-4-31b-it
  - id: google.gemma-4-e2b
    from: 2026-11-17
    input: 0.04
    output: 0.08
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 8192
    context: 131072
    listed_as: google/gemma-4-e2b-it
  - id: "in.anthropic.claude-haiku-4-5-20251001-v1:0"
    variant: region-in
    from: 2026-11-17
    input: 1.1
    output: 5.5
    cache_read: 0.11
    cache_write: 1.375
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: in.anthropic.claude-opus-5
    variant: region-in
    from: 2026-11-17
    input: 5.5
    output: 27.5
    cache_read: 0.55
    cache_write: 6.875
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: in.anthropic.claude-sonnet-5
    variant: region-in
    from: 2026-11-17
    input: 2.2
    output: 11
    cache_read: 0.22
    cache_write: 2.75
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: in.openai.gpt-5.6-luna
    variant: region-in
    from: 2026-11-17
    input: 0.22
    output: 1.32
    cache_read: 0.022
    cache_write: 0.275
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 0.44, output: 1.98, cache_read: 0.044, cache_write: 0.55, above: 272000}
    context: 1050000
  - id: in.openai.gpt-5.6-terra
    variant: region-in
    from: 2026-11-17
    input: 2.2
    output: 13.2
    cache_read: 0.22
    cache_write: 2.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 4.4, output: 19.8, cache_read: 0.44, cache_write: 5.5, above: 272000}
    context: 1050000
  - id: "jp.amazon.nova-2-lite-v1:0"
    variant: region-jp
    from: 2026-11-17
    input: 0.396
    output: 3.311
    cache_read: 0.099
    cache_write: 0.396
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video, pdf]
    max_output: 65535
    context: 1000000
  - {id: "jp.anthropic.claude-haiku-4-5-20251001-v1:0", variant: region-jp, from: 2026-07-30, until: 2026-11-17, input: 1, output: 5, cache_read: 0.1, cache_write: 1.25, context: 200000}
  - id: "jp.anthropic.claude-haiku-4-5-20251001-v1:0"
    variant: region-jp
    from: 2026-11-17
    input: 1.1
    output: 5.5
    cache_read: 0.11
    cache_write: 1.375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: jp.anthropic.claude-haiku-5-5
    variant: region-jp
    from: 2026-11-17
    input: 0.11
    output: 0.55
    cache_read: 0.011
    cache_write: 0.1375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.55, output: 2.75, cache_read: 0.055, cache_write: 0.6875, above: 100000}
    context: 1000000
  - {id: jp.anthropic.claude-opus-4-7, variant: region-jp, from: 2026-05-11, until: 2026-11-17, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, context: 1000000}
  - id: jp.anthropic.claude-opus-4-7
    variant: region-jp
    from: 2026-11-17
    input: 5.5
    output: 27.5
    cache_read: 0.55
    cache_write: 6.875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: jp.anthropic.claude-opus-4-8, variant: region-jp, from: 2026-07-30, until: 2026-11-17, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, context: 1000000}
  - id: jp.anthropic.claude-opus-4-8
    variant: region-jp
    from: 2026-11-17
    input: 5.5
    output: 27.5
    cache_read: 0.55
    cache_write: 6.875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: jp.anthropic.claude-opus-5, variant: region-jp, from: 2026-07-30, until: 2026-11-17, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, context: 1000000}
  - id: jp.anthropic.claude-opus-5
    variant: region-jp
    from: 2026-11-17
    input: 5.5
    output: 27.5
    cache_read: 0.55
    cache_write: 6.875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: jp.anthropic.claude-opus-5-5
    variant: region-jp
    from: 2026-11-17
    input: 4.4
    output: 22
    cache_read: 0.22
    cache_write: 5.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: "jp.anthropic.claude-sonnet-4-5-20250929-v1:0", variant: region-jp, from: 2026-05-11, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000}
  - id: "jp.anthropic.claude-sonnet-4-5-20250929-v1:0"
    variant: region-jp
    from: 2026-11-17
    input: 3.3
    output: 16.5
    cache_read: 0.33
    cache_write: 4.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
    retired: true
  - {id: jp.anthropic.claude-sonnet-4-6, variant: region-jp, from: 2026-05-11, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 1000000}
  - id: jp.anthropic.claude-sonnet-4-6
    variant: region-jp
    from: 2026-11-17
    input: 3.3
    output: 16.5
    cache_read: 0.33
    cache_write: 4.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: jp.anthropic.claude-sonnet-5, variant: region-jp, from: 2026-07-30, until: 2026-11-17, input: 2, output: 10, cache_read: 0.2, cache_write: 2.5, context: 1000000}
  - id: jp.anthropic.claude-sonnet-5
    variant: region-jp
    from: 2026-11-17
    input: 2.2
    output: 11
    cache_read: 0.22
    cache_write: 2.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: "meta.llama3-1-70b-instruct-v1:0", from: 2026-05-11, until: 2026-11-17, input: 0.72, output: 0.72, context: 128000}
  - id: "meta.llama3-1-70b-instruct-v1:0"
    from: 2026-11-17
    input: 0.72
    output: 0.72
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 4096
    context: 128000
    retired: true
  - {id: "meta.llama3-1-8b-instruct-v1:0", from: 2026-05-11, until: 2026-11-17, input: 0.22, output: 0.22, context: 128000}
  - id: "meta.llama3-1-8b-instruct-v1:0"
    from: 2026-11-17
    input: 0.22
    output: 0.22
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 4096
    context: 128000
    retired: true
  - {id: "meta.llama3-3-70b-instruct-v1:0", from: 2026-05-11, until: 2026-11-17, input: 0.72, output: 0.72, context: 128000}
  - id: "meta.llama3-3-70b-instruct-v1:0"
    from: 2026-11-17
    input: 0.72
    output: 0.72
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 4096
    context: 128000
    retired: true
  - {id: "meta.llama4-maverick-17b-instruct-v1:0", from: 2026-05-11, until: 2026-11-17, input: 0.24, output: 0.97, context: 1000000}
  - id: "meta.llama4-maverick-17b-instruct-v1:0"
    from: 2026-11-17
    input: 0.24
    output: 0.97
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 8192
    context: 1000000
    retired: true
  - {id: "meta.llama4-scout-17b-instruct-v1:0", from: 2026-05-11, until: 2026-11-17, input: 0.17, output: 0.66, context: 3500000}
  - id: "meta.llama4-scout-17b-instruct-v1:0"
    from: 2026-11-17
    input: 0.17
    output: 0.66
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 8192
    context: 10000000
    retired: true
  - {id: minimax.minimax-m2, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 1.2, context: 204608}
  - {id: minimax.minimax-m2, from: 2026-11-17, input: 0.3, output: 1.2, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128000, context: 204608, retired: true}
  - {id: minimax.minimax-m2.1, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 1.2, context: 204800}
  - {id: minimax.minimax-m2.1, from: 2026-11-17, input: 0.3, output: 1.2, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 196608, retired: true}
  - {id: minimax.minimax-m2.5, from: 2026-05-11, input: 0.3, output: 1.2, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 98304, context: 196608}
  - {id: mistral.devstral-2-123b, from: 2026-05-11, until: 2026-11-17, input: 0.4, output: 2, context: 256000}
  - id: mistral.devstral-2-123b
    from: 2026-11-17
    input: 0.4
    output: 2
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 8192
    context: 262144
    retired: true
    listed_as: mistral/devstral-2512
  - {id: mistral.magistral-small-2509, from: 2026-05-11, input: 0.5, output: 1.5, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 40000, context: 128000}
  - id: mistral.ministral-3-14b-instruct
    from: 2026-05-11
    input: 0.2
    output: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 4096
    context: 128000
    listed_as: mistral/ministral-14b-2512
  - id: mistral.ministral-3-3b-instruct
    from: 2026-05-11
    input: 0.1
    output: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 8192
    context: 256000
    listed_as: mistral/ministral-3b-2512
  - id: mistral.ministral-3-8b-instruct
    from: 2026-05-11
    input: 0.15
    output: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 4096
    context: 128000
    listed_as: mistral/ministral-8b-2512
  - {id: mistral.mistral-large-3-675b-instruct, from: 2026-05-11, input: 0.5, output: 1.5, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 8192, context: 262144}
  - {id: "mistral.pixtral-large-2502-v1:0", from: 2026-05-11, input: 2, output: 6, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 8192, context: 128000}
  - {id: mistral.voxtral-mini-3b-2507, from: 2026-05-11, until: 2026-11-17, input: 0.04, output: 0.04, context: 128000}
  - id: mistral.voxtral-mini-3b-2507
    from: 2026-11-17
    input: 0.04
    output: 0.04
    tool_calls: true
    structured_output: true
    input_modalities: [text, audio]
    max_output: 4096
    context: 32768
    retired: true
  - {id: mistral.voxtral-small-24b-2507, from: 2026-05-11, until: 2026-11-17, input: 0.15, output: 0.35, context: 32000}
  - id: mistral.voxtral-small-24b-2507
    from: 2026-11-17
    input: 0.1
    output: 0.3
    tool_calls: true
    structured_output: true
    input_modalities: [text, audio]
    max_output: 8192
    context: 32768
    retired: true
  - {id: moonshot.kimi-k2-thinking, from: 2026-05-11, until: 2026-11-17, input: 0.6, output: 2.5, context: 262143}
  - {id: moonshot.kimi-k2-thinking, from: 2026-11-17, input: 0.6, output: 2.5, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16000, context: 262144, retired: true}
  - {id: moonshotai.kimi-k2.5, from: 2026-05-11, input: 0.6, output: 3, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 16384, context: 262144}
  - {id: nvidia.nemotron-nano-12b-v2, from: 2026-05-11, until: 2026-11-17, input: 0.2, output: 0.6, context: 128000}
  - id: nvidia.nemotron-nano-12b-v2
    from: 2026-11-17
    input: 0.2
    output: 0.6
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 8192
    context: 131072
    retired: true
    listed_as: nvidia/nemotron-nano-12b-v2-vl
  - id: nvidia.nemotron-nano-3-30b
    from: 2026-05-11
    input: 0.06
    output: 0.24
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 8192
    context: 262144
    listed_as: nvidia/nemotron-3-nano-30b-a3b
  - {id: nvidia.nemotron-nano-9b-v2, from: 2026-05-11, until: 2026-11-17, input: 0.06, output: 0.23, context: 128000}
  - {id: nvidia.nemotron-nano-9b-v2, from: 2026-11-17, input: 0.06, output: 0.23, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 8192, context: 131072, retired: true}
  - id: nvidia.nemotron-super-3-120b
    from: 2026-05-11
    input: 0.15
    output: 0.65
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 262144
    listed_as: nvidia/nemotron-3-super-120b-a12b
  - id: openai.gpt-5.4
    from: 2026-07-30
    input: 2.75
    output: 16.5
    cache_read: 0.275
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: openai.gpt-5.5, from: 2026-07-30, input: 5.5, output: 33, cache_read: 0.55, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: openai.gpt-5.6-luna, from: 2026-07-30, until: 2026-09-09, input: 1, output: 6, cache_read: 0.1, cache_write: 1.25, context: 272000}
  - id: openai.gpt-5.6-luna
    from: 2026-09-09
    input: 0.22
    output: 1.32
    cache_read: 0.022
    cache_write: 0.275
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.44, output: 1.98, cache_read: 0.044, cache_write: 0.55, above: 272000}
    context: 1050000
  - {id: openai.gpt-5.6-sol, from: 2026-07-30, until: 2026-09-09, input: 5, output: 30, cache_read: 0.5, cache_write: 6.25, context: 272000}
  - id: openai.gpt-5.6-sol
    from: 2026-09-09
    input: 4.4
    output: 22
    cache_read: 0.44
    cache_write: 5.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 8.8, output: 33, cache_read: 0.88, cache_write: 11, above: 272000}
    context: 1050000
  - {id: openai.gpt-5.6-terra, from: 2026-07-30, until: 2026-09-09, input: 2.5, output: 15, cache_read: 0.25, cache_write: 3.125, context: 272000}
  - id: openai.gpt-5.6-terra
    from: 2026-09-09
    input: 2.2
    output: 13.2
    cache_read: 0.22
    cache_write: 2.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 4.4, output: 19.8, cache_read: 0.44, cache_write: 5.5, above: 272000}
    context: 1050000
  - id: openai.gpt-6-astra
    from: 2026-09-09
    input: 11
    output: 55
    cache_read: 1.1
    cache_write: 13.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 22, output: 82.5, cache_read: 2.2, cache_write: 27.5, above: 272000}
    context: 1050000
  - id: openai.gpt-6-astra
    variant: ultrafast
    from: 2026-11-17
    input: 66
    output: 330
    cache_read: 6.6
    cache_write: 82.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: openai.gpt-6-luna
    from: 2026-11-17
    input: 0.11
    output: 0.55
    cache_read: 0.011
    cache_write: 0.1375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.22, output: 0.825, cache_read: 0.022, cache_write: 0.275, above: 272000}
    context: 1050000
  - id: openai.gpt-6-sol
    from: 2026-11-17
    input: 2.2
    output: 11
    cache_read: 0.22
    cache_write: 2.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 4.4, output: 16.5, cache_read: 0.44, cache_write: 5.5, above: 272000}
    context: 1050000
  - id: openai.gpt-6.1-sol
    from: 2026-11-17
    input: 2.2
    output: 11
    cache_read: 0.11
    cache_write: 2.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 4.4, output: 16.5, cache_read: 0.22, cache_write: 5.5, above: 272000}
    context: 1050000
  - id: openai.gpt-6.1-sol
    variant: ultrafast
    from: 2026-11-17
    input: 13.2
    output: 66
    cache_read: 0.66
    cache_write: 16.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: openai.gpt-6.1-terra
    from: 2026-11-17
    input: 1.1
    output: 5.5
    cache_read: 0.055
    cache_write: 1.375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 2.2, output: 8.25, cache_read: 0.11, cache_write: 2.75, above: 272000}
    context: 1050000
  - {id: openai.gpt-oss-120b, from: 2026-07-30, input: 0.15, output: 0.6, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: "openai.gpt-oss-120b-1:0", from: 2026-05-11, input: 0.15, output: 0.6, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128000, context: 131072}
  - {id: openai.gpt-oss-20b, from: 2026-07-30, input: 0.07, output: 0.3, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: "openai.gpt-oss-20b-1:0", from: 2026-05-11, input: 0.07, output: 0.3, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128000, context: 131072}
  - {id: openai.gpt-oss-safeguard-120b, from: 2026-05-11, input: 0.15, output: 0.6, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 128000}
  - {id: openai.gpt-oss-safeguard-20b, from: 2026-05-11, input: 0.07, output: 0.2, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 128000}
  - {id: "qwen.qwen3-235b-a22b-2507-v1:0", from: 2026-05-11, input: 0.22, output: 0.88, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 262144}
  - {id: "qwen.qwen3-32b-v1:0", from: 2026-05-11, input: 0.15, output: 0.6, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 32768}
  - {id: "qwen.qwen3-coder-30b-a3b-v1:0", from: 2026-05-11, until: 2026-11-17, input: 0.15, output: 0.6, context: 262144}
  - id: "qwen.qwen3-coder-30b-a3b-v1:0"
    from: 2026-11-17
    input: 0.15
    output: 0.6
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 262144
    retired: true
    listed_as: qwen/qwen3-coder-30b-a3b-instruct
  - {id: "qwen.qwen3-coder-480b-a35b-v1:0", from: 2026-05-11, until: 2026-11-17, input: 0.22, output: 1.8, context: 131072}
  - id: "qwen.qwen3-coder-480b-a35b-v1:0"
    from: 2026-11-17
    input: 0.45
    output: 1.8
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
    context: 131072
    retired: true
    listed_as: qwen/qwen3-coder-480b-a35b-instruct
  - {id: qwen.qwen3-coder-next, from: 2026-05-11, until: 2026-11-17, input: 0.22, output: 1.8, context: 131072}
  - {id: qwen.qwen3-coder-next, from: 2026-11-17, input: 0.5, output: 1.2, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536, context: 262144}
  - {id: qwen.qwen3-next-80b-a3b, from: 2026-05-11, until: 2026-11-17, input: 0.14, output: 1.4, context: 262000}
  - id: qwen.qwen3-next-80b-a3b
    from: 2026-11-17
    input: 0.15
    output: 1.2
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 262000
    context: 262144
    listed_as: qwen/qwen3-next-80b-a3b-instruct
  - {id: qwen.qwen3-vl-235b-a22b, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 1.5, context: 262000}
  - id: qwen.qwen3-vl-235b-a22b
    from: 2026-11-17
    input: 0.53
    output: 2.66
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262000
    context: 262144
    listed_as: qwen/qwen3-vl-235b-a22b-instruct
  - id: "us-gov.openai.gpt-oss-120b-1:0"
    variant: region-us-gov
    from: 2026-11-17
    input: 0.18
    output: 0.72
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 16384
    context: 128000
  - id: "us-gov.openai.gpt-oss-20b-1:0"
    variant: region-us-gov
    from: 2026-11-17
    input: 0.084
    output: 0.36
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 16384
    context: 128000
  - id: "us.amazon.nova-2-lite-v1:0"
    variant: region-us
    from: 2026-11-17
    input: 0.33
    output: 2.75
    cache_read: 0.0825
    cache_write: 0.33
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video, pdf]
    max_output: 65535
    context: 1000000
  - id: "us.amazon.nova-lite-v1:0"
    variant: region-us
    from: 2026-11-17
    input: 0.06
    output: 0.24
    cache_read: 0.015
    cache_write: 0.06
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video, pdf]
    max_output: 10000
    context: 300000
  - id: "us.amazon.nova-micro-v1:0"
    variant: region-us
    from: 2026-11-17
    input: 0.035
    output: 0.14
    cache_read: 0.00875
    cache_write: 0.035
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 10000
    context: 128000
  - id: "us.amazon.nova-premier-v1:0"
    variant: region-us
    from: 2026-11-17
    input: 2.5
    output: 12.5
    cache_read: 0.625
    cache_write: 2.5
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video, pdf]
    max_output: 10000
    context: 1000000
    retired: true
  - id: "us.amazon.nova-pro-v1:0"
    variant: region-us
    from: 2026-11-17
    input: 0.8
    output: 3.2
    cache_read: 0.2
    cache_write: 0.8
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video, pdf]
    max_output: 10000
    context: 300000
  - {id: us.anthropic.claude-fable-5, variant: region-us, from: 2026-07-30, until: 2026-11-17, input: 10, output: 50, cache_read: 1, cache_write: 12.5, context: 1000000}
  - id: us.anthropic.claude-fable-5
    variant: region-us
    from: 2026-11-17
    input: 11
    output: 55
    cache_read: 1.1
    cache_write: 13.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: us.anthropic.claude-fable-5-1
    variant: region-us
    from: 2026-09-09
    input: 11
    output: 55
    cache_read: 0.275
    cache_write: 13.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: us.anthropic.claude-fable-5-2
    variant: region-us
    from: 2026-11-17
    input: 8.8
    output: 44
    cache_read: 0.22
    cache_write: 11
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: "us.anthropic.claude-haiku-4-5-20251001-v1:0", variant: region-us, from: 2026-05-11, until: 2026-11-17, input: 1, output: 5, cache_read: 0.1, cache_write: 1.25, context: 200000}
  - id: "us.anthropic.claude-haiku-4-5-20251001-v1:0"
    variant: region-us
    from: 2026-11-17
    input: 1.1
    output: 5.5
    cache_read: 0.11
    cache_write: 1.375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: us.anthropic.claude-haiku-5-5
    variant: region-us
    from: 2026-11-17
    input: 0.11
    output: 0.55
    cache_read: 0.011
    cache_write: 0.1375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.55, output: 2.75, cache_read: 0.055, cache_write: 0.6875, above: 100000}
    context: 1000000
  - {id: "us.anthropic.claude-opus-4-1-20250805-v1:0", variant: region-us, from: 2026-05-11, until: 2026-07-30, input: 15, output: 75, cache_read: 1.5, cache_write: 18.75, context: 200000}
  - id: "us.anthropic.claude-opus-4-1-20250805-v1:0"
    variant: region-us
    from: 2026-07-30
    input: 15
    output: 75
    cache_read: 1.5
    cache_write: 18.75
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 32000
    context: 200000
    retired: true
  - {id: "us.anthropic.claude-opus-4-5-20251101-v1:0", variant: region-us, from: 2026-05-11, until: 2026-11-17, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, context: 200000}
  - id: "us.anthropic.claude-opus-4-5-20251101-v1:0"
    variant: region-us
    from: 2026-11-17
    input: 5.5
    output: 27.5
    cache_read: 0.55
    cache_write: 6.875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - {id: us.anthropic.claude-opus-4-6-v1, variant: region-us, from: 2026-05-11, until: 2026-11-17, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, context: 1000000}
  - id: us.anthropic.claude-opus-4-6-v1
    variant: region-us
    from: 2026-11-17
    input: 5.5
    output: 27.5
    cache_read: 0.55
    cache_write: 6.875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: us.anthropic.claude-opus-4-7, variant: region-us, from: 2026-05-11, until: 2026-11-17, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, context: 1000000}
  - id: us.anthropic.claude-opus-4-7
    variant: region-us
    from: 2026-11-17
    input: 5.5
    output: 27.5
    cache_read: 0.55
    cache_write: 6.875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: us.anthropic.claude-opus-4-8, variant: region-us, from: 2026-07-30, until: 2026-11-17, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, context: 1000000}
  - id: us.anthropic.claude-opus-4-8
    variant: region-us
    from: 2026-11-17
    input: 5.5
    output: 27.5
    cache_read: 0.55
    cache_write: 6.875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: us.anthropic.claude-opus-5, variant: region-us, from: 2026-07-30, until: 2026-11-17, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, context: 1000000}
  - id: us.anthropic.claude-opus-5
    variant: region-us
    from: 2026-11-17
    input: 5.5
    output: 27.5
    cache_read: 0.55
    cache_write: 6.875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: us.anthropic.claude-opus-5-5
    variant: region-us
    from: 2026-11-17
    input: 4.4
    output: 22
    cache_read: 0.22
    cache_write: 5.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: "us.anthropic.claude-sonnet-4-20250514-v1:0"
    variant: region-us
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
    retired: true
  - {id: "us.anthropic.claude-sonnet-4-5-20250929-v1:0", variant: region-us, from: 2026-05-11, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000}
  - id: "us.anthropic.claude-sonnet-4-5-20250929-v1:0"
    variant: region-us
    from: 2026-11-17
    input: 3.3
    output: 16.5
    cache_read: 0.33
    cache_write: 4.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
    retired: true
  - {id: us.anthropic.claude-sonnet-4-6, variant: region-us, from: 2026-05-11, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 1000000}
  - id: us.anthropic.claude-sonnet-4-6
    variant: region-us
    from: 2026-11-17
    input: 3.3
    output: 16.5
    cache_read: 0.33
    cache_write: 4.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: us.anthropic.claude-sonnet-5, variant: region-us, from: 2026-07-30, until: 2026-11-17, input: 2, output: 10, cache_read: 0.2, cache_write: 2.5, context: 1000000}
  - id: us.anthropic.claude-sonnet-5
    variant: region-us
    from: 2026-11-17
    input: 2.2
    output: 11
    cache_read: 0.22
    cache_write: 2.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: us.anthropic.claude-sonnet-5-5
    variant: region-us
    from: 2026-11-17
    input: 2.2
    output: 11
    cache_read: 0.11
    cache_write: 2.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: "us.deepseek.r1-v1:0", variant: region-us, from: 2026-05-11, until: 2026-11-17, input: 1.35, output: 5.4, context: 128000}
  - id: "us.deepseek.r1-v1:0"
    variant: region-us
    from: 2026-11-17
    input: 1.35
    output: 5.4
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 32768
    context: 128000
    retired: true
  - id: "us.meta.llama3-1-70b-instruct-v1:0"
    variant: region-us
    from: 2026-11-17
    input: 0.72
    output: 0.72
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 4096
    context: 128000
    retired: true
  - id: "us.meta.llama3-1-8b-instruct-v1:0"
    variant: region-us
    from: 2026-11-17
    input: 0.22
    output: 0.22
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 4096
    context: 128000
    retired: true
  - id: "us.meta.llama3-3-70b-instruct-v1:0"
    variant: region-us
    from: 2026-11-17
    input: 0.72
    output: 0.72
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 4096
    context: 128000
    retired: true
  - {id: "us.meta.llama4-maverick-17b-instruct-v1:0", variant: region-us, from: 2026-05-11, until: 2026-11-17, input: 0.24, output: 0.97, context: 1000000}
  - id: "us.meta.llama4-maverick-17b-instruct-v1:0"
    variant: region-us
    from: 2026-11-17
    input: 0.24
    output: 0.97
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 8192
    context: 1000000
    retired: true
  - {id: "us.meta.llama4-scout-17b-instruct-v1:0", variant: region-us, from: 2026-05-11, until: 2026-11-17, input: 0.17, output: 0.66, context: 3500000}
  - id: "us.meta.llama4-scout-17b-instruct-v1:0"
    variant: region-us
    from: 2026-11-17
    input: 0.17
    output: 0.66
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 8192
    context: 10000000
    retired: true
  - id: "us.mistral.pixtral-large-2502-v1:0"
    variant: region-us
    from: 2026-11-17
    input: 2
    output: 6
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 8192
    context: 128000
  - id: us.moonshotai.kimi-k3
    variant: region-us
    from: 2026-11-17
    input: 3.3
    output: 16.5
    cache_read: 0.33
    cache_write: 4.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 1048576
  - id: us.moonshotai.kimi-k3.1
    variant: highspeed+region-us
    from: 2026-11-17
    input: 4.4
    output: 22
    cache_read: 0.22
    cache_write: 5.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
  - id: us.openai.gpt-5.6-luna
    variant: region-us
    from: 2026-11-17
    input: 0.22
    output: 1.32
    cache_read: 0.022
    cache_write: 0.275
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 0.44, output: 1.98, cache_read: 0.044, cache_write: 0.55, above: 272000}
    context: 1050000
  - id: us.openai.gpt-5.6-sol
    variant: region-us
    from: 2026-11-17
    input: 4.4
    output: 22
    cache_read: 0.44
    cache_write: 5.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 8.8, output: 33, cache_read: 0.88, cache_write: 11, above: 272000}
    context: 1050000
  - id: us.openai.gpt-5.6-terra
    variant: region-us
    from: 2026-11-17
    input: 2.2
    output: 13.2
    cache_read: 0.22
    cache_write: 2.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 4.4, output: 19.8, cache_read: 0.44, cache_write: 5.5, above: 272000}
    context: 1050000
  - id: us.openai.gpt-6-astra
    variant: region-us
    from: 2026-09-09
    input: 11
    output: 55
    cache_read: 1.1
    cache_write: 13.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 22, output: 82.5, cache_read: 2.2, cache_write: 27.5, above: 272000}
    context: 1050000
  - id: us.openai.gpt-6-astra
    variant: region-us+ultrafast
    from: 2026-11-17
    input: 66
    output: 330
    cache_read: 6.6
    cache_write: 82.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 1050000
  - id: us.openai.gpt-6-luna
    variant: region-us
    from: 2026-11-17
    input: 0.11
    output: 0.55
    cache_read: 0.011
    cache_write: 0.1375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 0.22, output: 0.825, cache_read: 0.022, cache_write: 0.275, above: 272000}
    context: 1050000
  - id: us.openai.gpt-6-sol
    variant: region-us
    from: 2026-11-17
    input: 2.2
    output: 11
    cache_read: 0.22
    cache_write: 2.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 4.4, output: 16.5, cache_read: 0.44, cache_write: 5.5, above: 272000}
    context: 1050000
  - id: us.openai.gpt-6.1-sol
    variant: region-us
    from: 2026-11-17
    input: 2.2
    output: 11
    cache_read: 0.11
    cache_write: 2.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 4.4, output: 16.5, cache_read: 0.22, cache_write: 5.5, above: 272000}
    context: 1050000
  - id: us.openai.gpt-6.1-sol
    variant: region-us+ultrafast
    from: 2026-11-17
    input: 13.2
    output: 66
    cache_read: 0.66
    cache_write: 16.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 1050000
  - id: us.openai.gpt-6.1-terra
    variant: region-us
    from: 2026-11-17
    input: 1.1
    output: 5.5
    cache_read: 0.055
    cache_write: 1.375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 2.2, output: 8.25, cache_read: 0.11, cache_write: 2.75, above: 272000}
    context: 1050000
  - id: "us.writer.palmyra-x4-v1:0"
    variant: region-us
    from: 2026-11-17
    input: 2.5
    output: 10
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 8192
    context: 122880
    retired: true
  - id: "us.writer.palmyra-x5-v1:0"
    variant: region-us
    from: 2026-11-17
    input: 0.6
    output: 6
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 8192
    context: 1040000
    retired: true
  - id: us.xai.grok-4.6
    variant: region-us
    from: 2026-09-09
    input: 2.2
    output: 6.6
    cache_read: 0.55
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 500000
    context: 500000
  - id: us.xai.grok-4.7
    variant: region-us
    from: 2026-11-17
    input: 2.2
    output: 6.6
    cache_read: 0.55
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 500000
    context: 500000
  - id: us.zai.glm-5.3
    variant: region-us
    from: 2026-11-17
    input: 1.848
    output: 5.808
    cache_read: 0.3432
    cache_write: 2.31
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    context: 1000000
  - {id: "writer.palmyra-x4-v1:0", from: 2026-05-11, until: 2026-11-17, input: 2.5, output: 10, context: 122880}
  - {id: "writer.palmyra-x4-v1:0", from: 2026-11-17, input: 2.5, output: 10, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 8192, context: 122880, retired: true}
  - {id: "writer.palmyra-x5-v1:0", from: 2026-05-11, until: 2026-11-17, input: 0.6, output: 6, context: 1040000}
  - {id: "writer.palmyra-x5-v1:0", from: 2026-11-17, input: 0.6, output: 6, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 8192, context: 1040000, retired: true}
  - {id: xai.grok-4.3, from: 2026-07-30, input: 1.25, output: 2.5, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 131072, context: 1000000}
  - {id: xai.grok-4.6, from: 2026-09-09, input: 2.2, output: 6.6, cache_read: 0.55, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 500000, context: 500000}
  - {id: zai.glm-4.7, from: 2026-05-11, until: 2026-11-17, input: 0.6, output: 2.2, context: 204800}
  - {id: zai.glm-4.7, from: 2026-11-17, input: 0.6, output: 2.2, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 202752, retired: true}
  - {id: zai.glm-4.7-flash, from: 2026-05-11, until: 2026-11-17, input: 0.07, output: 0.4, context: 200000}
  - {id: zai.glm-4.7-flash, from: 2026-11-17, input: 0.07, output: 0.4, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 202752, retired: true}
  - {id: zai.glm-5, from: 2026-05-11, input: 1, output: 3.2, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 202752}
