# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: digitalocean
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: alibaba-qwen3-32b, from: 2026-05-11, until: 2026-11-17, input: 0.25, output: 0.55, context: 32768}
  - {id: anthropic-claude-3-opus, from: 2026-05-11, until: 2026-11-17, input: 15, output: 75, cache_read: 1.5, cache_write: 18.75, context: 200000, retired: true}
  - {id: anthropic-claude-3.5-haiku, from: 2026-05-11, until: 2026-11-17, input: 0.8, output: 4, cache_read: 0.08, cache_write: 1, context: 200000, retired: true}
  - {id: anthropic-claude-3.5-sonnet, from: 2026-05-11, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000, retired: true}
  - {id: anthropic-claude-3.7-sonnet, from: 2026-05-11, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000, retired: true}
  - {id: anthropic-claude-4.1-opus, from: 2026-05-11, until: 2026-11-17, input: 15, output: 75, cache_read: 1.5, cache_write: 18.75, context: 200000}
  - {id: anthropic-claude-4.5-haiku, from: 2026-05-11, until: 2026-11-17, input: 1, output: 5, cache_read: 1, cache_write: 1.25, context: 200000}
  - id: anthropic-claude-4.5-sonnet
    from: 2026-05-11
    until: 2026-09-09
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tiers:
      - {input: 6, output: 22.5, cache_read: 0.3, cache_write: 3.75, above: 200000}
    context: 1000000
  - id: anthropic-claude-4.5-sonnet
    from: 2026-09-09
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    input_modalities: [text, image]
    max_output: 64000
    tiers:
      - {input: 6, output: 22.5, cache_read: 0.6, cache_write: 7.5, above: 200000}
    context: 200000
  - id: anthropic-claude-4.6-sonnet
    from: 2026-05-11
    until: 2026-09-09
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tiers:
      - {input: 6, output: 22.5, cache_read: 0.3, cache_write: 3.75, above: 200000}
    context: 1000000
  - id: anthropic-claude-4.6-sonnet
    from: 2026-09-09
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    input_modalities: [text, image]
    max_output: 8192
    tiers:
      - {input: 6, output: 22.5, cache_read: 0.6, cache_write: 7.5, above: 200000}
    context: 200000
  - {id: anthropic-claude-5-sonnet, from: 2026-09-09, input: 2, output: 10, cache_read: 0.2, cache_write: 2.5, tool_calls: true, input_modalities: [text], max_output: 128000, context: 1000000}
  - id: anthropic-claude-5.5-haiku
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
  - {id: anthropic-claude-fable-5, from: 2026-09-09, input: 10, output: 50, cache_read: 1, cache_write: 12.5, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - {id: anthropic-claude-fable-5.1, from: 2026-09-09, input: 10, output: 50, cache_read: 0.25, cache_write: 12.5, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - {id: anthropic-claude-fable-5.2, from: 2026-11-17, input: 8, output: 40, cache_read: 0.2, cache_write: 10, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - {id: anthropic-claude-haiku-4.5, from: 2026-05-11, until: 2026-09-09, input: 1, output: 5, cache_read: 1, cache_write: 1.25, context: 200000}
  - {id: anthropic-claude-haiku-4.5, from: 2026-09-09, input: 1, output: 5, cache_read: 0.1, cache_write: 1.25, tool_calls: true, input_modalities: [text, image], max_output: 8192, context: 200000}
  - {id: anthropic-claude-opus-4, from: 2026-05-11, until: 2026-11-17, input: 15, output: 75, cache_read: 1.5, cache_write: 18.75, context: 200000}
  - {id: anthropic-claude-opus-4.5, from: 2026-05-11, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, tool_calls: true, input_modalities: [text, image], max_output: 8192, context: 200000}
  - id: anthropic-claude-opus-4.6
    from: 2026-05-11
    until: 2026-09-09
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tiers:
      - {input: 10, output: 37.5, cache_read: 0.5, cache_write: 6.25, above: 200000}
    context: 1000000
  - id: anthropic-claude-opus-4.6
    from: 2026-09-09
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    input_modalities: [text, image]
    max_output: 8192
    tiers:
      - {input: 10, output: 37.5, cache_read: 1, cache_write: 12.5, above: 200000}
    context: 200000
  - {id: anthropic-claude-opus-4.7, from: 2026-05-11, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, tool_calls: true, input_modalities: [text, image], max_output: 8192, context: 200000}
  - {id: anthropic-claude-opus-4.8, from: 2026-07-30, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - {id: anthropic-claude-opus-5, from: 2026-09-09, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - id: anthropic-claude-opus-5.5
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.2
    cache_write: 5
    tool_calls: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 8, output: 30, cache_read: 0.4, cache_write: 10, above: 200000}
    context: 1000000
  - id: anthropic-claude-sonnet-4
    from: 2026-05-11
    until: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tiers:
      - {input: 6, output: 22.5, cache_read: 0.3, cache_write: 3.75, above: 200000}
    context: 1000000
  - {id: anthropic-claude-sonnet-5.5, from: 2026-11-17, input: 2, output: 10, cache_read: 0.2, cache_write: 2.5, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - {id: arcee-trinity-large-thinking, from: 2026-05-11, input: 0.25, output: 0.9, cache_read: 0.06, tool_calls: true, input_modalities: [text], max_output: 32000, context: 128000}
  - {id: deepseek-3.2, from: 2026-05-11, until: 2026-09-09, input: 0.5, output: 1.6, context: 128000}
  - {id: deepseek-3.2, from: 2026-09-09, until: 2026-11-17, input: 0.25, output: 0.8, cache_read: 0.075, context: 163840}
  - {id: deepseek-3.2, from: 2026-11-17, input: 0.5, output: 1.6, cache_read: 0.15, tool_calls: true, input_modalities: [text], max_output: 163840, context: 163840}
  - {id: deepseek-4-flash, from: 2026-09-09, until: 2026-11-17, input: 0.0679, output: 0.168, cache_read: 0.0168, context: 1048576}
  - {id: deepseek-4-flash, from: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.028, tool_calls: true, input_modalities: [text], max_output: 384000, context: 1048576}
  - {id: deepseek-r1-distill-llama-70b, from: 2026-05-11, until: 2026-11-17, input: 0.99, output: 0.99, context: 32678}
  - {id: deepseek-v4-flash-0731, from: 2026-09-09, until: 2026-11-17, input: 0.08, output: 0.252, cache_read: 0.0252, context: 1048576}
  - {id: deepseek-v4-flash-0731, from: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.028, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 1048576, context: 1048576}
  - {id: deepseek-v4-pro, from: 2026-05-11, until: 2026-09-09, input: 1.74, output: 3.48, context: 1048576}
  - {id: deepseek-v4-pro, from: 2026-09-09, until: 2026-11-17, input: 0.87, output: 1.74, cache_read: 0.174, context: 1048576}
  - {id: deepseek-v4-pro, from: 2026-11-17, input: 1.74, output: 3.48, cache_read: 0.348, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1048576}
  - {id: deepseek-v4-pro-0813, from: 2026-09-09, input: 1.32, output: 3.96, cache_read: 0.044, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 1048576, context: 1048576}
  - id: deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.006
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
  - {id: deepseek-v4.1-flash-1017, from: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.006, tool_calls: true, input_modalities: [text, image], max_output: 1048576, context: 1048576}
  - {id: gemma-4-31B-it, from: 2026-05-11, until: 2026-09-09, input: 0.18, output: 0.5, context: 256000}
  - id: gemma-4-31B-it
    from: 2026-09-09
    input: 0.18
    output: 0.5
    cache_read: 0.036
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 8192
    context: 256000
  - {id: glm-5, from: 2026-05-11, until: 2026-09-09, input: 1, output: 3.2, context: 202752}
  - {id: glm-5, from: 2026-09-09, until: 2026-11-17, input: 1, output: 3.2, cache_read: 0.2, context: 64000}
  - {id: glm-5.1, from: 2026-07-30, until: 2026-09-09, input: 0.975, output: 4.3, cache_read: 0.26, context: 200000}
  - {id: glm-5.1, from: 2026-09-09, until: 2026-11-17, input: 1.3, output: 4.3, cache_read: 0.26, context: 163840}
  - {id: glm-5.2, from: 2026-07-30, until: 2026-09-09, input: 1.05, output: 4.4, cache_read: 0.21, context: 1000000}
  - {id: glm-5.2, from: 2026-09-09, until: 2026-11-17, input: 0.7, output: 2.2, cache_read: 0.105, context: 262144}
  - {id: glm-5.2, from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.21, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 262144}
  - {id: glm-5.3, from: 2026-09-09, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128000, context: 1048576}
  - {id: glm-5.3-flash, from: 2026-09-09, input: 0.15, output: 0.5, cache_read: 0.03, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - {id: kimi-k2.5, from: 2026-05-11, until: 2026-09-09, input: 0.5, output: 2.7, context: 262144}
  - {id: kimi-k2.5, from: 2026-09-09, until: 2026-11-17, input: 0.5, output: 2.7, cache_read: 0.203, context: 262144}
  - {id: kimi-k2.6, from: 2026-05-11, until: 2026-09-09, input: 0.95, output: 4, context: 262144}
  - {id: kimi-k2.6, from: 2026-09-09, input: 0.95, output: 4, cache_read: 0.19, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262144, context: 262144}
  - {id: kimi-k3, from: 2026-09-09, until: 2026-11-17, input: 2.85, output: 14.25, cache_read: 0.285, context: 1048576}
  - {id: kimi-k3, from: 2026-11-17, input: 3, output: 15, cache_read: 0.3, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 1048576, context: 1048576}
  - {id: kimi-k3.1-pro, from: 2026-11-17, input: 2, output: 10, cache_read: 0.2, tool_calls: true, input_modalities: [text, image], max_output: 1048576, context: 1048576}
  - {id: llama-4-maverick, from: 2026-05-11, until: 2026-09-09, input: 0.25, output: 0.87, context: 1000000}
  - {id: llama-4-maverick, from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 0.696, context: 128000}
  - {id: llama-4-maverick, from: 2026-11-17, input: 0.25, output: 0.87, cache_read: 0.05, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 16384, context: 128000}
  - {id: llama3-8b-instruct, from: 2026-05-11, until: 2026-11-17, input: 0.198, output: 0.198, context: 131072}
  - {id: llama3.3-70b-instruct, from: 2026-05-11, until: 2026-11-17, input: 0.65, output: 0.65, context: 128000}
  - {id: mimo-v2.5-pro, from: 2026-09-09, until: 2026-11-17, input: 0.4, output: 1.5, cache_read: 0.08, context: 262144}
  - {id: mimo-v2.5-pro, from: 2026-11-17, input: 0.8, output: 3, cache_read: 0.16, tool_calls: true, input_modalities: [text], max_output: 262144, context: 262144}
  - {id: minimax-m2.5, from: 2026-05-11, until: 2026-09-09, input: 0.3, output: 1.2, context: 204800}
  - {id: minimax-m2.5, from: 2026-09-09, input: 0.3, output: 1.2, cache_read: 0.06, tool_calls: true, input_modalities: [text], max_output: 65536, context: 65536}
  - {id: minimax-m3.1-flash, from: 2026-11-17, input: 0.15, output: 0.6, cache_read: 0.015, tool_calls: true, input_modalities: [text, image], max_output: 1048576, context: 1048576}
  - {id: mistral-3-14B, from: 2026-05-11, until: 2026-11-17, input: 0.2, output: 0.2, context: 262144}
  - id: mistral-3-14B
    from: 2026-11-17
    input: 0.2
    output: 0.2
    cache_read: 0.04
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    context: 262144
    listed_as: mistral/ministral-14b-2512
  - {id: mistral-nemo-instruct-2407, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 0.3, context: 128000, retired: true}
  - {id: nemotron-3-nano-omni, from: 2026-05-11, until: 2026-11-17, input: 0.5, output: 0.9, context: 65536}
  - id: nemotron-3-nano-omni
    from: 2026-11-17
    input: 0.5
    output: 0.9
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    context: 65536
    listed_as: nvidia/nemotron-3-nano-omni-30b
  - {id: nemotron-3-ultra-550b, from: 2026-09-09, until: 2026-11-17, input: 0.9, output: 1.7, context: 131072}
  - {id: nemotron-3-ultra-550b, from: 2026-11-17, input: 0.9, output: 1.7, cache_read: 0.18, tool_calls: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: nemotron-3.5-super-vl, from: 2026-11-17, input: 0.3, output: 0.65, cache_read: 0.06, tool_calls: true, input_modalities: [text, image], max_output: 1048576, context: 1048576}
  - {id: nemotron-nano-12b-v2-vl, from: 2026-05-11, until: 2026-11-17, input: 0.2, output: 0.6, context: 128000}
  - {id: nemotron-nano-12b-v2-vl, from: 2026-11-17, input: 0.2, output: 0.6, cache_read: 0.04, tool_calls: true, input_modalities: [text, image, video], max_output: 16384, context: 128000}
  - {id: nvidia-nemotron-3-super-120b, from: 2026-05-11, until: 2026-09-09, input: 0.3, output: 0.65, context: 256000}
  - {id: nvidia-nemotron-3-super-120b, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 0.65, cache_read: 0.06, context: 1000000}
  - {id: openai-gpt-4.1, from: 2026-05-11, input: 2, output: 8, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768, context: 1047576}
  - {id: openai-gpt-4o, from: 2026-05-11, input: 2.5, output: 10, cache_read: 1.25, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 16384, context: 128000}
  - {id: openai-gpt-4o-mini, from: 2026-05-11, input: 0.15, output: 0.6, cache_read: 0.075, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 16384, context: 128000}
  - {id: openai-gpt-5, from: 2026-05-11, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai-gpt-5-mini, from: 2026-05-11, input: 0.25, output: 2, cache_read: 0.025, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai-gpt-5-nano, from: 2026-05-11, input: 0.05, output: 0.4, cache_read: 0.005, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai-gpt-5.1-codex-max, from: 2026-05-11, until: 2026-11-17, input: 1.25, output: 10, cache_read: 0.125, context: 400000}
  - {id: openai-gpt-5.2, from: 2026-05-11, input: 1.75, output: 14, cache_read: 0.175, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai-gpt-5.2-pro, from: 2026-05-11, input: 21, output: 168, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - id: openai-gpt-5.3-codex
    from: 2026-05-11
    input: 1.75
    output: 14
    cache_read: 0.175
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
  - {id: openai-gpt-5.4, from: 2026-05-11, until: 2026-09-09, input: 2.5, output: 15, cache_read: 0.25, context: 1000000}
  - id: openai-gpt-5.4
    from: 2026-09-09
    input: 2.5
    output: 15
    cache_read: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 5, output: 22.5, cache_read: 0.5, above: 272000}
    context: 400000
  - id: openai-gpt-5.4-mini
    from: 2026-05-11
    input: 0.75
    output: 4.5
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
  - {id: openai-gpt-5.4-nano, from: 2026-05-11, input: 0.2, output: 1.25, cache_read: 0.02, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai-gpt-5.4-pro, from: 2026-05-11, until: 2026-09-09, input: 30, output: 180, context: 400000}
  - id: openai-gpt-5.4-pro
    from: 2026-09-09
    input: 30
    output: 180
    tool_calls: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 60, output: 270, above: 272000}
    context: 1050000
  - {id: openai-gpt-5.5, from: 2026-05-11, until: 2026-07-30, input: 5, output: 30, cache_read: 0.5, tiers: [{input: 10, output: 45, cache_read: 1, above: 200000}], context: 1000000}
  - id: openai-gpt-5.5
    from: 2026-07-30
    input: 5
    output: 30
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 10, output: 45, cache_read: 1, above: 272000}
    context: 1000000
  - {id: openai-gpt-5.6-luna, from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 1.2, cache_read: 0.02, tiers: [{input: 0.4, output: 1.8, cache_read: 0.04, above: 272000}], context: 1050000}
  - id: openai-gpt-5.6-luna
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
    context: 1050000
  - {id: openai-gpt-5.6-sol, from: 2026-09-09, until: 2026-11-17, input: 4, output: 20, cache_read: 0.4, tiers: [{input: 8, output: 30, cache_read: 0.8, above: 272000}], context: 1050000}
  - id: openai-gpt-5.6-sol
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
    context: 1050000
  - {id: openai-gpt-5.6-terra, from: 2026-09-09, until: 2026-11-17, input: 2, output: 12, cache_read: 0.2, tiers: [{input: 4, output: 18, cache_read: 0.4, above: 272000}], context: 1050000}
  - id: openai-gpt-5.6-terra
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
    context: 1050000
  - id: openai-gpt-6-1-sol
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
  - {id: openai-gpt-6-astra, from: 2026-09-09, until: 2026-11-17, input: 10, output: 50, cache_read: 1, tiers: [{input: 20, output: 75, cache_read: 2, above: 272000}], context: 1050000}
  - id: openai-gpt-6-astra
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
  - id: openai-gpt-6.1-terra
    from: 2026-11-17
    input: 1
    output: 5
    cache_read: 0.05
    tool_calls: true
    input_modalities: [text, image]
    max_output: 128000
    tiers:
      - {input: 2, output: 7.5, cache_read: 0.1, above: 272000}
    context: 1050000
  - {id: openai-gpt-oss-120b, from: 2026-05-11, until: 2026-09-09, input: 0.1, output: 0.7, context: 131072}
  - {id: openai-gpt-oss-120b, from: 2026-09-09, until: 2026-11-17, input: 0.055, output: 0.385, cache_read: 0.02, context: 128000}
  - {id: openai-gpt-oss-120b, from: 2026-11-17, input: 0.1, output: 0.7, cache_read: 0.02, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 4096, context: 128000}
  - {id: openai-gpt-oss-20b, from: 2026-05-11, until: 2026-11-17, input: 0.05, output: 0.45, context: 128000}
  - {id: openai-gpt-oss-20b, from: 2026-11-17, input: 0.05, output: 0.45, cache_read: 0.01, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 4096, context: 128000}
  - {id: openai-o1, from: 2026-05-11, input: 15, output: 60, cache_read: 7.5, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 100000, context: 200000}
  - {id: openai-o3, from: 2026-05-11, input: 2, output: 8, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 100000, context: 200000}
  - {id: openai-o3-mini, from: 2026-05-11, input: 1.1, output: 4.4, cache_read: 0.55, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 100000, context: 200000}
  - {id: qwen3-coder-flash, from: 2026-05-11, until: 2026-09-09, input: 0.45, output: 1.7, context: 262144}
  - {id: qwen3-coder-flash, from: 2026-09-09, until: 2026-11-17, input: 0.45, output: 1.7, cache_read: 0.09, context: 262144}
  - {id: qwen3.5-397b-a17b, from: 2026-05-11, until: 2026-09-09, input: 0.55, output: 3.5, context: 262144}
  - id: qwen3.5-397b-a17b
    from: 2026-09-09
    input: 0.55
    output: 3.5
    cache_read: 0.111
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 131072
  - {id: qwen3.8-max, from: 2026-09-09, input: 2, output: 6, cache_read: 0.2, tool_calls: true, input_modalities: [text, image, video], max_output: 262144, context: 1000000}
  - {id: reflection-beam, from: 2026-11-17, input: 0.4, output: 1.2, cache_read: 0.04, tool_calls: true, input_modalities: [text], max_output: 1048576, context: 1048576}
