# Written by `paretoboard import model-prices`, which may rewrite it. Remove this line to keep your edits.
source:
  title: model-prices
  url: "https://github.com/wakamex/model-prices"
  checked: 2026-10-26
  reporter: secondary
  licence: MIT
provider: cognition
copies: [2026-10-26]
offers:
  - {id: adaptive, from: 2026-07-30, input: 0.5, output: 2, cache_read: 0.1, cache_write: 0.5, observed: true}
  - {id: arena-fast, variant: fast, from: 2026-07-30, input: 0.1, output: 0.5, observed: true}
  - {id: arena-mixed, from: 2026-07-30, input: 1, output: 5, cache_read: 0.1, cache_write: 1.25, observed: true}
  - {id: arena-smart, from: 2026-07-30, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, observed: true}
  - {id: swe-1-6, from: 2026-09-12, input: 0.5, output: 2.5, cache_read: 0.2, observed: true}
  - {id: swe-1-6-fast, variant: fast, from: 2026-07-30, until: 2026-09-12, input: 0.3, output: 1.5, cache_read: 0.03, observed: true}
  - {id: swe-1-6-fast, variant: fast, from: 2026-09-12, input: 0.5, output: 2.5, cache_read: 0.2, observed: true}
  - {id: swe-1-7, from: 2026-09-12, input: 0.5, output: 2.5, cache_read: 0.2, observed: true}
  - {id: swe-1-7-lightning, from: 2026-07-30, input: 2.5, output: 12.5, cache_read: 1, observed: true}
  - {id: swe-1-7-lightning-medium, from: 2026-09-12, input: 2.5, output: 12.5, cache_read: 1, observed: true}
  - {id: swe-1-7-medium, from: 2026-09-12, input: 0.5, output: 2.5, cache_read: 0.2, observed: true}
  - {id: swe-2-high, from: 2026-09-12, input: 0.75, output: 3.75, cache_read: 0.075, observed: true}
  - {id: swe-2-max, from: 2026-09-12, input: 0.75, output: 3.75, cache_read: 0.075, observed: true}
  - {id: swe-2-medium, from: 2026-09-12, input: 0.75, output: 3.75, cache_read: 0.075, observed: true}
