# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: perplexity
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: sonar, from: 2026-05-11, until: 2026-11-17, input: 1, output: 1, context: 128000}
  - {id: sonar, from: 2026-11-17, input: 1, output: 1, tool_calls: false, input_modalities: [text], max_output: 4096, context: 128000, retired: true}
  - {id: sonar-deep-research, from: 2026-05-11, until: 2026-11-17, input: 2, output: 8, reasoning: 3, context: 128000}
  - {id: sonar-deep-research, from: 2026-11-17, input: 2, output: 8, reasoning: 3, tool_calls: false, input_modalities: [text], max_output: 32768, context: 128000, retired: true}
  - {id: sonar-pro, from: 2026-05-11, until: 2026-11-17, input: 3, output: 15, context: 200000}
  - {id: sonar-pro, from: 2026-11-17, input: 3, output: 15, tool_calls: false, input_modalities: [text, image], max_output: 8192, context: 200000, retired: true}
  - {id: sonar-reasoning-pro, from: 2026-05-11, until: 2026-11-17, input: 2, output: 8, context: 128000}
  - {id: sonar-reasoning-pro, from: 2026-11-17, input: 2, output: 8, tool_calls: false, input_modalities: [text, image], max_output: 4096, context: 128000, retired: true}
