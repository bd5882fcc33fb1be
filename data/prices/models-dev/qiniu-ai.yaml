# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: qiniu-ai
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek-r1, from: 2026-11-17, input: 0.57971014, output: 2.31884058, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 32000, context: 128000, retired: true}
  - {id: deepseek-r1-0528, from: 2026-11-17, input: 0.57971014, output: 2.31884058, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 32000, context: 128000, retired: true}
  - {id: deepseek-v3, from: 2026-11-17, input: 0.28985507, output: 1.15942029, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 16000, context: 128000, retired: true}
  - {id: deepseek-v3.1, from: 2026-11-17, input: 0.57971014, output: 1.73913043, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 32000, context: 128000, retired: true}
  - id: deepseek/deepseek-v3.1-terminus
    from: 2026-11-17
    input: 0.57971014
    output: 1.73913043
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 32000
    context: 128000
    retired: true
  - id: deepseek/deepseek-v3.1-terminus-thinking
    from: 2026-11-17
    input: 0.57971014
    output: 1.73913043
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 32000
    context: 128000
    retired: true
  - id: deepseek/deepseek-v3.2-251201
    from: 2026-11-17
    input: 0.28985507
    output: 0.43478261
    cache_read: 0.02898551
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 32000
    context: 128000
    retired: true
  - id: deepseek/deepseek-v3.2-exp
    from: 2026-11-17
    input: 0.28985507
    output: 0.43478261
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 32000
    context: 128000
    retired: true
  - id: deepseek/deepseek-v3.2-exp-thinking
    from: 2026-11-17
    input: 0.28985507
    output: 0.43478261
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 32000
    context: 128000
    retired: true
  - id: doubao-1.5-pro-32k
    from: 2026-11-17
    input: 0.11594203
    output: 0.28985507
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 12000
    context: 128000
    retired: true
  - id: doubao-1.5-thinking-pro
    from: 2026-11-17
    input: 0.57971014
    output: 2.31884058
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 16000
    context: 128000
    retired: true
  - id: doubao-1.5-vision-pro
    from: 2026-11-17
    input: 0.43478261
    output: 1.30434783
    tool_calls: false
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 16000
    context: 128000
    retired: true
  - id: doubao-seed-1.6
    from: 2026-11-17
    input: 0.11594203
    output: 1.15942029
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 32000
    tiers:
      - {input: 0.17391304, output: 2.31884058, above: 32000}
      - {input: 0.34782609, output: 3.47826087, above: 128000}
    context: 256000
    retired: true
    listed_as: bytedance-seed/seed-1.6
  - id: doubao-seed-1.6-flash
    from: 2026-11-17
    input: 0.02173913
    output: 0.2173913
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 32000
    tiers:
      - {input: 0.04347826, output: 0.43478261, above: 32000}
      - {input: 0.08695652, output: 0.86956522, above: 128000}
    context: 256000
    retired: true
    listed_as: bytedance-seed/seed-1.6-flash
  - id: doubao-seed-1.6-thinking
    from: 2026-11-17
    input: 0.11594203
    output: 1.15942029
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 32000
    tiers:
      - {input: 0.17391304, output: 2.31884058, above: 32000}
      - {input: 0.34782609, output: 3.47826087, above: 128000}
    context: 256000
    retired: true
  - id: doubao-seed-2.0-code
    from: 2026-11-17
    input: 0.46376812
    output: 2.31884058
    cache_read: 0.09275362
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 128000
    tiers:
      - {input: 0.69565217, output: 3.47826087, cache_read: 0.13913043, above: 32000}
      - {input: 1.39130435, output: 6.95652174, cache_read: 0.27826087, above: 128000}
    context: 256000
    retired: true
    listed_as: bytedance-seed/seed-2.0-code
  - id: doubao-seed-2.0-lite
    from: 2026-11-17
    input: 0.08695652
    output: 0.52173913
    cache_read: 0.0173913
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 32000
    tiers:
      - {input: 0.13043478, output: 0.7826087, cache_read: 0.02608696, above: 32000}
      - {input: 0.26086957, output: 1.56521739, cache_read: 0.05217391, above: 128000}
    context: 256000
    listed_as: bytedance-seed/seed-2.0-lite
  - id: doubao-seed-2.0-mini
    from: 2026-11-17
    input: 0.02898551
    output: 0.28985507
    cache_read: 0.0057971
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 32000
    tiers:
      - {input: 0.05797101, output: 0.57971014, cache_read: 0.0115942, above: 32000}
      - {input: 0.11594203, output: 1.15942029, cache_read: 0.02318841, above: 128000}
    context: 256000
    listed_as: bytedance-seed/seed-2.0-mini
  - id: doubao-seed-2.0-pro
    from: 2026-11-17
    input: 0.46376812
    output: 2.31884058
    cache_read: 0.09275362
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 128000
    tiers:
      - {input: 0.69565217, output: 3.47826087, cache_read: 0.13913043, above: 32000}
      - {input: 1.39130435, output: 6.95652174, cache_read: 0.27826087, above: 128000}
    context: 256000
    retired: true
    listed_as: bytedance-seed/seed-2.0-pro
  - {id: glm-4.5, from: 2026-11-17, input: 0.57971014, output: 2.31884058, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 98304, context: 131072, retired: true}
  - {id: kimi-k2, from: 2026-11-17, input: 0.57971014, output: 2.31884058, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128000, context: 128000, retired: true}
  - {id: mimo-v2-flash, from: 2026-05-11, until: 2026-11-17, input: 0.1, output: 0.3, cache_read: 0.01, context: 256000}
  - {id: mimo-v2-flash, from: 2026-11-17, input: 0.1, output: 0.3, cache_read: 0.01, tool_calls: true, input_modalities: [text], max_output: 256000, context: 256000, retired: true}
  - id: MiniMax-M1
    from: 2026-11-17
    input: 0.57971014
    output: 2.31884058
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 80000
    context: 1000000
    retired: true
    listed_as: minimax/minimax-m1-80k
  - id: minimax/minimax-m2
    from: 2026-11-17
    input: 0.30434783
    output: 1.2173913
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    context: 200000
    retired: true
  - id: minimax/minimax-m2.1
    from: 2026-11-17
    input: 0.30434783
    output: 1.2173913
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    context: 204800
    retired: true
  - {id: minimax/minimax-m2.5, from: 2026-11-17, input: 0.30434783, output: 1.2173913, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 128000, context: 204800}
  - id: minimax/minimax-m2.5-highspeed
    variant: highspeed
    from: 2026-11-17
    input: 0.60869565
    output: 2.43478261
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 128000
    context: 204800
    retired: true
  - id: moonshotai/kimi-k2-thinking
    from: 2026-11-17
    input: 0.57971014
    output: 2.31884058
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 100000
    context: 256000
    retired: true
  - id: moonshotai/kimi-k2.5
    from: 2026-11-17
    input: 0.57971014
    output: 3.04347826
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 256000
    context: 256000
    retired: true
  - id: qwen-max-2025-01-25
    from: 2026-11-17
    input: 0.34782609
    output: 1.39130435
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 4096
    context: 128000
    retired: true
    listed_as: qwen/qwen-max
  - {id: qwen-turbo, from: 2026-11-17, input: 0.04347826, output: 0.08695652, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 4096, context: 1000000, retired: true}
  - id: qwen-vl-max-2025-01-25
    from: 2026-11-17
    input: 0.43478261
    output: 1.30434783
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 4096
    context: 128000
    retired: true
  - id: qwen2.5-vl-72b-instruct
    from: 2026-11-17
    input: 2.31884058
    output: 6.95652174
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 8192
    context: 128000
    retired: true
  - {id: qwen3-235b-a22b, from: 2026-11-17, input: 0.28985507, output: 1.15942029, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32000, context: 128000, retired: true}
  - id: qwen3-235b-a22b-instruct-2507
    from: 2026-11-17
    input: 0.28985507
    output: 1.15942029
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 64000
    context: 262144
    retired: true
  - id: qwen3-235b-a22b-thinking-2507
    from: 2026-11-17
    input: 0.28985507
    output: 2.89855072
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 4096
    context: 262144
    retired: true
  - {id: qwen3-30b-a3b, from: 2026-11-17, input: 0.10869565, output: 0.43478261, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 4096, context: 40000, retired: true}
  - id: qwen3-30b-a3b-instruct-2507
    from: 2026-11-17
    input: 0.10869565
    output: 0.43478261
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32000
    context: 128000
    retired: true
  - id: qwen3-30b-a3b-thinking-2507
    from: 2026-11-17
    input: 0.10869565
    output: 1.08695652
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32000
    context: 126000
    retired: true
  - {id: qwen3-32b, from: 2026-11-17, input: 0.28985507, output: 1.15942029, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 4096, context: 40000, retired: true}
  - id: qwen3-coder-480b-a35b-instruct
    from: 2026-11-17
    input: 0.86956522
    output: 3.47826087
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 4096
    tiers:
      - {input: 1.30434783, output: 5.2173913, above: 32000}
      - {input: 2.17391304, output: 8.69565217, above: 128000}
    context: 262000
    retired: true
  - id: qwen3-max
    from: 2026-11-17
    input: 0.86956522
    output: 3.47826087
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
    tiers:
      - {input: 1.44927536, output: 5.79710145, above: 32000}
      - {input: 2.17391304, output: 8.69565217, above: 128000}
    context: 262144
    retired: true
  - id: qwen3-max-preview
    from: 2026-11-17
    input: 0.86956522
    output: 3.47826087
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 64000
    tiers:
      - {input: 1.44927536, output: 5.79710145, above: 32000}
      - {input: 2.17391304, output: 8.69565217, above: 128000}
    context: 256000
    retired: true
  - id: qwen3-next-80b-a3b-instruct
    from: 2026-11-17
    input: 0.14492754
    output: 0.57971014
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 32768
    context: 131072
    retired: true
  - id: qwen3-next-80b-a3b-thinking
    from: 2026-11-17
    input: 0.14492754
    output: 1.44927536
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32768
    context: 131072
    retired: true
  - id: qwen3-vl-30b-a3b-thinking
    from: 2026-11-17
    input: 0.10869565
    output: 1.08695652
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 32000
    context: 128000
    retired: true
  - id: qwen3.5-397b-a17b
    from: 2026-11-17
    input: 0.17391304
    output: 1.04347826
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 64000
    tiers:
      - {input: 0.43478261, output: 2.60869565, above: 128000}
    context: 256000
  - {id: xiaomi/mimo-v2-flash, from: 2026-05-11, until: 2026-11-17, input: 0.1, output: 0.3, cache_read: 0.01, context: 256000}
  - {id: z-ai/glm-4.6, from: 2026-11-17, input: 1.04347826, output: 1.82608696, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 200000, context: 200000, retired: true}
  - {id: z-ai/glm-4.7, from: 2026-11-17, input: 0.45913043, output: 1.81565217, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 200000, context: 200000, retired: true}
  - id: z-ai/glm-5
    from: 2026-11-17
    input: 0.57971014
    output: 2.60869565
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    tiers:
      - {input: 0.86956522, output: 3.1884058, above: 32000}
    context: 200000
