# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: berget
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: google/gemma-4-31B-it, from: 2026-05-11, until: 2026-11-17, input: 0.275, output: 0.55, context: 128000}
  - id: google/gemma-4-31B-it
    from: 2026-11-17
    input: 0.280375
    output: 0.56075
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video]
    max_output: 8192
    context: 128000
  - {id: meta-llama/Llama-3.3-70B-Instruct, from: 2026-05-11, until: 2026-09-09, input: 0.99, output: 0.99, context: 128000}
  - {id: mistralai/Mistral-Medium-3.5-128B, from: 2026-05-11, until: 2026-09-09, input: 1.65, output: 5.5, context: 262144}
  - {id: mistralai/Mistral-Small-3.2-24B-Instruct-2506, from: 2026-05-11, until: 2026-11-17, input: 0.33, output: 0.33, context: 32000}
  - id: mistralai/Mistral-Small-3.2-24B-Instruct-2506
    from: 2026-11-17
    input: 0.33645
    output: 0.33645
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 8192
    context: 32000
  - {id: moonshotai/Kimi-K2.6, from: 2026-07-30, until: 2026-09-09, input: 0.83, output: 3.85, cache_read: 0.16, context: 262144}
  - {id: moonshotai/Kimi-K3, from: 2026-07-30, until: 2026-11-17, input: 3, output: 15, context: 327680}
  - id: moonshotai/Kimi-K3
    from: 2026-11-17
    input: 3.3645
    output: 16.8225
    cache_read: 1.00935
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 32768
    context: 327680
  - {id: openai/gpt-oss-120b, from: 2026-05-11, until: 2026-07-30, input: 0.44, output: 0.99, context: 128000}
  - {id: openai/gpt-oss-120b, from: 2026-07-30, until: 2026-09-09, input: 0.22, output: 0.83, context: 128000}
  - {id: Qwen/Qwen3.8-27B-FP8, variant: fp8, from: 2026-09-09, input: 0.46, output: 3.48, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 65536, context: 262144}
  - {id: zai-org/GLM-4.7, from: 2026-05-11, until: 2026-09-09, input: 0.77, output: 2.75, context: 128000}
  - {id: zai-org/GLM-5.2, from: 2026-07-30, until: 2026-11-17, input: 1.54, output: 4.84, context: 524288}
  - {id: zai-org/GLM-5.2, from: 2026-11-17, input: 1.54, output: 4.84, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 32768, context: 524288, retired: true}
  - {id: zai-org/GLM-5.3-Flash, from: 2026-09-09, input: 0.29, output: 0.58, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 16384, context: 1048576}
