# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: greenpt
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: deepseek-v4-flash-0731
    from: 2026-09-09
    input: 0.1596
    output: 0.399
    cache_read: 0.0456
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
  - id: deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.255552
    output: 1.27776
    cache_read: 0.0127776
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - id: deepseek-v4.1-flash-1017
    from: 2026-11-17
    input: 0.402192
    output: 1.61994
    cache_read: 0.044688
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - {id: devstral-2-123b-instruct-2512, from: 2026-07-30, until: 2026-11-17, input: 0.57, output: 2.736, context: 200000}
  - {id: devstral-2-123b-instruct-2512, from: 2026-11-17, input: 0.57, output: 2.736, tool_calls: true, input_modalities: [text], max_output: 16384, context: 200000, retired: true}
  - {id: gemma-3-27b-it, from: 2026-07-30, until: 2026-11-17, input: 0.342, output: 0.684, context: 40000}
  - {id: gemma-3-27b-it, from: 2026-11-17, input: 0.342, output: 0.684, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 8192, context: 40000, retired: true}
  - id: gemma4
    from: 2026-07-30
    input: 0.57
    output: 1.71
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
    listed_as: google/gemma-4-26b-a4b-it
  - {id: glm-5.1, from: 2026-07-30, until: 2026-09-09, input: 1.756, output: 5.518, context: 200000}
  - {id: glm-5.1, from: 2026-09-09, input: 1.756, output: 5.518, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 200000, retired: true}
  - {id: glm-5.2, from: 2026-07-30, until: 2026-09-09, input: 1.254, output: 5.016, context: 1000000}
  - {id: glm-5.2, from: 2026-09-09, until: 2026-11-17, input: 1.254, output: 5.016, cache_read: 0.3135, context: 1000000}
  - {id: glm-5.2, from: 2026-11-17, input: 1.738325, output: 5.1589, cache_read: 0.4486, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: glm-5.2-caveman, from: 2026-09-09, until: 2026-11-17, input: 1.254, output: 5.016, cache_read: 0.3135, context: 1000000}
  - id: glm-5.2-caveman
    from: 2026-11-17
    input: 1.738325
    output: 5.1589
    cache_read: 0.4486
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1000000
    listed_as: zai/glm-5.2
  - {id: glm-5.2-caveman-lite, from: 2026-09-09, until: 2026-11-17, input: 1.254, output: 5.016, cache_read: 0.3135, context: 1000000}
  - id: glm-5.2-caveman-lite
    from: 2026-11-17
    input: 1.738325
    output: 5.1589
    cache_read: 0.4486
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1000000
    listed_as: zai/glm-5.2
  - {id: glm-5.2-caveman-ultra, from: 2026-09-09, until: 2026-11-17, input: 1.254, output: 5.016, cache_read: 0.3135, context: 1000000}
  - id: glm-5.2-caveman-ultra
    from: 2026-11-17
    input: 1.738325
    output: 5.1589
    cache_read: 0.4486
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1000000
    listed_as: zai/glm-5.2
  - {id: glm-5.2-honey, from: 2026-09-09, until: 2026-11-17, input: 1.254, output: 5.016, cache_read: 0.3135, context: 1000000}
  - id: glm-5.2-honey
    from: 2026-11-17
    input: 1.738325
    output: 5.1589
    cache_read: 0.4486
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1000000
    listed_as: zai/glm-5.2
  - {id: glm-5.2-honey-lite, from: 2026-09-09, until: 2026-11-17, input: 1.254, output: 5.016, cache_read: 0.3135, context: 1000000}
  - id: glm-5.2-honey-lite
    from: 2026-11-17
    input: 1.738325
    output: 5.1589
    cache_read: 0.4486
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1000000
    listed_as: zai/glm-5.2
  - {id: glm-5.2-honey-ultra, from: 2026-09-09, until: 2026-11-17, input: 1.254, output: 5.016, cache_read: 0.3135, context: 1000000}
  - id: glm-5.2-honey-ultra
    from: 2026-11-17
    input: 1.738325
    output: 5.1589
    cache_read: 0.4486
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1000000
    listed_as: zai/glm-5.2
  - {id: glm-5.2-ponytail, from: 2026-09-09, until: 2026-11-17, input: 1.254, output: 5.016, cache_read: 0.3135, context: 1000000}
  - id: glm-5.2-ponytail
    from: 2026-11-17
    input: 1.738325
    output: 5.1589
    cache_read: 0.4486
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1000000
    listed_as: zai/glm-5.2
  - {id: glm-5.2-ponytail-lite, from: 2026-09-09, until: 2026-11-17, input: 1.254, output: 5.016, cache_read: 0.3135, context: 1000000}
  - id: glm-5.2-ponytail-lite
    from: 2026-11-17
    input: 1.738325
    output: 5.1589
    cache_read: 0.4486
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1000000
    listed_as: zai/glm-5.2
  - {id: glm-5.2-ponytail-ultra, from: 2026-09-09, until: 2026-11-17, input: 1.254, output: 5.016, cache_read: 0.3135, context: 1000000}
  - id: glm-5.2-ponytail-ultra
    from: 2026-11-17
    input: 1.738325
    output: 5.1589
    cache_read: 0.4486
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1000000
    listed_as: zai/glm-5.2
  - {id: glm-5.3, from: 2026-11-17, input: 1.27754, output: 5.11016, cache_read: 0.319385, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - id: glm-5.3-flash
    from: 2026-11-17
    input: 0.127754
    output: 0.511016
    cache_read: 0.0255508
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1000000
  - {id: gpt-oss-120b, from: 2026-07-30, input: 0.228, output: 0.798, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 131072, context: 131072}
  - {id: green-l, from: 2026-07-30, input: 0.285, output: 0.912, tool_calls: true, input_modalities: [text, image], max_output: 32768, context: 128000, listed_as: mistral/mistral-small-2506}
  - {id: green-l-raw, from: 2026-07-30, input: 0.285, output: 0.912, tool_calls: true, input_modalities: [text, image], max_output: 32768, context: 128000, listed_as: mistral/mistral-small-2506}
  - id: green-r
    from: 2026-07-30
    input: 0.399
    output: 1.083
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 131072
    listed_as: openai/gpt-oss-120b
  - id: green-r-raw
    from: 2026-07-30
    input: 0.399
    output: 1.083
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 131072
    listed_as: openai/gpt-oss-120b
  - {id: holo2-30b-a3b, from: 2026-07-30, until: 2026-11-17, input: 0.399, output: 0.969, context: 22016}
  - {id: holo2-30b-a3b, from: 2026-11-17, input: 0.399, output: 0.969, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 16384, context: 22016, retired: true}
  - {id: kimi-k2.6, from: 2026-07-30, until: 2026-09-09, input: 0.828, output: 4.389, context: 262144}
  - {id: kimi-k2.6, from: 2026-09-09, input: 0.7524, output: 4.275, cache_read: 0.2508, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262144, context: 262144}
  - {id: kimi-k2.6-fast, variant: fast, from: 2026-07-30, until: 2026-09-09, input: 1.655, output: 8.778, context: 262144}
  - id: kimi-k2.6-fast
    variant: fast
    from: 2026-09-09
    input: 1.655
    output: 8.778
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
    retired: true
  - {id: kimi-k2.7-code, from: 2026-07-30, until: 2026-09-09, input: 0.941, output: 4.389, context: 262144}
  - {id: kimi-k2.7-code, from: 2026-09-09, until: 2026-11-17, input: 0.9006, output: 4.389, cache_read: 0.1881, context: 262144}
  - id: kimi-k2.7-code
    from: 2026-11-17
    input: 0.863555
    output: 4.317775
    cache_read: 0.222057
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 262144
    context: 262144
  - {id: kimi-k3, from: 2026-09-09, input: 3.762, output: 18.81, cache_read: 0.9405, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 1048576, context: 1048576}
  - {id: llama-3.3-70b-instruct, from: 2026-07-30, input: 1.254, output: 1.254, tool_calls: true, input_modalities: [text], max_output: 16384, context: 100000}
  - {id: minimax-m2.5, from: 2026-07-30, until: 2026-09-09, input: 0.188, output: 1.129, context: 204800}
  - {id: minimax-m2.5, from: 2026-09-09, until: 2026-11-17, input: 0.1938, output: 1.129, cache_read: 0.0627, context: 204800}
  - {id: minimax-m2.5, from: 2026-11-17, input: 0.49346, output: 2.4673, cache_read: 0.123365, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - id: mistral-medium-3.5-128b
    from: 2026-07-30
    input: 2.052
    output: 10.26
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 16384
    context: 262144
    listed_as: mistral/mistral-medium-2604
  - {id: mistral-small-3.2-24b-instruct-2506, from: 2026-07-30, input: 0.228, output: 0.456, tool_calls: true, input_modalities: [text, image], max_output: 32768, context: 128000}
  - {id: pixtral-12b-2409, from: 2026-07-30, until: 2026-11-17, input: 0.285, output: 0.285, context: 128000}
  - id: pixtral-12b-2409
    from: 2026-11-17
    input: 0.285
    output: 0.285
    tool_calls: true
    input_modalities: [text, image]
    max_output: 4096
    context: 128000
    retired: true
    listed_as: mistral/pixtral-12b
  - {id: qwen3-235b-a22b-instruct-2507, from: 2026-07-30, input: 1.026, output: 3.078, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 262144}
  - {id: qwen3-coder-30b-a3b-instruct, from: 2026-07-30, until: 2026-11-17, input: 0.285, output: 1.083, context: 128000}
  - {id: qwen3-coder-30b-a3b-instruct, from: 2026-11-17, input: 0.285, output: 1.083, tool_calls: true, input_modalities: [text], max_output: 32768, context: 128000, retired: true}
  - {id: qwen3.5-397b-a17b, from: 2026-07-30, input: 0.798, output: 4.959, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 262144}
  - {id: qwen3.6-35b-a3b, from: 2026-07-30, input: 0.342, output: 2.052, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768, context: 262144}
  - {id: voxtral-small-24b-2507, from: 2026-07-30, until: 2026-11-17, input: 0.228, output: 0.513, context: 32768}
  - id: voxtral-small-24b-2507
    from: 2026-11-17
    input: 0.228
    output: 0.513
    tool_calls: true
    structured_output: false
    input_modalities: [text, audio]
    max_output: 16384
    context: 32768
    retired: true
