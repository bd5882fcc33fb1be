# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: qwen
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek-v4-flash-0731, from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 0.4, cache_read: 0.04, context: 1000000}
  - {id: deepseek-v4-flash-0731, from: 2026-11-17, input: 0.44, output: 1.32, cache_read: 0.088, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - {id: glm-5.2, from: 2026-09-09, input: 1.4, output: 4.4, cache_read: 0.28, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: kimi-k3, from: 2026-11-17, input: 3, output: 15, cache_read: 0.3, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 1048576, context: 1048576}
  - {id: qvq-max, from: 2026-05-11, until: 2026-11-17, input: 1.2, output: 4.8, context: 131072}
  - {id: qvq-max, from: 2026-11-17, input: 1.2, output: 4.8, tool_calls: true, input_modalities: [text, image], max_output: 8192, context: 131072, retired: true}
  - {id: qwen-flash, from: 2026-05-11, until: 2026-11-17, input: 0.05, output: 0.4, context: 1000000}
  - id: qwen-flash
    from: 2026-11-17
    input: 0.05
    output: 0.4
    cache_read: 0.01
    cache_write: 0.0625
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32768
    tiers:
      - {input: 0.25, output: 2, cache_read: 0.05, cache_write: 0.3125, above: 256000}
    context: 1000000
  - {id: qwen-max, from: 2026-05-11, input: 1.6, output: 6.4, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 8192, context: 32768}
  - {id: qwen-mt-plus, from: 2026-05-11, input: 2.46, output: 7.37, tool_calls: false, input_modalities: [text], max_output: 8192, context: 16384}
  - {id: qwen-mt-turbo, from: 2026-05-11, until: 2026-11-17, input: 0.16, output: 0.49, context: 16384}
  - {id: qwen-mt-turbo, from: 2026-11-17, input: 0.16, output: 0.49, tool_calls: false, input_modalities: [text], max_output: 8192, context: 16384, retired: true}
  - {id: qwen-plus, from: 2026-05-11, until: 2026-11-17, input: 0.4, output: 1.2, reasoning: 4, context: 1000000}
  - id: qwen-plus
    from: 2026-11-17
    input: 0.4
    output: 1.2
    cache_read: 0.08
    cache_write: 0.5
    reasoning: 4
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32768
    tiers:
      - {input: 1.2, output: 3.6, cache_read: 0.24, cache_write: 1.5, reasoning: 12, above: 256000}
    context: 1000000
  - {id: qwen-plus-character-ja, from: 2026-05-11, input: 0.5, output: 1.4, tool_calls: false, input_modalities: [text], max_output: 512, context: 8192}
  - {id: qwen-turbo, from: 2026-05-11, until: 2026-11-17, input: 0.05, output: 0.2, reasoning: 0.5, context: 1000000}
  - {id: qwen-turbo, from: 2026-11-17, input: 0.05, output: 0.2, reasoning: 0.5, tool_calls: true, input_modalities: [text], max_output: 16384, context: 1000000, retired: true}
  - {id: qwen-vl-max, from: 2026-05-11, until: 2026-11-17, input: 0.8, output: 3.2, context: 131072}
  - {id: qwen-vl-max, from: 2026-11-17, input: 0.8, output: 3.2, tool_calls: true, input_modalities: [text, image], max_output: 8192, context: 131072, retired: true}
  - {id: qwen-vl-ocr, from: 2026-05-11, until: 2026-11-17, input: 0.72, output: 0.72, context: 34096}
  - {id: qwen-vl-ocr, from: 2026-11-17, input: 0.07, output: 0.16, tool_calls: false, input_modalities: [text, image], max_output: 4096, context: 34096}
  - {id: qwen-vl-plus, from: 2026-05-11, until: 2026-11-17, input: 0.21, output: 0.63, context: 131072}
  - {id: qwen-vl-plus, from: 2026-11-17, input: 0.21, output: 0.63, tool_calls: true, input_modalities: [text, image], max_output: 8192, context: 131072, retired: true}
  - {id: qwen2-5-14b-instruct, from: 2026-05-11, until: 2026-11-17, input: 0.35, output: 1.4, context: 131072}
  - {id: qwen2-5-32b-instruct, from: 2026-05-11, until: 2026-11-17, input: 0.7, output: 2.8, context: 131072}
  - {id: qwen2-5-72b-instruct, from: 2026-05-11, until: 2026-11-17, input: 1.4, output: 5.6, context: 131072}
  - {id: qwen2-5-7b-instruct, from: 2026-05-11, until: 2026-11-17, input: 0.175, output: 0.7, context: 131072}
  - {id: qwen2-5-vl-72b-instruct, from: 2026-05-11, until: 2026-11-17, input: 2.8, output: 8.4, context: 131072}
  - {id: qwen2-5-vl-7b-instruct, from: 2026-05-11, until: 2026-11-17, input: 0.35, output: 1.05, context: 131072}
  - {id: qwen3-14b, from: 2026-05-11, until: 2026-11-17, input: 0.35, output: 1.4, reasoning: 4.2, context: 131072}
  - {id: qwen3-14b, from: 2026-11-17, input: 0.35, output: 1.4, reasoning: 4.2, tool_calls: true, input_modalities: [text], max_output: 8192, context: 131072, retired: true}
  - {id: qwen3-235b-a22b, from: 2026-05-11, until: 2026-11-17, input: 0.7, output: 2.8, reasoning: 8.4, context: 131072}
  - {id: qwen3-235b-a22b, from: 2026-11-17, input: 0.7, output: 2.8, reasoning: 8.4, tool_calls: true, input_modalities: [text], max_output: 16384, context: 131072, retired: true}
  - {id: qwen3-32b, from: 2026-05-11, until: 2026-11-17, input: 0.7, output: 2.8, reasoning: 8.4, context: 131072}
  - {id: qwen3-32b, from: 2026-11-17, input: 0.7, output: 2.8, reasoning: 8.4, tool_calls: true, input_modalities: [text], max_output: 16384, context: 131072, retired: true}
  - {id: qwen3-8b, from: 2026-05-11, until: 2026-11-17, input: 0.18, output: 0.7, reasoning: 2.1, context: 131072}
  - {id: qwen3-8b, from: 2026-11-17, input: 0.18, output: 0.7, reasoning: 2.1, tool_calls: true, input_modalities: [text], max_output: 8192, context: 131072, retired: true}
  - {id: qwen3-coder-30b-a3b-instruct, from: 2026-05-11, until: 2026-09-09, input: 0.45, output: 2.25, context: 262144}
  - id: qwen3-coder-30b-a3b-instruct
    from: 2026-09-09
    until: 2026-11-17
    input: 0.45
    output: 2.25
    tiers:
      - {input: 0.75, output: 3.75, above: 32000}
      - {input: 1.2, output: 6, above: 128000}
    context: 262144
  - id: qwen3-coder-30b-a3b-instruct
    from: 2026-11-17
    input: 0.45
    output: 2.25
    tool_calls: true
    input_modalities: [text]
    max_output: 65536
    tiers:
      - {input: 0.75, output: 3.75, above: 32000}
      - {input: 1.2, output: 6, above: 128000}
    context: 262144
    retired: true
  - {id: qwen3-coder-480b-a35b-instruct, from: 2026-05-11, until: 2026-09-09, input: 1.5, output: 7.5, context: 262144}
  - id: qwen3-coder-480b-a35b-instruct
    from: 2026-09-09
    until: 2026-11-17
    input: 1.5
    output: 7.5
    tiers:
      - {input: 2.7, output: 13.5, above: 32000}
      - {input: 4.5, output: 22.5, above: 128000}
    context: 262144
  - id: qwen3-coder-480b-a35b-instruct
    from: 2026-11-17
    input: 1.5
    output: 7.5
    tool_calls: true
    input_modalities: [text]
    max_output: 65536
    tiers:
      - {input: 2.7, output: 13.5, above: 32000}
      - {input: 4.5, output: 22.5, above: 128000}
    context: 262144
    retired: true
  - {id: qwen3-coder-flash, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 1.5, context: 1000000}
  - id: qwen3-coder-flash
    from: 2026-11-17
    input: 0.3
    output: 1.5
    cache_read: 0.06
    cache_write: 0.375
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
    tiers:
      - {input: 0.5, output: 2.5, cache_read: 0.1, cache_write: 0.625, above: 32000}
      - {input: 0.8, output: 4, cache_read: 0.16, cache_write: 1, above: 128000}
      - {input: 1.6, output: 9.6, cache_read: 0.32, cache_write: 2, above: 256000}
    context: 1000000
  - {id: qwen3-coder-plus, from: 2026-05-11, until: 2026-11-17, input: 1, output: 5, context: 1048576}
  - {id: qwen3-coder-plus, from: 2026-11-17, input: 1, output: 5, tool_calls: true, input_modalities: [text], max_output: 65536, context: 1048576, retired: true}
  - {id: qwen3-max, from: 2026-05-11, until: 2026-11-17, input: 1.2, output: 6, context: 262144}
  - {id: qwen3-max, from: 2026-11-17, input: 1.2, output: 6, tool_calls: true, input_modalities: [text], max_output: 65536, context: 262144, retired: true}
  - {id: qwen3-next-80b-a3b-instruct, from: 2026-05-11, until: 2026-11-17, input: 0.5, output: 2, context: 131072}
  - {id: qwen3-next-80b-a3b-instruct, from: 2026-11-17, input: 0.5, output: 2, tool_calls: true, input_modalities: [text], max_output: 32768, context: 131072, retired: true}
  - {id: qwen3-next-80b-a3b-thinking, from: 2026-05-11, until: 2026-11-17, input: 0.5, output: 6, context: 131072}
  - {id: qwen3-next-80b-a3b-thinking, from: 2026-11-17, input: 0.5, output: 6, tool_calls: true, input_modalities: [text], max_output: 32768, context: 131072, retired: true}
  - {id: qwen3-vl-235b-a22b, from: 2026-05-11, until: 2026-11-17, input: 0.7, output: 2.8, reasoning: 8.4, context: 131072}
  - {id: qwen3-vl-235b-a22b, from: 2026-11-17, input: 0.7, output: 2.8, reasoning: 8.4, tool_calls: true, input_modalities: [text, image], max_output: 32768, context: 131072, retired: true}
  - {id: qwen3-vl-30b-a3b, from: 2026-05-11, input: 0.2, output: 0.8, reasoning: 2.4, tool_calls: true, input_modalities: [text, image], max_output: 32768, context: 131072}
  - {id: qwen3-vl-plus, from: 2026-05-11, until: 2026-11-17, input: 0.2, output: 1.6, reasoning: 4.8, context: 262144}
  - id: qwen3-vl-plus
    from: 2026-11-17
    input: 0.2
    output: 1.6
    cache_read: 0.04
    cache_write: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    tiers:
      - {input: 0.3, output: 2.4, cache_read: 0.06, cache_write: 0.375, above: 32000}
      - {input: 0.6, output: 4.8, cache_read: 0.12, cache_write: 0.75, above: 128000}
    context: 262144
  - {id: qwen3.5-122b-a10b, from: 2026-05-11, input: 0.4, output: 3.2, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 262144}
  - {id: qwen3.5-27b, from: 2026-05-11, input: 0.3, output: 2.4, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 262144}
  - {id: qwen3.5-35b-a3b, from: 2026-05-11, input: 0.25, output: 2, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 262144}
  - {id: qwen3.5-397b-a17b, from: 2026-05-11, input: 0.6, output: 3.6, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 262144}
  - id: qwen3.5-flash
    from: 2026-11-17
    input: 0.1
    output: 0.4
    cache_read: 0.01
    cache_write: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    context: 1000000
  - {id: qwen3.5-plus, from: 2026-05-11, until: 2026-11-17, input: 0.4, output: 2.4, context: 1000000}
  - id: qwen3.5-plus
    from: 2026-11-17
    input: 0.4
    output: 2.4
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 0.5, output: 3, above: 256000}
    context: 1000000
  - {id: qwen3.6-27b, from: 2026-05-11, input: 0.6, output: 3.6, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 262144}
  - {id: qwen3.6-35b-a3b, from: 2026-05-11, until: 2026-11-17, input: 0.248, output: 1.485, context: 262144}
  - {id: qwen3.6-35b-a3b, from: 2026-11-17, input: 0.375, output: 2.25, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 262144}
  - {id: qwen3.6-flash, from: 2026-07-30, until: 2026-11-17, input: 0.1875, output: 1.125, cache_write: 0.234375, context: 1000000}
  - id: qwen3.6-flash
    from: 2026-11-17
    input: 0.25
    output: 1.5
    cache_read: 0.025
    cache_write: 0.3125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 1, output: 4, cache_read: 0.1, cache_write: 1.25, above: 256000}
    context: 1000000
  - {id: qwen3.6-max-preview, from: 2026-05-11, until: 2026-11-17, input: 1.3, output: 7.8, cache_read: 0.13, cache_write: 1.625, context: 262144}
  - id: qwen3.6-max-preview
    from: 2026-11-17
    input: 1.3
    output: 7.8
    cache_read: 0.13
    cache_write: 1.625
    tool_calls: true
    input_modalities: [text]
    max_output: 65536
    context: 262144
    retired: true
  - {id: qwen3.6-plus, from: 2026-05-11, until: 2026-07-30, input: 0.276, output: 1.651, cache_read: 0.028, cache_write: 0.344, context: 1000000}
  - id: qwen3.6-plus
    from: 2026-07-30
    input: 0.5
    output: 3
    cache_read: 0.05
    cache_write: 0.625
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 2, output: 6, cache_read: 0.2, cache_write: 2.5, above: 256000}
    context: 1000000
  - id: qwen3.7-flash
    from: 2026-11-17
    input: 0.03
    output: 0.13
    cache_read: 0.006
    cache_write: 0.0375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    tiers:
      - {input: 0.1, output: 0.4, cache_read: 0.02, cache_write: 0.125, above: 32000}
      - {input: 0.2, output: 0.8, cache_read: 0.04, cache_write: 0.25, above: 256000}
    context: 1000000
  - id: qwen3.7-max
    from: 2026-07-30
    input: 2.5
    output: 7.5
    cache_read: 0.5
    cache_write: 3.125
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1000000
  - id: qwen3.7-plus
    from: 2026-07-30
    until: 2026-11-17
    input: 0.5
    output: 3
    cache_read: 0.05
    cache_write: 0.625
    tiers:
      - {input: 2, output: 6, cache_read: 0.2, cache_write: 2.5, above: 256000}
    context: 1000000
  - id: qwen3.7-plus
    from: 2026-11-17
    input: 0.4
    output: 1.6
    cache_read: 0.08
    cache_write: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    tiers:
      - {input: 1.2, output: 4.8, cache_read: 0.24, cache_write: 1.5, above: 256000}
    context: 1000000
  - id: qwen3.8-flash
    from: 2026-09-09
    input: 0.15
    output: 0.47
    cache_read: 0.016
    cache_write: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1000000
  - id: qwen3.8-max
    from: 2026-09-09
    input: 2
    output: 6
    cache_read: 0.25
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 1000000
  - id: qwen3.8-omni-flash
    from: 2026-11-17
    input: 0.15
    output: 0.47
    cache_read: 0.016
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1000000
  - {id: qwq-plus, from: 2026-05-11, until: 2026-11-17, input: 0.8, output: 2.4, context: 131072}
  - {id: qwq-plus, from: 2026-11-17, input: 0.8, output: 2.4, tool_calls: true, input_modalities: [text], max_output: 8192, context: 131072, retired: true}
