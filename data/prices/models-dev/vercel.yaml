# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: vercel
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: alibaba/qwen-3-14b, from: 2026-05-11, until: 2026-07-30, input: 0.06, output: 0.24, context: 40960}
  - {id: alibaba/qwen-3-14b, from: 2026-07-30, input: 0.12, output: 0.24, tool_calls: true, input_modalities: [text], max_output: 16384, context: 40960}
  - {id: alibaba/qwen-3-235b, from: 2026-05-11, until: 2026-07-30, input: 0.13, output: 0.6, context: 40960}
  - {id: alibaba/qwen-3-235b, from: 2026-07-30, input: 0.22, output: 0.88, tool_calls: true, input_modalities: [text], max_output: 16384, context: 262144, listed_as: qwen/qwen3-235b-a22b-instruct-2507}
  - {id: alibaba/qwen-3-30b, from: 2026-05-11, until: 2026-07-30, input: 0.08, output: 0.29, context: 40960}
  - {id: alibaba/qwen-3-30b, from: 2026-07-30, input: 0.12, output: 0.5, tool_calls: true, input_modalities: [text], max_output: 16384, context: 40960, listed_as: qwen/qwen3-30b-a3b}
  - {id: alibaba/qwen-3-32b, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.3, context: 40960}
  - {id: alibaba/qwen-3-32b, from: 2026-07-30, until: 2026-11-17, input: 0.16, output: 0.64, context: 128000}
  - {id: alibaba/qwen-3-32b, from: 2026-11-17, input: 0.15, output: 0.6, tool_calls: true, input_modalities: [text], max_output: 8192, context: 128000}
  - {id: alibaba/qwen-3.6-max-preview, from: 2026-05-11, until: 2026-11-17, input: 1.3, output: 7.8, cache_read: 0.26, cache_write: 1.625, context: 240000}
  - {id: alibaba/qwen3-235b-a22b-thinking, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 2.9, context: 262114}
  - {id: alibaba/qwen3-235b-a22b-thinking, from: 2026-07-30, until: 2026-11-17, input: 0.4, output: 4, context: 131072}
  - {id: alibaba/qwen3-coder, from: 2026-05-11, until: 2026-07-30, input: 0.38, output: 1.53, context: 262144}
  - {id: alibaba/qwen3-coder, from: 2026-07-30, until: 2026-11-17, input: 1.5, output: 7.5, cache_read: 0.3, context: 262144}
  - id: alibaba/qwen3-coder
    from: 2026-11-17
    input: 0.22
    output: 1.8
    cache_read: 0.022
    tool_calls: true
    input_modalities: [text]
    max_output: 32768
    tiers:
      - {input: 2.7, output: 13.5, cache_read: 0.54, above: 32001}
      - {input: 4.5, output: 22.5, cache_read: 0.9, above: 128001}
    context: 262144
    listed_as: qwen/qwen3-coder-480b-a35b-instruct
  - {id: alibaba/qwen3-coder-30b-a3b, from: 2026-05-11, until: 2026-07-30, input: 0.07, output: 0.27, context: 160000}
  - id: alibaba/qwen3-coder-30b-a3b
    from: 2026-07-30
    input: 0.15
    output: 0.6
    tool_calls: true
    input_modalities: [text]
    max_output: 8192
    context: 262144
    listed_as: qwen/qwen3-coder-30b-a3b-instruct
  - {id: alibaba/qwen3-coder-next, from: 2026-05-11, input: 0.5, output: 1.2, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 256000, context: 256000}
  - {id: alibaba/qwen3-coder-plus, from: 2026-05-11, until: 2026-07-30, input: 1, output: 5, context: 1000000}
  - {id: alibaba/qwen3-coder-plus, from: 2026-07-30, until: 2026-11-17, input: 1, output: 5, cache_read: 0.2, context: 1000000}
  - {id: alibaba/qwen3-max, from: 2026-05-11, until: 2026-07-30, input: 1.2, output: 6, context: 262144}
  - {id: alibaba/qwen3-max, from: 2026-07-30, until: 2026-11-17, input: 1.2, output: 6, cache_read: 0.24, context: 262144}
  - {id: alibaba/qwen3-max-preview, from: 2026-05-11, until: 2026-11-17, input: 1.2, output: 6, cache_read: 0.24, context: 262144}
  - {id: alibaba/qwen3-max-thinking, from: 2026-05-11, until: 2026-11-17, input: 1.2, output: 6, cache_read: 0.24, context: 256000}
  - id: alibaba/qwen3-max-thinking
    from: 2026-11-17
    input: 1.2
    output: 6
    cache_read: 0.24
    tool_calls: true
    input_modalities: [text]
    max_output: 65536
    tiers:
      - {input: 2.4, output: 12, cache_read: 0.48, above: 32001}
      - {input: 3, output: 15, cache_read: 0.6, above: 128001}
    context: 256000
  - {id: alibaba/qwen3-next-80b-a3b-instruct, from: 2026-05-11, until: 2026-07-30, input: 0.09, output: 1.1, context: 262144}
  - {id: alibaba/qwen3-next-80b-a3b-instruct, from: 2026-07-30, input: 0.15, output: 1.2, tool_calls: true, input_modalities: [text], max_output: 262114, context: 262114}
  - {id: alibaba/qwen3-next-80b-a3b-thinking, from: 2026-05-11, until: 2026-07-30, input: 0.15, output: 1.5, context: 131072}
  - {id: alibaba/qwen3-next-80b-a3b-thinking, from: 2026-07-30, input: 0.15, output: 1.2, tool_calls: true, input_modalities: [text], max_output: 262144, context: 262144}
  - {id: alibaba/qwen3-vl-235b-a22b-instruct, from: 2026-05-11, until: 2026-11-17, input: 0.4, output: 1.6, context: 131072}
  - {id: alibaba/qwen3-vl-instruct, from: 2026-05-11, until: 2026-07-30, input: 0.7, output: 2.8, context: 131072}
  - {id: alibaba/qwen3-vl-instruct, from: 2026-07-30, until: 2026-11-17, input: 0.4, output: 1.6, context: 131072}
  - {id: alibaba/qwen3-vl-instruct, from: 2026-11-17, input: 0.2, output: 0.88, cache_read: 0.11, tool_calls: true, input_modalities: [text, image], max_output: 262144, context: 262144}
  - {id: alibaba/qwen3-vl-thinking, from: 2026-05-11, until: 2026-07-30, input: 0.7, output: 8.4, context: 131072}
  - {id: alibaba/qwen3-vl-thinking, from: 2026-07-30, until: 2026-11-17, input: 0.4, output: 4, context: 131072}
  - {id: alibaba/qwen3.5-flash, from: 2026-05-11, until: 2026-11-17, input: 0.1, output: 0.4, cache_read: 0.001, cache_write: 0.125, context: 1000000}
  - id: alibaba/qwen3.5-flash
    from: 2026-11-17
    input: 0.1
    output: 0.4
    cache_read: 0.01
    cache_write: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 1000000
  - {id: alibaba/qwen3.5-plus, from: 2026-05-11, until: 2026-11-17, input: 0.4, output: 2.4, cache_read: 0.04, cache_write: 0.5, context: 1000000}
  - id: alibaba/qwen3.5-plus
    from: 2026-11-17
    input: 0.4
    output: 2.4
    cache_read: 0.04
    cache_write: 0.5
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    tiers:
      - {input: 0.5, output: 3, cache_read: 0.05, cache_write: 0.625, above: 256001}
    context: 1000000
  - {id: alibaba/qwen3.6-27b, from: 2026-05-11, input: 0.6, output: 3.6, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 65536, context: 256000}
  - {id: alibaba/qwen3.6-35b-a3b, from: 2026-11-17, input: 0.375, output: 2.25, tool_calls: true, input_modalities: [text, image], max_output: 65536, context: 262144}
  - {id: alibaba/qwen3.6-plus, from: 2026-05-11, until: 2026-11-17, input: 0.5, output: 3, cache_read: 0.1, cache_write: 0.625, context: 1000000}
  - id: alibaba/qwen3.6-plus
    from: 2026-11-17
    input: 0.5
    output: 3
    cache_read: 0.05
    cache_write: 0.625
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    tiers:
      - {input: 2, output: 6, cache_read: 0.2, cache_write: 2.5, above: 256000}
    context: 1000000
  - {id: alibaba/qwen3.7-flash, from: 2026-07-30, until: 2026-11-17, input: 0.03, output: 0.13, cache_read: 0.006, cache_write: 0.038, context: 991000}
  - id: alibaba/qwen3.7-flash
    from: 2026-11-17
    input: 0.03
    output: 0.13
    cache_read: 0.006
    cache_write: 0.038
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    tiers:
      - {input: 0.1, output: 0.4, cache_read: 0.02, cache_write: 0.125, above: 32000}
      - {input: 0.2, output: 0.8, cache_read: 0.04, cache_write: 0.25, above: 256000}
    context: 991000
  - {id: alibaba/qwen3.7-max, from: 2026-07-30, input: 2.5, output: 7.5, cache_read: 0.5, cache_write: 3.125, tool_calls: true, input_modalities: [text], max_output: 64000, context: 991000}
  - {id: alibaba/qwen3.7-plus, from: 2026-07-30, until: 2026-11-17, input: 0.4, output: 1.6, cache_read: 0.08, cache_write: 0.5, context: 1000000}
  - id: alibaba/qwen3.7-plus
    from: 2026-11-17
    input: 0.4
    output: 1.6
    cache_read: 0.08
    cache_write: 0.5
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    tiers:
      - {input: 1.2, output: 4.8, cache_read: 0.24, cache_write: 1.5, above: 256000}
    context: 1000000
  - id: alibaba/qwen3.8-2.4t-a95b
    from: 2026-09-09
    input: 2
    output: 6
    cache_read: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 262144
  - {id: alibaba/qwen3.8-27b, from: 2026-09-09, until: 2026-11-17, input: 0.5, output: 3, cache_read: 0.1, cache_write: 0.625, context: 1000000}
  - id: alibaba/qwen3.8-27b
    from: 2026-11-17
    input: 0.06
    output: 2.2
    cache_read: 0.059
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 262144
    context: 262144
  - {id: alibaba/qwen3.8-flash, from: 2026-09-09, until: 2026-11-17, input: 0.16, output: 0.47, cache_read: 0.016, cache_write: 0.2, context: 991000}
  - id: alibaba/qwen3.8-flash
    from: 2026-11-17
    input: 0.15
    output: 0.47
    cache_read: 0.016
    cache_write: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 991000
  - {id: alibaba/qwen3.8-flash-next, from: 2026-09-09, until: 2026-11-17, input: 0.12, output: 0.4, cache_read: 0.01, context: 1048576}
  - id: alibaba/qwen3.8-max
    from: 2026-09-09
    input: 2
    output: 6
    cache_read: 0.25
    cache_write: 2.5
    tool_calls: true
    input_modalities: [text, image]
    max_output: 128000
    context: 1000000
    listed_as: qwen/qwen3.8-max-preview
  - {id: alibaba/qwen3.8-max-0902, from: 2026-09-09, input: 2, output: 6, cache_read: 0.25, cache_write: 2.5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 991000}
  - id: alibaba/qwen3.8-max-prime
    from: 2026-11-17
    input: 4
    output: 12
    cache_read: 0.5
    cache_write: 5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1000000
  - id: alibaba/qwen3.8-omni-flash
    from: 2026-11-17
    input: 0.15
    output: 0.47
    cache_read: 0.016
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1000000
  - {id: alibaba/qwen4-max, from: 2026-11-17, input: 1.5, output: 4.5, cache_read: 0.075, cache_write: 1.875, tool_calls: true, input_modalities: [text, image], max_output: 384000, context: 1000000}
  - {id: amazon/nova-2-lite, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 2.5, context: 1000000}
  - {id: amazon/nova-2-lite, from: 2026-07-30, until: 2026-11-17, input: 0.3, output: 2.5, cache_read: 0.075, context: 1000000}
  - {id: amazon/nova-2-lite, from: 2026-11-17, input: 0.33, output: 2.75, cache_read: 0.0825, tool_calls: false, input_modalities: [text, image, pdf], max_output: 65535, context: 1000000}
  - {id: amazon/nova-lite, from: 2026-05-11, until: 2026-11-17, input: 0.06, output: 0.24, cache_read: 0.015, context: 300000}
  - id: amazon/nova-lite
    from: 2026-11-17
    input: 0.06
    output: 0.24
    cache_read: 0.015
    cache_write: 0.06
    tool_calls: true
    input_modalities: [text, image, video, pdf]
    max_output: 10000
    context: 300000
  - {id: amazon/nova-micro, from: 2026-05-11, until: 2026-11-17, input: 0.035, output: 0.14, cache_read: 0.00875, context: 128000}
  - {id: amazon/nova-micro, from: 2026-11-17, input: 0.035, output: 0.14, cache_read: 0.00875, cache_write: 0.035, tool_calls: true, input_modalities: [text], max_output: 10000, context: 128000}
  - {id: amazon/nova-pro, from: 2026-05-11, until: 2026-11-17, input: 0.8, output: 3.2, cache_read: 0.2, context: 300000}
  - {id: amazon/nova-pro, from: 2026-11-17, input: 0.8, output: 3.2, cache_read: 0.2, cache_write: 0.8, tool_calls: true, input_modalities: [text, image, video, pdf], max_output: 10000, context: 300000}
  - {id: anthropic/claude-3-haiku, from: 2026-05-11, until: 2026-11-17, input: 0.25, output: 1.25, cache_read: 0.03, cache_write: 0.3, context: 200000}
  - {id: anthropic/claude-3-opus, from: 2026-05-11, until: 2026-07-30, input: 15, output: 75, cache_read: 1.5, cache_write: 18.75, context: 200000}
  - {id: anthropic/claude-3.5-haiku, from: 2026-05-11, until: 2026-07-30, input: 0.8, output: 4, cache_read: 0.08, cache_write: 1, context: 200000}
  - {id: anthropic/claude-3.5-sonnet, from: 2026-05-11, until: 2026-07-30, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000}
  - {id: anthropic/claude-3.5-sonnet-20240620, from: 2026-05-11, until: 2026-07-30, input: 3, output: 15, context: 200000}
  - {id: anthropic/claude-3.7-sonnet, from: 2026-05-11, until: 2026-07-30, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000}
  - {id: anthropic/claude-fable-5, from: 2026-07-30, input: 10, output: 50, cache_read: 1, cache_write: 12.5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - id: anthropic/claude-fable-5.1
    from: 2026-09-09
    input: 10
    output: 50
    cache_read: 0.25
    cache_write: 12.5
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: anthropic/claude-fable-5.2, from: 2026-11-17, input: 8, output: 40, cache_read: 0.2, cache_write: 10, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - id: anthropic/claude-fable-5.2-fast
    variant: fast
    from: 2026-11-17
    input: 16
    output: 80
    cache_read: 0.4
    cache_write: 20
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: anthropic/claude-haiku-4.5, from: 2026-05-11, input: 1, output: 5, cache_read: 0.1, cache_write: 1.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 64000, context: 200000}
  - id: anthropic/claude-haiku-5.5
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
      - {input: 0.5, output: 2.5, cache_read: 0.05, cache_write: 0.625, above: 100001}
    context: 1000000
  - {id: anthropic/claude-opus-4, from: 2026-05-11, until: 2026-11-17, input: 15, output: 75, cache_read: 1.5, cache_write: 18.75, context: 200000}
  - {id: anthropic/claude-opus-4.1, from: 2026-05-11, until: 2026-07-30, input: 15, output: 75, cache_read: 1.5, cache_write: 18.75, context: 200000}
  - {id: anthropic/claude-opus-4.1, from: 2026-07-30, until: 2026-09-09, input: 15, output: 75, cache_read: 1.5, cache_write: 18.75, context: 200000, retired: true}
  - {id: anthropic/claude-opus-4.5, from: 2026-05-11, until: 2026-07-30, input: 5, output: 25, cache_read: 0.5, cache_write: 18.75, context: 200000}
  - {id: anthropic/claude-opus-4.5, from: 2026-07-30, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 64000, context: 200000}
  - id: anthropic/claude-opus-4.6
    from: 2026-05-11
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-opus-4.7
    from: 2026-05-11
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-opus-4.8
    from: 2026-07-30
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-opus-4.8-fast
    variant: fast
    from: 2026-07-30
    input: 10
    output: 50
    cache_read: 1
    cache_write: 12.5
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: anthropic/claude-opus-5, from: 2026-07-30, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - id: anthropic/claude-opus-5-fast
    variant: fast
    from: 2026-07-30
    input: 10
    output: 50
    cache_read: 1
    cache_write: 12.5
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: anthropic/claude-opus-5.5, from: 2026-11-17, input: 4, output: 20, cache_read: 0.2, cache_write: 5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - id: anthropic/claude-opus-5.5-fast
    variant: fast
    from: 2026-11-17
    input: 8
    output: 40
    cache_read: 0.4
    cache_write: 10
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: anthropic/claude-sonnet-4, from: 2026-05-11, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 1000000}
  - {id: anthropic/claude-sonnet-4.5, from: 2026-05-11, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 1000000}
  - id: anthropic/claude-sonnet-4.5
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    tiers:
      - {input: 6, output: 22.5, cache_read: 0.6, cache_write: 7.5, above: 200001}
    context: 1000000
  - id: anthropic/claude-sonnet-4.6
    from: 2026-05-11
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 6, output: 22.5, cache_read: 0.6, cache_write: 7.5, above: 200000}
    context: 1000000
  - {id: anthropic/claude-sonnet-5, from: 2026-07-30, input: 2, output: 10, cache_read: 0.2, cache_write: 2.5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - id: anthropic/claude-sonnet-5.5
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    cache_write: 2.5
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: arcee-ai/trinity-large-preview, from: 2026-05-11, until: 2026-07-30, input: 0.25, output: 1, context: 131000}
  - {id: arcee-ai/trinity-large-thinking, from: 2026-05-11, until: 2026-11-17, input: 0.25, output: 0.9, context: 262100}
  - {id: arcee-ai/trinity-mini, from: 2026-05-11, until: 2026-07-30, input: 0.05, output: 0.15, context: 131072}
  - {id: arcee-ai/trinity-mini, from: 2026-07-30, until: 2026-09-09, input: 0.045, output: 0.15, context: 131072}
  - {id: bytedance/seed-1.6, from: 2026-05-11, until: 2026-11-17, input: 0.25, output: 2, cache_read: 0.05, context: 256000}
  - {id: bytedance/seed-1.8, from: 2026-05-11, until: 2026-11-17, input: 0.25, output: 2, cache_read: 0.05, context: 256000}
  - id: bytedance/seed-2.1-turbo
    from: 2026-11-17
    input: 0.5
    output: 2.5
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - {id: callstack/apex, from: 2026-11-17, input: 0.5, output: 3, cache_read: 0.2, tool_calls: true, input_modalities: [text, image], max_output: 131072, context: 262144}
  - {id: cohere/command-a, from: 2026-05-11, input: 2.5, output: 10, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 8000, context: 256000}
  - {id: deepseek/deepseek-r1, from: 2026-05-11, until: 2026-11-17, input: 1.35, output: 5.4, context: 128000}
  - {id: deepseek/deepseek-r1, from: 2026-11-17, input: 1.35, output: 5.4, tool_calls: false, input_modalities: [text], max_output: 32768, context: 128000, retired: true}
  - {id: deepseek/deepseek-v3, from: 2026-05-11, until: 2026-07-30, input: 0.77, output: 0.77, context: 163840, listed_as: deepseek/deepseek-v3-0324}
  - {id: deepseek/deepseek-v3, from: 2026-07-30, until: 2026-09-09, input: 0.27, output: 1.12, cache_read: 0.135, context: 163840, listed_as: deepseek/deepseek-v3-0324}
  - {id: deepseek/deepseek-v3.1, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 1, context: 163840}
  - {id: deepseek/deepseek-v3.1, from: 2026-07-30, input: 0.25, output: 0.95, cache_read: 0.13, tool_calls: true, input_modalities: [text], max_output: 128000, context: 163840}
  - {id: deepseek/deepseek-v3.1-terminus, from: 2026-05-11, until: 2026-07-30, input: 0.27, output: 1, context: 131072}
  - {id: deepseek/deepseek-v3.1-terminus, from: 2026-07-30, until: 2026-11-17, input: 0.27, output: 1, cache_read: 0.135, context: 131072}
  - {id: deepseek/deepseek-v3.2, from: 2026-05-11, until: 2026-07-30, input: 0.27, output: 0.4, cache_read: 0.22, context: 163842}
  - {id: deepseek/deepseek-v3.2, from: 2026-07-30, until: 2026-11-17, input: 0.28, output: 0.42, cache_read: 0.028, context: 128000}
  - {id: deepseek/deepseek-v3.2, from: 2026-11-17, input: 0.62, output: 1.85, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 8000, context: 128000}
  - {id: deepseek/deepseek-v3.2-exp, from: 2026-05-11, until: 2026-07-30, input: 0.27, output: 0.4, context: 163840}
  - {id: deepseek/deepseek-v3.2-thinking, from: 2026-05-11, until: 2026-07-30, input: 0.28, output: 0.42, cache_read: 0.03, context: 128000}
  - {id: deepseek/deepseek-v3.2-thinking, from: 2026-07-30, input: 0.62, output: 1.85, tool_calls: true, input_modalities: [text], max_output: 8000, context: 128000, listed_as: deepseek/deepseek-v3.2}
  - {id: deepseek/deepseek-v4-flash, from: 2026-05-11, until: 2026-09-09, input: 0.14, output: 0.28, cache_read: 0.028, context: 1000000}
  - id: deepseek/deepseek-v4-flash
    from: 2026-09-09
    input: 0.13
    output: 0.26
    cache_read: 0.028
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
  - {id: deepseek/deepseek-v4-flash-0731, from: 2026-09-09, until: 2026-11-17, input: 0.076, output: 0.153, cache_read: 0.014, context: 1000000}
  - id: deepseek/deepseek-v4-flash-0731
    from: 2026-11-17
    input: 0.13
    output: 0.26
    cache_read: 0.028
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
  - {id: deepseek/deepseek-v4-flash-vision-exp, from: 2026-09-09, until: 2026-11-17, input: 0.22, output: 0.66, cache_read: 0.007, context: 1048576}
  - id: deepseek/deepseek-v4-flash-vision-exp
    from: 2026-11-17
    input: 0.2156
    output: 0.6468
    cache_read: 0.0068
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
  - {id: deepseek/deepseek-v4-pro, from: 2026-05-11, until: 2026-07-30, input: 1.74, output: 3.48, cache_read: 0.145, context: 1000000}
  - {id: deepseek/deepseek-v4-pro, from: 2026-07-30, until: 2026-09-09, input: 0.435, output: 0.87, cache_read: 0.0036, context: 1000000}
  - {id: deepseek/deepseek-v4-pro, from: 2026-09-09, until: 2026-11-17, input: 0.66, output: 1.98, cache_read: 0.022, context: 1000000}
  - id: deepseek/deepseek-v4-pro
    from: 2026-11-17
    input: 1.32
    output: 3.96
    cache_read: 0.132
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 1048600
    context: 1048600
  - id: deepseek/deepseek-v4-pro-0813
    from: 2026-09-09
    input: 0.66
    output: 1.98
    cache_read: 0.066
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
  - id: deepseek/deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.006
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 1048576
    context: 1048576
  - id: deepseek/deepseek-v4.1-flash-1017
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.007
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 262144
    context: 1048576
  - id: deepseek/deepseek-v4.1-flash-1017-fast
    variant: fast
    from: 2026-11-17
    input: 0.6
    output: 2.4
    cache_read: 0.014
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 1048576
  - id: deepseek/deepseek-v4.1-flash-1017-ultrafast
    variant: ultrafast
    from: 2026-11-17
    input: 2.4
    output: 9.6
    cache_read: 0.048
    tool_calls: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
  - {id: deepseek/deepseek-v4.1-flash-beta, from: 2026-09-09, until: 2026-11-17, input: 0.22, output: 0.66, cache_read: 0.007, context: 1000000}
  - id: deepseek/deepseek-v4.1-flash-fast
    variant: fast
    from: 2026-11-17
    input: 0.6
    output: 2.4
    cache_read: 0.014
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 1048576
  - {id: elorian/glimpse, from: 2026-11-17, input: 0.6, output: 3, cache_read: 0.06, tool_calls: false, input_modalities: [text, image], max_output: 4096, context: 220000}
  - {id: fireworks/ember-1, from: 2026-11-17, input: 3, output: 15, cache_read: 0.3, tool_calls: true, input_modalities: [text, image], max_output: 1048576, context: 1048576}
  - {id: google/gemini-2.0-flash, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.4, cache_read: 0.025, context: 1048576}
  - {id: google/gemini-2.0-flash-lite, from: 2026-05-11, until: 2026-07-30, input: 0.075, output: 0.3, context: 1048576}
  - id: google/gemini-2.5-flash
    from: 2026-05-11
    input: 0.3
    output: 2.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 65535
    context: 1000000
  - id: google/gemini-2.5-flash-lite
    from: 2026-05-11
    input: 0.1
    output: 0.4
    cache_read: 0.01
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 65535
    context: 1048576
  - {id: google/gemini-2.5-flash-lite-preview-09-2025, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.4, cache_read: 0.01, context: 1048576}
  - {id: google/gemini-2.5-flash-preview-09-2025, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 2.5, cache_read: 0.03, cache_write: 0.383, context: 1048576}
  - {id: google/gemini-2.5-pro, from: 2026-05-11, until: 2026-11-17, input: 1.25, output: 10, cache_read: 0.125, tiers: [{input: 2.5, output: 15, cache_read: 0.25, above: 200000}], context: 1048576}
  - id: google/gemini-2.5-pro
    from: 2026-11-17
    input: 1.25
    output: 10
    cache_read: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 65535
    tiers:
      - {input: 2.5, output: 15, cache_read: 0.25, above: 200001}
    context: 1048576
  - {id: google/gemini-3-flash, from: 2026-05-11, input: 0.5, output: 3, cache_read: 0.05, tool_calls: true, input_modalities: [text, image, pdf], max_output: 65000, context: 1000000}
  - {id: google/gemini-3-pro-preview, from: 2026-05-11, until: 2026-07-30, input: 2, output: 12, cache_read: 0.2, tiers: [{input: 4, output: 18, cache_read: 0.4, above: 200000}], context: 1000000}
  - id: google/gemini-3.1-flash-lite
    from: 2026-05-11
    input: 0.25
    output: 1.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 65000
    context: 1000000
  - {id: google/gemini-3.1-flash-lite-preview, from: 2026-05-11, until: 2026-07-30, input: 0.25, output: 1.5, cache_read: 0.025, cache_write: 1, context: 1000000}
  - {id: google/gemini-3.1-pro-preview, from: 2026-05-11, until: 2026-11-17, input: 2, output: 12, cache_read: 0.2, context: 1000000}
  - id: google/gemini-3.1-pro-preview
    from: 2026-11-17
    input: 2
    output: 12
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    tiers:
      - {input: 4, output: 18, cache_read: 0.4, above: 200001}
    context: 1000000
  - id: google/gemini-3.5-flash
    from: 2026-07-30
    input: 1.5
    output: 9
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 1000000
  - id: google/gemini-3.5-flash-lite
    from: 2026-07-30
    input: 0.3
    output: 2.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 65000
    context: 1000000
  - {id: google/gemini-3.6-flash, from: 2026-07-30, until: 2026-09-09, input: 1.5, output: 7.5, cache_read: 0.15, context: 1000000}
  - id: google/gemini-3.6-flash
    from: 2026-09-09
    input: 0.75
    output: 3.75
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 1000000
  - id: google/gemini-3.7-flash
    from: 2026-09-09
    input: 0.75
    output: 3.75
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 65535
    context: 1000000
  - id: google/gemini-3.8-flash
    from: 2026-09-09
    input: 0.75
    output: 3.75
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 65535
    context: 1000000
  - id: google/gemini-4-argon
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 1000000
    context: 1000000
  - {id: google/gemini-4-carbon, from: 2026-11-17, input: 2, output: 10, cache_read: 0.1, tool_calls: true, input_modalities: [text, image, pdf], max_output: 1000000, context: 1000000}
  - {id: google/gemini-4-hydrogen, from: 2026-11-17, input: 1.5, output: 7.5, cache_read: 0.075, tool_calls: true, input_modalities: [text, image, pdf], max_output: 1000000, context: 1000000}
  - {id: google/gemma-4-26b-a4b-it, from: 2026-05-11, until: 2026-07-30, input: 0.13, output: 0.4, context: 262144}
  - id: google/gemma-4-26b-a4b-it
    from: 2026-07-30
    input: 0.15
    output: 0.6
    cache_read: 0.015
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 131072
    context: 262144
  - {id: google/gemma-4-31b-it, from: 2026-05-11, input: 0.14, output: 0.4, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 131072, context: 262144}
  - {id: inception/mercury-2, from: 2026-05-11, until: 2026-11-17, input: 0.25, output: 0.75, cache_read: 0.025, context: 128000}
  - {id: inception/mercury-2.5, from: 2026-09-09, until: 2026-11-17, input: 0.04, output: 0.15, cache_read: 0.004, context: 260000}
  - {id: inception/mercury-3, from: 2026-11-17, input: 0.1, output: 0.35, cache_read: 0.01, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: inception/mercury-coder-small, from: 2026-05-11, until: 2026-11-17, input: 0.25, output: 1, context: 32000}
  - {id: inception/mercury-edit-2, from: 2026-05-11, until: 2026-07-30, input: 0.25, output: 0.75, cache_read: 0.025, context: 128000}
  - {id: inclusionai/ling-3.0-flash, from: 2026-09-09, until: 2026-11-17, input: 0.06, output: 0.18, cache_read: 0.012, context: 256000}
  - {id: inclusionai/ling-3.0-flash, from: 2026-11-17, input: 0.021, output: 0.063, cache_read: 0.0042, tool_calls: true, input_modalities: [text], max_output: 32000, context: 256000}
  - {id: inclusionai/ling-3.0-flash-fin, from: 2026-11-17, input: 0.075, output: 0.22, cache_read: 0.015, tool_calls: true, input_modalities: [text], max_output: 32000, context: 256000}
  - {id: inclusionai/ling-3.0-flash-sante, from: 2026-11-17, input: 0.075, output: 0.22, cache_read: 0.015, tool_calls: true, input_modalities: [text], max_output: 32000, context: 256000}
  - {id: inclusionai/ling-3.0-flash-vl, from: 2026-11-17, input: 0.075, output: 0.22, cache_read: 0.015, tool_calls: true, input_modalities: [text, image], max_output: 32000, context: 256000}
  - {id: inclusionai/ling-3.1-flash, from: 2026-11-17, input: 0.3, output: 0.9, cache_read: 0.06, tool_calls: true, input_modalities: [text], max_output: 32768, context: 262144}
  - {id: inclusionai/ling-3.1-flash-1019, from: 2026-11-17, input: 0.3, output: 0.9, cache_read: 0.06, tool_calls: true, input_modalities: [text], max_output: 262144, context: 1000000}
  - id: inference-net/schematron-v2-small
    from: 2026-11-17
    input: 0.05
    output: 0.23
    cache_read: 0.05
    tool_calls: false
    structured_output: true
    input_modalities: [text]
    max_output: 4096
    context: 128000
  - id: inference-net/schematron-v2-turbo
    from: 2026-11-17
    input: 0.03
    output: 0.15
    cache_read: 0.03
    tool_calls: false
    structured_output: true
    input_modalities: [text]
    max_output: 8192
    context: 128000
  - {id: interfaze/interfaze-beta, from: 2026-05-11, input: 1.5, output: 3.5, tool_calls: false, input_modalities: [text, image, pdf], max_output: 32000, context: 1000000}
  - {id: kwaipilot/kat-coder-air-v2.5, from: 2026-07-30, until: 2026-11-17, input: 0.15, output: 0.6, cache_read: 0.03, context: 256000}
  - {id: kwaipilot/kat-coder-pro-v1, from: 2026-07-30, until: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.06, context: 256000}
  - {id: kwaipilot/kat-coder-pro-v2, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.06, context: 256000}
  - {id: kwaipilot/kat-coder-pro-v2.5, from: 2026-07-30, until: 2026-11-17, input: 0.74, output: 2.96, cache_read: 0.15, context: 256000}
  - {id: liquid/lfm2.5-24b-a2b, from: 2026-11-17, input: 0.05, output: 0.7, cache_read: 0.025, tool_calls: true, input_modalities: [text], max_output: 8200, context: 128000}
  - {id: meituan/longcat-2.5, from: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.006, tool_calls: true, input_modalities: [text, image], max_output: 131072, context: 1048576}
  - {id: meituan/longcat-flash-thinking, from: 2026-05-11, until: 2026-07-30, input: 0.15, output: 1.5, context: 128000}
  - {id: meta/llama-3.1-70b, from: 2026-05-11, until: 2026-07-30, input: 0.4, output: 0.4, context: 131072}
  - {id: meta/llama-3.1-70b, from: 2026-07-30, input: 0.72, output: 0.72, tool_calls: true, input_modalities: [text], max_output: 8192, context: 128000, listed_as: meta/llama-3.1-70b-instruct}
  - {id: meta/llama-3.1-8b, from: 2026-05-11, until: 2026-07-30, input: 0.03, output: 0.05, context: 131072}
  - {id: meta/llama-3.1-8b, from: 2026-07-30, input: 0.22, output: 0.22, tool_calls: true, input_modalities: [text], max_output: 8192, context: 128000, listed_as: meta/llama-3.1-8b-instruct}
  - {id: meta/llama-3.2-11b, from: 2026-05-11, until: 2026-07-30, input: 0.16, output: 0.16, context: 128000}
  - {id: meta/llama-3.2-1b, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.1, context: 128000}
  - {id: meta/llama-3.2-3b, from: 2026-05-11, until: 2026-07-30, input: 0.15, output: 0.15, context: 128000}
  - {id: meta/llama-3.2-90b, from: 2026-05-11, until: 2026-07-30, input: 0.72, output: 0.72, context: 128000}
  - {id: meta/llama-3.3-70b, from: 2026-11-17, input: 0.72, output: 0.72, tool_calls: true, input_modalities: [text], max_output: 8192, context: 128000}
  - {id: meta/llama-4-maverick, from: 2026-11-17, input: 0.24, output: 0.97, tool_calls: true, input_modalities: [text, image], max_output: 8192, context: 128000}
  - {id: meta/llama-4-scout, from: 2026-11-17, input: 0.17, output: 0.66, tool_calls: true, input_modalities: [text, image], max_output: 8192, context: 128000}
  - {id: meta/muse-ember, from: 2026-11-17, input: 0.1, output: 0.5, cache_read: 0.004, tool_calls: true, input_modalities: [text, image, pdf], max_output: 1048576, context: 1048576}
  - id: meta/muse-glimmer-30b
    from: 2026-09-09
    input: 0.35
    output: 1.5
    cache_read: 0.04
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 131072
  - id: meta/muse-spark-1.1
    from: 2026-07-30
    input: 1.25
    output: 4.25
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 1048576
    context: 1048576
  - id: meta/muse-spark-1.2
    from: 2026-09-09
    input: 1.25
    output: 4.25
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 1048576
    context: 1048576
  - {id: meta/muse-spark-1.2-contributor, from: 2026-09-09, input: 0.1, output: 0.2, cache_read: 0.002, tool_calls: true, input_modalities: [text, image, pdf], max_output: 1048576, context: 1048576}
  - id: meta/muse-spark-1.3
    from: 2026-09-09
    input: 1.25
    output: 4.25
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 1048576
    context: 1048576
  - {id: meta/muse-spark-1.3-contributor, from: 2026-09-09, input: 0.1, output: 0.2, cache_read: 0.002, tool_calls: true, input_modalities: [text, image, pdf], max_output: 1048576, context: 1048576}
  - id: meta/muse-spark-open
    from: 2026-11-17
    input: 1.25
    output: 4.25
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
  - id: meta/muse-wonder-1.0
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 1048576
    context: 1048576
  - {id: minimax/minimax-m2, from: 2026-05-11, until: 2026-07-30, input: 0.27, output: 1.15, cache_read: 0.03, cache_write: 0.38, context: 262114}
  - {id: minimax/minimax-m2, from: 2026-07-30, input: 0.3, output: 1.2, cache_read: 0.03, cache_write: 0.375, tool_calls: true, input_modalities: [text], max_output: 196608, context: 205000}
  - {id: minimax/minimax-m2.1, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 1.2, cache_read: 0.03, cache_write: 0.38, context: 204800}
  - {id: minimax/minimax-m2.1, from: 2026-07-30, input: 0.3, output: 1.2, cache_read: 0.03, cache_write: 0.375, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: minimax/minimax-m2.1-lightning, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 2.4, cache_read: 0.03, cache_write: 0.38, context: 204800}
  - {id: minimax/minimax-m2.1-lightning, from: 2026-07-30, input: 0.3, output: 2.4, cache_read: 0.03, cache_write: 0.375, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: minimax/minimax-m2.5, from: 2026-05-11, input: 0.3, output: 1.2, cache_read: 0.03, cache_write: 0.375, tool_calls: true, input_modalities: [text], max_output: 131000, context: 204800}
  - id: minimax/minimax-m2.5-highspeed
    variant: highspeed
    from: 2026-05-11
    input: 0.6
    output: 2.4
    cache_read: 0.03
    cache_write: 0.375
    tool_calls: true
    input_modalities: [text]
    max_output: 131000
    context: 204800
  - {id: minimax/minimax-m2.7, from: 2026-05-11, input: 0.3, output: 1.2, cache_read: 0.06, cache_write: 0.375, tool_calls: true, input_modalities: [text], max_output: 131000, context: 204800}
  - id: minimax/minimax-m2.7-highspeed
    variant: highspeed
    from: 2026-05-11
    input: 0.6
    output: 2.4
    cache_read: 0.06
    cache_write: 0.375
    tool_calls: true
    input_modalities: [text]
    max_output: 131100
    context: 204800
  - {id: minimax/minimax-m3, from: 2026-07-30, until: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.06, context: 512000}
  - id: minimax/minimax-m3
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.06
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 1000000
    tiers:
      - {input: 1.2, output: 4.8, cache_read: 0.24, above: 512000}
    context: 1000000
  - {id: minimax/minimax-m3.1-flash, from: 2026-11-17, input: 0.15, output: 0.6, cache_read: 0.015, tool_calls: true, input_modalities: [text, image], max_output: 524288, context: 1000000}
  - {id: mistral/codestral, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 0.9, context: 256000}
  - {id: mistral/codestral, from: 2026-11-17, input: 0.3, output: 0.9, cache_read: 0.03, tool_calls: true, input_modalities: [text], max_output: 4000, context: 128000}
  - {id: mistral/devstral-2, from: 2026-07-30, until: 2026-11-17, input: 0.4, output: 2, context: 256000}
  - {id: mistral/devstral-small, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.3, context: 128000}
  - {id: mistral/devstral-small-2, from: 2026-07-30, until: 2026-11-17, input: 0.1, output: 0.3, context: 256000}
  - {id: mistral/magistral-medium, from: 2026-05-11, until: 2026-09-09, input: 2, output: 5, context: 128000}
  - {id: mistral/magistral-small, from: 2026-05-11, until: 2026-09-09, input: 0.5, output: 1.5, context: 128000}
  - {id: mistral/ministral-14b, from: 2026-05-11, until: 2026-11-17, input: 0.2, output: 0.2, context: 256000}
  - {id: mistral/ministral-14b, from: 2026-11-17, input: 0.2, output: 0.2, cache_read: 0.02, tool_calls: false, input_modalities: [text, image, pdf], max_output: 256000, context: 262144}
  - {id: mistral/ministral-3b, from: 2026-05-11, until: 2026-11-17, input: 0.04, output: 0.04, context: 128000}
  - {id: mistral/ministral-3b, from: 2026-11-17, input: 0.1, output: 0.1, cache_read: 0.01, tool_calls: true, input_modalities: [text, image], max_output: 4000, context: 131072}
  - {id: mistral/ministral-8b, from: 2026-05-11, until: 2026-11-17, input: 0.1, output: 0.1, context: 128000}
  - {id: mistral/ministral-8b, from: 2026-11-17, input: 0.15, output: 0.15, cache_read: 0.015, tool_calls: true, input_modalities: [text, image], max_output: 4000, context: 262144}
  - {id: mistral/mistral-large-3, from: 2026-05-11, until: 2026-11-17, input: 0.5, output: 1.5, context: 256000}
  - {id: mistral/mistral-large-3, from: 2026-11-17, input: 0.5, output: 1.5, cache_read: 0.05, tool_calls: false, input_modalities: [text, image], max_output: 256000, context: 262144}
  - {id: mistral/mistral-large-4, from: 2026-11-17, input: 0.7, output: 2.1, cache_read: 0.07, tool_calls: true, input_modalities: [text, image], max_output: 262144, context: 1048576}
  - {id: mistral/mistral-medium, from: 2026-05-11, until: 2026-11-17, input: 0.4, output: 2, context: 128000}
  - {id: mistral/mistral-medium-3.5, from: 2026-07-30, until: 2026-11-17, input: 1.5, output: 7.5, context: 256000}
  - {id: mistral/mistral-medium-3.5, from: 2026-11-17, input: 1.5, output: 7.5, cache_read: 0.15, tool_calls: true, input_modalities: [text, image], max_output: 256000, context: 262144}
  - {id: mistral/mistral-nemo, from: 2026-05-11, until: 2026-07-30, input: 0.04, output: 0.17, context: 60288}
  - {id: mistral/mistral-nemo, from: 2026-07-30, until: 2026-11-17, input: 0.15, output: 0.15, context: 128000}
  - {id: mistral/mistral-nemo, from: 2026-11-17, input: 0.029, output: 0.03, tool_calls: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: mistral/mistral-small, from: 2026-05-11, until: 2026-07-30, input: 0.15, output: 0.6, context: 256000}
  - {id: mistral/mistral-small, from: 2026-07-30, until: 2026-11-17, input: 0.1, output: 0.3, context: 32000}
  - {id: mistral/mistral-small, from: 2026-11-17, input: 0.15, output: 0.6, cache_read: 0.015, tool_calls: true, input_modalities: [text, image], max_output: 4000, context: 262144}
  - {id: mistral/mixtral-8x22b-instruct, from: 2026-05-11, until: 2026-07-30, input: 2, output: 6, context: 64000}
  - {id: mistral/pixtral-12b, from: 2026-05-11, until: 2026-11-17, input: 0.15, output: 0.15, context: 128000}
  - {id: mistral/pixtral-large, from: 2026-05-11, until: 2026-07-30, input: 2, output: 6, context: 128000}
  - {id: mixedbread/toast-1, from: 2026-11-17, input: 0.3, output: 0.72, cache_read: 0.036, tool_calls: true, input_modalities: [text], max_output: 4000, context: 131000}
  - {id: moonshotai/kimi-k2, from: 2026-05-11, until: 2026-07-30, input: 1, output: 3, context: 131072, retired: true}
  - {id: moonshotai/kimi-k2, from: 2026-07-30, input: 0.57, output: 2.3, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: moonshotai/kimi-k2-0905, from: 2026-05-11, until: 2026-07-30, input: 0.6, output: 2.5, context: 131072}
  - {id: moonshotai/kimi-k2-thinking, from: 2026-05-11, until: 2026-07-30, input: 0.47, output: 2, cache_read: 0.14, context: 216144}
  - {id: moonshotai/kimi-k2-thinking, from: 2026-07-30, until: 2026-11-17, input: 0.47, output: 2, cache_read: 0.141, context: 216144}
  - {id: moonshotai/kimi-k2-thinking-turbo, from: 2026-05-11, until: 2026-07-30, input: 1.15, output: 8, cache_read: 0.15, context: 262114}
  - {id: moonshotai/kimi-k2-turbo, from: 2026-05-11, until: 2026-07-30, input: 2.4, output: 10, context: 256000}
  - {id: moonshotai/kimi-k2.5, from: 2026-05-11, until: 2026-07-30, input: 0.6, output: 1.2, context: 262144}
  - {id: moonshotai/kimi-k2.5, from: 2026-07-30, until: 2026-11-17, input: 0.6, output: 3, cache_read: 0.1, context: 262114}
  - {id: moonshotai/kimi-k2.5, from: 2026-11-17, input: 0.6, output: 3, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 256000, context: 256000}
  - {id: moonshotai/kimi-k2.6, from: 2026-05-11, input: 0.95, output: 4, cache_read: 0.16, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262000, context: 262000}
  - {id: moonshotai/kimi-k2.7-code, from: 2026-07-30, until: 2026-09-09, input: 0.95, output: 4, cache_read: 0.19, context: 256000}
  - {id: moonshotai/kimi-k2.7-code, from: 2026-09-09, until: 2026-11-17, input: 0.95, output: 4, cache_read: 0.16, context: 256000}
  - id: moonshotai/kimi-k2.7-code
    from: 2026-11-17
    input: 0.95
    output: 4
    cache_read: 0.19
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 32768
    context: 256000
  - id: moonshotai/kimi-k2.7-code-highspeed
    variant: highspeed
    from: 2026-07-30
    input: 1.9
    output: 8
    cache_read: 0.38
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 32768
    context: 262144
  - {id: moonshotai/kimi-k3, from: 2026-07-30, input: 3, output: 15, cache_read: 0.3, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 131072, context: 1000000}
  - {id: moonshotai/kimi-k3-fast, variant: fast, from: 2026-07-30, until: 2026-11-17, input: 4.5, output: 22.5, cache_read: 0.45, context: 1000000}
  - id: moonshotai/kimi-k3-fast
    variant: fast
    from: 2026-11-17
    input: 6
    output: 22.5
    cache_read: 0.6
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 1000000
    context: 1000000
  - {id: moonshotai/kimi-k3.1-pro, from: 2026-11-17, input: 2, output: 10, cache_read: 0.2, tool_calls: true, input_modalities: [text, image], max_output: 262144, context: 1000000}
  - id: moonshotai/kimi-k3.1-pro-highspeed
    variant: highspeed
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.2
    cache_write: 5
    tool_calls: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
  - {id: morph/morph-v3-fast, variant: fast, from: 2026-05-11, input: 0.8, output: 1.2, tool_calls: false, input_modalities: [text], max_output: 131072, context: 262144}
  - {id: morph/morph-v3-large, from: 2026-05-11, input: 0.9, output: 1.9, tool_calls: false, input_modalities: [text], max_output: 131072, context: 262144}
  - {id: nvidia/nemotron-3-nano-30b-a3b, from: 2026-05-11, until: 2026-07-30, input: 0.06, output: 0.24, context: 262144}
  - {id: nvidia/nemotron-3-nano-30b-a3b, from: 2026-07-30, until: 2026-11-17, input: 0.05, output: 0.24, context: 262144}
  - {id: nvidia/nemotron-3-super-120b-a12b, from: 2026-05-11, input: 0.15, output: 0.65, tool_calls: false, input_modalities: [text], max_output: 32000, context: 256000}
  - {id: nvidia/nemotron-3-ultra-550b-a55b, from: 2026-07-30, input: 0.6, output: 2.4, cache_read: 0.12, tool_calls: true, input_modalities: [text], max_output: 65000, context: 1000000}
  - {id: nvidia/nemotron-3.5-lightning, from: 2026-09-09, until: 2026-11-17, input: 0.05, output: 0.2, cache_read: 0.01, context: 262144}
  - id: nvidia/nemotron-3.5-lightning
    from: 2026-11-17
    input: 0.06
    output: 0.16
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 262144
  - {id: nvidia/nemotron-3.5-super-vl, from: 2026-11-17, input: 0.2, output: 0.5, cache_read: 0.04, tool_calls: true, input_modalities: [text, image], max_output: 1048576, context: 1048576}
  - {id: nvidia/nemotron-nano-12b-v2-vl, from: 2026-05-11, input: 0.2, output: 0.6, tool_calls: true, input_modalities: [text, image], max_output: 131072, context: 131072}
  - {id: nvidia/nemotron-nano-9b-v2, from: 2026-05-11, until: 2026-07-30, input: 0.04, output: 0.16, context: 131072}
  - {id: nvidia/nemotron-nano-9b-v2, from: 2026-07-30, input: 0.06, output: 0.23, tool_calls: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: openai/codex-mini, from: 2026-05-11, until: 2026-07-30, input: 1.5, output: 6, cache_read: 0.38, context: 200000}
  - {id: openai/gpt-3.5-turbo, from: 2026-05-11, until: 2026-11-17, input: 0.5, output: 1.5, context: 16385}
  - {id: openai/gpt-3.5-turbo-instruct, from: 2026-05-11, until: 2026-07-30, input: 1.5, output: 2, context: 8192}
  - {id: openai/gpt-4-turbo, from: 2026-05-11, until: 2026-07-30, input: 10, output: 30, context: 128000}
  - {id: openai/gpt-4-turbo, from: 2026-07-30, until: 2026-11-17, input: 10, output: 30, context: 128000, retired: true}
  - {id: openai/gpt-4.1, from: 2026-05-11, input: 2, output: 8, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 32768, context: 1047576}
  - id: openai/gpt-4.1
    variant: fast
    from: 2026-11-17
    input: 3.5
    output: 14
    cache_read: 0.875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 32768
    context: 1047576
  - id: openai/gpt-4.1-fast
    variant: fast
    from: 2026-09-09
    input: 3.5
    output: 14
    cache_read: 0.875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 32768
    context: 1047576
  - id: openai/gpt-4.1-mini
    from: 2026-05-11
    input: 0.4
    output: 1.6
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 32768
    context: 1047576
  - id: openai/gpt-4.1-mini
    variant: fast
    from: 2026-11-17
    input: 0.7
    output: 2.8
    cache_read: 0.175
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 32768
    context: 1047576
  - id: openai/gpt-4.1-mini-fast
    variant: fast
    from: 2026-09-09
    input: 0.7
    output: 2.8
    cache_read: 0.175
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 32768
    context: 1047576
  - {id: openai/gpt-4.1-nano, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.4, cache_read: 0.03, context: 1047576}
  - {id: openai/gpt-4.1-nano, from: 2026-07-30, until: 2026-11-17, input: 0.1, output: 0.4, cache_read: 0.025, context: 1047576, retired: true}
  - id: openai/gpt-4.1-nano
    from: 2026-11-17
    input: 0.1
    output: 0.4
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 32768
    context: 1047576
    retired: true
  - id: openai/gpt-4.1-nano
    variant: fast
    from: 2026-11-17
    input: 0.2
    output: 0.8
    cache_read: 0.06
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 32768
    context: 1047576
    retired: true
  - {id: openai/gpt-4.1-nano-fast, variant: fast, from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 0.8, cache_read: 0.05, context: 1047576}
  - {id: openai/gpt-4o, from: 2026-05-11, input: 2.5, output: 10, cache_read: 1.25, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 16384, context: 128000}
  - id: openai/gpt-4o
    variant: fast
    from: 2026-11-17
    input: 4.25
    output: 17
    cache_read: 2.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 16384
    context: 128000
  - id: openai/gpt-4o-fast
    variant: fast
    from: 2026-09-09
    input: 4.25
    output: 17
    cache_read: 2.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 16384
    context: 128000
  - {id: openai/gpt-4o-mini, from: 2026-05-11, until: 2026-07-30, input: 0.15, output: 0.6, cache_read: 0.08, context: 128000}
  - id: openai/gpt-4o-mini
    from: 2026-07-30
    input: 0.15
    output: 0.6
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 16384
    context: 128000
  - id: openai/gpt-4o-mini
    variant: fast
    from: 2026-11-17
    input: 0.25
    output: 1
    cache_read: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 16384
    context: 128000
  - id: openai/gpt-4o-mini-fast
    variant: fast
    from: 2026-09-09
    input: 0.25
    output: 1
    cache_read: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 16384
    context: 128000
  - {id: openai/gpt-4o-mini-search-preview, from: 2026-05-11, until: 2026-09-09, input: 0.15, output: 0.6, context: 128000}
  - {id: openai/gpt-5, from: 2026-05-11, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - id: openai/gpt-5
    variant: fast
    from: 2026-11-17
    input: 2.5
    output: 20
    cache_read: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - id: openai/gpt-5
    variant: flex
    from: 2026-11-17
    input: 0.625
    output: 5
    cache_read: 0.0625
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - {id: openai/gpt-5-codex, from: 2026-05-11, until: 2026-07-30, input: 1.25, output: 10, cache_read: 0.125, context: 400000}
  - id: openai/gpt-5-codex
    from: 2026-07-30
    input: 1.25
    output: 10
    cache_read: 0.13
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - id: openai/gpt-5-fast
    variant: fast
    from: 2026-09-09
    input: 2.5
    output: 20
    cache_read: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - id: openai/gpt-5-mini
    from: 2026-05-11
    input: 0.25
    output: 2
    cache_read: 0.025
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - id: openai/gpt-5-mini
    variant: fast
    from: 2026-11-17
    input: 0.45
    output: 3.6
    cache_read: 0.045
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - id: openai/gpt-5-mini
    variant: flex
    from: 2026-11-17
    input: 0.125
    output: 1
    cache_read: 0.0125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - id: openai/gpt-5-mini-fast
    variant: fast
    from: 2026-09-09
    input: 0.45
    output: 3.6
    cache_read: 0.045
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - id: openai/gpt-5-nano
    from: 2026-05-11
    input: 0.05
    output: 0.4
    cache_read: 0.005
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - id: openai/gpt-5-nano
    variant: flex
    from: 2026-11-17
    input: 0.025
    output: 0.2
    cache_read: 0.0025
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - {id: openai/gpt-5-pro, from: 2026-07-30, input: 15, output: 120, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 272000, context: 400000}
  - id: openai/gpt-5.1-codex
    from: 2026-05-11
    input: 1.25
    output: 10
    cache_read: 0.13
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - {id: openai/gpt-5.1-codex-max, from: 2026-05-11, until: 2026-07-30, input: 1.25, output: 10, cache_read: 0.13, context: 400000}
  - id: openai/gpt-5.1-codex-max
    from: 2026-07-30
    input: 1.25
    output: 10
    cache_read: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - id: openai/gpt-5.1-codex-mini
    from: 2026-05-11
    input: 0.25
    output: 2
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - {id: openai/gpt-5.1-instant, from: 2026-07-30, until: 2026-09-09, input: 1.25, output: 10, cache_read: 0.13, context: 128000}
  - {id: openai/gpt-5.1-thinking, from: 2026-11-17, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - id: openai/gpt-5.1-thinking-fast
    variant: fast
    from: 2026-09-09
    input: 2.5
    output: 20
    cache_read: 0.25
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - {id: openai/gpt-5.2, from: 2026-05-11, until: 2026-07-30, input: 1.75, output: 14, cache_read: 0.18, context: 400000}
  - {id: openai/gpt-5.2, from: 2026-07-30, input: 1.75, output: 14, cache_read: 0.175, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - {id: openai/gpt-5.2-chat, from: 2026-05-11, until: 2026-07-30, input: 1.75, output: 14, cache_read: 0.18, context: 128000}
  - id: openai/gpt-5.2-codex
    from: 2026-05-11
    input: 1.75
    output: 14
    cache_read: 0.175
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - id: openai/gpt-5.2-fast
    variant: fast
    from: 2026-09-09
    input: 3.5
    output: 28
    cache_read: 0.35
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - {id: openai/gpt-5.2-pro, from: 2026-05-11, input: 21, output: 168, tool_calls: true, structured_output: false, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - {id: openai/gpt-5.3-chat, from: 2026-05-11, until: 2026-09-09, input: 1.75, output: 14, cache_read: 0.175, context: 128000}
  - id: openai/gpt-5.3-codex
    from: 2026-05-11
    input: 1.75
    output: 14
    cache_read: 0.175
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - id: openai/gpt-5.3-codex-fast
    variant: fast
    from: 2026-09-09
    input: 3.5
    output: 28
    cache_read: 0.35
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - {id: openai/gpt-5.4, from: 2026-05-11, until: 2026-11-17, input: 2.5, output: 15, cache_read: 0.25, context: 1050000}
  - id: openai/gpt-5.4
    from: 2026-11-17
    input: 2.5
    output: 15
    cache_read: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 5, output: 22.5, cache_read: 0.5, above: 272000}
    context: 1050000
  - id: openai/gpt-5.4-fast
    variant: fast
    from: 2026-09-09
    input: 5
    output: 30
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: openai/gpt-5.4-mini
    from: 2026-05-11
    input: 0.75
    output: 4.5
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - id: openai/gpt-5.4-mini-fast
    variant: fast
    from: 2026-09-09
    input: 1.5
    output: 9
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - id: openai/gpt-5.4-nano
    from: 2026-05-11
    input: 0.2
    output: 1.25
    cache_read: 0.02
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - {id: openai/gpt-5.4-pro, from: 2026-05-11, until: 2026-11-17, input: 30, output: 180, context: 1050000}
  - id: openai/gpt-5.4-pro
    from: 2026-11-17
    input: 30
    output: 180
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 60, output: 270, above: 272000}
    context: 1050000
  - {id: openai/gpt-5.5, from: 2026-05-11, until: 2026-11-17, input: 5, output: 30, cache_read: 0.5, context: 1000000}
  - id: openai/gpt-5.5
    from: 2026-11-17
    input: 5
    output: 30
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 10, output: 45, cache_read: 1, above: 272000}
    context: 1000000
  - id: openai/gpt-5.5-fast
    variant: fast
    from: 2026-09-09
    input: 12.5
    output: 75
    cache_read: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: openai/gpt-5.5-pro, from: 2026-05-11, until: 2026-11-17, input: 30, output: 180, context: 1000000}
  - id: openai/gpt-5.5-pro
    from: 2026-11-17
    input: 30
    output: 180
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 60, output: 270, above: 272000}
    context: 1000000
  - {id: openai/gpt-5.6-luna, from: 2026-07-30, until: 2026-09-09, input: 1, output: 6, cache_read: 0.1, cache_write: 1.25, context: 1050000}
  - {id: openai/gpt-5.6-luna, from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 1.2, cache_read: 0.02, cache_write: 0.25, context: 1050000}
  - id: openai/gpt-5.6-luna
    from: 2026-11-17
    input: 0.2
    output: 1.2
    cache_read: 0.02
    cache_write: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.4, output: 1.8, cache_read: 0.04, cache_write: 0.5, above: 272000}
    context: 1050000
  - {id: openai/gpt-5.6-luna-fast, variant: fast, from: 2026-09-09, until: 2026-11-17, input: 0.4, output: 2.4, cache_read: 0.04, cache_write: 0.5, context: 1050000}
  - id: openai/gpt-5.6-luna-fast
    variant: fast
    from: 2026-11-17
    input: 0.4
    output: 2.4
    cache_read: 0.04
    cache_write: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.8, output: 3.6, cache_read: 0.08, cache_write: 1, above: 272000}
    context: 1050000
  - {id: openai/gpt-5.6-sol, from: 2026-07-30, until: 2026-09-09, input: 5, output: 30, cache_read: 0.5, cache_write: 6.25, context: 1050000}
  - {id: openai/gpt-5.6-sol, from: 2026-09-09, until: 2026-11-17, input: 2, output: 10, cache_read: 0.2, cache_write: 2.5, context: 1050000}
  - id: openai/gpt-5.6-sol
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.4
    cache_write: 5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 8, output: 30, cache_read: 0.8, cache_write: 10, above: 272000}
    context: 1050000
  - {id: openai/gpt-5.6-sol-fast, variant: fast, from: 2026-09-09, until: 2026-11-17, input: 4, output: 20, cache_read: 0.4, cache_write: 5, context: 1050000}
  - id: openai/gpt-5.6-sol-fast
    variant: fast
    from: 2026-11-17
    input: 8
    output: 40
    cache_read: 0.8
    cache_write: 10
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 16, output: 60, cache_read: 1.6, cache_write: 20, above: 272000}
    context: 1050000
  - {id: openai/gpt-5.6-terra, from: 2026-07-30, until: 2026-09-09, input: 2.5, output: 15, cache_read: 0.25, cache_write: 3.125, context: 1050000}
  - {id: openai/gpt-5.6-terra, from: 2026-09-09, until: 2026-11-17, input: 2, output: 12, cache_read: 0.2, cache_write: 2.5, context: 1050000}
  - id: openai/gpt-5.6-terra
    from: 2026-11-17
    input: 2
    output: 12
    cache_read: 0.2
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 4, output: 18, cache_read: 0.4, cache_write: 5, above: 272000}
    context: 1050000
  - {id: openai/gpt-5.6-terra-fast, variant: fast, from: 2026-09-09, until: 2026-11-17, input: 4, output: 24, cache_read: 0.4, cache_write: 5, context: 1050000}
  - id: openai/gpt-5.6-terra-fast
    variant: fast
    from: 2026-11-17
    input: 4
    output: 24
    cache_read: 0.4
    cache_write: 5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 8, output: 36, cache_read: 0.8, cache_write: 10, above: 272000}
    context: 1050000
  - id: openai/gpt-6-astra
    from: 2026-09-09
    input: 10
    output: 50
    cache_read: 1
    cache_write: 12.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 20, output: 75, cache_read: 2, cache_write: 25, above: 272001}
    context: 1050000
  - id: openai/gpt-6-astra-fast
    variant: fast
    from: 2026-09-09
    until: 2026-11-17
    input: 20
    output: 100
    cache_read: 2
    cache_write: 25
    tiers:
      - {input: 40, output: 150, cache_read: 4, cache_write: 25, above: 272001}
    context: 1050000
  - id: openai/gpt-6-astra-fast
    variant: fast
    from: 2026-11-17
    input: 20
    output: 100
    cache_read: 2
    cache_write: 25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 40, output: 150, cache_read: 4, cache_write: 50, above: 272001}
    context: 1050000
  - id: openai/gpt-6-luna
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
      - {input: 0.2, output: 0.75, cache_read: 0.02, cache_write: 0.25, above: 272001}
    context: 1050000
  - id: openai/gpt-6-luna-fast
    variant: fast
    from: 2026-11-17
    input: 0.2
    output: 1
    cache_read: 0.02
    cache_write: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 0.4, output: 1.5, cache_read: 0.04, cache_write: 0.5, above: 272001}
    context: 1050000
  - id: openai/gpt-6-sol
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.2
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 4, output: 15, cache_read: 0.4, cache_write: 5, above: 272001}
    context: 1050000
  - id: openai/gpt-6-sol-fast
    variant: fast
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.4
    cache_write: 5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 8, output: 30, cache_read: 0.8, cache_write: 10, above: 272001}
    context: 1050000
  - id: openai/gpt-6.1-sol
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 4, output: 15, cache_read: 0.2, cache_write: 5, above: 272001}
    context: 1050000
  - id: openai/gpt-6.1-sol-fast
    variant: fast
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.2
    cache_write: 5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 8, output: 30, cache_read: 0.4, cache_write: 10, above: 272001}
    context: 1050000
  - id: openai/gpt-6.1-terra
    from: 2026-11-17
    input: 1
    output: 5
    cache_read: 0.05
    cache_write: 1.25
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 2, output: 7.5, cache_read: 0.1, cache_write: 2.5, above: 272001}
    context: 1050000
  - id: openai/gpt-6.1-terra-fast
    variant: fast
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    cache_write: 2.5
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 4, output: 15, cache_read: 0.2, cache_write: 5, above: 272001}
    context: 1050000
  - {id: openai/gpt-oss-120b, from: 2026-05-11, until: 2026-11-17, input: 0.1, output: 0.5, context: 131072}
  - {id: openai/gpt-oss-120b, from: 2026-11-17, input: 0.1, output: 0.5, cache_read: 0.1, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: openai/gpt-oss-20b, from: 2026-05-11, until: 2026-07-30, input: 0.07, output: 0.3, context: 131072}
  - {id: openai/gpt-oss-20b, from: 2026-07-30, until: 2026-11-17, input: 0.05, output: 0.2, context: 131072}
  - {id: openai/gpt-oss-20b, from: 2026-11-17, input: 0.03, output: 0.14, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 8192, context: 131072}
  - {id: openai/gpt-oss-safeguard-120b, from: 2026-09-09, input: 0.15, output: 0.6, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16000, context: 128000}
  - {id: openai/gpt-oss-safeguard-20b, from: 2026-05-11, until: 2026-07-30, input: 0.08, output: 0.3, cache_read: 0.04, context: 131072}
  - {id: openai/gpt-oss-safeguard-20b, from: 2026-07-30, until: 2026-09-09, input: 0.075, output: 0.3, cache_read: 0.037, context: 131072}
  - {id: openai/gpt-oss-safeguard-20b, from: 2026-09-09, input: 0.07, output: 0.2, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16000, context: 128000}
  - {id: openai/o1, from: 2026-05-11, until: 2026-07-30, input: 15, output: 60, cache_read: 7.5, context: 200000}
  - id: openai/o1
    from: 2026-07-30
    input: 15
    output: 60
    cache_read: 7.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 100000
    context: 200000
    retired: true
  - {id: openai/o3, from: 2026-05-11, input: 2, output: 8, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 100000, context: 200000}
  - id: openai/o3
    variant: fast
    from: 2026-11-17
    input: 3.5
    output: 14
    cache_read: 0.875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 100000
    context: 200000
  - id: openai/o3
    variant: flex
    from: 2026-11-17
    input: 1
    output: 4
    cache_read: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 100000
    context: 200000
  - {id: openai/o3-deep-research, from: 2026-05-11, until: 2026-09-09, input: 10, output: 40, cache_read: 2.5, context: 200000}
  - id: openai/o3-fast
    variant: fast
    from: 2026-09-09
    input: 3.5
    output: 14
    cache_read: 0.875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 100000
    context: 200000
  - {id: openai/o3-mini, from: 2026-05-11, until: 2026-07-30, input: 1.1, output: 4.4, cache_read: 0.55, context: 200000}
  - id: openai/o3-mini
    from: 2026-07-30
    input: 1.1
    output: 4.4
    cache_read: 0.55
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 100000
    context: 200000
    retired: true
  - {id: openai/o3-pro, from: 2026-05-11, input: 20, output: 80, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 100000, context: 200000}
  - {id: openai/o4-mini, from: 2026-05-11, until: 2026-07-30, input: 1.1, output: 4.4, cache_read: 0.28, context: 200000}
  - id: openai/o4-mini
    from: 2026-07-30
    input: 1.1
    output: 4.4
    cache_read: 0.275
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 100000
    context: 200000
    retired: true
  - id: openai/o4-mini
    variant: fast
    from: 2026-11-17
    input: 2
    output: 8
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 100000
    context: 200000
    retired: true
  - id: openai/o4-mini
    variant: flex
    from: 2026-11-17
    input: 0.55
    output: 2.2
    cache_read: 0.1375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 100000
    context: 200000
    retired: true
  - {id: openai/o4-mini-fast, variant: fast, from: 2026-09-09, until: 2026-11-17, input: 2, output: 8, cache_read: 0.5, context: 200000}
  - {id: paperinstruments/ultramarine-1-flash, from: 2026-11-17, input: 0.15, output: 0.5, cache_read: 0.03, tool_calls: true, input_modalities: [text, image], max_output: 131000, context: 1048576}
  - {id: particle/particle-1, from: 2026-11-17, input: 0.125, output: 0.5, cache_read: 0.015, tool_calls: true, input_modalities: [text, image], max_output: 131072, context: 1048576}
  - {id: perplexity/sonar, from: 2026-05-11, until: 2026-07-30, input: 1, output: 1, context: 127000}
  - {id: perplexity/sonar, from: 2026-11-17, input: 0.25, output: 2.5, cache_write: 0.0625, tool_calls: true, input_modalities: [text, image], max_output: 8000, context: 127000}
  - {id: perplexity/sonar-pro, from: 2026-05-11, until: 2026-07-30, input: 3, output: 15, context: 200000}
  - {id: perplexity/sonar-reasoning, from: 2026-05-11, until: 2026-07-30, input: 1, output: 5, context: 127000}
  - {id: perplexity/sonar-reasoning-pro, from: 2026-05-11, until: 2026-07-30, input: 2, output: 8, context: 127000}
  - {id: poolside/laguna-s-2.1, from: 2026-07-30, until: 2026-11-17, input: 0.1, output: 0.2, cache_read: 0.01, context: 1000000}
  - {id: prime-intellect/intellect-3, from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 1.1, context: 131072}
  - {id: sakana/fugu-max, from: 2026-11-17, input: 2, output: 6, cache_read: 0.25, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 1000000, context: 1000000}
  - {id: sakana/fugu-ultra, from: 2026-07-30, until: 2026-11-17, input: 5, output: 30, cache_read: 0.5, context: 1000000}
  - id: sakana/fugu-ultra
    from: 2026-11-17
    input: 5
    output: 30
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1000000
    tiers:
      - {input: 10, output: 45, cache_read: 1, above: 272001}
    context: 1000000
  - id: sakana/fugu-ultra-v2
    from: 2026-11-17
    input: 5
    output: 30
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1000000
    tiers:
      - {input: 10, output: 45, cache_read: 1, above: 272001}
    context: 1000000
  - id: sakana/namazu
    from: 2026-09-09
    input: 0.95
    output: 4
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 256000
    context: 256000
    listed_as: sakana/sakana-namazu
  - {id: spacexai/grok-4.1-fast-non-reasoning, from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 0.5, cache_read: 0.05, context: 1000000}
  - {id: spacexai/grok-4.1-fast-reasoning, from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 0.5, cache_read: 0.05, context: 1000000}
  - {id: spacexai/grok-4.20-multi-agent, from: 2026-09-09, until: 2026-11-17, input: 1.25, output: 2.5, cache_read: 0.2, context: 2000000}
  - id: spacexai/grok-4.20-multi-agent
    from: 2026-11-17
    input: 1.25
    output: 2.5
    cache_read: 0.2
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 2000000
    tiers:
      - {input: 2.5, output: 5, cache_read: 0.4, above: 200001}
    context: 2000000
  - {id: spacexai/grok-4.20-multi-agent-beta, from: 2026-09-09, until: 2026-11-17, input: 1.25, output: 2.5, cache_read: 0.2, context: 2000000}
  - id: spacexai/grok-4.20-multi-agent-beta
    from: 2026-11-17
    input: 1.25
    output: 2.5
    cache_read: 0.2
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 2000000
    tiers:
      - {input: 2.5, output: 5, cache_read: 0.4, above: 200001}
    context: 2000000
  - {id: spacexai/grok-4.20-non-reasoning, from: 2026-09-09, until: 2026-11-17, input: 1.25, output: 2.5, cache_read: 0.2, context: 2000000}
  - id: spacexai/grok-4.20-non-reasoning
    from: 2026-11-17
    input: 1.25
    output: 2.5
    cache_read: 0.2
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 2000000
    tiers:
      - {input: 2.5, output: 5, cache_read: 0.4, above: 200001}
    context: 2000000
  - {id: spacexai/grok-4.20-non-reasoning-beta, from: 2026-09-09, until: 2026-11-17, input: 1.25, output: 2.5, cache_read: 0.4, context: 2000000}
  - id: spacexai/grok-4.20-non-reasoning-beta
    from: 2026-11-17
    input: 1.25
    output: 2.5
    cache_read: 0.4
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 2000000
    tiers:
      - {input: 2.5, output: 5, cache_read: 0.4, above: 200001}
    context: 2000000
  - {id: spacexai/grok-4.20-reasoning, from: 2026-09-09, until: 2026-11-17, input: 1.25, output: 2.5, cache_read: 0.2, context: 2000000}
  - id: spacexai/grok-4.20-reasoning
    from: 2026-11-17
    input: 1.25
    output: 2.5
    cache_read: 0.2
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 2000000
    tiers:
      - {input: 2.5, output: 5, cache_read: 0.4, above: 200001}
    context: 2000000
  - {id: spacexai/grok-4.20-reasoning-beta, from: 2026-09-09, until: 2026-11-17, input: 1.25, output: 2.5, cache_read: 0.2, context: 2000000}
  - id: spacexai/grok-4.20-reasoning-beta
    from: 2026-11-17
    input: 1.25
    output: 2.5
    cache_read: 0.2
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 2000000
    tiers:
      - {input: 2.5, output: 5, cache_read: 0.4, above: 200001}
    context: 2000000
  - {id: spacexai/grok-4.3, from: 2026-09-09, until: 2026-11-17, input: 1.25, output: 2.5, cache_read: 0.2, context: 1000000}
  - id: spacexai/grok-4.3
    from: 2026-11-17
    input: 1.25
    output: 2.5
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 1000000
    tiers:
      - {input: 2.5, output: 5, cache_read: 0.4, above: 200001}
    context: 1000000
  - {id: spacexai/grok-4.5, from: 2026-09-09, until: 2026-11-17, input: 2, output: 6, cache_read: 0.3, context: 500000}
  - id: spacexai/grok-4.5
    from: 2026-11-17
    input: 2
    output: 6
    cache_read: 0.3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 500000
    tiers:
      - {input: 4, output: 12, cache_read: 0.6, above: 200001}
    context: 500000
  - {id: spacexai/grok-4.6, from: 2026-09-09, until: 2026-11-17, input: 2, output: 6, cache_read: 0.5, context: 500000}
  - id: spacexai/grok-4.6
    from: 2026-11-17
    input: 2
    output: 6
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 500000
    tiers:
      - {input: 4, output: 12, cache_read: 1, above: 200001}
    context: 500000
  - id: spacexai/grok-4.7
    from: 2026-11-17
    input: 2
    output: 6
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 500000
    tiers:
      - {input: 4, output: 12, cache_read: 1, above: 200001}
    context: 500000
  - {id: spacexai/grok-build-0.1, from: 2026-09-09, until: 2026-11-17, input: 1, output: 2, cache_read: 0.2, context: 256000}
  - id: spacexai/grok-build-0.1
    from: 2026-11-17
    input: 1
    output: 2
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 256000
    tiers:
      - {input: 2, output: 4, cache_read: 0.4, above: 200001}
    context: 256000
  - {id: stepfun/step-3.5-flash, from: 2026-07-30, until: 2026-11-17, input: 0.09, output: 0.3, cache_read: 0.02, context: 262114}
  - {id: stepfun/step-3.7-flash, from: 2026-07-30, input: 0.2, output: 1.15, cache_read: 0.04, tool_calls: true, input_modalities: [text, image], max_output: 256000, context: 256000}
  - id: stepfun/step-5-preview
    from: 2026-11-17
    input: 1
    output: 2.7
    cache_read: 0.1
    tool_calls: false
    structured_output: true
    input_modalities: [text, image]
    max_output: 1000000
    context: 1000000
  - {id: tencent/hy-mt2-lite, from: 2026-09-09, input: 0.044, output: 0.177, tool_calls: false, input_modalities: [text], max_output: 4000, context: 8000}
  - {id: tencent/hy-mt2-plus, from: 2026-09-09, input: 0.074, output: 0.295, tool_calls: false, input_modalities: [text], max_output: 4000, context: 8000}
  - {id: tencent/hy-mt2-pro, from: 2026-09-09, input: 0.074, output: 0.295, tool_calls: false, input_modalities: [text], max_output: 4000, context: 8000}
  - {id: tencent/hy3, from: 2026-07-30, input: 0.14, output: 0.58, cache_read: 0.035, tool_calls: true, input_modalities: [text], max_output: 262144, context: 262144}
  - {id: tencent/hy4, from: 2026-11-17, input: 0.417, output: 1.2505, cache_read: 0.021, tool_calls: true, input_modalities: [text, image], max_output: 64000, context: 1024000}
  - {id: tencent/hy4-flash, from: 2026-11-17, input: 0.035, output: 0.1405, cache_read: 0.0015, tool_calls: true, input_modalities: [text, image], max_output: 64000, context: 1024000}
  - {id: tencent/hy4-preview, from: 2026-09-09, input: 0.834, output: 2.501, cache_read: 0.042, tool_calls: true, input_modalities: [text], max_output: 64000, context: 1024000}
  - {id: thinkingmachines/inkling, from: 2026-07-30, input: 1, output: 4.05, cache_read: 0.17, tool_calls: true, input_modalities: [text, image, pdf], max_output: 256000, context: 256000}
  - {id: thinkingmachines/inkling-2-small, from: 2026-11-17, input: 0.3, output: 1, cache_read: 0.03, tool_calls: true, input_modalities: [text, image], max_output: 262144, context: 1048576}
  - {id: thinkingmachines/inkling-small, from: 2026-09-09, until: 2026-11-17, input: 0.5, output: 1.2, cache_read: 0.1, context: 1000000}
  - {id: thinkingmachines/inkling-small, from: 2026-11-17, input: 0.45, output: 1.2, cache_read: 0.1, tool_calls: true, input_modalities: [text, image, pdf], max_output: 1000000, context: 1000000}
  - {id: vercel/v0-1.0-md, from: 2026-05-11, until: 2026-07-30, input: 3, output: 15, context: 128000}
  - {id: vercel/v0-1.5-md, from: 2026-05-11, until: 2026-07-30, input: 3, output: 15, context: 128000}
  - {id: xai/grok-2-vision, from: 2026-05-11, until: 2026-07-30, input: 2, output: 10, cache_read: 2, context: 8192}
  - {id: xai/grok-3, from: 2026-05-11, until: 2026-07-30, input: 3, output: 15, cache_read: 0.75, context: 131072}
  - {id: xai/grok-3-fast, from: 2026-05-11, until: 2026-07-30, input: 5, output: 25, cache_read: 1.25, context: 131072}
  - {id: xai/grok-3-mini, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 0.5, cache_read: 0.075, context: 131072}
  - {id: xai/grok-3-mini-fast, from: 2026-05-11, until: 2026-07-30, input: 0.6, output: 4, cache_read: 0.15, context: 131072}
  - {id: xai/grok-4, from: 2026-05-11, until: 2026-07-30, input: 3, output: 15, cache_read: 0.75, context: 256000}
  - {id: xai/grok-4-fast-non-reasoning, from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 0.5, cache_read: 0.05, context: 2000000}
  - {id: xai/grok-4-fast-reasoning, from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 0.5, cache_read: 0.05, context: 2000000}
  - {id: xai/grok-4.1-fast-non-reasoning, from: 2026-05-11, until: 2026-09-09, input: 0.2, output: 0.5, cache_read: 0.05, context: 1000000}
  - {id: xai/grok-4.1-fast-reasoning, from: 2026-05-11, until: 2026-09-09, input: 0.2, output: 0.5, cache_read: 0.05, context: 1000000}
  - {id: xai/grok-4.20-multi-agent, from: 2026-05-11, until: 2026-07-30, input: 2, output: 6, cache_read: 0.2, context: 2000000}
  - {id: xai/grok-4.20-multi-agent, from: 2026-07-30, until: 2026-09-09, input: 1.25, output: 2.5, cache_read: 0.2, context: 2000000}
  - {id: xai/grok-4.20-multi-agent-beta, from: 2026-05-11, until: 2026-07-30, input: 2, output: 6, cache_read: 0.2, context: 2000000}
  - {id: xai/grok-4.20-multi-agent-beta, from: 2026-07-30, until: 2026-09-09, input: 1.25, output: 2.5, cache_read: 0.2, context: 2000000}
  - {id: xai/grok-4.20-non-reasoning, from: 2026-05-11, until: 2026-07-30, input: 2, output: 6, cache_read: 0.2, context: 2000000}
  - {id: xai/grok-4.20-non-reasoning, from: 2026-07-30, until: 2026-09-09, input: 1.25, output: 2.5, cache_read: 0.2, context: 2000000}
  - {id: xai/grok-4.20-non-reasoning-beta, from: 2026-05-11, until: 2026-07-30, input: 2, output: 6, cache_read: 0.2, context: 2000000}
  - {id: xai/grok-4.20-non-reasoning-beta, from: 2026-07-30, until: 2026-09-09, input: 1.25, output: 2.5, cache_read: 0.4, context: 2000000}
  - {id: xai/grok-4.20-reasoning, from: 2026-05-11, until: 2026-07-30, input: 2, output: 6, cache_read: 0.2, context: 2000000}
  - {id: xai/grok-4.20-reasoning, from: 2026-07-30, until: 2026-09-09, input: 1.25, output: 2.5, cache_read: 0.2, context: 2000000}
  - {id: xai/grok-4.20-reasoning-beta, from: 2026-05-11, until: 2026-07-30, input: 2, output: 6, cache_read: 0.2, context: 2000000}
  - {id: xai/grok-4.20-reasoning-beta, from: 2026-07-30, until: 2026-09-09, input: 1.25, output: 2.5, cache_read: 0.2, context: 2000000}
  - {id: xai/grok-4.3, from: 2026-05-11, until: 2026-09-09, input: 1.25, output: 2.5, cache_read: 0.2, context: 1000000}
  - {id: xai/grok-4.5, from: 2026-07-30, until: 2026-09-09, input: 2, output: 6, cache_read: 0.3, context: 500000}
  - {id: xai/grok-build-0.1, from: 2026-07-30, until: 2026-09-09, input: 1, output: 2, cache_read: 0.2, context: 256000}
  - {id: xai/grok-code-fast-1, from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 1.5, cache_read: 0.02, context: 256000}
  - {id: xiaomi/mimo-v2-flash, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.29, context: 262144}
  - {id: xiaomi/mimo-v2-pro, from: 2026-05-11, until: 2026-07-30, input: 1, output: 3, cache_read: 0.2, context: 1000000}
  - {id: xiaomi/mimo-v2.5, from: 2026-05-11, until: 2026-07-30, input: 0.4, output: 2, cache_read: 0.08, context: 1050000}
  - {id: xiaomi/mimo-v2.5, from: 2026-07-30, until: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.0028, context: 1050000}
  - {id: xiaomi/mimo-v2.5-pro, from: 2026-05-11, until: 2026-07-30, input: 1, output: 3, cache_read: 0.2, context: 1050000}
  - {id: xiaomi/mimo-v2.5-pro, from: 2026-07-30, until: 2026-11-17, input: 0.435, output: 0.87, cache_read: 0.0036, context: 1050000}
  - {id: xiaomi/mimo-v2.6-flash, from: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.0028, tool_calls: true, input_modalities: [text, image], max_output: 131072, context: 1048576}
  - {id: xiaomi/mimo-v2.6-pro, from: 2026-11-17, input: 0.435, output: 0.87, cache_read: 0.0036, tool_calls: true, input_modalities: [text, image], max_output: 131072, context: 1048576}
  - id: xiaomi/mimo-v2.6-pro-ultraspeed
    variant: ultraspeed
    from: 2026-11-17
    input: 4.35
    output: 8.7
    cache_read: 0.036
    tool_calls: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1048576
  - {id: zai/glm-4.5, from: 2026-05-11, until: 2026-07-30, input: 0.6, output: 2.2, context: 131072}
  - {id: zai/glm-4.5, from: 2026-07-30, input: 0.6, output: 2.2, cache_read: 0.11, tool_calls: true, input_modalities: [text], max_output: 96000, context: 128000}
  - {id: zai/glm-4.5-air, from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 1.1, context: 128000}
  - {id: zai/glm-4.5-air, from: 2026-07-30, input: 0.2, output: 1.1, cache_read: 0.03, tool_calls: true, input_modalities: [text], max_output: 96000, context: 128000}
  - {id: zai/glm-4.5v, from: 2026-05-11, until: 2026-07-30, input: 0.6, output: 1.8, context: 66000}
  - {id: zai/glm-4.5v, from: 2026-07-30, input: 0.6, output: 1.8, cache_read: 0.11, tool_calls: true, input_modalities: [text, image], max_output: 16000, context: 66000}
  - {id: zai/glm-4.6, from: 2026-05-11, until: 2026-07-30, input: 0.45, output: 1.8, context: 200000}
  - {id: zai/glm-4.6, from: 2026-07-30, input: 0.6, output: 2.2, cache_read: 0.11, tool_calls: true, input_modalities: [text], max_output: 96000, context: 200000}
  - {id: zai/glm-4.6v, from: 2026-05-11, until: 2026-09-09, input: 0.3, output: 0.9, cache_read: 0.05, context: 128000}
  - {id: zai/glm-4.7, from: 2026-05-11, until: 2026-07-30, input: 0.43, output: 1.75, cache_read: 0.08, context: 202752}
  - {id: zai/glm-4.7, from: 2026-07-30, until: 2026-11-17, input: 0.6, output: 2.2, cache_read: 0.12, context: 200000}
  - {id: zai/glm-4.7, from: 2026-11-17, input: 0.6, output: 2.2, tool_calls: true, input_modalities: [text], max_output: 120000, context: 200000}
  - {id: zai/glm-4.7-flash, from: 2026-05-11, input: 0.07, output: 0.4, tool_calls: true, input_modalities: [text], max_output: 131000, context: 200000}
  - {id: zai/glm-4.7-flashx, from: 2026-05-11, input: 0.06, output: 0.4, cache_read: 0.01, tool_calls: true, input_modalities: [text], max_output: 128000, context: 200000}
  - {id: zai/glm-5, from: 2026-05-11, until: 2026-07-30, input: 1, output: 3.2, cache_read: 0.2, context: 202800}
  - {id: zai/glm-5, from: 2026-07-30, input: 1, output: 3.2, tool_calls: true, input_modalities: [text], max_output: 131100, context: 202800}
  - {id: zai/glm-5-turbo, from: 2026-05-11, input: 1.2, output: 4, cache_read: 0.24, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 202800}
  - {id: zai/glm-5.1, from: 2026-05-11, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 64000, context: 202800}
  - {id: zai/glm-5.2, from: 2026-07-30, until: 2026-09-09, input: 1.4, output: 4.4, cache_read: 0.14, context: 1040000}
  - {id: zai/glm-5.2, from: 2026-09-09, until: 2026-11-17, input: 0.8, output: 2.55, cache_read: 0.16, context: 1000000}
  - {id: zai/glm-5.2, from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.14, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128000, context: 1000000}
  - {id: zai/glm-5.2-fast, variant: fast, from: 2026-07-30, until: 2026-11-17, input: 2.1, output: 6.6, cache_read: 0.21, context: 1000000}
  - id: zai/glm-5.2-fast
    variant: fast
    from: 2026-11-17
    input: 2.8
    output: 8.8
    cache_read: 0.56
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    context: 1000000
  - {id: zai/glm-5.3, from: 2026-09-09, input: 1.4, output: 4.4, cache_read: 0.14, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 1000000, context: 1000000}
  - id: zai/glm-5.3-fast
    variant: fast
    from: 2026-09-09
    input: 2.1
    output: 6.6
    cache_read: 0.21
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 262144
    context: 1048576
  - {id: zai/glm-5.3-flash, from: 2026-09-09, input: 0.15, output: 0.5, cache_read: 0.03, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 131000, context: 1000000}
  - id: zai/glm-5.3-flashx
    variant: highspeed
    from: 2026-11-17
    input: 0.37
    output: 1.25
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1000000
  - {id: zai/glm-5.3-flashx-legal, from: 2026-11-17, input: 0.37, output: 1.25, cache_read: 0.075, tool_calls: true, input_modalities: [text, image], max_output: 131072, context: 1000000}
  - {id: zai/glm-5v-turbo, from: 2026-05-11, input: 1.2, output: 4, cache_read: 0.24, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 200000}
