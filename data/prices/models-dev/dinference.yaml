# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: dinference
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: glm-4.7, from: 2026-05-11, input: 0.45, output: 1.65, tool_calls: true, input_modalities: [text], max_output: 128000, context: 200000}
  - {id: glm-5, from: 2026-05-11, input: 0.75, output: 2.4, tool_calls: true, input_modalities: [text], max_output: 128000, context: 200000}
  - {id: glm-5.1, from: 2026-05-11, until: 2026-11-17, input: 1.25, output: 3.89, context: 200000}
  - {id: glm-5.1, from: 2026-11-17, input: 1.25, output: 3.89, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128000, context: 200000, retired: true}
  - {id: glm-5.2, from: 2026-07-30, until: 2026-11-17, input: 1.25, output: 3.89, context: 1000000}
  - {id: glm-5.2, from: 2026-11-17, input: 1.25, output: 3.89, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 128000, context: 1000000, retired: true}
  - {id: gpt-oss-120b, from: 2026-05-11, input: 0.0675, output: 0.27, tool_calls: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: minimax-m2.5, from: 2026-05-11, until: 2026-11-17, input: 0.22, output: 0.88, context: 200000}
  - {id: minimax-m2.5, from: 2026-11-17, input: 0.22, output: 0.88, tool_calls: true, input_modalities: [text], max_output: 32000, context: 200000, retired: true}
