# Written by `paretoboard import model-prices`, which may rewrite it. Remove this line to keep your edits.
source:
  title: model-prices
  url: "https://github.com/wakamex/model-prices"
  checked: 2026-10-26
  reporter: secondary
  licence: MIT
provider: ai21
copies: [2026-10-26]
offers:
  - {id: jamba-large, from: 2026-09-17, input: 2, output: 8, observed: true}
  - {id: jamba-mini, from: 2026-09-17, input: 0.2, output: 0.4, observed: true}
