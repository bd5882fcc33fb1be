# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: lilac
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: google/gemma-4-31b-it, from: 2026-07-30, until: 2026-11-17, input: 0.11, output: 0.35, context: 262100}
  - {id: minimaxai/minimax-m3, from: 2026-07-30, until: 2026-11-17, input: 0.28, output: 1.1, cache_read: 0.05, context: 1048576}
  - {id: moonshotai/kimi-k2.6, from: 2026-07-30, until: 2026-11-17, input: 0.7, output: 3.5, cache_read: 0.2, context: 262144}
  - {id: zai-org/glm-5.2, from: 2026-07-30, until: 2026-11-17, input: 0.9, output: 3, cache_read: 0.27, context: 524288}
