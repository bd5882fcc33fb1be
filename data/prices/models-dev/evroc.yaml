# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: evroc
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: evroc/roc, from: 2026-07-30, input: 2.875, output: 11.516, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 262144, context: 262144}
  - {id: google/gemma-4-26B-A4B-it, from: 2026-07-30, input: 0.144, output: 0.575, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 32768, context: 262144}
  - {id: microsoft/Phi-4-multimodal-instruct, from: 2026-05-11, until: 2026-07-30, input: 0.24, output: 0.47, context: 32000}
  - {id: mistralai/devstral-small-2-24b-instruct-2512, from: 2026-05-11, until: 2026-07-30, input: 0.12, output: 0.47, context: 32768}
  - {id: mistralai/Magistral-Small-2509, from: 2026-05-11, until: 2026-07-30, input: 0.59, output: 2.36, context: 131072}
  - id: mistralai/Mistral-Medium-3.5-128B
    from: 2026-07-30
    input: 1.725
    output: 6.9
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 262144
    context: 262144
    listed_as: mistral/mistral-medium-2604
  - {id: mistralai/Voxtral-Small-24B-2507, from: 2026-05-11, until: 2026-07-30, input: 0.00236, output: 0.00236, context: 32000}
  - {id: mistralai/Voxtral-Small-24B-2507, from: 2026-07-30, until: 2026-11-17, input: 0.0023, output: 0.0023, context: 32000}
  - {id: moonshotai/Kimi-K2.5, from: 2026-05-11, until: 2026-07-30, input: 1.47, output: 5.9, context: 262144}
  - {id: moonshotai/Kimi-K2.6, from: 2026-07-30, input: 1.4375, output: 5.75, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 262144, context: 262144}
  - {id: nvidia/Llama-3.3-70B-Instruct-FP8, variant: fp8, from: 2026-05-11, until: 2026-07-30, input: 1.18, output: 1.18, context: 131072}
  - {id: nvidia/Llama-3.3-70B-Instruct-FP8, variant: fp8, from: 2026-07-30, input: 1.15, output: 1.15, tool_calls: true, input_modalities: [text], max_output: 4096, context: 128000}
  - {id: openai/gpt-oss-120b, from: 2026-05-11, until: 2026-07-30, input: 0.24, output: 0.94, context: 65536}
  - {id: openai/gpt-oss-120b, from: 2026-07-30, input: 0.23, output: 0.92, tool_calls: true, input_modalities: [text], max_output: 65536, context: 65536}
  - {id: Qwen/Qwen3-30B-A3B-Instruct-2507-FP8, variant: fp8, from: 2026-05-11, until: 2026-07-30, input: 0.35, output: 1.42, context: 64000}
  - {id: Qwen/Qwen3-VL-30B-A3B-Instruct, from: 2026-05-11, until: 2026-07-30, input: 0.24, output: 0.94, context: 100000}
  - {id: Qwen/Qwen3-VL-30B-A3B-Instruct, from: 2026-07-30, until: 2026-09-09, input: 0.23, output: 0.92, context: 100000}
  - {id: Qwen/Qwen3.6-35B-A3B, from: 2026-09-09, input: 0.345, output: 1.38, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 65536, context: 262144}
  - {id: Qwen/Qwen3.6-35B-A3B-FP8, variant: fp8, from: 2026-07-30, until: 2026-09-09, input: 0.345, output: 1.38, context: 262144}
  - {id: Qwen/Qwen3.8-27B, from: 2026-09-09, input: 0.87, output: 3.5, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 262144, context: 262144}
  - {id: zai-org/GLM-5.2, from: 2026-07-30, input: 1.4375, output: 5.75, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 524288}
