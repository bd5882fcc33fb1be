# Written by `paretoboard import model-prices`, which may rewrite it. Remove this line to keep your edits.
source:
  title: model-prices
  url: "https://github.com/wakamex/model-prices"
  checked: 2026-10-26
  reporter: secondary
  licence: MIT
provider: byteplus
copies: [2026-10-26]
offers:
  - {id: dola-seed-2-1-turbo, from: 2026-10-08, input: 0.5, output: 2.5, cache_read: 0.1, observed: true}
  - {id: seed-1-6-250915, from: 2026-01-16, input: 0.25, output: 2, cache_read: 0.05, tiers: [{input: 0.5, output: 4, cache_read: 0.05, above: 128000}], observed: true}
  - {id: seed-1-6-flash-250715, from: 2026-01-16, input: 0.075, output: 0.3, cache_read: 0.015, tiers: [{input: 0.1, output: 0.8, cache_read: 0.015, above: 128000}], observed: true}
  - {id: seed-1-8-251228, from: 2026-01-16, input: 0.25, output: 2, cache_read: 0.05, tiers: [{input: 0.5, output: 4, cache_read: 0.05, above: 128000}], observed: true}
  - {id: seed-2-0-code-preview-260328, from: 2026-04-26, input: 0.5, output: 3, cache_read: 0.1, tiers: [{input: 1, output: 6, cache_read: 0.2, above: 128000}], observed: true}
  - {id: seed-2-0-lite-260228, from: 2026-04-26, input: 0.25, output: 2, cache_read: 0.05, tiers: [{input: 0.5, output: 4, cache_read: 0.1, above: 128000}], observed: true}
  - {id: seed-2-0-lite-260428, from: 2026-10-08, input: 0.25, output: 2, cache_read: 0.05, tiers: [{input: 0.5, output: 4, cache_read: 0.1, above: 128000}], observed: true}
  - {id: seed-2-0-mini-260215, from: 2026-04-26, input: 0.1, output: 0.4, cache_read: 0.02, tiers: [{input: 0.2, output: 0.8, cache_read: 0.04, above: 128000}], observed: true}
  - {id: seed-2-0-mini-260428, from: 2026-10-08, input: 0.1, output: 0.4, cache_read: 0.02, tiers: [{input: 0.2, output: 0.8, cache_read: 0.04, above: 128000}], observed: true}
  - {id: seed-2-0-pro-260328, from: 2026-04-26, input: 0.5, output: 3, cache_read: 0.1, tiers: [{input: 1, output: 6, cache_read: 0.2, above: 128000}], observed: true}
