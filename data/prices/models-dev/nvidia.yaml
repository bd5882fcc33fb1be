# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: nvidia
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek-ai/deepseek-v4-flash, from: 2026-05-11, until: 2026-07-30, input: 0.14, output: 0.28, cache_read: 0.028, context: 1048576}
  - {id: deepseek-ai/deepseek-v4-flash, from: 2026-07-30, until: 2026-11-17, input: 0.14, output: 0.28, cache_read: 0.0028, context: 1048576}
  - {id: deepseek-ai/deepseek-v4-pro, from: 2026-05-11, until: 2026-07-30, input: 1.74, output: 3.48, cache_read: 0.145, context: 1048576}
  - {id: deepseek-ai/deepseek-v4-pro, from: 2026-07-30, until: 2026-11-17, input: 0.435, output: 0.87, cache_read: 0.003625, context: 1048576}
  - {id: nvidia/nemotron-3-super-120b-a12b, from: 2026-05-11, until: 2026-11-17, input: 0.2, output: 0.8, context: 262144}
  - {id: nvidia/nemotron-3-ultra-550b-a55b, from: 2026-07-30, until: 2026-11-17, input: 0.5, output: 2.5, cache_read: 0.15, context: 1000000}
