# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: watsonx
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: ibm/granite-4-h-small, from: 2026-09-09, input: 0.0636, output: 0.265, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: meta-llama/llama-3-3-70b-instruct, from: 2026-09-09, input: 0.7526, output: 0.7526, tool_calls: true, input_modalities: [text], max_output: 4096, context: 131072}
  - id: meta-llama/llama-4-maverick-17b-128e-instruct-fp8
    variant: fp8
    from: 2026-09-09
    input: 0.371
    output: 1.484
    tool_calls: true
    input_modalities: [text, image]
    max_output: 8192
    context: 131072
  - id: mistralai/mistral-small-3-1-24b-instruct-2503
    from: 2026-09-09
    input: 0.106
    output: 0.318
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 16384
    context: 131072
  - {id: openai/gpt-oss-120b, from: 2026-09-09, input: 0.159, output: 0.636, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 131072}
