# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: venice
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: abliteration-abliterated-model-large-flash
    from: 2026-11-17
    input: 1.25
    output: 2.5
    cache_read: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1000000
  - id: abliteration-abliterated-model-large-v2
    from: 2026-11-17
    input: 3
    output: 5
    cache_read: 0.3
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32768
    context: 1000000
  - {id: aion-labs-aion-2-0, from: 2026-05-11, until: 2026-07-30, input: 1, output: 2, cache_read: 0.25, context: 128000}
  - id: aion-labs-aion-3-0
    from: 2026-07-30
    input: 3.75
    output: 7.5
    cache_read: 0.9375
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32768
    context: 128000
    listed_as: aion-labs/aion-3.0
  - id: aion-labs-aion-3-0-mini
    from: 2026-07-30
    input: 0.875
    output: 1.75
    cache_read: 0.225
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32768
    context: 128000
    listed_as: aion-labs/aion-3.0-mini
  - {id: aion-labs-aion-3-5, from: 2026-11-17, input: 3.75, output: 7.5, cache_read: 0.9375, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32768, context: 262144}
  - {id: aion-labs-aion-3-5-mini, from: 2026-11-17, input: 0.875, output: 1.75, cache_read: 0.225, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32768, context: 262144}
  - {id: arcee-trinity-large-thinking, from: 2026-05-11, until: 2026-07-30, input: 0.3125, output: 1.125, cache_read: 0.075, context: 256000}
  - {id: claude-fable-5, from: 2026-07-30, until: 2026-11-17, input: 12, output: 60, cache_read: 1.2, cache_write: 15, context: 1000000}
  - id: claude-fable-5
    from: 2026-11-17
    input: 10
    output: 50
    cache_read: 1
    cache_write: 12.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 1000000
  - {id: claude-fable-5-1, from: 2026-09-09, until: 2026-11-17, input: 12, output: 60, cache_read: 0.3, cache_write: 15, context: 1000000}
  - id: claude-fable-5-1
    from: 2026-11-17
    input: 10
    output: 50
    cache_read: 0.25
    cache_write: 12.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 1000000
  - id: claude-fable-5-2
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
  - id: claude-haiku-5-5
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
  - {id: claude-opus-4-5, from: 2026-05-11, until: 2026-11-17, input: 6, output: 30, cache_read: 0.6, cache_write: 7.5, context: 198000}
  - id: claude-opus-4-5
    from: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 198000
  - {id: claude-opus-4-6, from: 2026-05-11, until: 2026-11-17, input: 6, output: 30, cache_read: 0.6, cache_write: 7.5, context: 1000000}
  - id: claude-opus-4-6
    from: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 1000000
  - {id: claude-opus-4-6-fast, variant: fast, from: 2026-05-11, until: 2026-07-30, input: 36, output: 180, cache_read: 3.6, cache_write: 45, context: 1000000}
  - {id: claude-opus-4-7, from: 2026-05-11, until: 2026-11-17, input: 6, output: 30, cache_read: 0.6, cache_write: 7.5, context: 1000000}
  - id: claude-opus-4-7
    from: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 1000000
  - {id: claude-opus-4-8, from: 2026-07-30, until: 2026-11-17, input: 6, output: 30, cache_read: 0.6, cache_write: 7.5, context: 1000000}
  - id: claude-opus-4-8
    from: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 1000000
  - {id: claude-opus-4-8-fast, variant: fast, from: 2026-07-30, until: 2026-11-17, input: 12, output: 60, cache_read: 1.2, cache_write: 15, context: 1000000}
  - {id: claude-opus-5, from: 2026-07-30, until: 2026-11-17, input: 6, output: 30, cache_read: 0.6, cache_write: 7.5, context: 1000000}
  - id: claude-opus-5
    from: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 1000000
  - id: claude-opus-5-5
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
  - id: claude-opus-5-5-fast
    variant: fast
    from: 2026-11-17
    input: 8
    output: 40
    cache_read: 0.4
    cache_write: 10
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 1000000
  - {id: claude-opus-5-fast, variant: fast, from: 2026-07-30, until: 2026-11-17, input: 12, output: 60, cache_read: 1.2, cache_write: 15, context: 1000000}
  - id: claude-opus-5-fast
    variant: fast
    from: 2026-11-17
    input: 10
    output: 50
    cache_read: 1
    cache_write: 12.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 1000000
  - {id: claude-sonnet-4-5, from: 2026-05-11, until: 2026-11-17, input: 3.75, output: 18.75, cache_read: 0.375, cache_write: 4.69, context: 198000}
  - {id: claude-sonnet-4-6, from: 2026-05-11, until: 2026-11-17, input: 3.6, output: 18, cache_read: 0.36, cache_write: 4.5, context: 1000000}
  - id: claude-sonnet-4-6
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 64000
    context: 1000000
  - {id: claude-sonnet-5, from: 2026-07-30, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 1000000}
  - id: claude-sonnet-5
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.2
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 64000
    context: 1000000
  - id: claude-sonnet-5-5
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
  - {id: deepseek-v3.2, from: 2026-05-11, until: 2026-11-17, input: 0.33, output: 0.48, cache_read: 0.16, context: 160000}
  - id: deepseek-v3.2
    from: 2026-11-17
    input: 0.33
    output: 0.48
    cache_read: 0.16
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32768
    context: 160000
    retired: true
  - id: deepseek-v4-1-flash
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.0075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 1000000
    retired: true
  - id: deepseek-v4-1-flash-1017
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.0075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 1000000
  - id: deepseek-v4-1-flash-1017-ultrafast
    variant: ultrafast
    from: 2026-11-17
    input: 3
    output: 12
    cache_read: 0.06
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1000000
  - id: deepseek-v4-1-flash-1017-uncensored
    from: 2026-11-17
    input: 0.33
    output: 1.32
    cache_read: 0.00825
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1000000
  - id: deepseek-v4-1-flash-uncensored
    from: 2026-11-17
    input: 0.33
    output: 1.32
    cache_read: 0.00825
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1000000
  - {id: deepseek-v4-flash, from: 2026-05-11, until: 2026-07-30, input: 0.17, output: 0.35, cache_read: 0.028, context: 1000000}
  - {id: deepseek-v4-flash, from: 2026-07-30, input: 0.138, output: 0.275, cache_read: 0.028, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 262144, context: 1000000}
  - {id: deepseek-v4-flash-0731, from: 2026-09-09, until: 2026-11-17, input: 0.175, output: 0.35, cache_read: 0.035, context: 1000000}
  - {id: deepseek-v4-flash-0731, from: 2026-11-17, input: 0.13, output: 0.26, cache_read: 0.028, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 262144, context: 1000000}
  - id: deepseek-v4-flash-0731-fast
    variant: fast
    from: 2026-09-09
    input: 0.35
    output: 0.7
    cache_read: 0.0875
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32768
    context: 1000000
  - {id: deepseek-v4-pro, from: 2026-05-11, until: 2026-07-30, input: 1.73, output: 3.796, cache_read: 0.33, context: 1000000}
  - {id: deepseek-v4-pro, from: 2026-07-30, input: 1.65, output: 3.301, cache_read: 0.33, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 262144, context: 1000000}
  - {id: deepseek-v4-pro-0813, from: 2026-09-09, input: 1.65, output: 4.95, cache_read: 0.165, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 262144, context: 1000000}
  - id: gemini-3-1-pro-preview
    from: 2026-05-11
    input: 2.5
    output: 15
    cache_read: 0.5
    cache_write: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 32768
    tiers:
      - {input: 5, output: 22.5, cache_read: 0.5, cache_write: 0.5, above: 200000}
    context: 1000000
  - id: gemini-3-5-flash
    from: 2026-07-30
    input: 1.55
    output: 9.45
    cache_read: 0.155
    cache_write: 0.086
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1000000
  - id: gemini-3-5-flash-lite
    from: 2026-07-30
    input: 0.375
    output: 3.125
    cache_read: 0.0375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1000000
  - {id: gemini-3-6-flash, from: 2026-07-30, until: 2026-09-09, input: 1.875, output: 9.375, cache_read: 0.1875, context: 1000000}
  - id: gemini-3-6-flash
    from: 2026-09-09
    input: 0.9375
    output: 4.6875
    cache_read: 0.09375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1000000
  - id: gemini-3-7-flash
    from: 2026-09-09
    input: 0.9375
    output: 4.6875
    cache_read: 0.09375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1000000
  - id: gemini-3-8-flash
    from: 2026-09-09
    input: 0.9375
    output: 4.6875
    cache_read: 0.09375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1000000
  - id: gemini-3-flash-preview
    from: 2026-05-11
    input: 0.7
    output: 3.75
    cache_read: 0.07
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 256000
  - id: gemini-4-argon
    from: 2026-11-17
    input: 2.5
    output: 12.5
    cache_read: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1000000
  - id: gemini-4-carbon
    from: 2026-11-17
    input: 2.5
    output: 12.5
    cache_read: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1000000
  - id: gemini-4-hydrogen
    from: 2026-11-17
    input: 1.875
    output: 9.375
    cache_read: 0.09375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1000000
  - {id: gemma-4-uncensored, from: 2026-05-11, until: 2026-11-17, input: 0.1625, output: 0.5, context: 256000}
  - {id: gemma-4-uncensored, from: 2026-11-17, input: 0.1625, output: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 8192, context: 256000, retired: true}
  - id: glm-5-3-flash-uncensored
    from: 2026-11-17
    input: 0.165
    output: 0.55
    cache_read: 0.033
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1048576
  - {id: google-gemma-3-27b-it, from: 2026-05-11, input: 0.12, output: 0.2, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 16384, context: 198000}
  - {id: google-gemma-4-26b-a4b-it, from: 2026-05-11, until: 2026-07-30, input: 0.1625, output: 0.5, context: 256000}
  - id: google-gemma-4-26b-a4b-it
    from: 2026-07-30
    input: 0.13
    output: 0.4
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 16384
    context: 256000
  - {id: google-gemma-4-31b-it, from: 2026-05-11, until: 2026-07-30, input: 0.175, output: 0.5, context: 256000}
  - id: google-gemma-4-31b-it
    from: 2026-07-30
    input: 0.12
    output: 0.36
    cache_read: 0.09
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 16384
    context: 256000
  - id: grok-4-20
    from: 2026-05-11
    input: 1.42
    output: 2.83
    cache_read: 0.23
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 2.83, output: 5.67, cache_read: 0.45, above: 200000}
    context: 2000000
  - id: grok-4-20-multi-agent
    from: 2026-05-11
    input: 1.42
    output: 2.83
    cache_read: 0.23
    tool_calls: false
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 2.83, output: 5.67, cache_read: 0.45, above: 200000}
    context: 2000000
  - id: grok-4-3
    from: 2026-05-11
    input: 1.42
    output: 2.83
    cache_read: 0.23
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32000
    tiers:
      - {input: 2.83, output: 5.67, cache_read: 0.45, above: 200000}
    context: 1000000
  - id: grok-4-5
    from: 2026-07-30
    input: 2.27
    output: 6.8
    cache_read: 0.34
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32000
    tiers:
      - {input: 4.53, output: 13.6, cache_read: 0.68, above: 200000}
    context: 500000
  - id: grok-4-6
    from: 2026-09-09
    input: 2.27
    output: 6.8
    cache_read: 0.57
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 200000
    tiers:
      - {input: 4.53, output: 13.6, cache_read: 1.13, above: 200000}
    context: 500000
  - id: grok-4-7
    from: 2026-11-17
    input: 2.27
    output: 6.8
    cache_read: 0.57
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 200000
    tiers:
      - {input: 4.53, output: 13.6, cache_read: 1.13, above: 200000}
    context: 500000
  - {id: grok-41-fast, from: 2026-05-11, until: 2026-07-30, input: 0.23, output: 0.57, cache_read: 0.06, context: 1000000}
  - id: grok-build-0-1
    from: 2026-07-30
    input: 1
    output: 2
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 65536
    tiers:
      - {input: 2, output: 4, cache_read: 0.4, above: 200000}
    context: 256000
  - {id: hermes-3-llama-3.1-405b, from: 2026-05-11, until: 2026-11-17, input: 1.1, output: 3, context: 128000}
  - {id: hy4-preview, from: 2026-11-17, input: 1.0425, output: 3.12625, cache_read: 0.0525, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 64000, context: 1048576}
  - {id: inkling, from: 2026-07-30, until: 2026-11-17, input: 1.25, output: 5.0625, cache_read: 0.2125, context: 524288}
  - {id: kimi-k2-5, from: 2026-05-11, until: 2026-11-17, input: 0.56, output: 3.5, cache_read: 0.22, context: 256000}
  - id: kimi-k2-5
    from: 2026-11-17
    input: 0.56
    output: 3.5
    cache_read: 0.22
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 65536
    context: 256000
    retired: true
  - {id: kimi-k2-6, from: 2026-05-11, until: 2026-07-30, input: 0.85, output: 4.655, cache_read: 0.22, context: 256000}
  - {id: kimi-k2-6, from: 2026-07-30, input: 0.75, output: 3.5, cache_read: 0.16, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 65536, context: 256000}
  - {id: kimi-k2-7-code, from: 2026-07-30, input: 0.75, output: 3.5, cache_read: 0.16, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 65536, context: 256000}
  - {id: kimi-k3, from: 2026-07-30, input: 3.75, output: 18.75, cache_read: 0.375, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 131072, context: 1000000}
  - {id: kimi-k3-1-pro, from: 2026-11-17, input: 2, output: 10, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 131072, context: 1000000}
  - id: kimi-k3-1-pro-highspeed
    variant: highspeed
    from: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1000000
  - id: kimi-k3-fast-api
    from: 2026-09-09
    input: 4.5
    output: 22.5
    cache_read: 0.45
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1000000
    listed_as: moonshotai/kimi-k3
  - {id: llama-3.2-3b, from: 2026-05-11, input: 0.15, output: 0.6, tool_calls: true, input_modalities: [text], max_output: 4096, context: 128000, listed_as: meta/llama-3.2-3b-instruct}
  - {id: llama-3.3-70b, from: 2026-05-11, input: 0.7, output: 2.8, tool_calls: true, input_modalities: [text], max_output: 4096, context: 128000}
  - {id: mercury-2, from: 2026-05-11, until: 2026-11-17, input: 0.3125, output: 0.9375, cache_read: 0.03125, context: 128000}
  - {id: mercury-2-5, from: 2026-09-09, until: 2026-11-17, input: 0.05, output: 0.1875, cache_read: 0.005, context: 260000}
  - {id: minimax-m25, from: 2026-05-11, until: 2026-07-30, input: 0.34, output: 1.19, cache_read: 0.04, context: 198000}
  - {id: minimax-m25, from: 2026-07-30, input: 0.27, output: 0.95, cache_read: 0.03, tool_calls: true, input_modalities: [text], max_output: 32768, context: 198000, listed_as: minimax/minimax-m2.5}
  - {id: minimax-m27, from: 2026-05-11, until: 2026-07-30, input: 0.375, output: 1.5, cache_read: 0.075, context: 198000}
  - {id: minimax-m27, from: 2026-07-30, input: 0.375, output: 1.5, cache_read: 0.06875, tool_calls: true, input_modalities: [text], max_output: 32768, context: 198000, listed_as: minimax/minimax-m2.7}
  - {id: minimax-m3-1-flash, from: 2026-11-17, input: 0.1875, output: 0.75, cache_read: 0.01875, tool_calls: true, input_modalities: [text, image, video], max_output: 131072, context: 1000000}
  - {id: minimax-m3-preview, from: 2026-07-30, input: 0.3, output: 1.2, cache_read: 0.06, tool_calls: true, input_modalities: [text, image, video], max_output: 131072, context: 524288}
  - {id: mistral-small-2603, from: 2026-05-11, until: 2026-11-17, input: 0.1875, output: 0.75, context: 256000}
  - {id: mistral-small-3-2-24b-instruct, from: 2026-05-11, input: 0.09375, output: 0.25, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 16384, context: 256000}
  - id: muse-spark-open
    from: 2026-11-17
    input: 1.5625
    output: 5.3125
    cache_read: 0.1875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1048576
  - id: muse-wonder
    from: 2026-11-17
    input: 5
    output: 25
    cache_read: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1048576
  - id: nvidia-nemotron-3-5-super-vl-120b-a12b
    from: 2026-11-17
    input: 0.2
    output: 0.5
    cache_read: 0.04
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 102400
    context: 262144
  - {id: nvidia-nemotron-3-nano-30b-a3b, from: 2026-05-11, input: 0.075, output: 0.3, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 128000}
  - id: nvidia-nemotron-3-ultra-550b-a55b
    from: 2026-07-30
    input: 0.625
    output: 3.125
    cache_read: 0.1875
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32768
    context: 256000
  - {id: nvidia-nemotron-cascade-2-30b-a3b, from: 2026-05-11, until: 2026-07-30, input: 0.14, output: 0.8, context: 256000}
  - {id: olafangensan-glm-4.7-flash-heretic, from: 2026-05-11, until: 2026-07-30, input: 0.14, output: 0.8, context: 200000}
  - id: olafangensan-glm-4.7-flash-heretic
    from: 2026-07-30
    input: 0.07
    output: 0.4
    cache_read: 0.035
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 24000
    context: 200000
  - {id: openai-gpt-4o-2024-11-20, from: 2026-05-11, until: 2026-11-17, input: 3.125, output: 12.5, context: 128000}
  - id: openai-gpt-4o-2024-11-20
    from: 2026-11-17
    input: 2.5
    output: 10
    cache_read: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 16384
    context: 128000
  - {id: openai-gpt-4o-mini-2024-07-18, from: 2026-05-11, until: 2026-11-17, input: 0.1875, output: 0.75, cache_read: 0.09375, context: 128000}
  - id: openai-gpt-4o-mini-2024-07-18
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 16384
    context: 128000
  - {id: openai-gpt-52, from: 2026-05-11, until: 2026-11-17, input: 2.19, output: 17.5, cache_read: 0.219, context: 256000}
  - id: openai-gpt-52
    from: 2026-11-17
    input: 1.75
    output: 14
    cache_read: 0.175
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
    context: 256000
    listed_as: openai/gpt-5.2
  - {id: openai-gpt-52-codex, from: 2026-05-11, until: 2026-11-17, input: 2.19, output: 17.5, cache_read: 0.219, context: 256000}
  - {id: openai-gpt-53-codex, from: 2026-05-11, until: 2026-11-17, input: 2.19, output: 17.5, cache_read: 0.219, context: 400000}
  - id: openai-gpt-53-codex
    from: 2026-11-17
    input: 1.75
    output: 14
    cache_read: 0.175
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
    listed_as: openai/gpt-5.3-codex
  - {id: openai-gpt-54, from: 2026-05-11, until: 2026-11-17, input: 3.13, output: 18.8, cache_read: 0.313, context: 1000000}
  - id: openai-gpt-54
    from: 2026-11-17
    input: 2.5
    output: 15
    cache_read: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    tiers:
      - {input: 5, output: 22.5, cache_read: 0.5, above: 272000}
    context: 1000000
    listed_as: openai/gpt-5.4
  - {id: openai-gpt-54-mini, from: 2026-05-11, until: 2026-11-17, input: 0.9375, output: 5.625, cache_read: 0.09375, context: 400000}
  - id: openai-gpt-54-mini
    from: 2026-11-17
    input: 0.75
    output: 4.5
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
    listed_as: openai/gpt-5.4-mini
  - {id: openai-gpt-54-pro, from: 2026-05-11, until: 2026-07-30, input: 37.5, output: 225, tiers: [{input: 75, output: 337.5, above: 200000}], context: 1000000}
  - {id: openai-gpt-54-pro, from: 2026-07-30, until: 2026-11-17, input: 37.5, output: 225, tiers: [{input: 75, output: 337.5, above: 272000}], context: 1000000}
  - id: openai-gpt-54-pro
    from: 2026-11-17
    input: 30
    output: 180
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 60, output: 270, above: 272000}
    context: 1000000
    listed_as: openai/gpt-5.4-pro
  - {id: openai-gpt-55, from: 2026-05-11, until: 2026-07-30, input: 6.25, output: 37.5, cache_read: 0.625, tiers: [{input: 12.5, output: 56.25, cache_read: 1.25, above: 200000}], context: 1000000}
  - {id: openai-gpt-55, from: 2026-07-30, until: 2026-11-17, input: 6.25, output: 37.5, cache_read: 0.625, tiers: [{input: 12.5, output: 56.25, cache_read: 1.25, above: 272000}], context: 1000000}
  - id: openai-gpt-55
    from: 2026-11-17
    input: 5
    output: 30
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    tiers:
      - {input: 10, output: 45, cache_read: 1, above: 272000}
    context: 1000000
    listed_as: openai/gpt-5.5
  - {id: openai-gpt-55-pro, from: 2026-05-11, until: 2026-11-17, input: 37.5, output: 225, context: 1000000}
  - id: openai-gpt-55-pro
    from: 2026-11-17
    input: 30
    output: 180
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 60, output: 270, above: 272000}
    context: 1000000
    listed_as: openai/gpt-5.5-pro
  - {id: openai-gpt-56-luna, from: 2026-07-30, until: 2026-09-09, input: 1.25, output: 7.5, cache_read: 0.125, cache_write: 1.5625, context: 1000000}
  - id: openai-gpt-56-luna
    from: 2026-09-09
    until: 2026-11-17
    input: 0.25
    output: 1.5
    cache_read: 0.025
    cache_write: 0.3125
    tiers:
      - {input: 0.5, output: 2.25, cache_read: 0.05, cache_write: 0.625, above: 272000}
    context: 1000000
  - id: openai-gpt-56-luna
    from: 2026-11-17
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
    context: 1000000
    listed_as: openai/gpt-5.6-luna
  - {id: openai-gpt-56-luna-pro, from: 2026-07-30, until: 2026-09-09, input: 1.25, output: 7.5, cache_read: 0.125, cache_write: 1.5625, context: 1000000}
  - id: openai-gpt-56-luna-pro
    from: 2026-09-09
    until: 2026-11-17
    input: 0.25
    output: 1.5
    cache_read: 0.025
    cache_write: 0.3125
    tiers:
      - {input: 0.5, output: 2.25, cache_read: 0.05, cache_write: 0.625, above: 272000}
    context: 1000000
  - id: openai-gpt-56-luna-pro
    from: 2026-11-17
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
    context: 1000000
    listed_as: openai/gpt-5.6-luna
  - {id: openai-gpt-56-sol, from: 2026-07-30, until: 2026-09-09, input: 6.25, output: 37.5, cache_read: 0.625, cache_write: 7.8125, context: 1000000}
  - id: openai-gpt-56-sol
    from: 2026-09-09
    until: 2026-11-17
    input: 2.5
    output: 12.5
    cache_read: 0.25
    cache_write: 3.125
    tiers:
      - {input: 5, output: 18.75, cache_read: 0.5, cache_write: 6.25, above: 272000}
    context: 1000000
  - id: openai-gpt-56-sol
    from: 2026-11-17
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
    context: 1000000
    listed_as: openai/gpt-5.6-sol
  - {id: openai-gpt-56-sol-pro, from: 2026-07-30, until: 2026-09-09, input: 6.25, output: 37.5, cache_read: 0.625, cache_write: 7.8125, context: 1000000}
  - id: openai-gpt-56-sol-pro
    from: 2026-09-09
    until: 2026-11-17
    input: 2.5
    output: 12.5
    cache_read: 0.25
    cache_write: 3.125
    tiers:
      - {input: 5, output: 18.75, cache_read: 0.5, cache_write: 6.25, above: 272000}
    context: 1000000
  - id: openai-gpt-56-sol-pro
    from: 2026-11-17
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
    context: 1000000
    listed_as: openai/gpt-5.6-sol
  - {id: openai-gpt-56-terra, from: 2026-07-30, until: 2026-09-09, input: 3.125, output: 18.75, cache_read: 0.3125, cache_write: 3.90625, context: 1000000}
  - id: openai-gpt-56-terra
    from: 2026-09-09
    until: 2026-11-17
    input: 2.5
    output: 15
    cache_read: 0.25
    cache_write: 3.125
    tiers:
      - {input: 5, output: 22.5, cache_read: 0.5, cache_write: 6.25, above: 272000}
    context: 1000000
  - id: openai-gpt-56-terra
    from: 2026-11-17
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
    context: 1000000
    listed_as: openai/gpt-5.6-terra
  - {id: openai-gpt-56-terra-pro, from: 2026-07-30, until: 2026-09-09, input: 3.125, output: 18.75, cache_read: 0.3125, cache_write: 3.90625, context: 1000000}
  - id: openai-gpt-56-terra-pro
    from: 2026-09-09
    until: 2026-11-17
    input: 2.5
    output: 15
    cache_read: 0.25
    cache_write: 3.125
    tiers:
      - {input: 5, output: 22.5, cache_read: 0.5, cache_write: 6.25, above: 272000}
    context: 1000000
  - id: openai-gpt-56-terra-pro
    from: 2026-11-17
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
    context: 1000000
    listed_as: openai/gpt-5.6-terra
  - id: openai-gpt-6-astra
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
  - id: openai-gpt-6-astra-pro
    from: 2026-09-09
    until: 2026-11-17
    input: 12.5
    output: 62.5
    cache_read: 1.25
    cache_write: 15.625
    tiers:
      - {input: 25, output: 93.75, cache_read: 2.5, cache_write: 31.25, above: 272000}
    context: 1050000
  - id: openai-gpt-6-astra-pro
    from: 2026-11-17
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
    listed_as: openai/gpt-6-astra
  - id: openai-gpt-6-luna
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
  - id: openai-gpt-6-sol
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
  - id: openai-gpt-61-sol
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
    listed_as: openai/gpt-6.1-sol
  - id: openai-gpt-61-sol-ultrafast
    variant: ultrafast
    from: 2026-11-17
    input: 12
    output: 60
    cache_read: 0.6
    cache_write: 15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 24, output: 90, cache_read: 1.2, cache_write: 30, above: 272000}
    context: 1050000
    listed_as: openai/gpt-6.1-sol
  - id: openai-gpt-61-terra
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
    listed_as: openai/gpt-6.1-terra
  - {id: openai-gpt-oss-120b, from: 2026-05-11, input: 0.07, output: 0.3, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 128000}
  - {id: pareto, from: 2026-11-17, input: 1, output: 4, cache_read: 0.0375, tool_calls: true, input_modalities: [text, image], max_output: 32768, context: 1000000}
  - id: qwen-3-6-plus
    from: 2026-05-11
    until: 2026-07-30
    input: 0.625
    output: 3.75
    cache_read: 0.0625
    cache_write: 0.78
    tiers:
      - {input: 2.5, output: 7.5, cache_read: 0.0625, cache_write: 0.78, above: 200000}
    context: 1000000
    listed_as: Qwen 3.6 Plus Uncensored
  - id: qwen-3-6-plus
    from: 2026-07-30
    input: 0.625
    output: 3.75
    cache_read: 0.0625
    cache_write: 0.78
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 2.5, output: 7.5, cache_read: 0.0625, cache_write: 0.78, above: 256000}
    context: 1000000
    listed_as: Qwen 3.6 Plus Uncensored
  - {id: qwen-3-7-max, from: 2026-07-30, input: 2.7, output: 8.05, cache_read: 0.27, cache_write: 3.35, tool_calls: true, input_modalities: [text, image, video], max_output: 65536, context: 1000000}
  - id: qwen-3-7-plus
    from: 2026-07-30
    input: 0.5
    output: 2
    cache_read: 0.05
    cache_write: 0.625
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    tiers:
      - {input: 1.5, output: 6, cache_read: 0.15, cache_write: 1.875, above: 256000}
    context: 1000000
  - {id: qwen-3-8-2-4t-a95b, from: 2026-09-09, input: 2.5, output: 7.5, cache_read: 0.3125, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536, context: 262144}
  - {id: qwen-3-8-27b, from: 2026-09-09, input: 0.45, output: 3.2, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 262144}
  - id: qwen-3-8-flash
    from: 2026-11-17
    input: 0.14
    output: 0.49
    cache_read: 0.014
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1000000
  - id: qwen-3-8-max
    from: 2026-09-09
    input: 2.5
    output: 7.5
    cache_read: 0.3125
    cache_write: 3.125
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1000000
    listed_as: qwen/qwen3.8-max-preview
  - {id: qwen-4-max, from: 2026-11-17, input: 1.5, output: 4.5, cache_read: 0.075, cache_write: 1.875, tool_calls: true, input_modalities: [text, image, video], max_output: 393216, context: 1000000}
  - {id: qwen3-235b-a22b-instruct-2507, from: 2026-05-11, input: 0.15, output: 0.75, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 128000}
  - {id: qwen3-235b-a22b-thinking-2507, from: 2026-05-11, input: 0.45, output: 3.5, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 128000}
  - {id: qwen3-5-35b-a3b, from: 2026-05-11, until: 2026-11-17, input: 0.3125, output: 1.25, cache_read: 0.15625, context: 256000}
  - {id: qwen3-5-35b-a3b, from: 2026-11-17, input: 0.15, output: 1, cache_read: 0.05, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 16384, context: 256000}
  - {id: qwen3-5-397b-a17b, from: 2026-05-11, input: 0.75, output: 4.5, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 32768, context: 128000}
  - {id: qwen3-5-9b, from: 2026-05-11, until: 2026-11-17, input: 0.1, output: 0.15, context: 256000}
  - {id: qwen3-6-27b, from: 2026-05-11, input: 0.325, output: 3.25, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 256000}
  - {id: qwen3-6-35b-a3b, from: 2026-07-30, until: 2026-09-09, input: 0.1, output: 1, cache_read: 0.05, context: 256000}
  - {id: qwen3-6-35b-a3b, from: 2026-09-09, input: 0.1, output: 1, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 65536, context: 256000}
  - id: qwen3-coder-480b-a35b-instruct-turbo
    variant: turbo
    from: 2026-05-11
    input: 0.35
    output: 1.5
    cache_read: 0.04
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
    context: 256000
  - id: qwen3-next-80b
    from: 2026-05-11
    input: 0.35
    output: 1.9
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 16384
    context: 256000
    listed_as: qwen/qwen3-next-80b-a3b-instruct
  - {id: qwen3-vl-235b-a22b, from: 2026-05-11, until: 2026-07-30, input: 0.25, output: 1.5, context: 256000}
  - {id: qwen3-vl-235b-a22b, from: 2026-07-30, input: 0.21, output: 1.9, cache_read: 0.1, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 16384, context: 128000}
  - id: seed-2-1-turbo
    from: 2026-07-30
    input: 0.625
    output: 3.125
    cache_read: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    context: 256000
  - {id: venice-uncensored-1-2, from: 2026-05-11, input: 0.2, output: 0.9, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 8192, context: 128000}
  - {id: venice-uncensored-role-play, from: 2026-05-11, input: 0.5, output: 2, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 4096, context: 128000}
  - {id: xiaomi-mimo-v2-5, from: 2026-07-30, until: 2026-09-09, input: 0.14, output: 0.28, cache_read: 0.05, context: 1000000}
  - id: xiaomi-mimo-v2-5
    from: 2026-09-09
    input: 0.4
    output: 2
    cache_read: 0.08
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1000000
  - id: xiaomi-mimo-v2-6-flash
    from: 2026-11-17
    input: 0.175
    output: 0.35
    cache_read: 0.00375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1000000
  - id: z-ai-glm-5-3
    from: 2026-09-09
    input: 1.75
    output: 5.5
    cache_read: 0.325
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1000000
    listed_as: zai/glm-5.3
  - id: z-ai-glm-5-3-flash
    from: 2026-09-09
    input: 0.15
    output: 0.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1048576
    listed_as: zai/glm-5.3-flash
  - id: z-ai-glm-5-turbo
    from: 2026-05-11
    input: 1.2
    output: 4
    cache_read: 0.24
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32768
    context: 200000
    listed_as: zai/glm-5-turbo
  - id: z-ai-glm-5v-turbo
    from: 2026-05-11
    input: 1.5
    output: 5
    cache_read: 0.3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 200000
    listed_as: zai/glm-5v-turbo
  - {id: zai-org-glm-4.6, from: 2026-05-11, until: 2026-07-30, input: 0.85, output: 2.75, cache_read: 0.3, context: 198000}
  - id: zai-org-glm-4.6
    from: 2026-07-30
    input: 0.43
    output: 1.75
    cache_read: 0.08
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 16384
    context: 198000
    listed_as: zai/glm-4.6
  - id: zai-org-glm-4.7
    from: 2026-05-11
    input: 0.55
    output: 2.65
    cache_read: 0.11
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 16384
    context: 198000
    listed_as: zai/glm-4.7
  - {id: zai-org-glm-4.7-flash, from: 2026-05-11, until: 2026-09-09, input: 0.125, output: 0.5, context: 128000}
  - {id: zai-org-glm-4.7-flash, from: 2026-09-09, until: 2026-11-17, input: 0.06, output: 0.4, cache_read: 0.01, context: 128000}
  - id: zai-org-glm-5
    from: 2026-05-11
    input: 1
    output: 3.2
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32000
    context: 198000
    listed_as: zai/glm-5
  - {id: zai-org-glm-5-1, from: 2026-05-11, until: 2026-07-30, input: 1.75, output: 5.5, cache_read: 0.325, context: 200000}
  - id: zai-org-glm-5-1
    from: 2026-07-30
    input: 1.54
    output: 4.84
    cache_read: 0.286
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 80000
    context: 200000
    listed_as: zai/glm-5.1
  - id: zai-org-glm-5-2
    from: 2026-07-30
    input: 1.4
    output: 4.4
    cache_read: 0.26
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1000000
    listed_as: zai/glm-5.2
