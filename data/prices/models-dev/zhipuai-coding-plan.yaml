# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: zhipuai-coding-plan
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: glm-4.6v, from: 2026-07-30, until: 2026-11-17, input: 0.3, output: 0.9, context: 128000, subscription: true}
