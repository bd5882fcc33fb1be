# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: hyper
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek-v4-flash, from: 2026-07-30, until: 2026-11-17, input: 0.2, output: 0.4, cache_read: 0.04, context: 1000000}
  - {id: deepseek-v4-flash-0731, from: 2026-09-09, until: 2026-11-17, input: 0.44, output: 1.32, cache_read: 0.044, context: 1000000}
  - {id: deepseek-v4-pro, from: 2026-07-30, until: 2026-11-17, input: 2.4, output: 4.8, cache_read: 0.2, context: 1000000}
  - id: deepseek-v4-pro-0813
    from: 2026-09-09
    input: 1.437216
    output: 4.311648
    cache_read: 0.047907
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 262144
    context: 1000000
  - id: deepseek-v4.1-flash-1017
    from: 2026-11-17
    input: 0.33
    output: 1.31
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 1000000
  - {id: deepseek-v4.1-flash-1017-economy, from: 2026-11-17, input: 0.2, output: 0.6, cache_read: 0.01, tool_calls: true, input_modalities: [text, image], max_output: 384000, context: 1000000}
  - {id: gemma-4-26b-a4b-it, from: 2026-07-30, until: 2026-09-09, input: 0.116, output: 0.408, cache_write: 0.058, context: 256000}
  - {id: gemma-4-26b-a4b-it, from: 2026-09-09, until: 2026-11-17, input: 0.106, output: 0.368, cache_write: 0.053, context: 256000}
  - {id: gemma-4-26b-a4b-it, from: 2026-11-17, input: 0.098, output: 0.334, cache_read: 0.049, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 25600, context: 256000}
  - {id: glm-5, from: 2026-07-30, until: 2026-09-09, input: 0.81, output: 2.624, cache_write: 0.405, context: 202752}
  - {id: glm-5, from: 2026-09-09, until: 2026-11-17, input: 0.86, output: 2.784, cache_write: 0.43, context: 202752}
  - {id: glm-5.1, from: 2026-07-30, until: 2026-09-09, input: 1.52432, output: 4.79072, cache_read: 0.283088, context: 202800}
  - {id: glm-5.1, from: 2026-09-09, until: 2026-11-17, input: 1.358, output: 4.268, cache_write: 0.679, context: 202750}
  - {id: glm-5.2, from: 2026-07-30, until: 2026-09-09, input: 1.4, output: 4.4, cache_read: 0.28, context: 1000000}
  - {id: glm-5.2, from: 2026-09-09, until: 2026-11-17, input: 1.52432, output: 4.79072, cache_read: 0.152432, context: 1000000}
  - {id: glm-5.3, from: 2026-09-09, input: 1.52432, output: 4.79072, cache_read: 0.283088, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128000, context: 1000000}
  - id: glm-5.3-flash
    from: 2026-09-09
    input: 0.16332
    output: 0.5444
    cache_read: 0.031575
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1048576
  - {id: gpt-oss-120b, from: 2026-07-30, until: 2026-11-17, input: 0.178, output: 0.68, cache_write: 0.089, context: 128072}
  - {id: gpt-oss-120b, from: 2026-11-17, input: 0.178, output: 0.68, cache_read: 0.089, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 13107, context: 131072}
  - {id: inkling, from: 2026-09-09, input: 1.0888, output: 4.40964, cache_read: 0.185096, tool_calls: true, input_modalities: [text, image], max_output: 65536, context: 1048576}
  - {id: kimi-k2-thinking, from: 2026-09-09, until: 2026-11-17, input: 0.6, output: 2.5, cache_write: 0.3, context: 262144}
  - {id: kimi-k2.5, from: 2026-07-30, until: 2026-09-09, input: 0.528, output: 2.79, cache_write: 0.264, context: 262144}
  - {id: kimi-k2.5, from: 2026-09-09, until: 2026-11-17, input: 0.5584, output: 2.935, cache_write: 0.2792, context: 262144}
  - {id: kimi-k2.6, from: 2026-07-30, until: 2026-09-09, input: 0.95, output: 4, cache_write: 0.16, context: 262000}
  - {id: kimi-k2.6, from: 2026-09-09, until: 2026-11-17, input: 1.03436, output: 4.3552, cache_read: 0.174208, context: 262000}
  - {id: kimi-k2.7-code, from: 2026-07-30, until: 2026-09-09, input: 0.95, output: 4, cache_read: 0.19, context: 256000}
  - {id: kimi-k2.7-code, from: 2026-09-09, until: 2026-11-17, input: 1.03436, output: 4.3552, cache_read: 0.206872, context: 262000}
  - {id: kimi-k3, from: 2026-09-09, input: 3.2664, output: 16.332, cache_read: 0.32664, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 16000, context: 1048576}
  - {id: kimi-k3.1-pro, from: 2026-11-17, input: 2.2, output: 11, cache_read: 0.22, tool_calls: true, input_modalities: [text, image], max_output: 262144, context: 1000000}
  - {id: llama-3.3-70b-instruct, from: 2026-07-30, until: 2026-11-17, input: 0.6066, output: 1.0386, cache_write: 0.3033, context: 128000}
  - {id: llama-4-maverick-17b-128e-instruct-fp8, variant: fp8, from: 2026-07-30, until: 2026-09-09, input: 0.284, output: 0.934, cache_write: 0.142, context: 430000}
  - {id: llama-4-maverick-17b-128e-instruct-fp8, variant: fp8, from: 2026-09-09, until: 2026-11-17, input: 0.274, output: 0.8992, cache_write: 0.137, context: 430000}
  - {id: minimax-m2.7, from: 2026-07-30, until: 2026-09-09, input: 0.41, output: 1.52, cache_write: 0.205, context: 204800}
  - {id: minimax-m2.7, from: 2026-09-09, until: 2026-11-17, input: 0.458, output: 1.712, cache_write: 0.229, context: 262100}
  - {id: minimax-m3, from: 2026-09-09, input: 0.32664, output: 1.30656, cache_read: 0.064239, tool_calls: true, input_modalities: [text, image], max_output: 512000, context: 512000}
  - {id: muse-spark-open, from: 2026-11-17, input: 1.4, output: 4.65, cache_read: 0.17, tool_calls: true, input_modalities: [text, image], max_output: 1048576, context: 1048576}
  - {id: prism, from: 2026-11-17, input: 2.2, output: 11, cache_read: 0.22, tool_calls: true, input_modalities: [text, image], max_output: 131072, context: 1000000}
  - {id: prism-core, from: 2026-11-17, input: 1.52432, output: 4.79072, cache_read: 0.283088, tool_calls: true, input_modalities: [text, image], max_output: 131072, context: 1000000}
  - {id: prism-flash, from: 2026-11-17, input: 0.33, output: 1.31, cache_read: 0.03, tool_calls: true, input_modalities: [text, image], max_output: 131072, context: 1000000}
  - {id: qwen3-coder-480b-a35b-instruct-int4-mixed-ar, from: 2026-07-30, until: 2026-09-09, input: 0.569, output: 2.135, cache_write: 0.2845, context: 106000}
  - {id: qwen3-coder-480b-a35b-instruct-int4-mixed-ar, from: 2026-09-09, until: 2026-11-17, input: 0.445, output: 2.145, cache_write: 0.2225, context: 106000}
  - {id: qwen3-next-80b-a3b-instruct, from: 2026-07-30, until: 2026-11-17, input: 0.1175, output: 1.136, cache_write: 0.05875, context: 262144}
  - {id: qwen3.6-flash, from: 2026-07-30, until: 2026-11-17, input: 1, output: 4, cache_read: 0.1, cache_write: 1.25, context: 1000000}
  - {id: qwen3.6-max, from: 2026-07-30, until: 2026-11-17, input: 2, output: 12, cache_read: 0.2, cache_write: 2.5, context: 256000}
  - {id: qwen3.6-plus, from: 2026-07-30, until: 2026-11-17, input: 2, output: 6, cache_read: 0.2, cache_write: 2.5, context: 1000000}
  - {id: qwen3.7-flash, from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 0.8, cache_read: 0.04, context: 1000000}
  - {id: qwen3.7-max, from: 2026-07-30, until: 2026-11-17, input: 2.5, output: 7.5, cache_read: 0.5, context: 1000000}
  - {id: qwen3.7-plus, from: 2026-07-30, until: 2026-11-17, input: 1.2, output: 4.8, cache_read: 0.24, context: 1000000}
  - {id: qwen3.8-2.4t-a95b, from: 2026-09-09, input: 2, output: 6, cache_read: 0.25, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128000, context: 1000000}
  - {id: qwen3.8-27b, from: 2026-09-09, input: 0.5, output: 3, cache_read: 0.1, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - {id: qwen3.8-flash, from: 2026-09-09, input: 0.15, output: 0.47, cache_read: 0.016, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
  - {id: qwen3.8-max, from: 2026-09-09, input: 2, output: 6, cache_read: 0.25, tool_calls: true, input_modalities: [text, image], max_output: 65536, context: 1000000, listed_as: qwen/qwen3.8-max-preview}
  - {id: qwen4-max, from: 2026-11-17, input: 1.5, output: 4.5, cache_read: 0.075, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 1000000}
