# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: augure
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: open-glm-5-3, from: 2026-11-17, input: 2.14, output: 4.99, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 49152, context: 262144, listed_as: zai/glm-5.3}
  - id: open-qwen-3.8-flash-next
    from: 2026-11-17
    input: 1.42
    output: 2.85
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 32768
    context: 262144
    listed_as: qwen/qwen3.8-flash-next
  - {id: ossington-4-1, from: 2026-11-17, input: 1.78, output: 4.27, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 32768, context: 262144}
  - {id: ossington-5, from: 2026-11-17, input: 1.07, output: 2.14, cache_read: 0.43, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 32768, context: 262144}
  - {id: rosedale-1, from: 2026-11-17, input: 1.78, output: 4.27, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 32768, context: 1048576}
  - {id: tofino-3, from: 2026-11-17, input: 0.43, output: 1.42, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 16384, context: 262144}
