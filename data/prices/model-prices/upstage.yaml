# Written by `paretoboard import model-prices`, which may rewrite it. Remove this line to keep your edits.
source:
  title: model-prices
  url: "https://github.com/wakamex/model-prices"
  checked: 2026-10-26
  reporter: secondary
  licence: MIT
provider: upstage
copies: [2026-10-26]
offers:
  - {id: solar-mini, from: 2025-07-27, input: 0.15, output: 0.15, observed: true}
  - {id: solar-mini-4, from: 2026-10-08, until: 2026-10-11, input: 0.03, output: 0.12, cache_read: 0.003, observed: true}
  - {id: solar-mini-4, from: 2026-10-11, until: 2026-10-23, input: 0.05, output: 0.2, cache_read: 0.005, observed: true}
  - {id: solar-mini-4, from: 2026-10-23, input: 0.1, output: 0.4, cache_read: 0.01, observed: true}
  - {id: solar-mini4, from: 2026-10-18, input: 0.1, output: 0.4, cache_read: 0.01, observed: true}
  - {id: solar-pro2, from: 2025-07-27, until: 2026-10-07, input: 0.25, output: 0.25, observed: true}
  - {id: solar-pro2, from: 2026-10-07, input: 0.15, output: 0.6, cache_read: 0.015}
  - {id: solar-pro3, from: 2026-01-13, until: 2026-10-07, input: 0.25, output: 0.25, observed: true}
  - {id: solar-pro3, from: 2026-10-07, input: 0.15, output: 0.6, cache_read: 0.015}
  - {id: solar-pro4, from: 2026-08-11, until: 2026-09-11, input: 0.03, output: 0.12, cache_read: 0.006}
  - {id: solar-pro4, from: 2026-09-11, until: 2026-10-20, input: 0.09, output: 0.36, cache_read: 0.018}
  - {id: solar-pro4, from: 2026-10-20, input: 0.3, output: 1.2, cache_read: 0.06, observed: true}
