# Written by `paretoboard import model-prices`, which may rewrite it. Remove this line to keep your edits.
source:
  title: model-prices
  url: "https://github.com/wakamex/model-prices"
  checked: 2026-10-26
  reporter: secondary
  licence: MIT
provider: sakana
copies: [2026-10-26]
offers:
  - {id: fugu-max, from: 2026-10-08, input: 2, output: 6, cache_read: 0.25, observed: true}
  - {id: fugu-ultra, from: 2026-06-30, input: 5, output: 30, cache_read: 0.5, tiers: [{input: 10, output: 45, cache_read: 1, above: 272000}], observed: true}
  - {id: fugu-ultra-20260615, from: 2026-06-30, input: 5, output: 30, cache_read: 0.5, tiers: [{input: 10, output: 45, cache_read: 1, above: 272000}], observed: true}
  - {id: sakana-namazu, from: 2026-08-19, input: 0.95, output: 4, cache_read: 0.15, observed: true}
