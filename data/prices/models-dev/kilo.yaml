# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: kilo
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: ai21/jamba-large-1.7, from: 2026-05-11, until: 2026-09-09, input: 2, output: 8, context: 256000}
  - {id: aion-labs/aion-1.0, from: 2026-05-11, until: 2026-09-09, input: 4, output: 8, context: 131072}
  - {id: aion-labs/aion-1.0-mini, from: 2026-05-11, until: 2026-09-09, input: 0.7, output: 1.4, context: 131072}
  - {id: aion-labs/aion-2.0, from: 2026-05-11, until: 2026-09-09, input: 0.8, output: 1.6, context: 131072}
  - {id: aion-labs/aion-2.0, from: 2026-09-09, input: 0.8, output: 1.6, cache_read: 0.2, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 32768, context: 131072}
  - {id: aion-labs/aion-3.0, from: 2026-09-09, input: 3, output: 6, cache_read: 0.75, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 32768, context: 131072}
  - {id: aion-labs/aion-3.0-mini, from: 2026-09-09, input: 0.7, output: 1.4, cache_read: 0.18, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 32768, context: 131072}
  - {id: aion-labs/aion-3.5, from: 2026-11-17, input: 3, output: 6, cache_read: 0.75, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 32768, context: 262144}
  - {id: aion-labs/aion-3.5-mini, from: 2026-11-17, input: 0.7, output: 1.4, cache_read: 0.18, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 32768, context: 262144}
  - {id: aion-labs/aion-rp-llama-3.1-8b, from: 2026-05-11, input: 0.8, output: 1.6, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 29491, context: 32768}
  - {id: alfredpros/codellama-7b-instruct-solidity, from: 2026-05-11, until: 2026-09-09, input: 0.8, output: 1.2, context: 4096}
  - {id: alibaba/tongyi-deepresearch-30b-a3b, from: 2026-05-11, until: 2026-07-30, input: 0.09, output: 0.45, context: 131072}
  - {id: allenai/olmo-3-32b-think, from: 2026-05-11, until: 2026-09-09, input: 0.15, output: 0.5, context: 65536}
  - {id: alpindale/goliath-120b, from: 2026-05-11, until: 2026-07-30, input: 3.75, output: 7.5, context: 6144}
  - {id: amazon/nova-2-lite-v1, from: 2026-05-11, input: 0.3, output: 2.5, tool_calls: true, structured_output: false, input_modalities: [text, image, video, pdf], max_output: 65535, context: 1000000}
  - id: amazon/nova-lite
    from: 2026-11-17
    input: 0.06
    output: 0.24
    cache_read: 0.015
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 8192
    context: 300000
  - {id: amazon/nova-lite-v1, from: 2026-05-11, input: 0.06, output: 0.24, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 5120, context: 300000}
  - {id: amazon/nova-micro, from: 2026-11-17, input: 0.035, output: 0.14, cache_read: 0.0087, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 8192, context: 128000}
  - {id: amazon/nova-micro-v1, from: 2026-05-11, input: 0.035, output: 0.14, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 5120, context: 128000}
  - {id: amazon/nova-premier-v1, from: 2026-05-11, until: 2026-09-09, input: 2.5, output: 12.5, context: 1000000}
  - {id: amazon/nova-premier-v1, from: 2026-09-09, until: 2026-11-17, input: 2.5, output: 12.5, cache_read: 0.625, context: 1000000}
  - id: amazon/nova-premier-v1
    from: 2026-11-17
    input: 2.5
    output: 12.5
    cache_read: 0.625
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32000
    context: 1000000
    retired: true
  - {id: amazon/nova-pro, from: 2026-11-17, input: 0.8, output: 3.2, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 8192, context: 300000}
  - {id: amazon/nova-pro-v1, from: 2026-05-11, input: 0.8, output: 3.2, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 5120, context: 300000}
  - {id: anthracite-org/magnum-v4-72b, from: 2026-05-11, until: 2026-09-09, input: 3, output: 5, context: 16384}
  - {id: anthracite-org/magnum-v4-72b, from: 2026-09-09, until: 2026-11-17, input: 2.5, output: 5, context: 32768}
  - {id: anthracite-org/magnum-v4-72b, from: 2026-11-17, input: 2.5, output: 5, cache_read: 2.5, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 4096, context: 32768}
  - {id: anthropic/claude-3-haiku, from: 2026-05-11, until: 2026-11-17, input: 0.25, output: 1.25, cache_read: 0.03, cache_write: 0.3, context: 200000}
  - {id: anthropic/claude-3.5-haiku, from: 2026-05-11, until: 2026-09-09, input: 0.8, output: 4, cache_read: 0.08, cache_write: 1, context: 200000}
  - {id: anthropic/claude-3.7-sonnet, from: 2026-05-11, until: 2026-07-30, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000}
  - {id: "anthropic/claude-3.7-sonnet:thinking", from: 2026-05-11, until: 2026-07-30, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000}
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
  - id: anthropic/claude-fable-5.1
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
  - id: anthropic/claude-fable-5.2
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
  - id: anthropic/claude-haiku-4.5
    from: 2026-05-11
    input: 1
    output: 5
    cache_read: 0.1
    cache_write: 1.25
    tool_calls: true
    structured_output: true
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
  - {id: anthropic/claude-opus-4, from: 2026-05-11, until: 2026-11-17, input: 15, output: 75, cache_read: 1.5, cache_write: 18.75, context: 200000}
  - id: anthropic/claude-opus-4.1
    from: 2026-05-11
    input: 15
    output: 75
    cache_read: 1.5
    cache_write: 18.75
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, pdf]
    max_output: 32000
    context: 200000
  - id: anthropic/claude-opus-4.5
    from: 2026-05-11
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 200000
  - id: anthropic/claude-opus-4.6
    from: 2026-05-11
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: anthropic/claude-opus-4.6-fast, variant: fast, from: 2026-05-11, until: 2026-09-09, input: 30, output: 150, cache_read: 3, cache_write: 37.5, context: 1000000}
  - id: anthropic/claude-opus-4.7
    from: 2026-05-11
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: anthropic/claude-opus-4.7-fast, variant: fast, from: 2026-07-30, until: 2026-09-09, input: 30, output: 150, cache_read: 3, cache_write: 37.5, context: 1000000}
  - id: anthropic/claude-opus-4.8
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
  - id: anthropic/claude-opus-5.5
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
  - {id: anthropic/claude-sonnet-4, from: 2026-05-11, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000}
  - id: anthropic/claude-sonnet-4.5
    from: 2026-05-11
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 1000000
  - {id: anthropic/claude-sonnet-4.6, from: 2026-05-11, until: 2026-09-09, input: 3, output: 15, context: 1000000}
  - id: anthropic/claude-sonnet-4.6
    from: 2026-09-09
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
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
  - id: anthropic/claude-sonnet-5.5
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
  - {id: arcee-ai/coder-large, from: 2026-05-11, until: 2026-09-09, input: 0.5, output: 0.8, context: 32768}
  - {id: arcee-ai/maestro-reasoning, from: 2026-05-11, until: 2026-09-09, input: 0.9, output: 3.3, context: 131072}
  - {id: arcee-ai/spotlight, from: 2026-05-11, until: 2026-09-09, input: 0.18, output: 0.18, context: 131072}
  - {id: arcee-ai/trinity-large-preview, from: 2026-05-11, until: 2026-07-30, input: 0.15, output: 0.45, context: 131000}
  - {id: arcee-ai/trinity-large-thinking, from: 2026-05-11, until: 2026-09-09, input: 0.22, output: 0.85, context: 262144}
  - {id: arcee-ai/trinity-large-thinking, from: 2026-09-09, until: 2026-11-17, input: 0.25, output: 0.8, cache_read: 0.06, context: 262144}
  - {id: arcee-ai/trinity-mini, from: 2026-05-11, until: 2026-09-09, input: 0.045, output: 0.15, context: 131072}
  - {id: arcee-ai/virtuoso-large, from: 2026-05-11, until: 2026-09-09, input: 0.75, output: 1.2, context: 131072}
  - {id: baidu/ernie-4.5-21b-a3b, from: 2026-05-11, until: 2026-09-09, input: 0.07, output: 0.28, context: 120000}
  - {id: baidu/ernie-4.5-21b-a3b-thinking, from: 2026-05-11, until: 2026-09-09, input: 0.07, output: 0.28, context: 131072}
  - {id: baidu/ernie-4.5-300b-a47b, from: 2026-05-11, until: 2026-09-09, input: 0.28, output: 1.1, context: 123000}
  - {id: baidu/ernie-4.5-vl-28b-a3b, from: 2026-05-11, until: 2026-09-09, input: 0.14, output: 0.56, context: 30000}
  - {id: baidu/ernie-4.5-vl-424b-a47b, from: 2026-05-11, until: 2026-11-17, input: 0.42, output: 1.25, context: 123000}
  - id: baidu/ernie-light-dt-1.0-intl
    from: 2026-11-17
    input: 1.13
    output: 3.94
    cache_read: 0.113
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1024000
  - {id: baidu/qianfan-ocr-fast, variant: fast, from: 2026-07-30, until: 2026-09-09, input: 0.68, output: 2.81, context: 65536}
  - {id: bytedance-seed/seed-1.6, from: 2026-05-11, until: 2026-11-17, input: 0.25, output: 2, context: 262144}
  - {id: bytedance-seed/seed-1.6-flash, from: 2026-05-11, until: 2026-11-17, input: 0.075, output: 0.3, context: 262144}
  - {id: bytedance-seed/seed-2-1-turbo, from: 2026-09-09, input: 0.5, output: 2.5, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 235929, context: 262144}
  - {id: bytedance-seed/seed-2.0-code, from: 2026-09-09, until: 2026-11-17, input: 0.5, output: 3, context: 262144}
  - {id: bytedance-seed/seed-2.0-lite, from: 2026-05-11, input: 0.25, output: 2, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 131072, context: 262144}
  - {id: bytedance-seed/seed-2.0-mini, from: 2026-05-11, input: 0.1, output: 0.4, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 131072, context: 262144}
  - {id: bytedance/ui-tars-1.5-7b, from: 2026-05-11, until: 2026-09-09, input: 0.1, output: 0.2, context: 128000}
  - id: bytedance/ui-tars-1.5-7b
    from: 2026-09-09
    input: 0.1
    output: 0.2
    cache_read: 0.1
    tool_calls: false
    structured_output: true
    input_modalities: [text, image]
    max_output: 2048
    context: 128000
  - {id: callstack/apex, from: 2026-11-17, input: 0.5, output: 3, cache_read: 0.2, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 131072, context: 262144}
  - id: cognitivecomputations/dolphin-mistral-24b-venice-edition
    from: 2026-09-09
    input: 0.2
    output: 0.9
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 8192
    context: 128000
    listed_as: "Venice: Uncensored"
  - {id: cohere/command-a, from: 2026-05-11, input: 2.5, output: 10, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 8192, context: 256000}
  - id: cohere/command-a-plus
    from: 2026-11-17
    input: 0.3
    output: 1.5
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 64000
    context: 192000
    listed_as: cohere/command-a-plus-05-2026
  - {id: cohere/command-r-08-2024, from: 2026-05-11, input: 0.15, output: 0.6, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 4000, context: 128000}
  - {id: cohere/command-r-plus-08-2024, from: 2026-05-11, input: 2.5, output: 10, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 4000, context: 128000}
  - {id: cohere/command-r7b-12-2024, from: 2026-05-11, input: 0.0375, output: 0.15, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 4000, context: 128000}
  - {id: deepcogito/cogito-v2.1-671b, from: 2026-05-11, until: 2026-09-09, input: 1.25, output: 1.25, context: 128000}
  - {id: deepseek/deepseek-chat, from: 2026-05-11, until: 2026-09-09, input: 0.32, output: 0.89, cache_read: 0.15, context: 163840}
  - {id: deepseek/deepseek-chat, from: 2026-09-09, until: 2026-11-17, input: 0.32, output: 0.89, context: 163840}
  - {id: deepseek/deepseek-chat, from: 2026-11-17, input: 0.2574, output: 1.0287, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16000, context: 128000}
  - {id: deepseek/deepseek-chat-v3-0324, from: 2026-05-11, until: 2026-09-09, input: 0.2, output: 0.77, cache_read: 0.095, context: 163840}
  - id: deepseek/deepseek-chat-v3-0324
    from: 2026-09-09
    input: 0.29
    output: 1.14
    cache_read: 0.11
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 115200
    context: 128000
  - {id: deepseek/deepseek-chat-v3.1, from: 2026-05-11, until: 2026-09-09, input: 0.15, output: 0.75, context: 32768}
  - {id: deepseek/deepseek-chat-v3.1, from: 2026-09-09, until: 2026-11-17, input: 0.27, output: 1, cache_read: 0.135, context: 163840}
  - id: deepseek/deepseek-chat-v3.1
    from: 2026-11-17
    input: 0.25
    output: 0.95
    cache_read: 0.13
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 147456
    context: 163840
  - {id: deepseek/deepseek-r1, from: 2026-05-11, until: 2026-11-17, input: 0.7, output: 2.5, context: 64000}
  - {id: deepseek/deepseek-r1, from: 2026-11-17, input: 1.35, output: 5.4, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 8192, context: 128000}
  - {id: deepseek/deepseek-r1-0528, from: 2026-05-11, until: 2026-09-09, input: 0.45, output: 2.15, cache_read: 0.2, context: 163840}
  - {id: deepseek/deepseek-r1-0528, from: 2026-09-09, until: 2026-11-17, input: 0.7, output: 2.5, cache_read: 0.35, context: 163840}
  - {id: deepseek/deepseek-r1-0528, from: 2026-11-17, input: 0.5, output: 2.15, cache_read: 0.35, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32768, context: 163840}
  - {id: deepseek/deepseek-r1-distill-llama-70b, from: 2026-05-11, until: 2026-09-09, input: 0.7, output: 0.8, cache_read: 0.015, context: 131072}
  - {id: deepseek/deepseek-r1-distill-llama-70b, from: 2026-09-09, until: 2026-11-17, input: 0.8, output: 0.8, context: 8192}
  - {id: deepseek/deepseek-r1-distill-qwen-32b, from: 2026-05-11, until: 2026-09-09, input: 0.29, output: 0.29, context: 32768}
  - {id: deepseek/deepseek-v3.1-terminus, from: 2026-05-11, until: 2026-09-09, input: 0.21, output: 0.79, cache_read: 0.13, context: 163840}
  - {id: deepseek/deepseek-v3.1-terminus, from: 2026-09-09, until: 2026-11-17, input: 0.27, output: 1, cache_read: 0.135, context: 131072}
  - {id: deepseek/deepseek-v3.1-terminus, from: 2026-11-17, input: 0.27, output: 1, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 147456, context: 163840}
  - {id: deepseek/deepseek-v3.2, from: 2026-05-11, until: 2026-09-09, input: 0.26, output: 0.38, cache_read: 0.125, context: 163840}
  - {id: deepseek/deepseek-v3.2, from: 2026-09-09, until: 2026-11-17, input: 0.269, output: 0.4, cache_read: 0.1345, context: 163840}
  - {id: deepseek/deepseek-v3.2, from: 2026-11-17, input: 0.26, output: 0.38, cache_read: 0.13, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 147456, context: 163840}
  - {id: deepseek/deepseek-v3.2-exp, from: 2026-05-11, input: 0.27, output: 0.41, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 147456, context: 163840}
  - {id: deepseek/deepseek-v3.2-speciale, from: 2026-05-11, until: 2026-09-09, input: 0.4, output: 1.2, cache_read: 0.135, context: 163840}
  - {id: deepseek/deepseek-v3.2-thinking, from: 2026-11-17, input: 0.62, output: 1.85, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 8000, context: 128000}
  - {id: deepseek/deepseek-v4-flash, from: 2026-05-11, until: 2026-09-09, input: 0.14, output: 0.28, cache_read: 0.0028, context: 1048576}
  - {id: deepseek/deepseek-v4-flash, from: 2026-09-09, until: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.028, context: 1024000}
  - id: deepseek/deepseek-v4-flash
    from: 2026-11-17
    input: 0.09
    output: 0.18
    cache_read: 0.018
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 393216
    context: 1048576
  - id: deepseek/deepseek-v4-flash-0731
    from: 2026-09-09
    input: 0.44
    output: 1.32
    cache_read: 0.028
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
    context: 1048576
  - {id: deepseek/deepseek-v4-flash-vision-exp, from: 2026-09-09, until: 2026-11-17, input: 0.44, output: 1.32, cache_read: 0.028, context: 1048576}
  - id: deepseek/deepseek-v4-flash-vision-exp
    from: 2026-11-17
    input: 0.44
    output: 1.32
    cache_read: 0.014
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 943717
    context: 1048575
  - {id: deepseek/deepseek-v4-pro, from: 2026-05-11, until: 2026-09-09, input: 0.435, output: 0.87, cache_read: 0.003625, context: 1048576}
  - {id: deepseek/deepseek-v4-pro, from: 2026-09-09, input: 1.6, output: 3.2, cache_read: 0.135, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 393216, context: 1048576}
  - id: deepseek/deepseek-v4-pro-0813
    from: 2026-09-09
    input: 1.32
    output: 3.96
    cache_read: 0.044
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 943718
    context: 1048576
  - id: deepseek/deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.006
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 393216
    context: 1048576
  - id: deepseek/deepseek-v4.1-flash-1017
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.006
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 943718
    context: 1048576
  - id: deepseek/deepseek-v4.1-flash-1017-fast
    variant: fast
    from: 2026-11-17
    input: 0.6
    output: 2.4
    cache_read: 0.014
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 1048576
  - id: deepseek/deepseek-v4.1-flash-1017-ultrafast
    variant: ultrafast
    from: 2026-11-17
    input: 2.4
    output: 9.6
    cache_read: 0.048
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
  - id: deepseek/deepseek-v4.1-flash-fast
    variant: fast
    from: 2026-11-17
    input: 0.6
    output: 2.4
    cache_read: 0.014
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 1048576
  - {id: elorian/glimpse, from: 2026-11-17, input: 0.6, output: 3, cache_read: 0.06, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 256000, context: 262144}
  - {id: essentialai/rnj-1-instruct, from: 2026-05-11, until: 2026-09-09, input: 0.15, output: 0.15, context: 32768}
  - {id: fireworks/ember-1, from: 2026-11-17, input: 3, output: 15, cache_read: 0.3, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 943718, context: 1048576}
  - {id: google/gemini-2.0-flash-001, from: 2026-05-11, until: 2026-09-09, input: 0.1, output: 0.4, cache_read: 0.025, cache_write: 0.083333, context: 1048576}
  - {id: google/gemini-2.0-flash-lite-001, from: 2026-05-11, until: 2026-09-09, input: 0.075, output: 0.3, context: 1048576}
  - {id: google/gemini-2.5-flash, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 2.5, cache_read: 0.03, cache_write: 0.083333, context: 1048576}
  - id: google/gemini-2.5-flash
    from: 2026-11-17
    input: 0.15
    output: 1.25
    cache_read: 0.015
    cache_write: 0.041667
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65535
    context: 1048576
    retired: true
  - {id: google/gemini-2.5-flash-lite, from: 2026-05-11, until: 2026-11-17, input: 0.1, output: 0.4, cache_read: 0.01, cache_write: 0.083333, context: 1048576}
  - id: google/gemini-2.5-flash-lite
    from: 2026-11-17
    input: 0.05
    output: 0.2
    cache_read: 0.005
    cache_write: 0.041667
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65535
    context: 1048576
    retired: true
  - {id: google/gemini-2.5-flash-lite-preview-09-2025, from: 2026-05-11, until: 2026-09-09, input: 0.1, output: 0.4, cache_read: 0.01, cache_write: 0.083333, context: 1048576}
  - {id: google/gemini-2.5-pro, from: 2026-05-11, until: 2026-11-17, input: 1.25, output: 10, cache_read: 0.125, cache_write: 0.375, context: 1048576}
  - id: google/gemini-2.5-pro
    from: 2026-11-17
    input: 0.625
    output: 5
    cache_read: 0.0625
    cache_write: 0.1875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
    retired: true
  - {id: google/gemini-2.5-pro-preview, from: 2026-05-11, until: 2026-11-17, input: 1.25, output: 10, cache_read: 0.125, cache_write: 0.375, context: 1048576}
  - id: google/gemini-2.5-pro-preview
    from: 2026-11-17
    input: 0.625
    output: 5
    cache_read: 0.0625
    cache_write: 0.1875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, pdf]
    max_output: 65536
    context: 1048576
  - {id: google/gemini-2.5-pro-preview-05-06, from: 2026-05-11, until: 2026-11-17, input: 1.25, output: 10, cache_read: 0.125, cache_write: 0.375, context: 1048576}
  - id: google/gemini-3-flash
    from: 2026-11-17
    input: 0.5
    output: 3
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 65000
    context: 1000000
  - {id: google/gemini-3-flash-preview, from: 2026-05-11, until: 2026-09-09, input: 0.5, output: 3, cache_read: 0.05, cache_write: 0.083333, context: 1048576}
  - id: google/gemini-3-flash-preview
    from: 2026-09-09
    input: 0.25
    output: 1.5
    cache_read: 0.025
    cache_write: 0.041667
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: google/gemini-3.1-flash-lite, from: 2026-07-30, until: 2026-09-09, input: 0.25, output: 1.5, cache_read: 0.025, cache_write: 0.08333, context: 1048576}
  - id: google/gemini-3.1-flash-lite
    from: 2026-09-09
    input: 0.125
    output: 0.75
    cache_read: 0.0125
    cache_write: 0.041667
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: google/gemini-3.1-flash-lite-preview, from: 2026-05-11, until: 2026-09-09, input: 0.25, output: 1.5, context: 1048576}
  - id: google/gemini-3.1-flash-lite-preview
    from: 2026-09-09
    input: 0.125
    output: 0.75
    cache_read: 0.0125
    cache_write: 0.041667
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: google/gemini-3.1-pro-preview, from: 2026-05-11, until: 2026-09-09, input: 2, output: 12, context: 1048576}
  - id: google/gemini-3.1-pro-preview
    from: 2026-09-09
    input: 1
    output: 6
    cache_read: 0.1
    cache_write: 0.1875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - {id: google/gemini-3.1-pro-preview-customtools, from: 2026-05-11, until: 2026-09-09, input: 2, output: 12, context: 1048576}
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
    context: 1048576
  - {id: google/gemini-3.5-flash, from: 2026-07-30, until: 2026-09-09, input: 1.5, output: 9, cache_read: 0.15, cache_write: 0.08333, context: 1048576}
  - id: google/gemini-3.5-flash
    from: 2026-09-09
    input: 0.75
    output: 4.5
    cache_read: 0.075
    cache_write: 0.041667
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-3.5-flash-lite
    from: 2026-09-09
    input: 0.15
    output: 1.25
    cache_read: 0.015
    cache_write: 0.041667
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-3.6-flash
    from: 2026-09-09
    input: 0.375
    output: 1.875
    cache_read: 0.0375
    cache_write: 0.020833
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
    cache_write: 0.041667
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
    context: 1048576
  - id: google/gemini-3.8-flash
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
  - id: google/gemini-4-argon
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    cache_write: 0.1875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 943718
    context: 1048576
  - id: google/gemini-4-carbon
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    cache_write: 0.1875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 943718
    context: 1048576
  - id: google/gemini-4-hydrogen
    from: 2026-11-17
    input: 0.75
    output: 3.75
    cache_read: 0.0375
    cache_write: 0.041667
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 943718
    context: 1048576
  - {id: google/gemma-2-27b-it, from: 2026-05-11, input: 0.65, output: 0.65, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 2048, context: 8192}
  - {id: google/gemma-3-12b-it, from: 2026-05-11, until: 2026-09-09, input: 0.04, output: 0.13, cache_read: 0.015, context: 131072}
  - {id: google/gemma-3-12b-it, from: 2026-09-09, until: 2026-11-17, input: 0.05, output: 0.15, context: 131072}
  - {id: google/gemma-3-12b-it, from: 2026-11-17, input: 0.04, output: 0.12, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 16384, context: 131072}
  - {id: google/gemma-3-27b-it, from: 2026-05-11, until: 2026-09-09, input: 0.03, output: 0.11, cache_read: 0.02, context: 128000}
  - {id: google/gemma-3-27b-it, from: 2026-09-09, until: 2026-11-17, input: 0.08, output: 0.16, context: 131072}
  - {id: google/gemma-3-27b-it, from: 2026-11-17, input: 0.064, output: 0.128, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 117964, context: 131072}
  - {id: google/gemma-3-4b-it, from: 2026-05-11, until: 2026-09-09, input: 0.04, output: 0.08, context: 131072}
  - {id: google/gemma-3-4b-it, from: 2026-09-09, until: 2026-11-17, input: 0.05, output: 0.1, context: 131072}
  - id: google/gemma-3-4b-it
    from: 2026-11-17
    input: 0.04
    output: 0.05
    cache_read: 0.02
    tool_calls: false
    structured_output: true
    input_modalities: [text, image]
    max_output: 16384
    context: 131072
  - {id: google/gemma-3n-e4b-it, from: 2026-05-11, until: 2026-09-09, input: 0.02, output: 0.04, context: 32768}
  - {id: google/gemma-4-26b-a4b-it, from: 2026-05-11, until: 2026-09-09, input: 0.12, output: 0.4, context: 262144}
  - {id: google/gemma-4-26b-a4b-it, from: 2026-09-09, until: 2026-11-17, input: 0.042, output: 0.22, context: 262144}
  - id: google/gemma-4-26b-a4b-it
    from: 2026-11-17
    input: 0.03
    output: 0.09
    cache_read: 0.015
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 235929
    context: 262144
  - {id: google/gemma-4-31b-it, from: 2026-05-11, until: 2026-09-09, input: 0.14, output: 0.4, context: 262144}
  - {id: google/gemma-4-31b-it, from: 2026-09-09, until: 2026-11-17, input: 0.09, output: 0.34, cache_read: 0.05, context: 262144}
  - id: google/gemma-4-31b-it
    from: 2026-11-17
    input: 0.067
    output: 0.113
    cache_read: 0.034
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 16384
    context: 262144
  - {id: gryphe/mythomax-l2-13b, from: 2026-05-11, until: 2026-11-17, input: 0.06, output: 0.06, context: 4096}
  - {id: gryphe/mythomax-l2-13b, from: 2026-11-17, input: 0.08, output: 0.11, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 3686, context: 4096}
  - {id: ibm-granite/granite-4.0-h-micro, from: 2026-05-11, until: 2026-09-09, input: 0.017, output: 0.11, context: 131000}
  - {id: ibm-granite/granite-4.0-h-micro, from: 2026-09-09, until: 2026-11-17, input: 0.017, output: 0.112, context: 131000}
  - {id: ibm-granite/granite-4.1-8b, from: 2026-05-11, until: 2026-09-09, input: 0.05, output: 0.1, cache_read: 0.05, context: 131072}
  - {id: ibm-granite/granite-4.2-8b, from: 2026-09-09, until: 2026-11-17, input: 0.06, output: 0.25, cache_read: 0.015, context: 131072}
  - id: ibm-granite/granite-4.2-8b
    from: 2026-11-17
    input: 0.06
    output: 0.15
    cache_read: 0.015
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 117964
    context: 131072
  - {id: inception/mercury-2, from: 2026-05-11, until: 2026-11-17, input: 0.25, output: 0.75, cache_read: 0.025, context: 128000}
  - {id: inception/mercury-2.5, from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 0.75, cache_read: 0.02, context: 260000}
  - {id: inception/mercury-3, from: 2026-11-17, input: 0.1, output: 0.35, cache_read: 0.01, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: inclusionai/ling-2.6-1t, from: 2026-07-30, until: 2026-09-09, input: 0.3, output: 2.5, cache_read: 0.06, context: 262144}
  - {id: inclusionai/ling-2.6-flash, from: 2026-05-11, until: 2026-09-09, input: 0.08, output: 0.24, cache_read: 0.016, context: 262144}
  - id: inclusionai/ling-3.0-flash
    from: 2026-09-09
    input: 0.06
    output: 0.18
    cache_read: 0.012
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 32768
    context: 262144
  - {id: inclusionai/ling-3.0-flash-fin, from: 2026-09-09, until: 2026-11-17, input: 0.06, output: 0.18, cache_read: 0.012, context: 262144}
  - id: inclusionai/ling-3.0-flash-fin
    from: 2026-11-17
    input: 0.075
    output: 0.22
    cache_read: 0.015
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 32000
    context: 256000
  - id: inclusionai/ling-3.0-flash-sante
    from: 2026-11-17
    input: 0.075
    output: 0.22
    cache_read: 0.015
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 32000
    context: 256000
  - id: inclusionai/ling-3.0-flash-vl
    from: 2026-11-17
    input: 0.06
    output: 0.18
    cache_read: 0.012
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 32768
    context: 131072
  - id: inclusionai/ling-3.0-tiny
    from: 2026-11-17
    input: 0.015
    output: 0.045
    cache_read: 0.003
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 250000
    context: 262144
  - id: inclusionai/ling-3.1-flash
    from: 2026-11-17
    input: 0.3
    output: 0.9
    cache_read: 0.06
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 262144
    context: 1000000
  - id: inclusionai/ling-3.1-flash-1019
    from: 2026-11-17
    input: 0.3
    output: 0.9
    cache_read: 0.06
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 262144
    context: 1000000
  - {id: inclusionai/ring-2.6-1t, from: 2026-07-30, until: 2026-09-09, input: 0.075, output: 0.625, cache_read: 0.015, context: 262144}
  - id: inference-net/schematron-v2-small
    from: 2026-11-17
    input: 0.05
    output: 0.23
    cache_read: 0.05
    tool_calls: false
    structured_output: true
    input_modalities: [text]
    max_output: 8192
    context: 128000
  - id: inference-net/schematron-v2-turbo
    from: 2026-11-17
    input: 0.03
    output: 0.15
    cache_read: 0.03
    tool_calls: false
    structured_output: true
    input_modalities: [text]
    max_output: 8192
    context: 128000
  - {id: inflection/inflection-3-pi, from: 2026-05-11, until: 2026-09-09, input: 2.5, output: 10, context: 8000}
  - {id: inflection/inflection-3-productivity, from: 2026-05-11, until: 2026-09-09, input: 2.5, output: 10, context: 8000}
  - {id: interfaze/interfaze-beta, from: 2026-11-17, input: 1.5, output: 3.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 32000, context: 1000000}
  - {id: kilo-auto/balanced, from: 2026-05-11, until: 2026-09-09, input: 0.6, output: 3, context: 204800}
  - id: kilo-auto/balanced
    from: 2026-09-09
    input: 0.325
    output: 1.95
    cache_read: 0.0325
    cache_write: 0.40625
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 65536
    context: 1000000
  - id: kilo-auto/efficient
    from: 2026-09-09
    input: 0.325
    output: 1.95
    cache_read: 0.0325
    cache_write: 0.40625
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 65536
    context: 1000000
  - {id: kilo-auto/frontier, from: 2026-05-11, until: 2026-09-09, input: 5, output: 25, context: 1000000}
  - id: kilo-auto/frontier
    from: 2026-09-09
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: kilo-auto/small, from: 2026-05-11, until: 2026-09-09, input: 0.05, output: 0.4, context: 400000}
  - {id: kilo-auto/small, from: 2026-09-09, input: 0.05, output: 0.4, cache_read: 0.005, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 32768, context: 262144}
  - {id: kt/midm-k-3.0-pro, from: 2026-11-17, input: 0.2, output: 0.8, cache_read: 0.04, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 235615, context: 261795}
  - {id: kwaipilot/kat-coder-pro-v2, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.06, context: 262144}
  - {id: kwaipilot/kat-coder-pro-v2.5, from: 2026-09-09, until: 2026-11-17, input: 0.74, output: 2.96, cache_read: 0.15, context: 262144}
  - {id: liquid/lfm-2-24b-a2b, from: 2026-05-11, until: 2026-09-09, input: 0.03, output: 0.12, context: 32768}
  - {id: liquid/lfm-2.5-24b-a2b, from: 2026-11-17, input: 0.05, output: 0.7, cache_read: 0.025, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 8192, context: 128000}
  - {id: liquid/lfm-3-1.7b, from: 2026-11-17, input: 0.08, output: 0.2, cache_read: 0.02, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 8192, context: 262144}
  - {id: mancer/weaver, from: 2026-05-11, until: 2026-09-09, input: 0.75, output: 1, context: 8000}
  - {id: mancer/weaver, from: 2026-09-09, until: 2026-11-17, input: 0.4, output: 0.75, context: 8000}
  - {id: mancer/weaver, from: 2026-11-17, input: 0.3, output: 0.5, cache_read: 0.3, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 6000, context: 8000}
  - {id: meituan/longcat-2.0, from: 2026-09-09, input: 0.75, output: 3, cache_read: 0.015, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 262144, context: 1048756}
  - id: meituan/longcat-2.5
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.006
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1048576
  - {id: meta-llama/llama-3-70b-instruct, from: 2026-05-11, until: 2026-09-09, input: 0.51, output: 0.74, context: 8192}
  - {id: meta-llama/llama-3-8b-instruct, from: 2026-05-11, until: 2026-09-09, input: 0.03, output: 0.04, context: 8192}
  - {id: meta-llama/llama-3.1-70b-instruct, from: 2026-05-11, until: 2026-11-17, input: 0.4, output: 0.4, context: 131072}
  - {id: meta-llama/llama-3.1-70b-instruct, from: 2026-11-17, input: 0.72, output: 0.72, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 8192, context: 131072}
  - {id: meta-llama/llama-3.1-8b-instruct, from: 2026-05-11, until: 2026-09-09, input: 0.02, output: 0.05, context: 16384}
  - {id: meta-llama/llama-3.1-8b-instruct, from: 2026-09-09, input: 0.02, output: 0.04, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 131072}
  - {id: meta-llama/llama-3.2-11b-vision-instruct, from: 2026-05-11, until: 2026-09-09, input: 0.049, output: 0.049, context: 131072}
  - {id: meta-llama/llama-3.2-1b-instruct, from: 2026-05-11, until: 2026-09-09, input: 0.027, output: 0.2, context: 60000}
  - {id: meta-llama/llama-3.2-1b-instruct, from: 2026-09-09, input: 0.027, output: 0.201, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 54000, context: 60000}
  - {id: meta-llama/llama-3.2-3b-instruct, from: 2026-05-11, until: 2026-09-09, input: 0.051, output: 0.34, context: 80000}
  - {id: meta-llama/llama-3.2-3b-instruct, from: 2026-09-09, input: 0.05, output: 0.33, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 72000, context: 80000}
  - {id: meta-llama/llama-3.3-70b-instruct, from: 2026-05-11, input: 0.1, output: 0.32, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 115200, context: 128000}
  - {id: meta-llama/llama-4-maverick, from: 2026-05-11, until: 2026-09-09, input: 0.15, output: 0.6, context: 1048576}
  - {id: meta-llama/llama-4-maverick, from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 0.696, context: 128000}
  - id: meta-llama/llama-4-maverick
    from: 2026-11-17
    input: 0.35
    output: 1
    cache_read: 0.17
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 524288
  - {id: meta-llama/llama-4-scout, from: 2026-05-11, until: 2026-09-09, input: 0.08, output: 0.3, context: 327680}
  - {id: meta-llama/llama-4-scout, from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.3, context: 327680}
  - {id: meta-llama/llama-4-scout, from: 2026-11-17, input: 0.08, output: 0.24, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 16384, context: 327680}
  - {id: meta-llama/llama-guard-3-8b, from: 2026-05-11, until: 2026-09-09, input: 0.02, output: 0.06, context: 131072}
  - {id: meta-llama/llama-guard-4-12b, from: 2026-05-11, until: 2026-11-17, input: 0.18, output: 0.18, context: 163840}
  - {id: meta-llama/llama-guard-4-12b, from: 2026-11-17, input: 0.144, output: 0.144, tool_calls: false, structured_output: false, input_modalities: [text, image], max_output: 16384, context: 163840}
  - id: meta/muse-ember
    from: 2026-11-17
    input: 0.1
    output: 0.5
    cache_read: 0.004
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 943718
    context: 1048576
  - {id: meta/muse-glimmer-30b, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 1.1, cache_read: 0.04, context: 131072}
  - id: meta/muse-glimmer-30b
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.04
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 117964
    context: 131072
  - id: meta/muse-spark-1.1
    from: 2026-09-09
    input: 1.25
    output: 4.25
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 943718
    context: 1048576
  - id: meta/muse-spark-1.2
    from: 2026-09-09
    input: 1.25
    output: 4.25
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 943718
    context: 1048576
  - id: meta/muse-spark-1.2-contributor
    from: 2026-09-09
    input: 0.1
    output: 0.2
    cache_read: 0.002
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 943718
    context: 1048576
  - id: meta/muse-spark-1.3
    from: 2026-09-09
    input: 1.25
    output: 4.25
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 943718
    context: 1048576
  - id: meta/muse-spark-1.3-contributor
    from: 2026-09-09
    input: 0.1
    output: 0.2
    cache_read: 0.002
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 943718
    context: 1048576
  - id: meta/muse-spark-open
    from: 2026-11-17
    input: 1.25
    output: 4.25
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 943718
    context: 1048576
  - id: meta/muse-wonder
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 943718
    context: 1048576
  - {id: microsoft/phi-4, from: 2026-05-11, until: 2026-09-09, input: 0.06, output: 0.14, context: 16384}
  - {id: microsoft/phi-4, from: 2026-09-09, until: 2026-11-17, input: 0.07, output: 0.14, context: 16384}
  - {id: microsoft/phi-4, from: 2026-11-17, input: 0.056, output: 0.112, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 14745, context: 16384}
  - {id: microsoft/phi-4-mini-instruct, from: 2026-05-11, until: 2026-09-09, input: 0.08, output: 0.35, cache_read: 0.08, context: 128000}
  - {id: microsoft/wizardlm-2-8x22b, from: 2026-05-11, until: 2026-11-17, input: 0.62, output: 0.62, context: 65535}
  - {id: minimax/minimax-01, from: 2026-05-11, until: 2026-11-17, input: 0.2, output: 1.1, context: 1000192}
  - {id: minimax/minimax-m1, from: 2026-05-11, until: 2026-11-17, input: 0.4, output: 2.2, context: 1000000}
  - {id: minimax/minimax-m2, from: 2026-05-11, until: 2026-09-09, input: 0.255, output: 1, cache_read: 0.03, context: 196608}
  - {id: minimax/minimax-m2, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 1.2, context: 204800}
  - id: minimax/minimax-m2
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.03
    cache_write: 0.375
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 205000
    context: 205000
  - {id: minimax/minimax-m2-her, from: 2026-05-11, until: 2026-09-09, input: 0.3, output: 1.2, context: 65536}
  - {id: minimax/minimax-m2-her, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.03, context: 65536}
  - {id: minimax/minimax-m2.1, from: 2026-05-11, until: 2026-09-09, input: 0.27, output: 0.95, cache_read: 0.03, context: 196608}
  - {id: minimax/minimax-m2.1, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.03, context: 204800}
  - id: minimax/minimax-m2.1
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.03
    cache_write: 0.375
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 204800
  - id: minimax/minimax-m2.1-lightning
    from: 2026-11-17
    input: 0.3
    output: 2.4
    cache_read: 0.03
    cache_write: 0.375
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 204800
  - {id: minimax/minimax-m2.5, from: 2026-05-11, until: 2026-09-09, input: 0.25, output: 1.2, cache_read: 0.029, context: 196608}
  - {id: minimax/minimax-m2.5, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.03, context: 200000}
  - {id: minimax/minimax-m2.5, from: 2026-11-17, input: 0.295, output: 1.2, cache_read: 0.06, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 176947, context: 196608}
  - id: minimax/minimax-m2.5-highspeed
    variant: highspeed
    from: 2026-11-17
    input: 0.6
    output: 2.4
    cache_read: 0.03
    cache_write: 0.375
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131000
    context: 204800
  - {id: minimax/minimax-m2.7, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.06, context: 204800}
  - {id: minimax/minimax-m2.7, from: 2026-11-17, input: 0.21, output: 0.84, cache_read: 0.042, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 176947, context: 196608}
  - id: minimax/minimax-m2.7-highspeed
    variant: highspeed
    from: 2026-11-17
    input: 0.6
    output: 2.4
    cache_read: 0.06
    cache_write: 0.375
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131100
    context: 204800
  - id: minimax/minimax-m3
    from: 2026-07-30
    input: 0.3
    output: 1.2
    cache_read: 0.06
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 512000
    context: 524288
  - id: minimax/minimax-m3.1-flash
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.015
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 524288
    context: 1048576
  - {id: mistralai/codestral, from: 2026-11-17, input: 0.3, output: 0.9, cache_read: 0.03, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 4000, context: 128000}
  - {id: mistralai/codestral-2508, from: 2026-05-11, until: 2026-09-09, input: 0.3, output: 0.9, context: 256000}
  - id: mistralai/codestral-2508
    from: 2026-09-09
    input: 0.3
    output: 0.9
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, pdf]
    max_output: 204800
    context: 256000
  - {id: mistralai/devstral-2512, from: 2026-05-11, until: 2026-09-09, input: 0.4, output: 2, cache_read: 0.025, context: 262144}
  - {id: mistralai/devstral-2512, from: 2026-09-09, input: 0.4, output: 2, cache_read: 0.04, tool_calls: true, structured_output: true, input_modalities: [text, pdf], max_output: 209715, context: 262144}
  - {id: mistralai/devstral-medium, from: 2026-05-11, until: 2026-09-09, input: 0.4, output: 2, context: 131072}
  - {id: mistralai/devstral-small, from: 2026-05-11, until: 2026-09-09, input: 0.1, output: 0.3, context: 131072}
  - id: mistralai/ministral-14b
    from: 2026-11-17
    input: 0.2
    output: 0.2
    cache_read: 0.02
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 256000
    context: 262144
  - {id: mistralai/ministral-14b-2512, from: 2026-05-11, until: 2026-09-09, input: 0.2, output: 0.2, context: 262144}
  - id: mistralai/ministral-14b-2512
    from: 2026-09-09
    input: 0.2
    output: 0.2
    cache_read: 0.02
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 209715
    context: 262144
  - id: mistralai/ministral-3b
    from: 2026-11-17
    input: 0.1
    output: 0.1
    cache_read: 0.01
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 4000
    context: 131072
  - {id: mistralai/ministral-3b-2512, from: 2026-05-11, until: 2026-09-09, input: 0.1, output: 0.1, context: 131072}
  - id: mistralai/ministral-3b-2512
    from: 2026-09-09
    input: 0.1
    output: 0.1
    cache_read: 0.01
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 104857
    context: 131072
  - id: mistralai/ministral-8b
    from: 2026-11-17
    input: 0.15
    output: 0.15
    cache_read: 0.015
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 4000
    context: 262144
  - {id: mistralai/ministral-8b-2512, from: 2026-05-11, until: 2026-09-09, input: 0.15, output: 0.15, context: 262144}
  - id: mistralai/ministral-8b-2512
    from: 2026-09-09
    input: 0.15
    output: 0.15
    cache_read: 0.015
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 209715
    context: 262144
  - {id: mistralai/mistral-7b-instruct-v0.1, from: 2026-05-11, until: 2026-09-09, input: 0.11, output: 0.19, context: 2824}
  - {id: mistralai/mistral-large, from: 2026-05-11, until: 2026-09-09, input: 2, output: 6, context: 128000}
  - {id: mistralai/mistral-large, from: 2026-09-09, input: 2, output: 6, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text, pdf], max_output: 102400, context: 128000}
  - {id: mistralai/mistral-large-2407, from: 2026-05-11, until: 2026-09-09, input: 2, output: 6, context: 131072}
  - id: mistralai/mistral-large-2407
    from: 2026-09-09
    input: 2
    output: 6
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, pdf]
    max_output: 104857
    context: 131072
  - {id: mistralai/mistral-large-2411, from: 2026-05-11, until: 2026-09-09, input: 2, output: 6, context: 131072}
  - {id: mistralai/mistral-large-2512, from: 2026-05-11, until: 2026-09-09, input: 0.5, output: 1.5, context: 262144}
  - id: mistralai/mistral-large-2512
    from: 2026-09-09
    input: 0.5
    output: 1.5
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 209715
    context: 262144
  - id: mistralai/mistral-large-4-0
    from: 2026-11-17
    input: 0.7
    output: 2.1
    cache_read: 0.07
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 1048576
  - {id: mistralai/mistral-medium-3, from: 2026-05-11, until: 2026-09-09, input: 0.4, output: 2, context: 131072}
  - id: mistralai/mistral-medium-3
    from: 2026-09-09
    input: 0.4
    output: 2
    cache_read: 0.04
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 104857
    context: 131072
  - {id: mistralai/mistral-medium-3-5, from: 2026-05-11, input: 1.5, output: 7.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 209715, context: 262144}
  - {id: mistralai/mistral-medium-3.1, from: 2026-05-11, until: 2026-09-09, input: 0.4, output: 2, context: 131072}
  - id: mistralai/mistral-medium-3.1
    from: 2026-09-09
    input: 0.4
    output: 2
    cache_read: 0.04
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 104857
    context: 131072
  - {id: mistralai/mistral-nemo, from: 2026-05-11, until: 2026-09-09, input: 0.02, output: 0.04, context: 131072}
  - {id: mistralai/mistral-nemo, from: 2026-09-09, until: 2026-11-17, input: 0.019, output: 0.03, context: 131072}
  - {id: mistralai/mistral-nemo, from: 2026-11-17, input: 0.15, output: 0.15, cache_read: 0.015, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 131072}
  - {id: mistralai/mistral-saba, from: 2026-05-11, until: 2026-09-09, input: 0.2, output: 0.6, context: 32768}
  - {id: mistralai/mistral-saba, from: 2026-09-09, input: 0.2, output: 0.6, cache_read: 0.02, tool_calls: true, structured_output: true, input_modalities: [text, pdf], max_output: 26214, context: 32768}
  - id: mistralai/mistral-small
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.015
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 4000
    context: 262144
  - {id: mistralai/mistral-small-24b-instruct-2501, from: 2026-05-11, input: 0.05, output: 0.08, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 16384, context: 32768}
  - id: mistralai/mistral-small-2603
    from: 2026-05-11
    input: 0.15
    output: 0.6
    cache_read: 0.015
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 209715
    context: 262144
  - {id: mistralai/mistral-small-3.1-24b-instruct, from: 2026-05-11, until: 2026-09-09, input: 0.35, output: 0.56, cache_read: 0.015, context: 128000}
  - id: mistralai/mistral-small-3.1-24b-instruct
    from: 2026-09-09
    input: 0.351
    output: 0.555
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 102400
    context: 128000
  - {id: mistralai/mistral-small-3.2-24b-instruct, from: 2026-05-11, until: 2026-09-09, input: 0.06, output: 0.18, cache_read: 0.03, context: 131072}
  - {id: mistralai/mistral-small-3.2-24b-instruct, from: 2026-09-09, until: 2026-11-17, input: 0.075, output: 0.2, context: 128000}
  - id: mistralai/mistral-small-3.2-24b-instruct
    from: 2026-11-17
    input: 0.1
    output: 0.3
    cache_read: 0.01
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 26214
    context: 32768
  - {id: mistralai/mixtral-8x22b-instruct, from: 2026-05-11, until: 2026-09-09, input: 2, output: 6, context: 65536}
  - id: mistralai/mixtral-8x22b-instruct
    from: 2026-09-09
    input: 2
    output: 6
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, pdf]
    max_output: 52428
    context: 65536
  - {id: mistralai/mixtral-8x7b-instruct, from: 2026-05-11, until: 2026-07-30, input: 0.54, output: 0.54, context: 32768}
  - {id: mistralai/pixtral-large-2411, from: 2026-05-11, until: 2026-09-09, input: 2, output: 6, context: 131072}
  - {id: mistralai/voxtral-small-24b-2507, from: 2026-05-11, until: 2026-09-09, input: 0.1, output: 0.3, context: 32000}
  - id: mistralai/voxtral-small-24b-2507
    from: 2026-09-09
    input: 0.1
    output: 0.3
    cache_read: 0.01
    tool_calls: true
    structured_output: true
    input_modalities: [text, audio, pdf]
    max_output: 26214
    context: 32768
  - {id: mixedbread/toast-1, from: 2026-11-17, input: 0.3, output: 0.72, cache_read: 0.036, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 4000, context: 131000}
  - {id: moondream/moondream3-preview, from: 2026-11-17, input: 0.3, output: 2.5, tool_calls: false, structured_output: false, input_modalities: [text, image], max_output: 4096, context: 32000}
  - {id: moondream/moondream3.1-9b-a2b, from: 2026-11-17, input: 0.3, output: 2.5, tool_calls: false, structured_output: false, input_modalities: [text, image], max_output: 4096, context: 32000}
  - {id: moonshotai/kimi-k2, from: 2026-05-11, until: 2026-09-09, input: 0.55, output: 2.2, context: 131000}
  - {id: moonshotai/kimi-k2, from: 2026-09-09, input: 0.57, output: 2.3, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 98304, context: 131072}
  - {id: moonshotai/kimi-k2-0905, from: 2026-05-11, until: 2026-09-09, input: 0.4, output: 2, cache_read: 0.15, context: 131072}
  - {id: moonshotai/kimi-k2-0905, from: 2026-09-09, input: 0.6, output: 2.5, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 98304, context: 262144}
  - {id: moonshotai/kimi-k2-thinking, from: 2026-05-11, until: 2026-09-09, input: 0.47, output: 2, cache_read: 0.2, context: 131072}
  - {id: moonshotai/kimi-k2-thinking, from: 2026-09-09, input: 0.6, output: 2.5, cache_read: 0.15, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 98304, context: 262144}
  - {id: moonshotai/kimi-k2.5, from: 2026-05-11, until: 2026-09-09, input: 0.45, output: 2.2, context: 262144}
  - {id: moonshotai/kimi-k2.5, from: 2026-09-09, until: 2026-11-17, input: 0.6, output: 3, cache_read: 0.1, context: 262144}
  - {id: moonshotai/kimi-k2.5, from: 2026-11-17, input: 0.6, output: 3, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 235929, context: 262144}
  - {id: moonshotai/kimi-k2.6, from: 2026-05-11, until: 2026-07-30, input: 0.95, output: 4, cache_read: 0.16, context: 262144}
  - {id: moonshotai/kimi-k2.6, from: 2026-07-30, until: 2026-09-09, input: 0.75, output: 3.5, cache_read: 0.375, context: 262144}
  - {id: moonshotai/kimi-k2.6, from: 2026-09-09, until: 2026-11-17, input: 0.8, output: 3.4, cache_read: 0.16, context: 262144}
  - id: moonshotai/kimi-k2.6
    from: 2026-11-17
    input: 0.65
    output: 3.41
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 235929
    context: 262144
  - {id: moonshotai/kimi-k2.7-code, from: 2026-09-09, until: 2026-11-17, input: 0.95, output: 4, cache_read: 0.19, context: 262144}
  - id: moonshotai/kimi-k2.7-code
    from: 2026-11-17
    input: 0.6
    output: 3.5
    cache_read: 0.16
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 235929
    context: 262144
  - id: moonshotai/kimi-k2.7-code-highspeed
    variant: highspeed
    from: 2026-11-17
    input: 1.9
    output: 8
    cache_read: 0.38
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 32768
    context: 262144
  - {id: moonshotai/kimi-k3, from: 2026-09-09, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, context: 1048576}
  - id: moonshotai/kimi-k3
    from: 2026-11-17
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 943718
    context: 1048576
  - id: moonshotai/kimi-k3-fast
    variant: fast
    from: 2026-11-17
    input: 6
    output: 22.5
    cache_read: 0.6
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 1000000
    context: 1000000
  - id: moonshotai/kimi-k3.1-pro
    from: 2026-11-17
    input: 0.2403
    output: 8.4023
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 943718
    context: 1048576
  - id: moonshotai/kimi-k3.1-pro-highspeed
    variant: highspeed
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.2
    cache_write: 5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
  - {id: morph/morph-v3-fast, variant: fast, from: 2026-05-11, input: 0.8, output: 1.2, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 131072, context: 262144}
  - {id: morph/morph-v3-large, from: 2026-05-11, input: 0.9, output: 1.9, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 131072, context: 262144}
  - {id: motif-technologies/motif-3, from: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.06, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 235929, context: 262144}
  - {id: nex-agi/deepseek-v3.1-nex-n1, from: 2026-05-11, until: 2026-09-09, input: 0.27, output: 1, context: 131072}
  - id: nex-agi/nex-n2.5-mini
    from: 2026-11-17
    input: 0.025
    output: 0.1
    cache_read: 0.0025
    tool_calls: false
    structured_output: true
    input_modalities: [text, image]
    max_output: 235929
    context: 262144
  - id: nex-agi/nex-n2.5-pro
    from: 2026-11-17
    input: 0.075
    output: 0.25
    cache_read: 0.015
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 235929
    context: 262144
  - {id: nex-agi/nex-n2.6, from: 2026-11-17, input: 0.15, output: 0.5, cache_read: 0.03, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 235929, context: 262144}
  - {id: nousresearch/hermes-2-pro-llama-3-8b, from: 2026-05-11, until: 2026-09-09, input: 0.14, output: 0.14, context: 8192}
  - {id: nousresearch/hermes-3-llama-3.1-405b, from: 2026-05-11, until: 2026-11-17, input: 1, output: 1, context: 131072}
  - {id: nousresearch/hermes-3-llama-3.1-70b, from: 2026-05-11, until: 2026-09-09, input: 0.3, output: 0.3, context: 131072}
  - {id: nousresearch/hermes-3-llama-3.1-70b, from: 2026-09-09, until: 2026-11-17, input: 0.7, output: 0.7, context: 131072}
  - {id: nousresearch/hermes-4-405b, from: 2026-05-11, until: 2026-11-17, input: 1, output: 3, context: 131072}
  - {id: nousresearch/hermes-4-405b, from: 2026-11-17, input: 1, output: 3, cache_read: 0.2, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 117964, context: 131072}
  - {id: nousresearch/hermes-4-70b, from: 2026-05-11, until: 2026-09-09, input: 0.13, output: 0.4, cache_read: 0.055, context: 131072}
  - {id: nousresearch/hermes-4-70b, from: 2026-09-09, until: 2026-11-17, input: 0.13, output: 0.4, context: 131072}
  - {id: nvidia/llama-3.1-nemotron-70b-instruct, from: 2026-05-11, until: 2026-07-30, input: 1.2, output: 1.2, context: 131072}
  - {id: nvidia/llama-3.3-nemotron-super-49b-v1.5, from: 2026-05-11, until: 2026-09-09, input: 0.1, output: 0.4, context: 131072}
  - {id: nvidia/nemotron-3-nano-30b-a3b, from: 2026-05-11, until: 2026-09-09, input: 0.05, output: 0.2, context: 262144}
  - {id: nvidia/nemotron-3-nano-30b-a3b, from: 2026-09-09, until: 2026-11-17, input: 0.05, output: 0.2, cache_read: 0.03, context: 262144}
  - id: nvidia/nemotron-3-nano-30b-a3b
    from: 2026-11-17
    input: 0.06
    output: 0.24
    cache_read: 0.012
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 235929
    context: 262144
  - {id: nvidia/nemotron-3-super-120b-a12b, from: 2026-05-11, until: 2026-09-09, input: 0.1, output: 0.5, cache_read: 0.1, context: 262144}
  - {id: nvidia/nemotron-3-super-120b-a12b, from: 2026-09-09, until: 2026-11-17, input: 0.085, output: 0.4, context: 262144}
  - {id: nvidia/nemotron-3-super-120b-a12b, from: 2026-11-17, input: 0.06, output: 0.32, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 262144}
  - {id: nvidia/nemotron-3-ultra-550b-a55b, from: 2026-09-09, until: 2026-11-17, input: 0.5, output: 2.2, cache_read: 0.1, context: 256000}
  - id: nvidia/nemotron-3-ultra-550b-a55b
    from: 2026-11-17
    input: 0.4
    output: 1.76
    cache_read: 0.08
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 16384
    context: 262144
  - {id: nvidia/nemotron-3.5-content-safety, from: 2026-09-09, input: 0.2, output: 0.2, tool_calls: false, structured_output: false, input_modalities: [text, image], max_output: 117964, context: 131072}
  - {id: nvidia/nemotron-3.5-lightning, from: 2026-09-09, until: 2026-11-17, input: 0.08, output: 0.2, cache_read: 0.04, context: 262144}
  - id: nvidia/nemotron-3.5-lightning
    from: 2026-11-17
    input: 0.025
    output: 0.12
    cache_read: 0.0125
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 235929
    context: 262144
  - id: nvidia/nemotron-3.5-super-vl
    from: 2026-11-17
    input: 0.06
    output: 0.35
    cache_read: 0.01
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 235929
    context: 262144
  - {id: nvidia/nemotron-nano-12b-v2-vl, from: 2026-11-17, input: 0.2, output: 0.6, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 131072, context: 131072}
  - {id: nvidia/nemotron-nano-9b-v2, from: 2026-05-11, until: 2026-09-09, input: 0.04, output: 0.16, context: 131072}
  - {id: nvidia/nemotron-nano-9b-v2, from: 2026-11-17, input: 0.06, output: 0.23, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: openai/gpt-3.5-turbo, from: 2026-05-11, until: 2026-11-17, input: 0.5, output: 1.5, context: 16385}
  - {id: openai/gpt-3.5-turbo-0613, from: 2026-05-11, input: 1, output: 2, tool_calls: true, structured_output: true, input_modalities: [text, pdf], max_output: 3685, context: 4095}
  - {id: openai/gpt-3.5-turbo-16k, from: 2026-05-11, input: 3, output: 4, tool_calls: true, structured_output: true, input_modalities: [text, pdf], max_output: 4096, context: 16385}
  - {id: openai/gpt-3.5-turbo-instruct, from: 2026-05-11, until: 2026-11-17, input: 1.5, output: 2, context: 4095}
  - {id: openai/gpt-4, from: 2026-05-11, input: 30, output: 60, tool_calls: true, structured_output: false, input_modalities: [text, pdf], max_output: 4096, context: 8191}
  - {id: openai/gpt-4-0314, from: 2026-05-11, until: 2026-09-09, input: 30, output: 60, context: 8191}
  - {id: openai/gpt-4-1106-preview, from: 2026-05-11, until: 2026-09-09, input: 10, output: 30, context: 128000, listed_as: openai/gpt-4-turbo}
  - {id: openai/gpt-4-turbo, from: 2026-05-11, until: 2026-11-17, input: 10, output: 30, context: 128000}
  - {id: openai/gpt-4-turbo-preview, from: 2026-05-11, until: 2026-11-17, input: 10, output: 30, context: 128000}
  - {id: openai/gpt-4.1, from: 2026-05-11, input: 2, output: 8, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 32768, context: 1047576}
  - id: openai/gpt-4.1-fast
    variant: fast
    from: 2026-11-17
    input: 3.5
    output: 14
    cache_read: 0.875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 32768
    context: 1047576
  - id: openai/gpt-4.1-mini
    from: 2026-05-11
    input: 0.4
    output: 1.6
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 32768
    context: 1047576
  - id: openai/gpt-4.1-mini-fast
    variant: fast
    from: 2026-11-17
    input: 0.7
    output: 2.8
    cache_read: 0.175
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 32768
    context: 1047576
  - {id: openai/gpt-4.1-nano, from: 2026-05-11, until: 2026-11-17, input: 0.1, output: 0.4, cache_read: 0.025, context: 1047576}
  - id: openai/gpt-4.1-nano
    from: 2026-11-17
    input: 0.1
    output: 0.4
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 942818
    context: 1047576
  - {id: openai/gpt-4o, from: 2026-05-11, input: 2.5, output: 10, cache_read: 1.25, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 16384, context: 128000}
  - {id: openai/gpt-4o-2024-05-13, from: 2026-05-11, input: 5, output: 15, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 4096, context: 128000}
  - id: openai/gpt-4o-2024-08-06
    from: 2026-05-11
    input: 2.5
    output: 10
    cache_read: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 16384
    context: 128000
  - id: openai/gpt-4o-2024-11-20
    from: 2026-05-11
    input: 2.5
    output: 10
    cache_read: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 16384
    context: 128000
  - id: openai/gpt-4o-fast
    variant: fast
    from: 2026-11-17
    input: 4.25
    output: 17
    cache_read: 2.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 16384
    context: 128000
  - id: openai/gpt-4o-mini
    from: 2026-05-11
    input: 0.15
    output: 0.6
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 16384
    context: 128000
  - {id: openai/gpt-4o-mini-2024-07-18, from: 2026-05-11, until: 2026-09-09, input: 0.15, output: 0.6, context: 128000}
  - id: openai/gpt-4o-mini-2024-07-18
    from: 2026-09-09
    input: 0.15
    output: 0.6
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 16384
    context: 128000
  - id: openai/gpt-4o-mini-fast
    variant: fast
    from: 2026-11-17
    input: 0.25
    output: 1
    cache_read: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 16384
    context: 128000
  - {id: openai/gpt-4o-mini-search-preview, from: 2026-05-11, until: 2026-09-09, input: 0.15, output: 0.6, context: 128000}
  - {id: openai/gpt-4o-search-preview, from: 2026-05-11, until: 2026-09-09, input: 2.5, output: 10, context: 128000}
  - {id: openai/gpt-5, from: 2026-05-11, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - {id: openai/gpt-5-chat, from: 2026-05-11, until: 2026-09-09, input: 1.25, output: 10, cache_read: 0.125, context: 128000}
  - {id: openai/gpt-5-codex, from: 2026-05-11, until: 2026-09-09, input: 1.25, output: 10, cache_read: 0.125, context: 400000}
  - id: openai/gpt-5-codex
    from: 2026-11-17
    input: 1.25
    output: 10
    cache_read: 0.13
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - id: openai/gpt-5-fast
    variant: fast
    from: 2026-11-17
    input: 2.5
    output: 20
    cache_read: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - id: openai/gpt-5-mini
    from: 2026-05-11
    input: 0.25
    output: 2
    cache_read: 0.025
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - id: openai/gpt-5-mini-fast
    variant: fast
    from: 2026-11-17
    input: 0.45
    output: 3.6
    cache_read: 0.045
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - id: openai/gpt-5-nano
    from: 2026-05-11
    input: 0.05
    output: 0.4
    cache_read: 0.005
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - {id: openai/gpt-5-pro, from: 2026-05-11, input: 15, output: 120, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - {id: openai/gpt-5.1, from: 2026-05-11, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - {id: openai/gpt-5.1-chat, from: 2026-05-11, until: 2026-09-09, input: 1.25, output: 10, cache_read: 0.125, context: 128000}
  - {id: openai/gpt-5.1-codex, from: 2026-05-11, until: 2026-09-09, input: 1.25, output: 10, cache_read: 0.125, context: 400000}
  - id: openai/gpt-5.1-codex
    from: 2026-09-09
    input: 1.25
    output: 10
    cache_read: 0.13
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - id: openai/gpt-5.1-codex-max
    from: 2026-05-11
    input: 1.25
    output: 10
    cache_read: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - {id: openai/gpt-5.1-codex-mini, from: 2026-05-11, until: 2026-09-09, input: 0.25, output: 2, cache_read: 0.025, context: 400000}
  - id: openai/gpt-5.1-codex-mini
    from: 2026-09-09
    input: 0.25
    output: 2
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - id: openai/gpt-5.1-thinking
    from: 2026-11-17
    input: 1.25
    output: 10
    cache_read: 0.125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - id: openai/gpt-5.1-thinking-fast
    variant: fast
    from: 2026-11-17
    input: 2.5
    output: 20
    cache_read: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - {id: openai/gpt-5.2, from: 2026-05-11, input: 1.75, output: 14, cache_read: 0.175, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - {id: openai/gpt-5.2-chat, from: 2026-05-11, until: 2026-11-17, input: 1.75, output: 14, cache_read: 0.175, context: 128000}
  - id: openai/gpt-5.2-codex
    from: 2026-05-11
    input: 1.75
    output: 14
    cache_read: 0.175
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - id: openai/gpt-5.2-fast
    variant: fast
    from: 2026-11-17
    input: 3.5
    output: 28
    cache_read: 0.35
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - {id: openai/gpt-5.2-pro, from: 2026-05-11, input: 21, output: 168, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 400000}
  - {id: openai/gpt-5.3-chat, from: 2026-05-11, until: 2026-09-09, input: 1.75, output: 14, context: 128000}
  - {id: openai/gpt-5.3-codex, from: 2026-05-11, until: 2026-09-09, input: 1.75, output: 14, context: 400000}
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
  - id: openai/gpt-5.3-codex-fast
    variant: fast
    from: 2026-11-17
    input: 3.5
    output: 28
    cache_read: 0.35
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - {id: openai/gpt-5.4, from: 2026-05-11, until: 2026-09-09, input: 2.5, output: 15, context: 1050000}
  - {id: openai/gpt-5.4, from: 2026-09-09, input: 2.5, output: 15, cache_read: 0.25, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - id: openai/gpt-5.4-fast
    variant: fast
    from: 2026-11-17
    input: 5
    output: 30
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: openai/gpt-5.4-mini
    from: 2026-05-11
    input: 0.75
    output: 4.5
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - id: openai/gpt-5.4-mini-fast
    variant: fast
    from: 2026-11-17
    input: 1.5
    output: 9
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - id: openai/gpt-5.4-nano
    from: 2026-05-11
    input: 0.2
    output: 1.25
    cache_read: 0.02
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - {id: openai/gpt-5.4-pro, from: 2026-05-11, input: 30, output: 180, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - {id: openai/gpt-5.5, from: 2026-05-11, input: 5, output: 30, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - id: openai/gpt-5.5-fast
    variant: fast
    from: 2026-11-17
    input: 12.5
    output: 75
    cache_read: 1.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - {id: openai/gpt-5.5-pro, from: 2026-05-11, input: 30, output: 180, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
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
    context: 1050000
  - id: openai/gpt-5.6-luna-fast
    variant: fast
    from: 2026-11-17
    input: 0.4
    output: 2.4
    cache_read: 0.04
    cache_write: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: openai/gpt-5.6-luna-pro
    from: 2026-09-09
    input: 0.2
    output: 1.2
    cache_read: 0.02
    cache_write: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
    listed_as: openai/gpt-5.6-luna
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
    context: 1050000
  - {id: openai/gpt-5.6-sol-discounted, from: 2026-09-09, until: 2026-11-17, input: 2, output: 10, cache_read: 0.2, cache_write: 2.5, context: 1050000}
  - id: openai/gpt-5.6-sol-fast
    variant: fast
    from: 2026-11-17
    input: 8
    output: 40
    cache_read: 0.8
    cache_write: 10
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: openai/gpt-5.6-sol-pro
    from: 2026-09-09
    input: 4
    output: 20
    cache_read: 0.4
    cache_write: 5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
    listed_as: openai/gpt-5.6-sol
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
    context: 1050000
  - id: openai/gpt-5.6-terra-fast
    variant: fast
    from: 2026-11-17
    input: 4
    output: 24
    cache_read: 0.4
    cache_write: 5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: openai/gpt-5.6-terra-pro
    from: 2026-09-09
    input: 2
    output: 12
    cache_read: 0.2
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
    listed_as: openai/gpt-5.6-terra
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
    context: 1050000
  - id: openai/gpt-6-astra-fast
    variant: fast
    from: 2026-11-17
    input: 20
    output: 100
    cache_read: 2
    cache_write: 25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: openai/gpt-6-astra-pro
    from: 2026-09-09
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
  - id: openai/gpt-6-luna-fast
    variant: fast
    from: 2026-11-17
    input: 0.2
    output: 1
    cache_read: 0.02
    cache_write: 0.25
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: openai/gpt-6-luna-pro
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
  - id: openai/gpt-6-sol-fast
    variant: fast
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
  - id: openai/gpt-6-sol-pro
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
  - id: openai/gpt-6.1-sol-fast
    variant: fast
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.2
    cache_write: 5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1050000
  - id: openai/gpt-6.1-sol-pro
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
  - id: openai/gpt-6.1-terra-fast
    variant: fast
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
  - id: openai/gpt-6.1-terra-pro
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
  - id: openai/gpt-chat-latest
    from: 2026-05-11
    input: 5
    output: 30
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - {id: openai/gpt-oss-120b, from: 2026-05-11, until: 2026-09-09, input: 0.039, output: 0.19, context: 131072}
  - {id: openai/gpt-oss-120b, from: 2026-09-09, until: 2026-11-17, input: 0.03, output: 0.17, cache_read: 0.03, context: 131072}
  - {id: openai/gpt-oss-120b, from: 2026-11-17, input: 0.03, output: 0.15, cache_read: 0.015, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536, context: 131072}
  - {id: openai/gpt-oss-20b, from: 2026-05-11, until: 2026-09-09, input: 0.03, output: 0.14, context: 131072}
  - {id: openai/gpt-oss-20b, from: 2026-09-09, until: 2026-11-17, input: 0.02, output: 0.1, context: 131072}
  - {id: openai/gpt-oss-20b, from: 2026-11-17, input: 0.018, output: 0.09, cache_read: 0.009, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 117964, context: 131072}
  - {id: openai/gpt-oss-safeguard-120b, from: 2026-11-17, input: 0.15, output: 0.6, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16000, context: 128000}
  - {id: openai/gpt-oss-safeguard-20b, from: 2026-05-11, until: 2026-09-09, input: 0.075, output: 0.3, cache_read: 0.037, context: 131072}
  - id: openai/gpt-oss-safeguard-20b
    from: 2026-09-09
    input: 0.075
    output: 0.3
    cache_read: 0.0375
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
    context: 131072
  - {id: openai/o1, from: 2026-05-11, input: 15, output: 60, cache_read: 7.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 100000, context: 200000}
  - {id: openai/o1-pro, from: 2026-05-11, until: 2026-11-17, input: 150, output: 600, context: 200000}
  - {id: openai/o3, from: 2026-05-11, input: 2, output: 8, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 100000, context: 200000}
  - {id: openai/o3-deep-research, from: 2026-05-11, until: 2026-09-09, input: 10, output: 40, cache_read: 2.5, context: 200000}
  - id: openai/o3-fast
    variant: fast
    from: 2026-11-17
    input: 3.5
    output: 14
    cache_read: 0.875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 100000
    context: 200000
  - {id: openai/o3-mini, from: 2026-05-11, input: 1.1, output: 4.4, cache_read: 0.55, tool_calls: true, structured_output: true, input_modalities: [text, pdf], max_output: 100000, context: 200000}
  - {id: openai/o3-mini-high, from: 2026-05-11, until: 2026-11-17, input: 1.1, output: 4.4, cache_read: 0.55, context: 200000}
  - {id: openai/o3-pro, from: 2026-05-11, input: 20, output: 80, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 100000, context: 200000}
  - {id: openai/o4-mini, from: 2026-05-11, input: 1.1, output: 4.4, cache_read: 0.275, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 100000, context: 200000}
  - {id: openai/o4-mini-deep-research, from: 2026-05-11, until: 2026-09-09, input: 2, output: 8, cache_read: 0.5, context: 200000}
  - {id: openai/o4-mini-high, from: 2026-05-11, until: 2026-09-09, input: 1.1, output: 4.4, context: 200000}
  - {id: openai/o4-mini-high, from: 2026-09-09, until: 2026-11-17, input: 1.1, output: 4.4, cache_read: 0.275, context: 200000}
  - id: paperinstruments/ultramarine-1-flash
    from: 2026-11-17
    input: 0.15
    output: 0.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131000
    context: 1048576
  - id: particle-ai/particle-1
    from: 2026-11-17
    input: 0.03
    output: 0.25
    cache_read: 0.0015
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1048576
  - id: particle/particle-1
    from: 2026-11-17
    input: 0.125
    output: 0.5
    cache_read: 0.015
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 131072
    context: 1048576
  - {id: perceptron/perceptron-mk1, from: 2026-07-30, input: 0.15, output: 1.5, tool_calls: false, structured_output: true, input_modalities: [text, image, video], max_output: 8192, context: 32768}
  - id: perceptron/perceptron-mk1.5
    from: 2026-11-17
    input: 0.15
    output: 1.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 8192
    context: 36864
  - {id: perplexity/sonar, from: 2026-05-11, input: 1, output: 1, tool_calls: false, structured_output: false, input_modalities: [text, image], max_output: 114364, context: 127072}
  - {id: perplexity/sonar-deep-research, from: 2026-05-11, until: 2026-09-09, input: 2, output: 8, context: 128000}
  - {id: perplexity/sonar-deep-research, from: 2026-09-09, input: 2, output: 8, reasoning: 3, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 115200, context: 128000}
  - {id: perplexity/sonar-pro, from: 2026-05-11, input: 3, output: 15, tool_calls: false, structured_output: false, input_modalities: [text, image], max_output: 8000, context: 200000}
  - {id: perplexity/sonar-pro-search, from: 2026-05-11, input: 3, output: 15, tool_calls: false, structured_output: true, input_modalities: [text, image], max_output: 8000, context: 200000}
  - {id: perplexity/sonar-reasoning-pro, from: 2026-05-11, input: 2, output: 8, tool_calls: false, structured_output: false, input_modalities: [text, image], max_output: 115200, context: 128000}
  - {id: poolside/laguna-s-2.1, from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.2, cache_read: 0.01, context: 1048576}
  - {id: poolside/laguna-xs-2.1, from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.2, cache_read: 0.05, context: 262144}
  - {id: prime-intellect/intellect-3, from: 2026-05-11, until: 2026-09-09, input: 0.2, output: 1.1, context: 131072}
  - id: prism-ml/ternary-bonsai-2-27b
    from: 2026-11-17
    input: 0.075
    output: 0.5
    cache_read: 0.0375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 262144
  - id: prism-ml/ternary-bonsai-2-9b
    from: 2026-11-17
    input: 0.08
    output: 0.13
    cache_read: 0.04
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 65536
    context: 262144
  - {id: qwen/qwen-2.5-72b-instruct, from: 2026-05-11, until: 2026-09-09, input: 0.12, output: 0.39, context: 32768}
  - {id: qwen/qwen-2.5-72b-instruct, from: 2026-09-09, input: 0.36, output: 0.4, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 32768}
  - {id: qwen/qwen-2.5-7b-instruct, from: 2026-05-11, until: 2026-09-09, input: 0.04, output: 0.1, context: 32768}
  - {id: qwen/qwen-2.5-7b-instruct, from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.2, context: 32768}
  - {id: qwen/qwen-2.5-coder-32b-instruct, from: 2026-05-11, until: 2026-09-09, input: 0.2, output: 0.2, cache_read: 0.015, context: 32768}
  - {id: qwen/qwen-2.5-coder-32b-instruct, from: 2026-09-09, input: 0.66, output: 1, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 29491, context: 32768}
  - {id: qwen/qwen-3-14b, from: 2026-11-17, input: 0.12, output: 0.24, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 40960}
  - {id: qwen/qwen-max, from: 2026-05-11, until: 2026-07-30, input: 1.04, output: 4.16, cache_read: 0.32, context: 32768}
  - {id: qwen/qwen-plus, from: 2026-05-11, until: 2026-09-09, input: 0.4, output: 1.2, cache_read: 0.08, context: 1000000}
  - id: qwen/qwen-plus
    from: 2026-09-09
    input: 0.26
    output: 0.78
    cache_read: 0.052
    cache_write: 0.325
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32768
    context: 1000000
  - {id: qwen/qwen-plus-2025-07-28, from: 2026-05-11, until: 2026-11-17, input: 0.26, output: 0.78, context: 1000000}
  - {id: "qwen/qwen-plus-2025-07-28:thinking", from: 2026-05-11, until: 2026-09-09, input: 0.26, output: 0.78, context: 1000000}
  - {id: qwen/qwen-turbo, from: 2026-05-11, until: 2026-07-30, input: 0.0325, output: 0.13, cache_read: 0.01, context: 131072}
  - {id: qwen/qwen-vl-max, from: 2026-05-11, until: 2026-07-30, input: 0.8, output: 3.2, context: 131072}
  - {id: qwen/qwen-vl-plus, from: 2026-05-11, until: 2026-07-30, input: 0.1365, output: 0.4095, cache_read: 0.042, context: 131072}
  - {id: qwen/qwen2.5-vl-72b-instruct, from: 2026-05-11, until: 2026-09-09, input: 0.8, output: 0.8, cache_read: 0.075, context: 32768}
  - id: qwen/qwen2.5-vl-72b-instruct
    from: 2026-09-09
    input: 0.8
    output: 1
    cache_read: 0.4
    tool_calls: false
    structured_output: true
    input_modalities: [text, image]
    max_output: 115200
    context: 128000
  - {id: qwen/qwen3-14b, from: 2026-05-11, until: 2026-09-09, input: 0.06, output: 0.24, cache_read: 0.025, context: 40960}
  - {id: qwen/qwen3-14b, from: 2026-09-09, until: 2026-11-17, input: 0.2275, output: 0.91, context: 131072}
  - {id: qwen/qwen3-14b, from: 2026-11-17, input: 0.12, output: 0.24, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 40960}
  - {id: qwen/qwen3-235b-a22b, from: 2026-05-11, until: 2026-09-09, input: 0.455, output: 1.82, cache_read: 0.15, context: 131072}
  - {id: qwen/qwen3-235b-a22b, from: 2026-09-09, until: 2026-11-17, input: 0.455, output: 1.82, context: 131072}
  - {id: qwen/qwen3-235b-a22b-2507, from: 2026-05-11, until: 2026-09-09, input: 0.071, output: 0.1, context: 262144}
  - {id: qwen/qwen3-235b-a22b-2507, from: 2026-09-09, until: 2026-11-17, input: 0.1495, output: 0.598, context: 262144}
  - {id: qwen/qwen3-235b-a22b-2507, from: 2026-11-17, input: 0.14, output: 0.8, cache_read: 0.05, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 117964, context: 131072}
  - {id: qwen/qwen3-235b-a22b-thinking-2507, from: 2026-05-11, until: 2026-09-09, input: 0.11, output: 0.6, context: 262144}
  - {id: qwen/qwen3-235b-a22b-thinking-2507, from: 2026-09-09, until: 2026-11-17, input: 0.23, output: 2.3, context: 131072}
  - {id: qwen/qwen3-235b-a22b-thinking-2507, from: 2026-11-17, input: 0.45, output: 3.5, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 16384, context: 128000}
  - {id: qwen/qwen3-30b-a3b, from: 2026-05-11, until: 2026-09-09, input: 0.08, output: 0.28, cache_read: 0.03, context: 40960}
  - {id: qwen/qwen3-30b-a3b, from: 2026-09-09, until: 2026-11-17, input: 0.13, output: 0.52, context: 40960}
  - {id: qwen/qwen3-30b-a3b, from: 2026-11-17, input: 0.12, output: 0.5, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 40960}
  - {id: qwen/qwen3-30b-a3b-instruct-2507, from: 2026-05-11, until: 2026-09-09, input: 0.09, output: 0.3, cache_read: 0.04, context: 262144}
  - {id: qwen/qwen3-30b-a3b-instruct-2507, from: 2026-09-09, until: 2026-11-17, input: 0.13, output: 0.52, context: 128000}
  - id: qwen/qwen3-30b-a3b-instruct-2507
    from: 2026-11-17
    input: 0.1
    output: 0.3
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 235929
    context: 262144
  - {id: qwen/qwen3-30b-a3b-thinking-2507, from: 2026-05-11, until: 2026-09-09, input: 0.051, output: 0.34, context: 32768}
  - {id: qwen/qwen3-30b-a3b-thinking-2507, from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 2.4, context: 81920}
  - {id: qwen/qwen3-32b, from: 2026-05-11, until: 2026-09-09, input: 0.08, output: 0.24, cache_read: 0.04, context: 40960}
  - {id: qwen/qwen3-32b, from: 2026-09-09, input: 0.08, output: 0.28, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 40960}
  - {id: qwen/qwen3-8b, from: 2026-05-11, until: 2026-09-09, input: 0.05, output: 0.4, cache_read: 0.05, context: 40960}
  - {id: qwen/qwen3-8b, from: 2026-09-09, until: 2026-11-17, input: 0.117, output: 0.455, context: 131072}
  - {id: qwen/qwen3-coder, from: 2026-05-11, until: 2026-09-09, input: 0.22, output: 1, cache_read: 0.022, context: 262144}
  - {id: qwen/qwen3-coder, from: 2026-09-09, until: 2026-11-17, input: 0.975, output: 4.875, context: 262144}
  - id: qwen/qwen3-coder
    from: 2026-11-17
    input: 0.3
    output: 1
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
    context: 262144
    listed_as: qwen/qwen3-coder-480b-a35b-instruct
  - {id: qwen/qwen3-coder-30b-a3b-instruct, from: 2026-05-11, until: 2026-09-09, input: 0.07, output: 0.27, context: 160000}
  - {id: qwen/qwen3-coder-30b-a3b-instruct, from: 2026-09-09, until: 2026-11-17, input: 0.2925, output: 1.4625, context: 262144}
  - {id: qwen/qwen3-coder-30b-a3b-instruct, from: 2026-11-17, input: 0.15, output: 0.6, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 235929, context: 262144}
  - {id: qwen/qwen3-coder-flash, from: 2026-05-11, until: 2026-09-09, input: 0.195, output: 0.975, cache_read: 0.06, context: 1000000}
  - id: qwen/qwen3-coder-flash
    from: 2026-09-09
    input: 0.195
    output: 0.975
    cache_read: 0.039
    cache_write: 0.24375
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 65536
    context: 1000000
  - {id: qwen/qwen3-coder-next, from: 2026-05-11, until: 2026-09-09, input: 0.12, output: 0.75, cache_read: 0.035, context: 262144}
  - {id: qwen/qwen3-coder-next, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 1.5, context: 262144}
  - {id: qwen/qwen3-coder-next, from: 2026-11-17, input: 0.12, output: 0.8, cache_read: 0.07, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 235929, context: 262144}
  - {id: qwen/qwen3-coder-plus, from: 2026-05-11, until: 2026-09-09, input: 0.65, output: 3.25, cache_read: 0.2, context: 1000000}
  - {id: qwen/qwen3-coder-plus, from: 2026-09-09, until: 2026-11-17, input: 0.65, output: 3.25, cache_read: 0.13, cache_write: 0.8125, context: 1000000}
  - {id: qwen/qwen3-max, from: 2026-05-11, until: 2026-09-09, input: 1.2, output: 6, cache_read: 0.24, context: 262144}
  - {id: qwen/qwen3-max, from: 2026-09-09, until: 2026-11-17, input: 0.78, output: 3.9, cache_read: 0.156, cache_write: 0.975, context: 262144}
  - {id: qwen/qwen3-max-thinking, from: 2026-05-11, until: 2026-11-17, input: 0.78, output: 3.9, context: 262144}
  - {id: qwen/qwen3-max-thinking, from: 2026-11-17, input: 1.2, output: 6, cache_read: 0.24, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536, context: 256000}
  - {id: qwen/qwen3-next-80b-a3b-instruct, from: 2026-05-11, until: 2026-09-09, input: 0.09, output: 1.1, context: 131072}
  - {id: qwen/qwen3-next-80b-a3b-instruct, from: 2026-09-09, until: 2026-11-17, input: 0.0975, output: 0.78, context: 262144}
  - {id: qwen/qwen3-next-80b-a3b-instruct, from: 2026-11-17, input: 0.09, output: 1.1, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 262144}
  - {id: qwen/qwen3-next-80b-a3b-thinking, from: 2026-05-11, until: 2026-09-09, input: 0.0975, output: 0.78, context: 131072}
  - {id: qwen/qwen3-next-80b-a3b-thinking, from: 2026-09-09, input: 0.15, output: 1.2, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 262144, context: 262144}
  - {id: qwen/qwen3-vl-235b-a22b-instruct, from: 2026-05-11, until: 2026-09-09, input: 0.2, output: 0.88, cache_read: 0.11, context: 262144}
  - {id: qwen/qwen3-vl-235b-a22b-instruct, from: 2026-09-09, until: 2026-11-17, input: 0.26, output: 1.04, context: 131072}
  - id: qwen/qwen3-vl-235b-a22b-instruct
    from: 2026-11-17
    input: 0.21
    output: 1.9
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 131072
  - {id: qwen/qwen3-vl-235b-a22b-thinking, from: 2026-05-11, until: 2026-09-09, input: 0.26, output: 2.6, context: 131072}
  - {id: qwen/qwen3-vl-235b-a22b-thinking, from: 2026-09-09, until: 2026-11-17, input: 0.4, output: 4, context: 131072}
  - {id: qwen/qwen3-vl-30b-a3b-instruct, from: 2026-05-11, until: 2026-11-17, input: 0.13, output: 0.52, context: 262144}
  - {id: qwen/qwen3-vl-30b-a3b-instruct, from: 2026-11-17, input: 0.15, output: 0.6, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 16384, context: 262144}
  - {id: qwen/qwen3-vl-30b-a3b-thinking, from: 2026-05-11, until: 2026-09-09, input: 0.13, output: 1.56, context: 131072}
  - {id: qwen/qwen3-vl-30b-a3b-thinking, from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 2.4, context: 131072}
  - {id: qwen/qwen3-vl-32b-instruct, from: 2026-05-11, until: 2026-11-17, input: 0.104, output: 0.416, context: 131072}
  - {id: qwen/qwen3-vl-8b-instruct, from: 2026-05-11, until: 2026-09-09, input: 0.08, output: 0.5, context: 131072}
  - {id: qwen/qwen3-vl-8b-instruct, from: 2026-09-09, until: 2026-11-17, input: 0.117, output: 0.455, context: 131072}
  - id: qwen/qwen3-vl-8b-instruct
    from: 2026-11-17
    input: 0.25
    output: 0.75
    cache_read: 0.12
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 235929
    context: 262144
  - {id: qwen/qwen3-vl-8b-thinking, from: 2026-05-11, until: 2026-09-09, input: 0.117, output: 1.365, context: 131072}
  - {id: qwen/qwen3-vl-8b-thinking, from: 2026-09-09, until: 2026-11-17, input: 0.18, output: 2.1, context: 131072}
  - {id: qwen/qwen3.5-122b-a10b, from: 2026-05-11, input: 0.26, output: 2.08, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 262144}
  - {id: qwen/qwen3.5-27b, from: 2026-05-11, input: 0.195, output: 1.56, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 81920, context: 262144}
  - {id: qwen/qwen3.5-35b-a3b, from: 2026-05-11, input: 0.1625, output: 1.3, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 81920, context: 262144}
  - {id: qwen/qwen3.5-397b-a17b, from: 2026-05-11, input: 0.39, output: 2.34, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 81920, context: 262144}
  - {id: qwen/qwen3.5-9b, from: 2026-05-11, until: 2026-09-09, input: 0.05, output: 0.15, context: 256000}
  - {id: qwen/qwen3.5-9b, from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.15, context: 262144}
  - id: qwen/qwen3.5-9b
    from: 2026-11-17
    input: 0.169
    output: 0.249
    cache_read: 0.152
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 40960
    context: 262144
    retired: true
  - id: qwen/qwen3.5-flash
    from: 2026-11-17
    input: 0.1
    output: 0.4
    cache_read: 0.01
    cache_write: 0.125
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 1000000
  - {id: qwen/qwen3.5-flash-02-23, from: 2026-05-11, until: 2026-09-09, input: 0.1, output: 0.4, context: 1000000}
  - {id: qwen/qwen3.5-flash-02-23, from: 2026-09-09, input: 0.065, output: 0.26, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 1000000}
  - id: qwen/qwen3.5-plus
    from: 2026-11-17
    input: 0.4
    output: 2.4
    cache_read: 0.04
    cache_write: 0.5
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, pdf]
    max_output: 64000
    context: 1000000
  - {id: qwen/qwen3.5-plus-02-15, from: 2026-05-11, input: 0.26, output: 1.56, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 1000000}
  - {id: qwen/qwen3.5-plus-20260420, from: 2026-05-11, until: 2026-09-09, input: 0.4, output: 2.4, context: 1000000}
  - id: qwen/qwen3.5-plus-20260420
    from: 2026-09-09
    input: 0.3
    output: 1.8
    cache_write: 0.375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    context: 1000000
  - {id: qwen/qwen3.6-27b, from: 2026-05-11, until: 2026-09-09, input: 0.325, output: 3.25, context: 256000}
  - {id: qwen/qwen3.6-27b, from: 2026-09-09, input: 0.45, output: 2.7, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 81920, context: 262144}
  - {id: qwen/qwen3.6-35b-a3b, from: 2026-05-11, until: 2026-09-09, input: 0.1612, output: 0.96525, cache_read: 0.1612, context: 262144}
  - {id: qwen/qwen3.6-35b-a3b, from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.9, cache_read: 0.05, context: 262144}
  - id: qwen/qwen3.6-35b-a3b
    from: 2026-11-17
    input: 0.1
    output: 0.9
    cache_read: 0.025
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 235929
    context: 262144
  - {id: qwen/qwen3.6-flash, from: 2026-05-11, until: 2026-09-09, input: 0.25, output: 1.5, cache_write: 0.3125, context: 1000000}
  - id: qwen/qwen3.6-flash
    from: 2026-09-09
    input: 0.1875
    output: 1.125
    cache_write: 0.234375
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    context: 1000000
  - {id: qwen/qwen3.6-max-preview, from: 2026-05-11, until: 2026-09-09, input: 1.04, output: 6.24, cache_write: 1.3, context: 262144}
  - {id: qwen/qwen3.6-max-preview, from: 2026-09-09, until: 2026-11-17, input: 1.027, output: 6.162, cache_write: 1.28375, context: 262144}
  - {id: qwen/qwen3.6-plus, from: 2026-05-11, until: 2026-09-09, input: 0.325, output: 1.95, cache_read: 0.0325, cache_write: 0.40625, context: 1000000}
  - id: qwen/qwen3.6-plus
    from: 2026-09-09
    input: 0.325
    output: 1.95
    cache_write: 0.40625
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    context: 1000000
  - id: qwen/qwen3.7-flash
    from: 2026-09-09
    input: 0.03
    output: 0.13
    cache_read: 0.006
    cache_write: 0.038
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video]
    max_output: 65536
    context: 1000000
  - {id: qwen/qwen3.7-max, from: 2026-07-30, until: 2026-09-09, input: 1.625, output: 4.875, cache_read: 0.1625, cache_write: 2.03125, context: 1000000}
  - {id: qwen/qwen3.7-max, from: 2026-09-09, until: 2026-11-17, input: 1.25, output: 3.75, cache_read: 0.125, cache_write: 1.5625, context: 1000000}
  - id: qwen/qwen3.7-max
    from: 2026-11-17
    input: 1.475
    output: 4.425
    cache_read: 0.295
    cache_write: 1.84375
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1000000
  - {id: qwen/qwen3.7-plus, from: 2026-09-09, until: 2026-11-17, input: 0.32, output: 1.28, cache_read: 0.032, cache_write: 0.4, context: 1000000}
  - id: qwen/qwen3.7-plus
    from: 2026-11-17
    input: 0.32
    output: 1.28
    cache_read: 0.064
    cache_write: 0.4
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1000000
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
    input: 0.425
    output: 2.55
    cache_read: 0.085
    cache_write: 0.53125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 235929
    context: 262144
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
    from: 2026-11-17
    input: 2
    output: 6
    cache_read: 0.25
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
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
  - id: qwen/qwen3.8-max-prime
    from: 2026-11-17
    input: 4
    output: 12
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1000000
  - id: qwen/qwen3.8-omni-flash
    from: 2026-11-17
    input: 0.15
    output: 0.47
    cache_read: 0.016
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1000000
  - id: qwen/qwen4-max
    from: 2026-11-17
    input: 1.425
    output: 4.275
    cache_read: 0.07125
    cache_write: 1.78125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1000000
  - id: reflection/beam-1.0-501b-a23b
    from: 2026-11-17
    input: 0.25
    output: 1
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 943718
    context: 1048576
  - {id: rekaai/reka-edge, from: 2026-05-11, input: 0.1, output: 0.1, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 14745, context: 16384}
  - {id: rekaai/reka-flash-3, from: 2026-05-11, input: 0.1, output: 0.2, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 58982, context: 65536}
  - {id: relace/relace-apply-3, from: 2026-05-11, input: 0.85, output: 1.25, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 128000, context: 256000}
  - {id: relace/relace-search, from: 2026-05-11, input: 1, output: 3, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 128000, context: 256000}
  - id: ricursiveai/ripple-65b-preview
    from: 2026-11-17
    input: 0.1
    output: 0.3
    cache_read: 0.025
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1048576
  - {id: sakana/fugu-max, from: 2026-11-17, input: 2, output: 6, cache_read: 0.25, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1000000}
  - {id: sakana/fugu-ultra, from: 2026-09-09, input: 5, output: 30, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - id: sakana/fugu-ultra-v2
    from: 2026-11-17
    input: 5
    output: 30
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 1000000
  - id: sakana/sakana-namazu
    from: 2026-09-09
    input: 0.95
    output: 4
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 65536
    context: 262144
  - {id: sao10k/l3-euryale-70b, from: 2026-05-11, until: 2026-09-09, input: 1.48, output: 1.48, context: 8192}
  - {id: sao10k/l3-lunaris-8b, from: 2026-05-11, input: 0.04, output: 0.05, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 7372, context: 8192}
  - {id: sao10k/l3.1-70b-hanami-x1, from: 2026-05-11, until: 2026-09-09, input: 3, output: 3, context: 16000}
  - {id: sao10k/l3.1-euryale-70b, from: 2026-05-11, until: 2026-11-17, input: 0.85, output: 0.85, context: 131072}
  - {id: sao10k/l3.1-euryale-70b, from: 2026-11-17, input: 0.68, output: 0.68, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 16384, context: 131072}
  - {id: sao10k/l3.3-euryale-70b, from: 2026-05-11, until: 2026-11-17, input: 0.65, output: 0.75, context: 131072}
  - {id: stealth/claude-opus-4.6, from: 2026-07-30, until: 2026-11-17, input: 4, output: 20, cache_read: 0.4, cache_write: 5, context: 1000000}
  - {id: stealth/claude-opus-4.7, from: 2026-07-30, until: 2026-11-17, input: 4, output: 20, cache_read: 0.4, cache_write: 5, context: 1000000}
  - {id: stealth/claude-opus-4.8, from: 2026-09-09, until: 2026-11-17, input: 4, output: 20, cache_read: 0.4, cache_write: 5, context: 1000000}
  - {id: stealth/claude-sonnet-4.6, from: 2026-07-30, until: 2026-11-17, input: 2.4, output: 12, cache_read: 0.24, cache_write: 3, context: 1000000}
  - {id: stealth/qwen3.6-plus, from: 2026-09-09, until: 2026-11-17, input: 0.25, output: 1.5, cache_read: 0.025, cache_write: 0.3125, context: 1000000}
  - {id: stepfun/step-3.5-flash, from: 2026-05-11, until: 2026-09-09, input: 0.1, output: 0.3, cache_read: 0.02, context: 256000}
  - {id: stepfun/step-3.5-flash, from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.3, context: 262144}
  - id: stepfun/step-3.7-flash
    from: 2026-09-09
    input: 0.2
    output: 1.15
    cache_read: 0.04
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 230400
    context: 256000
  - id: stepfun/step-5-preview
    from: 2026-11-17
    input: 1
    output: 2.7
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 64000
    context: 1000000
  - {id: switchpoint/router, from: 2026-05-11, until: 2026-09-09, input: 0.85, output: 3.4, context: 131072}
  - {id: tencent/hunyuan-a13b-instruct, from: 2026-05-11, until: 2026-11-17, input: 0.14, output: 0.57, context: 131072}
  - {id: tencent/hy-mt2-1.8b, from: 2026-09-09, input: 0.044, output: 0.177, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 4096, context: 8192}
  - {id: tencent/hy-mt2-30b-a3b, from: 2026-09-09, input: 0.074, output: 0.295, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 4096, context: 8192}
  - {id: tencent/hy-mt2-7b, from: 2026-09-09, input: 0.074, output: 0.295, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 4096, context: 8192}
  - {id: tencent/hy-mt2-lite, from: 2026-11-17, input: 0.044, output: 0.177, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 4000, context: 8000}
  - {id: tencent/hy-mt2-plus, from: 2026-11-17, input: 0.074, output: 0.295, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 4000, context: 8000}
  - {id: tencent/hy-mt2-pro, from: 2026-11-17, input: 0.074, output: 0.295, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 4000, context: 8000}
  - {id: tencent/hy3, from: 2026-09-09, input: 0.132, output: 0.528, cache_read: 0.033, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128000, context: 262144}
  - {id: tencent/hy3-preview, from: 2026-07-30, until: 2026-09-09, input: 0.066, output: 0.26, cache_read: 0.029, context: 262144}
  - {id: tencent/hy3-preview, from: 2026-09-09, input: 0.18, output: 0.6, cache_read: 0.06, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 235929, context: 262144}
  - {id: tencent/hy4, from: 2026-11-17, input: 0.834, output: 2.501, cache_read: 0.042, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 65536, context: 1048576}
  - id: tencent/hy4-flash
    from: 2026-11-17
    input: 0.07
    output: 0.281
    cache_read: 0.003
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 65536
    context: 1048576
  - {id: tencent/hy4-preview, from: 2026-09-09, input: 0.834, output: 2.501, cache_read: 0.042, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 64000, context: 1048576}
  - {id: thedrummer/cydonia-24b-v4.1, from: 2026-05-11, until: 2026-09-09, input: 0.3, output: 0.5, context: 131072}
  - id: thedrummer/cydonia-24b-v4.1
    from: 2026-09-09
    input: 0.3
    output: 0.5
    cache_read: 0.15
    tool_calls: false
    structured_output: true
    input_modalities: [text]
    max_output: 117964
    context: 131072
  - {id: thedrummer/rocinante-12b, from: 2026-05-11, until: 2026-09-09, input: 0.17, output: 0.43, context: 32768}
  - {id: thedrummer/skyfall-36b-v2, from: 2026-05-11, until: 2026-09-09, input: 0.55, output: 0.8, context: 32768}
  - {id: thedrummer/skyfall-36b-v2, from: 2026-09-09, input: 0.55, output: 0.8, cache_read: 0.25, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 29491, context: 32768}
  - {id: thedrummer/unslopnemo-12b, from: 2026-05-11, input: 0.4, output: 0.4, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 819200, context: 1024000}
  - {id: thinkingmachines/inkling, from: 2026-09-09, until: 2026-11-17, input: 0.95, output: 4.05, cache_read: 0.16, context: 524288}
  - id: thinkingmachines/inkling
    from: 2026-11-17
    input: 1
    output: 4.05
    cache_read: 0.17
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, audio]
    max_output: 471859
    context: 524288
  - id: thinkingmachines/inkling-2-small
    from: 2026-11-17
    input: 0.15
    output: 0.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 943718
    context: 1048576
  - id: thinkingmachines/inkling-small
    from: 2026-09-09
    input: 0.45
    output: 1.2
    cache_read: 0.1
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, audio]
    max_output: 262144
    context: 524288
  - {id: tngtech/deepseek-r1t2-chimera, from: 2026-05-11, until: 2026-07-30, input: 0.25, output: 0.85, cache_read: 0.125, context: 163840}
  - id: unbiased/pareto-26.10
    from: 2026-11-17
    input: 0.8
    output: 3.2
    cache_read: 0.03
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 131072
    context: 1048576
  - id: unbiased/pareto-26.10-preview
    from: 2026-11-17
    input: 0.8
    output: 3.2
    cache_read: 0.03
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 131072
    context: 1048576
  - id: unbiased/pareto-26.9
    from: 2026-11-17
    input: 2.5
    output: 7.5
    cache_read: 0.25
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 131072
    context: 262144
  - {id: undi95/remm-slerp-l2-13b, from: 2026-05-11, until: 2026-09-09, input: 0.45, output: 0.65, context: 6144}
  - {id: undi95/remm-slerp-l2-13b, from: 2026-09-09, until: 2026-11-17, input: 0.35, output: 0.65, context: 6144}
  - {id: undi95/remm-slerp-l2-13b, from: 2026-11-17, input: 0.3, output: 0.5, cache_read: 0.2, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 5529, context: 6144}
  - {id: upstage/solar-mini4, from: 2026-11-17, input: 0.1, output: 0.4, cache_read: 0.01, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 524288}
  - {id: upstage/solar-pro-3, from: 2026-05-11, until: 2026-09-09, input: 0.15, output: 0.6, context: 128000}
  - {id: upstage/solar-pro-3, from: 2026-09-09, until: 2026-11-17, input: 0.15, output: 0.6, cache_read: 0.015, context: 131072}
  - {id: upstage/solar-pro4, from: 2026-09-09, input: 0.3, output: 1.2, cache_read: 0.06, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 524288}
  - {id: writer/palmyra-x5, from: 2026-05-11, input: 0.6, output: 6, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 8192, context: 1040000}
  - {id: x-ai/grok-3, from: 2026-05-11, until: 2026-07-30, input: 3, output: 15, cache_read: 0.75, context: 131072}
  - {id: x-ai/grok-3-beta, from: 2026-05-11, until: 2026-07-30, input: 3, output: 15, cache_read: 0.75, context: 131072}
  - {id: x-ai/grok-3-mini, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 0.5, cache_read: 0.075, context: 131072}
  - {id: x-ai/grok-3-mini-beta, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 0.5, cache_read: 0.075, context: 131072}
  - {id: x-ai/grok-4, from: 2026-05-11, until: 2026-07-30, input: 3, output: 15, cache_read: 0.75, context: 256000}
  - {id: x-ai/grok-4-fast, from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 0.5, cache_read: 0.05, context: 2000000}
  - {id: x-ai/grok-4.1-fast, from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 0.5, cache_read: 0.05, context: 2000000}
  - {id: x-ai/grok-4.20, from: 2026-05-11, until: 2026-09-09, input: 2, output: 6, cache_read: 0.2, context: 2000000}
  - id: x-ai/grok-4.20
    from: 2026-09-09
    input: 1.25
    output: 2.5
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 1800000
    context: 2000000
  - {id: x-ai/grok-4.20-multi-agent, from: 2026-05-11, until: 2026-09-09, input: 2, output: 6, cache_read: 0.2, context: 2000000}
  - id: x-ai/grok-4.20-multi-agent
    from: 2026-09-09
    input: 1.25
    output: 2.5
    cache_read: 0.2
    tool_calls: false
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 1800000
    context: 2000000
  - id: x-ai/grok-4.20-multi-agent-beta
    from: 2026-11-17
    input: 1.25
    output: 2.5
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 2000000
    context: 2000000
  - id: x-ai/grok-4.20-non-reasoning
    from: 2026-11-17
    input: 1.25
    output: 2.5
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 2000000
    context: 2000000
  - id: x-ai/grok-4.20-non-reasoning-beta
    from: 2026-11-17
    input: 1.25
    output: 2.5
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 2000000
    context: 2000000
  - id: x-ai/grok-4.20-reasoning
    from: 2026-11-17
    input: 1.25
    output: 2.5
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 2000000
    context: 2000000
  - id: x-ai/grok-4.20-reasoning-beta
    from: 2026-11-17
    input: 1.25
    output: 2.5
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 2000000
    context: 2000000
  - {id: x-ai/grok-4.3, from: 2026-05-11, input: 1.25, output: 2.5, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 900000, context: 1000000}
  - {id: x-ai/grok-4.5, from: 2026-09-09, input: 2, output: 6, cache_read: 0.3, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 450000, context: 500000}
  - {id: x-ai/grok-4.6, from: 2026-09-09, input: 2, output: 6, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 450000, context: 500000}
  - {id: x-ai/grok-4.7, from: 2026-11-17, input: 2, output: 6, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 450000, context: 500000}
  - {id: x-ai/grok-build-0.1, from: 2026-07-30, input: 1, output: 2, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 230400, context: 256000}
  - {id: x-ai/grok-code-fast-1, from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 1.5, cache_read: 0.02, context: 256000}
  - {id: xiaomi/mimo-v2-flash, from: 2026-05-11, until: 2026-09-09, input: 0.09, output: 0.29, cache_read: 0.045, context: 262144}
  - {id: xiaomi/mimo-v2-omni, from: 2026-05-11, until: 2026-09-09, input: 0.4, output: 2, cache_read: 0.08, context: 262144}
  - {id: xiaomi/mimo-v2-pro, from: 2026-05-11, until: 2026-07-30, input: 1, output: 3, cache_read: 0.2, tiers: [{input: 2, output: 6, cache_read: 0.4, above: 200000}], context: 1048576}
  - {id: xiaomi/mimo-v2-pro, from: 2026-07-30, until: 2026-09-09, input: 1, output: 3, cache_read: 0.2, tiers: [{input: 2, output: 6, cache_read: 0.4, above: 256000}], context: 1048576}
  - {id: xiaomi/mimo-v2.5, from: 2026-05-11, until: 2026-07-30, input: 0.4, output: 2, cache_read: 0.08, tiers: [{input: 0.8, output: 4, cache_read: 0.16, above: 200000}], context: 1048576}
  - {id: xiaomi/mimo-v2.5, from: 2026-07-30, until: 2026-09-09, input: 0.4, output: 2, cache_read: 0.08, tiers: [{input: 0.8, output: 4, cache_read: 0.16, above: 256000}], context: 1048576}
  - {id: xiaomi/mimo-v2.5, from: 2026-09-09, until: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.003, tiers: [{input: 0.8, output: 4, cache_read: 0.16, above: 256000}], context: 1048576}
  - id: xiaomi/mimo-v2.5
    from: 2026-11-17
    input: 0.4
    output: 2
    cache_read: 0.08
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
    tiers:
      - {input: 0.8, output: 4, cache_read: 0.16, above: 256000}
    context: 1000000
    retired: true
  - {id: xiaomi/mimo-v2.5-pro, from: 2026-05-11, until: 2026-07-30, input: 1, output: 3, cache_read: 0.2, tiers: [{input: 2, output: 6, cache_read: 0.4, above: 200000}], context: 1048576}
  - {id: xiaomi/mimo-v2.5-pro, from: 2026-07-30, until: 2026-09-09, input: 1, output: 3, cache_read: 0.2, tiers: [{input: 2, output: 6, cache_read: 0.4, above: 256000}], context: 1048576}
  - {id: xiaomi/mimo-v2.5-pro, from: 2026-09-09, until: 2026-11-17, input: 0.435, output: 0.87, cache_read: 0.004, tiers: [{input: 2, output: 6, cache_read: 0.4, above: 256000}], context: 1048576}
  - id: xiaomi/mimo-v2.5-pro
    from: 2026-11-17
    input: 0.435
    output: 0.87
    cache_read: 0.0036
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    tiers:
      - {input: 2, output: 6, cache_read: 0.4, above: 256000}
    context: 1024000
    retired: true
  - id: xiaomi/mimo-v2.6-flash
    from: 2026-11-17
    input: 0.1
    output: 0.28
    cache_read: 0.0028
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1048576
  - id: xiaomi/mimo-v2.6-pro
    from: 2026-11-17
    input: 0.435
    output: 0.87
    cache_read: 0.004
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1048576
  - id: xiaomi/mimo-v2.6-pro-ultraspeed
    variant: ultraspeed
    from: 2026-11-17
    input: 4.35
    output: 8.7
    cache_read: 0.036
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1048576
  - {id: z-ai/glm-4-32b, from: 2026-05-11, until: 2026-09-09, input: 0.1, output: 0.1, context: 128000}
  - {id: z-ai/glm-4.5, from: 2026-05-11, until: 2026-09-09, input: 0.6, output: 2.2, cache_read: 0.175, context: 131072}
  - {id: z-ai/glm-4.5, from: 2026-09-09, input: 0.6, output: 2.2, cache_read: 0.11, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 98304, context: 131072}
  - {id: z-ai/glm-4.5-air, from: 2026-05-11, input: 0.13, output: 0.85, cache_read: 0.025, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 98304, context: 131072}
  - {id: z-ai/glm-4.5v, from: 2026-05-11, input: 0.6, output: 1.8, cache_read: 0.11, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 16384, context: 65536}
  - {id: z-ai/glm-4.6, from: 2026-05-11, until: 2026-09-09, input: 0.39, output: 1.9, cache_read: 0.175, context: 204800}
  - {id: z-ai/glm-4.6, from: 2026-09-09, until: 2026-11-17, input: 0.43, output: 1.75, cache_read: 0.08, context: 198000}
  - {id: z-ai/glm-4.6, from: 2026-11-17, input: 0.5, output: 2, cache_read: 0.1, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 202752}
  - {id: z-ai/glm-4.6v, from: 2026-05-11, until: 2026-09-09, input: 0.3, output: 0.9, context: 131072}
  - id: z-ai/glm-4.6v
    from: 2026-09-09
    input: 0.3
    output: 0.9
    cache_read: 0.055
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video]
    max_output: 32768
    context: 131072
  - {id: z-ai/glm-4.7, from: 2026-05-11, until: 2026-09-09, input: 0.38, output: 1.98, cache_read: 0.2, context: 202752}
  - {id: z-ai/glm-4.7, from: 2026-09-09, input: 0.4, output: 1.75, cache_read: 0.08, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 202752}
  - {id: z-ai/glm-4.7-flash, from: 2026-05-11, until: 2026-09-09, input: 0.06, output: 0.4, cache_read: 0.01, context: 202752}
  - {id: z-ai/glm-4.7-flash, from: 2026-09-09, input: 0.0605, output: 0.4, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 117964, context: 131072}
  - {id: z-ai/glm-4.7-flashx, from: 2026-11-17, input: 0.06, output: 0.4, cache_read: 0.01, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 128000, context: 200000}
  - {id: z-ai/glm-5, from: 2026-05-11, until: 2026-09-09, input: 0.72, output: 2.3, context: 202752}
  - {id: z-ai/glm-5, from: 2026-09-09, until: 2026-11-17, input: 0.6, output: 1.92, cache_read: 0.12, context: 198000}
  - {id: z-ai/glm-5, from: 2026-11-17, input: 1, output: 3.2, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 202752}
  - {id: z-ai/glm-5-turbo, from: 2026-05-11, input: 1.2, output: 4, cache_read: 0.24, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 131072, context: 202752}
  - {id: z-ai/glm-5.1, from: 2026-05-11, until: 2026-09-09, input: 1.26, output: 3.96, context: 202752}
  - {id: z-ai/glm-5.1, from: 2026-09-09, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 182476, context: 202752}
  - {id: z-ai/glm-5.2, from: 2026-09-09, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 943718, context: 1048576}
  - id: z-ai/glm-5.2-fast
    variant: fast
    from: 2026-11-17
    input: 2.8
    output: 8.8
    cache_read: 0.56
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 128000
    context: 1000000
  - {id: z-ai/glm-5.3, from: 2026-09-09, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 943718, context: 1048576}
  - id: z-ai/glm-5.3-fast
    variant: fast
    from: 2026-11-17
    input: 2.1
    output: 6.6
    cache_read: 0.21
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 262144
    context: 1048576
  - id: z-ai/glm-5.3-flash
    from: 2026-09-09
    input: 0.15
    output: 0.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1048576
  - id: z-ai/glm-5.3-flashx
    variant: highspeed
    from: 2026-11-17
    input: 0.37
    output: 1.25
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1048576
  - id: z-ai/glm-5.3-flashx-legal
    from: 2026-11-17
    input: 0.37
    output: 1.25
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1048576
  - {id: z-ai/glm-5.3-prime, from: 2026-11-17, input: 1.68, output: 5.28, cache_read: 0.336, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 131072, context: 1000000}
  - id: z-ai/glm-5v-turbo
    from: 2026-05-11
    input: 1.2
    output: 4
    cache_read: 0.24
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video]
    max_output: 131072
    context: 202752
  - {id: "~anthropic/claude-fable-latest", from: 2026-09-09, until: 2026-11-17, input: 10, output: 50, cache_read: 0.25, cache_write: 12.5, context: 1000000}
  - id: "~anthropic/claude-fable-latest"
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
  - {id: "~anthropic/claude-haiku-latest", from: 2026-05-11, until: 2026-11-17, input: 1, output: 5, cache_read: 0.1, cache_write: 1.25, context: 200000}
  - id: "~anthropic/claude-haiku-latest"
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
  - {id: "~anthropic/claude-opus-latest", from: 2026-05-11, until: 2026-11-17, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, context: 1000000}
  - id: "~anthropic/claude-opus-latest"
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
  - {id: "~anthropic/claude-sonnet-latest", from: 2026-05-11, until: 2026-09-09, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 1000000}
  - {id: "~anthropic/claude-sonnet-latest", from: 2026-09-09, until: 2026-11-17, input: 2, output: 10, cache_read: 0.2, cache_write: 2.5, context: 1000000}
  - id: "~anthropic/claude-sonnet-latest"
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
  - id: "~deepseek/deepseek-flash-latest"
    from: 2026-11-17
    input: 0.036
    output: 0.5
    cache_read: 0.01
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 943718
    context: 1048576
  - id: "~deepseek/deepseek-pro-latest"
    from: 2026-11-17
    input: 0.0999
    output: 8
    cache_read: 0.0999
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 393216
    context: 1048576
  - {id: "~deepseek/deepseek-v4-flash-latest", from: 2026-09-09, until: 2026-11-17, input: 0.05, output: 0.16, cache_read: 0.013, context: 1048576}
  - id: "~deepseek/deepseek-v4-flash-latest"
    from: 2026-11-17
    input: 0.0434
    output: 0.3
    cache_read: 0.035
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 943718
    context: 1048576
  - {id: "~google/gemini-flash-latest", from: 2026-05-11, until: 2026-07-30, input: 0.5, output: 3, cache_read: 0.05, cache_write: 0.08333333333, context: 1048576}
  - {id: "~google/gemini-flash-latest", from: 2026-07-30, until: 2026-09-09, input: 1.5, output: 9, cache_read: 0.15, cache_write: 0.08333333333, context: 1048576}
  - {id: "~google/gemini-flash-latest", from: 2026-09-09, until: 2026-11-17, input: 0.75, output: 3.75, cache_read: 0.075, cache_write: 0.041667, context: 1048576}
  - id: "~google/gemini-flash-latest"
    from: 2026-11-17
    input: 1.5
    output: 7.5
    cache_read: 0.075
    cache_write: 0.083333
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 943718
    context: 1048576
  - {id: "~google/gemini-pro-latest", from: 2026-05-11, until: 2026-11-17, input: 2, output: 12, cache_read: 0.2, cache_write: 0.375, context: 1048576}
  - id: "~google/gemini-pro-latest"
    from: 2026-11-17
    input: 2
    output: 10
    cache_read: 0.1
    cache_write: 0.1875
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 943718
    context: 1048576
  - {id: "~moonshotai/kimi-latest", from: 2026-05-11, until: 2026-09-09, input: 0.74, output: 3.49, cache_read: 0.14, context: 262142}
  - {id: "~moonshotai/kimi-latest", from: 2026-09-09, until: 2026-11-17, input: 2.4, output: 12, cache_read: 0.24, context: 1048576}
  - id: "~moonshotai/kimi-latest"
    from: 2026-11-17
    input: 0.1824
    output: 11.0055
    cache_read: 0.18
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 943718
    context: 1048576
  - id: "~openai/gpt-astra-latest"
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
  - {id: "~openai/gpt-latest", from: 2026-05-11, until: 2026-09-09, input: 5, output: 30, cache_read: 0.5, context: 1050000}
  - {id: "~openai/gpt-latest", from: 2026-09-09, until: 2026-11-17, input: 2, output: 10, cache_read: 0.2, cache_write: 2.5, context: 1050000}
  - id: "~openai/gpt-luna-latest"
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
  - id: "~openai/gpt-mini-latest"
    from: 2026-05-11
    input: 0.75
    output: 4.5
    cache_read: 0.075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 400000
  - id: "~openai/gpt-sol-latest"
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
  - id: "~openai/gpt-terra-latest"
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
  - id: "~unbiased/pareto-latest"
    from: 2026-11-17
    input: 0.8
    output: 3.2
    cache_read: 0.03
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 131072
    context: 1048576
  - {id: "~x-ai/grok-latest", from: 2026-09-09, input: 2, output: 6, cache_read: 0.5, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 450000, context: 500000}
  - {id: "~z-ai/glm-flash-latest", from: 2026-09-09, until: 2026-11-17, input: 0.075, output: 0.25, cache_read: 0.015, context: 1048576}
  - id: "~z-ai/glm-flash-latest"
    from: 2026-11-17
    input: 0.0399
    output: 0.0784
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1048576
  - {id: "~z-ai/glm-latest", from: 2026-09-09, until: 2026-11-17, input: 1.113, output: 3.498, cache_read: 0.2067, context: 1024000}
  - {id: "~z-ai/glm-latest", from: 2026-11-17, input: 0.0699, output: 1.4, cache_read: 0.0689, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 943718, context: 1048576}
