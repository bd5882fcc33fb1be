# Written by `paretoboard import model-prices`, which may rewrite it. Remove this line to keep your edits.
source:
  title: model-prices
  url: "https://github.com/wakamex/model-prices"
  checked: 2026-10-26
  reporter: secondary
  licence: MIT
provider: minimax
copies: [2026-10-26]
offers:
  - {id: MiniMax-M2, from: 2025-11-14, until: 2026-10-07, input: 0.3, output: 1.2, observed: true}
  - {id: MiniMax-M2, from: 2026-10-07, until: 2026-10-26, input: 0.3, output: 1.2, cache_read: 0.03, cache_write: 0.375}
  - {id: MiniMax-M2, from: 2026-10-26, input: 0.3, output: 1.2, cache_read: 0.03, cache_write: 0.375, retired: true}
  - {id: MiniMax-M2.1, from: 2025-12-23, until: 2026-08-01, input: 0.3, output: 1.2, observed: true}
  - {id: MiniMax-M2.1, from: 2026-08-01, until: 2026-10-26, input: 0.3, output: 1.2, cache_read: 0.03, cache_write: 0.375, observed: true}
  - {id: MiniMax-M2.1, from: 2026-10-26, input: 0.3, output: 1.2, cache_read: 0.03, cache_write: 0.375, retired: true}
  - {id: MiniMax-M2.1-highspeed, variant: highspeed, from: 2026-06-09, input: 0.6, output: 2.4, cache_read: 0.03, cache_write: 0.375, observed: true}
  - {id: MiniMax-M2.5, from: 2026-02-12, until: 2026-10-26, input: 0.3, output: 1.2, cache_read: 0.03, cache_write: 0.375, observed: true}
  - {id: MiniMax-M2.5, from: 2026-10-26, input: 0.3, output: 1.2, cache_read: 0.03, cache_write: 0.375, retired: true}
  - {id: MiniMax-M2.5-highspeed, variant: highspeed, from: 2026-02-17, until: 2026-10-07, input: 0.6, output: 2.4, cache_read: 0.06, cache_write: 0.375, observed: true}
  - {id: MiniMax-M2.5-highspeed, variant: highspeed, from: 2026-10-07, until: 2026-10-26, input: 0.6, output: 2.4, cache_read: 0.03, cache_write: 0.375, observed: true}
  - {id: MiniMax-M2.5-highspeed, variant: highspeed, from: 2026-10-26, input: 0.6, output: 2.4, cache_read: 0.03, cache_write: 0.375, retired: true}
  - {id: MiniMax-M2.7, from: 2026-03-18, until: 2026-10-26, input: 0.3, output: 1.2, cache_read: 0.06, cache_write: 0.375, observed: true}
  - {id: MiniMax-M2.7, from: 2026-10-26, input: 0.3, output: 1.2, cache_read: 0.06, cache_write: 0.375, retired: true}
  - {id: MiniMax-M2.7-highspeed, variant: highspeed, from: 2026-03-18, until: 2026-10-26, input: 0.6, output: 2.4, cache_read: 0.06, cache_write: 0.375, observed: true}
  - {id: MiniMax-M2.7-highspeed, variant: highspeed, from: 2026-10-26, input: 0.6, output: 2.4, cache_read: 0.06, cache_write: 0.375, retired: true}
  - {id: MiniMax-M3, from: 2026-06-02, until: 2026-06-25, input: 0.6, output: 2.4, cache_read: 0.12, observed: true}
  - {id: MiniMax-M3, from: 2026-06-25, input: 0.3, output: 1.2, cache_read: 0.06, tiers: [{input: 0.6, output: 2.4, cache_read: 0.12, above: 512000}], observed: true}
  - {id: MiniMax-M3.1-Flash, from: 2026-10-19, input: 0.15, output: 0.6, cache_read: 0.015, observed: true}
