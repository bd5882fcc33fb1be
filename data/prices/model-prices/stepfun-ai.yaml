# Written by `paretoboard import model-prices`, which may rewrite it. Remove this line to keep your edits.
source:
  title: model-prices
  url: "https://github.com/wakamex/model-prices"
  checked: 2026-10-26
  reporter: secondary
  licence: MIT
provider: stepfun-ai
copies: [2026-10-26]
offers:
  - {id: step-1-32k, from: 2026-02-16, input: 2.05, output: 9.59, cache_read: 0.41, observed: true}
  - {id: step-1o-turbo-vision, from: 2026-10-08, input: 0.36, output: 1.15, cache_read: 0.07, observed: true}
  - {id: step-2-16k, from: 2026-02-16, input: 5.21, output: 16.44, cache_read: 1.04, observed: true}
  - {id: step-3.5-flash, from: 2026-02-16, until: 2026-06-16, input: 0.096, output: 0.288, cache_read: 0.019, observed: true}
  - {id: step-3.5-flash, from: 2026-06-16, input: 0.1, output: 0.3, cache_read: 0.02, observed: true}
  - {id: step-3.5-flash-2603, from: 2026-04-07, input: 0.1, output: 0.3, cache_read: 0.02, observed: true}
  - {id: step-3.7-flash, from: 2026-06-25, until: 2026-06-29, input: 0.19, output: 1.13, cache_read: 0.04, observed: true}
  - {id: step-3.7-flash, from: 2026-06-29, until: 2026-07-13, input: 0.2, output: 1.15, cache_read: 0.04, observed: true}
  - {id: step-3.7-flash, from: 2026-07-13, until: 2026-10-07, input: 0.185, output: 1.11, cache_read: 0.037, observed: true}
  - {id: step-3.7-flash, from: 2026-10-07, input: 0.2, output: 1.15, cache_read: 0.04}
  - {id: step-5-preview, from: 2026-09-21, until: 2026-10-09T21:23:19Z, input: 1, output: 2.7, cache_read: 0.05, observed: true}
  - {id: step-5-preview, from: 2026-10-09T21:23:19Z, input: 1, output: 2.7, cache_read: 0.1}
  - {id: stepaudio-2.5-chat, from: 2026-10-08, input: 1.5, output: 3.5, cache_read: 0.3, observed: true}
