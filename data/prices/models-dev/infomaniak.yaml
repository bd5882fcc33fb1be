# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: infomaniak
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: google/gemma-4-31B-it, from: 2026-09-09, input: 0.25, output: 0.5, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32768, context: 100000}
  - id: mistralai/Ministral-3-14B-Instruct-2512
    from: 2026-09-09
    input: 0.37
    output: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 25600
    context: 100000
  - {id: mistralai/Mistral-Small-4-119B-2603, from: 2026-09-09, input: 0.25, output: 0.93, tool_calls: true, input_modalities: [text, image], max_output: 256000, context: 256000}
  - {id: moonshotai/Kimi-K2.6, from: 2026-09-09, input: 0.74, output: 3.72, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 256000, context: 256000}
  - {id: nvidia/NVIDIA-Nemotron-3-Nano-30B-A3B-FP8, variant: fp8, from: 2026-09-09, until: 2026-11-17, input: 0.06, output: 0.25, context: 1000000}
  - id: nvidia/NVIDIA-Nemotron-3-Nano-30B-A3B-FP8
    variant: fp8
    from: 2026-11-17
    input: 0.06
    output: 0.25
    tool_calls: true
    input_modalities: [text]
    max_output: 262144
    context: 1000000
    retired: true
  - {id: Qwen/Qwen3.5-122B-A10B-FP8, variant: fp8, from: 2026-09-09, until: 2026-11-17, input: 0.5, output: 3.97, context: 200000}
  - id: Qwen/Qwen3.5-122B-A10B-FP8
    variant: fp8
    from: 2026-11-17
    input: 0.5
    output: 3.97
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 65536
    context: 200000
    retired: true
  - id: Qwen/Qwen3.5-397B-A17B-FP8
    variant: fp8
    from: 2026-09-09
    input: 0.99
    output: 4.46
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 65536
    context: 200000
  - {id: swiss-ai/Apertus-v1.5-70B, from: 2026-09-09, input: 0.87, output: 3.1, tool_calls: true, input_modalities: [text, image, audio], max_output: 8192, context: 100000}
