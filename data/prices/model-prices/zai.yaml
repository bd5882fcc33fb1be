# Written by `paretoboard import model-prices`, which may rewrite it. Remove this line to keep your edits.
source:
  title: model-prices
  url: "https://github.com/wakamex/model-prices"
  checked: 2026-10-26
  reporter: secondary
  licence: MIT
provider: zai
copies: [2026-10-26]
offers:
  - {id: glm-4-32b-0414-128k, from: 2026-10-08, input: 0.1, output: 0.1, observed: true}
  - {id: glm-4.5, from: 2025-08-15, input: 0.6, output: 2.2, cache_read: 0.11, observed: true}
  - {id: glm-4.5-air, from: 2025-08-15, input: 0.2, output: 1.1, cache_read: 0.03, observed: true}
  - {id: glm-4.5-airx, from: 2026-10-08, input: 1.1, output: 4.5, cache_read: 0.22, observed: true}
  - {id: glm-4.5-x, from: 2026-10-08, input: 2.2, output: 8.9, cache_read: 0.45, observed: true}
  - {id: glm-4.5v, from: 2025-08-15, until: 2026-10-18, input: 0.6, output: 1.8, observed: true}
  - {id: glm-4.5v, from: 2026-10-18, input: 0.6, output: 1.8, cache_read: 0.11, observed: true}
  - {id: glm-4.6, from: 2025-09-30, input: 0.6, output: 2.2, cache_read: 0.11, observed: true}
  - {id: glm-4.6v, from: 2025-12-10, until: 2026-10-18, input: 0.3, output: 0.9, observed: true}
  - {id: glm-4.6v, from: 2026-10-18, input: 0.3, output: 0.9, cache_read: 0.05, observed: true}
  - {id: glm-4.7, from: 2025-12-22, input: 0.6, output: 2.2, cache_read: 0.11, observed: true}
  - {id: glm-4.7-flashx, from: 2026-04-02, input: 0.07, output: 0.4, cache_read: 0.01, observed: true}
  - {id: glm-5, from: 2026-02-11, input: 1, output: 3.2, cache_read: 0.2, observed: true}
  - {id: glm-5-turbo, from: 2026-03-16, input: 1.2, output: 4, cache_read: 0.24, observed: true}
  - {id: glm-5.1, from: 2026-04-08, input: 1.4, output: 4.4, cache_read: 0.26, observed: true}
  - {id: glm-5.2, from: 2026-06-22, input: 1.4, output: 4.4, cache_read: 0.26, observed: true}
  - {id: glm-5.3, from: 2026-08-25, input: 1.4, output: 4.4, cache_read: 0.26, observed: true}
  - {id: glm-5.3-flash, from: 2026-09-02, until: 2026-09-10T08:21:47Z, input: 0.075, output: 0.25, cache_read: 0.015, observed: true}
  - {id: glm-5.3-flash, from: 2026-09-10T08:21:47Z, input: 0.15, output: 0.5, cache_read: 0.03}
  - {id: glm-5.3-flashx, variant: highspeed, from: 2026-09-19, input: 0.37, output: 1.25, cache_read: 0.075, observed: true}
  - {id: glm-5.3-flashx-legal, from: 2026-10-21, input: 0.37, output: 1.25, cache_read: 0.075, observed: true}
  - {id: glm-5v-turbo, from: 2026-04-02, input: 1.2, output: 4, cache_read: 0.24, observed: true}
