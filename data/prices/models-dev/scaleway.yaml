# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: scaleway
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek-r1-distill-llama-70b, from: 2026-05-11, until: 2026-07-30, input: 0.9, output: 0.9, context: 32000}
  - {id: deepseek-v4-flash-0731, from: 2026-09-09, input: 0.468, output: 0.936, cache_read: 0.0936, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32768, context: 256000}
  - id: deepseek-v4.1-flash-1017
    from: 2026-11-17
    input: 0.672
    output: 2.016
    cache_read: 0.134
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 256000
  - {id: devstral-2-123b-instruct-2512, from: 2026-05-11, until: 2026-07-30, input: 0.4, output: 2, context: 256000}
  - {id: devstral-2-123b-instruct-2512, from: 2026-07-30, until: 2026-09-09, input: 0.4, output: 2, context: 256000, retired: true}
  - {id: gemma-3-27b-it, from: 2026-05-11, until: 2026-09-09, input: 0.25, output: 0.5, context: 40000}
  - {id: gemma-4-26b-a4b-it, from: 2026-07-30, until: 2026-11-17, input: 0.25, output: 0.5, context: 256000}
  - {id: gemma-4-26b-a4b-it, from: 2026-11-17, input: 0.280375, output: 0.56075, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 16384, context: 256000}
  - {id: glm-5.2, from: 2026-07-30, until: 2026-11-17, input: 1.8, output: 5.5, context: 256000}
  - {id: glm-5.2, from: 2026-11-17, input: 2.0187, output: 6.16825, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 256000}
  - {id: glm-5.3, from: 2026-11-17, input: 2.01, output: 6.15, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 256000}
  - {id: gpt-oss-120b, from: 2026-05-11, until: 2026-11-17, input: 0.15, output: 0.6, context: 128000}
  - {id: gpt-oss-120b, from: 2026-11-17, input: 0.168225, output: 0.6729, tool_calls: true, input_modalities: [text], max_output: 128000, context: 128000}
  - {id: llama-3.1-8b-instruct, from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 0.2, context: 128000}
  - {id: llama-3.3-70b-instruct, from: 2026-05-11, until: 2026-11-17, input: 0.9, output: 0.9, context: 100000}
  - {id: llama-3.3-70b-instruct, from: 2026-11-17, input: 1.00935, output: 1.00935, tool_calls: true, input_modalities: [text], max_output: 16384, context: 100000}
  - {id: mistral-medium-3.5-128b, from: 2026-07-30, until: 2026-11-17, input: 1.5, output: 7.5, context: 256000}
  - id: mistral-medium-3.5-128b
    from: 2026-11-17
    input: 1.68225
    output: 8.41125
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 16384
    context: 256000
    listed_as: mistral/mistral-medium-2604
  - {id: mistral-nemo-instruct-2407, from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 0.2, context: 128000}
  - {id: mistral-small-3.2-24b-instruct-2506, from: 2026-05-11, until: 2026-11-17, input: 0.15, output: 0.35, context: 128000}
  - {id: mistral-small-3.2-24b-instruct-2506, from: 2026-11-17, input: 0.168225, output: 0.392525, tool_calls: true, input_modalities: [text, image], max_output: 32768, context: 128000}
  - {id: pixtral-12b-2409, from: 2026-05-11, until: 2026-11-17, input: 0.2, output: 0.2, context: 128000}
  - {id: qwen3-235b-a22b-instruct-2507, from: 2026-05-11, until: 2026-07-30, input: 0.75, output: 2.25, context: 260000}
  - {id: qwen3-235b-a22b-instruct-2507, from: 2026-07-30, until: 2026-11-17, input: 0.75, output: 2.25, reasoning: 8.4, context: 260000}
  - {id: qwen3-235b-a22b-instruct-2507, from: 2026-11-17, input: 0.841125, output: 2.523375, tool_calls: true, input_modalities: [text], max_output: 16384, context: 260000}
  - {id: qwen3-coder-30b-a3b-instruct, from: 2026-05-11, until: 2026-11-17, input: 0.2, output: 0.8, context: 128000}
  - {id: qwen3.5-397b-a17b, from: 2026-05-11, until: 2026-11-17, input: 0.6, output: 3.6, context: 256000}
  - {id: qwen3.5-397b-a17b, from: 2026-11-17, input: 0.6729, output: 4.0374, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 16384, context: 256000}
  - {id: qwen3.6-35b-a3b, from: 2026-07-30, until: 2026-11-17, input: 0.25, output: 1.5, context: 128000}
  - {id: qwen3.6-35b-a3b, from: 2026-11-17, input: 0.280375, output: 1.68225, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 16384, context: 128000}
  - id: qwen3.8-27b
    from: 2026-11-17
    input: 0.684
    output: 3.762
    cache_read: 0.137
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 32768
    context: 262144
  - {id: voxtral-small-24b-2507, from: 2026-05-11, until: 2026-09-09, input: 0.15, output: 0.35, context: 32000}
