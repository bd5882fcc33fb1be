# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: edenai
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: "amazon/amazon.nova-lite-v1:0"
    from: 2026-11-17
    input: 0.06
    output: 0.24
    cache_read: 0.015
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 10000
    context: 300000
  - id: "amazon/amazon.nova-lite-v1:0@us"
    variant: region-us
    from: 2026-11-17
    input: 0.06
    output: 0.24
    cache_read: 0.015
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 10000
    context: 300000
  - id: "amazon/amazon.nova-micro-v1:0"
    from: 2026-11-17
    input: 0.035
    output: 0.14
    cache_read: 0.00875
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 10000
    context: 128000
  - id: "amazon/amazon.nova-micro-v1:0@us"
    variant: region-us
    from: 2026-11-17
    input: 0.035
    output: 0.14
    cache_read: 0.00875
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 10000
    context: 128000
  - id: "amazon/amazon.nova-pro-v1:0"
    from: 2026-11-17
    input: 0.8
    output: 3.2
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 10000
    context: 300000
  - id: "amazon/amazon.nova-pro-v1:0@us"
    variant: region-us
    from: 2026-11-17
    input: 0.8
    output: 3.2
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 10000
    context: 300000
  - {id: amazon/google.gemma-3-12b-it, from: 2026-11-17, input: 0.09, output: 0.29, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 128000}
  - id: "amazon/google.gemma-3-12b-it@us"
    variant: region-us
    from: 2026-11-17
    input: 0.09
    output: 0.29
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 128000
  - {id: amazon/google.gemma-3-27b-it, from: 2026-11-17, input: 0.23, output: 0.38, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 128000}
  - id: "amazon/google.gemma-3-27b-it@us"
    variant: region-us
    from: 2026-11-17
    input: 0.23
    output: 0.38
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 128000
  - {id: amazon/google.gemma-3-4b-it, from: 2026-11-17, input: 0.04, output: 0.08, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 128000, context: 128000}
  - id: "amazon/google.gemma-3-4b-it@us"
    variant: region-us
    from: 2026-11-17
    input: 0.04
    output: 0.08
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 128000
    context: 128000
  - {id: "amazon/mistral.pixtral-large-2502-v1:0", from: 2026-11-17, input: 2, output: 6, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 8192, context: 128000}
  - id: "amazon/mistral.pixtral-large-2502-v1:0@us"
    variant: region-us
    from: 2026-11-17
    input: 2
    output: 6
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 8192
    context: 128000
  - {id: amazon/mistral.voxtral-mini-3b-2507, from: 2026-11-17, input: 0.04, output: 0.04, tool_calls: false, structured_output: false, input_modalities: [text, audio], max_output: 32768, context: 32768}
  - id: "amazon/mistral.voxtral-mini-3b-2507@us"
    variant: region-us
    from: 2026-11-17
    input: 0.04
    output: 0.04
    tool_calls: false
    structured_output: false
    input_modalities: [text, audio]
    max_output: 32768
    context: 32768
  - {id: amazon/mistral.voxtral-small-24b-2507, from: 2026-11-17, input: 0.1, output: 0.3, tool_calls: false, structured_output: false, input_modalities: [text, audio], max_output: 32768, context: 32768}
  - id: "amazon/mistral.voxtral-small-24b-2507@us"
    variant: region-us
    from: 2026-11-17
    input: 0.1
    output: 0.3
    tool_calls: false
    structured_output: false
    input_modalities: [text, audio]
    max_output: 32768
    context: 32768
  - {id: amazon/moonshot.kimi-k2-thinking, from: 2026-09-09, input: 0.6, output: 2.5, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 256000, context: 256000}
  - {id: amazon/moonshotai.kimi-k2.5, from: 2026-09-09, input: 0.6, output: 3, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 262144, context: 262144}
  - {id: amazon/openai.gpt-oss-safeguard-20b, from: 2026-11-17, input: 0.07, output: 0.2, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128000, context: 128000}
  - id: "amazon/openai.gpt-oss-safeguard-20b@us"
    variant: region-us
    from: 2026-11-17
    input: 0.07
    output: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    context: 128000
  - {id: amazon/qwen.qwen3-coder-next, from: 2026-11-17, input: 0.78, output: 1.86, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536, context: 262144}
  - {id: amazon/zai.glm-4.7-flash, from: 2026-09-09, input: 0.07, output: 0.4, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 203000}
  - id: "amazon/zai.glm-4.7-flash@us"
    variant: region-us
    from: 2026-09-09
    input: 0.07
    output: 0.4
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 203000
  - id: anthropic/claude-fable-5
    from: 2026-09-09
    input: 10
    output: 50
    cache_read: 1
    cache_write: 12.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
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
    input_modalities: [text, image, pdf]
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
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: anthropic/claude-fable-latest, from: 2026-09-09, until: 2026-11-17, input: 10, output: 50, cache_read: 0.25, cache_write: 12.5, context: 1000000}
  - id: anthropic/claude-fable-latest
    from: 2026-11-17
    input: 8
    output: 40
    cache_read: 0.2
    cache_write: 10
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
    listed_as: anthropic/claude-fable-5.2
  - id: anthropic/claude-haiku-5-5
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
  - id: anthropic/claude-haiku-latest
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
    listed_as: anthropic/claude-haiku-5.5
  - id: anthropic/claude-opus-4-5
    from: 2026-09-09
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: anthropic/claude-opus-4-5-20251101
    from: 2026-09-09
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: anthropic/claude-opus-4-6
    from: 2026-09-09
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-opus-4-7
    from: 2026-09-09
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-opus-4-8
    from: 2026-09-09
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: anthropic/claude-opus-5
    from: 2026-09-09
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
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
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: anthropic/claude-opus-latest, from: 2026-09-09, until: 2026-11-17, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, context: 1000000}
  - id: anthropic/claude-opus-latest
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.2
    cache_write: 5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
    listed_as: anthropic/claude-opus-5.5
  - id: anthropic/claude-sonnet-4-6
    from: 2026-09-09
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 1000000
  - id: anthropic/claude-sonnet-5
    from: 2026-09-09
    input: 2
    output: 10
    cache_read: 0.2
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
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
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: anthropic/claude-sonnet-latest, from: 2026-09-09, until: 2026-11-17, input: 2, output: 10, cache_read: 0.2, cache_write: 2.5, context: 1000000}
  - id: anthropic/claude-sonnet-latest
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
    listed_as: anthropic/claude-sonnet-5.5
  - id: arkanecloud/deepseek-ai/DeepSeek-V4-Flash-0731
    from: 2026-11-17
    input: 0.2
    output: 0.4
    cache_read: 0.05
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 384000
    context: 1048576
  - id: arkanecloud/deepseek-ai/DeepSeek-V4.1-Flash
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.075
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 384000
    context: 1048576
  - id: arkanecloud/deepseek-ai/DeepSeek-V4.1-Flash-1017
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.075
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 384000
    context: 1048576
  - id: arkanecloud/ministral-14b
    from: 2026-11-17
    input: 0.15
    output: 0.15
    cache_read: 0.15
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32768
    context: 32768
  - id: arkanecloud/nvidia/nemotron-3-super-120b-a12b
    from: 2026-11-17
    input: 0.4
    output: 0.8
    cache_read: 0.1
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 256000
    context: 256000
  - id: arkanecloud/nvidia/nemotron-3-ultra-550b-a55b
    from: 2026-11-17
    input: 0.6
    output: 3.5
    cache_read: 0.2
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 128000
    context: 512288
  - id: arkanecloud/openai/gpt-oss-120b
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.1
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 131072
    context: 131072
  - id: arkanecloud/Qwen/Qwen3-235B-A22B-Instruct-2507
    from: 2026-11-17
    input: 0.25
    output: 1
    cache_read: 0.2
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 16384
    context: 262000
  - id: azure/gpt-4.1-nano
    from: 2026-11-17
    input: 0.1
    output: 0.4
    cache_read: 0.025
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 32768
    context: 1047576
  - id: "azure/gpt-4.1-nano@eu"
    variant: region-eu
    from: 2026-11-17
    input: 0.11
    output: 0.44
    cache_read: 0.0275
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 32768
    context: 1047576
  - id: azure/gpt-5.1-codex
    from: 2026-09-09
    input: 1.25
    output: 10
    cache_read: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 272000
  - id: azure/gpt-5.1-codex-max
    from: 2026-09-09
    input: 1.25
    output: 10
    cache_read: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 272000
  - id: azure/gpt-5.1-codex-mini
    from: 2026-09-09
    input: 0.25
    output: 2
    cache_read: 0.025
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 272000
  - id: azure/gpt-5.2-codex
    from: 2026-09-09
    input: 1.75
    output: 14
    cache_read: 0.175
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 272000
  - {id: cerebras/gpt-oss-120b, from: 2026-09-09, input: 0.35, output: 0.75, cache_read: 0.35, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 40960, context: 131072}
  - id: "cloudflare/@cf/aisingapore/gemma-sea-lion-v4-27b-it"
    from: 2026-09-09
    input: 0.351
    output: 0.555
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 128000
    context: 128000
  - id: "cloudflare/@cf/deepseek-ai/deepseek-v4-flash-0731"
    from: 2026-09-09
    input: 0.44
    output: 1.32
    cache_read: 0.014
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1048576
  - id: "cloudflare/@cf/deepseek-ai/deepseek-v4-pro-0813"
    from: 2026-09-09
    input: 1.32
    output: 3.96
    cache_read: 0.044
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1048576
  - id: "cloudflare/@cf/deepseek-ai/deepseek-v4.1-flash-1017"
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.006
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1048576
  - id: "cloudflare/@cf/meta/llama-3.2-1b-instruct"
    from: 2026-11-17
    input: 0.027
    output: 0.201
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 32000
    context: 60000
  - id: "cloudflare/@cf/meta/llama-3.2-3b-instruct"
    from: 2026-11-17
    input: 0.0509
    output: 0.335
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 80000
    context: 80000
  - {id: "cloudflare/@cf/meta/llama-guard-3-8b", from: 2026-09-09, input: 0.484, output: 0.03, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 4096, context: 131072}
  - id: "cloudflare/@cf/mistralai/mistral-small-3.1-24b-instruct"
    from: 2026-11-17
    input: 0.351
    output: 0.555
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 102400
    context: 128000
  - {id: "cloudflare/@cf/openai/gpt-oss-120b", from: 2026-09-09, input: 0.35, output: 0.75, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 16384, context: 128000}
  - {id: "cloudflare/@cf/openai/gpt-oss-20b", from: 2026-09-09, input: 0.2, output: 0.3, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 16384, context: 128000}
  - {id: "cloudflare/@cf/qwen/qwen2.5-coder-32b-instruct", from: 2026-09-09, input: 0.66, output: 1, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 8192, context: 32768}
  - id: "cloudflare/@cf/thinkingmachines/inkling-2-small"
    from: 2026-11-17
    input: 0.3
    output: 1
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1048576
  - {id: "cloudflare/@cf/zai-org/glm-4.7-flash", from: 2026-09-09, input: 0.0605, output: 0.4, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: cohere/c4ai-aya-expanse-32b, from: 2026-11-17, input: 0.5, output: 1.5, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 4000, context: 128000}
  - {id: cohere/command-a-03-2025, from: 2026-09-09, input: 2.5, output: 10, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 8000, context: 288000}
  - {id: cohere/command-r-08-2024, from: 2026-09-09, input: 0.15, output: 0.6, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 4000, context: 128000}
  - {id: cohere/command-r-plus-08-2024, from: 2026-09-09, input: 2.5, output: 10, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 4000, context: 128000}
  - {id: cohere/command-r7b-12-2024, from: 2026-09-09, input: 0.0375, output: 0.15, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 4000, context: 132000}
  - {id: databricks/databricks-deepseek-v4-flash-0731, from: 2026-09-09, until: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.028, cache_write: 0.14, context: 1000000}
  - {id: databricks/databricks-deepseek-v4-pro-0813, from: 2026-09-09, until: 2026-11-17, input: 1.31999, output: 3.95997, cache_read: 0.13202, cache_write: 1.31999, context: 1000000}
  - {id: databricks/databricks-gpt-oss-120b, from: 2026-09-09, until: 2026-11-17, input: 0.15001, output: 0.59997, cache_read: 0.015001, cache_write: 0.15001, context: 131072}
  - id: databricks/databricks-gpt-oss-120b
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.015
    cache_write: 0.15
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 25000
    context: 131072
  - {id: "databricks/databricks-gpt-oss-120b@eu", variant: region-eu, from: 2026-09-09, until: 2026-11-17, input: 0.15001, output: 0.59997, cache_read: 0.015001, cache_write: 0.15001, context: 131072}
  - id: "databricks/databricks-gpt-oss-120b@eu"
    variant: region-eu
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.015
    cache_write: 0.15
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 25000
    context: 131072
  - {id: databricks/databricks-gpt-oss-20b, from: 2026-09-09, until: 2026-11-17, input: 0.07, output: 0.30002, cache_read: 0.007, cache_write: 0.07, context: 131072}
  - id: databricks/databricks-gpt-oss-20b
    from: 2026-11-17
    input: 0.07
    output: 0.3
    cache_read: 0.007
    cache_write: 0.07
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 25000
    context: 131072
  - {id: "databricks/databricks-gpt-oss-20b@eu", variant: region-eu, from: 2026-09-09, until: 2026-11-17, input: 0.07, output: 0.30002, cache_read: 0.007, cache_write: 0.07, context: 131072}
  - id: "databricks/databricks-gpt-oss-20b@eu"
    variant: region-eu
    from: 2026-11-17
    input: 0.07
    output: 0.3
    cache_read: 0.007
    cache_write: 0.07
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 25000
    context: 131072
  - {id: databricks/databricks-inkling, from: 2026-09-09, until: 2026-11-17, input: 1.00002, output: 4.04999, cache_read: 0.17003, cache_write: 1.00002, context: 1000000}
  - id: databricks/databricks-qwen3-next-80b-a3b-instruct
    from: 2026-11-17
    input: 0.15
    output: 1.2
    cache_read: 0.015
    cache_write: 0.15
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 32768
    context: 262144
  - id: "databricks/databricks-qwen3-next-80b-a3b-instruct@eu"
    variant: region-eu
    from: 2026-11-17
    input: 0.15
    output: 1.2
    cache_read: 0.015
    cache_write: 0.15
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 32768
    context: 262144
  - id: deepinfra/ByteDance/Seed-2.0-code
    from: 2026-09-09
    input: 0.5
    output: 3
    cache_read: 0.1
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 131072
    context: 256000
  - {id: deepinfra/ByteDance/Seed-2.0-mini, from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.4, cache_read: 0.02, context: 256000}
  - {id: deepinfra/deepseek-ai/DeepSeek-R1, from: 2026-09-09, input: 0.7, output: 2.4, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 32768, context: 163840}
  - id: deepinfra/deepseek-ai/DeepSeek-R1-0528
    from: 2026-11-17
    input: 0.5
    output: 2.15
    cache_read: 0.35
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32768
    context: 163840
  - {id: deepinfra/deepseek-ai/DeepSeek-V3, from: 2026-09-09, input: 0.32, output: 0.89, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 8192, context: 163840}
  - id: deepinfra/deepseek-ai/DeepSeek-V3-0324
    from: 2026-09-09
    input: 0.24
    output: 0.9
    cache_read: 0.135
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 163840
    context: 163840
  - id: deepinfra/deepseek-ai/DeepSeek-V4-Flash-0731
    from: 2026-09-09
    input: 0.06
    output: 0.18
    cache_read: 0.015
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1048576
  - id: deepinfra/deepseek-ai/DeepSeek-V4-Pro-0813
    from: 2026-09-09
    input: 1.3
    output: 2.6
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1048576
  - id: deepinfra/deepseek-ai/DeepSeek-V4.1-Flash
    from: 2026-11-17
    input: 0.2
    output: 0.6
    cache_read: 0.006
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1048576
  - id: deepinfra/deepseek-ai/DeepSeek-V4.1-Flash-1017
    from: 2026-11-17
    input: 0.2
    output: 0.6
    cache_read: 0.006
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1048576
  - {id: deepinfra/google/gemma-3-12b-it, from: 2026-11-17, input: 0.05, output: 0.15, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 131072, context: 131072}
  - {id: deepinfra/google/gemma-3-27b-it, from: 2026-11-17, input: 0.08, output: 0.16, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 131072, context: 131072}
  - {id: deepinfra/google/gemma-3-4b-it, from: 2026-11-17, input: 0.05, output: 0.1, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 131072, context: 131072}
  - {id: deepinfra/Gryphe/MythoMax-L2-13b, from: 2026-11-17, input: 0.4, output: 0.4, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 3200, context: 4096}
  - id: deepinfra/ibm-granite/granite-4.2-8b
    from: 2026-11-17
    input: 0.06
    output: 0.25
    cache_read: 0.015
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 117964
    context: 131072
  - id: deepinfra/meta-llama/Llama-3.2-11B-Vision-Instruct
    from: 2026-09-09
    input: 0.345
    output: 0.345
    tool_calls: false
    structured_output: true
    input_modalities: [text, image]
    max_output: 4096
    context: 131072
  - {id: deepinfra/meta-llama/Llama-3.2-3B-Instruct, from: 2026-11-17, input: 0.02, output: 0.02, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: deepinfra/meta-llama/Llama-3.3-70B-Instruct, from: 2026-09-09, input: 0.1, output: 0.32, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 4096, context: 131072}
  - {id: deepinfra/meta-llama/Llama-Guard-3-8B, from: 2026-09-09, input: 0.055, output: 0.055, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 4096, context: 131072}
  - id: deepinfra/meta-llama/Llama-Guard-4-12B
    from: 2026-11-17
    input: 0.18
    output: 0.18
    tool_calls: false
    structured_output: false
    input_modalities: [text, image]
    max_output: 163840
    context: 163840
  - id: deepinfra/meta-models/Muse-Glimmer-30B
    from: 2026-09-09
    input: 0.3
    output: 1.2
    cache_read: 0.04
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 131072
  - {id: deepinfra/microsoft/WizardLM-2-8x22B, from: 2026-11-17, input: 0.48, output: 0.48, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 8000, context: 65536}
  - id: deepinfra/mistralai/Mistral-Small-24B-Instruct-2501
    from: 2026-11-17
    input: 0.05
    output: 0.08
    tool_calls: false
    structured_output: true
    input_modalities: [text]
    max_output: 16384
    context: 32768
  - {id: deepinfra/mistralai/Mixtral-8x7B-Instruct-v0.1, from: 2026-11-17, input: 0.4, output: 0.4, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 32768, context: 32768}
  - {id: deepinfra/moonshotai/Kimi-K2-Instruct, from: 2026-11-17, input: 0.5, output: 2, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 32768, context: 131072}
  - id: deepinfra/moonshotai/Kimi-K2.5
    from: 2026-09-09
    input: 0.45
    output: 2.25
    cache_read: 0.07
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - {id: deepinfra/nemotron-3-super-120b-a12b, from: 2026-11-17, input: 0.075, output: 0.4, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 262144, context: 262144}
  - id: deepinfra/nemotron-3-ultra-550b-a55b
    from: 2026-09-09
    input: 0.5
    output: 2.2
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    context: 262144
  - {id: deepinfra/NousResearch/Hermes-3-Llama-3.1-405B, from: 2026-11-17, input: 1, output: 1, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 131072}
  - {id: deepinfra/NousResearch/Hermes-3-Llama-3.1-70B, from: 2026-11-17, input: 0.7, output: 0.7, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 16384, context: 131072}
  - id: deepinfra/nvidia/Llama-3.1-Nemotron-70B-Instruct
    from: 2026-09-09
    input: 0.6
    output: 0.6
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 8192
    context: 131072
  - id: deepinfra/nvidia/Nemotron-3-Nano-30B-A3B
    from: 2026-09-09
    input: 0.05
    output: 0.2
    cache_read: 0.025
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 262144
    context: 262144
  - {id: deepinfra/openai/gpt-oss-120b, from: 2026-09-09, until: 2026-11-17, input: 0.037, output: 0.17, context: 131072}
  - id: deepinfra/openai/gpt-oss-120b
    from: 2026-11-17
    input: 0.037
    output: 0.17
    cache_read: 0.0185
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 16384
    context: 131072
  - {id: deepinfra/openai/gpt-oss-20b, from: 2026-09-09, until: 2026-11-17, input: 0.03, output: 0.14, context: 131072}
  - id: deepinfra/openai/gpt-oss-20b
    from: 2026-11-17
    input: 0.03
    output: 0.14
    cache_read: 0.015
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 16384
    context: 131072
  - {id: deepinfra/Qwen/Qwen2.5-7B-Instruct, from: 2026-11-17, input: 0.04, output: 0.1, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 8192, context: 32768}
  - {id: deepinfra/Qwen/Qwen3-235B-A22B-Instruct-2507, from: 2026-11-17, input: 0.09, output: 0.55, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 262144}
  - id: deepinfra/Qwen/Qwen3-235B-A22B-Thinking-2507
    from: 2026-11-17
    input: 0.23
    output: 2.3
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 81920
    context: 262144
  - {id: deepinfra/Qwen/Qwen3-Coder-480B-A35B-Instruct, from: 2026-11-17, input: 0.4, output: 1.6, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 65536, context: 262144}
  - {id: deepinfra/Qwen/Qwen3-Max, from: 2026-11-17, input: 1.2, output: 6, cache_read: 0.24, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536, context: 256000}
  - {id: deepinfra/Qwen/Qwen3-Next-80B-A3B-Instruct, from: 2026-11-17, input: 0.09, output: 1.1, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32768, context: 262144}
  - id: deepinfra/Qwen/Qwen3-VL-235B-A22B-Instruct
    from: 2026-11-17
    input: 0.2
    output: 0.88
    cache_read: 0.11
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - id: deepinfra/Qwen/Qwen3-VL-30B-A3B-Instruct
    from: 2026-11-17
    input: 0.15
    output: 0.6
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - id: deepinfra/stepfun-ai/Step-3.5-Flash
    from: 2026-09-09
    input: 0.09
    output: 0.3
    cache_read: 0.02
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 256000
    context: 262144
  - id: deepinfra/stepfun-ai/Step-3.7-Flash
    from: 2026-09-09
    input: 0.2
    output: 1.15
    cache_read: 0.04
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 256000
    context: 262144
  - id: deepinfra/stepfun-ai/Step-5-Preview
    from: 2026-11-17
    input: 1
    output: 2.7
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1000000
    context: 1048576
  - {id: deepinfra/tencent/Hy3, from: 2026-09-09, until: 2026-11-17, input: 0.14, output: 0.58, cache_read: 0.035, context: 262144}
  - {id: deepinfra/tencent/Hy3, from: 2026-11-17, input: 0.13, output: 0.53, cache_read: 0.033, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128000, context: 262144}
  - id: deepinfra/tencent/Hy4-preview
    from: 2026-11-17
    input: 0.834
    output: 2.501
    cache_read: 0.042
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 64000
    context: 1048576
  - id: deepinfra/thinkingmachines/Inkling
    from: 2026-09-09
    input: 0.95
    output: 4.05
    cache_read: 0.16
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio]
    max_output: 524288
    context: 524288
  - id: deepinfra/thinkingmachines/Inkling-2-Small
    from: 2026-11-17
    input: 0.3
    output: 1
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1048576
  - id: deepinfra/thinkingmachines/Inkling-Small
    from: 2026-09-09
    input: 0.45
    output: 1.2
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio]
    max_output: 524288
    context: 524288
  - id: deepinfra/zai-org/GLM-4.7-Flash
    from: 2026-09-09
    input: 0.06
    output: 0.4
    cache_read: 0.01
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 202752
  - {id: deepseek/deepseek-chat, from: 2026-09-09, until: 2026-11-17, input: 0.28, output: 0.42, cache_read: 0.028, context: 131072}
  - {id: deepseek/deepseek-chat, from: 2026-11-17, input: 0.15, output: 0.6, cache_read: 0.003, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: deepseek/deepseek-v4-flash, from: 2026-09-09, until: 2026-11-17, input: 0.44, output: 1.32, cache_read: 0.014, context: 1000000}
  - id: deepseek/deepseek-v4-flash
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.003
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - {id: deepseek/deepseek-v4-flash-vision-exp, from: 2026-09-09, until: 2026-11-17, input: 0.22, output: 0.66, cache_read: 0.007, context: 1048576}
  - id: deepseek/deepseek-v4-flash-vision-exp
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.003
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - {id: deepseek/deepseek-v4-pro, from: 2026-09-09, until: 2026-11-17, input: 1.32, output: 3.96, cache_read: 0.044, context: 1000000}
  - id: deepseek/deepseek-v4-pro
    from: 2026-11-17
    input: 0.66
    output: 1.98
    cache_read: 0.022
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
  - {id: fireworks_ai/accounts/fireworks/models/deepseek-v4-flash-0731, from: 2026-09-09, until: 2026-11-17, input: 0.22, output: 0.66, cache_read: 0.007, context: 1048576}
  - {id: fireworks_ai/accounts/fireworks/models/deepseek-v4-pro-0813, from: 2026-09-09, until: 2026-11-17, input: 1.32, output: 3.96, cache_read: 0.044, context: 1048576}
  - id: fireworks_ai/accounts/fireworks/models/ember-1
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1048576
  - id: fireworks_ai/accounts/fireworks/models/gpt-oss-120b
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.015
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 131072
  - id: fireworks_ai/accounts/fireworks/models/inkling
    from: 2026-09-09
    input: 1
    output: 4.05
    cache_read: 0.17
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
  - {id: fireworks_ai/accounts/fireworks/models/muse-glimmer-30b, from: 2026-09-09, until: 2026-11-17, input: 0.35, output: 1.5, cache_read: 0.04, context: 131072}
  - id: fireworks_ai/accounts/fireworks/models/muse-spark-open
    from: 2026-11-17
    input: 1.25
    output: 4.25
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 131072
    context: 1048576
  - id: fireworks_ai/gpt-oss-120b
    from: 2026-09-09
    input: 0.15
    output: 0.6
    cache_read: 0.014
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 131072
    context: 131072
    listed_as: openai/gpt-oss-120b
  - {id: flexai/DeepSeek-V4-Flash-0731, from: 2026-09-09, until: 2026-11-17, input: 0.065, output: 0.18, context: 786432}
  - id: flexai/DeepSeek-V4-Flash-0731
    from: 2026-11-17
    input: 0.13
    output: 0.26
    cache_read: 0.0195
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1048576
  - id: "flexai/DeepSeek-V4-Flash-0731@eu"
    variant: region-eu
    from: 2026-11-17
    input: 0.13
    output: 0.26
    cache_read: 0.0195
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1048576
  - id: flexai/DeepSeek-V4.1-Flash-1017
    from: 2026-11-17
    input: 0.08
    output: 0.605
    cache_read: 0.0055
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1048576
  - {id: flexai/gpt-oss-120b, from: 2026-09-09, until: 2026-11-17, input: 0.037, output: 0.17, context: 131072}
  - {id: flexai/gpt-oss-120b, from: 2026-11-17, input: 0.03, output: 0.15, cache_read: 0.0045, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: flexai/gpt-oss-20b, from: 2026-09-09, until: 2026-11-17, input: 0.03, output: 0.13, context: 131072}
  - {id: flexai/gpt-oss-20b, from: 2026-11-17, input: 0.018, output: 0.09, cache_read: 0.0027, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072}
  - id: "flexai/gpt-oss-20b@eu"
    variant: region-eu
    from: 2026-11-17
    input: 0.018
    output: 0.09
    cache_read: 0.0027
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 131072
  - {id: flexai/Muse-Glimmer-30B, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 1.1, context: 131072}
  - id: flexai/Muse-Glimmer-30B
    from: 2026-11-17
    input: 0.35
    output: 1.5
    cache_read: 0.04
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 131072
  - {id: flexai/Nemotron-3-Super-120B-A12B, from: 2026-09-09, until: 2026-11-17, input: 0.085, output: 0.4, context: 262144}
  - {id: flexai/Step-3.7-Flash, from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 1.15, context: 262144}
  - id: google/deep-research-max-preview-04-2026
    from: 2026-11-17
    input: 2
    output: 12
    tool_calls: false
    structured_output: false
    input_modalities: [text, image]
    max_output: 65536
    context: 1048576
  - {id: google/deep-research-preview-04-2026, from: 2026-11-17, input: 2, output: 12, tool_calls: false, structured_output: false, input_modalities: [text, image], max_output: 65536, context: 1048576}
  - id: google/gemini-3-flash-preview
    from: 2026-09-09
    input: 0.5
    output: 3
    cache_read: 0.05
    cache_write: 0.083333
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
    cache_write: 0.083333
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-3.1-flash-lite-preview
    from: 2026-09-09
    input: 0.25
    output: 1.5
    cache_read: 0.025
    cache_write: 0.083333
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-3.1-pro-preview
    from: 2026-09-09
    input: 2
    output: 12
    cache_read: 0.2
    cache_write: 0.375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    tiers:
      - {input: 4, output: 18, cache_read: 0.4, cache_write: 0.375, above: 200000}
    context: 1048576
  - id: google/gemini-3.1-pro-preview-customtools
    from: 2026-09-09
    input: 2
    output: 12
    cache_read: 0.2
    cache_write: 0.375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    tiers:
      - {input: 4, output: 18, cache_read: 0.4, cache_write: 0.375, above: 200000}
    context: 1048576
  - id: google/gemini-3.5-flash
    from: 2026-09-09
    input: 1.5
    output: 9
    cache_read: 0.15
    cache_write: 0.083333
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
    cache_write: 0.083333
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
    cache_write: 0.041667
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: google/gemini-3.7-flash, from: 2026-09-09, until: 2026-11-17, input: 0.75, output: 3.75, cache_read: 0.075, cache_write: 0.041667, context: 1048576}
  - id: google/gemini-3.7-flash
    from: 2026-11-17
    input: 1.5
    output: 7.5
    cache_read: 0.15
    cache_write: 0.083333
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: google/gemini-3.8-flash, from: 2026-09-09, until: 2026-11-17, input: 0.75, output: 3.75, cache_read: 0.075, cache_write: 0.041667, context: 1048576}
  - id: google/gemini-3.8-flash
    from: 2026-11-17
    input: 1.5
    output: 7.5
    cache_read: 0.15
    cache_write: 0.083333
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-4-argon
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.2
    cache_write: 0.375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-4-carbon
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.2
    cache_write: 0.375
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
    cache_write: 0.083333
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: google/gemini-flash-latest, from: 2026-09-09, until: 2026-11-17, input: 0.75, output: 3.75, cache_read: 0.075, cache_write: 0.041667, context: 1048576}
  - id: google/gemini-flash-latest
    from: 2026-11-17
    input: 1.5
    output: 7.5
    cache_read: 0.15
    cache_write: 0.083333
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
    listed_as: google/gemini-3.8-flash
  - id: google/gemini-pro-latest
    from: 2026-09-09
    until: 2026-11-17
    input: 2
    output: 12
    cache_read: 0.2
    cache_write: 0.375
    tiers:
      - {input: 4, output: 18, cache_read: 0.4, cache_write: 0.375, above: 200000}
    context: 1048576
  - id: google/gemini-pro-latest
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.2
    cache_write: 0.375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
    listed_as: google/gemini-4-argon
  - id: google/gemini-robotics-er-2-preview
    from: 2026-11-17
    input: 1
    output: 5
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 131072
  - id: greenference/gpt-oss-20b
    from: 2026-11-17
    input: 0.009
    output: 0.045
    cache_read: 0.0045
    tool_calls: false
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 131072
  - id: greenpt/deepseek-v4-flash-0731
    from: 2026-11-17
    input: 0.154196
    output: 0.38549
    cache_read: 0.044056
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
  - id: greenpt/deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.242308
    output: 1.21154
    cache_read: 0.012115
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - {id: greenpt/gpt-oss-120b, from: 2026-11-17, input: 0.22028, output: 0.77098, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128000, context: 128000}
  - {id: greenpt/llama-3.3-70b-instruct, from: 2026-11-17, input: 1.21154, output: 1.21154, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 4096, context: 128000}
  - {id: greenpt/qwen3-235b-a22b-instruct-2507, from: 2026-11-17, input: 0.99126, output: 2.973781, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 250000}
  - id: groq/meta-llama/llama-prompt-guard-2-22m
    from: 2026-11-17
    input: 0.03
    output: 0.03
    cache_read: 0.015
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 512
    context: 512
  - id: groq/meta-llama/llama-prompt-guard-2-86m
    from: 2026-11-17
    input: 0.04
    output: 0.04
    cache_read: 0.02
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 512
    context: 512
  - {id: groq/openai/gpt-oss-120b, from: 2026-09-09, input: 0.15, output: 0.6, cache_read: 0.075, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536, context: 131072}
  - {id: groq/openai/gpt-oss-20b, from: 2026-09-09, input: 0.075, output: 0.3, cache_read: 0.0375, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536, context: 131072}
  - id: groq/openai/gpt-oss-safeguard-20b
    from: 2026-11-17
    input: 0.075
    output: 0.3
    cache_read: 0.0375
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 131072
  - id: infomaniak/mistralai/Ministral-3-14B-Instruct-2512
    from: 2026-11-17
    input: 0.33042
    output: 0.44056
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 100000
    context: 100000
  - {id: ionos/meta-llama/Llama-3.3-70B-Instruct, from: 2026-09-09, until: 2026-11-17, input: 0.75491, output: 0.75491, context: 128000}
  - {id: ionos/meta-llama/Llama-3.3-70B-Instruct, from: 2026-11-17, input: 0.71591, output: 0.71591, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 4096, context: 128000}
  - {id: ionos/openai/gpt-oss-120b, from: 2026-09-09, until: 2026-11-17, input: 0.17421, output: 0.75491, context: 131072}
  - {id: ionos/openai/gpt-oss-120b, from: 2026-11-17, input: 0.16521, output: 0.71591, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128000, context: 128000}
  - {id: ionos/Qwen/Qwen3-Coder-Next, from: 2026-11-17, input: 0.16521, output: 0.88112, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536, context: 128000}
  - id: meta/muse-spark-1.1
    from: 2026-11-17
    input: 1.25
    output: 4.25
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 131072
    context: 1048576
  - id: meta/muse-spark-1.2
    from: 2026-11-17
    input: 1.25
    output: 4.25
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 131072
    context: 1048576
  - id: meta/muse-spark-1.3
    from: 2026-11-17
    input: 1.25
    output: 4.25
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 131072
    context: 1048576
  - id: meta/muse-wonder-1.0
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 131072
    context: 1048576
  - {id: microsoft/gpt-4, from: 2026-11-17, input: 30, output: 60, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 8191, context: 8191, listed_as: openai/gpt-4}
  - id: microsoft/o3-mini
    from: 2026-11-17
    input: 1.1
    output: 4.4
    cache_read: 0.55
    tool_calls: false
    structured_output: true
    input_modalities: [text]
    max_output: 100000
    context: 200000
    listed_as: openai/o3-mini
  - {id: minimax/MiniMax-M2, from: 2026-09-09, input: 0.3, output: 1.2, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: minimax/MiniMax-M2.1, from: 2026-09-09, input: 0.3, output: 1.2, cache_read: 0.03, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: minimax/MiniMax-M2.5, from: 2026-09-09, input: 0.3, output: 1.2, cache_read: 0.03, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: minimax/MiniMax-M2.7, from: 2026-09-09, input: 0.3, output: 1.2, cache_read: 0.06, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 204800}
  - id: minimax/MiniMax-M3
    from: 2026-09-09
    input: 0.3
    output: 1.2
    cache_read: 0.06
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 512000
    context: 524288
  - id: minimax/MiniMax-M3.1-Flash
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.015
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video]
    max_output: 512000
    context: 1048576
  - {id: mistral/codestral-2508, from: 2026-11-17, input: 0.3, output: 0.9, cache_read: 0.03, tool_calls: true, structured_output: true, input_modalities: [text, pdf], max_output: 8192, context: 256000}
  - id: "mistral/codestral-2508@eu"
    variant: region-eu
    from: 2026-11-17
    input: 0.33
    output: 0.99
    cache_read: 0.033
    tool_calls: true
    structured_output: true
    input_modalities: [text, pdf]
    max_output: 8192
    context: 256000
  - {id: mistral/codestral-latest, from: 2026-09-09, input: 0.3, output: 0.9, cache_read: 0.03, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 4096, context: 256000}
  - id: "mistral/codestral-latest@eu"
    variant: region-eu
    from: 2026-11-17
    input: 0.33
    output: 0.99
    cache_read: 0.033
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 4096
    context: 256000
  - {id: mistral/devstral-2512, from: 2026-09-09, input: 0.4, output: 2, cache_read: 0.04, tool_calls: true, structured_output: true, input_modalities: [text, pdf], max_output: 262144, context: 262144}
  - id: "mistral/devstral-2512@eu"
    variant: region-eu
    from: 2026-11-17
    input: 0.44
    output: 2.2
    cache_read: 0.044
    tool_calls: true
    structured_output: true
    input_modalities: [text, pdf]
    max_output: 262144
    context: 262144
  - {id: mistral/devstral-medium-latest, from: 2026-09-09, input: 0.4, output: 2, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 262144, context: 262144}
  - id: "mistral/devstral-medium-latest@eu"
    variant: region-eu
    from: 2026-11-17
    input: 0.44
    output: 2.2
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 262144
    context: 262144
  - id: mistral/magistral-medium-latest
    from: 2026-09-09
    input: 1.5
    output: 7.5
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 16384
    context: 262144
  - id: "mistral/magistral-medium-latest@eu"
    variant: region-eu
    from: 2026-11-17
    input: 1.65
    output: 8.25
    cache_read: 0.165
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 16384
    context: 262144
  - id: mistral/ministral-14b-2512
    from: 2026-11-17
    input: 0.2
    output: 0.2
    cache_read: 0.02
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 209715
    context: 262144
  - id: "mistral/ministral-14b-2512@eu"
    variant: region-eu
    from: 2026-11-17
    input: 0.22
    output: 0.22
    cache_read: 0.022
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 209715
    context: 262144
  - id: mistral/ministral-3b-2512
    from: 2026-11-17
    input: 0.1
    output: 0.1
    cache_read: 0.01
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 104857
    context: 131072
  - id: "mistral/ministral-3b-2512@eu"
    variant: region-eu
    from: 2026-11-17
    input: 0.11
    output: 0.11
    cache_read: 0.011
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 104857
    context: 131072
  - id: mistral/ministral-8b-2512
    from: 2026-11-17
    input: 0.15
    output: 0.15
    cache_read: 0.015
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 209715
    context: 262144
  - id: "mistral/ministral-8b-2512@eu"
    variant: region-eu
    from: 2026-11-17
    input: 0.165
    output: 0.165
    cache_read: 0.0165
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 209715
    context: 262144
  - {id: mistral/mistral-large-2407, from: 2026-11-17, input: 2, output: 6, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text, pdf], max_output: 104857, context: 131072}
  - id: "mistral/mistral-large-2407@eu"
    variant: region-eu
    from: 2026-11-17
    input: 2.2
    output: 6.6
    cache_read: 0.22
    tool_calls: true
    structured_output: true
    input_modalities: [text, pdf]
    max_output: 104857
    context: 131072
  - id: mistral/mistral-large-2512
    from: 2026-09-09
    input: 0.5
    output: 1.5
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 262144
    context: 262144
  - id: "mistral/mistral-large-2512@eu"
    variant: region-eu
    from: 2026-11-17
    input: 0.55
    output: 1.65
    cache_read: 0.055
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 262144
    context: 262144
  - id: "mistral/mistral-large-4@eu"
    variant: region-eu
    from: 2026-11-17
    input: 0.748
    output: 2.299
    cache_read: 0.077
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 262144
    context: 524288
  - id: mistral/mistral-large-latest
    from: 2026-09-09
    input: 2
    output: 6
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 262144
    context: 1048576
  - id: "mistral/mistral-large-latest@eu"
    variant: region-eu
    from: 2026-11-17
    input: 2.2
    output: 6.6
    cache_read: 0.22
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 262144
    context: 1048576
  - {id: mistral/mistral-medium-2505, from: 2026-09-09, input: 0.4, output: 2, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 131072, context: 131072}
  - id: "mistral/mistral-medium-2505@eu"
    variant: region-eu
    from: 2026-11-17
    input: 0.44
    output: 2.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 131072
  - id: mistral/mistral-medium-2604
    from: 2026-09-09
    input: 1.5
    output: 7.5
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - id: "mistral/mistral-medium-2604@eu"
    variant: region-eu
    from: 2026-11-17
    input: 1.65
    output: 8.25
    cache_read: 0.165
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - id: mistral/mistral-medium-3
    from: 2026-11-17
    input: 0.4
    output: 2
    cache_read: 0.04
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 104857
    context: 262144
  - id: mistral/mistral-medium-3-5
    from: 2026-11-17
    input: 1.5
    output: 7.5
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 209715
    context: 262144
  - id: "mistral/mistral-medium-3-5@eu"
    variant: region-eu
    from: 2026-11-17
    input: 1.65
    output: 8.25
    cache_read: 0.165
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 209715
    context: 262144
  - id: "mistral/mistral-medium-3@eu"
    variant: region-eu
    from: 2026-11-17
    input: 0.44
    output: 2.2
    cache_read: 0.044
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 104857
    context: 262144
  - id: mistral/mistral-medium-latest
    from: 2026-09-09
    input: 1.5
    output: 7.5
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - id: "mistral/mistral-medium-latest@eu"
    variant: region-eu
    from: 2026-11-17
    input: 1.65
    output: 8.25
    cache_read: 0.165
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - id: mistral/mistral-small-2603
    from: 2026-09-09
    input: 0.15
    output: 0.6
    cache_read: 0.015
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 256000
    context: 262144
  - id: "mistral/mistral-small-2603@eu"
    variant: region-eu
    from: 2026-11-17
    input: 0.165
    output: 0.66
    cache_read: 0.0165
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 256000
    context: 262144
  - id: mistral/mistral-small-latest
    from: 2026-09-09
    input: 0.15
    output: 0.6
    cache_read: 0.015
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 256000
    context: 262144
  - id: "mistral/mistral-small-latest@eu"
    variant: region-eu
    from: 2026-11-17
    input: 0.165
    output: 0.66
    cache_read: 0.0165
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 256000
    context: 262144
  - {id: mistral/voxtral-small-latest, from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.4, context: 32768}
  - id: mistral/voxtral-small-latest
    from: 2026-11-17
    input: 0.1
    output: 0.4
    cache_read: 0.01
    tool_calls: true
    structured_output: true
    input_modalities: [text, audio]
    max_output: 32000
    context: 32768
  - id: "mistral/voxtral-small-latest@eu"
    variant: region-eu
    from: 2026-11-17
    input: 0.11
    output: 0.44
    cache_read: 0.011
    tool_calls: true
    structured_output: true
    input_modalities: [text, audio]
    max_output: 32000
    context: 32768
  - id: moonshot/kimi-k2.6
    from: 2026-09-09
    input: 0.95
    output: 4
    cache_read: 0.16
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
  - id: moonshot/kimi-k2.7-code
    from: 2026-09-09
    input: 0.95
    output: 4
    cache_read: 0.19
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
  - id: moonshot/kimi-k2.7-code-highspeed
    variant: highspeed
    from: 2026-09-09
    input: 1.9
    output: 8
    cache_read: 0.38
    tool_calls: false
    structured_output: false
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
  - {id: moonshot/kimi-k3, from: 2026-09-09, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, context: 1048576}
  - id: moonshot/kimi-k3
    from: 2026-11-17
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
  - {id: nebius/deepseek-ai/DeepSeek-V4-Flash-0731, from: 2026-09-09, until: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.14, context: 1024000}
  - id: nebius/deepseek-ai/DeepSeek-V4-Pro-0813
    from: 2026-11-17
    input: 1.32
    output: 3.96
    cache_read: 1.32
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 384000
    context: 1048576
  - id: nebius/deepseek-ai/DeepSeek-V4.1-Flash-1017
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.3
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 384000
    context: 1048576
  - id: nebius/google/gemma-3-27b-it
    from: 2026-11-17
    input: 0.1
    output: 0.3
    cache_read: 0.1
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 110000
    context: 110000
  - {id: nebius/meta-llama/Llama-3.3-70B-Instruct, from: 2026-09-09, until: 2026-11-17, input: 0.13, output: 0.4, cache_read: 0.13, context: 131072}
  - id: nebius/meta-models/muse-spark-open
    from: 2026-11-17
    input: 1.25
    output: 4.25
    cache_read: 1.25
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 131072
    context: 1048576
  - id: nebius/nvidia/nemotron-3-super-120b-a12b
    from: 2026-09-09
    input: 0.3
    output: 0.9
    cache_read: 0.3
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 262144
    context: 262144
  - id: nebius/nvidia/Nemotron-3-Ultra-550b-a55b
    from: 2026-09-09
    input: 1
    output: 3
    cache_read: 1
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 128000
    context: 1048576
  - {id: nebius/openai/gpt-oss-120b, from: 2026-09-09, input: 0.15, output: 0.6, cache_read: 0.15, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 8192, context: 131072}
  - id: nebius/Qwen/Qwen3-235B-A22B-Instruct-2507
    from: 2026-11-17
    input: 0.2
    output: 0.6
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 16384
    context: 262144
  - id: nebius/Qwen/Qwen3-30B-A3B-Instruct-2507
    from: 2026-11-17
    input: 0.1
    output: 0.3
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 16384
    context: 262144
  - id: nebius/thinkingmachines/Inkling-2-Small
    from: 2026-11-17
    input: 0.3
    output: 1
    cache_read: 0.3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1048576
  - {id: openai/gpt-3.5-turbo, from: 2026-09-09, until: 2026-11-17, input: 0.5, output: 1.5, context: 16385}
  - {id: openai/gpt-4, from: 2026-09-09, until: 2026-11-17, input: 30, output: 60, context: 8191}
  - {id: openai/gpt-4-turbo, from: 2026-09-09, until: 2026-11-17, input: 10, output: 30, context: 128000}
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
  - {id: openai/gpt-4.1-nano, from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.4, cache_read: 0.025, context: 1047576}
  - {id: openai/gpt-4o, from: 2026-09-09, input: 2.5, output: 10, cache_read: 1.25, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 16384, context: 128000}
  - id: openai/gpt-4o-2024-08-06
    from: 2026-09-09
    input: 2.5
    output: 10
    cache_read: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 16384
    context: 128000
  - id: openai/gpt-4o-2024-11-20
    from: 2026-09-09
    input: 2.5
    output: 10
    cache_read: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 16384
    context: 128000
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
  - {id: openai/gpt-5, from: 2026-09-09, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - id: openai/gpt-5-mini
    from: 2026-09-09
    input: 0.25
    output: 2
    cache_read: 0.025
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - id: openai/gpt-5-nano
    from: 2026-09-09
    input: 0.05
    output: 0.4
    cache_read: 0.005
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - {id: openai/gpt-5-pro, from: 2026-09-09, input: 15, output: 120, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 272000, context: 400000}
  - id: openai/gpt-5-search-api
    from: 2026-11-17
    input: 1.25
    output: 10
    cache_read: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 100000
    context: 272000
  - {id: openai/gpt-5.1, from: 2026-09-09, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - {id: openai/gpt-5.2, from: 2026-09-09, input: 1.75, output: 14, cache_read: 0.175, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - {id: openai/gpt-5.2-pro, from: 2026-09-09, input: 21, output: 168, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - id: openai/gpt-5.3-codex
    from: 2026-09-09
    input: 1.75
    output: 14
    cache_read: 0.175
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - id: openai/gpt-5.4
    from: 2026-09-09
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
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - id: openai/gpt-5.4-nano
    from: 2026-09-09
    input: 0.2
    output: 1.25
    cache_read: 0.02
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - {id: openai/gpt-5.4-pro, from: 2026-09-09, until: 2026-11-17, input: 30, output: 180, cache_read: 3, tiers: [{input: 60, output: 270, cache_read: 6, above: 272000}], context: 1050000}
  - id: openai/gpt-5.4-pro
    from: 2026-11-17
    input: 30
    output: 180
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 60, output: 270, above: 272000}
    context: 1050000
  - id: openai/gpt-5.5
    from: 2026-09-09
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
  - {id: openai/gpt-5.5-pro, from: 2026-09-09, until: 2026-11-17, input: 30, output: 180, cache_read: 3, tiers: [{input: 60, output: 270, cache_read: 6, above: 272000}], context: 1050000}
  - id: openai/gpt-5.5-pro
    from: 2026-11-17
    input: 30
    output: 180
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 60, output: 270, above: 272000}
    context: 1050000
  - id: openai/gpt-5.6-luna
    from: 2026-09-09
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
  - id: openai/gpt-5.6-sol
    from: 2026-09-09
    input: 4
    output: 20
    cache_read: 0.4
    cache_write: 5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 8, output: 30, cache_read: 0.8, cache_write: 10, above: 272000}
    context: 1050000
  - id: openai/gpt-5.6-terra
    from: 2026-09-09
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
  - id: openai/gpt-6-astra
    from: 2026-09-09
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
  - id: openai/gpt-latest
    from: 2026-09-09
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
    listed_as: openai/gpt-6-astra
  - {id: openai/gpt-mini-latest, from: 2026-09-09, until: 2026-11-17, input: 0.75, output: 4.5, cache_read: 0.075, context: 400000}
  - id: openai/gpt-mini-latest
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
    listed_as: openai/gpt-5.6-luna
  - {id: openai/gpt-pro-latest, from: 2026-09-09, until: 2026-11-17, input: 30, output: 180, cache_read: 3, tiers: [{input: 60, output: 270, cache_read: 6, above: 272000}], context: 1050000}
  - id: openai/gpt-pro-latest
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.4
    cache_write: 5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    tiers:
      - {input: 8, output: 30, cache_read: 0.8, cache_write: 10, above: 272000}
    context: 1050000
    listed_as: openai/gpt-5.6-sol
  - {id: openai/o1, from: 2026-09-09, until: 2026-11-17, input: 15, output: 60, cache_read: 7.5, context: 200000}
  - {id: openai/o1-pro, from: 2026-09-09, until: 2026-11-17, input: 150, output: 600, context: 200000}
  - {id: openai/o3, from: 2026-09-09, input: 2, output: 8, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 100000, context: 200000}
  - {id: openai/o3-mini, from: 2026-09-09, until: 2026-11-17, input: 1.1, output: 4.4, cache_read: 0.55, context: 200000}
  - {id: openai/o3-pro, from: 2026-09-09, input: 20, output: 80, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 100000, context: 200000}
  - {id: openai/o4-mini, from: 2026-09-09, until: 2026-11-17, input: 1.1, output: 4.4, cache_read: 0.275, context: 200000}
  - {id: ovhcloud/gpt-oss-120b, from: 2026-09-09, input: 0.09, output: 0.47, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: ovhcloud/gpt-oss-20b, from: 2026-09-09, input: 0.05, output: 0.18, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: perplexityai/sonar, from: 2026-09-09, input: 1, output: 1, tool_calls: false, structured_output: false, input_modalities: [text, image], max_output: 4096, context: 127072}
  - {id: perplexityai/sonar-deep-research, from: 2026-09-09, input: 2, output: 8, reasoning: 3, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 32768, context: 128000}
  - {id: perplexityai/sonar-pro, from: 2026-09-09, input: 3, output: 15, tool_calls: false, structured_output: false, input_modalities: [text, image], max_output: 8192, context: 200000}
  - {id: perplexityai/sonar-reasoning-pro, from: 2026-09-09, input: 2, output: 8, tool_calls: false, structured_output: false, input_modalities: [text, image], max_output: 4096, context: 128000}
  - {id: qwen/deepseek-v4-flash-0731, from: 2026-09-09, until: 2026-11-17, input: 0.176, output: 0.528, context: 1000000}
  - id: qwen/deepseek-v4-flash-0731
    from: 2026-11-17
    input: 0.22
    output: 0.66
    cache_read: 0.022
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
    listed_as: deepseek/deepseek-v4-flash-0731
  - {id: qwen/deepseek-v4-pro-0813, from: 2026-09-09, until: 2026-11-17, input: 0.5808, output: 1.7424, context: 1000000}
  - id: qwen/deepseek-v4-pro-0813
    from: 2026-11-17
    input: 0.66
    output: 1.98
    cache_read: 0.066
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
    listed_as: deepseek/deepseek-v4-pro-0813
  - id: qwen/deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.003
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
    listed_as: deepseek/deepseek-v4.1-flash
  - id: qwen/deepseek-v4.1-flash-1017
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.003
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
    listed_as: deepseek/deepseek-v4.1-flash-1017
  - {id: qwen/qwen-max, from: 2026-09-09, input: 1.6, output: 6.4, cache_read: 0.32, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 8192, context: 32768}
  - {id: qwen/qwen-mt-plus, from: 2026-11-17, input: 2.46, output: 7.37, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 4096, context: 4096}
  - {id: qwen/qwen-vl-max, from: 2026-09-09, until: 2026-11-17, input: 0.8, output: 3.2, cache_read: 0.16, context: 131072}
  - {id: qwen/qwen-vl-plus, from: 2026-09-09, until: 2026-11-17, input: 0.21, output: 0.63, cache_read: 0.042, context: 131072}
  - {id: qwen/qwen3-235b-a22b-instruct-2507, from: 2026-09-09, until: 2026-11-17, input: 0.23, output: 0.92, context: 131072}
  - {id: qwen/qwen3-coder-30b-a3b-instruct, from: 2026-09-09, until: 2026-11-17, input: 0.45, output: 2.25, context: 262144}
  - {id: qwen/qwen3-coder-480b-a35b-instruct, from: 2026-09-09, until: 2026-11-17, input: 1.5, output: 7.5, context: 262144}
  - id: qwen/qwen3-coder-flash
    from: 2026-09-09
    input: 0.3
    output: 1.5
    cache_read: 0.06
    cache_write: 0.375
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 65536
    context: 1000000
  - {id: qwen/qwen3-coder-next, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 1.5, context: 262144}
  - {id: "qwen/qwen3-coder-next@eu", variant: region-eu, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 1.5, context: 262144}
  - {id: qwen/qwen3-coder-plus, from: 2026-09-09, until: 2026-11-17, input: 1, output: 5, cache_read: 0.2, cache_write: 1.25, context: 1000000}
  - {id: qwen/qwen3-max, from: 2026-09-09, until: 2026-11-17, input: 1.2, output: 6, cache_read: 0.24, cache_write: 1.5, context: 262144}
  - {id: "qwen/qwen3-max@eu", variant: region-eu, from: 2026-09-09, until: 2026-11-17, input: 1.2, output: 6, cache_read: 0.24, cache_write: 1.5, context: 262144}
  - {id: qwen/qwen3-next-80b-a3b-instruct, from: 2026-09-09, until: 2026-11-17, input: 0.15, output: 1.2, context: 131072}
  - {id: qwen/qwen3-next-80b-a3b-thinking, from: 2026-09-09, until: 2026-11-17, input: 0.15, output: 1.2, context: 131072}
  - {id: qwen/qwen3-vl-235b-a22b-instruct, from: 2026-09-09, until: 2026-11-17, input: 0.4, output: 1.6, context: 131072}
  - {id: qwen/qwen3-vl-235b-a22b-thinking, from: 2026-09-09, until: 2026-11-17, input: 0.4, output: 4, context: 131072}
  - id: qwen/qwen3.8-2.4t-a95b
    from: 2026-09-09
    input: 2
    output: 6
    cache_read: 0.25
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1000000
  - id: qwen/qwen3.8-27b
    from: 2026-09-09
    input: 0.5
    output: 3
    cache_read: 0.1
    cache_write: 0.625
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 32768
    context: 1000000
  - id: qwen/qwen3.8-flash
    from: 2026-09-09
    input: 0.15
    output: 0.47
    cache_read: 0.016
    cache_write: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1000000
  - id: qwen/qwen3.8-max
    from: 2026-09-09
    input: 2
    output: 6
    cache_read: 0.25
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1000000
  - id: qwen/qwen3.8-max-0902
    from: 2026-09-09
    input: 2
    output: 6
    cache_read: 0.25
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1000000
  - id: qwen/qwen3.8-omni-flash
    from: 2026-11-17
    input: 0.15
    output: 0.47
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1000000
  - id: qwen/qwen4-max
    from: 2026-11-17
    input: 1.5
    output: 4.5
    cache_read: 0.075
    cache_write: 1.875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 1000000
  - {id: qwen/qwq-plus, from: 2026-09-09, until: 2026-11-17, input: 0.8, output: 2.4, context: 131072}
  - {id: scaleway/deepseek-v4-flash-0731, from: 2026-09-09, until: 2026-11-17, input: 0.46456, output: 0.92912, context: 256000}
  - id: scaleway/deepseek-v4-flash-0731
    from: 2026-11-17
    input: 0.44056
    output: 0.88112
    cache_read: 0.088112
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 256000
    context: 256000
  - id: scaleway/deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.669
    output: 2.007
    cache_read: 0.1338
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 256000
    context: 256000
  - id: scaleway/deepseek-v4.1-flash-1017
    from: 2026-11-17
    input: 0.66084
    output: 1.982521
    cache_read: 0.132168
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 256000
    context: 256000
  - {id: scaleway/gemma-3-27b-it, from: 2026-11-17, input: 0.287125, output: 0.57425, tool_calls: false, structured_output: false, input_modalities: [text, image], max_output: 40000, context: 40000}
  - {id: scaleway/gpt-oss-120b, from: 2026-09-09, until: 2026-11-17, input: 0.17421, output: 0.69684, context: 128000}
  - {id: scaleway/gpt-oss-120b, from: 2026-11-17, input: 0.16521, output: 0.66084, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 128000, context: 128000}
  - {id: scaleway/llama-3.3-70b-instruct, from: 2026-09-09, until: 2026-11-17, input: 1.04526, output: 1.04526, context: 128000}
  - {id: scaleway/llama-3.3-70b-instruct, from: 2026-11-17, input: 0.99126, output: 0.99126, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 4096, context: 128000}
  - id: scaleway/qwen3-235b-a22b-instruct-2507
    from: 2026-11-17
    input: 0.82605
    output: 2.478151
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 16384
    context: 250000
  - {id: scaleway/qwen3-coder-30b-a3b-instruct, from: 2026-11-17, input: 0.2245, output: 0.898, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 65536, context: 128000}
  - id: sference/deepseek-ai/DeepSeek-V4-Flash-0731
    from: 2026-11-17
    input: 0.28
    output: 0.56
    cache_read: 0.07
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1048576
  - id: sference/deepseek-ai/DeepSeek-V4.1-Flash-1017
    from: 2026-11-17
    input: 0.35
    output: 1.32
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1048576
  - id: tencent/deepseek-v4-pro-0813
    from: 2026-11-17
    input: 0.66
    output: 1.98
    cache_read: 0.022
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
    listed_as: deepseek/deepseek-v4-pro-0813
  - id: tencent/deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.003
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
    listed_as: deepseek/deepseek-v4.1-flash
  - id: tencent/deepseek-v4.1-flash-1017
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.003
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
    listed_as: deepseek/deepseek-v4.1-flash-1017
  - {id: tencent/hy3, from: 2026-11-17, input: 0.132, output: 0.528, cache_read: 0.033, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128000, context: 256000}
  - {id: tencent/hy4, from: 2026-11-17, input: 0.834, output: 2.501, cache_read: 0.042, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 65536, context: 1000000}
  - {id: tencent/hy4-preview, from: 2026-11-17, input: 0.834, output: 2.501, cache_read: 0.042, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 64000, context: 1000000}
  - id: tencent/step-5-preview
    from: 2026-11-17
    input: 1
    output: 2.7
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 1000000
    context: 1000000
    listed_as: stepfun/step-5-preview
  - id: tensorx/deepseek/deepseek-r1-0528
    from: 2026-11-17
    input: 0.66
    output: 2.6
    cache_read: 0.165
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32768
    context: 164000
  - id: tensorx/deepseek/deepseek-v4-flash-0731
    from: 2026-09-09
    input: 0.25
    output: 0.3
    cache_read: 0.0625
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 384000
    context: 1048576
  - id: tensorx/deepseek/deepseek-v4-pro-0813
    from: 2026-09-09
    input: 2
    output: 4
    cache_read: 0.5
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 384000
    context: 1048576
  - id: tensorx/deepseek/deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.5
    output: 1.5
    cache_read: 0.125
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 384000
    context: 1048576
  - id: tensorx/deepseek/deepseek-v4.1-flash-1017
    from: 2026-11-17
    input: 0.5
    output: 1.5
    cache_read: 0.125
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 384000
    context: 1048576
  - id: tensorx/moonshotai/kimi-k2.5
    from: 2026-09-09
    input: 0.5
    output: 2.8
    cache_read: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - {id: together_ai/deepseek-ai/DeepSeek-V4-Flash-0731, from: 2026-09-09, until: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.03, context: 1048576}
  - id: together_ai/deepseek-ai/DeepSeek-V4-Pro-0813
    from: 2026-09-09
    input: 1.32
    output: 3.96
    cache_read: 0.13
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1048576
  - id: together_ai/deepseek-ai/DeepSeek-V4.1-Flash
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.006
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1048576
  - id: together_ai/deepseek-ai/DeepSeek-V4.1-Flash-1017
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.006
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1048576
  - id: together_ai/meta-models/Muse-Glimmer-30B
    from: 2026-09-09
    input: 0.35
    output: 1.5
    cache_read: 0.04
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 131072
  - {id: together_ai/openai/gpt-oss-120b, from: 2026-09-09, input: 0.15, output: 0.6, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: together_ai/openai/gpt-oss-20b, from: 2026-09-09, until: 2026-11-17, input: 0.05, output: 0.2, context: 131072}
  - id: together_ai/reflection/Beam-1.0-501B-A23B
    from: 2026-11-17
    input: 0.4
    output: 1.2
    cache_read: 0.04
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1048576
  - id: together_ai/thinkingmachines/Inkling
    from: 2026-09-09
    input: 1
    output: 4.05
    cache_read: 0.17
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio]
    max_output: 524288
    context: 524288
  - id: together_ai/thinkingmachines/Inkling-2-Small
    from: 2026-11-17
    input: 0.3
    output: 1
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1048576
  - {id: together_ai/thinkingmachines/Inkling-Small, from: 2026-09-09, until: 2026-11-17, input: 0.5, output: 1.2, cache_read: 0.1, context: 524288}
  - id: tsystems/gpt-oss-120b
    from: 2026-11-17
    input: 0.22028
    output: 0.71591
    cache_read: 0.033042
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 131072
  - id: vertex/gemini-3-flash-preview
    from: 2026-09-09
    input: 0.5
    output: 3
    cache_read: 0.05
    cache_write: 0.083333
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: vertex/gemini-3.1-flash-lite
    from: 2026-09-09
    input: 0.25
    output: 1.5
    cache_read: 0.025
    cache_write: 0.083333
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: "vertex/gemini-3.1-flash-lite@eu", variant: region-eu, from: 2026-09-09, until: 2026-11-17, input: 0.25, output: 1.5, cache_read: 0.025, cache_write: 0.083333, context: 1048576}
  - id: "vertex/gemini-3.1-flash-lite@eu"
    variant: region-eu
    from: 2026-11-17
    input: 0.275
    output: 1.65
    cache_read: 0.0275
    cache_write: 0.091667
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: "vertex/gemini-3.1-flash-lite@us", variant: region-us, from: 2026-09-09, until: 2026-11-17, input: 0.25, output: 1.5, cache_read: 0.025, cache_write: 0.083333, context: 1048576}
  - id: "vertex/gemini-3.1-flash-lite@us"
    variant: region-us
    from: 2026-11-17
    input: 0.275
    output: 1.65
    cache_read: 0.0275
    cache_write: 0.091667
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: vertex/gemini-3.1-pro-preview
    from: 2026-09-09
    until: 2026-11-17
    input: 2
    output: 12
    cache_read: 0.2
    cache_write: 0.375
    tiers:
      - {input: 4, output: 18, cache_read: 0.4, cache_write: 0.25, above: 200000}
    context: 1048576
  - id: vertex/gemini-3.1-pro-preview
    from: 2026-11-17
    input: 2
    output: 12
    cache_read: 0.2
    cache_write: 0.375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    tiers:
      - {input: 4, output: 18, cache_read: 0.4, cache_write: 0.375, above: 200000}
    context: 1048576
  - id: vertex/gemini-3.5-flash
    from: 2026-09-09
    input: 1.5
    output: 9
    cache_read: 0.15
    cache_write: 0.083333
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: vertex/gemini-3.5-flash-lite
    from: 2026-09-09
    input: 0.3
    output: 2.5
    cache_read: 0.03
    cache_write: 0.083333
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: "vertex/gemini-3.5-flash-lite@eu", variant: region-eu, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 2.5, cache_read: 0.03, cache_write: 0.083333, context: 1048576}
  - id: "vertex/gemini-3.5-flash-lite@eu"
    variant: region-eu
    from: 2026-11-17
    input: 0.33
    output: 2.75
    cache_read: 0.033
    cache_write: 0.091667
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: "vertex/gemini-3.5-flash-lite@us", variant: region-us, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 2.5, cache_read: 0.03, cache_write: 0.083333, context: 1048576}
  - id: "vertex/gemini-3.5-flash-lite@us"
    variant: region-us
    from: 2026-11-17
    input: 0.33
    output: 2.75
    cache_read: 0.033
    cache_write: 0.091667
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: "vertex/gemini-3.5-flash@eu", variant: region-eu, from: 2026-09-09, until: 2026-11-17, input: 1.5, output: 9, cache_read: 0.15, cache_write: 0.083333, context: 1048576}
  - id: "vertex/gemini-3.5-flash@eu"
    variant: region-eu
    from: 2026-11-17
    input: 1.65
    output: 9.9
    cache_read: 0.165
    cache_write: 0.091667
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: "vertex/gemini-3.5-flash@us", variant: region-us, from: 2026-09-09, until: 2026-11-17, input: 1.5, output: 9, cache_read: 0.15, cache_write: 0.083333, context: 1048576}
  - id: "vertex/gemini-3.5-flash@us"
    variant: region-us
    from: 2026-11-17
    input: 1.65
    output: 9.9
    cache_read: 0.165
    cache_write: 0.091667
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: vertex/gemini-3.6-flash
    from: 2026-09-09
    input: 0.75
    output: 3.75
    cache_read: 0.075
    cache_write: 0.041667
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: "vertex/gemini-3.6-flash@eu", variant: region-eu, from: 2026-09-09, until: 2026-11-17, input: 0.75, output: 3.75, cache_read: 0.075, cache_write: 0.041667, context: 1048576}
  - id: "vertex/gemini-3.6-flash@eu"
    variant: region-eu
    from: 2026-11-17
    input: 0.825
    output: 4.125
    cache_read: 0.0825
    cache_write: 0.045833
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: "vertex/gemini-3.6-flash@us", variant: region-us, from: 2026-09-09, until: 2026-11-17, input: 0.75, output: 3.75, cache_read: 0.075, cache_write: 0.041667, context: 1048576}
  - id: "vertex/gemini-3.6-flash@us"
    variant: region-us
    from: 2026-11-17
    input: 0.825
    output: 4.125
    cache_read: 0.0825
    cache_write: 0.045833
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: vertex/gemini-3.7-flash, from: 2026-09-09, until: 2026-11-17, input: 0.75, output: 3.75, cache_read: 0.075, cache_write: 0.041667, context: 1048576}
  - id: vertex/gemini-3.7-flash
    from: 2026-11-17
    input: 1.5
    output: 7.5
    cache_read: 0.15
    cache_write: 0.083333
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: "vertex/gemini-3.7-flash@eu", variant: region-eu, from: 2026-09-09, until: 2026-11-17, input: 0.75, output: 3.75, cache_read: 0.075, cache_write: 0.041667, context: 1048576}
  - id: "vertex/gemini-3.7-flash@eu"
    variant: region-eu
    from: 2026-11-17
    input: 1.65
    output: 8.25
    cache_read: 0.165
    cache_write: 0.091667
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: "vertex/gemini-3.7-flash@us", variant: region-us, from: 2026-09-09, until: 2026-11-17, input: 0.75, output: 3.75, cache_read: 0.075, cache_write: 0.041667, context: 1048576}
  - id: "vertex/gemini-3.7-flash@us"
    variant: region-us
    from: 2026-11-17
    input: 1.65
    output: 8.25
    cache_read: 0.165
    cache_write: 0.091667
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: vertex/gemini-3.8-flash, from: 2026-09-09, until: 2026-11-17, input: 0.75, output: 3.75, cache_read: 0.075, cache_write: 0.041667, context: 1048576}
  - id: vertex/gemini-3.8-flash
    from: 2026-11-17
    input: 1.5
    output: 7.5
    cache_read: 0.15
    cache_write: 0.083333
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: "vertex/gemini-3.8-flash@eu", variant: region-eu, from: 2026-09-09, until: 2026-11-17, input: 0.75, output: 3.75, cache_read: 0.075, cache_write: 0.041667, context: 1048576}
  - id: "vertex/gemini-3.8-flash@eu"
    variant: region-eu
    from: 2026-11-17
    input: 1.65
    output: 8.25
    cache_read: 0.165
    cache_write: 0.091667
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: "vertex/gemini-3.8-flash@us", variant: region-us, from: 2026-09-09, until: 2026-11-17, input: 0.75, output: 3.75, cache_read: 0.075, cache_write: 0.041667, context: 1048576}
  - id: "vertex/gemini-3.8-flash@us"
    variant: region-us
    from: 2026-11-17
    input: 1.65
    output: 8.25
    cache_read: 0.165
    cache_write: 0.091667
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: vertex/gemini-4-argon
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.2
    cache_write: 0.375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: "vertex/gemini-4-argon@eu"
    variant: region-eu
    from: 2026-11-17
    input: 4.4
    output: 22
    cache_read: 0.22
    cache_write: 0.4125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: "vertex/gemini-4-argon@us"
    variant: region-us
    from: 2026-11-17
    input: 4.4
    output: 22
    cache_read: 0.22
    cache_write: 0.4125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: vertex/gemini-4-carbon
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.2
    cache_write: 0.375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: "vertex/gemini-4-carbon@eu"
    variant: region-eu
    from: 2026-11-17
    input: 4.4
    output: 22
    cache_read: 0.22
    cache_write: 0.4125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: "vertex/gemini-4-carbon@us"
    variant: region-us
    from: 2026-11-17
    input: 4.4
    output: 22
    cache_read: 0.22
    cache_write: 0.4125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: vertex/gemini-4-hydrogen
    from: 2026-11-17
    input: 1.5
    output: 7.5
    cache_read: 0.075
    cache_write: 0.083333
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: "vertex/gemini-4-hydrogen@eu"
    variant: region-eu
    from: 2026-11-17
    input: 1.65
    output: 8.25
    cache_read: 0.0825
    cache_write: 0.091667
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: "vertex/gemini-4-hydrogen@us"
    variant: region-us
    from: 2026-11-17
    input: 1.65
    output: 8.25
    cache_read: 0.0825
    cache_write: 0.091667
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: vertex/gemini-flash-latest, from: 2026-09-09, until: 2026-11-17, input: 0.75, output: 3.75, cache_read: 0.075, cache_write: 0.041667, context: 1048576}
  - id: vertex/gemini-flash-latest
    from: 2026-11-17
    input: 1.5
    output: 7.5
    cache_read: 0.15
    cache_write: 0.083333
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
    listed_as: google/gemini-3.8-flash
  - id: vertex/gemini-pro-latest
    from: 2026-09-09
    until: 2026-11-17
    input: 2
    output: 12
    cache_read: 0.2
    cache_write: 0.375
    tiers:
      - {input: 4, output: 18, cache_read: 0.4, cache_write: 0.25, above: 200000}
    context: 1048576
  - id: vertex/gemini-pro-latest
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.2
    cache_write: 0.375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
    listed_as: google/gemini-4-argon
  - id: xai/grok-4-fast-non-reasoning
    from: 2026-11-17
    input: 0.2
    output: 0.5
    cache_read: 0.05
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 2000000
    tiers:
      - {input: 0.4, output: 1, cache_read: 0.05, above: 128000}
    context: 2000000
  - id: xai/grok-4.20-0309-non-reasoning
    from: 2026-09-09
    input: 1.25
    output: 2.5
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 30000
    tiers:
      - {input: 2.5, output: 5, cache_read: 0.4, above: 200000}
    context: 1000000
  - id: xai/grok-4.20-0309-reasoning
    from: 2026-09-09
    input: 1.25
    output: 2.5
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 30000
    tiers:
      - {input: 2.5, output: 5, cache_read: 0.4, above: 200000}
    context: 1000000
  - id: xai/grok-4.3
    from: 2026-09-09
    input: 1.25
    output: 2.5
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 30000
    tiers:
      - {input: 2.5, output: 5, cache_read: 0.4, above: 200000}
    context: 1000000
  - id: xai/grok-4.5
    from: 2026-09-09
    input: 2
    output: 6
    cache_read: 0.3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 500000
    tiers:
      - {input: 4, output: 12, cache_read: 0.6, above: 200000}
    context: 500000
  - id: xai/grok-4.6
    from: 2026-09-09
    input: 2
    output: 6
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 500000
    tiers:
      - {input: 4, output: 12, cache_read: 1, above: 200000}
    context: 500000
  - id: xai/grok-4.7
    from: 2026-11-17
    input: 2
    output: 6
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 500000
    tiers:
      - {input: 4, output: 12, cache_read: 1, above: 200000}
    context: 500000
  - id: xai/grok-build-0.1
    from: 2026-09-09
    input: 1
    output: 2
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 256000
    tiers:
      - {input: 2, output: 4, cache_read: 0.4, above: 200000}
    context: 256000
  - id: xai/grok-latest
    from: 2026-09-09
    input: 2
    output: 6
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 500000
    tiers:
      - {input: 4, output: 12, cache_read: 1, above: 200000}
    context: 500000
    listed_as: x-ai/grok-4.7
  - {id: zai/glm-4.6, from: 2026-09-09, input: 0.6, output: 2.2, cache_read: 0.11, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 131072, context: 202752}
  - {id: zai/glm-4.6v, from: 2026-09-09, input: 0.3, output: 0.9, cache_read: 0.05, tool_calls: true, structured_output: false, input_modalities: [text, image, video], max_output: 32768, context: 131072}
  - {id: zai/glm-4.7, from: 2026-09-09, input: 0.6, output: 2.2, cache_read: 0.11, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 202752}
  - {id: zai/glm-5, from: 2026-09-09, input: 1, output: 3.2, cache_read: 0.2, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 131072, context: 202752}
  - {id: zai/glm-5-turbo, from: 2026-09-09, input: 1.2, output: 4, cache_read: 0.24, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 202752}
  - {id: zai/glm-5.1, from: 2026-09-09, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 202752}
  - {id: zai/glm-5.2, from: 2026-09-09, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - {id: zai/glm-5.3, from: 2026-09-09, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - id: zai/glm-5.3-flash
    from: 2026-09-09
    input: 0.15
    output: 0.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1048576
  - id: zai/glm-5v-turbo
    from: 2026-09-09
    input: 1.2
    output: 4
    cache_read: 0.24
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 202752
