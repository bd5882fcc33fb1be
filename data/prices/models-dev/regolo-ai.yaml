# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: regolo-ai
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: apertus-70b, from: 2026-09-09, input: 0.46, output: 2.42, tool_calls: true, input_modalities: [text], max_output: 30000, context: 30000}
  - {id: brick-complexity-pro, from: 2026-09-09, input: 0.12, output: 0.46, tool_calls: true, input_modalities: [text, image], max_output: 15000, context: 100000}
  - id: gemma4-31b
    from: 2026-09-09
    input: 0.46
    output: 2.42
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 100000
    context: 100000
    listed_as: google/gemma-4-31b-it
  - {id: glm5.2, from: 2026-09-09, input: 2.31, output: 6, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 96000, context: 96000}
  - {id: gpt-oss-120b, from: 2026-05-11, until: 2026-11-17, input: 1, output: 4.2, context: 128000}
  - {id: gpt-oss-120b, from: 2026-11-17, input: 1.1215, output: 4.7103, tool_calls: true, input_modalities: [text], max_output: 16384, context: 128000}
  - {id: gpt-oss-20b, from: 2026-05-11, until: 2026-11-17, input: 0.4, output: 1.8, context: 128000}
  - {id: gpt-oss-20b, from: 2026-11-17, input: 0.11215, output: 0.47103, tool_calls: true, input_modalities: [text], max_output: 16384, context: 128000}
  - {id: llama-3.1-8b-instruct, from: 2026-05-11, until: 2026-09-09, input: 0.05, output: 0.25, context: 120000}
  - {id: llama-3.3-70b-instruct, from: 2026-05-11, until: 2026-11-17, input: 0.6, output: 2.7, context: 128000}
  - {id: llama-3.3-70b-instruct, from: 2026-11-17, input: 0.6, output: 2.7, tool_calls: true, input_modalities: [text], max_output: 16384, context: 128000, retired: true}
  - {id: minimax-m2.5, from: 2026-05-11, until: 2026-09-09, input: 0.8, output: 3.5, context: 190000}
  - {id: mistral-small-4-119b, from: 2026-05-11, until: 2026-11-17, input: 0.75, output: 3, context: 256000}
  - id: mistral-small-4-119b
    from: 2026-11-17
    input: 0.56075
    output: 2.35515
    tool_calls: true
    input_modalities: [text, image]
    max_output: 16384
    context: 256000
    listed_as: mistral/mistral-small-2603
  - {id: mistral-small3.2, from: 2026-05-11, until: 2026-09-09, input: 0.5, output: 2.2, context: 120000}
  - {id: qwen3-coder-next, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 1.2, context: 262144}
  - {id: qwen3-coder-next, from: 2026-11-17, input: 0.3, output: 1.2, tool_calls: true, input_modalities: [text], max_output: 16384, context: 262144, retired: true}
  - {id: qwen3.5-122b, from: 2026-05-11, until: 2026-11-17, input: 0.9, output: 3.6, context: 262144}
  - {id: qwen3.5-122b, from: 2026-11-17, input: 1.1215, output: 4.7103, tool_calls: true, input_modalities: [text, image], max_output: 16384, context: 262144, listed_as: qwen/qwen3.5-122b-a10b}
  - {id: qwen3.5-9b, from: 2026-05-11, until: 2026-11-17, input: 0.15, output: 0.6, context: 262144}
  - {id: qwen3.5-9b, from: 2026-11-17, input: 0.078505, output: 0.392525, tool_calls: true, input_modalities: [text, image], max_output: 8192, context: 262144}
  - {id: qwen3.8-27b, from: 2026-09-09, input: 0.58, output: 2.42, tool_calls: true, structured_output: true, input_modalities: [text, image, video], max_output: 120000, context: 120000}
