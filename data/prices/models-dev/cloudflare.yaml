# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: cloudflare
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: "@cf/aisingapore/gemma-sea-lion-v4-27b-it"
    from: 2026-07-30
    input: 0.351
    output: 0.555
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 128000
    context: 128000
  - {id: "@cf/deepseek-ai/deepseek-r1-distill-qwen-32b", from: 2026-07-30, until: 2026-11-17, input: 0.497, output: 4.881, context: 80000}
  - id: "@cf/deepseek-ai/deepseek-r1-distill-qwen-32b"
    from: 2026-11-17
    input: 0.497
    output: 4.881
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 80000
    context: 80000
    retired: true
    listed_as: deepseek/deepseek-r1
  - {id: "@cf/deepseek-ai/deepseek-v4-flash-0731", from: 2026-09-09, until: 2026-11-17, input: 0.44, output: 1.32, cache_read: 0.014, context: 1310720}
  - id: "@cf/deepseek-ai/deepseek-v4-flash-0731"
    from: 2026-11-17
    input: 0.44
    output: 1.32
    cache_read: 0.014
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 1048576
    context: 1048576
    retired: true
  - {id: "@cf/deepseek-ai/deepseek-v4-pro-0813", from: 2026-09-09, until: 2026-11-17, input: 1.32, output: 3.96, cache_read: 0.044, context: 1048576}
  - id: "@cf/deepseek-ai/deepseek-v4-pro-0813"
    from: 2026-11-17
    input: 1.32
    output: 3.96
    cache_read: 0.044
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 1048576
    context: 1048576
    retired: true
  - id: "@cf/deepseek-ai/deepseek-v4.1-flash-1017"
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.006
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
  - {id: "@cf/google/gemma-4-26b-a4b-it", from: 2026-05-11, until: 2026-11-17, input: 0.1, output: 0.3, context: 256000}
  - id: "@cf/google/gemma-4-26b-a4b-it"
    from: 2026-11-17
    input: 0.1
    output: 0.3
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 16384
    context: 256000
  - {id: "@cf/ibm-granite/granite-4.0-h-micro", from: 2026-07-30, input: 0.017, output: 0.112, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 131000, context: 131000}
  - {id: "@cf/meta/llama-3.1-8b-instruct-fp8", variant: fp8, from: 2026-07-30, until: 2026-11-17, input: 0.152, output: 0.287, context: 32000}
  - id: "@cf/meta/llama-3.1-8b-instruct-fp8"
    variant: fp8
    from: 2026-11-17
    input: 0.152
    output: 0.287
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 32000
    context: 32000
    retired: true
  - id: "@cf/meta/llama-3.2-11b-vision-instruct"
    from: 2026-07-30
    input: 0.0485
    output: 0.676
    tool_calls: false
    structured_output: false
    input_modalities: [text, image]
    max_output: 128000
    context: 128000
  - {id: "@cf/meta/llama-3.2-1b-instruct", from: 2026-07-30, until: 2026-11-17, input: 0.027, output: 0.201, context: 60000}
  - id: "@cf/meta/llama-3.2-1b-instruct"
    from: 2026-11-17
    input: 0.027
    output: 0.201
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 60000
    context: 60000
    retired: true
  - {id: "@cf/meta/llama-3.2-3b-instruct", from: 2026-07-30, until: 2026-11-17, input: 0.0509, output: 0.335, context: 80000}
  - id: "@cf/meta/llama-3.2-3b-instruct"
    from: 2026-11-17
    input: 0.0509
    output: 0.335
    tool_calls: false
    structured_output: false
    input_modalities: [text]
    max_output: 80000
    context: 80000
    retired: true
  - id: "@cf/meta/llama-3.3-70b-instruct-fp8-fast"
    variant: fast+fp8
    from: 2026-07-30
    input: 0.293
    output: 2.253
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 24000
    context: 24000
  - id: "@cf/meta/llama-4-scout-17b-16e-instruct"
    from: 2026-05-11
    input: 0.27
    output: 0.85
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 16384
    context: 131000
  - {id: "@cf/meta/llama-guard-3-8b", from: 2026-07-30, input: 0.484, output: 0.03, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 131072, context: 131072}
  - id: "@cf/mistralai/mistral-small-3.1-24b-instruct"
    from: 2026-07-30
    input: 0.351
    output: 0.555
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 128000
    context: 128000
  - {id: "@cf/moonshotai/kimi-k2.5", from: 2026-05-11, until: 2026-07-30, input: 0.6, output: 3, cache_read: 0.1, context: 256000}
  - {id: "@cf/moonshotai/kimi-k2.6", from: 2026-05-11, until: 2026-11-17, input: 0.95, output: 4, cache_read: 0.16, context: 262144}
  - id: "@cf/moonshotai/kimi-k2.6"
    from: 2026-11-17
    input: 0.95
    output: 4
    cache_read: 0.16
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 256000
    context: 262144
    retired: true
  - {id: "@cf/moonshotai/kimi-k2.7-code", from: 2026-07-30, until: 2026-11-17, input: 0.95, output: 4, cache_read: 0.19, context: 262144}
  - id: "@cf/moonshotai/kimi-k2.7-code"
    from: 2026-11-17
    input: 0.95
    output: 4
    cache_read: 0.19
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
    retired: true
  - {id: "@cf/nvidia/nemotron-3-120b-a12b", from: 2026-05-11, until: 2026-11-17, input: 0.5, output: 1.5, context: 256000}
  - id: "@cf/nvidia/nemotron-3-120b-a12b"
    from: 2026-11-17
    input: 0.5
    output: 1.5
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 256000
    context: 256000
    retired: true
    listed_as: nvidia/nemotron-3-super-120b-a12b
  - {id: "@cf/openai/gpt-oss-120b", from: 2026-05-11, input: 0.35, output: 0.75, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 128000}
  - {id: "@cf/openai/gpt-oss-20b", from: 2026-05-11, input: 0.2, output: 0.3, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 128000}
  - {id: "@cf/qwen/qwen2.5-coder-32b-instruct", from: 2026-07-30, input: 0.66, output: 1, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 32768, context: 32768}
  - {id: "@cf/qwen/qwen3-30b-a3b-fp8", variant: fp8, from: 2026-07-30, until: 2026-11-17, input: 0.0509, output: 0.335, context: 32768}
  - id: "@cf/qwen/qwen3-30b-a3b-fp8"
    variant: fp8
    from: 2026-11-17
    input: 0.0509
    output: 0.335
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 32768
    context: 32768
    retired: true
  - id: "@cf/qwen/qwen3.8-27b"
    from: 2026-09-09
    input: 0.45
    output: 3.2
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
  - {id: "@cf/qwen/qwq-32b", from: 2026-07-30, until: 2026-11-17, input: 0.66, output: 1, context: 24000}
  - {id: "@cf/qwen/qwq-32b", from: 2026-11-17, input: 0.66, output: 1, tool_calls: false, structured_output: false, input_modalities: [text], max_output: 24000, context: 24000, retired: true}
  - id: "@cf/thinkingmachines/inkling-2-small"
    from: 2026-11-17
    input: 0.3
    output: 1
    cache_read: 0.1
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
  - {id: "@cf/zai-org/glm-4.7-flash", from: 2026-05-11, until: 2026-07-30, input: 0.06, output: 0.4, context: 131072}
  - {id: "@cf/zai-org/glm-4.7-flash", from: 2026-07-30, input: 0.0605, output: 0.4, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: "@cf/zai-org/glm-5.2", from: 2026-07-30, until: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.26, context: 262144}
  - id: "@cf/zai-org/glm-5.2"
    from: 2026-11-17
    input: 1.4
    output: 4.4
    cache_read: 0.26
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 256000
    context: 262144
    retired: true
  - {id: "@cf/zai-org/glm-5.3", from: 2026-09-09, input: 1.4, output: 4.4, cache_read: 0.26, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 1048576, context: 1048576}
  - {id: "@cf/zai-org/glm-5.3-flash", from: 2026-09-09, until: 2026-11-17, input: 0.15, output: 0.5, cache_read: 0.03, context: 1310720}
  - id: "@cf/zai-org/glm-5.3-flash"
    from: 2026-11-17
    input: 0.15
    output: 0.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
    retired: true
