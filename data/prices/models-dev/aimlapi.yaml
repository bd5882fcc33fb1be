# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: aimlapi
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: aion-labs/aion-rp-llama-3.1-8b, from: 2026-11-17, input: 0.8464, output: 1.6928, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 32768, context: 32768}
  - {id: alibaba/qwen-max, from: 2026-11-17, input: 1.6, output: 6.4, cache_read: 0.32, tool_calls: true, input_modalities: [text], max_output: 8192, context: 32000}
  - {id: alibaba/qwen-plus, from: 2026-11-17, input: 0.4, output: 1.2, cache_read: 0.08, tool_calls: true, input_modalities: [text], max_output: 16384, context: 131000}
  - {id: alibaba/qwen3-coder-480b-a35b-instruct, from: 2026-11-17, input: 1.058, output: 5.15775, cache_read: 1.058, tool_calls: true, input_modalities: [text], max_output: 65536, context: 262000}
  - {id: alibaba/qwen3-next-80b-a3b-instruct, from: 2026-11-17, input: 0.1587, output: 1.2696, tool_calls: true, input_modalities: [text], max_output: 16384, context: 129024}
  - id: alibaba/qwen3.8-2.4t-a95b
    from: 2026-11-17
    input: 2.645
    output: 6.6125
    cache_read: 0.529
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 52429
    context: 262144
  - {id: alibaba/qwen3.8-27b, from: 2026-11-17, input: 0.4761, output: 3.3856, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 131072, context: 262144}
  - id: alibaba/qwen3.8-flash
    from: 2026-11-17
    input: 0.16
    output: 0.47
    cache_read: 0.016
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1000000
  - {id: alibaba/qwen3.8-max, from: 2026-11-17, input: 2, output: 6, cache_read: 0.25, tool_calls: true, input_modalities: [text, image, video, pdf], max_output: 131072, context: 1000000}
  - id: alibaba/qwen3.8-max-prime
    from: 2026-11-17
    input: 4.232
    output: 12.696
    cache_read: 0.529
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1000000
  - {id: amazon/nova-lite-v1, from: 2026-11-17, input: 0.06348, output: 0.25392, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 5120, context: 300000}
  - {id: amazon/nova-micro-v1, from: 2026-11-17, input: 0.03703, output: 0.14812, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 5120, context: 128000}
  - {id: amazon/nova-pro-v1, from: 2026-11-17, input: 0.8464, output: 3.3856, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 5120, context: 300000}
  - {id: anthracite-org/magnum-v4-72b, from: 2026-11-17, input: 3.174, output: 5.29, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 16384, context: 32000}
  - {id: anthropic/claude-fable-5, from: 2026-11-17, input: 10, output: 50, cache_read: 1, cache_write: 12.5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - id: anthropic/claude-fable-5.1
    from: 2026-11-17
    input: 10
    output: 50
    cache_read: 0.25
    cache_write: 12.5
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-haiku-4.5
    from: 2026-11-17
    input: 1.058
    output: 5.29
    cache_read: 0.1058
    cache_write: 1.3225
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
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
    context: 1000000
  - id: anthropic/claude-opus-4.5
    from: 2026-11-17
    input: 5.29
    output: 26.45
    cache_read: 0.529
    cache_write: 6.6125
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: anthropic/claude-opus-4.7
    from: 2026-11-17
    input: 5.29
    output: 26.45
    cache_read: 0.529
    cache_write: 6.6125
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-opus-4.8
    from: 2026-11-17
    input: 5.29
    output: 26.45
    cache_read: 0.529
    cache_write: 6.6125
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: anthropic/claude-opus-5, from: 2026-11-17, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: anthropic/claude-opus-5.5, from: 2026-11-17, input: 4, output: 20, cache_read: 0.2, cache_write: 5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - id: anthropic/claude-sonnet-4.5
    from: 2026-11-17
    input: 3.174
    output: 15.87
    cache_read: 0.3174
    cache_write: 3.9675
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: anthropic/claude-sonnet-4.6
    from: 2026-11-17
    input: 3.174
    output: 15.87
    cache_read: 0.3174
    cache_write: 3.9675
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - {id: anthropic/claude-sonnet-5, from: 2026-11-17, input: 2, output: 10, cache_read: 0.2, cache_write: 2.5, tool_calls: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - id: anthropic/claude-sonnet-5.5
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    cache_write: 2.5
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: bytedance-seed/seed-2.0-lite
    from: 2026-11-17
    input: 0.2645
    output: 2.116
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 262144
  - id: bytedance-seed/seed-2.0-mini
    from: 2026-11-17
    input: 0.1058
    output: 0.4232
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 262144
  - id: cognitivecomputations/dolphin-mistral-24b-venice-edition
    from: 2026-11-17
    input: 0.2116
    output: 0.9522
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 8192
    context: 128000
    listed_as: Venice Uncensored
  - {id: cohere/command-a, from: 2026-11-17, input: 2.645, output: 10.58, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 256000, context: 256000}
  - {id: cohere/command-r-08-2024, from: 2026-11-17, input: 0.1587, output: 0.6348, tool_calls: true, input_modalities: [text], max_output: 4000, context: 128000}
  - {id: cohere/command-r-plus-08-2024, from: 2026-11-17, input: 2.645, output: 10.58, tool_calls: true, input_modalities: [text], max_output: 4000, context: 128000}
  - {id: cohere/command-r7b-12-2024, from: 2026-11-17, input: 0.039675, output: 0.1587, tool_calls: true, input_modalities: [text], max_output: 4000, context: 128000}
  - id: deepseek/deepseek-chat
    from: 2026-11-17
    input: 0.39
    output: 1.56
    cache_read: 0.0078
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
    listed_as: deepseek/deepseek-v4-flash
  - id: deepseek/deepseek-chat-v3-0324
    from: 2026-11-17
    input: 0.30682
    output: 1.20612
    cache_read: 0.14812
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 124000
    context: 128000
  - id: deepseek/deepseek-v4-flash
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.006
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
  - id: deepseek/deepseek-v4-flash-vision-exp
    from: 2026-11-17
    input: 0.44
    output: 1.32
    cache_read: 0.014
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1048576
  - {id: deepseek/deepseek-v4-pro, from: 2026-11-17, input: 0.9, output: 2.7, cache_read: 0.03, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - id: deepseek/deepseek-v4-pro-0813
    from: 2026-11-17
    input: 1.84092
    output: 3.68184
    cache_read: 0.15341
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1048576
  - id: deepseek/deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.006
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1048576
  - id: google/gemini-3-8-flash
    from: 2026-11-17
    input: 0.75
    output: 3.75
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-3.1-flash-lite-preview
    from: 2026-11-17
    input: 0.2645
    output: 1.587
    cache_read: 0.02645
    cache_write: 0.088167
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1000000
  - id: google/gemini-3.1-pro-preview
    from: 2026-11-17
    input: 2
    output: 12
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1000000
  - id: google/gemini-3.1-pro-preview-customtools
    from: 2026-11-17
    input: 2.116
    output: 12.696
    cache_read: 0.2116
    cache_write: 0.39675
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048756
  - id: google/gemini-3.6-flash
    from: 2026-11-17
    input: 1.5
    output: 7.5
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-3.7-flash
    from: 2026-11-17
    input: 0.75
    output: 3.75
    cache_read: 0.075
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
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-flash-latest
    from: 2026-11-17
    input: 1.587
    output: 9.522
    cache_read: 0.1587
    cache_write: 0.088167
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: google/gemma-2-27b-it, from: 2026-11-17, input: 0.6877, output: 0.6877, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 2048, context: 8192}
  - {id: google/gemma-3-12b-it, from: 2026-11-17, input: 0.0529, output: 0.1587, cache_read: 0.04232, tool_calls: true, input_modalities: [text, image], max_output: 96000, context: 131000}
  - {id: google/gemma-3-27b-it, from: 2026-11-17, input: 0.1587, output: 0.48668, cache_read: 0.07935, tool_calls: true, input_modalities: [text, image], max_output: 117964, context: 128000}
  - {id: google/gemma-3-4b-it, from: 2026-11-17, input: 0.0529, output: 0.1058, cache_read: 0.04232, tool_calls: true, input_modalities: [text, image], max_output: 32768, context: 131000}
  - id: google/gemma-4-26b-a4b-it
    from: 2026-11-17
    input: 0.1587
    output: 0.6348
    cache_read: 0.1587
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 262144
  - id: google/gemma-4-31b-it
    from: 2026-11-17
    input: 1.04742
    output: 1.57642
    cache_read: 1.04742
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 16384
    context: 256000
  - {id: gryphe/mythomax-l2-13b, from: 2026-11-17, input: 1.98375, output: 1.98375, cache_read: 1.98375, tool_calls: false, input_modalities: [text], max_output: 4096, context: 4096}
  - {id: inference-net/schematron-v2-small, from: 2026-11-17, input: 0.0529, output: 0.24334, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 4096, context: 128000}
  - {id: inference-net/schematron-v2-turbo, from: 2026-11-17, input: 0.03174, output: 0.1587, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 8192, context: 128000}
  - {id: mancer/weaver, from: 2026-11-17, input: 0.7935, output: 1.058, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 2000, context: 8000}
  - {id: meta-llama/Llama-3.3-70B-Instruct-Turbo, variant: turbo, from: 2026-11-17, input: 0.76176, output: 2.383674, tool_calls: true, input_modalities: [text], max_output: 127000, context: 128000}
  - id: meta/muse-glimmer-30b
    from: 2026-11-17
    input: 0.3703
    output: 1.587
    cache_read: 0.04232
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 131072
  - id: meta/muse-spark-1.1
    from: 2026-11-17
    input: 1.3225
    output: 4.4965
    cache_read: 0.1587
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 1048576
  - id: meta/muse-spark-1.2
    from: 2026-11-17
    input: 1.3225
    output: 4.4965
    cache_read: 0.1587
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 131072
    context: 1048576
  - id: meta/muse-spark-1.3
    from: 2026-11-17
    input: 1.3225
    output: 4.4965
    cache_read: 0.1587
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 131072
    context: 1048576
  - id: mistralai/codestral-2508
    from: 2026-11-17
    input: 0.3174
    output: 0.9522
    cache_read: 0.03174
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 8192
    context: 256000
  - {id: mistralai/devstral-2512, from: 2026-11-17, input: 0.46552, output: 2.3276, cache_read: 0.046552, tool_calls: true, input_modalities: [text], max_output: 262144, context: 262144}
  - id: mistralai/ministral-14b-2512
    from: 2026-11-17
    input: 0.3703
    output: 0.3703
    cache_read: 0.02116
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 209715
    context: 262144
  - id: mistralai/ministral-3b-2512
    from: 2026-11-17
    input: 0.1587
    output: 0.1587
    cache_read: 0.01058
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 104857
    context: 131072
  - id: mistralai/ministral-8b-2512
    from: 2026-11-17
    input: 0.3174
    output: 0.3174
    cache_read: 0.01587
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 209715
    context: 262144
  - id: mistralai/mistral-large
    from: 2026-11-17
    input: 2.116
    output: 6.348
    cache_read: 0.2116
    tool_calls: true
    structured_output: true
    input_modalities: [text, pdf]
    max_output: 102400
    context: 128000
  - id: mistralai/mistral-large-2407
    from: 2026-11-17
    input: 2.116
    output: 6.348
    cache_read: 0.2116
    tool_calls: true
    structured_output: true
    input_modalities: [text, pdf]
    max_output: 104857
    context: 131072
  - id: mistralai/mistral-medium-3
    from: 2026-11-17
    input: 0.4232
    output: 2.116
    cache_read: 0.04232
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 104857
    context: 131072
  - {id: mistralai/mistral-medium-3-5, from: 2026-11-17, input: 1.587, output: 7.935, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 209715, context: 262144}
  - id: mistralai/mistral-medium-3.1
    from: 2026-11-17
    input: 0.4232
    output: 2.116
    cache_read: 0.04232
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 104857
    context: 131072
  - {id: mistralai/mistral-nemo, from: 2026-11-17, input: 0.1587, output: 0.17986, cache_read: 0.1587, tool_calls: true, input_modalities: [text], max_output: 16384, context: 128000}
  - id: mistralai/mistral-saba
    from: 2026-11-17
    input: 0.2116
    output: 0.6348
    cache_read: 0.02116
    tool_calls: true
    structured_output: true
    input_modalities: [text, pdf]
    max_output: 26214
    context: 32768
  - id: mistralai/mistral-small-24b-instruct-2501
    from: 2026-11-17
    input: 0.0529
    output: 0.08464
    tool_calls: false
    structured_output: true
    input_modalities: [text]
    max_output: 16384
    context: 32768
  - {id: mistralai/mistral-small-2603, from: 2026-11-17, input: 0.198375, output: 0.7935, cache_read: 0.01587, tool_calls: true, input_modalities: [text, image], max_output: 256000, context: 262144}
  - id: mistralai/mistral-small-3.1-24b-instruct
    from: 2026-11-17
    input: 0.371358
    output: 0.58719
    tool_calls: false
    structured_output: false
    input_modalities: [text, image]
    max_output: 128000
    context: 128000
  - id: mistralai/mistral-small-3.2-24b-instruct
    from: 2026-11-17
    input: 0.07935
    output: 0.2116
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 16384
    context: 128000
  - id: mistralai/mixtral-8x22b-instruct
    from: 2026-11-17
    input: 2.116
    output: 6.348
    cache_read: 0.2116
    tool_calls: true
    structured_output: true
    input_modalities: [text, pdf]
    max_output: 52428
    context: 65536
  - {id: mistralai/voxtral-small-24b-2507, from: 2026-11-17, input: 0.1058, output: 0.3174, cache_read: 0.01058, tool_calls: true, input_modalities: [text, audio], max_output: 32000, context: 32000}
  - id: moonshot/kimi-k3
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
  - {id: moonshotai/kimi-k2, from: 2026-11-17, input: 0.60306, output: 2.4334, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 98304, context: 131072}
  - {id: moonshotai/kimi-k2-0905, from: 2026-11-17, input: 1.058, output: 3.174, tool_calls: true, input_modalities: [text], max_output: 98304, context: 262144}
  - {id: moonshotai/kimi-k2-thinking, from: 2026-11-17, input: 0.6348, output: 2.645, cache_read: 0.1587, tool_calls: true, input_modalities: [text], max_output: 98304, context: 262144}
  - {id: morph/morph-v3-fast, variant: fast, from: 2026-11-17, input: 0.8464, output: 1.2696, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 38000, context: 81920}
  - {id: morph/morph-v3-large, from: 2026-11-17, input: 0.9522, output: 2.0102, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 131072, context: 262144}
  - {id: openai/gpt-4.1, from: 2026-11-17, input: 2, output: 8, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 32768, context: 1047576}
  - id: openai/gpt-4.1-mini
    from: 2026-11-17
    input: 0.4
    output: 1.6
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 32768
    context: 1000000
  - {id: openai/gpt-4o, from: 2026-11-17, input: 2.5, output: 10, cache_read: 1.25, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 16384, context: 128000}
  - {id: openai/gpt-4o-2024-05-13, from: 2026-11-17, input: 5.29, output: 15.87, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 16384, context: 128000}
  - id: openai/gpt-4o-2024-08-06
    from: 2026-11-17
    input: 2.5
    output: 10
    cache_read: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 16384
    context: 128000
  - id: openai/gpt-4o-2024-11-20
    from: 2026-11-17
    input: 2.5
    output: 10
    cache_read: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 16384
    context: 128000
  - id: openai/gpt-4o-mini
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 16384
    context: 128000
  - {id: openai/gpt-5, from: 2026-11-17, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5-1, from: 2026-11-17, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5-2, from: 2026-11-17, input: 1.75, output: 14, cache_read: 0.175, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5-4, from: 2026-11-17, input: 2.5, output: 15, cache_read: 0.25, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - {id: openai/gpt-5-5, from: 2026-11-17, input: 5, output: 30, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - {id: openai/gpt-5-mini, from: 2026-11-17, input: 0.25, output: 2, cache_read: 0.025, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5-nano, from: 2026-11-17, input: 0.05, output: 0.4, cache_read: 0.005, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: openai/gpt-5-pro, from: 2026-11-17, input: 15.87, output: 126.96, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 272000, context: 400000}
  - id: openai/gpt-5.1-codex-max
    from: 2026-11-17
    input: 2.645
    output: 21.16
    cache_read: 0.2645
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
  - {id: openai/gpt-5.2-pro, from: 2026-11-17, input: 22.218, output: 177.744, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 128000, context: 400000}
  - id: openai/gpt-5.3-codex
    from: 2026-11-17
    input: 3.703
    output: 29.624
    cache_read: 0.3703
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - id: openai/gpt-5.4-mini
    from: 2026-11-17
    input: 1.587
    output: 9.522
    cache_read: 0.1587
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
  - id: openai/gpt-5.4-nano
    from: 2026-11-17
    input: 0.2116
    output: 1.3225
    cache_read: 0.02116
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 400000
  - {id: openai/gpt-5.4-pro, from: 2026-11-17, input: 31.74, output: 190.44, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 128000, context: 1050000}
  - {id: openai/gpt-5.5-pro, from: 2026-11-17, input: 31.74, output: 190.44, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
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
    context: 1050000
  - id: openai/gpt-5.6-luna-pro
    from: 2026-11-17
    input: 0.2116
    output: 1.2696
    cache_read: 0.02116
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
    listed_as: openai/gpt-5.6-luna
  - id: openai/gpt-5.6-sol
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.4
    cache_write: 5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: openai/gpt-5.6-sol-pro
    from: 2026-11-17
    input: 4.232
    output: 21.16
    cache_read: 0.4232
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
    listed_as: openai/gpt-5.6-sol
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
    context: 1050000
  - id: openai/gpt-5.6-terra-pro
    from: 2026-11-17
    input: 2.116
    output: 12.696
    cache_read: 0.2116
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
    listed_as: openai/gpt-5.6-terra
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
    context: 1050000
  - {id: openai/gpt-oss-120b, from: 2026-11-17, input: 0.3703, output: 1.0051, cache_read: 0.3703, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 117964, context: 131000}
  - id: openai/gpt-oss-20b
    from: 2026-11-17
    input: 0.07935
    output: 0.3174
    cache_read: 0.039675
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 117964
    context: 131000
  - id: openai/gpt-oss-safeguard-20b
    from: 2026-11-17
    input: 0.07935
    output: 0.3174
    cache_read: 0.039675
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
    context: 131072
  - {id: openai/o3-pro, from: 2026-11-17, input: 21.16, output: 84.64, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 100000, context: 200000}
  - id: perceptron/perceptron-mk1.5
    from: 2026-11-17
    input: 0.1587
    output: 1.587
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 8192
    context: 36864
  - {id: perplexity/sonar, from: 2026-11-17, input: 1, output: 1, tool_calls: false, input_modalities: [text], max_output: 100000, context: 128000}
  - {id: perplexity/sonar-pro, from: 2026-11-17, input: 3, output: 15, tool_calls: false, input_modalities: [text, image], max_output: 100000, context: 200000}
  - {id: rekaai/reka-edge, from: 2026-11-17, input: 0.1058, output: 0.1058, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 16384, context: 16384}
  - {id: relace/relace-apply-3, from: 2026-11-17, input: 0.8993, output: 1.3225, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 128000, context: 256000}
  - {id: relace/relace-search, from: 2026-11-17, input: 1.058, output: 3.174, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 128000, context: 256000}
  - id: sakana/fugu-max
    from: 2026-11-17
    input: 2.116
    output: 6.348
    cache_read: 0.2645
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: sakana/fugu-ultra
    from: 2026-11-17
    input: 5.29
    output: 31.74
    cache_read: 0.529
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 1000000
  - id: sakana/fugu-ultra-v2
    from: 2026-11-17
    input: 5.29
    output: 31.74
    cache_read: 0.529
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: sao10k/l3-lunaris-8b, from: 2026-11-17, input: 0.0529, output: 0.0529, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 7372, context: 8192}
  - {id: sao10k/l3.1-euryale-70b, from: 2026-11-17, input: 1.534523, output: 1.534523, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 131072}
  - id: stepfun/step-5-preview
    from: 2026-11-17
    input: 1.058
    output: 2.8566
    cache_read: 0.0529
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 64000
    context: 1000000
  - {id: tencent/hy-mt2-1.8b, from: 2026-11-17, input: 0.046552, output: 0.187266, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 4096, context: 8192}
  - {id: tencent/hy-mt2-30b-a3b, from: 2026-11-17, input: 0.078292, output: 0.31211, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 4096, context: 8192}
  - {id: tencent/hy-mt2-7b, from: 2026-11-17, input: 0.078292, output: 0.31211, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 4096, context: 8192}
  - {id: tencent/hy3, from: 2026-11-17, input: 0.2116, output: 0.8464, cache_read: 0.0529, tool_calls: true, input_modalities: [text], max_output: 131072, context: 262144}
  - {id: tencent/hy4-preview, from: 2026-11-17, input: 0.882372, output: 2.646058, cache_read: 0.044436, tool_calls: true, input_modalities: [text], max_output: 64000, context: 1048576}
  - id: thedrummer/cydonia-24b-v4.1
    from: 2026-11-17
    input: 0.3174
    output: 0.529
    cache_read: 0.1587
    tool_calls: false
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 131072
  - id: thedrummer/skyfall-36b-v2
    from: 2026-11-17
    input: 0.5819
    output: 0.8464
    cache_read: 0.2645
    tool_calls: false
    structured_output: true
    input_modalities: [text]
    max_output: 32768
    context: 32768
  - {id: thedrummer/unslopnemo-12b, from: 2026-11-17, input: 0.4232, output: 0.4232, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 32768, context: 32768}
  - {id: thinkingmachines/inkling, from: 2026-11-17, input: 1.058, output: 4.2849, cache_read: 0.17986, tool_calls: true, input_modalities: [text, image, audio], max_output: 1048576, context: 1048576}
  - id: thinkingmachines/inkling-small
    from: 2026-11-17
    input: 0.61364
    output: 1.52352
    cache_read: 0.122728
    tool_calls: true
    input_modalities: [text, image, audio]
    max_output: 262144
    context: 524288
  - id: unbiased/pareto
    from: 2026-11-17
    input: 2.645
    output: 7.935
    cache_read: 0.2645
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 131072
    context: 262144
  - {id: undi95/remm-slerp-l2-13b, from: 2026-11-17, input: 0.529, output: 0.7935, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 4096, context: 6144}
  - id: upstage/solar-pro4
    from: 2026-11-17
    input: 0.09522
    output: 0.38088
    cache_read: 0.019044
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 524288
  - id: x-ai/grok-4-20-0309-non-reasoning
    from: 2026-11-17
    input: 1.25
    output: 2.5
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 1999000
    context: 2000000
  - id: x-ai/grok-4-fast-non-reasoning
    from: 2026-11-17
    input: 1.25
    output: 2.5
    cache_read: 0.2
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, audio, video]
    max_output: 1999000
    context: 2000000
  - {id: xiaomi/mimo-v2.5, from: 2026-11-17, input: 0.14812, output: 0.29624, cache_read: 0.002962, tool_calls: true, input_modalities: [text, image, audio, video], max_output: 128000, context: 1000000}
  - {id: xiaomi/mimo-v2.5-pro, from: 2026-11-17, input: 0.46023, output: 0.92046, cache_read: 0.003809, tool_calls: true, input_modalities: [text], max_output: 128000, context: 1000000}
  - {id: z-ai/glm-4.5v, from: 2026-11-17, input: 0.6348, output: 1.9044, cache_read: 0.11638, tool_calls: true, input_modalities: [text, image, video], max_output: 16384, context: 65536}
  - {id: z-ai/glm-4.6v, from: 2026-11-17, input: 0.3174, output: 0.9522, cache_read: 0.05819, tool_calls: true, input_modalities: [text, image, video], max_output: 32768, context: 131072}
  - {id: z-ai/glm-4.7-flash, from: 2026-11-17, input: 0.13225, output: 0.529, cache_read: 0.01058, tool_calls: true, input_modalities: [text], max_output: 16384, context: 202752}
  - {id: z-ai/glm-5-turbo, from: 2026-11-17, input: 1.2, output: 4, cache_read: 0.24, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 262144}
  - id: z-ai/glm-5.3-flash
    from: 2026-11-17
    input: 0.15
    output: 0.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 1048576
  - {id: z-ai/glm-5v-turbo, from: 2026-11-17, input: 1.2, output: 4, cache_read: 0.24, tool_calls: true, input_modalities: [text, image, video, pdf], max_output: 131072, context: 202752}
  - {id: zhipu/glm-5.2, from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: zhipu/glm-5.3, from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1024000}
