# Written by `paretoboard import model-prices`, which may rewrite it. Remove this line to keep your edits.
source:
  title: model-prices
  url: "https://github.com/wakamex/model-prices"
  checked: 2026-10-26
  reporter: secondary
  licence: MIT
provider: bailing
copies: [2026-10-26]
offers:
  - {id: Ling-1T, from: 2025-11-26, input: 0.57, output: 2.29, observed: true}
  - {id: Ring-1T, from: 2025-11-26, input: 0.57, output: 2.29, observed: true}
