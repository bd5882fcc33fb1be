# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: abliteratedllm
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: deepseek-v4.1-flash-1017
    from: 2026-11-17
    input: 0.27
    output: 1.08
    cache_read: 0.0054
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
  - id: deepseek-v4.1-flash-1017
    variant: priority
    from: 2026-11-17
    input: 0.3375
    output: 1.35
    cache_read: 0.00675
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
  - id: deepseek-v4.1-flash-1017-ultrafast
    variant: ultrafast
    from: 2026-11-17
    input: 2.16
    output: 8.64
    cache_read: 0.0432
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 1048576
    context: 1048576
  - id: deepseek-v4.1-flash-original
    from: 2026-11-17
    input: 0.27
    output: 1.08
    cache_read: 0.0054
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
    listed_as: deepseek/deepseek-v4.1-flash
  - id: deepseek-v4.1-flash-original
    variant: priority
    from: 2026-11-17
    input: 0.3375
    output: 1.35
    cache_read: 0.00675
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
    listed_as: deepseek/deepseek-v4.1-flash
  - {id: ember-1, from: 2026-11-17, input: 2.7, output: 13.5, cache_read: 0.27, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 1048576, context: 1048576}
  - {id: glm-5.3, from: 2026-11-17, input: 1.26, output: 3.96, cache_read: 0.234, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 1048576, context: 1048576}
  - id: glm-5.3
    variant: priority
    from: 2026-11-17
    input: 1.575
    output: 4.95
    cache_read: 0.2925
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 1048576
    context: 1048576
  - id: glm-5.3-fast
    variant: fast
    from: 2026-11-17
    input: 1.89
    output: 5.94
    cache_read: 0.351
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 1048576
    context: 1048576
  - id: glm-5.3-flash
    from: 2026-11-17
    input: 0.135
    output: 0.45
    cache_read: 0.027
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
  - id: glm-5.3-flash
    variant: priority
    from: 2026-11-17
    input: 0.16875
    output: 0.5625
    cache_read: 0.03375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
  - id: glm-5.3-flash-abliterated
    from: 2026-11-17
    input: 0.0977
    output: 0.3421
    cache_read: 0.0098
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1048576
    listed_as: zai/glm-5.3-flash
  - {id: kimi-k3, from: 2026-11-17, input: 2.7, output: 13.5, cache_read: 0.27, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 1048576, context: 1048576}
  - id: kimi-k3
    variant: priority
    from: 2026-11-17
    input: 3.375
    output: 16.875
    cache_read: 0.3375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
  - id: kimi-k3-fast
    variant: fast
    from: 2026-11-17
    input: 4.05
    output: 20.25
    cache_read: 0.405
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
  - {id: kimi-k3.1-pro, from: 2026-11-17, input: 1.8, output: 9, cache_read: 0.18, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 1048576, context: 1048576}
  - id: kimi-k3.1-pro
    variant: priority
    from: 2026-11-17
    input: 2.7
    output: 13.5
    cache_read: 0.27
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
  - {id: minimax-m3, from: 2026-11-17, input: 0.27, output: 1.08, cache_read: 0.054, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 512000, context: 512000}
  - id: minimax-m3
    variant: priority
    from: 2026-11-17
    input: 0.405
    output: 1.62
    cache_read: 0.081
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 512000
    context: 512000
  - id: muse-spark-open
    from: 2026-11-17
    input: 1.125
    output: 3.825
    cache_read: 0.135
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
  - id: muse-spark-open
    variant: priority
    from: 2026-11-17
    input: 1.6875
    output: 5.7375
    cache_read: 0.2025
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
  - {id: qwen3.8-2.4t-a95b, from: 2026-11-17, input: 1.8, output: 5.4, cache_read: 0.225, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262144, context: 262144}
  - {id: qwen3.8-max, from: 2026-11-17, input: 1.8, output: 5.4, cache_read: 0.225, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262144, context: 262144}
  - id: qwen3.8-max
    variant: priority
    from: 2026-11-17
    input: 2.7
    output: 8.1
    cache_read: 0.3375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
