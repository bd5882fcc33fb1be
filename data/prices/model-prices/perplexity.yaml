# Written by `paretoboard import model-prices`, which may rewrite it. Remove this line to keep your edits.
source:
  title: model-prices
  url: "https://github.com/wakamex/model-prices"
  checked: 2026-10-26
  reporter: secondary
  licence: MIT
provider: perplexity
copies: [2026-10-26]
offers:
  - {id: sonar, from: 2025-09-19, until: 2026-10-19T18:07:43Z, input: 1, output: 1, observed: true}
  - {id: sonar, from: 2026-10-19T18:07:43Z, until: 2026-10-26, input: 0.25, output: 2.5, cache_read: 0.0625}
  - {id: sonar, from: 2026-10-26, input: 0.25, output: 2.5, cache_read: 0.0625, retired: true}
  - {id: sonar-deep-research, from: 2026-02-17, until: 2026-10-26, input: 2, output: 8, observed: true}
  - {id: sonar-deep-research, from: 2026-10-26, input: 2, output: 8, retired: true}
  - {id: sonar-pro, from: 2025-09-19, until: 2026-10-26, input: 3, output: 15, observed: true}
  - {id: sonar-pro, from: 2026-10-26, input: 3, output: 15, retired: true}
  - {id: sonar-reasoning, from: 2025-09-19, until: 2026-10-26, input: 1, output: 5, observed: true, note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."}
  - {id: sonar-reasoning-pro, from: 2025-09-19, until: 2026-10-26, input: 2, output: 8, observed: true}
  - {id: sonar-reasoning-pro, from: 2026-10-26, input: 2, output: 8, retired: true}
