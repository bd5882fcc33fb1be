# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: fireworks
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: accounts/fireworks/models/deepseek-v3p1, from: 2026-05-11, until: 2026-07-30, input: 0.56, output: 1.68, context: 163840}
  - {id: accounts/fireworks/models/deepseek-v3p2, from: 2026-05-11, until: 2026-07-30, input: 0.56, output: 1.68, cache_read: 0.28, context: 160000}
  - {id: accounts/fireworks/models/deepseek-v4-flash, from: 2026-07-30, until: 2026-09-09, input: 0.14, output: 0.28, cache_read: 0.028, context: 1000000}
  - {id: accounts/fireworks/models/deepseek-v4-flash-0731, from: 2026-09-09, until: 2026-11-17, input: 0.22, output: 0.66, cache_read: 0.007, context: 1000000}
  - {id: accounts/fireworks/models/deepseek-v4-flash-vision-exp, from: 2026-09-09, until: 2026-11-17, input: 0.22, output: 0.66, cache_read: 0.007, context: 1000000}
  - {id: accounts/fireworks/models/deepseek-v4-pro, from: 2026-05-11, until: 2026-07-30, input: 1.74, output: 3.48, cache_read: 0.15, context: 1000000}
  - {id: accounts/fireworks/models/deepseek-v4-pro, from: 2026-07-30, until: 2026-09-09, input: 1.74, output: 3.48, cache_read: 0.145, context: 1000000}
  - {id: accounts/fireworks/models/deepseek-v4-pro-0813, from: 2026-09-09, until: 2026-11-17, input: 1.32, output: 3.96, cache_read: 0.044, context: 1000000}
  - id: accounts/fireworks/models/deepseek-v4p1-flash
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.006
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - id: accounts/fireworks/models/deepseek-v4p1-flash
    variant: priority
    from: 2026-11-17
    input: 0.375
    output: 1.5
    cache_read: 0.0075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - id: accounts/fireworks/models/deepseek-v4p1-flash-1017
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.006
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - id: accounts/fireworks/models/deepseek-v4p1-flash-1017
    variant: priority
    from: 2026-11-17
    input: 0.375
    output: 1.5
    cache_read: 0.0075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - id: accounts/fireworks/models/ember-1
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1048576
  - {id: accounts/fireworks/models/glm-4p5, from: 2026-05-11, until: 2026-07-30, input: 0.55, output: 2.19, context: 131072}
  - {id: accounts/fireworks/models/glm-4p5-air, from: 2026-05-11, until: 2026-07-30, input: 0.22, output: 0.88, context: 131072}
  - {id: accounts/fireworks/models/glm-4p7, from: 2026-05-11, until: 2026-07-30, input: 0.6, output: 2.2, cache_read: 0.3, context: 198000}
  - {id: accounts/fireworks/models/glm-5, from: 2026-05-11, until: 2026-07-30, input: 1, output: 3.2, cache_read: 0.5, context: 202752}
  - {id: accounts/fireworks/models/glm-5p1, from: 2026-05-11, until: 2026-07-30, input: 1.4, output: 4.4, cache_read: 0.26, context: 202800}
  - {id: accounts/fireworks/models/glm-5p2, from: 2026-07-30, until: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.14, context: 1048575}
  - id: accounts/fireworks/models/glm-5p3
    from: 2026-09-09
    input: 1.4
    output: 4.4
    cache_read: 0.26
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 262144
    context: 1048573
  - id: accounts/fireworks/models/glm-5p3
    variant: priority
    from: 2026-11-17
    input: 1.75
    output: 5.5
    cache_read: 0.325
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 262144
    context: 1048573
  - id: accounts/fireworks/models/glm-5p3-flash
    from: 2026-09-09
    input: 0.15
    output: 0.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1048573
  - id: accounts/fireworks/models/glm-5p3-flash
    variant: priority
    from: 2026-11-17
    input: 0.1875
    output: 0.625
    cache_read: 0.0375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1048573
  - {id: accounts/fireworks/models/gpt-oss-120b, from: 2026-05-11, until: 2026-07-30, input: 0.15, output: 0.6, context: 131072}
  - {id: accounts/fireworks/models/gpt-oss-120b, from: 2026-07-30, until: 2026-11-17, input: 0.15, output: 0.6, cache_read: 0.015, context: 131072}
  - {id: accounts/fireworks/models/gpt-oss-20b, from: 2026-05-11, until: 2026-07-30, input: 0.05, output: 0.2, context: 131072}
  - {id: accounts/fireworks/models/gpt-oss-20b, from: 2026-07-30, until: 2026-09-09, input: 0.07, output: 0.3, cache_read: 0.035, context: 131072}
  - {id: accounts/fireworks/models/inkling, from: 2026-09-09, until: 2026-11-17, input: 1, output: 4.05, cache_read: 0.17, context: 1048576}
  - {id: accounts/fireworks/models/kimi-k2-instruct, from: 2026-05-11, until: 2026-07-30, input: 1, output: 3, context: 128000}
  - {id: accounts/fireworks/models/kimi-k2-thinking, from: 2026-05-11, until: 2026-07-30, input: 0.6, output: 2.5, cache_read: 0.3, context: 256000}
  - {id: accounts/fireworks/models/kimi-k2p5, from: 2026-05-11, until: 2026-07-30, input: 0.6, output: 3, cache_read: 0.1, context: 256000}
  - {id: accounts/fireworks/models/kimi-k2p6, from: 2026-05-11, until: 2026-11-17, input: 0.95, output: 4, cache_read: 0.16, context: 262000}
  - {id: accounts/fireworks/models/kimi-k2p7-code, from: 2026-07-30, until: 2026-11-17, input: 0.95, output: 4, cache_read: 0.19, context: 262000}
  - id: accounts/fireworks/models/kimi-k3
    from: 2026-07-30
    input: 3
    output: 15
    cache_read: 0.3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
  - id: accounts/fireworks/models/kimi-k3
    variant: priority
    from: 2026-11-17
    input: 3.75
    output: 18.75
    cache_read: 0.375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
  - id: accounts/fireworks/models/kimi-k3p1-pro
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
  - id: accounts/fireworks/models/kimi-k3p1-pro
    variant: priority
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
  - {id: accounts/fireworks/models/minimax-m2p1, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 1.2, cache_read: 0.03, context: 200000}
  - {id: accounts/fireworks/models/minimax-m2p5, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 1.2, cache_read: 0.03, context: 196608}
  - {id: accounts/fireworks/models/minimax-m2p7, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 1.2, cache_read: 0.03, context: 196608}
  - {id: accounts/fireworks/models/minimax-m2p7, from: 2026-07-30, until: 2026-09-09, input: 0.3, output: 1.2, cache_read: 0.06, context: 196608}
  - id: accounts/fireworks/models/minimax-m3
    from: 2026-07-30
    input: 0.3
    output: 1.2
    cache_read: 0.06
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 512000
    context: 512000
  - id: accounts/fireworks/models/minimax-m3
    variant: priority
    from: 2026-11-17
    input: 0.45
    output: 1.8
    cache_read: 0.09
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 512000
    context: 512000
  - id: accounts/fireworks/models/minimax-m3p1-flash
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.015
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 512000
    context: 1000000
  - id: accounts/fireworks/models/minimax-m3p1-flash
    variant: priority
    from: 2026-11-17
    input: 0.225
    output: 0.9
    cache_read: 0.0225
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 512000
    context: 1000000
  - {id: accounts/fireworks/models/muse-glimmer-30b, from: 2026-09-09, until: 2026-11-17, input: 0.35, output: 1.5, cache_read: 0.04, context: 131072}
  - id: accounts/fireworks/models/muse-spark-open
    from: 2026-11-17
    input: 1.25
    output: 4.25
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1048576
  - id: accounts/fireworks/models/muse-spark-open
    variant: priority
    from: 2026-11-17
    input: 1.875
    output: 6.375
    cache_read: 0.225
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1048576
  - {id: accounts/fireworks/models/nemotron-3-ultra-nvfp4, variant: nvfp4, from: 2026-09-09, until: 2026-11-17, input: 0.6, output: 2.4, cache_read: 0.119, context: 262144}
  - {id: accounts/fireworks/models/nemotron-lightning-3p5-30b-a3b, from: 2026-09-09, until: 2026-11-17, input: 0.05, output: 0.2, cache_read: 0.01, context: 262144}
  - {id: accounts/fireworks/models/qwen3p6-plus, from: 2026-05-11, until: 2026-07-30, input: 0.5, output: 3, cache_read: 0.1, context: 128000}
  - {id: accounts/fireworks/models/qwen3p7-plus, from: 2026-07-30, until: 2026-11-17, input: 0.4, output: 1.6, cache_read: 0.08, context: 262144}
  - id: accounts/fireworks/models/qwen3p8-2p4t-a95b
    from: 2026-09-09
    input: 2
    output: 6
    cache_read: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 262144
  - id: accounts/fireworks/models/qwen3p8-max
    from: 2026-09-09
    input: 2
    output: 6
    cache_read: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 262144
  - id: accounts/fireworks/models/qwen3p8-max
    variant: priority
    from: 2026-11-17
    input: 3
    output: 9
    cache_read: 0.375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 262144
  - id: accounts/fireworks/routers/deepseek-flash-latest
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.006
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
    listed_as: deepseek/deepseek-v4.1-flash-1017
  - id: accounts/fireworks/routers/deepseek-flash-latest
    variant: priority
    from: 2026-11-17
    input: 0.375
    output: 1.5
    cache_read: 0.0075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
    listed_as: deepseek/deepseek-v4.1-flash-1017
  - id: accounts/fireworks/routers/deepseek-v4p1-flash-1017-spot
    from: 2026-11-17
    input: 0.21
    output: 0.84
    cache_read: 0.0042
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
    listed_as: deepseek/deepseek-v4.1-flash-1017
  - id: accounts/fireworks/routers/deepseek-v4p1-flash-1017-ultrafast
    variant: ultrafast
    from: 2026-11-17
    input: 2.4
    output: 9.6
    cache_read: 0.048
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - id: accounts/fireworks/routers/deepseek-v4p1-flash-spot
    from: 2026-11-17
    input: 0.21
    output: 0.84
    cache_read: 0.0042
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
    listed_as: deepseek/deepseek-v4.1-flash
  - {id: accounts/fireworks/routers/glm-5p2-fast, variant: fast, from: 2026-07-30, until: 2026-11-17, input: 2.1, output: 6.6, cache_read: 0.21, context: 1048575}
  - id: accounts/fireworks/routers/glm-5p3-fast
    variant: fast
    from: 2026-09-09
    input: 2.1
    output: 6.6
    cache_read: 0.39
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 262144
    context: 1048572
  - id: accounts/fireworks/routers/glm-5p3-spot
    from: 2026-11-17
    input: 0.98
    output: 3.08
    cache_read: 0.182
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 262144
    context: 1048573
    listed_as: zai/glm-5.3
  - id: accounts/fireworks/routers/glm-fast-latest
    from: 2026-11-17
    input: 2.1
    output: 6.6
    cache_read: 0.39
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 262144
    context: 1048572
    listed_as: zai/glm-5.3
  - id: accounts/fireworks/routers/glm-flash-latest
    from: 2026-11-17
    input: 0.15
    output: 0.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1048573
    listed_as: zai/glm-5.3-flash
  - id: accounts/fireworks/routers/glm-flash-latest
    variant: priority
    from: 2026-11-17
    input: 0.1875
    output: 0.625
    cache_read: 0.0375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1048573
    listed_as: zai/glm-5.3-flash
  - id: accounts/fireworks/routers/glm-latest
    from: 2026-11-17
    input: 1.4
    output: 4.4
    cache_read: 0.26
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 262144
    context: 1048573
    listed_as: zai/glm-5.3
  - id: accounts/fireworks/routers/glm-latest
    variant: priority
    from: 2026-11-17
    input: 1.75
    output: 5.5
    cache_read: 0.325
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 262144
    context: 1048573
    listed_as: zai/glm-5.3
  - id: accounts/fireworks/routers/kimi-fast-latest
    from: 2026-11-17
    input: 4.5
    output: 22.5
    cache_read: 0.45
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
    listed_as: moonshotai/kimi-k3
  - {id: accounts/fireworks/routers/kimi-k2p6-fast, variant: fast, from: 2026-07-30, until: 2026-09-09, input: 2, output: 8, cache_read: 0.3, context: 262000}
  - {id: accounts/fireworks/routers/kimi-k2p6-turbo, from: 2026-07-30, until: 2026-09-09, input: 2, output: 8, cache_read: 0.3, context: 262000}
  - {id: accounts/fireworks/routers/kimi-k2p7-code-fast, variant: fast, from: 2026-07-30, until: 2026-09-09, input: 1.9, output: 8, cache_read: 0.38, context: 262000}
  - id: accounts/fireworks/routers/kimi-k3-fast
    variant: fast
    from: 2026-07-30
    input: 4.5
    output: 22.5
    cache_read: 0.45
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
  - id: accounts/fireworks/routers/kimi-k3-spot
    from: 2026-11-17
    input: 2.1
    output: 10.5
    cache_read: 0.21
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
    listed_as: moonshotai/kimi-k3
  - id: accounts/fireworks/routers/kimi-latest
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
    listed_as: moonshotai/kimi-k3
  - id: accounts/fireworks/routers/kimi-latest
    variant: priority
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
    listed_as: moonshotai/kimi-k3
  - id: accounts/fireworks/routers/minimax-latest
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.06
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 512000
    context: 512000
    listed_as: minimax/minimax-m3
  - id: accounts/fireworks/routers/minimax-latest
    variant: priority
    from: 2026-11-17
    input: 0.45
    output: 1.8
    cache_read: 0.09
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 512000
    context: 512000
    listed_as: minimax/minimax-m3
  - id: accounts/fireworks/routers/qwen-max-latest
    from: 2026-11-17
    input: 2
    output: 6
    cache_read: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 262144
    listed_as: qwen/qwen3.8-max
  - id: accounts/fireworks/routers/qwen-max-latest
    variant: priority
    from: 2026-11-17
    input: 3
    output: 9
    cache_read: 0.375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 262144
    listed_as: qwen/qwen3.8-max
