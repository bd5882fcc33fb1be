# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: v0
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: v0-1.0-md, from: 2026-05-11, until: 2026-11-17, input: 3, output: 15, context: 128000}
  - {id: v0-1.5-lg, from: 2026-05-11, until: 2026-11-17, input: 15, output: 75, context: 512000}
  - {id: v0-1.5-md, from: 2026-05-11, until: 2026-11-17, input: 3, output: 15, context: 128000}
