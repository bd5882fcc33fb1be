# Written by `paretoboard import model-prices`, which may rewrite it. Remove this line to keep your edits.
source:
  title: model-prices
  url: "https://github.com/wakamex/model-prices"
  checked: 2026-10-26
  reporter: secondary
  licence: MIT
provider: longcat
copies: [2026-10-26]
offers:
  - {id: LongCat-2.0, from: 2026-07-04, input: 0.3, output: 1.2, cache_read: 0.006}
  - {id: LongCat-2.5-Preview, from: 2026-10-10, input: 0.3, output: 1.2, cache_read: 0.006, observed: true}
