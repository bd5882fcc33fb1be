# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: inference
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: google/gemma-3, from: 2026-05-11, input: 0.15, output: 0.3, tool_calls: true, input_modalities: [text, image], max_output: 4096, context: 125000}
  - {id: meta/llama-3.1-8b-instruct, from: 2026-05-11, until: 2026-11-17, input: 0.025, output: 0.025, context: 16000}
  - {id: meta/llama-3.1-8b-instruct, from: 2026-11-17, input: 0.025, output: 0.025, tool_calls: true, input_modalities: [text], max_output: 4096, context: 16000, retired: true}
  - {id: meta/llama-3.2-11b-vision-instruct, from: 2026-05-11, until: 2026-11-17, input: 0.055, output: 0.055, context: 16000}
  - {id: meta/llama-3.2-11b-vision-instruct, from: 2026-11-17, input: 0.055, output: 0.055, tool_calls: true, input_modalities: [text, image], max_output: 4096, context: 16000, retired: true}
  - {id: meta/llama-3.2-1b-instruct, from: 2026-05-11, input: 0.01, output: 0.01, tool_calls: true, input_modalities: [text], max_output: 4096, context: 16000}
  - {id: meta/llama-3.2-3b-instruct, from: 2026-05-11, input: 0.02, output: 0.02, tool_calls: true, input_modalities: [text], max_output: 4096, context: 16000}
  - {id: mistral/mistral-nemo-12b-instruct, from: 2026-05-11, until: 2026-11-17, input: 0.038, output: 0.1, context: 16000}
  - id: mistral/mistral-nemo-12b-instruct
    from: 2026-11-17
    input: 0.038
    output: 0.1
    tool_calls: true
    input_modalities: [text]
    max_output: 4096
    context: 16000
    retired: true
    listed_as: mistral/mistral-nemo
  - {id: osmosis/osmosis-structure-0.6b, from: 2026-05-11, until: 2026-11-17, input: 0.1, output: 0.5, context: 4000}
  - {id: osmosis/osmosis-structure-0.6b, from: 2026-11-17, input: 0.1, output: 0.5, tool_calls: true, input_modalities: [text], max_output: 2048, context: 4000, retired: true}
  - {id: qwen/qwen-2.5-7b-vision-instruct, from: 2026-05-11, until: 2026-11-17, input: 0.2, output: 0.2, context: 125000}
  - {id: qwen/qwen-2.5-7b-vision-instruct, from: 2026-11-17, input: 0.2, output: 0.2, tool_calls: true, input_modalities: [text, image], max_output: 4096, context: 125000, retired: true}
