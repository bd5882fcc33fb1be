# Written by `paretoboard import genai-prices`, which may rewrite it. Remove this line to keep your edits.
source:
  title: genai-prices 0.4.0
  url: "https://github.com/pydantic/genai-prices"
  checked: 2026-12-25
  reporter: secondary
  licence: MIT
  note: "It cites [the provider's prices](https://openrouter.ai/models)."
provider: openrouter
offers:
  - {id: "01-ai/yi-large", from: 2026-12-25, input: 3, output: 3}
  - {id: aetherwiing/mn-starcannon-12b, from: 2026-12-25, input: 0.8, output: 1.2}
  - {id: anthropic/claude-fable-5, from: 2026-12-25, input: 10, output: 50, cache_read: 1, cache_write: 12.5, context: 1000000}
  - {id: anthropic/claude-fable-5.1, from: 2026-12-25, input: 10, output: 50, cache_read: 0.25, cache_write: 12.5, context: 1000000}
  - {id: "anthropic/claude-fable-5.1:batch", variant: batch, from: 2026-12-25, input: 5, output: 25, cache_read: 0.125, cache_write: 6.25, context: 1000000}
  - {id: "anthropic/claude-fable-5:batch", variant: batch, from: 2026-12-25, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, context: 1000000}
  - id: anthropic/claude-haiku-5.5
    from: 2026-12-25
    input: 0.1
    output: 0.5
    cache_read: 0.01
    cache_write: 0.125
    tiers:
      - {input: 0.5, output: 2.5, cache_read: 0.05, cache_write: 0.625, above: 100000}
    context: 1000000
  - id: "anthropic/claude-haiku-5.5:batch"
    variant: batch
    from: 2026-12-25
    input: 0.05
    output: 0.25
    cache_read: 0.005
    cache_write: 0.0625
    tiers:
      - {input: 0.25, output: 1.25, cache_read: 0.025, cache_write: 0.3125, above: 100000}
    context: 1000000
  - {id: anthropic/claude-opus-4.8, from: 2026-12-25, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, context: 1000000}
  - {id: anthropic/claude-opus-4.8-fast, variant: fast, from: 2026-12-25, input: 10, output: 50, cache_read: 1, cache_write: 12.5, context: 1000000}
  - {id: "anthropic/claude-opus-4.8:batch", variant: batch, from: 2026-12-25, input: 2.5, output: 12.5, cache_read: 0.25, cache_write: 3.125, context: 1000000}
  - {id: anthropic/claude-opus-5, from: 2026-12-25, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, context: 1000000}
  - {id: anthropic/claude-opus-5-fast, variant: fast, from: 2026-12-25, input: 10, output: 50, cache_read: 1, cache_write: 12.5, context: 1000000}
  - {id: anthropic/claude-opus-5.5, from: 2026-12-25, input: 4, output: 20, cache_read: 0.2, cache_write: 5, context: 1000000}
  - {id: "anthropic/claude-opus-5.5:batch", variant: batch, from: 2026-12-25, input: 2, output: 10, cache_read: 0.1, cache_write: 2.5, context: 1000000}
  - {id: "anthropic/claude-opus-5:batch", variant: batch, from: 2026-12-25, input: 2.5, output: 12.5, cache_read: 0.25, cache_write: 3.125, context: 1000000}
  - id: anthropic/claude-sonnet-4.5
    from: 2026-12-25
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tiers:
      - {input: 6, output: 22.5, cache_read: 0.6, cache_write: 7.5, above: 200000}
    context: 1000000
  - id: "anthropic/claude-sonnet-4.5:batch"
    variant: batch
    from: 2026-12-25
    input: 1.5
    output: 7.5
    cache_read: 0.15
    cache_write: 1.875
    tiers:
      - {input: 3, output: 11.25, cache_read: 0.3, cache_write: 3.75, above: 200000}
    context: 1000000
  - {id: anthropic/claude-sonnet-5, from: 2026-12-25, input: 2, output: 10, cache_read: 0.2, cache_write: 2.5, context: 1000000}
  - {id: anthropic/claude-sonnet-5.5, from: 2026-12-25, input: 2, output: 10, cache_read: 0.1, cache_write: 2.5, context: 1000000}
  - {id: "anthropic/claude-sonnet-5.5:batch", variant: batch, from: 2026-12-25, input: 1, output: 5, cache_read: 0.05, cache_write: 1.25, context: 1000000}
  - {id: "anthropic/claude-sonnet-5:batch", variant: batch, from: 2026-12-25, input: 1, output: 5, cache_read: 0.1, cache_write: 1.25, context: 1000000}
  - {id: deepseek-r1-0528-qwen3-8b, from: 2026-12-25, input: 0.05, output: 0.1}
  - {id: deepseek/deepseek-chat, from: 2026-10-19, until: 2026-10-20, input: 0.32, output: 0.89}
  - {id: deepseek/deepseek-chat, from: 2026-10-20, input: 0.2574, output: 1.0287}
  - {id: deepseek/deepseek-chat-v3-0324, from: 2026-10-19, until: 2026-11-03, input: 0.29, output: 1.14, cache_read: 0.11, context: 163840}
  - {id: deepseek/deepseek-chat-v3-0324, from: 2026-11-03, input: 0.25, output: 1, cache_read: 0.11, context: 163840}
  - {id: deepseek/deepseek-chat-v3.1, from: 2026-10-19, until: 2026-11-03, input: 0.25, output: 0.95, cache_read: 0.13}
  - {id: deepseek/deepseek-chat-v3.1, from: 2026-11-03, until: 2026-11-09, input: 0.55, output: 1.65}
  - {id: deepseek/deepseek-chat-v3.1, from: 2026-11-09, input: 0.27, output: 1}
  - {id: deepseek/deepseek-r1, from: 2026-10-19, input: 0.7, output: 2.5, context: 64000}
  - {id: deepseek/deepseek-r1-0528, from: 2026-10-19, input: 0.5, output: 2.15, cache_read: 0.35}
  - {id: deepseek/deepseek-r1-distill-llama-70b, from: 2026-12-25, input: 0.1, output: 0.4, context: 8192}
  - {id: deepseek/deepseek-r1-distill-qwen-1.5b, from: 2026-12-25, input: 0.18, output: 0.18}
  - {id: deepseek/deepseek-r1-distill-qwen-32b, from: 2026-12-25, input: 0.12, output: 0.18}
  - {id: deepseek/deepseek-v3.1-terminus, from: 2026-10-19, input: 0.27, output: 1, context: 163840}
  - {id: deepseek/deepseek-v4-flash, from: 2026-10-19, until: 2026-11-03, input: 0.091, output: 0.182, cache_read: 0.0182}
  - {id: deepseek/deepseek-v4-flash, from: 2026-11-03, until: 2026-11-09, input: 0.14, output: 0.28, cache_read: 0.03}
  - {id: deepseek/deepseek-v4-flash, from: 2026-11-09, input: 0.105, output: 0.21, cache_read: 0.021}
  - {id: deepseek/deepseek-v4-flash-0731, from: 2026-10-20, until: 2026-11-03, input: 0.44, output: 1.32, cache_read: 0.014, context: 1048576}
  - {id: deepseek/deepseek-v4-flash-0731, from: 2026-11-03, until: 2026-11-09, input: 0.14, output: 0.28, cache_read: 0.07, context: 1048576}
  - {id: deepseek/deepseek-v4-flash-0731, from: 2026-11-09, input: 0.14, output: 0.28, cache_read: 0.05, context: 1048576}
  - {id: "deepseek/deepseek-v4-flash-0731:batch", variant: batch, from: 2026-12-25, input: 0.048, output: 0.144, cache_read: 0.012, context: 1048576}
  - {id: deepseek/deepseek-v4-pro, from: 2026-10-19, until: 2026-10-20, input: 0.422472, output: 0.844944, cache_read: 0.035206}
  - {id: deepseek/deepseek-v4-pro, from: 2026-10-20, until: 2026-11-03, input: 0.95526, output: 1.91052, cache_read: 0.079605}
  - {id: deepseek/deepseek-v4-pro, from: 2026-11-03, input: 1.416, output: 2.832, cache_read: 0.118}
  - {id: deepseek/deepseek-v4-pro-0813, from: 2026-12-25, input: 0.66, output: 1.98, cache_read: 0.022, context: 1048576}
  - {id: deepseek/deepseek-v4.1-flash, from: 2026-10-19, until: 2026-10-20, input: 0.0344, output: 0.08, cache_read: 0.0016, context: 1048576}
  - {id: deepseek/deepseek-v4.1-flash, from: 2026-10-20, until: 2026-11-03, input: 0.0352, output: 0.0112, cache_read: 0.0016, context: 1048576}
  - {id: deepseek/deepseek-v4.1-flash, from: 2026-11-03, input: 0.21, output: 0.84, cache_read: 0.0042, context: 1048576}
  - {id: deepseek/deepseek-v4.1-flash-1017, from: 2026-12-25, input: 0.045, output: 0.25, cache_read: 0.0025, context: 1048576}
  - {id: "deepseek/deepseek-v4.1-flash-1017:batch", variant: batch, from: 2026-12-25, input: 0.011, output: 0.2, cache_read: 0.002, context: 1048576}
  - {id: deepseek/deepseek-v4.1-flash-1214, from: 2026-12-25, input: 0.15, output: 0.6, cache_read: 0.003, context: 1048576}
  - {id: "deepseek/deepseek-v4.1-flash:batch", variant: batch, from: 2026-11-09, input: 0.011, output: 0.2, cache_read: 0.002, context: 1048576}
  - {id: google/gemini-2.5-flash, from: 2026-10-19, until: 2026-12-25, input: 0.3, output: 2.5, cache_read: 0.03, cache_write: 0.0833333333333333, context: 1048576}
  - id: google/gemini-2.5-flash
    from: 2026-12-25
    input: 0.3
    output: 2.5
    cache_read: 0.03
    context: 1048576
    note: "The feed's price for a cache write is a storage fee on top of input, and is left out."
  - id: google/gemini-2.5-flash-lite
    from: 2026-12-25
    input: 0.1
    output: 0.4
    cache_read: 0.01
    context: 1048576
    note: "The feed's price for a cache write is a storage fee on top of input, and is left out."
  - id: "google/gemini-2.5-flash-lite:batch"
    variant: batch
    from: 2026-12-25
    input: 0.05
    output: 0.2
    cache_read: 0.01
    context: 1048576
    note: "The feed's price for a cache write is a storage fee on top of input, and is left out."
  - id: "google/gemini-2.5-flash:batch"
    variant: batch
    from: 2026-12-25
    input: 0.15
    output: 1.25
    cache_read: 0.03
    context: 1048576
    note: "The feed's price for a cache write is a storage fee on top of input, and is left out."
  - id: google/gemini-3.1-pro-preview
    from: 2026-10-19
    until: 2026-12-25
    input: 2
    output: 12
    cache_read: 0.2
    cache_write: 0.375
    tiers:
      - {input: 4, output: 18, cache_read: 0.4, cache_write: 0.375, above: 200000}
    context: 1048576
  - id: google/gemini-3.1-pro-preview
    from: 2026-12-25
    input: 2
    output: 12
    cache_read: 0.2
    tiers:
      - {input: 4, output: 18, cache_read: 0.4, above: 200000}
    context: 1048576
    note: "The feed's price for a cache write is a storage fee on top of input, and is left out."
  - id: "google/gemini-3.1-pro-preview:batch"
    variant: batch
    from: 2026-12-25
    input: 1
    output: 6
    tiers:
      - {input: 2, output: 9, above: 200000}
    context: 1048576
    note: "The feed's price for a cache write is a storage fee on top of input, and is left out."
  - id: google/gemini-3.7-flash
    from: 2026-12-25
    input: 0.75
    output: 3.75
    cache_read: 0.075
    context: 1048576
    note: "The feed's price for a cache write is a storage fee on top of input, and is left out."
  - id: "google/gemini-3.7-flash:batch"
    variant: batch
    from: 2026-12-25
    input: 0.375
    output: 1.875
    cache_read: 0.0375
    context: 1048576
    note: "The feed's price for a cache write is a storage fee on top of input, and is left out."
  - {id: google/gemini-3.8-flash, from: 2026-10-19, until: 2026-11-03, input: 0.825, output: 4.125, cache_read: 0.0825, cache_write: 0.041666666666666664, context: 1048576}
  - {id: google/gemini-3.8-flash, from: 2026-11-03, until: 2026-12-25, input: 0.75, output: 3.75, cache_read: 0.075, cache_write: 0.041666666666666664, context: 1048576}
  - id: google/gemini-3.8-flash
    from: 2026-12-25
    input: 0.75
    output: 3.75
    cache_read: 0.075
    context: 1048576
    note: "The feed's price for a cache write is a storage fee on top of input, and is left out."
  - id: "google/gemini-3.8-flash:batch"
    variant: batch
    from: 2026-12-25
    input: 0.375
    output: 1.875
    cache_read: 0.0375
    context: 1048576
    note: "The feed's price for a cache write is a storage fee on top of input, and is left out."
  - {id: google/gemini-4-argon, from: 2026-12-25, input: 2, output: 10, cache_read: 0.1, context: 1048576, note: "The feed's price for a cache write is a storage fee on top of input, and is left out."}
  - id: "google/gemini-4-argon:batch"
    variant: batch
    from: 2026-12-25
    input: 1
    output: 5
    cache_read: 0.05
    context: 1048576
    note: "The feed's price for a cache write is a storage fee on top of input, and is left out."
  - {id: meta-llama/llama-3.3-70b-instruct, from: 2026-10-19, until: 2026-11-03, input: 0.1, output: 0.32}
  - {id: meta-llama/llama-3.3-70b-instruct, from: 2026-11-03, until: 2026-11-09, input: 0.45, output: 0.9}
  - {id: meta-llama/llama-3.3-70b-instruct, from: 2026-11-09, input: 0.59, output: 0.79, cache_read: 0.295}
  - {id: meta/muse-spark-1.3, from: 2026-12-25, input: 1.25, output: 4.25, cache_read: 0.15, context: 1048576}
  - {id: meta/muse-spark-open, from: 2026-12-25, input: 1.25, output: 4.25, cache_read: 0.15, context: 1048576}
  - {id: meta/muse-wonder, from: 2026-12-25, input: 4, output: 20, cache_read: 0.2, context: 1048576}
  - {id: minimax/minimax-m3, from: 2026-12-25, input: 0.3, output: 1.2, cache_read: 0.06}
  - {id: "minimax/minimax-m3:batch", variant: batch, from: 2026-12-25, input: 0.224, output: 0.88, cache_read: 0.0448, context: 524288}
  - {id: mistralai/mistral-large-4-0, from: 2026-11-03, input: 0.7, output: 2.1, cache_read: 0.07}
  - {id: mistralai/mistral-large-4-0, variant: route-mistral-eu, from: 2026-11-03, input: 0.77, output: 2.31, cache_read: 0.077}
  - {id: moonshotai/kimi-k2.6, from: 2026-10-19, until: 2026-11-03, input: 0.65, output: 3.41, cache_read: 0.15}
  - {id: moonshotai/kimi-k2.6, from: 2026-11-03, input: 0.95, output: 4, cache_read: 0.16}
  - {id: moonshotai/kimi-k3, from: 2026-10-19, until: 2026-11-03, input: 0.239, output: 11.936, cache_read: 0.21, context: 1048576}
  - {id: moonshotai/kimi-k3, from: 2026-11-03, input: 3, output: 15, cache_read: 0.3, context: 1048576}
  - {id: moonshotai/kimi-k3.1-pro, from: 2026-12-25, input: 2, output: 10, cache_read: 0.2, context: 1048576}
  - {id: "moonshotai/kimi-k3:batch", variant: batch, from: 2026-11-09, input: 0.917, output: 6, cache_read: 0.226, context: 1048576}
  - {id: openai/gpt-4o-2024-05-13, from: 2026-12-25, input: 5, output: 15, context: 128000}
  - {id: openai/gpt-4o-mini, from: 2026-12-25, input: 0.15, output: 0.6, cache_read: 0.075, context: 128000}
  - {id: "openai/gpt-4o-mini:batch", variant: batch, from: 2026-12-25, input: 0.075, output: 0.3, cache_read: 0.0375, context: 128000}
  - {id: openai/gpt-5, from: 2026-12-25, input: 1.25, output: 10, cache_read: 0.125, context: 400000}
  - {id: openai/gpt-5-mini, from: 2026-12-25, input: 0.25, output: 2, cache_read: 0.025, context: 400000}
  - {id: "openai/gpt-5-mini:batch", variant: batch, from: 2026-12-25, input: 0.125, output: 1, cache_read: 0.0125, context: 400000}
  - {id: openai/gpt-5-nano, from: 2026-10-19, input: 0.05, output: 0.4, cache_read: 0.005, context: 400000}
  - {id: "openai/gpt-5-nano:batch", variant: batch, from: 2026-12-25, input: 0.025, output: 0.2, cache_read: 0.0025, context: 400000}
  - {id: openai/gpt-5.5, from: 2026-12-25, input: 5, output: 30, cache_read: 0.5, tiers: [{input: 10, output: 45, cache_read: 1, above: 272000}], context: 1050000}
  - {id: "openai/gpt-5.5:batch", variant: batch, from: 2026-12-25, input: 2.5, output: 15, cache_read: 0.25, tiers: [{input: 5, output: 22.5, cache_read: 0.5, above: 272000}], context: 1050000}
  - id: openai/gpt-5.6-luna
    from: 2026-12-25
    input: 0.2
    output: 1.2
    cache_read: 0.02
    cache_write: 0.25
    tiers:
      - {input: 0.4, output: 1.8, cache_read: 0.04, cache_write: 0.5, above: 272000}
    context: 1050000
  - id: "openai/gpt-5.6-luna:batch"
    variant: batch
    from: 2026-12-25
    input: 0.1
    output: 0.6
    cache_read: 0.01
    cache_write: 0.125
    tiers:
      - {input: 0.2, output: 0.9, cache_read: 0.02, cache_write: 0.25, above: 272000}
    context: 1050000
  - id: openai/gpt-5.6-sol
    from: 2026-10-19
    until: 2026-12-01
    input: 4
    output: 20
    cache_read: 0.4
    cache_write: 5
    tiers:
      - {input: 8, output: 30, cache_read: 0.8, cache_write: 10, above: 272000}
    context: 1050000
  - id: openai/gpt-5.6-sol
    from: 2026-12-01
    input: 5
    output: 30
    cache_read: 0.5
    cache_write: 6.25
    tiers:
      - {input: 10, output: 45, cache_read: 1, cache_write: 12.5, above: 272000}
    context: 1050000
  - id: "openai/gpt-5.6-sol:batch"
    variant: batch
    from: 2026-12-01
    input: 2.5
    output: 15
    cache_read: 0.25
    cache_write: 3.125
    tiers:
      - {input: 5, output: 22.5, cache_read: 0.5, cache_write: 6.25, above: 272000}
    context: 1050000
  - {id: openai/gpt-5.6-terra, from: 2026-12-25, input: 2, output: 12, cache_read: 0.2, cache_write: 2.5, tiers: [{input: 4, output: 18, cache_read: 0.4, cache_write: 5, above: 272000}], context: 1050000}
  - id: "openai/gpt-5.6-terra:batch"
    variant: batch
    from: 2026-12-25
    input: 1
    output: 6
    cache_read: 0.1
    cache_write: 1.25
    tiers:
      - {input: 2, output: 9, cache_read: 0.2, cache_write: 2.5, above: 272000}
    context: 1050000
  - {id: "openai/gpt-5:batch", variant: batch, from: 2026-12-25, input: 0.625, output: 5, cache_read: 0.0625, context: 400000}
  - {id: openai/gpt-6-astra, from: 2026-12-25, input: 10, output: 50, cache_read: 1, cache_write: 12.5, tiers: [{input: 20, output: 75, cache_read: 2, cache_write: 25, above: 272000}], context: 1050000}
  - id: "openai/gpt-6-astra:batch"
    variant: batch
    from: 2026-12-25
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tiers:
      - {input: 10, output: 37.5, cache_read: 1, cache_write: 12.5, above: 272000}
    context: 1050000
  - id: openai/gpt-6-luna
    from: 2026-12-25
    input: 0.1
    output: 0.5
    cache_read: 0.01
    cache_write: 0.125
    tiers:
      - {input: 0.2, output: 0.75, cache_read: 0.02, cache_write: 0.25, above: 272000}
    context: 1050000
  - id: "openai/gpt-6-luna:batch"
    variant: batch
    from: 2026-12-25
    input: 0.05
    output: 0.25
    cache_read: 0.005
    cache_write: 0.0625
    tiers:
      - {input: 0.1, output: 0.375, cache_read: 0.01, cache_write: 0.125, above: 272000}
    context: 1050000
  - {id: openai/gpt-6-sol, from: 2026-12-25, input: 2, output: 10, cache_read: 0.2, cache_write: 2.5, tiers: [{input: 4, output: 15, cache_read: 0.4, cache_write: 5, above: 272000}], context: 1050000}
  - id: "openai/gpt-6-sol:batch"
    variant: batch
    from: 2026-12-25
    input: 1
    output: 5
    cache_read: 0.1
    cache_write: 1.25
    tiers:
      - {input: 2, output: 7.5, cache_read: 0.2, cache_write: 2.5, above: 272000}
    context: 1050000
  - {id: openai/gpt-6.1-sol, from: 2026-12-25, input: 2, output: 10, cache_read: 0.1, cache_write: 2.5, tiers: [{input: 4, output: 15, cache_read: 0.2, cache_write: 5, above: 272000}], context: 1050000}
  - id: "openai/gpt-6.1-sol:batch"
    variant: batch
    from: 2026-12-25
    input: 1
    output: 5
    cache_read: 0.05
    cache_write: 1.25
    tiers:
      - {input: 2, output: 7.5, cache_read: 0.1, cache_write: 2.5, above: 272000}
    context: 1050000
  - id: openai/gpt-6.1-terra
    from: 2026-12-25
    input: 1
    output: 5
    cache_read: 0.05
    cache_write: 1.25
    tiers:
      - {input: 2, output: 7.5, cache_read: 0.1, cache_write: 2.5, above: 272000}
    context: 1050000
  - id: "openai/gpt-6.1-terra:batch"
    variant: batch
    from: 2026-12-25
    input: 0.5
    output: 2.5
    cache_read: 0.025
    cache_write: 0.625
    tiers:
      - {input: 1, output: 3.75, cache_read: 0.05, cache_write: 1.25, above: 272000}
    context: 1050000
  - {id: openai/gpt-oss-120b, from: 2026-10-19, until: 2026-11-03, input: 0.15, output: 0.6, cache_read: 0.075}
  - {id: openai/gpt-oss-120b, from: 2026-11-03, input: 0.1, output: 0.5}
  - {id: "openai/gpt-oss-120b:batch", variant: batch, from: 2026-12-25, input: 0.0296, output: 0.136, context: 131072}
  - {id: openai/gpt-oss-20b, from: 2026-10-19, until: 2026-11-03, input: 0.018, output: 0.09, cache_read: 0.009, context: 131072}
  - {id: openai/gpt-oss-20b, from: 2026-11-03, input: 0.03, output: 0.14, cache_read: 0.009, context: 131072}
  - {id: "openai/gpt-oss-20b:batch", variant: batch, from: 2026-12-25, input: 0.024, output: 0.112, context: 131072}
  - {id: qwen/qwen3-235b-a22b, from: 2026-12-25, input: 0.13, output: 0.6, context: 131072}
  - {id: qwen/qwen3-235b-a22b-2507, from: 2026-10-19, input: 0.09, output: 0.55}
  - {id: qwen/qwen3-235b-a22b-thinking-2507, from: 2026-10-19, input: 0.45, output: 3.5}
  - {id: qwen/qwen3-30b-a3b, from: 2026-10-19, input: 0.12, output: 0.5}
  - {id: qwen/qwen3.6-max-preview, from: 2026-12-25, input: 1.04, output: 6.24, cache_write: 1.3, context: 262144}
  - {id: qwen/qwen3.8-max-0902, from: 2026-12-25, input: 2, output: 6, cache_read: 0.25, context: 1000000}
  - {id: thinkingmachines/inkling, from: 2026-12-25, input: 1, output: 4.05, cache_read: 0.17, context: 524288}
  - {id: x-ai/grok-4.3, from: 2026-10-19, input: 1.25, output: 2.5, cache_read: 0.2, tiers: [{input: 2.5, output: 5, cache_read: 0.4, above: 200000}], context: 1000000}
  - {id: "x-ai/grok-4.3:batch", variant: batch, from: 2026-12-25, input: 1, output: 2, cache_read: 0.16, tiers: [{input: 2, output: 4, cache_read: 0.32, above: 200000}], context: 1000000}
  - {id: x-ai/grok-4.5, from: 2026-12-25, input: 2, output: 6, cache_read: 0.3, tiers: [{input: 4, output: 12, cache_read: 0.6, above: 200000}], context: 500000}
  - {id: x-ai/grok-4.6, from: 2026-12-25, input: 2, output: 6, cache_read: 0.5, tiers: [{input: 4, output: 12, cache_read: 1, above: 200000}], context: 500000}
  - {id: "x-ai/grok-4.6:batch", variant: batch, from: 2026-12-25, input: 1.6, output: 4.8, cache_read: 0.4, tiers: [{input: 3.2, output: 9.6, cache_read: 0.8, above: 200000}], context: 500000}
  - {id: x-ai/grok-4.7, from: 2026-12-25, input: 2, output: 6, cache_read: 0.5, tiers: [{input: 4, output: 12, cache_read: 1, above: 200000}], context: 500000}
  - {id: "x-ai/grok-4.7:batch", variant: batch, from: 2026-12-25, input: 1.6, output: 4.8, cache_read: 0.4, tiers: [{input: 3.2, output: 9.6, cache_read: 0.8, above: 200000}], context: 500000}
  - {id: z-ai/glm-5.1, from: 2026-10-19, until: 2026-11-03, input: 0.966, output: 3.036, cache_read: 0.1794}
  - {id: z-ai/glm-5.1, from: 2026-11-03, input: 1.4, output: 4.4, cache_read: 0.26}
  - {id: z-ai/glm-5.2, from: 2026-10-19, until: 2026-11-03, input: 0.62, output: 2.42, cache_read: 0.14, context: 1048576}
  - {id: z-ai/glm-5.2, from: 2026-11-03, input: 1.4, output: 4.4, cache_read: 0.26, context: 1048576}
  - {id: "z-ai/glm-5.2:batch", variant: batch, from: 2026-12-25, input: 0.623, output: 1.271, cache_read: 0.21, context: 1048576}
  - {id: z-ai/glm-5.3, from: 2026-10-19, until: 2026-11-03, input: 0.079, output: 1.4, cache_read: 0.078, context: 1048576}
  - {id: z-ai/glm-5.3, from: 2026-11-03, input: 1.4, output: 4.4, cache_read: 0.26, context: 1048576}
  - {id: z-ai/glm-5.3-flash, from: 2026-09-10, until: 2026-10-19, input: 0.15, output: 0.5, cache_read: 0.03, context: 1310720}
  - {id: z-ai/glm-5.3-flash, from: 2026-10-19, until: 2026-10-20, input: 0.048, output: 0.16, cache_read: 0.006, context: 1310720}
  - {id: z-ai/glm-5.3-flash, from: 2026-10-20, input: 0.15, output: 0.5, cache_read: 0.03, context: 1310720}
  - {id: "z-ai/glm-5.3-flash:batch", variant: batch, from: 2026-11-09, input: 0.061, output: 0.124, cache_read: 0.026, context: 1048576}
  - {id: "z-ai/glm-5.3:batch", variant: batch, from: 2026-12-25, input: 0.45, output: 2, cache_read: 0.1, context: 1048576}
