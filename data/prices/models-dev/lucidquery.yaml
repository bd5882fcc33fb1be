# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: lucidquery
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: lucidnova-rf1-100b, from: 2026-05-11, input: 2, output: 5, tool_calls: true, input_modalities: [text], max_output: 8000, context: 120000}
  - {id: lucidquery-agi-01-frontier, from: 2026-07-30, until: 2026-11-17, input: 4.5, output: 22, context: 300000}
  - {id: lucidquery-agi-01-frontier, from: 2026-11-17, input: 5.04675, output: 24.673, tool_calls: true, input_modalities: [text, image], max_output: 120000, context: 300000}
  - {id: lucidquery-agi-01-swift, from: 2026-07-30, until: 2026-11-17, input: 2.5, output: 15, context: 300000}
  - {id: lucidquery-agi-01-swift, from: 2026-11-17, input: 2.80375, output: 16.8225, tool_calls: true, input_modalities: [text, image], max_output: 120000, context: 300000}
  - {id: lucidquery-nexus-coder, from: 2026-05-11, input: 2, output: 5, tool_calls: true, input_modalities: [text], max_output: 60000, context: 250000}
