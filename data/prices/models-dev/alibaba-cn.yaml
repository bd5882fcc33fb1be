# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: alibaba-cn
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek-r1, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.574, output: 2.294, context: 131072}
  - {id: deepseek-r1, variant: region-cn, from: 2026-11-17, input: 0.574, output: 2.294, tool_calls: true, input_modalities: [text], max_output: 16384, context: 131072, retired: true}
  - {id: deepseek-r1-0528, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.574, output: 2.294, context: 131072}
  - {id: deepseek-r1-0528, variant: region-cn, from: 2026-11-17, input: 0.574, output: 2.294, tool_calls: true, input_modalities: [text], max_output: 16384, context: 131072, retired: true}
  - {id: deepseek-r1-distill-llama-70b, variant: region-cn, from: 2026-05-11, input: 0.287, output: 0.861, tool_calls: false, input_modalities: [text], max_output: 16384, context: 32768}
  - {id: deepseek-r1-distill-qwen-14b, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.144, output: 0.431, context: 32768}
  - {id: deepseek-r1-distill-qwen-14b, variant: region-cn, from: 2026-11-17, input: 0.144, output: 0.431, tool_calls: true, input_modalities: [text], max_output: 16384, context: 32768, retired: true}
  - {id: deepseek-r1-distill-qwen-32b, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.287, output: 0.861, context: 32768}
  - {id: deepseek-r1-distill-qwen-32b, variant: region-cn, from: 2026-11-17, input: 0.287, output: 0.861, tool_calls: true, input_modalities: [text], max_output: 16384, context: 32768, retired: true}
  - {id: deepseek-r1-distill-qwen-7b, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.072, output: 0.144, context: 32768}
  - {id: deepseek-r1-distill-qwen-7b, variant: region-cn, from: 2026-11-17, input: 0.072, output: 0.144, tool_calls: true, input_modalities: [text], max_output: 16384, context: 32768, retired: true}
  - {id: deepseek-v3, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.287, output: 1.147, context: 65536}
  - {id: deepseek-v3, variant: region-cn, from: 2026-11-17, input: 0.287, output: 1.147, tool_calls: true, input_modalities: [text], max_output: 8192, context: 65536, retired: true}
  - {id: deepseek-v3-1, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.574, output: 1.721, context: 131072}
  - {id: deepseek-v3-1, variant: region-cn, from: 2026-11-17, input: 0.574, output: 1.721, tool_calls: true, input_modalities: [text], max_output: 65536, context: 131072, retired: true}
  - {id: deepseek-v3-2-exp, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.287, output: 0.431, context: 131072}
  - {id: deepseek-v3-2-exp, variant: region-cn, from: 2026-11-17, input: 0.287, output: 0.431, tool_calls: true, input_modalities: [text], max_output: 65536, context: 131072, retired: true}
  - {id: deepseek-v4-flash, variant: region-cn, from: 2026-05-11, until: 2026-07-30, input: 0.14, output: 0.28, cache_read: 0.028, context: 1000000}
  - {id: deepseek-v4-flash, variant: region-cn, from: 2026-07-30, until: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.0028, context: 1000000}
  - id: deepseek-v4-flash
    variant: region-cn
    from: 2026-11-17
    input: 0.14
    output: 0.28
    cache_read: 0.0028
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
    retired: true
  - {id: deepseek-v4-pro, variant: region-cn, from: 2026-05-11, until: 2026-07-30, input: 1.74, output: 3.48, cache_read: 0.145, context: 1000000}
  - {id: deepseek-v4-pro, variant: region-cn, from: 2026-07-30, until: 2026-11-17, input: 0.435, output: 0.87, cache_read: 0.003625, context: 1000000}
  - {id: deepseek-v4-pro, variant: region-cn, from: 2026-11-17, input: 1.65, output: 3.301, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - id: deepseek-v4.1-flash
    variant: region-cn
    from: 2026-11-17
    input: 0.29754
    output: 1.19015
    cache_read: 0.01488
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - {id: glm-5, variant: region-cn, from: 2026-05-11, until: 2026-09-09, input: 0.86, output: 3.15, context: 202752}
  - id: glm-5
    variant: region-cn
    from: 2026-09-09
    input: 0.573
    output: 2.58
    tool_calls: true
    input_modalities: [text]
    max_output: 16384
    tiers:
      - {input: 0.86, output: 3.154, above: 32000}
    context: 202752
  - {id: glm-5.1, variant: region-cn, from: 2026-05-11, until: 2026-09-09, input: 0.87, output: 3.48, cache_read: 0.17, context: 202752}
  - id: glm-5.1
    variant: region-cn
    from: 2026-09-09
    until: 2026-11-17
    input: 0.825
    output: 3.301
    cache_read: 0.17
    tiers:
      - {input: 1.1, output: 3.851, cache_read: 0.17, above: 32000}
    context: 202752
  - id: glm-5.1
    variant: region-cn
    from: 2026-11-17
    input: 0.825
    output: 3.301
    cache_read: 0.165
    cache_write: 1.03125
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    tiers:
      - {input: 1.1, output: 3.851, cache_read: 0.22, cache_write: 1.375, above: 32000}
    context: 202752
  - id: glm-5.2
    variant: region-cn
    from: 2026-07-30
    input: 1.1
    output: 3.851
    cache_read: 0.275
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    context: 1000000
  - id: glm-5.3
    variant: region-cn
    from: 2026-11-17
    input: 1.1
    output: 3.851
    cache_read: 0.275
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1000000
  - {id: kimi-k2-thinking, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.574, output: 2.294, context: 262144}
  - id: kimi-k2-thinking
    variant: region-cn
    from: 2026-11-17
    input: 0.574
    output: 2.294
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 16384
    context: 262144
    retired: true
  - {id: kimi-k2.5, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.574, output: 2.411, context: 262144}
  - id: kimi-k2.5
    variant: region-cn
    from: 2026-11-17
    input: 0.574
    output: 3.011
    cache_read: 0.1148
    cache_write: 0.7175
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video]
    max_output: 32768
    context: 262144
  - {id: kimi-k2.6, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.929, output: 3.858, context: 262144}
  - id: kimi-k2.6
    variant: region-cn
    from: 2026-11-17
    input: 0.929
    output: 3.858
    cache_read: 0.1858
    cache_write: 1.16125
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video]
    max_output: 16384
    context: 262144
  - id: kimi-k3
    variant: region-cn
    from: 2026-11-17
    input: 2.827
    output: 14.133
    cache_read: 0.283
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
  - id: kimi/kimi-k2.5
    variant: region-cn
    from: 2026-05-11
    input: 0.6
    output: 3
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
  - {id: MiniMax-M2.5, variant: region-cn, from: 2026-05-11, input: 0.3, output: 1.2, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - id: MiniMax/MiniMax-M2.7
    variant: region-cn
    from: 2026-05-11
    input: 0.3
    output: 1.2
    cache_read: 0.06
    cache_write: 0.375
    tool_calls: true
    input_modalities: [text]
    max_output: 131072
    context: 204800
  - {id: moonshot-kimi-k2-instruct, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.574, output: 2.294, context: 131072}
  - id: moonshot-kimi-k2-instruct
    variant: region-cn
    from: 2026-11-17
    input: 0.574
    output: 2.294
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 8192
    context: 131072
    retired: true
  - {id: qvq-max, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 1.147, output: 4.588, context: 131072}
  - {id: qvq-max, variant: region-cn, from: 2026-11-17, input: 1.147, output: 4.588, tool_calls: true, input_modalities: [text, image], max_output: 8192, context: 131072, retired: true}
  - {id: qwen-deep-research, variant: region-cn, from: 2026-05-11, input: 7.742, output: 23.367, tool_calls: true, input_modalities: [text], max_output: 32768, context: 1000000}
  - {id: qwen-doc-turbo, variant: region-cn, from: 2026-05-11, input: 0.087, output: 0.144, tool_calls: true, input_modalities: [text], max_output: 8192, context: 131072}
  - {id: qwen-flash, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.022, output: 0.216, context: 1000000}
  - id: qwen-flash
    variant: region-cn
    from: 2026-11-17
    input: 0.022
    output: 0.216
    cache_read: 0.0044
    cache_write: 0.0275
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32768
    tiers:
      - {input: 0.087, output: 0.861, cache_read: 0.0174, cache_write: 0.10875, above: 128000}
      - {input: 0.173, output: 1.721, cache_read: 0.0346, cache_write: 0.21625, above: 256000}
    context: 1000000
  - {id: qwen-long, variant: region-cn, from: 2026-05-11, input: 0.072, output: 0.287, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 8192, context: 10000000}
  - {id: qwen-math-plus, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.574, output: 1.721, context: 4096}
  - {id: qwen-math-plus, variant: region-cn, from: 2026-11-17, input: 0.574, output: 1.721, tool_calls: true, input_modalities: [text], max_output: 3072, context: 4096, retired: true}
  - {id: qwen-math-turbo, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.287, output: 0.861, context: 4096}
  - {id: qwen-math-turbo, variant: region-cn, from: 2026-11-17, input: 0.287, output: 0.861, tool_calls: true, input_modalities: [text], max_output: 3072, context: 4096, retired: true}
  - {id: qwen-max, variant: region-cn, from: 2026-05-11, input: 0.345, output: 1.377, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 8192, context: 131072}
  - {id: qwen-mt-plus, variant: region-cn, from: 2026-05-11, input: 0.259, output: 0.775, tool_calls: false, input_modalities: [text], max_output: 8192, context: 16384}
  - {id: qwen-mt-turbo, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.101, output: 0.28, context: 16384}
  - {id: qwen-mt-turbo, variant: region-cn, from: 2026-11-17, input: 0.101, output: 0.28, tool_calls: false, input_modalities: [text], max_output: 8192, context: 16384, retired: true}
  - {id: qwen-plus, variant: region-cn, from: 2026-05-11, until: 2026-09-09, input: 0.115, output: 0.287, reasoning: 1.147, context: 1000000}
  - {id: qwen-plus, variant: region-cn, from: 2026-09-09, until: 2026-11-17, input: 0.115, output: 0.287, cache_read: 0.012, cache_write: 0.144, reasoning: 1.147, context: 1000000}
  - id: qwen-plus
    variant: region-cn
    from: 2026-11-17
    input: 0.115
    output: 0.287
    cache_read: 0.023
    cache_write: 0.144
    reasoning: 1.147
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32768
    tiers:
      - {input: 0.345, output: 2.868, cache_read: 0.069, cache_write: 0.43125, reasoning: 3.441, above: 128000}
      - {input: 0.689, output: 6.881, cache_read: 0.1378, cache_write: 0.86125, reasoning: 9.175, above: 256000}
    context: 1000000
  - {id: qwen-plus-character, variant: region-cn, from: 2026-05-11, input: 0.115, output: 0.287, tool_calls: false, input_modalities: [text], max_output: 4096, context: 32768}
  - {id: qwen-turbo, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.044, output: 0.087, reasoning: 0.431, context: 1000000}
  - {id: qwen-turbo, variant: region-cn, from: 2026-11-17, input: 0.044, output: 0.087, reasoning: 0.431, tool_calls: true, input_modalities: [text], max_output: 16384, context: 1000000, retired: true}
  - {id: qwen-vl-max, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.23, output: 0.574, context: 131072}
  - {id: qwen-vl-max, variant: region-cn, from: 2026-11-17, input: 0.23, output: 0.574, tool_calls: true, input_modalities: [text, image], max_output: 8192, context: 131072, retired: true}
  - {id: qwen-vl-ocr, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.717, output: 0.717, context: 34096}
  - {id: qwen-vl-ocr, variant: region-cn, from: 2026-11-17, input: 0.043, output: 0.072, tool_calls: false, input_modalities: [text, image], max_output: 4096, context: 34096}
  - {id: qwen-vl-plus, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.115, output: 0.287, context: 131072}
  - {id: qwen-vl-plus, variant: region-cn, from: 2026-11-17, input: 0.115, output: 0.287, tool_calls: true, input_modalities: [text, image], max_output: 8192, context: 131072, retired: true}
  - {id: qwen2-5-14b-instruct, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.144, output: 0.431, context: 131072}
  - {id: qwen2-5-32b-instruct, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.287, output: 0.861, context: 131072}
  - {id: qwen2-5-72b-instruct, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.574, output: 1.721, context: 131072}
  - {id: qwen2-5-7b-instruct, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.072, output: 0.144, context: 131072}
  - {id: qwen2-5-coder-32b-instruct, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.287, output: 0.861, context: 131072}
  - {id: qwen2-5-coder-7b-instruct, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.144, output: 0.287, context: 131072}
  - {id: qwen2-5-math-72b-instruct, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.574, output: 1.721, context: 4096}
  - {id: qwen2-5-math-7b-instruct, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.144, output: 0.287, context: 4096}
  - {id: qwen2-5-vl-72b-instruct, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 2.294, output: 6.881, context: 131072}
  - {id: qwen2-5-vl-7b-instruct, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.287, output: 0.717, context: 131072}
  - {id: qwen3-14b, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.144, output: 0.574, reasoning: 1.434, context: 131072}
  - {id: qwen3-14b, variant: region-cn, from: 2026-11-17, input: 0.144, output: 0.574, reasoning: 1.434, tool_calls: true, input_modalities: [text], max_output: 8192, context: 131072, retired: true}
  - {id: qwen3-235b-a22b, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.287, output: 1.147, reasoning: 2.868, context: 131072}
  - id: qwen3-235b-a22b
    variant: region-cn
    from: 2026-11-17
    input: 0.287
    output: 1.147
    reasoning: 2.868
    tool_calls: true
    input_modalities: [text]
    max_output: 16384
    context: 131072
    retired: true
  - {id: qwen3-32b, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.287, output: 1.147, reasoning: 2.868, context: 131072}
  - {id: qwen3-32b, variant: region-cn, from: 2026-11-17, input: 0.287, output: 1.147, reasoning: 2.868, tool_calls: true, input_modalities: [text], max_output: 16384, context: 131072, retired: true}
  - {id: qwen3-8b, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.072, output: 0.287, reasoning: 0.717, context: 131072}
  - {id: qwen3-8b, variant: region-cn, from: 2026-11-17, input: 0.072, output: 0.287, reasoning: 0.717, tool_calls: true, input_modalities: [text], max_output: 8192, context: 131072, retired: true}
  - {id: qwen3-coder-30b-a3b-instruct, variant: region-cn, from: 2026-05-11, until: 2026-09-09, input: 0.216, output: 0.861, context: 262144}
  - id: qwen3-coder-30b-a3b-instruct
    variant: region-cn
    from: 2026-09-09
    until: 2026-11-17
    input: 0.216
    output: 0.861
    tiers:
      - {input: 0.323, output: 1.291, above: 32000}
      - {input: 0.538, output: 2.151, above: 128000}
    context: 262144
  - id: qwen3-coder-30b-a3b-instruct
    variant: region-cn
    from: 2026-11-17
    input: 0.216
    output: 0.861
    tool_calls: true
    input_modalities: [text]
    max_output: 65536
    tiers:
      - {input: 0.323, output: 1.291, above: 32000}
      - {input: 0.538, output: 2.151, above: 128000}
    context: 262144
    retired: true
  - {id: qwen3-coder-480b-a35b-instruct, variant: region-cn, from: 2026-05-11, until: 2026-09-09, input: 0.861, output: 3.441, context: 262144}
  - id: qwen3-coder-480b-a35b-instruct
    variant: region-cn
    from: 2026-09-09
    until: 2026-11-17
    input: 0.861
    output: 3.441
    tiers:
      - {input: 1.291, output: 5.161, above: 32000}
      - {input: 2.151, output: 8.602, above: 128000}
    context: 262144
  - id: qwen3-coder-480b-a35b-instruct
    variant: region-cn
    from: 2026-11-17
    input: 0.861
    output: 3.441
    tool_calls: true
    input_modalities: [text]
    max_output: 65536
    tiers:
      - {input: 1.291, output: 5.161, above: 32000}
      - {input: 2.151, output: 8.602, above: 128000}
    context: 262144
    retired: true
  - {id: qwen3-coder-flash, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.144, output: 0.574, context: 1000000}
  - id: qwen3-coder-flash
    variant: region-cn
    from: 2026-11-17
    input: 0.144
    output: 0.574
    cache_read: 0.0288
    cache_write: 0.18
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
    tiers:
      - {input: 0.216, output: 0.861, cache_read: 0.0432, cache_write: 0.27, above: 32000}
      - {input: 0.359, output: 1.434, cache_read: 0.0718, cache_write: 0.44875, above: 128000}
      - {input: 0.717, output: 3.584, cache_read: 0.1434, cache_write: 0.89625, above: 256000}
    context: 1000000
  - {id: qwen3-coder-plus, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 1, output: 5, context: 1048576}
  - id: qwen3-coder-plus
    variant: region-cn
    from: 2026-11-17
    input: 0.574
    output: 2.296
    tool_calls: true
    input_modalities: [text]
    max_output: 65536
    tiers:
      - {input: 0.861, output: 3.444, above: 32000}
      - {input: 1.435, output: 5.74, above: 128000}
      - {input: 2.87, output: 28.7, above: 256000}
    context: 1048576
    retired: true
  - {id: qwen3-max, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.861, output: 3.441, context: 262144}
  - id: qwen3-max
    variant: region-cn
    from: 2026-11-17
    input: 0.359
    output: 1.434
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
    tiers:
      - {input: 0.574, output: 2.294, above: 32000}
      - {input: 1.004, output: 4.014, above: 128000}
    context: 262144
    retired: true
  - {id: qwen3-next-80b-a3b-instruct, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.144, output: 0.574, context: 131072}
  - {id: qwen3-next-80b-a3b-instruct, variant: region-cn, from: 2026-11-17, input: 0.144, output: 0.574, tool_calls: true, input_modalities: [text], max_output: 32768, context: 131072, retired: true}
  - {id: qwen3-next-80b-a3b-thinking, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.144, output: 1.434, context: 131072}
  - {id: qwen3-next-80b-a3b-thinking, variant: region-cn, from: 2026-11-17, input: 0.144, output: 1.434, tool_calls: true, input_modalities: [text], max_output: 32768, context: 131072, retired: true}
  - {id: qwen3-vl-235b-a22b, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.286705, output: 1.14682, reasoning: 2.867051, context: 131072}
  - id: qwen3-vl-235b-a22b
    variant: region-cn
    from: 2026-11-17
    input: 0.286705
    output: 1.14682
    reasoning: 2.867051
    tool_calls: true
    input_modalities: [text, image]
    max_output: 32768
    context: 131072
    retired: true
  - {id: qwen3-vl-30b-a3b, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.108, output: 0.431, reasoning: 1.076, context: 131072}
  - id: qwen3-vl-30b-a3b
    variant: region-cn
    from: 2026-11-17
    input: 0.108
    output: 0.431
    reasoning: 1.076
    tool_calls: true
    input_modalities: [text, image]
    max_output: 32768
    context: 131072
    retired: true
  - {id: qwen3-vl-plus, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.143353, output: 1.433525, reasoning: 4.300576, context: 262144}
  - id: qwen3-vl-plus
    variant: region-cn
    from: 2026-11-17
    input: 0.143353
    output: 1.433525
    cache_read: 0.028671
    cache_write: 0.179191
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    tiers:
      - {input: 0.215, output: 2.15, cache_read: 0.043, cache_write: 0.26875, above: 32000}
      - {input: 0.43, output: 4.301, cache_read: 0.086, cache_write: 0.5375, above: 128000}
    context: 262144
  - {id: qwen3.5-397b-a17b, variant: region-cn, from: 2026-05-11, until: 2026-09-09, input: 0.43, output: 2.58, context: 262144}
  - id: qwen3.5-397b-a17b
    variant: region-cn
    from: 2026-09-09
    input: 0.172
    output: 1.032
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 0.43, output: 2.58, above: 128000}
    context: 262144
  - {id: qwen3.5-flash, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.172, output: 1.72, context: 1000000}
  - id: qwen3.5-flash
    variant: region-cn
    from: 2026-11-17
    input: 0.029
    output: 0.287
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 0.115, output: 1.147, above: 128000}
      - {input: 0.172, output: 1.72, above: 256000}
    context: 1000000
  - {id: qwen3.5-plus, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.573, output: 3.44, context: 1000000}
  - id: qwen3.5-plus
    variant: region-cn
    from: 2026-11-17
    input: 0.115
    output: 0.688
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 0.287, output: 1.72, above: 128000}
      - {input: 0.573, output: 3.44, above: 256000}
    context: 1000000
  - {id: qwen3.6-flash, variant: region-cn, from: 2026-07-30, until: 2026-11-17, input: 0.1875, output: 1.125, cache_write: 0.234375, context: 1000000}
  - id: qwen3.6-flash
    variant: region-cn
    from: 2026-11-17
    input: 0.165
    output: 0.99
    cache_read: 0.0165
    cache_write: 0.20625
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 0.66, output: 3.961, cache_read: 0.066, cache_write: 0.825, above: 256000}
    context: 1000000
  - {id: qwen3.6-max-preview, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 1.32, output: 7.9, cache_read: 0.132, context: 245800}
  - id: qwen3.6-max-preview
    variant: region-cn
    from: 2026-11-17
    input: 1.32
    output: 7.9
    cache_read: 0.132
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
    context: 245800
    retired: true
  - {id: qwen3.6-plus, variant: region-cn, from: 2026-05-11, until: 2026-07-30, input: 0.276, output: 1.651, cache_read: 0.028, cache_write: 0.344, context: 1000000}
  - id: qwen3.6-plus
    variant: region-cn
    from: 2026-07-30
    until: 2026-11-17
    input: 0.5
    output: 3
    cache_read: 0.05
    cache_write: 0.625
    tiers:
      - {input: 2, output: 6, cache_read: 0.2, cache_write: 2.5, above: 256000}
    context: 1000000
  - id: qwen3.6-plus
    variant: region-cn
    from: 2026-11-17
    input: 0.276
    output: 1.651
    cache_read: 0.0276
    cache_write: 0.345
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 1.101, output: 6.602, cache_read: 0.1101, cache_write: 1.37625, above: 256000}
    context: 1000000
  - id: qwen3.7-flash
    variant: region-cn
    from: 2026-09-09
    until: 2026-11-17
    input: 0.02962
    output: 0.1185
    cache_read: 0.002962
    cache_write: 0.03703
    tiers:
      - {input: 0.08887, output: 0.35549, cache_read: 0.008887, cache_write: 0.11109, above: 32000}
      - {input: 0.17774, output: 0.71098, cache_read: 0.017774, cache_write: 0.22218, above: 256000}
    context: 1000000
  - id: qwen3.7-flash
    variant: region-cn
    from: 2026-11-17
    input: 0.02962
    output: 0.1185
    cache_read: 0.005924
    cache_write: 0.03703
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    tiers:
      - {input: 0.08887, output: 0.35549, cache_read: 0.017774, cache_write: 0.11109, above: 32000}
      - {input: 0.17774, output: 0.71098, cache_read: 0.035548, cache_write: 0.22218, above: 256000}
    context: 1000000
  - {id: qwen3.7-max, variant: region-cn, from: 2026-07-30, until: 2026-11-17, input: 2.5, output: 7.5, cache_read: 0.5, cache_write: 3.125, context: 1000000}
  - id: qwen3.7-max
    variant: region-cn
    from: 2026-11-17
    input: 1.65
    output: 4.951
    cache_read: 0.33
    cache_write: 2.0625
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1000000
  - id: qwen3.7-plus
    variant: region-cn
    from: 2026-07-30
    until: 2026-11-17
    input: 0.5
    output: 3
    cache_read: 0.05
    cache_write: 0.625
    tiers:
      - {input: 2, output: 6, cache_read: 0.2, cache_write: 2.5, above: 128000}
    context: 1000000
  - id: qwen3.7-plus
    variant: region-cn
    from: 2026-11-17
    input: 0.276
    output: 1.101
    cache_read: 0.0552
    cache_write: 0.345
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 64000
    tiers:
      - {input: 0.826, output: 3.301, cache_read: 0.1652, cache_write: 1.0325, above: 256000}
    context: 1000000
  - {id: qwen3.8-flash, variant: region-cn, from: 2026-09-09, until: 2026-11-17, input: 0.11875, output: 0.40073, cache_read: 0.01187, cache_write: 0.14844, context: 1000000}
  - id: qwen3.8-flash
    variant: region-cn
    from: 2026-11-17
    input: 0.11875
    output: 0.40073
    cache_read: 0.014844
    cache_write: 0.185547
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1000000
  - id: qwen3.8-max
    variant: region-cn
    from: 2026-09-09
    input: 1.77744
    output: 5.33231
    cache_read: 0.22218
    cache_write: 2.22179
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 1000000
  - id: qwen3.8-omni-flash
    variant: region-cn
    from: 2026-11-17
    input: 0.113
    output: 0.382
    cache_read: 0.014
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1000000
  - {id: qwq-32b, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.287, output: 0.861, context: 131072}
  - {id: qwq-plus, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.23, output: 0.574, context: 131072}
  - {id: qwq-plus, variant: region-cn, from: 2026-11-17, input: 0.23, output: 0.574, tool_calls: true, input_modalities: [text], max_output: 8192, context: 131072, retired: true}
  - id: siliconflow/deepseek-r1-0528
    variant: region-cn
    from: 2026-05-11
    input: 0.5
    output: 2.18
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32768
    context: 163840
  - id: siliconflow/deepseek-v3-0324
    variant: region-cn
    from: 2026-05-11
    input: 0.25
    output: 1
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 163840
    context: 163840
  - id: siliconflow/deepseek-v3.1-terminus
    variant: region-cn
    from: 2026-05-11
    input: 0.27
    output: 1
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
    context: 163840
  - id: siliconflow/deepseek-v3.2
    variant: region-cn
    from: 2026-05-11
    input: 0.27
    output: 0.42
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
    context: 163840
  - {id: tongyi-intent-detect-v3, variant: region-cn, from: 2026-05-11, input: 0.058, output: 0.144, tool_calls: false, input_modalities: [text], max_output: 1024, context: 8192}
