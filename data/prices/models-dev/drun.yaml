# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: drun
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: public/deepseek-r1, from: 2026-05-11, input: 0.55, output: 2.2, tool_calls: true, input_modalities: [text], max_output: 32000, context: 131072}
  - {id: public/deepseek-v3, from: 2026-05-11, input: 0.28, output: 1.1, tool_calls: true, input_modalities: [text], max_output: 8192, context: 131072}
  - {id: public/minimax-m25, from: 2026-05-11, input: 0.29, output: 1.16, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800, listed_as: minimax/minimax-m2.5}
