# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: prime
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: anthropic/claude-fable-5, from: 2026-11-17, input: 10, output: 50, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - {id: anthropic/claude-fable-5.1, from: 2026-11-17, input: 10, output: 50, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - {id: anthropic/claude-fable-5.2, from: 2026-11-17, input: 8, output: 40, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - {id: anthropic/claude-opus-4.6, from: 2026-11-17, input: 5, output: 25, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - {id: anthropic/claude-opus-4.7, from: 2026-11-17, input: 5, output: 25, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - {id: anthropic/claude-opus-4.8, from: 2026-11-17, input: 5, output: 25, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - {id: anthropic/claude-opus-5, from: 2026-11-17, input: 5, output: 25, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - {id: anthropic/claude-opus-5.5, from: 2026-11-17, input: 4, output: 20, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - {id: anthropic/claude-sonnet-4.6, from: 2026-11-17, input: 3, output: 15, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - {id: anthropic/claude-sonnet-5, from: 2026-11-17, input: 2, output: 10, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - {id: anthropic/claude-sonnet-5.5, from: 2026-11-17, input: 2, output: 10, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - {id: deepseek/deepseek-v4-flash, from: 2026-11-17, input: 0.44, output: 1.32, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 393216, context: 1048576}
  - id: deepseek/deepseek-v4-flash-0731
    from: 2026-11-17
    input: 0.44
    output: 1.32
    cache_read: 0.014
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
    context: 1048576
  - {id: deepseek/deepseek-v4-pro, from: 2026-11-17, input: 1.91, output: 3.83, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 393216, context: 1048576}
  - id: deepseek/deepseek-v4.1-flash-1017
    from: 2026-11-17
    input: 0.04368
    output: 0.7
    cache_read: 0.0024
    cache_write: 0.04368
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1048576
  - id: google/gemini-3-flash-preview
    from: 2026-11-17
    input: 0.5
    output: 3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1048576
  - id: google/gemini-3.1-pro-preview
    from: 2026-11-17
    input: 2
    output: 12
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1048576
  - {id: google/gemini-3.5-flash, from: 2026-11-17, input: 1.5, output: 9, tool_calls: true, structured_output: true, input_modalities: [text, image, audio, video], max_output: 65536, context: 1048576}
  - {id: google/gemini-3.6-flash, from: 2026-11-17, input: 1.5, output: 7.5, tool_calls: true, structured_output: true, input_modalities: [text, image, audio, video], max_output: 65536, context: 1048576}
  - id: google/gemini-3.7-flash
    from: 2026-11-17
    input: 1.35
    output: 6.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1048576
  - id: google/gemini-3.8-flash
    from: 2026-11-17
    input: 0.75
    output: 3.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    context: 1048576
  - {id: google/gemini-4-argon, from: 2026-11-17, input: 2, output: 10, tool_calls: true, structured_output: true, input_modalities: [text, image, audio, video], max_output: 943718, context: 1048576}
  - {id: google/gemini-4-carbon, from: 2026-11-17, input: 2, output: 10, tool_calls: true, structured_output: true, input_modalities: [text, image, audio, video], max_output: 943718, context: 1048576}
  - {id: google/gemma-3-27b-it, from: 2026-11-17, input: 0.119, output: 0.3, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 117964, context: 131072}
  - {id: meta-llama/llama-3.3-70b-instruct, from: 2026-11-17, input: 1.04, output: 2.253, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 115200, context: 131072}
  - {id: meta/muse-spark-open, from: 2026-11-17, input: 1.25, output: 4.25, tool_calls: true, structured_output: true, input_modalities: [text, image, audio, video], max_output: 943718, context: 1048576}
  - {id: mistralai/mistral-large-2512, from: 2026-11-17, input: 0.5, output: 1.5, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 209715, context: 262144}
  - {id: mistralai/mistral-nemo, from: 2026-11-17, input: 0.165, output: 0.17, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 131072}
  - {id: mistralai/mistral-small-2603, from: 2026-11-17, input: 0.165, output: 0.66, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 209715, context: 262144}
  - {id: mistralai/mixtral-8x22b-instruct, from: 2026-11-17, input: 2.2, output: 6.6, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 52428, context: 65536}
  - {id: moonshotai/kimi-k2-0905, from: 2026-11-17, input: 0.6, output: 2.5, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 98304, context: 262144}
  - {id: moonshotai/kimi-k3, from: 2026-11-17, input: 3.45, output: 17.25, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 943718, context: 1048576}
  - {id: moonshotai/kimi-k3.1-pro, from: 2026-11-17, input: 2, output: 10, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 943718, context: 1048576}
  - {id: openai/gpt-4.1, from: 2026-11-17, input: 2, output: 8, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768, context: 1047576}
  - {id: openai/gpt-4.1-mini, from: 2026-11-17, input: 0.4, output: 1.6, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768, context: 1047576}
  - {id: openai/gpt-4.1-nano, from: 2026-11-17, input: 0.1, output: 0.4, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 942818, context: 1047576}
  - {id: openai/gpt-4o, from: 2026-11-17, input: 2.5, output: 10, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 16384, context: 128000}
  - {id: openai/gpt-4o-mini, from: 2026-11-17, input: 0.15, output: 0.6, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 16384, context: 128000}
  - {id: openai/gpt-5, from: 2026-11-17, input: 1.25, output: 10, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5-mini, from: 2026-11-17, input: 0.25, output: 2, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5-nano, from: 2026-11-17, input: 0.05, output: 0.4, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5.1, from: 2026-11-17, input: 1.25, output: 10, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5.2, from: 2026-11-17, input: 1.75, output: 14, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5.3-codex, from: 2026-11-17, input: 1.75, output: 14, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5.4, from: 2026-11-17, input: 2.5, output: 15, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1050000}
  - {id: openai/gpt-5.4-mini, from: 2026-11-17, input: 0.75, output: 4.5, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5.4-nano, from: 2026-11-17, input: 0.2, output: 1.25, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5.4-pro, from: 2026-11-17, input: 30, output: 180, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1050000}
  - {id: openai/gpt-5.5, from: 2026-11-17, input: 5, output: 30, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1050000}
  - {id: openai/gpt-5.6-luna, from: 2026-11-17, input: 0.2, output: 1.2, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1050000}
  - id: openai/gpt-5.6-luna-pro
    from: 2026-11-17
    input: 1
    output: 6
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 1050000
    listed_as: openai/gpt-5.6-luna
  - {id: openai/gpt-5.6-sol, from: 2026-11-17, input: 5, output: 30, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1050000}
  - id: openai/gpt-5.6-sol-pro
    from: 2026-11-17
    input: 5
    output: 30
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 1050000
    listed_as: openai/gpt-5.6-sol
  - {id: openai/gpt-5.6-terra, from: 2026-11-17, input: 2.5, output: 15, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1050000}
  - id: openai/gpt-5.6-terra-pro
    from: 2026-11-17
    input: 2.5
    output: 15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 1050000
    listed_as: openai/gpt-5.6-terra
  - {id: openai/gpt-6-astra, from: 2026-11-17, input: 10, output: 50, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1050000}
  - {id: openai/gpt-6-luna, from: 2026-11-17, input: 0.1, output: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1050000}
  - {id: openai/gpt-6-sol, from: 2026-11-17, input: 2, output: 10, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1050000}
  - {id: openai/gpt-6.1-sol, from: 2026-11-17, input: 2, output: 10, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1050000}
  - {id: openai/gpt-oss-120b, from: 2026-11-17, input: 0.35, output: 0.75, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536, context: 131072}
  - {id: openai/gpt-oss-20b, from: 2026-11-17, input: 0.07, output: 0.3, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: qwen/qwen3-30b-a3b-instruct-2507, from: 2026-11-17, input: 0.13, output: 0.52, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 235929, context: 262144}
  - {id: qwen/qwen3-coder-next, from: 2026-11-17, input: 0.3, output: 1.5, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 235929, context: 262144}
  - {id: qwen/qwen3-vl-235b-a22b-instruct, from: 2026-11-17, input: 0.3, output: 1.5, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768, context: 262144}
  - {id: qwen/qwen3-vl-30b-a3b-instruct, from: 2026-11-17, input: 0.2, output: 0.7, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 16384, context: 262144}
  - id: qwen/qwen3.8-27b
    from: 2026-11-17
    input: 0.45
    output: 3.2
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    context: 262144
  - id: thinkingmachines/inkling-2-small
    from: 2026-11-17
    input: 0.15
    output: 0.5
    cache_read: 0.03
    cache_write: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
  - {id: x-ai/grok-4.6, from: 2026-11-17, input: 2, output: 6, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 450000, context: 500000}
  - {id: x-ai/grok-4.7, from: 2026-11-17, input: 1.6, output: 4.8, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 450000, context: 500000}
  - {id: z-ai/glm-5.2, from: 2026-11-17, input: 1.54, output: 4.84, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 943718, context: 1048576}
