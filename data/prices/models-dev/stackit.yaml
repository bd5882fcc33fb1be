# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: stackit
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: cortecs/Llama-3.3-70B-Instruct-FP8-Dynamic, from: 2026-05-11, until: 2026-07-30, input: 0.49, output: 0.71, context: 128000}
  - id: cortecs/Llama-3.3-70B-Instruct-FP8-Dynamic
    from: 2026-07-30
    input: 0.53
    output: 0.76
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 4096
    context: 128000
    listed_as: meta/llama-3.3-70b-instruct
  - {id: google/gemma-3-27b-it, from: 2026-05-11, until: 2026-07-30, input: 0.49, output: 0.71, context: 37000}
  - {id: google/gemma-3-27b-it, from: 2026-07-30, until: 2026-11-17, input: 0.53, output: 0.76, context: 37000}
  - {id: google/gemma-3-27b-it, from: 2026-11-17, input: 0.53, output: 0.76, tool_calls: false, structured_output: false, input_modalities: [text, image], max_output: 4096, context: 37000, retired: true}
  - {id: neuralmagic/Meta-Llama-3.1-8B-Instruct-FP8, variant: fp8, from: 2026-05-11, until: 2026-07-30, input: 0.16, output: 0.27, context: 128000}
  - {id: neuralmagic/Mistral-Nemo-Instruct-2407-FP8, variant: fp8, from: 2026-05-11, until: 2026-07-30, input: 0.49, output: 0.71, context: 128000}
  - {id: openai/gpt-oss-120b, from: 2026-05-11, until: 2026-07-30, input: 0.49, output: 0.71, context: 131000}
  - {id: openai/gpt-oss-120b, from: 2026-07-30, input: 0.53, output: 0.76, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 8192, context: 131000}
  - {id: openai/gpt-oss-20b, from: 2026-07-30, input: 0.18, output: 0.29, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 8192, context: 131072}
  - {id: Qwen/Qwen3-VL-235B-A22B-Instruct-FP8, variant: fp8, from: 2026-05-11, until: 2026-07-30, input: 1.64, output: 1.91, context: 218000}
  - id: Qwen/Qwen3-VL-235B-A22B-Instruct-FP8
    variant: fp8
    from: 2026-07-30
    input: 1.76
    output: 2.05
    tool_calls: true
    structured_output: false
    input_modalities: [text, image]
    max_output: 16384
    context: 218000
  - {id: Qwen/Qwen3.6-27B, from: 2026-07-30, until: 2026-11-17, input: 0.53, output: 0.76, context: 262144}
  - {id: Qwen/Qwen3.6-27B, from: 2026-11-17, input: 0.53, output: 0.76, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 16384, context: 262144, retired: true}
