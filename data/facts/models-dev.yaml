# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
  note: "Facts are from the maker's own entry. For a model that has none, they are what most providers say. A model without open weights counts as deprecated from the first copy in which its maker omits it, and as retired once no provider lists it."
models:
  - {model: "01-ai/yi-lightning", released: 2024-10-16, open_weights: false, context: 12000, reasoning: false, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 4096}
  - model: ai21/jamba-large
    released: 2025-07-03
    status: current
    open_weights: true
    context: 256000
    reasoning: false
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 4096
  - model: ai21/jamba-mini
    released: 2026-01-08
    status: current
    open_weights: true
    context: 256000
    reasoning: false
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 4096
  - {model: aion-labs/aion-2.0, released: 2025-12-21, open_weights: false, context: 131072, reasoning: true, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 32768}
  - {model: aion-labs/aion-3.0, released: 2026-05-05, open_weights: false, context: 131072, reasoning: true, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 32768}
  - {model: aion-labs/aion-3.0-mini, released: 2026-05-14, open_weights: false, context: 131072, reasoning: true, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 32768}
  - {model: aion-labs/aion-3.5, released: 2026-09-23, open_weights: false, context: 262144, reasoning: true, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 32768}
  - {model: aion-labs/aion-3.5-mini, released: 2026-09-23, open_weights: false, context: 262144, reasoning: true, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 32768}
  - model: aion-labs/aion-rp-llama-3.1-8b
    released: 2025-02-04
    open_weights: true
    context: 32768
    reasoning: false
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 29491
  - model: aisingapore/gemma-sea-lion-v4-27b-it
    released: 2025-09-23
    open_weights: true
    context: 128000
    reasoning: false
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 128000
  - {model: aleph-alpha/kolibri-1, released: 2026-10-03, open_weights: true, context: 1048576, reasoning: true, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 943718}
  - {model: allenai/olmocr-2-7b, released: 2025-10-22, open_weights: true, context: 8192, reasoning: false, tool_calls: false, input_modalities: [text, image], max_output: 8192}
  - model: amazon/nova-2-lite
    released: 2025-12-02
    open_weights: false
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video, pdf]
    max_output: 65535
  - model: amazon/nova-lite
    released: 2024-12-03
    open_weights: false
    context: 300000
    reasoning: false
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video, pdf]
    max_output: 10000
  - {model: amazon/nova-micro, released: 2024-12-03, open_weights: false, context: 128000, reasoning: false, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 10000}
  - model: amazon/nova-premier
    released: 2025-04-30
    open_weights: false
    context: 1000000
    reasoning: false
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 32000
  - model: amazon/nova-pro
    released: 2024-12-03
    open_weights: false
    context: 300000
    reasoning: false
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video, pdf]
    max_output: 10000
  - model: anthracite-org/magnum-v4-72b
    released: 2024-10-22
    open_weights: true
    context: 32768
    reasoning: false
    tool_calls: false
    structured_output: true
    input_modalities: [text]
    max_output: 4096
  - model: anthropic/claude-3-haiku
    released: 2024-03-13
    status: deprecated
    status_since: 2026-07-30
    open_weights: false
    context: 200000
    reasoning: false
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 4096
  - model: anthropic/claude-3-opus
    released: 2024-02-29
    status: retired
    status_since: 2026-07-30
    open_weights: false
    context: 200000
    reasoning: false
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 4096
  - model: anthropic/claude-3-sonnet
    released: 2024-03-04
    status: retired
    status_since: 2026-07-30
    open_weights: false
    context: 200000
    reasoning: false
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 4096
  - model: anthropic/claude-3.5-haiku
    released: 2024-10-22
    status: deprecated
    status_since: 2026-07-30
    open_weights: false
    context: 200000
    reasoning: false
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 8192
  - model: anthropic/claude-3.5-sonnet-20240620
    released: 2024-06-20
    status: retired
    status_since: 2026-07-30
    open_weights: false
    context: 200000
    reasoning: false
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 8192
  - model: anthropic/claude-3.5-sonnet-20241022
    released: 2024-10-22
    status: deprecated
    status_since: 2026-07-30
    open_weights: false
    context: 200000
    reasoning: false
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 8192
  - model: anthropic/claude-3.7-sonnet
    released: 2025-02-19
    status: deprecated
    status_since: 2026-07-30
    open_weights: false
    context: 200000
    reasoning: true
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
  - model: anthropic/claude-fable-5
    released: 2026-06-07
    status: current
    open_weights: false
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
  - model: anthropic/claude-fable-5.1
    released: 2026-09-01
    status: current
    open_weights: false
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
  - model: anthropic/claude-fable-5.2
    released: 2026-11-09
    status: current
    open_weights: false
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
  - model: anthropic/claude-haiku-4.5
    released: 2025-10-15
    status: current
    open_weights: false
    context: 200000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
  - model: anthropic/claude-haiku-5.5
    released: 2026-10-07
    status: current
    open_weights: false
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
  - model: anthropic/claude-mythos-5
    released: 2026-06-09
    open_weights: false
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
  - model: anthropic/claude-opus-4
    released: 2025-05-22
    status: deprecated
    status_since: 2026-07-30
    open_weights: false
    context: 200000
    reasoning: true
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 32000
  - model: anthropic/claude-opus-4.1
    released: 2025-08-05
    status: deprecated
    status_since: 2026-09-09
    open_weights: false
    context: 200000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 32000
  - model: anthropic/claude-opus-4.5
    released: 2025-11-24
    status: current
    open_weights: false
    context: 200000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
  - model: anthropic/claude-opus-4.6
    released: 2026-02-04
    status: current
    open_weights: false
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
  - model: anthropic/claude-opus-4.7
    released: 2026-04-14
    status: current
    open_weights: false
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
  - model: anthropic/claude-opus-4.8
    released: 2026-05-28
    status: current
    open_weights: false
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
  - model: anthropic/claude-opus-5
    released: 2026-07-24
    status: current
    open_weights: false
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
  - model: anthropic/claude-opus-5.5
    released: 2026-09-22
    status: current
    open_weights: false
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
  - model: anthropic/claude-sonnet-4
    released: 2025-05-22
    status: deprecated
    status_since: 2026-07-30
    open_weights: false
    context: 200000
    reasoning: true
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 64000
  - model: anthropic/claude-sonnet-4.5
    released: 2025-09-29
    status: deprecated
    open_weights: false
    context: 200000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 64000
  - model: anthropic/claude-sonnet-4.6
    released: 2026-02-17
    status: current
    open_weights: false
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
  - model: anthropic/claude-sonnet-5
    released: 2026-06-29
    status: current
    open_weights: false
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
  - model: anthropic/claude-sonnet-5.5
    released: 2026-09-28
    status: current
    open_weights: false
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
  - {model: arcee/trinity-large-thinking, released: 2026-04-01, status: preview, open_weights: true, context: 262144, reasoning: true, tool_calls: true, input_modalities: [text], max_output: 80000}
  - {model: arcee/trinity-mini, released: 2025-12-01, open_weights: true, context: 131072, reasoning: true, tool_calls: true, input_modalities: [text], max_output: 131072}
  - {model: baichuan/baichuan-m2-32b, released: 2025-08-13, open_weights: true, context: 131072, reasoning: true, tool_calls: false, input_modalities: [text], max_output: 131072}
  - {model: baidu/cobuddy, released: 2026-05-06, open_weights: false, context: 131072, reasoning: true, tool_calls: true, input_modalities: [text], max_output: 65536}
  - {model: baidu/ernie-4.5-21b-a3b, released: 2025-06-30, open_weights: true, context: 120000, reasoning: false, tool_calls: true, input_modalities: [text], max_output: 8000}
  - model: baidu/ernie-4.5-300b-a47b
    released: 2025-07-02
    open_weights: false
    context: 131000
    reasoning: false
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131000
  - model: baidu/ernie-4.5-vl-424b-a47b
    released: 2025-06-30
    open_weights: true
    context: 123000
    reasoning: true
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 16000
  - model: bytedance-seed/seed-1.6
    released: 2025-12-23
    open_weights: false
    context: 262144
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 32768
  - model: bytedance-seed/seed-1.6-flash
    released: 2025-12-23
    open_weights: false
    context: 262144
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 32768
  - {model: bytedance-seed/seed-1.6-vision, released: 2025-08-15, open_weights: false, context: 256000, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32000}
  - model: bytedance-seed/seed-1.8
    released: 2025-12-28
    open_weights: false
    context: 256000
    reasoning: true
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 64000
  - model: bytedance-seed/seed-2.0-code
    released: 2026-02-14
    open_weights: false
    context: 256000
    reasoning: true
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video]
    max_output: 131072
  - model: bytedance-seed/seed-2.0-lite
    released: 2026-02-14
    open_weights: false
    context: 262144
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
  - model: bytedance-seed/seed-2.0-mini
    released: 2026-02-14
    open_weights: false
    context: 262144
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
  - model: bytedance-seed/seed-2.0-pro
    released: 2026-02-14
    open_weights: false
    context: 256000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 128000
  - model: bytedance-seed/seed-2.1-pro
    released: 2026-06-23
    open_weights: false
    context: 1024000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 256000
  - model: bytedance-seed/seed-2.1-turbo
    released: 2026-06-23
    open_weights: false
    context: 262144
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 235929
  - model: bytedance-seed/seed-character
    released: 2026-06-23
    open_weights: false
    context: 256000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 256000
  - model: bytedance-seed/seed-evolving
    released: 2026-06-23
    open_weights: false
    context: 1024000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 256000
  - model: bytedance-seed/seed-oss-36b-instruct
    released: 2025-09-04
    open_weights: true
    context: 262000
    reasoning: false
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 262000
  - model: cognitivecomputations/dolphin-mistral-24b-venice-edition
    released: 2025-07-09
    open_weights: true
    context: 128000
    reasoning: false
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 8192
  - model: cohere/c4ai-aya-expanse-32b
    released: 2024-10-24
    status: current
    open_weights: true
    context: 128000
    reasoning: false
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 4000
  - model: cohere/command-a
    released: 2025-03-13
    status: current
    open_weights: true
    context: 256000
    reasoning: false
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 8000
  - model: cohere/command-a-plus-05-2026
    released: 2026-05-20
    status: current
    open_weights: true
    context: 128000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 64000
  - model: cohere/command-a-reasoning-08-2025
    released: 2025-08-21
    status: current
    open_weights: true
    context: 256000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32000
  - model: cohere/command-a-translate-08-2025
    released: 2025-08-28
    status: current
    open_weights: true
    context: 8000
    reasoning: false
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 8000
  - model: cohere/command-a-vision-07-2025
    released: 2025-07-31
    status: current
    open_weights: true
    context: 128000
    reasoning: false
    tool_calls: false
    structured_output: true
    input_modalities: [text, image]
    max_output: 8000
  - model: cohere/command-r-08-2024
    released: 2024-08-30
    status: current
    open_weights: true
    context: 128000
    reasoning: false
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 4000
  - model: cohere/command-r-plus-08-2024
    released: 2024-08-30
    status: current
    open_weights: true
    context: 128000
    reasoning: false
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 4000
  - model: cohere/command-r7b-12-2024
    released: 2024-12-13
    status: current
    open_weights: true
    context: 128000
    reasoning: false
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 4000
  - model: cohere/command-r7b-arabic-02-2025
    released: 2025-02-27
    status: current
    open_weights: true
    context: 128000
    reasoning: false
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 4000
  - model: deepreinforce/ornith-1.5-122b
    released: 2026-10-20
    open_weights: true
    context: 262144
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
  - {model: deepreinforce/ornith-1.5-35b-a3b, open_weights: true, context: 262144, reasoning: true, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768}
  - {model: deepseek/deepseek-ocr-2, released: 2026-01-27, open_weights: true, context: 8192, reasoning: false, tool_calls: false, input_modalities: [text, image], max_output: 8192}
  - {model: deepseek/deepseek-r1, released: 2025-01-20, open_weights: true, context: 128000, reasoning: true, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 32768}
  - {model: deepseek/deepseek-r1-0528, released: 2025-05-28, open_weights: true, context: 163840, reasoning: true, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32768}
  - {model: deepseek/deepseek-r1-0528-qwen3-8b, released: 2025-05-29, open_weights: true, context: 128000, reasoning: true, tool_calls: false, input_modalities: [text], max_output: 32000}
  - {model: deepseek/deepseek-r1-distill-llama-70b, open_weights: false, reasoning: true, input_modalities: [text]}
  - {model: deepseek/deepseek-r1-distill-llama-8b, released: 2025-01-01, open_weights: false, context: 32768, reasoning: true, tool_calls: true, input_modalities: [text], max_output: 16384}
  - {model: deepseek/deepseek-r1-distill-qwen-1.5b, released: 2025-01-01, open_weights: false, context: 32768, reasoning: true, tool_calls: false, input_modalities: [text], max_output: 16384}
  - {model: deepseek/deepseek-r1-distill-qwen-14b, released: 2025-01-01, open_weights: false, context: 32768, reasoning: true, tool_calls: true, input_modalities: [text], max_output: 16384}
  - {model: deepseek/deepseek-r1-distill-qwen-32b, released: 2025-01-01, open_weights: false, context: 32768, reasoning: true, tool_calls: true, input_modalities: [text], max_output: 16384}
  - {model: deepseek/deepseek-r1-distill-qwen-7b, released: 2025-01-01, open_weights: false, context: 32768, reasoning: true, tool_calls: true, input_modalities: [text], max_output: 16384}
  - {model: deepseek/deepseek-v3, released: 2024-12-26, open_weights: true, context: 163840, reasoning: false, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 8192}
  - {model: deepseek/deepseek-v3-0324, released: 2025-03-24, open_weights: true, context: 163840, reasoning: false, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 163840}
  - {model: deepseek/deepseek-v3.1, released: 2025-08-21, open_weights: true, context: 163840, reasoning: true, tool_calls: true, structured_output: true, input_modalities: [text]}
  - {model: deepseek/deepseek-v3.1-terminus, open_weights: true, context: 128000, reasoning: true, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 164000}
  - {model: deepseek/deepseek-v3.2, released: 2025-12-01, open_weights: true, context: 163840, reasoning: true, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536}
  - {model: deepseek/deepseek-v3.2-exp, released: 2025-09-29, context: 163840, tool_calls: true, structured_output: true, input_modalities: [text]}
  - {model: deepseek/deepseek-v3.2-speciale, released: 2025-12-01, open_weights: true, context: 128000, reasoning: true, tool_calls: false, input_modalities: [text], max_output: 128000}
  - model: deepseek/deepseek-v4-flash
    released: 2026-04-24
    open_weights: true
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
  - model: deepseek/deepseek-v4-flash-0731
    released: 2026-07-31
    open_weights: true
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 384000
  - model: deepseek/deepseek-v4-flash-vision-exp
    released: 2026-08-21
    open_weights: true
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
  - {model: deepseek/deepseek-v4-pro, released: 2026-04-24, open_weights: true, context: 1000000, reasoning: true, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000}
  - model: deepseek/deepseek-v4-pro-0813
    released: 2026-08-13
    status: current
    open_weights: true
    context: 1048576
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 393216
  - model: deepseek/deepseek-v4.1-flash
    released: 2026-09-08
    open_weights: false
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
  - model: deepseek/deepseek-v4.1-flash-1017
    released: 2026-10-17
    status: current
    open_weights: true
    context: 1048576
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 393216
  - {model: essentialai/rnj-1-instruct, released: 2025-12-04, open_weights: true, context: 32768, reasoning: false, tool_calls: true, input_modalities: [text], max_output: 32768}
  - model: fireworks/ember-1
    released: 2026-09-22
    status: current
    open_weights: false
    context: 1048576
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
  - model: google/deep-research-max-preview-04-2026
    released: 2026-04-21
    open_weights: false
    context: 1048576
    reasoning: true
    tool_calls: false
    structured_output: false
    input_modalities: [text, image]
    max_output: 65536
  - model: google/deep-research-preview-04-2026
    released: 2026-04-21
    open_weights: false
    context: 1048576
    reasoning: true
    tool_calls: false
    structured_output: false
    input_modalities: [text, image]
    max_output: 65536
  - {model: google/diffusiongemma-26b-a4b-it, released: 2026-06-09, open_weights: true, reasoning: true, tool_calls: true, structured_output: false, max_output: 32768}
  - model: google/gemini-1.5-flash
    released: 2024-05-14
    status: retired
    status_since: 2026-07-30
    open_weights: false
    context: 1000000
    reasoning: false
    tool_calls: true
    input_modalities: [text, image, audio, video]
    max_output: 8192
  - model: google/gemini-1.5-flash-8b
    released: 2024-10-03
    status: retired
    status_since: 2026-07-30
    open_weights: false
    context: 1000000
    reasoning: false
    tool_calls: true
    input_modalities: [text, image, audio, video]
    max_output: 8192
  - model: google/gemini-1.5-pro
    released: 2024-02-15
    status: retired
    status_since: 2026-07-30
    open_weights: false
    context: 1000000
    reasoning: false
    tool_calls: true
    input_modalities: [text, image, audio, video]
    max_output: 8192
  - model: google/gemini-2.0-flash
    released: 2024-12-11
    status: retired
    status_since: 2026-09-09
    open_weights: false
    context: 1048576
    reasoning: false
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 8192
  - model: google/gemini-2.0-flash-lite
    released: 2024-12-11
    status: deprecated
    status_since: 2026-09-09
    open_weights: false
    context: 1048576
    reasoning: false
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 8192
  - model: google/gemini-2.0-flash-thinking-exp-01-21
    released: 2025-01-21
    open_weights: false
    context: 1000000
    reasoning: true
    tool_calls: false
    structured_output: false
    input_modalities: [text, image]
    max_output: 8192
  - model: google/gemini-2.0-pro-exp-02-05
    released: 2025-02-05
    open_weights: false
    context: 2097152
    reasoning: false
    tool_calls: false
    structured_output: false
    input_modalities: [text, image, audio]
    max_output: 8192
  - model: google/gemini-2.5-computer-use-preview-10-2025
    released: 2025-10-07
    status: current
    open_weights: false
    context: 128000
    reasoning: true
    tool_calls: true
    input_modalities: [text, image]
    max_output: 64000
  - model: google/gemini-2.5-flash
    released: 2025-06-17
    status: current
    open_weights: false
    context: 1048576
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
  - model: google/gemini-2.5-flash-lite
    released: 2025-06-17
    status: current
    open_weights: false
    context: 1048576
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
  - model: google/gemini-2.5-flash-lite-preview-06-17
    released: 2025-06-17
    status: retired
    status_since: 2026-07-30
    open_weights: false
    context: 1048576
    reasoning: true
    tool_calls: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
  - model: google/gemini-2.5-flash-lite-preview-09-2025
    released: 2025-09-25
    status: deprecated
    status_since: 2026-07-30
    open_weights: false
    context: 1048576
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
  - model: google/gemini-2.5-flash-preview-04-17
    released: 2025-04-17
    status: retired
    status_since: 2026-07-30
    open_weights: false
    context: 1048576
    reasoning: true
    tool_calls: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
  - model: google/gemini-2.5-flash-preview-05-20
    released: 2025-05-20
    status: deprecated
    status_since: 2026-07-30
    open_weights: false
    context: 1048576
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
  - model: google/gemini-2.5-flash-preview-09-2025
    released: 2025-09-25
    status: deprecated
    status_since: 2026-07-30
    open_weights: false
    context: 1048576
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
  - model: google/gemini-2.5-pro
    released: 2025-06-17
    status: current
    open_weights: false
    context: 1048576
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
  - model: google/gemini-2.5-pro-exp-03-25
    released: 2025-03-25
    open_weights: false
    context: 1048576
    reasoning: true
    tool_calls: false
    structured_output: false
    input_modalities: [text, image, audio]
    max_output: 65536
  - model: google/gemini-2.5-pro-preview-05-06
    released: 2025-05-06
    status: retired
    status_since: 2026-07-30
    open_weights: false
    context: 1048576
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
  - model: google/gemini-2.5-pro-preview-06-05
    released: 2025-06-05
    status: deprecated
    status_since: 2026-07-30
    open_weights: false
    context: 1048576
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
  - model: google/gemini-3-flash-preview
    released: 2025-12-17
    status: current
    open_weights: false
    context: 1048576
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
  - model: google/gemini-3-pro-preview
    released: 2025-11-18
    status: deprecated
    status_since: 2026-09-09
    open_weights: false
    context: 1048576
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
  - model: google/gemini-3.1-flash-lite
    released: 2026-05-07
    status: current
    open_weights: false
    context: 1048576
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
  - model: google/gemini-3.1-flash-lite-preview
    released: 2026-03-03
    status: deprecated
    open_weights: false
    context: 1048576
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
  - model: google/gemini-3.1-pro-preview
    released: 2026-02-19
    status: current
    open_weights: false
    context: 1048576
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
  - model: google/gemini-3.1-pro-preview-customtools
    released: 2026-02-19
    status: current
    open_weights: false
    context: 1048576
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
  - model: google/gemini-3.5-flash
    released: 2026-05-19
    status: current
    open_weights: false
    context: 1048576
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
  - model: google/gemini-3.5-flash-lite
    released: 2026-07-21
    status: current
    open_weights: false
    context: 1048576
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
  - model: google/gemini-3.6-flash
    released: 2026-07-21
    status: current
    open_weights: false
    context: 1048576
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
  - model: google/gemini-3.7-flash
    released: 2026-08-13
    status: current
    open_weights: false
    context: 1048576
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
  - model: google/gemini-3.8-flash
    released: 2026-09-02
    status: current
    open_weights: false
    context: 1048576
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
  - model: google/gemini-4-argon
    released: 2026-10-13
    status: current
    open_weights: false
    context: 1048576
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 32768
  - model: google/gemini-4-carbon
    released: 2026-11-10
    status: current
    open_weights: false
    context: 1048576
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 32768
  - model: google/gemini-4-hydrogen
    released: 2026-11-12
    status: current
    open_weights: false
    context: 1048576
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
  - model: google/gemini-exp-1206
    released: 2024-12-06
    open_weights: false
    context: 2097152
    reasoning: false
    tool_calls: false
    structured_output: false
    input_modalities: [text, image, audio]
    max_output: 8192
  - model: google/gemini-robotics-er-1.6-preview
    released: 2026-04-14
    status: deprecated
    status_since: 2026-09-09
    open_weights: false
    context: 131072
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
  - model: google/gemini-robotics-er-2-preview
    released: 2026-07-30
    open_weights: false
    context: 131072
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
  - {model: google/gemma-2-27b-it, released: 2024-07-13, open_weights: true, context: 8192, reasoning: false, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 2048}
  - {model: google/gemma-2-9b-it, released: 2024-06-25, open_weights: false, context: 8192, reasoning: false, tool_calls: false, input_modalities: [text], max_output: 8192}
  - model: google/gemma-3-12b-it
    released: 2025-03-12
    open_weights: true
    context: 131072
    reasoning: false
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 16384
  - model: google/gemma-3-27b-it
    released: 2025-03-12
    open_weights: true
    context: 131072
    reasoning: false
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 117964
  - {model: google/gemma-3-4b-it, released: 2025-03-12, open_weights: true, context: 131072, reasoning: false, tool_calls: true, input_modalities: [text, image]}
  - {model: google/gemma-3n-e4b-it, open_weights: true, reasoning: false, structured_output: true}
  - {model: google/gemma-4-12b-it, released: 2026-06-09, open_weights: true, reasoning: false, tool_calls: true, structured_output: true, input_modalities: [text, image]}
  - model: google/gemma-4-26b-a4b-it
    released: 2026-04-02
    status: current
    open_weights: true
    context: 262144
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
  - model: google/gemma-4-31b-it
    released: 2026-04-02
    status: current
    open_weights: true
    context: 262144
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
  - {model: google/gemma-4-e2b-it, released: 2026-04-02, open_weights: true, tool_calls: true, structured_output: true}
  - model: google/gemma-4-e4b-it
    released: 2026-04-02
    open_weights: true
    context: 131072
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio]
    max_output: 8192
  - {model: gryphe/mythomax-l2-13b, released: 2023-08-10, open_weights: true, context: 4096, reasoning: false, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 3686}
  - {model: huawei/openpangu-2.0-flash, released: 2026-06-30, open_weights: true, context: 524288, reasoning: true, tool_calls: true, input_modalities: [text], max_output: 131072}
  - {model: huawei/openpangu-2.0-pro, released: 2026-07-31, open_weights: true, context: 524288, reasoning: true, tool_calls: true, input_modalities: [text], max_output: 131072}
  - model: huihui-ai/llama-3.3-70b-instruct-abliterated
    released: 2025-08-08
    open_weights: true
    context: 32768
    reasoning: false
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 16384
  - {model: ibm/granite-4-h-micro, released: 2025-10-02, open_weights: true, context: 131000, reasoning: false, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 131000}
  - {model: ibm/granite-4-h-small, released: 2025-10-02, open_weights: true, context: 131072, reasoning: false, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072}
  - {model: ibm/granite-4.2-8b, released: 2026-08-25, open_weights: true, context: 131072, reasoning: true, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 117964}
  - model: inception/mercury-2
    released: 2026-02-24
    status: current
    open_weights: false
    context: 128000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 50000
  - model: inception/mercury-2.5
    released: 2026-09-08
    status: current
    open_weights: false
    context: 260000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
  - model: inception/mercury-3
    released: 2026-10-16
    status: current
    open_weights: false
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
  - model: inception/mercury-edit-2
    released: 2026-03-30
    status: current
    open_weights: false
    context: 32000
    reasoning: false
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 8192
  - {model: inclusionai/ling-3.0-flash, released: 2026-07-23, open_weights: true, context: 262144, reasoning: true, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 32768}
  - {model: inclusionai/ling-3.0-flash-fin, released: 2026-08-27, open_weights: true, reasoning: true, tool_calls: true, structured_output: false, input_modalities: [text]}
  - model: inclusionai/ling-3.0-flash-sante
    released: 2026-09-04
    open_weights: false
    context: 256000
    reasoning: true
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 32000
  - model: inclusionai/ling-3.0-flash-vl
    released: 2026-09-10
    open_weights: true
    context: 131072
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 32768
  - {model: inclusionai/ling-3.0-tiny, released: 2026-08-06, open_weights: true, context: 262144, reasoning: true, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32768}
  - {model: inclusionai/ling-3.1-flash, released: 2026-09-29, open_weights: true, context: 262144, reasoning: true, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 32768}
  - model: inference-net/schematron-v2-small
    released: 2026-04-16
    open_weights: false
    context: 128000
    reasoning: false
    tool_calls: false
    structured_output: true
    input_modalities: [text]
    max_output: 4096
  - model: inference-net/schematron-v2-turbo
    released: 2026-04-16
    open_weights: false
    context: 128000
    reasoning: false
    tool_calls: false
    structured_output: true
    input_modalities: [text]
    max_output: 8192
  - {model: lightonai/lightonocr-2-1b, released: 2026-01-16, open_weights: true, reasoning: false, structured_output: false, input_modalities: [text, image]}
  - {model: liquid/lfm2-24b-a2b, released: 2026-02-24, open_weights: true, context: 32768, reasoning: false, tool_calls: false, input_modalities: [text], max_output: 32768}
  - {model: mancer/weaver, released: 2023-08-02, open_weights: false, context: 8000, reasoning: false, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 6000}
  - {model: meituan/longcat-2.0, released: 2026-06-30, open_weights: true, context: 1000000, reasoning: true, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 131072}
  - model: meituan/longcat-2.5-preview
    released: 2026-09-25
    open_weights: false
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 131072
  - {model: meragpt/restyler-1, released: 2026-09-02, status: current, open_weights: false, context: 4096, reasoning: false, tool_calls: false, input_modalities: [text], max_output: 2048}
  - {model: meta/llama-3-70b-instruct, released: 2024-04-18, open_weights: true, context: 8192, reasoning: false, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 8000}
  - {model: meta/llama-3-8b-instruct, open_weights: true, reasoning: false, input_modalities: [text]}
  - {model: meta/llama-3.1-405b-instruct, released: 2024-07-23, open_weights: true, context: 128000, reasoning: false, tool_calls: true, input_modalities: [text], max_output: 4096}
  - model: meta/llama-3.1-70b-instruct
    released: 2024-07-23
    open_weights: true
    context: 128000
    reasoning: false
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 2048
  - {model: meta/llama-3.1-8b-instruct, released: 2024-07-23, open_weights: true, context: 131072, reasoning: false, tool_calls: true, structured_output: true, input_modalities: [text]}
  - {model: meta/llama-3.2-11b-vision-instruct, released: 2024-09-25, open_weights: true, context: 128000, reasoning: false, structured_output: true, input_modalities: [text, image], max_output: 4096}
  - {model: meta/llama-3.2-1b-instruct, released: 2024-09-25, open_weights: true, context: 60000, reasoning: false, tool_calls: false, structured_output: false, input_modalities: [text]}
  - {model: meta/llama-3.2-3b-instruct, released: 2024-09-25, open_weights: true, reasoning: false, tool_calls: false, structured_output: false, input_modalities: [text]}
  - {model: meta/llama-3.2-90b-vision-instruct, released: 2024-09-25, open_weights: true, reasoning: false, tool_calls: true, input_modalities: [text, image]}
  - {model: meta/llama-3.3-70b-instruct, released: 2024-12-06, open_weights: true, context: 128000, reasoning: false, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 4096}
  - model: meta/llama-4-maverick
    released: 2025-04-05
    open_weights: true
    context: 1048576
    reasoning: false
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 8192
  - {model: meta/llama-4-scout, released: 2025-04-05, open_weights: true, context: 131072, reasoning: false, tool_calls: true, structured_output: false, input_modalities: [text, image], max_output: 8192}
  - {model: meta/llama-guard-3-8b, released: 2024-07-23, open_weights: true, context: 131072, reasoning: false, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 4096}
  - {model: meta/llama-guard-4-12b, released: 2025-04-29, open_weights: true, context: 163840, reasoning: false, tool_calls: false, structured_output: false, input_modalities: [text, image]}
  - {model: meta/llama-prompt-guard-2-22m, released: 2025-04-29, open_weights: true, context: 512, reasoning: false, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 512}
  - {model: meta/llama-prompt-guard-2-86m, released: 2025-04-29, open_weights: true, context: 512, reasoning: false, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 512}
  - model: meta/muse-ember-1.0
    released: 2026-11-09
    status: current
    open_weights: false
    context: 1048576
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 524288
  - model: meta/muse-glimmer-30b
    released: 2026-08-10
    open_weights: true
    context: 131072
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
  - model: meta/muse-spark-1.1
    released: 2026-04-08
    status: current
    open_weights: false
    context: 1048576
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
  - model: meta/muse-spark-1.2
    released: 2026-08-05
    status: current
    open_weights: false
    context: 1048576
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 131072
  - model: meta/muse-spark-1.3
    released: 2026-09-02
    status: current
    open_weights: false
    context: 1048576
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 131072
  - model: meta/muse-spark-open-816b-a42b
    released: 2026-10-15
    open_weights: true
    context: 1048576
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
  - model: meta/muse-wonder-1.0
    released: 2026-10-12
    status: current
    open_weights: false
    context: 1048576
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 131072
  - {model: meta/muse-wonder-full, released: 2026-10-12, open_weights: false, context: 1048576, reasoning: true, tool_calls: true, input_modalities: [text, image, pdf], max_output: 131072}
  - model: microsoft/mai-code-1.1-flash
    released: 2026-08-11
    open_weights: false
    context: 256000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
  - {model: microsoft/phi-3-medium-128k-instruct, released: 2024-04-23, open_weights: true, context: 128000, reasoning: true, tool_calls: true, input_modalities: [text], max_output: 4096}
  - {model: microsoft/phi-4, open_weights: true, reasoning: false, tool_calls: false, structured_output: true, input_modalities: [text]}
  - {model: microsoft/phi-4-mini, released: 2024-12-11, open_weights: true, context: 128000, reasoning: false, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 4096}
  - model: microsoft/phi-4-multimodal-instruct
    released: 2025-02-26
    open_weights: true
    context: 128000
    reasoning: false
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 16384
  - {model: microsoft/phi-4-reasoning-plus, released: 2024-12-11, open_weights: true, context: 32000, reasoning: true, tool_calls: false, input_modalities: [text], max_output: 4096}
  - {model: microsoft/wizardlm-2-8x22b, released: 2024-04-15, open_weights: true, context: 65536, reasoning: false, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 8000}
  - {model: mindlab/macaron-v1-tall, released: 2026-07-21, open_weights: true, context: 262144, reasoning: true, tool_calls: true, input_modalities: [text], max_output: 32768}
  - {model: mindlab/macaron-v1-venti, released: 2026-07-21, open_weights: true, context: 1048576, reasoning: true, tool_calls: true, input_modalities: [text], max_output: 131072}
  - {model: minimax/minimax-m1-80k, released: 2025-06-17, open_weights: true, context: 1000000, reasoning: true, tool_calls: true, input_modalities: [text], max_output: 40000}
  - {model: minimax/minimax-m2, released: 2025-10-27, status: deprecated, open_weights: true, context: 204800, reasoning: true, tool_calls: true, input_modalities: [text], max_output: 131072}
  - {model: minimax/minimax-m2-her, released: 2026-01-23, open_weights: false, context: 65536, reasoning: false, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 2048}
  - {model: minimax/minimax-m2.1, released: 2025-12-23, status: deprecated, open_weights: true, context: 204800, reasoning: true, tool_calls: true, input_modalities: [text], max_output: 131072}
  - {model: minimax/minimax-m2.5, status: deprecated, open_weights: true, context: 204800, reasoning: true, tool_calls: true, input_modalities: [text], max_output: 131072}
  - {model: minimax/minimax-m2.7, released: 2026-03-18, status: deprecated, open_weights: true, context: 204800, reasoning: true, tool_calls: true, input_modalities: [text], max_output: 131072}
  - model: minimax/minimax-m3
    released: 2026-06-01
    status: current
    open_weights: true
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video]
    max_output: 524288
  - model: minimax/minimax-m3.1-flash
    released: 2026-10-19
    status: current
    open_weights: true
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: false
    input_modalities: [text, image, video]
    max_output: 524288
  - {model: mistral/codestral-2501, released: 2025-01-01, open_weights: false, context: 256000, reasoning: false, tool_calls: true, input_modalities: [text], max_output: 256000}
  - model: mistral/codestral-2508
    released: 2025-07-30
    status: current
    open_weights: false
    context: 256000
    reasoning: false
    tool_calls: true
    structured_output: true
    input_modalities: [text, pdf]
    max_output: 8192
  - {model: mistral/devstral-2512, released: 2025-12-09, status: deprecated, open_weights: true, context: 262144, reasoning: false, tool_calls: true, input_modalities: [text], max_output: 262144}
  - {model: mistral/devstral-medium-2507, released: 2025-07-10, open_weights: true, context: 128000, reasoning: false, tool_calls: true, input_modalities: [text], max_output: 128000}
  - {model: mistral/devstral-small-2505, released: 2025-05-07, open_weights: true, context: 128000, reasoning: false, tool_calls: true, input_modalities: [text], max_output: 128000}
  - {model: mistral/devstral-small-2507, released: 2025-07-10, open_weights: true, context: 128000, reasoning: false, tool_calls: true, input_modalities: [text], max_output: 128000}
  - {model: mistral/magistral-small-2506, released: 2025-06-10, open_weights: true, reasoning: false, structured_output: false, input_modalities: [text]}
  - model: mistral/magistral-small-2509
    released: 2025-09-18
    open_weights: true
    context: 128000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 40000
  - model: mistral/ministral-14b-2512
    released: 2025-12-02
    status: current
    open_weights: true
    context: 262144
    reasoning: false
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 262144
  - model: mistral/ministral-3b-2512
    released: 2025-12-02
    status: current
    open_weights: true
    context: 131072
    reasoning: false
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 131072
  - model: mistral/ministral-8b-2512
    released: 2025-12-02
    status: current
    open_weights: true
    context: 262144
    reasoning: false
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 262144
  - model: mistral/mistral-7b-instruct-v0.2
    released: 2025-05-26
    open_weights: false
    context: 32000
    reasoning: false
    tool_calls: false
    structured_output: false
    input_modalities: [text, pdf]
    max_output: 8192
  - model: mistral/mistral-7b-instruct-v0.3
    released: 2024-05-22
    open_weights: true
    context: 65536
    reasoning: false
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
  - model: mistral/mistral-large-2402
    released: 2025-05-26
    open_weights: false
    context: 32000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, pdf]
    max_output: 8192
  - model: mistral/mistral-large-2407
    released: 2024-07-24
    open_weights: true
    context: 131072
    reasoning: false
    tool_calls: true
    structured_output: true
    input_modalities: [text, pdf]
    max_output: 104857
  - {model: mistral/mistral-large-2411, released: 2024-11-18, open_weights: true, context: 131072, reasoning: false, tool_calls: true, input_modalities: [text], max_output: 16384}
  - model: mistral/mistral-large-2512
    released: 2025-12-02
    status: current
    open_weights: true
    context: 262144
    reasoning: false
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 262144
  - model: mistral/mistral-large-4-preview
    released: 2026-10-06
    status: preview
    open_weights: false
    context: 1048576
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 262144
  - model: mistral/mistral-medium-2505
    released: 2025-05-07
    status: deprecated
    open_weights: false
    context: 131072
    reasoning: false
    tool_calls: true
    input_modalities: [text, image]
    max_output: 131072
  - model: mistral/mistral-medium-2508
    released: 2025-08-12
    status: deprecated
    open_weights: false
    context: 262144
    reasoning: false
    tool_calls: true
    input_modalities: [text, image]
    max_output: 262144
  - model: mistral/mistral-medium-2604
    released: 2026-04-29
    status: current
    open_weights: true
    context: 262144
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 262144
  - {model: mistral/mistral-nemo, released: 2024-07-01, status: deprecated, open_weights: true, context: 128000, reasoning: false, tool_calls: true, input_modalities: [text], max_output: 128000}
  - {model: mistral/mistral-saba, released: 2025-02-17, open_weights: false, context: 32768, reasoning: false, tool_calls: true, structured_output: true, input_modalities: [text, pdf], max_output: 26214}
  - {model: mistral/mistral-small-2501, released: 2025-01-30, open_weights: true, context: 32768, reasoning: false, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 16384}
  - model: mistral/mistral-small-2503
    released: 2025-03-17
    open_weights: true
    context: 128000
    reasoning: false
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 102400
  - model: mistral/mistral-small-2506
    released: 2025-06-20
    status: deprecated
    open_weights: true
    context: 128000
    reasoning: false
    tool_calls: true
    input_modalities: [text, image]
    max_output: 16384
  - model: mistral/mistral-small-2603
    released: 2026-03-16
    status: current
    open_weights: true
    context: 262144
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 256000
  - model: mistral/mixtral-8x22b-instruct
    released: 2024-04-17
    open_weights: true
    context: 65536
    reasoning: false
    tool_calls: true
    structured_output: true
    input_modalities: [text, pdf]
    max_output: 52428
  - {model: mistral/mixtral-8x7b-instruct-v0.1, released: 2023-12-11, open_weights: true}
  - {model: mistral/pixtral-12b, released: 2024-09-01, status: deprecated, open_weights: true, context: 128000, reasoning: false, tool_calls: true, input_modalities: [text, image], max_output: 128000}
  - model: mistral/pixtral-large-2502
    released: 2025-04-08
    open_weights: false
    context: 128000
    reasoning: false
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 8192
  - model: mistral/voxtral-mini-3b-2507
    released: 2025-07-15
    open_weights: true
    context: 32768
    reasoning: false
    tool_calls: false
    structured_output: false
    input_modalities: [text, audio]
    max_output: 32768
  - model: mistral/voxtral-small-24b-2507
    released: 2025-07-15
    status: current
    open_weights: true
    context: 32768
    reasoning: false
    tool_calls: true
    structured_output: true
    input_modalities: [text, audio, pdf]
    max_output: 32000
  - {model: mixedbread/toast-1, released: 2026-08-13, open_weights: false, context: 131000, reasoning: false, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 4000}
  - {model: moonshotai/kimi-k2, released: 2025-07-14, open_weights: true, context: 131072, reasoning: false, tool_calls: true, input_modalities: [text], max_output: 16384}
  - {model: moonshotai/kimi-k2-0905, released: 2025-09-05, open_weights: true, context: 262144, reasoning: false, tool_calls: true, input_modalities: [text], max_output: 262144}
  - {model: moonshotai/kimi-k2-thinking, released: 2025-11-06, open_weights: true, context: 262144, reasoning: true, tool_calls: true, input_modalities: [text], max_output: 262144}
  - {model: moonshotai/kimi-k2-thinking-turbo, released: 2025-11-06, open_weights: true, context: 262144, reasoning: true, tool_calls: true, input_modalities: [text], max_output: 262144}
  - {model: moonshotai/kimi-k2-turbo-preview, released: 2025-09-05, open_weights: true, context: 262144, reasoning: false, tool_calls: true, input_modalities: [text], max_output: 262144}
  - {model: moonshotai/kimi-k2.5, open_weights: true, context: 262144, reasoning: true, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 262144}
  - model: moonshotai/kimi-k2.6
    released: 2026-04-20
    status: current
    open_weights: true
    context: 262144
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
  - model: moonshotai/kimi-k2.7-code
    released: 2026-06-12
    status: current
    open_weights: true
    context: 262144
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
  - {model: moonshotai/kimi-k2.8-preview, released: 2026-09-11, open_weights: false, reasoning: true, tool_calls: true, structured_output: true, input_modalities: [text, image, video]}
  - model: moonshotai/kimi-k3
    released: 2026-07-16
    status: current
    open_weights: true
    context: 1048576
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
  - model: moonshotai/kimi-k3.1-pro
    released: 2026-10-23
    status: current
    open_weights: true
    context: 1048576
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
  - {model: morph/morph-v3-large, released: 2025-07-07, status: current, open_weights: false, context: 262144, reasoning: false, tool_calls: false, input_modalities: [text], max_output: 131072}
  - {model: motif-technologies/motif-3, released: 2026-11-02, open_weights: true, context: 262144, reasoning: true, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 235929}
  - {model: nex-agi/nex-n2-pro, released: 2026-06-02, open_weights: true, context: 262144, reasoning: true, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 256000}
  - {model: nousresearch/hermes-2-pro-llama-3-8b, released: 2024-04-30, open_weights: true, reasoning: false, structured_output: true, input_modalities: [text]}
  - model: nousresearch/hermes-3-llama-3.1-405b
    released: 2024-08-16
    open_weights: true
    context: 131072
    reasoning: false
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 16384
  - model: nousresearch/hermes-3-llama-3.1-70b
    released: 2024-08-18
    open_weights: true
    context: 131072
    reasoning: false
    tool_calls: false
    structured_output: true
    input_modalities: [text]
    max_output: 16384
  - {model: nousresearch/hermes-4-405b, released: 2025-08-26, open_weights: true, context: 131072, reasoning: true, structured_output: true, input_modalities: [text], max_output: 117964}
  - {model: nousresearch/hermes-4-70b, released: 2025-08-26, context: 131072, reasoning: true, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 117964}
  - model: nvidia/llama-3.1-nemotron-70b-instruct
    released: 2025-04-15
    status: deprecated
    open_weights: true
    context: 128000
    reasoning: false
    tool_calls: true
    input_modalities: [text]
    max_output: 8192
  - model: nvidia/llama-3.3-nemotron-super-49b-v1
    released: 2025-03-18
    open_weights: true
    context: 128000
    reasoning: false
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 16384
  - model: nvidia/llama-3.3-nemotron-super-49b-v1.5
    released: 2025-07-25
    open_weights: true
    context: 131072
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
  - model: nvidia/nemotron-3-nano-30b-a3b
    released: 2025-12-15
    open_weights: true
    context: 262144
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 262144
  - model: nvidia/nemotron-3-nano-omni-30b
    released: 2026-04-28
    status: current
    open_weights: true
    context: 256000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 65536
  - {model: nvidia/nemotron-3-super-120b-a12b, released: 2026-03-11, open_weights: true, context: 262144, reasoning: true, tool_calls: true, input_modalities: [text], max_output: 262144}
  - model: nvidia/nemotron-3-ultra-550b-a55b
    released: 2026-06-04
    status: current
    open_weights: true
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
  - model: nvidia/nemotron-3.5-content-safety
    released: 2026-06-02
    status: current
    open_weights: true
    context: 128000
    reasoning: true
    tool_calls: false
    input_modalities: [text, image]
    max_output: 8192
  - model: nvidia/nemotron-3.5-lightning-30b-a3b
    released: 2026-08-11
    status: current
    open_weights: true
    context: 262144
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 262144
  - model: nvidia/nemotron-3.5-super-120b-a12b
    released: 2026-10-15
    open_weights: true
    context: 1048576
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
  - model: nvidia/nemotron-3.5-super-vl-120b-a12b
    released: 2026-10-15
    status: current
    open_weights: true
    context: 1048576
    reasoning: true
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 8192
  - model: nvidia/nemotron-nano-12b-v2-vl
    released: 2025-10-28
    open_weights: true
    context: 131072
    reasoning: true
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 131072
  - {model: nvidia/nemotron-nano-9b-v2, released: 2025-08-18, open_weights: true, context: 131072, reasoning: true, tool_calls: true, structured_output: false, input_modalities: [text]}
  - model: openai/gpt-3.5-turbo
    released: 2023-03-01
    status: deprecated
    open_weights: false
    context: 16385
    reasoning: false
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 4096
  - {model: openai/gpt-3.5-turbo-0125, released: 2024-01-25, open_weights: false, context: 16384, reasoning: false, tool_calls: false, input_modalities: [text], max_output: 4096}
  - {model: openai/gpt-3.5-turbo-0613, released: 2024-01-25, open_weights: false, context: 4095, reasoning: false, tool_calls: true, structured_output: true, max_output: 3685}
  - {model: openai/gpt-3.5-turbo-1106, released: 2023-11-06, open_weights: false, context: 16384, reasoning: false, tool_calls: false, input_modalities: [text], max_output: 4096}
  - {model: openai/gpt-3.5-turbo-instruct, released: 2023-09-21, open_weights: false, context: 4096, reasoning: false, tool_calls: false, input_modalities: [text], max_output: 4096}
  - model: openai/gpt-4
    released: 2023-11-06
    status: deprecated
    open_weights: false
    context: 8192
    reasoning: false
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 8192
  - {model: openai/gpt-4-0314, released: 2023-05-28, open_weights: false, context: 8191, reasoning: false, tool_calls: true, input_modalities: [text], max_output: 4096}
  - model: openai/gpt-4-turbo
    released: 2023-11-06
    status: deprecated
    open_weights: false
    context: 128000
    reasoning: false
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 4096
  - model: openai/gpt-4.1
    released: 2025-04-14
    status: current
    open_weights: false
    context: 1047576
    reasoning: false
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 32768
  - model: openai/gpt-4.1-mini
    released: 2025-04-14
    status: current
    open_weights: false
    context: 1047576
    reasoning: false
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 32768
  - model: openai/gpt-4.1-nano
    released: 2025-04-14
    status: deprecated
    open_weights: false
    context: 1047576
    reasoning: false
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
  - model: openai/gpt-4o
    released: 2024-05-13
    status: current
    open_weights: false
    context: 128000
    reasoning: false
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 16384
  - model: openai/gpt-4o-2024-05-13
    released: 2024-05-13
    status: deprecated
    open_weights: false
    context: 128000
    reasoning: false
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 4096
  - model: openai/gpt-4o-2024-08-06
    released: 2024-08-06
    status: current
    open_weights: false
    context: 128000
    reasoning: false
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 16384
  - model: openai/gpt-4o-2024-11-20
    released: 2024-11-20
    status: current
    open_weights: false
    context: 128000
    reasoning: false
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 16384
  - model: openai/gpt-4o-mini
    released: 2024-07-18
    status: current
    open_weights: false
    context: 128000
    reasoning: false
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 16384
  - model: openai/gpt-5
    released: 2025-08-07
    status: current
    open_weights: false
    context: 400000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
  - model: openai/gpt-5-codex
    released: 2025-09-15
    status: deprecated
    status_since: 2026-07-30
    open_weights: false
    context: 400000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
  - model: openai/gpt-5-mini
    released: 2025-08-07
    status: current
    open_weights: false
    context: 400000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
  - model: openai/gpt-5-nano
    released: 2025-08-07
    status: current
    open_weights: false
    context: 400000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
  - model: openai/gpt-5-pro
    released: 2025-10-06
    status: current
    open_weights: false
    context: 400000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 272000
  - {model: openai/gpt-5-search-api, released: 2025-10-14, open_weights: false, context: 272000, reasoning: false, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf]}
  - model: openai/gpt-5.1
    released: 2025-11-13
    status: current
    open_weights: false
    context: 400000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
  - model: openai/gpt-5.1-codex
    released: 2025-11-13
    status: deprecated
    status_since: 2026-07-30
    open_weights: false
    context: 400000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
  - model: openai/gpt-5.1-codex-max
    released: 2025-11-13
    status: deprecated
    status_since: 2026-07-30
    open_weights: false
    context: 400000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
  - model: openai/gpt-5.1-codex-mini
    released: 2025-11-13
    status: deprecated
    status_since: 2026-07-30
    open_weights: false
    context: 400000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
  - model: openai/gpt-5.2
    released: 2025-12-11
    status: current
    open_weights: false
    context: 400000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
  - model: openai/gpt-5.2-codex
    released: 2025-12-11
    status: deprecated
    status_since: 2026-07-30
    open_weights: false
    context: 400000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
  - model: openai/gpt-5.2-pro
    released: 2025-12-11
    status: current
    open_weights: false
    context: 400000
    reasoning: true
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 128000
  - model: openai/gpt-5.3-codex
    released: 2026-02-05
    status: current
    open_weights: false
    context: 400000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
  - model: openai/gpt-5.3-codex-spark
    released: 2026-02-05
    status: current
    open_weights: false
    context: 128000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 32000
  - model: openai/gpt-5.4
    released: 2026-03-05
    status: current
    open_weights: false
    context: 1050000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
  - model: openai/gpt-5.4-mini
    released: 2026-03-17
    status: current
    open_weights: false
    context: 400000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
  - model: openai/gpt-5.4-nano
    released: 2026-03-17
    status: current
    open_weights: false
    context: 400000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
  - model: openai/gpt-5.4-pro
    released: 2026-03-05
    status: current
    open_weights: false
    context: 1050000
    reasoning: true
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 128000
  - model: openai/gpt-5.5
    released: 2026-04-23
    status: current
    open_weights: false
    context: 1050000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
  - model: openai/gpt-5.5-instant
    released: 2026-05-05
    open_weights: false
    context: 400000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
  - model: openai/gpt-5.5-pro
    released: 2026-04-23
    status: current
    open_weights: false
    context: 1050000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
  - model: openai/gpt-5.6-cyber
    released: 2026-08-07
    status: current
    open_weights: false
    context: 400000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
  - model: openai/gpt-5.6-luna
    released: 2026-07-09
    status: current
    open_weights: false
    context: 1050000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
  - model: openai/gpt-5.6-sol
    released: 2026-07-09
    status: current
    open_weights: false
    context: 1050000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
  - model: openai/gpt-5.6-terra
    released: 2026-07-09
    status: current
    open_weights: false
    context: 1050000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
  - model: openai/gpt-6-astra
    released: 2026-09-04
    status: current
    open_weights: false
    context: 1050000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
  - model: openai/gpt-6-luna
    released: 2026-09-22
    status: current
    open_weights: false
    context: 1050000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
  - model: openai/gpt-6-sol
    released: 2026-09-22
    status: current
    open_weights: false
    context: 1050000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
  - model: openai/gpt-6.1-sol
    released: 2026-09-29
    status: current
    open_weights: false
    context: 1050000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
  - model: openai/gpt-6.1-terra
    released: 2026-10-26
    status: current
    open_weights: false
    context: 1050000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
  - {model: openai/gpt-oss-120b, released: 2025-08-05, open_weights: true, context: 131072, reasoning: true, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072}
  - {model: openai/gpt-oss-20b, released: 2025-08-05, open_weights: true, context: 131072, reasoning: true, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072}
  - {model: openai/gpt-oss-safeguard-120b, released: 2025-10-29, open_weights: true, context: 128000, reasoning: true, tool_calls: true, structured_output: true, input_modalities: [text]}
  - model: openai/gpt-oss-safeguard-20b
    released: 2025-10-29
    open_weights: true
    context: 131072
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
  - model: openai/o1
    released: 2024-12-05
    status: deprecated
    open_weights: false
    context: 200000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 100000
  - model: openai/o1-mini
    released: 2024-09-12
    status: deprecated
    status_since: 2026-07-30
    open_weights: false
    context: 128000
    reasoning: true
    tool_calls: false
    structured_output: true
    input_modalities: [text]
    max_output: 65536
  - model: openai/o1-preview
    released: 2024-09-12
    status: retired
    status_since: 2026-07-30
    open_weights: false
    context: 128000
    reasoning: true
    tool_calls: false
    input_modalities: [text]
    max_output: 32768
  - model: openai/o1-pro
    released: 2025-03-19
    status: deprecated
    open_weights: false
    context: 200000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 100000
  - model: openai/o3
    released: 2025-04-16
    status: current
    open_weights: false
    context: 200000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 100000
  - model: openai/o3-deep-research
    released: 2024-06-26
    status: retired
    status_since: 2026-07-30
    open_weights: false
    context: 200000
    reasoning: true
    tool_calls: true
    input_modalities: [text, image]
    max_output: 100000
  - model: openai/o3-mini
    released: 2024-12-20
    status: deprecated
    open_weights: false
    context: 200000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 100000
  - model: openai/o3-pro
    released: 2025-06-10
    status: current
    open_weights: false
    context: 200000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 100000
  - model: openai/o4-mini
    released: 2025-04-16
    status: deprecated
    open_weights: false
    context: 200000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 100000
  - model: openai/o4-mini-deep-research
    released: 2024-06-26
    status: retired
    status_since: 2026-07-30
    open_weights: false
    context: 200000
    reasoning: true
    tool_calls: true
    input_modalities: [text, image]
    max_output: 100000
  - {model: opendatalab/mineru2.5-2509-1.2b, released: 2025-09-17, open_weights: true, context: 16384, reasoning: false, tool_calls: false, input_modalities: [text, image], max_output: 16384}
  - {model: paddlepaddle/paddleocr-vl, released: 2025-10-16, open_weights: true, context: 16384, reasoning: false, tool_calls: false, input_modalities: [text, image], max_output: 16384}
  - model: particle-ai/particle-1
    released: 2026-10-28
    open_weights: false
    context: 1048576
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
  - model: perceptron/perceptron-mk1
    released: 2026-05-12
    open_weights: false
    context: 32768
    reasoning: true
    tool_calls: false
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 8192
  - model: perceptron/perceptron-mk1.5
    released: 2026-09-25
    open_weights: false
    context: 36864
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 8192
  - {model: perplexity/sonar, released: 2024-01-01, status: deprecated, open_weights: false, context: 128000, reasoning: false, tool_calls: false, input_modalities: [text], max_output: 4096}
  - {model: perplexity/sonar-deep-research, released: 2025-02-01, status: deprecated, open_weights: false, context: 128000, reasoning: true, tool_calls: false, input_modalities: [text], max_output: 32768}
  - {model: perplexity/sonar-pro, released: 2024-01-01, status: deprecated, open_weights: false, context: 200000, reasoning: false, tool_calls: false, input_modalities: [text, image], max_output: 8192}
  - model: perplexity/sonar-reasoning-pro
    released: 2024-01-01
    status: deprecated
    open_weights: false
    context: 128000
    reasoning: true
    tool_calls: false
    input_modalities: [text, image]
    max_output: 4096
  - model: poolside/laguna-s-2.1
    released: 2026-07-21
    status: current
    open_weights: true
    context: 1048576
    reasoning: true
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 32768
  - model: qwen/qwen-flash
    released: 2025-07-28
    status: current
    open_weights: false
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32768
  - model: qwen/qwen-max
    released: 2024-04-03
    status: current
    open_weights: false
    context: 32768
    reasoning: false
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 8192
  - {model: qwen/qwen-max-2025-01-25, released: 2025-08-05, open_weights: false, context: 128000, reasoning: false, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 4096}
  - {model: qwen/qwen-mt-plus, status: current, open_weights: false, context: 16384, reasoning: false, tool_calls: false, input_modalities: [text], max_output: 8192}
  - {model: qwen/qwen-mt-turbo, status: deprecated, open_weights: false, context: 16384, reasoning: false, tool_calls: false, input_modalities: [text], max_output: 8192}
  - model: qwen/qwen-plus
    released: 2024-01-25
    status: current
    open_weights: false
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32768
  - {model: qwen/qwen-plus-character-ja, status: current, open_weights: false, context: 8192, reasoning: false, tool_calls: false, input_modalities: [text], max_output: 512}
  - {model: qwen/qwen-turbo, released: 2024-11-01, status: deprecated, open_weights: false, context: 1000000, reasoning: true, tool_calls: true, input_modalities: [text], max_output: 16384}
  - {model: qwen/qwen-vl-max, released: 2024-04-08, status: deprecated, open_weights: false, context: 131072, reasoning: false, tool_calls: true, input_modalities: [text, image], max_output: 8192}
  - {model: qwen/qwen-vl-ocr, released: 2024-10-28, status: current, open_weights: false, context: 34096, reasoning: false, tool_calls: false, input_modalities: [text, image], max_output: 4096}
  - {model: qwen/qwen-vl-plus, released: 2024-01-25, status: deprecated, open_weights: false, context: 131072, reasoning: false, tool_calls: true, input_modalities: [text, image], max_output: 8192}
  - {model: qwen/qwen2.5-14b-instruct, open_weights: true, context: 131072, reasoning: false, tool_calls: true, input_modalities: [text], max_output: 8192}
  - {model: qwen/qwen2.5-32b-instruct, open_weights: true, context: 131072, reasoning: false, tool_calls: true, input_modalities: [text], max_output: 8192}
  - {model: qwen/qwen2.5-72b-instruct, open_weights: true, context: 131072, reasoning: false, tool_calls: true, input_modalities: [text], max_output: 8192}
  - {model: qwen/qwen2.5-7b-instruct, open_weights: true, context: 131072, reasoning: false, tool_calls: true, input_modalities: [text], max_output: 8192}
  - model: qwen/qwen2.5-coder-32b-instruct
    released: 2024-11-12
    open_weights: true
    context: 32768
    reasoning: false
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 8192
  - {model: qwen/qwen2.5-coder-7b-instruct, open_weights: true, context: 131072, reasoning: false, tool_calls: true, input_modalities: [text], max_output: 8192}
  - {model: qwen/qwen2.5-vl-32b-instruct, open_weights: true, reasoning: false, tool_calls: true, structured_output: true, input_modalities: [text, image]}
  - {model: qwen/qwen2.5-vl-72b-instruct, open_weights: true, context: 131072, reasoning: false, tool_calls: true, input_modalities: [text, image], max_output: 8192}
  - {model: qwen/qwen2.5-vl-7b-instruct, open_weights: true, context: 131072, reasoning: false, tool_calls: true, input_modalities: [text, image], max_output: 8192}
  - {model: qwen/qwen3-14b, status: deprecated, open_weights: true, context: 131072, reasoning: true, tool_calls: true, input_modalities: [text], max_output: 8192}
  - {model: qwen/qwen3-235b-a22b, status: deprecated, open_weights: true, context: 131072, reasoning: true, tool_calls: true, input_modalities: [text], max_output: 16384}
  - model: qwen/qwen3-235b-a22b-instruct-2507
    released: 2025-07-21
    open_weights: true
    context: 262144
    reasoning: false
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 16384
  - {model: qwen/qwen3-235b-a22b-thinking-2507, released: 2025-07-25, open_weights: true, context: 262144, reasoning: true, tool_calls: true, structured_output: true, input_modalities: [text]}
  - {model: qwen/qwen3-30b-a3b, released: 2025-04-28, open_weights: true, context: 40960, reasoning: true, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384}
  - {model: qwen/qwen3-30b-a3b-instruct-2507, released: 2025-07-28, open_weights: true, context: 262144, reasoning: false, tool_calls: true, structured_output: true, input_modalities: [text]}
  - {model: qwen/qwen3-30b-a3b-thinking-2507, open_weights: true, context: 262144, reasoning: true, tool_calls: true, structured_output: true, input_modalities: [text]}
  - {model: qwen/qwen3-32b, status: deprecated, open_weights: true, context: 131072, reasoning: true, tool_calls: true, input_modalities: [text], max_output: 16384}
  - {model: qwen/qwen3-4b, released: 2025-04-29, open_weights: true, context: 128000, reasoning: true, tool_calls: false, input_modalities: [text], max_output: 20000}
  - {model: qwen/qwen3-8b, status: deprecated, open_weights: true, context: 131072, reasoning: true, tool_calls: true, input_modalities: [text], max_output: 8192}
  - {model: qwen/qwen3-coder-30b-a3b-instruct, status: deprecated, open_weights: true, context: 262144, reasoning: false, tool_calls: true, input_modalities: [text], max_output: 65536}
  - {model: qwen/qwen3-coder-480b-a35b-instruct, status: deprecated, open_weights: true, context: 262144, reasoning: false, tool_calls: true, input_modalities: [text], max_output: 65536}
  - model: qwen/qwen3-coder-flash
    released: 2025-07-28
    status: current
    open_weights: false
    context: 1000000
    reasoning: false
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
  - {model: qwen/qwen3-coder-next, released: 2026-02-03, open_weights: true, context: 262144, reasoning: false, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536}
  - {model: qwen/qwen3-coder-plus, released: 2025-07-23, status: deprecated, open_weights: true, context: 1048576, reasoning: false, tool_calls: true, input_modalities: [text], max_output: 65536}
  - {model: qwen/qwen3-max, released: 2025-09-23, status: deprecated, open_weights: false, context: 262144, reasoning: false, tool_calls: true, input_modalities: [text], max_output: 65536}
  - {model: qwen/qwen3-max-preview, released: 2025-09-05, open_weights: false, context: 256000, reasoning: false, tool_calls: true, structured_output: true, input_modalities: [text]}
  - {model: qwen/qwen3-next-80b-a3b-instruct, status: deprecated, open_weights: true, context: 131072, reasoning: false, tool_calls: true, input_modalities: [text], max_output: 32768}
  - {model: qwen/qwen3-next-80b-a3b-thinking, status: deprecated, open_weights: true, context: 131072, reasoning: true, tool_calls: true, input_modalities: [text], max_output: 32768}
  - model: qwen/qwen3-omni-30b-a3b-thinking
    released: 2025-09-22
    open_weights: true
    context: 65536
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 16384
  - {model: qwen/qwen3-vl-235b-a22b-instruct, released: 2025-09-23, open_weights: true, reasoning: false, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768}
  - model: qwen/qwen3-vl-235b-a22b-thinking
    released: 2025-09-23
    open_weights: true
    context: 131072
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
  - model: qwen/qwen3-vl-30b-a3b-instruct
    released: 2025-10-04
    open_weights: true
    context: 262144
    reasoning: false
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
  - model: qwen/qwen3-vl-30b-a3b-thinking
    released: 2025-10-11
    open_weights: true
    context: 262000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262000
  - {model: qwen/qwen3-vl-32b-instruct, released: 2025-10-21, open_weights: true, context: 262000, reasoning: false, tool_calls: true, structured_output: true, max_output: 262000}
  - {model: qwen/qwen3-vl-32b-thinking, released: 2025-10-21, open_weights: true, context: 262000, reasoning: true, tool_calls: true, structured_output: true, max_output: 262000}
  - {model: qwen/qwen3-vl-8b-instruct, open_weights: true, reasoning: false, tool_calls: true, structured_output: true, input_modalities: [text, image]}
  - {model: qwen/qwen3-vl-8b-thinking, released: 2025-10-14, context: 131072, reasoning: true, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768}
  - model: qwen/qwen3-vl-flash
    released: 2025-10-15
    open_weights: false
    context: 262144
    reasoning: false
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 65536
  - model: qwen/qwen3-vl-plus
    released: 2025-09-23
    status: current
    open_weights: false
    context: 262144
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
  - model: qwen/qwen3.5-122b-a10b
    released: 2026-02-23
    status: current
    open_weights: true
    context: 262144
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
  - model: qwen/qwen3.5-27b
    released: 2026-02-23
    status: current
    open_weights: true
    context: 262144
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
  - {model: qwen/qwen3.5-2b, released: 2026-03-02, open_weights: true, tool_calls: true, structured_output: true}
  - model: qwen/qwen3.5-35b-a3b
    released: 2026-02-23
    status: current
    open_weights: true
    context: 262144
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
  - {model: qwen/qwen3.5-35b-a3b-base, released: 2026-02-24, open_weights: true, context: 65536, reasoning: false, tool_calls: false, input_modalities: [text], max_output: 65536}
  - model: qwen/qwen3.5-397b-a17b
    released: 2026-02-15
    status: current
    open_weights: true
    context: 262144
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
  - {model: qwen/qwen3.5-4b, released: 2026-03-02, open_weights: true, context: 262144, reasoning: true, tool_calls: true}
  - model: qwen/qwen3.5-9b
    released: 2026-02-23
    open_weights: true
    context: 262144
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
  - {model: qwen/qwen3.5-9b-base, released: 2026-02-26, open_weights: true, context: 65536, reasoning: false, tool_calls: false, input_modalities: [text], max_output: 65536}
  - model: qwen/qwen3.5-flash
    released: 2026-02-23
    status: current
    open_weights: false
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
  - model: qwen/qwen3.5-plus
    released: 2026-02-16
    status: current
    open_weights: false
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
  - model: qwen/qwen3.6-27b
    released: 2026-04-22
    status: current
    open_weights: true
    context: 262144
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
  - model: qwen/qwen3.6-35b-a3b
    released: 2026-04-17
    status: current
    open_weights: true
    context: 262144
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
  - model: qwen/qwen3.6-flash
    released: 2026-04-27
    status: current
    open_weights: false
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
  - {model: qwen/qwen3.6-max-preview, released: 2026-04-20, status: deprecated, open_weights: false, context: 262144, reasoning: true, tool_calls: true, input_modalities: [text], max_output: 65536}
  - model: qwen/qwen3.6-plus
    released: 2026-04-02
    status: current
    open_weights: false
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
  - model: qwen/qwen3.7-flash
    released: 2026-07-15
    status: current
    open_weights: false
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
  - model: qwen/qwen3.7-max
    released: 2026-05-21
    status: current
    open_weights: false
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
  - model: qwen/qwen3.7-plus
    released: 2026-06-02
    status: current
    open_weights: false
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
  - {model: qwen/qwen3.8-2.4t-a95b, released: 2026-08-12, open_weights: true, context: 262144, reasoning: true, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072}
  - {model: qwen/qwen3.8-27b, released: 2026-08-14, open_weights: true, context: 262144, reasoning: true, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768}
  - model: qwen/qwen3.8-flash
    released: 2026-08-26
    status: current
    open_weights: false
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
  - {model: qwen/qwen3.8-flash-next, released: 2026-08-27, open_weights: true, context: 262144, reasoning: true, tool_calls: true, structured_output: true, input_modalities: [text, image, video]}
  - model: qwen/qwen3.8-max
    released: 2026-08-03
    status: current
    open_weights: false
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
  - {model: qwen/qwen3.8-max-0902, released: 2026-09-02, open_weights: false, context: 1000000, reasoning: true, tool_calls: true, structured_output: true, max_output: 131072}
  - model: qwen/qwen3.8-max-preview
    released: 2026-07-19
    open_weights: false
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
  - model: qwen/qwen3.8-max-prime
    released: 2026-09-23
    open_weights: false
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
  - model: qwen/qwen3.8-omni-flash
    released: 2026-09-17
    status: current
    open_weights: false
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
  - model: qwen/qwen4-max
    released: 2026-11-16
    open_weights: false
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
  - {model: qwen/qwq-32b, released: 2025-03-05, open_weights: true, reasoning: true, structured_output: false, input_modalities: [text]}
  - {model: qwen/qwq-plus, released: 2025-03-05, status: deprecated, open_weights: false, context: 131072, reasoning: true, tool_calls: true, input_modalities: [text], max_output: 8192}
  - model: reflection/beam-1.0-501b-a23b
    released: 2026-10-05
    status: current
    open_weights: true
    context: 1048576
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
  - model: rekaai/reka-edge
    released: 2026-03-11
    open_weights: true
    context: 16384
    reasoning: false
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 14745
  - {model: rekaai/reka-flash-3, released: 2025-03-10, open_weights: true, context: 65536, reasoning: true, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 58982}
  - {model: relace/relace-apply-3, released: 2025-09-26, open_weights: false, context: 256000, reasoning: false, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 128000}
  - {model: relace/relace-search, released: 2025-12-08, open_weights: false, context: 256000, reasoning: false, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 128000}
  - model: sakana/sakana-namazu
    released: 2026-08-03
    status: current
    open_weights: false
    context: 262144
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 65536
  - {model: sao10k/l3-lunaris-8b, released: 2024-08-13, open_weights: true, context: 8192, reasoning: false, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 7372}
  - {model: sao10k/l3.1-euryale-70b, released: 2024-08-28, open_weights: true, context: 131072, reasoning: false, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 16384}
  - {model: sao10k/l3.3-euryale-70b, released: 2024-12-18, context: 131072, reasoning: false, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 16384}
  - {model: sarvam/sarvam-105b, released: 2026-02-18, status: current, open_weights: true, context: 131072, reasoning: true, tool_calls: true, input_modalities: [text], max_output: 131072}
  - model: stepfun/step-1-32k
    released: 2025-01-01
    status: retired
    status_since: 2026-11-17
    open_weights: false
    context: 32768
    reasoning: false
    tool_calls: true
    input_modalities: [text]
    max_output: 32768
  - model: stepfun/step-2-16k
    released: 2025-01-01
    status: retired
    status_since: 2026-11-17
    open_weights: false
    context: 16384
    reasoning: false
    tool_calls: true
    input_modalities: [text]
    max_output: 8192
  - model: stepfun/step-3.5-flash
    released: 2026-01-29
    status: current
    open_weights: true
    context: 256000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 256000
  - model: stepfun/step-3.5-flash-2603
    released: 2026-04-02
    status: current
    open_weights: true
    context: 256000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 256000
  - model: stepfun/step-3.7-flash
    released: 2026-05-29
    status: current
    open_weights: true
    context: 256000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 256000
  - model: stepfun/step-5-preview
    released: 2026-09-16
    status: current
    open_weights: true
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
  - {model: swiss-ai/apertus-70b, released: 2025-09-02, open_weights: true, context: 30000, reasoning: false, tool_calls: true, input_modalities: [text], max_output: 30000}
  - {model: swiss-ai/apertus-8b, released: 2025-09-02, open_weights: true, context: 65536, reasoning: false, tool_calls: true, input_modalities: [text], max_output: 8192}
  - {model: swiss-ai/apertus-v1.5-70b, released: 2026-07-24, open_weights: true, context: 100000, reasoning: false, tool_calls: true, input_modalities: [text, image, audio], max_output: 8192}
  - {model: swiss-ai/apertus-v1.5-8b, released: 2026-10-15, open_weights: true, context: 131072, reasoning: true, tool_calls: true, input_modalities: [text, image, audio], max_output: 8192}
  - model: tencent/hunyuan-a13b-instruct
    released: 2025-06-30
    open_weights: true
    context: 131000
    reasoning: true
    tool_calls: false
    structured_output: true
    input_modalities: [text]
    max_output: 131000
  - {model: tencent/hy-mt2-1.8b, released: 2026-05-21, open_weights: true, context: 8192, reasoning: false, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 4096}
  - {model: tencent/hy-mt2-30b-a3b, released: 2026-05-21, open_weights: true, context: 8192, reasoning: false, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 4096}
  - {model: tencent/hy-mt2-7b, released: 2026-05-21, open_weights: true, context: 8192, reasoning: false, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 4096}
  - {model: tencent/hy-mt2-plus, open_weights: false, reasoning: false, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 4000}
  - {model: tencent/hy3, released: 2026-07-06, open_weights: true, context: 262144, reasoning: true, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128000}
  - {model: tencent/hy3-preview, released: 2026-04-20, open_weights: true, context: 256000, reasoning: true, tool_calls: true, structured_output: false, input_modalities: [text]}
  - {model: tencent/hy4, released: 2026-11-04, open_weights: false, context: 1048576, reasoning: true, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 65536}
  - {model: tencent/hy4-flash, released: 2026-11-16, open_weights: false, context: 1048576, reasoning: true, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 65536}
  - {model: tencent/hy4-preview, released: 2026-08-28, open_weights: true, context: 1048576, reasoning: true, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 64000}
  - model: thedrummer/cydonia-24b-v4.1
    released: 2025-09-27
    open_weights: true
    context: 131072
    reasoning: false
    tool_calls: false
    structured_output: true
    input_modalities: [text]
    max_output: 117964
  - {model: thedrummer/skyfall-36b-v2, released: 2025-03-10, open_weights: true, context: 32768, reasoning: false, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 29491}
  - model: thedrummer/unslopnemo-12b
    released: 2024-11-08
    open_weights: true
    context: 1024000
    reasoning: false
    tool_calls: false
    structured_output: true
    input_modalities: [text]
    max_output: 819200
  - {model: thinking-machines/inkling, released: 2026-07-15, status: current, open_weights: true, context: 65536, reasoning: true, tool_calls: true, input_modalities: [text, image], max_output: 65536}
  - model: thinking-machines/inkling-2-small
    released: 2026-11-05
    open_weights: true
    context: 1048576
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
  - model: thinking-machines/inkling-small
    released: 2026-07-30
    status: current
    open_weights: true
    context: 65536
    reasoning: true
    tool_calls: true
    input_modalities: [text, image]
    max_output: 65536
  - {model: trendyol/asure-12b, released: 2026-02-19, open_weights: true, context: 40960, reasoning: false, tool_calls: false, input_modalities: [text, image], max_output: 40960}
  - {model: undi95/remm-slerp-l2-13b, released: 2023-07-22, open_weights: true, context: 6144, reasoning: false, tool_calls: false, structured_output: true, input_modalities: [text]}
  - {model: upstage/solar-mini, released: 2024-06-12, status: current, open_weights: false, context: 32768, reasoning: false, tool_calls: true, input_modalities: [text], max_output: 4096}
  - model: upstage/solar-mini4
    released: 2026-09-22
    status: current
    open_weights: false
    context: 524288
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
  - {model: upstage/solar-pro2, released: 2025-05-20, status: current, open_weights: false, context: 65536, reasoning: true, tool_calls: true, input_modalities: [text], max_output: 8192}
  - {model: upstage/solar-pro3, released: 2026-01-26, status: current, open_weights: false, context: 131072, reasoning: true, tool_calls: true, input_modalities: [text], max_output: 8192}
  - model: upstage/solar-pro4
    released: 2026-08-06
    status: current
    open_weights: false
    context: 524288
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
  - model: vispark/vision-large
    released: 2024-05-15
    status: current
    open_weights: false
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
  - model: vispark/vision-medium
    released: 2024-05-15
    status: current
    open_weights: false
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
  - model: vispark/vision-small
    released: 2024-05-15
    status: current
    open_weights: false
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 65536
  - {model: writer/palmyra-x4, released: 2024-10-09, open_weights: false, context: 122880, reasoning: true, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 8192}
  - {model: writer/palmyra-x5, released: 2025-04-28, open_weights: false, context: 1040000, reasoning: false, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 8192}
  - model: x-ai/grok-2
    released: 2024-08-20
    status: retired
    status_since: 2026-07-30
    open_weights: false
    context: 131072
    reasoning: false
    tool_calls: true
    input_modalities: [text]
    max_output: 8192
  - model: x-ai/grok-2-1212
    released: 2024-12-12
    status: retired
    status_since: 2026-07-30
    open_weights: false
    context: 131072
    reasoning: false
    tool_calls: true
    input_modalities: [text]
    max_output: 8192
  - model: x-ai/grok-2-vision
    released: 2024-08-20
    status: retired
    status_since: 2026-07-30
    open_weights: false
    context: 8192
    reasoning: false
    tool_calls: true
    input_modalities: [text, image]
    max_output: 4096
  - model: x-ai/grok-2-vision-1212
    released: 2024-08-20
    status: retired
    status_since: 2026-07-30
    open_weights: false
    context: 8192
    reasoning: false
    tool_calls: true
    input_modalities: [text, image]
    max_output: 4096
  - model: x-ai/grok-3
    released: 2025-02-17
    status: deprecated
    status_since: 2026-07-30
    open_weights: false
    context: 131072
    reasoning: false
    tool_calls: true
    input_modalities: [text]
    max_output: 8192
  - model: x-ai/grok-3-fast
    released: 2025-02-17
    status: retired
    status_since: 2026-07-30
    open_weights: false
    context: 131072
    reasoning: false
    tool_calls: true
    input_modalities: [text]
    max_output: 8192
  - model: x-ai/grok-3-mini
    released: 2025-02-17
    status: deprecated
    status_since: 2026-07-30
    open_weights: false
    context: 131072
    reasoning: true
    tool_calls: true
    input_modalities: [text]
    max_output: 8192
  - model: x-ai/grok-3-mini-fast
    released: 2025-02-17
    status: retired
    status_since: 2026-07-30
    open_weights: false
    context: 131072
    reasoning: true
    tool_calls: true
    input_modalities: [text]
    max_output: 8192
  - model: x-ai/grok-4
    released: 2025-07-09
    status: deprecated
    status_since: 2026-07-30
    open_weights: false
    context: 256000
    reasoning: true
    tool_calls: true
    input_modalities: [text]
    max_output: 64000
  - model: x-ai/grok-4-fast
    released: 2025-09-19
    status: deprecated
    status_since: 2026-07-30
    open_weights: false
    context: 2000000
    reasoning: true
    tool_calls: true
    input_modalities: [text, image]
    max_output: 30000
  - model: x-ai/grok-4-fast-non-reasoning
    released: 2025-09-19
    status: deprecated
    status_since: 2026-07-30
    open_weights: false
    context: 2000000
    reasoning: false
    tool_calls: true
    input_modalities: [text, image]
    max_output: 30000
  - {model: x-ai/grok-4.1, released: 2025-11-18, open_weights: false, context: 200000, reasoning: false, tool_calls: true, input_modalities: [text, image], max_output: 64000}
  - model: x-ai/grok-4.1-fast
    released: 2025-11-19
    status: deprecated
    status_since: 2026-07-30
    open_weights: false
    context: 2000000
    reasoning: true
    tool_calls: true
    input_modalities: [text, image]
    max_output: 30000
  - model: x-ai/grok-4.1-fast-non-reasoning
    released: 2025-11-19
    status: deprecated
    status_since: 2026-07-30
    open_weights: false
    context: 2000000
    reasoning: false
    tool_calls: true
    input_modalities: [text, image]
    max_output: 30000
  - model: x-ai/grok-4.20-0309-non-reasoning
    released: 2026-03-09
    status: current
    open_weights: false
    context: 1000000
    reasoning: false
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 30000
  - model: x-ai/grok-4.20-0309-reasoning
    released: 2026-03-09
    status: current
    open_weights: false
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 30000
  - model: x-ai/grok-4.20-multi-agent-0309
    released: 2026-03-09
    status: current
    open_weights: false
    context: 1000000
    reasoning: true
    tool_calls: false
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 30000
  - model: x-ai/grok-4.3
    released: 2026-04-17
    status: current
    open_weights: false
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 30000
  - model: x-ai/grok-4.5
    released: 2026-07-08
    status: current
    open_weights: false
    context: 500000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 500000
  - model: x-ai/grok-4.6
    released: 2026-08-12
    status: current
    open_weights: false
    context: 500000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 500000
  - model: x-ai/grok-4.7
    released: 2026-09-21
    status: current
    open_weights: false
    context: 500000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 500000
  - model: x-ai/grok-beta
    released: 2024-11-01
    status: retired
    status_since: 2026-07-30
    open_weights: false
    context: 131072
    reasoning: false
    tool_calls: true
    input_modalities: [text]
    max_output: 4096
  - model: x-ai/grok-build-0.1
    released: 2026-04-16
    status: current
    open_weights: false
    context: 256000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 256000
  - model: x-ai/grok-code-fast-1
    released: 2025-08-28
    status: deprecated
    status_since: 2026-07-30
    open_weights: false
    context: 256000
    reasoning: true
    tool_calls: true
    input_modalities: [text]
    max_output: 10000
  - model: x-ai/grok-vision-beta
    released: 2024-11-01
    status: retired
    status_since: 2026-07-30
    open_weights: false
    context: 8192
    reasoning: false
    tool_calls: true
    input_modalities: [text, image]
    max_output: 4096
  - {model: xiaomi/mimo-v2-flash, released: 2025-12-16, open_weights: true, context: 262144, reasoning: true, tool_calls: true, input_modalities: [text], max_output: 65536}
  - model: xiaomi/mimo-v2-omni
    released: 2026-03-18
    status: retired
    status_since: 2026-11-17
    open_weights: false
    context: 262144
    reasoning: true
    tool_calls: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 131072
  - model: xiaomi/mimo-v2-pro
    released: 2026-03-18
    status: deprecated
    status_since: 2026-11-17
    open_weights: false
    context: 1048576
    reasoning: true
    tool_calls: true
    input_modalities: [text]
    max_output: 131072
  - model: xiaomi/mimo-v2.5
    released: 2026-04-22
    status: deprecated
    open_weights: true
    context: 1048576
    reasoning: true
    tool_calls: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
  - {model: xiaomi/mimo-v2.5-pro, status: deprecated, open_weights: true, context: 1048576, reasoning: true, tool_calls: true, input_modalities: [text], max_output: 131072}
  - model: xiaomi/mimo-v2.6-flash
    released: 2026-09-22
    status: current
    open_weights: true
    context: 1048576
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
  - model: xiaomi/mimo-v2.6-pro
    status: current
    open_weights: true
    context: 1048576
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
  - {model: zai/autoglm-phone-9b-multilingual, released: 2025-12-10, open_weights: true, context: 65536, reasoning: false, tool_calls: false, input_modalities: [text, image], max_output: 65536}
  - {model: zai/glm-4.5, released: 2025-07-28, status: current, open_weights: true, context: 131072, reasoning: true, tool_calls: true, input_modalities: [text], max_output: 98304}
  - {model: zai/glm-4.5-air, released: 2025-07-28, status: current, open_weights: true, context: 131072, reasoning: true, tool_calls: true, input_modalities: [text], max_output: 98304}
  - {model: zai/glm-4.5v, released: 2025-08-11, status: current, open_weights: true, context: 64000, reasoning: true, tool_calls: true, input_modalities: [text, image, video], max_output: 16384}
  - {model: zai/glm-4.6, released: 2025-09-30, status: current, open_weights: true, context: 204800, reasoning: true, tool_calls: true, input_modalities: [text], max_output: 131072}
  - {model: zai/glm-4.6v, released: 2025-12-08, status: current, open_weights: true, context: 128000, reasoning: true, tool_calls: true, input_modalities: [text, image, video], max_output: 32768}
  - {model: zai/glm-4.6v-flash, released: 2025-12-08, status: current, open_weights: true, context: 128000, reasoning: true, tool_calls: true, input_modalities: [text, image, video], max_output: 32768}
  - {model: zai/glm-4.7, released: 2025-12-22, status: current, open_weights: true, context: 204800, reasoning: true, tool_calls: true, input_modalities: [text], max_output: 131072}
  - {model: zai/glm-4.7-flash, released: 2026-01-19, status: current, open_weights: true, context: 200000, reasoning: true, tool_calls: true, input_modalities: [text], max_output: 131072}
  - {model: zai/glm-4.7-flashx, released: 2026-01-19, status: current, open_weights: true, context: 200000, reasoning: true, tool_calls: true, input_modalities: [text], max_output: 131072}
  - {model: zai/glm-5, released: 2026-02-12, status: current, open_weights: true, context: 204800, reasoning: true, tool_calls: true, input_modalities: [text], max_output: 131072}
  - model: zai/glm-5-turbo
    released: 2026-03-16
    status: current
    open_weights: false
    context: 200000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
  - model: zai/glm-5.1
    released: 2026-04-07
    status: current
    open_weights: true
    context: 200000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
  - model: zai/glm-5.2
    released: 2026-06-13
    status: current
    open_weights: true
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
  - model: zai/glm-5.3
    released: 2026-08-14
    status: current
    open_weights: true
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
  - model: zai/glm-5.3-flash
    status: current
    open_weights: true
    context: 1000000
    reasoning: true
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
  - model: zai/glm-5v-turbo
    released: 2026-04-01
    status: current
    open_weights: false
    context: 200000
    reasoning: true
    tool_calls: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
