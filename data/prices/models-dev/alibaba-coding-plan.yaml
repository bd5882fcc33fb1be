# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: alibaba-coding-plan
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: qwen3.6-flash, from: 2026-07-30, until: 2026-11-17, input: 0.1875, output: 1.125, cache_write: 0.234375, context: 1000000, subscription: true}
  - {id: qwen3.7-max, from: 2026-07-30, until: 2026-11-17, input: 2.5, output: 7.5, cache_read: 0.5, cache_write: 3.125, context: 1000000, subscription: true}
