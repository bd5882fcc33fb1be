# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: amd
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: DeepSeek-V4-Flash, from: 2026-09-09, until: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.0028, context: 1000000, listed_as: deepseek/deepseek-v4-flash-0731}
  - {id: DeepSeek-V4-Flash-Vision-Exp, from: 2026-09-09, until: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.0028, context: 1000000}
  - {id: MiniCPM5-1B, from: 2026-09-09, until: 2026-11-17, input: 0.124, output: 0.7425, cache_read: 0.124, context: 131072}
  - {id: Qwen3.8-Flash-Next, from: 2026-09-09, until: 2026-11-17, input: 0.15, output: 0.47, cache_read: 0.016, context: 262144}
