# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: neuralwatt
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek-v4-flash, from: 2026-09-09, until: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.028, context: 1048560}
  - {id: deepseek-v4-flash-flex, variant: flex, from: 2026-09-09, until: 2026-11-17, input: 0.091, output: 0.182, cache_read: 0.0182, context: 1048560}
  - {id: deepseek-v4-pro, from: 2026-09-09, until: 2026-11-17, input: 1, output: 3, cache_read: 0.1, context: 1048560}
  - id: deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.015
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 393216
    context: 1048560
    listed_as: deepseek/deepseek-v4.1-flash-1017
  - id: deepseek-v4.1-flash-flex
    variant: flex
    from: 2026-11-17
    input: 0.0975
    output: 0.39
    cache_read: 0.00975
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 393216
    context: 1048560
    listed_as: deepseek/deepseek-v4.1-flash-1017
  - id: deepseek-v4.1-flash-speed
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.015
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 393216
    context: 1048560
    listed_as: deepseek/deepseek-v4.1-flash-1017
  - id: gemma-4-31b
    from: 2026-09-09
    input: 0.144
    output: 0.42
    cache_read: 0.0144
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 16384
    context: 262128
    listed_as: google/gemma-4-31b-it
  - {id: glm-5-fast, variant: fast, from: 2026-05-11, until: 2026-07-30, input: 1.1, output: 3.6, context: 200000}
  - {id: glm-5.1-fast, variant: fast, from: 2026-05-11, until: 2026-07-30, input: 1.1, output: 3.6, context: 200000}
  - {id: glm-5.2, from: 2026-07-30, until: 2026-09-09, input: 1.45, output: 4.5, cache_read: 0.3625, context: 1048560}
  - {id: glm-5.2, from: 2026-09-09, until: 2026-11-17, input: 1.45, output: 4.5, cache_read: 0.145, context: 1048560}
  - {id: glm-5.2-fast, variant: fast, from: 2026-07-30, until: 2026-09-09, input: 1.45, output: 4.5, cache_read: 0.3625, context: 1048560}
  - {id: glm-5.2-fast, variant: fast, from: 2026-09-09, until: 2026-11-17, input: 1.45, output: 4.5, cache_read: 0.145, context: 1048560}
  - {id: glm-5.2-flex, variant: flex, from: 2026-07-30, until: 2026-09-09, input: 0.725, output: 2.25, cache_read: 0.18125, context: 1048560}
  - {id: glm-5.2-flex, variant: flex, from: 2026-09-09, until: 2026-11-17, input: 0.9425, output: 2.925, cache_read: 0.09425, context: 1048560}
  - {id: glm-5.2-short, from: 2026-07-30, until: 2026-09-09, input: 1.45, output: 4.5, cache_read: 0.3625, context: 199984}
  - {id: glm-5.2-short, from: 2026-09-09, until: 2026-11-17, input: 1.45, output: 4.5, cache_read: 0.145, context: 199984}
  - {id: glm-5.2-short-fast, variant: fast, from: 2026-07-30, until: 2026-09-09, input: 1.45, output: 4.5, cache_read: 0.3625, context: 199984}
  - {id: glm-5.2-short-fast, variant: fast, from: 2026-09-09, until: 2026-11-17, input: 1.45, output: 4.5, cache_read: 0.145, context: 199984}
  - {id: glm-5.2-short-fast-flex, variant: fast+flex, from: 2026-07-30, until: 2026-09-09, input: 0.725, output: 2.25, cache_read: 0.18125, context: 199984}
  - {id: glm-5.2-short-fast-flex, variant: fast+flex, from: 2026-09-09, until: 2026-11-17, input: 0.9425, output: 2.925, cache_read: 0.09425, context: 199984}
  - {id: glm-5.2-short-flex, variant: flex, from: 2026-07-30, until: 2026-09-09, input: 0.725, output: 2.25, cache_read: 0.18125, context: 199984}
  - {id: glm-5.2-short-flex, variant: flex, from: 2026-09-09, until: 2026-11-17, input: 0.9425, output: 2.925, cache_read: 0.09425, context: 199984}
  - {id: glm-5.3, from: 2026-09-09, input: 1.45, output: 4.5, cache_read: 0.145, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 1048560, context: 1048560}
  - {id: glm-5.3-flash, from: 2026-11-17, input: 0.15, output: 0.5, cache_read: 0.03, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 1048560, context: 1048560}
  - id: glm-5.3-flash-flex
    variant: flex
    from: 2026-11-17
    input: 0.0975
    output: 0.325
    cache_read: 0.0195
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048560
    context: 1048560
  - id: glm-5.3-flex
    variant: flex
    from: 2026-11-17
    input: 0.9425
    output: 2.925
    cache_read: 0.09425
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 1048560
    context: 1048560
  - {id: kimi-k2.5-fast, variant: fast, from: 2026-05-11, until: 2026-07-30, input: 0.52, output: 2.59, context: 262144}
  - {id: kimi-k2.5-fast, variant: fast, from: 2026-07-30, until: 2026-09-09, input: 0.52, output: 2.59, cache_read: 0.13, context: 262128}
  - {id: kimi-k2.6-fast, variant: fast, from: 2026-05-11, until: 2026-07-30, input: 0.69, output: 3.22, context: 262144}
  - {id: kimi-k2.6-fast, variant: fast, from: 2026-07-30, until: 2026-09-09, input: 0.69, output: 3.22, cache_read: 0.1725, context: 262128}
  - {id: kimi-k2.6-flex, variant: flex, from: 2026-07-30, until: 2026-09-09, input: 0.345, output: 1.61, cache_read: 0.08625, context: 262128}
  - {id: kimi-k2.7-code, from: 2026-09-09, until: 2026-11-17, input: 0.95, output: 4, cache_read: 0.095, context: 262128}
  - {id: kimi-k2.7-code-fast, variant: fast, from: 2026-09-09, until: 2026-11-17, input: 0.95, output: 4, cache_read: 0.095, context: 262128}
  - {id: kimi-k2.7-code-flex, variant: flex, from: 2026-07-30, until: 2026-09-09, input: 0.475, output: 2, cache_read: 0.11875, context: 262144}
  - {id: kimi-k2.7-code-flex, variant: flex, from: 2026-09-09, until: 2026-11-17, input: 0.6175, output: 2.6, cache_read: 0.06175, context: 262128}
  - {id: kimi-k3, from: 2026-09-09, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, context: 1048560}
  - {id: kimi-k3-fast, variant: fast, from: 2026-09-09, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, context: 1048560}
  - {id: kimi-k3-flex, variant: flex, from: 2026-09-09, until: 2026-11-17, input: 1.95, output: 9.75, cache_read: 0.195, context: 1048560}
  - {id: kimi-k3.1-pro, from: 2026-11-17, input: 2, output: 10, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 1048560, context: 1048560}
  - id: kimi-k3.1-pro-flex
    variant: flex
    from: 2026-11-17
    input: 1.3
    output: 6.5
    cache_read: 0.13
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048560
    context: 1048560
  - id: mimo-v2.6-pro
    from: 2026-11-17
    input: 0.435
    output: 0.87
    cache_read: 0.0036
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio]
    max_output: 393216
    context: 1048560
  - id: mimo-v2.6-pro-flex
    variant: flex
    from: 2026-11-17
    input: 0.28275
    output: 0.5655
    cache_read: 0.00234
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio]
    max_output: 393216
    context: 1048560
  - {id: MiniMaxAI/MiniMax-M2.5, from: 2026-05-11, until: 2026-07-30, input: 0.35, output: 1.38, context: 196608}
  - {id: mistralai/Devstral-Small-2-24B-Instruct-2512, from: 2026-05-11, until: 2026-07-30, input: 0.12, output: 0.35, context: 262144}
  - {id: moonshotai/Kimi-K2.5, from: 2026-05-11, until: 2026-07-30, input: 0.52, output: 2.59, context: 262144}
  - {id: moonshotai/Kimi-K2.5, from: 2026-07-30, until: 2026-09-09, input: 0.52, output: 2.59, cache_read: 0.13, context: 262128}
  - {id: moonshotai/Kimi-K2.6, from: 2026-05-11, until: 2026-07-30, input: 0.69, output: 3.22, context: 262144}
  - {id: moonshotai/Kimi-K2.6, from: 2026-07-30, until: 2026-09-09, input: 0.69, output: 3.22, cache_read: 0.1725, context: 262128}
  - {id: moonshotai/Kimi-K2.7-Code, from: 2026-07-30, until: 2026-09-09, input: 0.95, output: 4, cache_read: 0.2375, context: 262144}
  - id: nw-flash
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.015
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 393216
    context: 1048560
    listed_as: deepseek/deepseek-v4.1-flash-1017
  - id: nw-flash-flex
    variant: flex
    from: 2026-11-17
    input: 0.0975
    output: 0.39
    cache_read: 0.00975
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 393216
    context: 1048560
    listed_as: deepseek/deepseek-v4.1-flash-1017
  - id: nw-large
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048560
    context: 1048560
    listed_as: moonshotai/kimi-k3.1-pro
  - id: nw-large-flex
    variant: flex
    from: 2026-11-17
    input: 1.3
    output: 6.5
    cache_read: 0.13
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048560
    context: 1048560
    listed_as: moonshotai/kimi-k3.1-pro
  - id: nw-small
    from: 2026-11-17
    input: 0.45
    output: 3.2
    cache_read: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 262128
    listed_as: qwen/qwen3.8-27b
  - id: nw-small-flex
    variant: flex
    from: 2026-11-17
    input: 0.2925
    output: 2.08
    cache_read: 0.1625
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 262128
    listed_as: qwen/qwen3.8-27b
  - {id: openai/gpt-oss-20b, from: 2026-05-11, until: 2026-07-30, input: 0.03, output: 0.16, context: 16384}
  - {id: qwen-3.8-27b, from: 2026-09-09, input: 0.45, output: 3.2, cache_read: 0.25, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 131072, context: 262128}
  - id: qwen-3.8-27b-flex
    variant: flex
    from: 2026-11-17
    input: 0.2925
    output: 2.08
    cache_read: 0.1625
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 262128
  - {id: Qwen/Qwen3.5-397B-A17B-FP8, variant: fp8, from: 2026-05-11, until: 2026-07-30, input: 0.69, output: 4.14, context: 262144}
  - {id: Qwen/Qwen3.5-397B-A17B-FP8, variant: fp8, from: 2026-07-30, until: 2026-09-09, input: 0.69, output: 4.14, cache_read: 0.1725, context: 262128}
  - {id: Qwen/Qwen3.6-35B-A3B, from: 2026-05-11, until: 2026-07-30, input: 0.05, output: 0.1, context: 131072}
  - {id: Qwen/Qwen3.6-35B-A3B, from: 2026-07-30, until: 2026-09-09, input: 0.29, output: 1.15, cache_read: 0.0725, context: 131056}
  - {id: qwen3.5-397b-fast, variant: fast, from: 2026-05-11, until: 2026-07-30, input: 0.69, output: 4.14, context: 262144}
  - {id: qwen3.5-397b-fast, variant: fast, from: 2026-07-30, until: 2026-09-09, input: 0.69, output: 4.14, cache_read: 0.1725, context: 262128}
  - id: qwen3.6-35b
    from: 2026-09-09
    input: 0.29
    output: 1.15
    cache_read: 0.029
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131056
    context: 262128
    listed_as: qwen/qwen3.6-35b-a3b
  - {id: qwen3.6-35b-fast, variant: fast, from: 2026-05-11, until: 2026-07-30, input: 0.05, output: 0.1, context: 131072}
  - {id: qwen3.6-35b-fast, variant: fast, from: 2026-07-30, until: 2026-09-09, input: 0.29, output: 1.15, cache_read: 0.0725, context: 131056}
  - id: qwen3.6-35b-fast
    variant: fast
    from: 2026-09-09
    input: 0.29
    output: 1.15
    cache_read: 0.029
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131056
    context: 262128
    listed_as: qwen/qwen3.6-35b-a3b
  - id: qwen3.6-35b-flex
    variant: flex
    from: 2026-11-17
    input: 0.1885
    output: 0.7475
    cache_read: 0.01885
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131056
    context: 262128
    listed_as: qwen/qwen3.6-35b-a3b
  - {id: zai-org/GLM-5.1-FP8, variant: fp8, from: 2026-05-11, until: 2026-07-30, input: 1.1, output: 3.6, context: 200000}
