# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: crossmodel
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: anthropic/claude-fable-5
    from: 2026-07-30
    input: 10
    output: 50
    cache_read: 1
    cache_write: 12.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-fable-5-1
    from: 2026-09-09
    input: 10
    output: 50
    cache_read: 0.25
    cache_write: 12.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-fable-5-2
    from: 2026-11-17
    input: 8
    output: 40
    cache_read: 0.2
    cache_write: 10
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-haiku-4-5
    from: 2026-07-30
    input: 1
    output: 5
    cache_read: 0.1
    cache_write: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 64000
    context: 200000
  - id: anthropic/claude-haiku-5-5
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
      - {input: 0.5, output: 2.5, cache_read: 0.05, cache_write: 0.625, above: 100000}
    context: 1000000
  - id: anthropic/claude-opus-4-7
    from: 2026-07-30
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-opus-4-8
    from: 2026-07-30
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-opus-5
    from: 2026-07-30
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-opus-5-5
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.2
    cache_write: 5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-sonnet-4-6
    from: 2026-07-30
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-sonnet-5
    from: 2026-07-30
    input: 2
    output: 10
    cache_read: 0.2
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-sonnet-5-5
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 1000000
  - {id: deepseek/deepseek-v4-flash, from: 2026-07-30, until: 2026-09-09, input: 0.16, output: 0.32, cache_read: 0.004, cache_write: 0.16, context: 1000000}
  - {id: deepseek/deepseek-v4-flash, from: 2026-09-09, until: 2026-11-17, input: 0.405, output: 1.215, cache_read: 0.0135, cache_write: 0.405, context: 1000000}
  - {id: deepseek/deepseek-v4-flash-vision-exp, from: 2026-09-09, until: 2026-11-17, input: 0.405, output: 1.215, cache_read: 0.0135, cache_write: 0.405, context: 1000000}
  - {id: deepseek/deepseek-v4-pro, from: 2026-07-30, until: 2026-09-09, input: 0.47, output: 0.94, cache_read: 0.005, cache_write: 0.47, context: 1000000}
  - {id: deepseek/deepseek-v4-pro, from: 2026-09-09, until: 2026-11-17, input: 1.215, output: 3.645, cache_read: 0.0405, cache_write: 1.215, context: 1000000}
  - id: deepseek/deepseek-v4-pro
    from: 2026-11-17
    input: 1.35
    output: 4.05
    cache_read: 0.045
    cache_write: 1.35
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
    cache_write: 0.3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - id: gemini/gemini-2.5-flash
    from: 2026-07-30
    input: 0.3
    output: 2.5
    cache_read: 0.03
    cache_write: 0.3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1048576
  - id: gemini/gemini-2.5-flash-lite
    from: 2026-07-30
    input: 0.1
    output: 0.4
    cache_read: 0.01
    cache_write: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1048576
  - id: gemini/gemini-2.5-pro
    from: 2026-07-30
    input: 1.25
    output: 10
    cache_read: 0.125
    cache_write: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    tiers:
      - {input: 2.5, output: 15, cache_read: 0.25, cache_write: 2.5, above: 200000}
    context: 1048576
  - id: gemini/gemini-3-flash-preview
    from: 2026-07-30
    input: 0.5
    output: 3
    cache_read: 0.05
    cache_write: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1048576
  - id: gemini/gemini-3.1-pro-preview
    from: 2026-07-30
    input: 2
    output: 12
    cache_read: 0.2
    cache_write: 2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    tiers:
      - {input: 4, output: 18, cache_read: 0.4, cache_write: 4, above: 200000}
    context: 1048576
  - id: gemini/gemini-3.5-flash
    from: 2026-07-30
    input: 1.5
    output: 9
    cache_read: 0.15
    cache_write: 1.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1048576
  - id: gemini/gemini-3.5-flash-lite
    from: 2026-09-09
    input: 0.3
    output: 2.5
    cache_read: 0.03
    cache_write: 0.3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1048576
  - id: gemini/gemini-3.6-flash
    from: 2026-09-09
    input: 0.75
    output: 3.75
    cache_read: 0.075
    cache_write: 0.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1048576
  - id: gemini/gemini-3.7-flash
    from: 2026-09-09
    input: 0.75
    output: 3.75
    cache_read: 0.075
    cache_write: 0.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1048576
  - id: gemini/gemini-3.8-flash
    from: 2026-09-09
    input: 0.75
    output: 3.75
    cache_read: 0.075
    cache_write: 0.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1048576
  - id: gemini/gemini-4-argon
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    cache_write: 2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1048576
  - id: gemini/gemini-4-carbon
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    cache_write: 2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1048576
  - id: gemini/gemini-4-hydrogen
    from: 2026-11-17
    input: 1.5
    output: 7.5
    cache_read: 0.075
    cache_write: 1.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1048576
  - id: minimax/minimax-m2.7
    from: 2026-07-30
    input: 0.33
    output: 1.32
    cache_read: 0.066
    cache_write: 0.42
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 204800
  - id: minimax/minimax-m3
    from: 2026-07-30
    input: 0.33
    output: 1.32
    cache_read: 0.066
    cache_write: 0.33
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 512000
    tiers:
      - {input: 0.66, output: 2.63, cache_read: 0.132, cache_write: 0.66, above: 512000}
    context: 1024000
  - {id: moonshot/kimi-k2.5, from: 2026-07-30, until: 2026-09-09, input: 0.62, output: 3.3, cache_read: 0.11, cache_write: 0.62, context: 262000}
  - id: moonshot/kimi-k2.6
    from: 2026-07-30
    input: 1
    output: 4.16
    cache_read: 0.18
    cache_write: 1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262000
    context: 262000
  - id: moonshot/kimi-k2.7-code
    from: 2026-07-30
    input: 1
    output: 4.16
    cache_read: 0.18
    cache_write: 1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262000
    context: 262000
  - id: moonshot/kimi-k3
    from: 2026-07-30
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
  - id: moonshot/kimi-k3.1-pro
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.2
    cache_write: 2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
  - id: openai/gpt-4o-mini
    from: 2026-07-30
    input: 0.15
    output: 0.6
    cache_read: 0.075
    cache_write: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 16384
    context: 128000
  - id: openai/gpt-5.4
    from: 2026-07-30
    input: 2.5
    output: 15
    cache_read: 0.25
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 5, output: 22.5, cache_read: 0.5, cache_write: 5, above: 272000}
    context: 1050000
  - id: openai/gpt-5.4-mini
    from: 2026-07-30
    input: 0.75
    output: 4.5
    cache_read: 0.075
    cache_write: 0.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
  - id: openai/gpt-5.4-nano
    from: 2026-07-30
    input: 0.2
    output: 1.25
    cache_read: 0.02
    cache_write: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
  - id: openai/gpt-5.5
    from: 2026-07-30
    input: 5
    output: 30
    cache_read: 0.5
    cache_write: 5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 10, output: 45, cache_read: 1, cache_write: 10, above: 272000}
    context: 1050000
  - id: openai/gpt-5.5-pro
    from: 2026-07-30
    input: 30
    output: 180
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 60, output: 270, above: 272000}
    context: 1050000
  - id: openai/gpt-5.6-luna
    from: 2026-07-30
    until: 2026-09-09
    input: 1
    output: 6
    cache_read: 0.1
    cache_write: 1.25
    tiers:
      - {input: 2, output: 9, cache_read: 0.2, cache_write: 2.5, above: 272000}
    context: 1050000
  - id: openai/gpt-5.6-luna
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
  - id: openai/gpt-5.6-sol
    from: 2026-07-30
    until: 2026-09-09
    input: 5
    output: 30
    cache_read: 0.5
    cache_write: 6.25
    tiers:
      - {input: 10, output: 45, cache_read: 1, cache_write: 12.5, above: 272000}
    context: 1050000
  - id: openai/gpt-5.6-sol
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
  - id: openai/gpt-5.6-terra
    from: 2026-07-30
    until: 2026-09-09
    input: 2.5
    output: 15
    cache_read: 0.25
    cache_write: 3.125
    tiers:
      - {input: 5, output: 22.5, cache_read: 0.5, cache_write: 6.25, above: 272000}
    context: 1050000
  - id: openai/gpt-5.6-terra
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
  - id: openai/gpt-6-astra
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
  - id: openai/gpt-6-luna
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
  - id: openai/gpt-6-sol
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
  - id: openai/gpt-6.1-sol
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
  - id: openai/gpt-6.1-terra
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
  - id: qwen/qwen3.6-flash
    from: 2026-07-30
    input: 0.19
    output: 1.13
    cache_read: 0.019
    cache_write: 0.24
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 0.75, output: 4.5, cache_read: 0.075, cache_write: 0.94, above: 256000}
    context: 1000000
  - id: qwen/qwen3.6-plus
    from: 2026-07-30
    input: 0.32
    output: 1.88
    cache_read: 0.032
    cache_write: 0.4
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 1.25, output: 7.5, cache_read: 0.124, cache_write: 1.57, above: 256000}
    context: 1000000
  - id: qwen/qwen3.7-flash
    from: 2026-09-09
    input: 0.04
    output: 0.13
    cache_read: 0.01
    cache_write: 0.04
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 0.1, output: 0.37, cache_read: 0.02, cache_write: 0.12, above: 32000}
      - {input: 0.19, output: 0.74, cache_read: 0.04, cache_write: 0.24, above: 256000}
    context: 1000000
  - {id: qwen/qwen3.7-max, from: 2026-07-30, until: 2026-09-09, input: 1.504, output: 4.504, cache_read: 0.3, cache_write: 1.88, context: 1000000}
  - id: qwen/qwen3.7-max
    from: 2026-09-09
    input: 1.88
    output: 5.63
    cache_read: 0.375
    cache_write: 2.35
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
    context: 1000000
  - id: qwen/qwen3.7-plus
    from: 2026-07-30
    until: 2026-09-09
    input: 0.288
    output: 1.125
    cache_read: 0.0288
    cache_write: 0.36
    tiers:
      - {input: 0.864, output: 3.375, cache_read: 0.0864, cache_write: 1.08, above: 256000}
    context: 1000000
  - id: qwen/qwen3.7-plus
    from: 2026-09-09
    input: 0.32
    output: 1.25
    cache_read: 0.032
    cache_write: 0.4
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 64000
    tiers:
      - {input: 0.96, output: 3.75, cache_read: 0.096, cache_write: 1.2, above: 256000}
    context: 1000000
  - id: qwen/qwen3.8-flash
    from: 2026-09-09
    input: 0.13
    output: 0.43
    cache_read: 0.016
    cache_write: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1000000
  - id: qwen/qwen3.8-max
    from: 2026-09-09
    input: 1.88
    output: 5.63
    cache_read: 0.23
    cache_write: 2.35
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1000000
  - id: qwen/qwen3.8-omni-flash
    from: 2026-11-17
    input: 0.13
    output: 0.43
    cache_read: 0.016
    cache_write: 0.13
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1000000
  - {id: qwen/qwen4-max, from: 2026-11-17, input: 1.6, output: 4.8, cache_read: 0.08, cache_write: 2, tool_calls: true, input_modalities: [text, image, video], max_output: 393216, context: 1000000}
  - id: tencent/hy3
    from: 2026-07-30
    input: 0.16
    output: 0.64
    cache_read: 0.04
    cache_write: 0.16
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 262144
  - id: tencent/hy3-preview
    from: 2026-07-30
    until: 2026-09-09
    input: 0.19
    output: 0.63
    cache_read: 0.063
    cache_write: 0.19
    tiers:
      - {input: 0.25, output: 1, cache_read: 0.094, cache_write: 0.25, above: 16000}
      - {input: 0.32, output: 1.25, cache_read: 0.125, cache_write: 0.32, above: 32000}
    context: 262144
  - id: tencent/hy4
    from: 2026-11-17
    input: 0.96
    output: 2.88
    cache_read: 0.048
    cache_write: 0.96
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 65536
    context: 1048576
  - id: tencent/hy4-flash
    from: 2026-11-17
    input: 0.08
    output: 0.32
    cache_read: 0.0032
    cache_write: 0.08
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 65536
    context: 1048576
  - {id: tencent/hy4-preview, from: 2026-09-09, until: 2026-11-17, input: 0.96, output: 2.88, cache_read: 0.048, cache_write: 0.96, context: 1048576}
  - id: x-ai/grok-4.3
    from: 2026-07-30
    input: 1.25
    output: 2.5
    cache_read: 0.2
    cache_write: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1000000
    tiers:
      - {input: 2.5, output: 5, cache_read: 0.4, cache_write: 2.5, above: 200000}
    context: 1000000
  - id: x-ai/grok-4.5
    from: 2026-07-30
    until: 2026-09-09
    input: 2
    output: 6
    cache_read: 0.5
    cache_write: 2
    tiers:
      - {input: 4, output: 12, cache_read: 1, cache_write: 4, above: 200000}
    context: 500000
  - id: x-ai/grok-4.5
    from: 2026-09-09
    input: 2
    output: 6
    cache_read: 0.3
    cache_write: 2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 500000
    tiers:
      - {input: 4, output: 12, cache_read: 0.6, cache_write: 4, above: 200000}
    context: 500000
  - id: x-ai/grok-4.6
    from: 2026-09-09
    input: 2
    output: 6
    cache_read: 0.5
    cache_write: 2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 500000
    tiers:
      - {input: 4, output: 12, cache_read: 1, cache_write: 4, above: 200000}
    context: 500000
  - id: x-ai/grok-4.7
    from: 2026-11-17
    input: 2
    output: 6
    cache_read: 0.5
    cache_write: 2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 500000
    tiers:
      - {input: 4, output: 12, cache_read: 1, cache_write: 4, above: 200000}
    context: 500000
  - id: x-ai/grok-build-0.1
    from: 2026-07-30
    input: 1
    output: 2
    cache_read: 0.2
    cache_write: 1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 256000
    tiers:
      - {input: 2, output: 4, cache_read: 0.4, cache_write: 2, above: 200000}
    context: 256000
  - {id: xiaomi/mimo-v2.5, from: 2026-07-30, until: 2026-11-17, input: 0.16, output: 0.32, cache_read: 0.004, cache_write: 0.16, context: 1000000}
  - {id: xiaomi/mimo-v2.5-pro, from: 2026-07-30, until: 2026-11-17, input: 0.47, output: 0.94, cache_read: 0.005, cache_write: 0.47, context: 1000000}
  - id: xiaomi/mimo-v2.6-flash
    from: 2026-11-17
    input: 0.16
    output: 0.32
    cache_read: 0.004
    cache_write: 0.16
    tool_calls: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1048576
  - id: xiaomi/mimo-v2.6-pro
    from: 2026-11-17
    input: 0.47
    output: 0.94
    cache_read: 0.005
    cache_write: 0.47
    tool_calls: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1048576
  - id: z-ai/glm-4.7
    from: 2026-07-30
    input: 0.47
    output: 2.16
    cache_read: 0.1
    cache_write: 0.47
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    tiers:
      - {input: 0.62, output: 2.47, cache_read: 0.13, cache_write: 0.62, above: 32000}
    context: 200000
  - id: z-ai/glm-5
    from: 2026-07-30
    input: 0.6
    output: 3
    cache_read: 0.16
    cache_write: 0.6
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    tiers:
      - {input: 0.8, output: 3.4, cache_read: 0.2, cache_write: 0.8, above: 32000}
    context: 200000
  - id: z-ai/glm-5-turbo
    from: 2026-07-30
    input: 0.9
    output: 3.7
    cache_read: 0.18
    cache_write: 0.9
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    tiers:
      - {input: 1.1, output: 4.3, cache_read: 0.27, cache_write: 1.1, above: 32000}
    context: 200000
  - id: z-ai/glm-5.1
    from: 2026-07-30
    input: 1
    output: 3.8
    cache_read: 0.2
    cache_write: 1
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    tiers:
      - {input: 1.2, output: 4.4, cache_read: 0.3, cache_write: 1.2, above: 32000}
    context: 200000
  - id: z-ai/glm-5.2
    from: 2026-07-30
    input: 1.2
    output: 4.4
    cache_read: 0.3
    cache_write: 1.2
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    context: 1000000
  - id: z-ai/glm-5.3
    from: 2026-09-09
    input: 1.2
    output: 4.4
    cache_read: 0.3
    cache_write: 1.2
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    context: 1000000
  - {id: z-ai/glm-5.3-flash, from: 2026-09-09, until: 2026-11-17, input: 0.075, output: 0.25, cache_read: 0.015, cache_write: 0.075, context: 1000000}
  - id: z-ai/glm-5.3-flash
    from: 2026-11-17
    input: 0.15
    output: 0.5
    cache_read: 0.03
    cache_write: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 128000
    context: 1000000
