# Written by `paretoboard import model-prices`, which may rewrite it. Remove this line to keep your edits.
source:
  title: model-prices
  url: "https://github.com/wakamex/model-prices"
  checked: 2026-10-26
  reporter: secondary
  licence: MIT
provider: meta
copies: [2026-10-26]
offers:
  - {id: muse-spark-1.1, from: 2026-07-09, input: 1.25, output: 4.25, cache_read: 0.15, observed: true}
  - {id: muse-spark-1.2, from: 2026-08-06, input: 1.25, output: 4.25, cache_read: 0.15, observed: true}
  - {id: muse-spark-1.2-contributor, from: 2026-08-06, input: 0.1, output: 0.2, cache_read: 0.002, observed: true}
  - {id: muse-spark-1.3, from: 2026-09-03, input: 1.25, output: 4.25, cache_read: 0.15, observed: true}
  - {id: muse-spark-1.3-contributor, from: 2026-09-03, input: 0.1, output: 0.2, cache_read: 0.002, observed: true}
  - {id: muse-wonder-1.0, from: 2026-10-13, input: 4, output: 20, cache_read: 0.2, observed: true}
