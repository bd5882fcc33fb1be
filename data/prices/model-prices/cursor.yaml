# Written by `paretoboard import model-prices`, which may rewrite it. Remove this line to keep your edits.
source:
  title: model-prices
  url: "https://github.com/wakamex/model-prices"
  checked: 2026-10-26
  reporter: secondary
  licence: MIT
provider: cursor
copies: [2026-10-26]
offers:
  - {id: composer-2.5, from: 2026-08-23, input: 0.5, output: 2.5, cache_read: 0.2, observed: true}
  - {id: composer-2.5, variant: fast, from: 2026-08-23, input: 3, output: 15, cache_read: 0.5, observed: true}
