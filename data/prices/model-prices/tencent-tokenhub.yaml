# Written by `paretoboard import model-prices`, which may rewrite it. Remove this line to keep your edits.
source:
  title: model-prices
  url: "https://github.com/wakamex/model-prices"
  checked: 2026-10-26
  reporter: secondary
  licence: MIT
provider: tencent-tokenhub
copies: [2026-10-26]
offers:
  - {id: hy3, from: 2026-07-20T16:00:00Z, input: 0.139, output: 0.556, cache_read: 0.03475}
  - {id: hy4-preview, from: 2026-09-02, input: 0.834, output: 2.501, cache_read: 0.042, observed: true}
