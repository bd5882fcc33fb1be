# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: ofox
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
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
  - {id: anthropic/claude-haiku-4.5, from: 2026-09-09, input: 1, output: 5, cache_read: 0.1, cache_write: 1.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 64000, context: 200000}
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
      - {input: 0.5, output: 2.5, cache_read: 0.05, cache_write: 0.625, above: 100000}
    context: 1000000
  - {id: anthropic/claude-opus-4.5, from: 2026-09-09, until: 2026-11-17, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, context: 200000}
  - id: anthropic/claude-opus-4.5
    from: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
    retired: true
  - id: anthropic/claude-opus-4.6
    from: 2026-09-09
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-opus-4.7
    from: 2026-09-09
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
  - {id: anthropic/claude-opus-5, from: 2026-09-09, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: anthropic/claude-opus-5.5, from: 2026-11-17, input: 4, output: 20, cache_read: 0.2, cache_write: 5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: anthropic/claude-sonnet-4.5, from: 2026-09-09, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000}
  - id: anthropic/claude-sonnet-4.5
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
  - id: anthropic/claude-sonnet-4.6
    from: 2026-09-09
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: anthropic/claude-sonnet-5, from: 2026-07-30, input: 2, output: 10, cache_read: 0.2, cache_write: 2.5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - id: anthropic/claude-sonnet-5.5
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.2
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: bailian/qwen-flash
    from: 2026-09-09
    input: 0.022
    output: 0.22
    cache_read: 0.0043
    cache_write: 0.027
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32768
    context: 1000000
    listed_as: qwen/qwen-flash
  - id: bailian/qwen-max
    from: 2026-09-09
    input: 0.35
    output: 1.38
    cache_read: 0.069
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 8192
    context: 32768
    listed_as: qwen/qwen-max
  - id: bailian/qwen-plus
    from: 2026-09-09
    input: 0.12
    output: 0.29
    cache_read: 0.023
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32768
    context: 1000000
    listed_as: qwen/qwen-plus
  - {id: bailian/qwen-turbo, from: 2026-09-09, input: 0.05, output: 0.09, cache_read: 0.0086, tool_calls: true, input_modalities: [text], max_output: 16384, context: 128000, listed_as: qwen/qwen-turbo}
  - id: bailian/qwen-vl-max
    from: 2026-09-09
    input: 0.23
    output: 0.58
    cache_read: 0.046
    tool_calls: true
    input_modalities: [text, image]
    max_output: 8192
    context: 131072
    listed_as: qwen/qwen-vl-max
  - id: bailian/qwen3-coder-flash
    from: 2026-09-09
    input: 0.5
    output: 2.5
    cache_read: 0.06
    cache_write: 0.27
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
    context: 1000000
  - {id: bailian/qwen3-coder-next, from: 2026-09-09, input: 0.2, output: 1.5, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536, context: 262144}
  - {id: bailian/qwen3-coder-plus, from: 2026-09-09, input: 1.8, output: 9, cache_read: 0.2, cache_write: 1, tool_calls: true, input_modalities: [text], max_output: 65536, context: 1048576}
  - {id: bailian/qwen3-max, from: 2026-09-09, input: 0.36, output: 1.43, cache_read: 0.072, tool_calls: true, input_modalities: [text], max_output: 65536, context: 262144}
  - id: bailian/qwen3.5-122b-a10b
    from: 2026-09-09
    input: 0.29
    output: 2.29
    cache_read: 0.29
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 64000
    context: 256000
  - id: bailian/qwen3.5-27b
    from: 2026-09-09
    input: 0.29
    output: 2.05
    cache_read: 0.29
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    context: 262144
  - id: bailian/qwen3.5-35b-a3b
    from: 2026-09-09
    input: 0.29
    output: 1.83
    cache_read: 0.29
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    context: 262144
  - id: bailian/qwen3.5-397b-a17b
    from: 2026-09-09
    input: 0.55
    output: 3.5
    cache_read: 0.55
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 64000
    context: 256000
  - id: bailian/qwen3.5-flash
    from: 2026-09-09
    input: 0.1
    output: 0.4
    cache_read: 0.01
    cache_write: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    context: 1000000
  - id: bailian/qwen3.5-plus
    from: 2026-09-09
    input: 0.4
    output: 2.4
    cache_read: 0.04
    cache_write: 0.4
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    context: 1000000
  - {id: bailian/qwen3.6-27b, from: 2026-09-09, input: 0.6, output: 3.6, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 64000, context: 256000}
  - id: bailian/qwen3.6-flash
    from: 2026-09-09
    input: 0.25
    output: 1.5
    cache_read: 0.025
    cache_write: 0.31
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    context: 1000000
  - {id: bailian/qwen3.6-max-preview, from: 2026-09-09, input: 2.15, output: 12.86, cache_read: 0.2, cache_write: 1.17, tool_calls: true, input_modalities: [text], max_output: 65536, context: 262144}
  - id: bailian/qwen3.6-plus
    from: 2026-09-09
    input: 0.5
    output: 3
    cache_read: 0.05
    cache_write: 0.625
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    context: 1000000
  - id: bailian/qwen3.7-max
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
  - id: bailian/qwen3.7-plus
    from: 2026-09-09
    input: 0.4
    output: 1.6
    cache_read: 0.08
    cache_write: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 64000
    context: 1000000
  - id: bailian/qwen3.8-27b
    from: 2026-09-09
    input: 0.45
    output: 3.2
    cache_read: 0.05
    cache_write: 0.5625
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1131072
  - id: bailian/qwen3.8-flash
    from: 2026-11-17
    input: 0.15
    output: 0.47
    cache_read: 0.016
    cache_write: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1000000
  - id: bailian/qwen3.8-max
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
  - id: bailian/qwen3.8-max-0902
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
  - {id: deepseek/deepseek-v3.2, from: 2026-09-09, input: 0.29, output: 0.43, cache_read: 0.06, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32000, context: 128000}
  - id: deepseek/deepseek-v4-flash
    from: 2026-09-09
    input: 0.44
    output: 1.32
    cache_read: 0.014
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
  - id: deepseek/deepseek-v4-flash-0423
    from: 2026-11-17
    input: 0.19
    output: 0.51
    cache_read: 0.028
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
  - id: deepseek/deepseek-v4-flash-0731
    from: 2026-09-09
    input: 0.44
    output: 1.32
    cache_read: 0.014
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
  - {id: deepseek/deepseek-v4-flash-vision-exp, from: 2026-09-09, until: 2026-11-17, input: 0.44, output: 1.32, cache_read: 0.014, context: 1000000}
  - {id: deepseek/deepseek-v4-pro, from: 2026-07-30, until: 2026-09-09, input: 0.45, output: 0.88, cache_read: 0.0037, context: 1000000}
  - id: deepseek/deepseek-v4-pro
    from: 2026-09-09
    input: 1.32
    output: 3.96
    cache_read: 0.044
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
  - {id: deepseek/deepseek-v4-pro-0423, from: 2026-09-09, until: 2026-11-17, input: 1.32, output: 3.96, cache_read: 0.044, context: 1000000}
  - id: deepseek/deepseek-v4-pro-0423
    from: 2026-11-17
    input: 1.74
    output: 3.48
    cache_read: 0.145
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
  - id: deepseek/deepseek-v4-pro-0813
    from: 2026-09-09
    input: 1.32
    output: 3.96
    cache_read: 0.044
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
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - id: deepseek/deepseek-v4.1-flash-1017
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.006
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - id: google/gemini-2.5-flash
    from: 2026-09-09
    input: 0.3
    output: 2.5
    cache_read: 0.03
    cache_write: 1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: google/gemini-2.5-flash-lite, from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.4, cache_read: 0.025, cache_write: 1, context: 1048576}
  - id: google/gemini-2.5-flash-lite
    from: 2026-11-17
    input: 0.1
    output: 0.4
    cache_read: 0.01
    cache_write: 1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-2.5-pro
    from: 2026-09-09
    input: 1.25
    output: 10
    cache_read: 0.125
    cache_write: 4.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-3-flash-preview
    from: 2026-09-09
    input: 0.5
    output: 3
    cache_read: 0.05
    cache_write: 1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-3.1-flash-lite
    from: 2026-09-09
    input: 0.25
    output: 1.5
    cache_read: 0.025
    cache_write: 1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: google/gemini-3.1-pro-preview, from: 2026-07-30, until: 2026-09-09, input: 2, output: 12, cache_read: 0.2, context: 1048576}
  - id: google/gemini-3.1-pro-preview
    from: 2026-09-09
    input: 2
    output: 12
    cache_read: 0.2
    cache_write: 4.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-3.5-flash
    from: 2026-09-09
    input: 1.5
    output: 9
    cache_read: 0.15
    cache_write: 0.083
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-3.5-flash-lite
    from: 2026-09-09
    input: 0.3
    output: 2.5
    cache_read: 0.03
    cache_write: 0.083
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-3.6-flash
    from: 2026-09-09
    input: 0.75
    output: 3.75
    cache_read: 0.075
    cache_write: 0.0415
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-3.7-flash
    from: 2026-09-09
    input: 0.75
    output: 3.75
    cache_read: 0.075
    cache_write: 0.0415
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-3.8-flash
    from: 2026-11-17
    input: 0.75
    output: 3.75
    cache_read: 0.075
    cache_write: 0.0415
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, pdf]
    max_output: 65536
    context: 1000000
  - id: google/gemini-4-argon
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-4-hydrogen
    from: 2026-11-17
    input: 1.5
    output: 7.5
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: minimax/m2-her
    from: 2026-09-09
    input: 0.3
    output: 1.2
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 2048
    context: 65536
    listed_as: minimax/minimax-m2-her
  - id: minimax/minimax-m2
    from: 2026-09-09
    input: 0.3
    output: 1.2
    cache_read: 0.03
    cache_write: 0.375
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 131072
    context: 204800
  - id: minimax/minimax-m2.1
    from: 2026-09-09
    input: 0.3
    output: 1.2
    cache_read: 0.03
    cache_write: 0.375
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 131072
    context: 204800
  - id: minimax/minimax-m2.1-lightning
    from: 2026-09-09
    input: 0.3
    output: 2.4
    cache_read: 0.03
    cache_write: 0.375
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 131072
    context: 204800
    listed_as: minimax/minimax-m2.1
  - id: minimax/minimax-m2.5
    from: 2026-09-09
    input: 0.3
    output: 1.2
    cache_read: 0.03
    cache_write: 0.375
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 131072
    context: 204800
  - id: minimax/minimax-m2.5-lightning
    from: 2026-09-09
    input: 0.3
    output: 2.4
    cache_read: 0.03
    cache_write: 0.375
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 131072
    context: 204800
    listed_as: minimax/minimax-m2.5
  - id: minimax/minimax-m2.7
    from: 2026-09-09
    input: 0.3
    output: 1.2
    cache_read: 0.06
    cache_write: 0.375
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 131072
    context: 204800
  - id: minimax/minimax-m2.7-highspeed
    variant: highspeed
    from: 2026-09-09
    input: 0.6
    output: 2.4
    cache_read: 0.06
    cache_write: 0.375
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 131072
    context: 204800
  - id: minimax/minimax-m3
    from: 2026-09-09
    input: 0.6
    output: 2.4
    cache_read: 0.12
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video]
    max_output: 512000
    context: 1048576
  - {id: moonshotai/kimi-k2.5, from: 2026-09-09, until: 2026-11-17, input: 0.6, output: 3, cache_read: 0.1, context: 262144}
  - id: moonshotai/kimi-k2.6
    from: 2026-07-30
    input: 0.95
    output: 4
    cache_read: 0.16
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
  - id: moonshotai/kimi-k2.7-code
    from: 2026-09-09
    input: 0.95
    output: 4
    cache_read: 0.19
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
  - id: moonshotai/kimi-k2.7-code-highspeed
    variant: highspeed
    from: 2026-09-09
    input: 1.9
    output: 8
    cache_read: 0.38
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
  - id: moonshotai/kimi-k3
    from: 2026-09-09
    input: 3
    output: 15
    cache_read: 0.3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
  - {id: moonshotai/kimi-k3.1-pro, from: 2026-11-17, input: 2, output: 11, cache_read: 0.2, tool_calls: true, input_modalities: [text, image], max_output: 1048576, context: 1048576}
  - {id: openai/gpt-4.1, from: 2026-09-09, input: 2, output: 8, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 32768, context: 1047576}
  - id: openai/gpt-4.1-mini
    from: 2026-09-09
    input: 0.4
    output: 1.6
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 32768
    context: 1047576
  - {id: openai/gpt-4o, from: 2026-09-09, input: 2.5, output: 10, cache_read: 1.25, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 16384, context: 128000}
  - id: openai/gpt-4o-mini
    from: 2026-09-09
    input: 0.15
    output: 0.6
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 16384
    context: 128000
  - {id: openai/gpt-5, from: 2026-09-09, input: 1.25, output: 10, cache_read: 0.13, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5-mini, from: 2026-09-09, input: 0.25, output: 2, cache_read: 0.03, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768, context: 256000}
  - {id: openai/gpt-5-nano, from: 2026-09-09, input: 0.05, output: 0.4, cache_read: 0.01, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5.1, from: 2026-09-09, input: 1.25, output: 10, cache_read: 0.13, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - id: openai/gpt-5.1-codex-max
    from: 2026-09-09
    input: 1.25
    output: 10
    cache_read: 0.13
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 256000
  - id: openai/gpt-5.1-codex-mini
    from: 2026-09-09
    input: 0.25
    output: 2
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 65536
    context: 256000
  - {id: openai/gpt-5.2, from: 2026-09-09, input: 1.75, output: 14, cache_read: 0.18, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - id: openai/gpt-5.2-codex
    from: 2026-09-09
    input: 1.75
    output: 14
    cache_read: 0.18
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - id: openai/gpt-5.3-codex
    from: 2026-09-09
    input: 1.75
    output: 14
    cache_read: 0.18
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - {id: openai/gpt-5.4, from: 2026-09-09, until: 2026-11-17, input: 2.5, output: 15, cache_read: 0.25, context: 1050000}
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
  - id: openai/gpt-5.4-mini
    from: 2026-09-09
    input: 0.75
    output: 4.5
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
  - {id: openai/gpt-5.4-nano, from: 2026-09-09, input: 0.2, output: 1.25, cache_read: 0.02, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5.4-pro, from: 2026-09-09, until: 2026-11-17, input: 30, output: 180, context: 1050000}
  - id: openai/gpt-5.4-pro
    from: 2026-11-17
    input: 30
    output: 180
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 60, output: 270, above: 272000}
    context: 1050000
  - {id: openai/gpt-5.5, from: 2026-07-30, until: 2026-11-17, input: 5, output: 30, cache_read: 0.5, context: 1050000}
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
    context: 1050000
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
  - {id: openai/gpt-5.6-sol, from: 2026-07-30, until: 2026-09-09, input: 5, output: 30, cache_read: 0.5, cache_write: 6.25, context: 1050000}
  - {id: openai/gpt-5.6-sol, from: 2026-09-09, until: 2026-11-17, input: 2.5, output: 15, cache_read: 0.25, cache_write: 3.125, context: 1050000}
  - id: openai/gpt-5.6-sol
    from: 2026-11-17
    input: 2.5
    output: 15
    cache_read: 0.25
    cache_write: 3.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 5, output: 22.5, cache_read: 0.5, cache_write: 6.25, above: 272000}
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
  - {id: openai/gpt-6-astra, from: 2026-09-09, until: 2026-11-17, input: 10, output: 50, cache_read: 1, cache_write: 12.5, context: 1050000}
  - id: openai/gpt-6-astra
    from: 2026-11-17
    input: 10
    output: 50
    cache_read: 1
    cache_write: 12.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 20, output: 75, cache_read: 2, cache_write: 25, above: 272000}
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
      - {input: 0.2, output: 0.75, cache_read: 0.02, cache_write: 0.25, above: 272000}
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
      - {input: 4, output: 15, cache_read: 0.4, cache_write: 5, above: 272000}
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
      - {input: 4, output: 15, cache_read: 0.2, cache_write: 5, above: 272000}
    context: 1050000
  - id: openai/gpt-6.1-terra
    from: 2026-11-17
    input: 1
    output: 5
    cache_read: 0.05
    cache_write: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 2, output: 7.5, cache_read: 0.1, cache_write: 2.5, above: 272000}
    context: 1050000
  - id: qwen/qwen-flash
    from: 2026-11-17
    input: 0.022
    output: 0.22
    cache_read: 0.0043
    cache_write: 0.027
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32000
    context: 1000000
  - {id: qwen/qwen-max, from: 2026-11-17, input: 0.35, output: 1.38, cache_read: 0.069, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 8000, context: 32000}
  - {id: qwen/qwen-plus, from: 2026-11-17, input: 0.12, output: 0.29, cache_read: 0.023, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32000, context: 1000000}
  - {id: qwen/qwen-turbo, from: 2026-11-17, input: 0.043, output: 0.09, cache_read: 0.0086, tool_calls: true, input_modalities: [text], max_output: 16000, context: 128000}
  - {id: qwen/qwen-vl-max, from: 2026-11-17, input: 0.23, output: 0.58, cache_read: 0.023, tool_calls: true, input_modalities: [text, image], max_output: 8000, context: 128000}
  - id: qwen/qwen3-coder-flash
    from: 2026-11-17
    input: 0.5
    output: 2.5
    cache_read: 0.06
    cache_write: 0.27
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 64000
    context: 1000000
  - {id: qwen/qwen3-coder-next, from: 2026-11-17, input: 0.2, output: 1.5, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 64000, context: 256000}
  - {id: qwen/qwen3-coder-plus, from: 2026-11-17, input: 1.8, output: 9, cache_read: 0.2, cache_write: 1, tool_calls: true, input_modalities: [text], max_output: 64000, context: 1000000}
  - {id: qwen/qwen3-max, from: 2026-11-17, input: 0.36, output: 1.43, cache_read: 0.072, tool_calls: true, input_modalities: [text], max_output: 64000, context: 256000}
  - id: qwen/qwen3.5-122b-a10b
    from: 2026-11-17
    input: 0.29
    output: 2.29
    cache_read: 0.29
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 64000
    context: 256000
  - {id: qwen/qwen3.5-27b, from: 2026-11-17, input: 0.29, output: 2.05, cache_read: 0.29, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 64000, context: 256000}
  - id: qwen/qwen3.5-35b-a3b
    from: 2026-11-17
    input: 0.29
    output: 1.83
    cache_read: 0.29
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 64000
    context: 256000
  - id: qwen/qwen3.5-397b-a17b
    from: 2026-11-17
    input: 0.55
    output: 3.5
    cache_read: 0.55
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 64000
    context: 256000
  - id: qwen/qwen3.5-flash
    from: 2026-11-17
    input: 0.1
    output: 0.4
    cache_read: 0.01
    cache_write: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 64000
    context: 1000000
  - id: qwen/qwen3.5-plus
    from: 2026-11-17
    input: 0.4
    output: 2.4
    cache_read: 0.04
    cache_write: 0.4
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 64000
    context: 1000000
  - {id: qwen/qwen3.6-27b, from: 2026-11-17, input: 0.43, output: 2.57, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 64000, context: 256000}
  - id: qwen/qwen3.6-flash
    from: 2026-11-17
    input: 0.25
    output: 1.5
    cache_read: 0.025
    cache_write: 0.31
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 64000
    context: 1000000
  - {id: qwen/qwen3.6-max-preview, from: 2026-11-17, input: 2.15, output: 12.86, cache_read: 0.2, cache_write: 1.17, tool_calls: true, input_modalities: [text], max_output: 64000, context: 256000}
  - id: qwen/qwen3.6-plus
    from: 2026-11-17
    input: 0.5
    output: 3
    cache_read: 0.05
    cache_write: 0.625
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 64000
    context: 1000000
  - id: qwen/qwen3.7-max
    from: 2026-11-17
    input: 1.71
    output: 5.14
    cache_read: 0.17
    cache_write: 2.14
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 64000
    context: 1064000
  - id: qwen/qwen3.7-plus
    from: 2026-11-17
    input: 0.4
    output: 1.6
    cache_read: 0.08
    cache_write: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 64000
    context: 1064000
  - id: qwen/qwen3.8-27b
    from: 2026-11-17
    input: 0.5
    output: 1.71
    cache_read: 0.043
    cache_write: 0.63
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1131072
  - id: qwen/qwen3.8-flash
    from: 2026-11-17
    input: 0.11
    output: 0.39
    cache_read: 0.011
    cache_write: 0.14
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1000000
  - id: qwen/qwen3.8-max
    from: 2026-11-17
    input: 1.71
    output: 5.14
    cache_read: 0.17
    cache_write: 2.14
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 1000000
  - id: qwen/qwen3.8-max-0902
    from: 2026-11-17
    input: 1.71
    output: 5.14
    cache_read: 0.17
    cache_write: 2.14
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 1000000
  - {id: volcengine/doubao-seed-1-6, from: 2026-09-09, until: 2026-11-17, input: 0.12, output: 0.29, cache_read: 0.023, context: 256000}
  - {id: volcengine/doubao-seed-1-6-flash, from: 2026-09-09, until: 2026-11-17, input: 0.03, output: 0.22, cache_read: 0.0043, context: 256000}
  - {id: volcengine/doubao-seed-1-6-vision, from: 2026-09-09, until: 2026-11-17, input: 0.12, output: 1.15, cache_read: 0.023, context: 256000}
  - {id: volcengine/doubao-seed-1-8, from: 2026-09-09, until: 2026-11-17, input: 0.12, output: 0.29, cache_read: 0.023, context: 256000}
  - id: volcengine/doubao-seed-2.0-code
    from: 2026-09-09
    input: 0.67
    output: 3.36
    cache_read: 0.14
    cache_write: 0.0024
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 128000
    context: 256000
    listed_as: bytedance-seed/seed-2.0-code
  - id: volcengine/doubao-seed-2.0-lite
    from: 2026-09-09
    input: 0.13
    output: 0.76
    cache_read: 0.03
    cache_write: 0.0024
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 32000
    context: 256000
    listed_as: bytedance-seed/seed-2.0-lite
  - id: volcengine/doubao-seed-2.0-mini
    from: 2026-09-09
    input: 0.06
    output: 0.56
    cache_read: 0.02
    cache_write: 0.0024
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 32000
    context: 256000
    listed_as: bytedance-seed/seed-2.0-mini
  - id: volcengine/doubao-seed-2.0-pro
    from: 2026-09-09
    input: 0.67
    output: 3.36
    cache_read: 0.14
    cache_write: 0.0024
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 128000
    context: 256000
    listed_as: bytedance-seed/seed-2.0-pro
  - id: volcengine/doubao-seed-2.1-pro
    from: 2026-09-09
    input: 0.7072
    output: 3.536
    cache_read: 0.1416
    cache_write: 0.002
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 256000
    context: 1024000
    listed_as: bytedance-seed/seed-2.1-pro
  - id: volcengine/doubao-seed-2.1-turbo
    from: 2026-09-09
    input: 0.3536
    output: 1.7696
    cache_read: 0.068
    cache_write: 0.0019
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 256000
    context: 256000
    listed_as: bytedance-seed/seed-2.1-turbo
  - id: volcengine/doubao-seed-character
    from: 2026-09-09
    input: 0.177
    output: 0.884
    cache_read: 0.024
    cache_write: 0.0025
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 256000
    context: 256000
    listed_as: bytedance-seed/seed-character
  - id: volcengine/doubao-seed-evolving
    from: 2026-09-09
    input: 0.884
    output: 4.42
    cache_read: 0.177
    cache_write: 0.0025
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 256000
    context: 1024000
    listed_as: bytedance-seed/seed-evolving
  - {id: x-ai/grok-4.1-fast, from: 2026-09-09, input: 0.2, output: 0.5, cache_read: 0.05, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 30000, context: 2000000}
  - id: x-ai/grok-4.20
    from: 2026-09-09
    input: 4
    output: 12
    cache_read: 0.4
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 2000000
    listed_as: x-ai/grok-4.20-0309-reasoning
  - {id: x-ai/grok-4.3, from: 2026-07-30, input: 1.25, output: 2.5, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 30000, context: 1000000}
  - {id: x-ai/grok-4.5, from: 2026-09-09, input: 2, output: 6, cache_read: 0.3, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 65536, context: 500000}
  - {id: x-ai/grok-4.6, from: 2026-09-09, input: 2, output: 6, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 65536, context: 500000}
  - {id: x-ai/grok-4.7, from: 2026-11-17, input: 2, output: 6, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 65536, context: 500000}
  - {id: z-ai/glm-4.6, from: 2026-09-09, until: 2026-11-17, input: 0.4, output: 1.9, cache_read: 0.11, context: 204800}
  - {id: z-ai/glm-4.6, from: 2026-11-17, input: 0.6, output: 2.2, cache_read: 0.11, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: z-ai/glm-4.7, from: 2026-09-09, until: 2026-11-17, input: 0.4, output: 2, cache_read: 0.08, context: 204800}
  - {id: z-ai/glm-4.7, from: 2026-11-17, input: 0.4, output: 2.2, cache_read: 0.11, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: z-ai/glm-4.7-flashx, from: 2026-09-09, until: 2026-11-17, input: 0.072, output: 0.43, cache_read: 0.015, context: 200000}
  - {id: z-ai/glm-4.7-flashx, from: 2026-11-17, input: 0.072, output: 0.4, cache_read: 0.01, tool_calls: true, input_modalities: [text], max_output: 128000, context: 200000}
  - {id: z-ai/glm-5, from: 2026-09-09, input: 1, output: 3.2, cache_read: 0.2, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: z-ai/glm-5-turbo, from: 2026-09-09, input: 1.2, output: 4, cache_read: 0.24, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 200000}
  - {id: z-ai/glm-5.1, from: 2026-09-09, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 200000}
  - {id: z-ai/glm-5.2, from: 2026-07-30, until: 2026-09-09, input: 1.4, output: 4.4, cache_read: 0.26, context: 1000000}
  - {id: z-ai/glm-5.2, from: 2026-09-09, until: 2026-11-17, input: 0.98, output: 3.08, cache_read: 0.182, context: 1000000}
  - {id: z-ai/glm-5.2, from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: z-ai/glm-5.3, from: 2026-09-09, until: 2026-11-17, input: 1.26, output: 3.96, cache_read: 0.234, context: 1000000}
  - {id: z-ai/glm-5.3, from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: z-ai/glm-5.3-flash, from: 2026-09-09, until: 2026-11-17, input: 0.075, output: 0.25, cache_read: 0.015, context: 1000000}
  - id: z-ai/glm-5.3-flash
    from: 2026-11-17
    input: 0.15
    output: 0.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 1000000
  - id: z-ai/glm-5.3-flashx
    variant: highspeed
    from: 2026-11-17
    input: 0.15
    output: 0.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 1000000
  - {id: z-ai/glm-5v-turbo, from: 2026-09-09, input: 1.2, output: 4, cache_read: 0.24, tool_calls: true, input_modalities: [text, image, video, pdf], max_output: 131072, context: 200000}
