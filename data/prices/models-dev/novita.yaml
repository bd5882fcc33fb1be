# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: novita
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: baichuan/baichuan-m2-32b, from: 2026-05-11, input: 0.07, output: 0.07, tool_calls: false, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: baidu/cobuddy, from: 2026-11-17, input: 0.28, output: 1.13, cache_read: 0.07, tool_calls: true, input_modalities: [text], max_output: 65536, context: 131072}
  - {id: baidu/ernie-4.5-21B-a3b, from: 2026-05-11, input: 0.07, output: 0.28, tool_calls: true, input_modalities: [text], max_output: 8000, context: 120000}
  - {id: baidu/ernie-4.5-21B-a3b-thinking, from: 2026-05-11, until: 2026-11-17, input: 0.07, output: 0.28, context: 131072}
  - {id: baidu/ernie-4.5-300b-a47b-paddle, from: 2026-05-11, until: 2026-11-17, input: 0.28, output: 1.1, context: 123000}
  - {id: baidu/ernie-4.5-vl-28b-a3b, from: 2026-05-11, until: 2026-07-30, input: 1.4, output: 5.6, context: 30000}
  - {id: baidu/ernie-4.5-vl-28b-a3b, from: 2026-07-30, until: 2026-11-17, input: 0.14, output: 0.56, context: 30000}
  - {id: baidu/ernie-4.5-vl-28b-a3b-thinking, from: 2026-05-11, until: 2026-11-17, input: 0.39, output: 0.39, context: 131072}
  - {id: baidu/ernie-4.5-vl-424b-a47b, from: 2026-05-11, until: 2026-11-17, input: 0.42, output: 1.25, context: 123000}
  - {id: deepseek/deepseek-ocr, from: 2026-05-11, until: 2026-11-17, input: 0.03, output: 0.03, context: 8192}
  - {id: deepseek/deepseek-ocr-2, from: 2026-05-11, input: 0.03, output: 0.03, tool_calls: false, input_modalities: [text, image], max_output: 8192, context: 8192}
  - {id: deepseek/deepseek-prover-v2-671b, from: 2026-05-11, until: 2026-11-17, input: 0.7, output: 2.5, context: 160000}
  - {id: deepseek/deepseek-r1-0528, from: 2026-05-11, input: 0.7, output: 2.5, cache_read: 0.35, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32768, context: 163840}
  - {id: deepseek/deepseek-r1-0528-qwen3-8b, from: 2026-05-11, input: 0.06, output: 0.09, tool_calls: false, input_modalities: [text], max_output: 32000, context: 128000}
  - {id: deepseek/deepseek-r1-distill-llama-70b, from: 2026-05-11, until: 2026-11-17, input: 0.8, output: 0.8, context: 8192}
  - {id: deepseek/deepseek-r1-distill-qwen-14b, from: 2026-05-11, until: 2026-11-17, input: 0.15, output: 0.15, context: 32768}
  - {id: deepseek/deepseek-r1-distill-qwen-32b, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 0.3, context: 64000}
  - id: deepseek/deepseek-r1-turbo
    from: 2026-05-11
    input: 0.7
    output: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 16000
    context: 64000
    listed_as: deepseek/deepseek-r1
  - {id: deepseek/deepseek-v3-0324, from: 2026-05-11, until: 2026-11-17, input: 0.27, output: 1.12, cache_read: 0.135, context: 163840}
  - {id: deepseek/deepseek-v3-turbo, from: 2026-05-11, until: 2026-11-17, input: 0.4, output: 1.3, context: 64000}
  - {id: deepseek/deepseek-v3.1, from: 2026-05-11, until: 2026-11-17, input: 0.27, output: 1, cache_read: 0.135, context: 131072}
  - {id: deepseek/deepseek-v3.1-terminus, from: 2026-05-11, until: 2026-11-17, input: 0.27, output: 1, cache_read: 0.135, context: 131072}
  - {id: deepseek/deepseek-v3.2, from: 2026-05-11, until: 2026-11-17, input: 0.269, output: 0.4, cache_read: 0.1345, context: 163840}
  - {id: deepseek/deepseek-v3.2-exp, from: 2026-05-11, until: 2026-11-17, input: 0.27, output: 0.41, context: 163840}
  - {id: deepseek/deepseek-v4-flash, from: 2026-05-11, until: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.028, context: 1048576}
  - id: deepseek/deepseek-v4-flash-0731
    from: 2026-11-17
    input: 0.44
    output: 1.32
    cache_read: 0.028
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 393216
    context: 1048576
  - {id: deepseek/deepseek-v4-pro, from: 2026-05-11, until: 2026-07-30, input: 1.69, output: 3.38, cache_read: 0.13, context: 1048576}
  - {id: deepseek/deepseek-v4-pro, from: 2026-07-30, input: 1.6, output: 3.2, cache_read: 0.135, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 393216, context: 1048576}
  - id: deepseek/deepseek-v4-pro-0813
    from: 2026-11-17
    input: 1.32
    output: 3.96
    cache_read: 0.044
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 393216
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
    max_output: 393216
    context: 1048576
  - {id: deepseek/deepseek_v3, from: 2026-11-17, input: 0.89, output: 0.89, tool_calls: true, input_modalities: [text], max_output: 16000, context: 64000}
  - {id: google/gemma-3-12b-it, from: 2026-05-11, input: 0.05, output: 0.1, tool_calls: false, input_modalities: [text, image], max_output: 8192, context: 131072}
  - {id: google/gemma-3-27b-it, from: 2026-05-11, input: 0.119, output: 0.2, tool_calls: false, input_modalities: [text, image], max_output: 16384, context: 98304}
  - {id: google/gemma-4-26b-a4b-it, from: 2026-05-11, input: 0.13, output: 0.4, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 131072, context: 262144}
  - {id: google/gemma-4-31b-it, from: 2026-05-11, input: 0.14, output: 0.4, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 131072, context: 262144}
  - {id: gryphe/mythomax-l2-13b, from: 2026-05-11, input: 0.09, output: 0.09, tool_calls: false, input_modalities: [text], max_output: 3200, context: 4096}
  - {id: inclusionai/ling-2.6-1t, from: 2026-07-30, until: 2026-11-17, input: 0.3, output: 2.5, cache_read: 0.06, context: 262144}
  - {id: inclusionai/ling-2.6-flash, from: 2026-07-30, until: 2026-11-17, input: 0.1, output: 0.3, cache_read: 0.02, context: 262144}
  - {id: inclusionai/ling-3.0-flash, from: 2026-11-17, input: 0.06, output: 0.18, cache_read: 0.012, tool_calls: true, input_modalities: [text], max_output: 32768, context: 262144}
  - {id: inclusionai/ling-3.0-flash-fin, from: 2026-11-17, input: 0.075, output: 0.22, cache_read: 0.015, tool_calls: true, input_modalities: [text], max_output: 32768, context: 262144}
  - {id: inclusionai/ling-3.0-flash-sante, from: 2026-11-17, input: 0.075, output: 0.22, cache_read: 0.015, tool_calls: true, input_modalities: [text], max_output: 32768, context: 262144}
  - {id: inclusionai/ling-3.0-flash-vl, from: 2026-11-17, input: 0.075, output: 0.22, cache_read: 0.015, tool_calls: true, input_modalities: [text, image, video], max_output: 32768, context: 262144}
  - {id: inclusionai/ling-3.1-flash, from: 2026-11-17, input: 0.3, output: 0.9, cache_read: 0.06, tool_calls: true, input_modalities: [text], max_output: 262144, context: 1000000}
  - {id: inclusionai/ring-2.6-1t, from: 2026-07-30, until: 2026-11-17, input: 0.3, output: 2.5, cache_read: 0.06, context: 262144}
  - {id: kwaipilot/kat-coder-pro, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.06, context: 256000}
  - {id: meta-llama/llama-3-70b-instruct, from: 2026-05-11, until: 2026-11-17, input: 0.51, output: 0.74, context: 8192}
  - {id: meta-llama/llama-3-8b-instruct, from: 2026-05-11, until: 2026-11-17, input: 0.04, output: 0.04, context: 8192}
  - {id: meta-llama/llama-3.1-8b-instruct, from: 2026-05-11, input: 0.02, output: 0.05, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 16384, context: 16384}
  - {id: meta-llama/llama-3.2-1b-instruct, from: 2026-11-17, input: 0.02, output: 0.02, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 32000, context: 131000}
  - {id: meta-llama/llama-3.2-3b-instruct, from: 2026-05-11, until: 2026-11-17, input: 0.03, output: 0.05, context: 32768}
  - {id: meta-llama/llama-3.3-70b-instruct, from: 2026-05-11, input: 0.135, output: 0.4, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 12288, context: 12288}
  - id: meta-llama/llama-4-maverick-17b-128e-instruct-fp8
    variant: fp8
    from: 2026-05-11
    input: 0.27
    output: 0.85
    tool_calls: false
    structured_output: true
    input_modalities: [text, image]
    max_output: 8192
    context: 1048576
  - {id: meta-llama/llama-4-scout-17b-16e-instruct, from: 2026-05-11, input: 0.18, output: 0.59, tool_calls: false, input_modalities: [text, image], max_output: 131072, context: 131072}
  - {id: microsoft/wizardlm-2-8x22b, from: 2026-05-11, input: 0.62, output: 0.62, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 8000, context: 65535}
  - {id: mindai/macaron-v1-tall, from: 2026-11-17, input: 0.2475, output: 1.43, cache_read: 0.044, tool_calls: true, input_modalities: [text], max_output: 32768, context: 262144}
  - {id: mindai/macaron-v1-venti, from: 2026-11-17, input: 0.825, output: 2.475, cache_read: 0.165, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - {id: minimax/minimax-m2, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.03, context: 204800}
  - {id: minimax/minimax-m2.1, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 1.2, cache_read: 0.03, context: 204800}
  - {id: minimax/minimax-m2.5, from: 2026-05-11, input: 0.3, output: 1.2, cache_read: 0.03, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131100, context: 204800}
  - {id: minimax/minimax-m2.5-highspeed, variant: highspeed, from: 2026-05-11, until: 2026-11-17, input: 0.6, output: 2.4, cache_read: 0.03, context: 204800}
  - {id: minimax/minimax-m2.7, from: 2026-05-11, input: 0.3, output: 1.2, cache_read: 0.06, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 204800}
  - id: minimax/minimax-m2.7-highspeed
    variant: highspeed
    from: 2026-07-30
    input: 0.6
    output: 2.4
    cache_read: 0.06
    cache_write: 0.375
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 204800
  - id: minimax/minimax-m3
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.06
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    tiers:
      - {input: 0.6, output: 2.4, cache_read: 0.12, above: 524288}
    context: 1000000
  - id: minimax/minimax-m3.1-flash
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.015
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 524288
    context: 1000000
  - {id: minimaxai/minimax-m1-80k, from: 2026-05-11, input: 0.55, output: 2.2, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 40000, context: 1000000}
  - {id: mistralai/mistral-nemo, from: 2026-05-11, until: 2026-11-17, input: 0.04, output: 0.17, context: 60288}
  - {id: moonshotai/kimi-k2-0905, from: 2026-05-11, input: 0.6, output: 2.5, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 98304, context: 262144}
  - {id: moonshotai/kimi-k2-instruct, from: 2026-05-11, input: 0.57, output: 2.3, tool_calls: true, input_modalities: [text], max_output: 98304, context: 131072}
  - {id: moonshotai/kimi-k2-thinking, from: 2026-05-11, until: 2026-07-30, input: 0.6, output: 2.5, context: 262144}
  - {id: moonshotai/kimi-k2-thinking, from: 2026-07-30, input: 0.6, output: 2.5, cache_read: 0.15, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 98304, context: 262144}
  - id: moonshotai/kimi-k2.5
    from: 2026-05-11
    input: 0.6
    output: 3
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
  - {id: moonshotai/kimi-k2.6, from: 2026-05-11, until: 2026-07-30, input: 0.95, output: 4, cache_read: 0.16, context: 262144}
  - id: moonshotai/kimi-k2.6
    from: 2026-07-30
    input: 0.8
    output: 3.4
    cache_read: 0.16
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
  - id: moonshotai/kimi-k2.7-code
    from: 2026-07-30
    input: 0.95
    output: 4
    cache_read: 0.19
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 262144
    context: 262144
  - {id: moonshotai/kimi-k3, from: 2026-07-30, until: 2026-11-17, input: 3, output: 15, cache_read: 0.3, context: 1048576}
  - id: moonshotai/kimi-k3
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
  - id: moonshotai/kimi-k3.1-pro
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
  - id: moonshotai/kimi-k3.1-pro-highspeed
    variant: highspeed
    from: 2026-11-17
    input: 4
    output: 20
    cache_read: 0.2
    cache_write: 4
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
  - {id: nousresearch/hermes-2-pro-llama-3-8b, from: 2026-05-11, input: 0.14, output: 0.14, tool_calls: false, structured_output: true, input_modalities: [text], max_output: 8192, context: 8192}
  - {id: nvidia/nemotron-3-nano-30b-a3b, from: 2026-11-17, input: 0.05, output: 0.2, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32768, context: 262144}
  - {id: openai/gpt-oss-120b, from: 2026-05-11, input: 0.05, output: 0.25, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32768, context: 131072}
  - {id: openai/gpt-oss-20b, from: 2026-05-11, until: 2026-11-17, input: 0.04, output: 0.15, context: 131072}
  - {id: paddlepaddle/paddleocr-vl, from: 2026-05-11, input: 0.02, output: 0.02, tool_calls: false, input_modalities: [text, image], max_output: 16384, context: 16384}
  - {id: qwen/qwen-2.5-72b-instruct, from: 2026-05-11, until: 2026-11-17, input: 0.38, output: 0.4, context: 32000}
  - {id: qwen/qwen-mt-plus, from: 2026-05-11, input: 0.25, output: 0.75, tool_calls: false, input_modalities: [text], max_output: 8192, context: 16384}
  - {id: qwen/qwen2.5-7b-instruct, from: 2026-05-11, until: 2026-11-17, input: 0.07, output: 0.07, context: 32000}
  - {id: qwen/qwen2.5-vl-72b-instruct, from: 2026-05-11, until: 2026-11-17, input: 0.8, output: 0.8, context: 32768}
  - {id: qwen/qwen3-235b-a22b-fp8, variant: fp8, from: 2026-05-11, until: 2026-11-17, input: 0.2, output: 0.8, context: 40960}
  - {id: qwen/qwen3-235b-a22b-instruct-2507, from: 2026-05-11, until: 2026-11-17, input: 0.09, output: 0.58, context: 131072}
  - {id: qwen/qwen3-235b-a22b-thinking-2507, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 3, context: 131072}
  - {id: qwen/qwen3-30b-a3b-fp8, variant: fp8, from: 2026-05-11, until: 2026-11-17, input: 0.09, output: 0.45, context: 40960}
  - {id: qwen/qwen3-32b-fp8, variant: fp8, from: 2026-05-11, until: 2026-11-17, input: 0.1, output: 0.45, context: 40960}
  - {id: qwen/qwen3-4b-fp8, variant: fp8, from: 2026-05-11, until: 2026-11-17, input: 0.03, output: 0.03, context: 128000}
  - {id: qwen/qwen3-8b-fp8, variant: fp8, from: 2026-05-11, until: 2026-11-17, input: 0.035, output: 0.138, context: 128000}
  - {id: qwen/qwen3-coder-30b-a3b-instruct, from: 2026-05-11, until: 2026-11-17, input: 0.07, output: 0.27, context: 160000}
  - {id: qwen/qwen3-coder-480b-a35b-instruct, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 1.3, context: 262144}
  - {id: qwen/qwen3-coder-480b-a35b-instruct, from: 2026-07-30, until: 2026-11-17, input: 0.38, output: 1.55, context: 262144}
  - {id: qwen/qwen3-coder-next, from: 2026-05-11, until: 2026-11-17, input: 0.2, output: 1.5, context: 262144}
  - {id: qwen/qwen3-max, from: 2026-05-11, until: 2026-11-17, input: 2.11, output: 8.45, context: 262144}
  - {id: qwen/qwen3-next-80b-a3b-instruct, from: 2026-05-11, until: 2026-11-17, input: 0.15, output: 1.5, context: 131072}
  - {id: qwen/qwen3-next-80b-a3b-thinking, from: 2026-05-11, until: 2026-11-17, input: 0.15, output: 1.5, context: 131072}
  - id: qwen/qwen3-omni-30b-a3b-thinking
    from: 2026-05-11
    input: 0.25
    output: 0.97
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 16384
    context: 65536
  - {id: qwen/qwen3-vl-235b-a22b-instruct, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 1.5, context: 131072}
  - {id: qwen/qwen3-vl-235b-a22b-thinking, from: 2026-05-11, until: 2026-11-17, input: 0.98, output: 3.95, context: 131072}
  - {id: qwen/qwen3-vl-30b-a3b-instruct, from: 2026-05-11, input: 0.2, output: 0.7, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 32768, context: 131072}
  - {id: qwen/qwen3-vl-30b-a3b-thinking, from: 2026-05-11, until: 2026-11-17, input: 0.2, output: 1, context: 131072}
  - {id: qwen/qwen3-vl-8b-instruct, from: 2026-05-11, until: 2026-11-17, input: 0.08, output: 0.5, context: 131072}
  - {id: qwen/qwen3.5-122b-a10b, from: 2026-05-11, input: 0.4, output: 3.2, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 262144}
  - {id: qwen/qwen3.5-27b, from: 2026-05-11, input: 0.3, output: 2.4, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 262144}
  - {id: qwen/qwen3.5-35b-a3b, from: 2026-05-11, input: 0.25, output: 2, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 262144}
  - {id: qwen/qwen3.5-397b-a17b, from: 2026-05-11, input: 0.6, output: 3.6, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 262144}
  - {id: qwen/qwen3.6-27b, from: 2026-05-11, until: 2026-07-30, input: 0.6, output: 3.6, context: 262144}
  - {id: qwen/qwen3.6-27b, from: 2026-11-17, input: 0.6, output: 3.6, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 262144}
  - {id: qwen/qwen3.6-35b-a3b, from: 2026-11-17, input: 0.248, output: 1.485, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 262144}
  - {id: qwen/qwen3.7-max, from: 2026-07-30, until: 2026-11-17, input: 1.25, output: 3.75, cache_read: 0.25, cache_write: 1.5625, context: 1000000}
  - {id: qwen/qwen3.7-max, from: 2026-11-17, input: 1.25, output: 3.75, cache_read: 0.25, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536, context: 1000000}
  - {id: qwen/qwen3.8-2.4t-a95b, from: 2026-11-17, input: 2, output: 6, cache_read: 0.25, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - id: qwen/qwen3.8-27b
    from: 2026-11-17
    input: 0.42
    output: 3
    cache_read: 0.085
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1000000
  - id: qwen/qwen3.8-flash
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
  - id: qwen/qwen3.8-max
    from: 2026-11-17
    input: 2
    output: 6
    cache_read: 0.25
    cache_write: 2.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1000000
  - id: qwen/qwen4-max
    from: 2026-11-17
    input: 1.413
    output: 4.24
    cache_read: 0.071
    cache_write: 1.767
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131000
    context: 1000000
  - {id: sao10K/l3-70b-euryale-v2.1, from: 2026-07-30, until: 2026-11-17, input: 1.48, output: 1.48, context: 8192}
  - {id: sao10k/l3-70b-euryale-v2.1, from: 2026-05-11, until: 2026-07-30, input: 1.48, output: 1.48, context: 8192}
  - {id: sao10K/l3-8b-lunaris, from: 2026-07-30, until: 2026-11-17, input: 0.05, output: 0.05, context: 8192}
  - {id: sao10k/l3-8b-lunaris, from: 2026-05-11, until: 2026-07-30, input: 0.05, output: 0.05, context: 8192}
  - {id: sao10K/L3-8B-stheno-v3.2, from: 2026-07-30, until: 2026-11-17, input: 0.05, output: 0.05, context: 8192}
  - {id: sao10k/L3-8B-Stheno-v3.2, from: 2026-05-11, until: 2026-07-30, input: 0.05, output: 0.05, context: 8192}
  - {id: sao10K/l31-70b-euryale-v2.2, from: 2026-07-30, until: 2026-11-17, input: 1.48, output: 1.48, context: 8192}
  - {id: sao10k/l31-70b-euryale-v2.2, from: 2026-05-11, until: 2026-07-30, input: 1.48, output: 1.48, context: 8192}
  - id: stepfun/step-3.7-flash
    from: 2026-11-17
    input: 0.2
    output: 1.15
    cache_read: 0.04
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 256000
    context: 262144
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
  - {id: tencent/hy3, from: 2026-11-17, input: 0.14, output: 0.58, cache_read: 0.035, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 262144, context: 262144}
  - {id: tencent/hy4, from: 2026-11-17, input: 0.417, output: 1.2505, cache_read: 0.021, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 64000, context: 1000000}
  - id: tencent/hy4-flash
    from: 2026-11-17
    input: 0.07
    output: 0.281
    cache_read: 0.003
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 64000
    context: 1000000
  - {id: tencent/hy4-preview, from: 2026-11-17, input: 0.834, output: 2.501, cache_read: 0.042, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 64000, context: 1000000}
  - {id: xiaomimimo/mimo-v2-flash, from: 2026-05-11, until: 2026-11-17, input: 0.1, output: 0.3, cache_read: 0.3, context: 262144}
  - {id: xiaomimimo/mimo-v2-pro, from: 2026-07-30, until: 2026-11-17, input: 2, output: 6, cache_read: 0.4, tiers: [{input: 2, output: 6, cache_read: 0.4, above: 256000}], context: 1048576}
  - id: xiaomimimo/mimo-v2.5
    from: 2026-11-17
    input: 0.168
    output: 0.336
    cache_read: 0.0034
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1048576
  - id: xiaomimimo/mimo-v2.5-pro
    from: 2026-07-30
    until: 2026-11-17
    input: 0.522
    output: 1.044
    cache_read: 0.0043
    tiers:
      - {input: 0.522, output: 1.044, cache_read: 0.0043, above: 256000}
    context: 1048576
  - id: xiaomimimo/mimo-v2.5-pro
    from: 2026-11-17
    input: 0.522
    output: 1.044
    cache_read: 0.0043
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 131072
    context: 1048576
  - id: xiaomimimo/mimo-v2.6-flash
    from: 2026-11-17
    input: 0.14
    output: 0.28
    cache_read: 0.0028
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1048576
  - id: xiaomimimo/mimo-v2.6-pro
    from: 2026-11-17
    input: 0.435
    output: 0.87
    cache_read: 0.0036
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 131072
    context: 1048576
  - {id: zai-org/autoglm-phone-9b-multilingual, from: 2026-05-11, input: 0.035, output: 0.138, tool_calls: false, input_modalities: [text, image], max_output: 65536, context: 65536}
  - {id: zai-org/glm-4.5, from: 2026-05-11, until: 2026-11-17, input: 0.6, output: 2.2, cache_read: 0.11, context: 131072}
  - {id: zai-org/glm-4.5-air, from: 2026-05-11, until: 2026-07-30, input: 0.13, output: 0.85, context: 131072}
  - {id: zai-org/glm-4.5-air, from: 2026-07-30, input: 0.13, output: 0.85, cache_read: 0.025, tool_calls: true, input_modalities: [text], max_output: 98304, context: 131072}
  - id: zai-org/glm-4.5v
    from: 2026-05-11
    input: 0.6
    output: 1.8
    cache_read: 0.11
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 16384
    context: 65536
  - {id: zai-org/glm-4.6, from: 2026-05-11, input: 0.55, output: 2.2, cache_read: 0.11, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 204800}
  - id: zai-org/glm-4.6v
    from: 2026-05-11
    input: 0.3
    output: 0.9
    cache_read: 0.055
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 32768
    context: 131072
  - {id: zai-org/glm-4.7, from: 2026-05-11, input: 0.6, output: 2.2, cache_read: 0.11, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: zai-org/glm-4.7-flash, from: 2026-05-11, input: 0.07, output: 0.4, cache_read: 0.01, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128000, context: 200000}
  - {id: zai-org/glm-5, from: 2026-05-11, input: 1, output: 3.2, cache_read: 0.2, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 202800}
  - {id: zai-org/glm-5.1, from: 2026-05-11, until: 2026-07-30, input: 1.4, output: 4.4, cache_read: 0.26, context: 204800}
  - {id: zai-org/glm-5.1, from: 2026-07-30, input: 1.38, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: zai-org/glm-5.2, from: 2026-07-30, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - {id: zai-org/glm-5.3, from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - id: zai-org/glm-5.3-flash
    from: 2026-11-17
    input: 0.15
    output: 0.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 131072
    context: 1048576
  - id: zai-org/glm-5.3-flashX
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
