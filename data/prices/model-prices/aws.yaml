# Written by `paretoboard import model-prices`, which may rewrite it. Remove this line to keep your edits.
source:
  title: model-prices
  url: "https://github.com/wakamex/model-prices"
  checked: 2026-10-26
  reporter: secondary
  licence: MIT
provider: aws
copies: [2026-10-26]
offers:
  - {id: "amazon.nova-2-lite-v1:0", from: 2025-12-13, until: 2026-09-11, input: 0.33, output: 2.75, observed: true}
  - {id: "amazon.nova-2-lite-v1:0", from: 2026-09-11, input: 0.33, output: 2.75, cache_read: 0.0825, cache_write: 0.33, observed: true}
  - {id: "amazon.nova-lite-v1:0", from: 2025-06-12, until: 2025-06-17, input: 0.06, output: 0.24, observed: true}
  - {id: "amazon.nova-lite-v1:0", from: 2025-06-17, until: 2026-09-11, input: 0.06, output: 0.24, cache_read: 0.015, observed: true}
  - {id: "amazon.nova-lite-v1:0", from: 2026-09-11, input: 0.06, output: 0.24, cache_read: 0.015, cache_write: 0.06, observed: true}
  - {id: "amazon.nova-micro-v1:0", from: 2025-06-12, until: 2025-06-17, input: 0.035, output: 0.14, observed: true}
  - {id: "amazon.nova-micro-v1:0", from: 2025-06-17, until: 2026-09-11, input: 0.035, output: 0.14, cache_read: 0.00875, observed: true}
  - {id: "amazon.nova-micro-v1:0", from: 2026-09-11, input: 0.035, output: 0.14, cache_read: 0.00875, cache_write: 0.035, observed: true}
  - id: "amazon.nova-premier-v1:0"
    from: 2025-06-12
    until: 2026-10-26
    input: 2.5
    output: 12.5
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: "amazon.nova-pro-v1:0", from: 2025-06-12, until: 2025-06-17, input: 0.8, output: 3.2, observed: true}
  - {id: "amazon.nova-pro-v1:0", from: 2025-06-17, until: 2026-09-11, input: 0.8, output: 3.2, cache_read: 0.2, observed: true}
  - {id: "amazon.nova-pro-v1:0", from: 2026-09-11, input: 0.8, output: 3.2, cache_read: 0.2, cache_write: 0.8, observed: true}
  - {id: "apac.amazon.nova-lite-v1:0", variant: region-apac, from: 2026-02-03, until: 2026-09-09, input: 0.06, output: 0.24, cache_read: 0.015, observed: true}
  - {id: "apac.amazon.nova-lite-v1:0", variant: region-apac, from: 2026-09-09, until: 2026-09-11, input: 0.063, output: 0.252, cache_read: 0.01575, observed: true}
  - {id: "apac.amazon.nova-lite-v1:0", variant: region-apac, from: 2026-09-11, input: 0.063, output: 0.252, cache_read: 0.01575, cache_write: 0.063, observed: true}
  - {id: "apac.amazon.nova-micro-v1:0", variant: region-apac, from: 2026-02-03, until: 2026-09-09, input: 0.035, output: 0.14, cache_read: 0.00875, observed: true}
  - {id: "apac.amazon.nova-micro-v1:0", variant: region-apac, from: 2026-09-09, until: 2026-09-11, input: 0.037, output: 0.148, cache_read: 0.00925, observed: true}
  - {id: "apac.amazon.nova-micro-v1:0", variant: region-apac, from: 2026-09-11, input: 0.037, output: 0.148, cache_read: 0.00925, cache_write: 0.037, observed: true}
  - {id: "apac.amazon.nova-pro-v1:0", variant: region-apac, from: 2026-02-03, until: 2026-09-09, input: 0.8, output: 3.2, cache_read: 0.2, observed: true}
  - {id: "apac.amazon.nova-pro-v1:0", variant: region-apac, from: 2026-09-09, until: 2026-09-11, input: 0.84, output: 3.36, cache_read: 0.21, observed: true}
  - {id: "apac.amazon.nova-pro-v1:0", variant: region-apac, from: 2026-09-11, input: 0.84, output: 3.36, cache_read: 0.21, cache_write: 0.84, observed: true}
  - {id: "ca.amazon.nova-lite-v1:0", variant: region-ca, from: 2026-09-09, until: 2026-09-11, input: 0.064, output: 0.256, cache_read: 0.016, observed: true}
  - {id: "ca.amazon.nova-lite-v1:0", variant: region-ca, from: 2026-09-11, input: 0.064, output: 0.256, cache_read: 0.016, cache_write: 0.064, observed: true}
  - {id: "eu.amazon.nova-2-lite-v1:0", variant: region-eu, from: 2026-02-03, until: 2026-09-09, input: 0.33, output: 2.75, observed: true}
  - {id: "eu.amazon.nova-2-lite-v1:0", variant: region-eu, from: 2026-09-09, until: 2026-09-11, input: 0.374, output: 3.157, cache_read: 0.0935, observed: true}
  - {id: "eu.amazon.nova-2-lite-v1:0", variant: region-eu, from: 2026-09-11, input: 0.374, output: 3.157, cache_read: 0.0935, cache_write: 0.374, observed: true}
  - {id: "eu.amazon.nova-lite-v1:0", variant: region-eu, from: 2026-02-03, until: 2026-09-09, input: 0.06, output: 0.24, cache_read: 0.015, observed: true}
  - {id: "eu.amazon.nova-lite-v1:0", variant: region-eu, from: 2026-09-09, until: 2026-09-11, input: 0.069, output: 0.276, cache_read: 0.01725, observed: true}
  - {id: "eu.amazon.nova-lite-v1:0", variant: region-eu, from: 2026-09-11, input: 0.069, output: 0.276, cache_read: 0.01725, cache_write: 0.069, observed: true}
  - {id: "eu.amazon.nova-micro-v1:0", variant: region-eu, from: 2026-02-03, until: 2026-09-09, input: 0.035, output: 0.14, cache_read: 0.00875, observed: true}
  - {id: "eu.amazon.nova-micro-v1:0", variant: region-eu, from: 2026-09-09, until: 2026-09-11, input: 0.04, output: 0.16, cache_read: 0.01, observed: true}
  - {id: "eu.amazon.nova-micro-v1:0", variant: region-eu, from: 2026-09-11, input: 0.04, output: 0.16, cache_read: 0.01, cache_write: 0.04, observed: true}
  - {id: "eu.amazon.nova-pro-v1:0", variant: region-eu, from: 2026-02-03, until: 2026-09-09, input: 0.8, output: 3.2, cache_read: 0.2, observed: true}
  - {id: "eu.amazon.nova-pro-v1:0", variant: region-eu, from: 2026-09-09, until: 2026-09-11, input: 0.92, output: 3.68, cache_read: 0.23, observed: true}
  - {id: "eu.amazon.nova-pro-v1:0", variant: region-eu, from: 2026-09-11, input: 0.92, output: 3.68, cache_read: 0.23, cache_write: 0.92, observed: true}
  - {id: "global.amazon.nova-2-lite-v1:0", from: 2026-02-03, until: 2026-09-09, input: 0.33, output: 2.75, observed: true}
  - {id: "global.amazon.nova-2-lite-v1:0", from: 2026-09-09, until: 2026-09-11, input: 0.3, output: 2.5, cache_read: 0.075, observed: true}
  - {id: "global.amazon.nova-2-lite-v1:0", from: 2026-09-11, input: 0.3, output: 2.5, cache_read: 0.075, cache_write: 0.3, observed: true}
  - {id: "jp.amazon.nova-2-lite-v1:0", variant: region-jp, from: 2026-09-09, until: 2026-09-11, input: 0.396, output: 3.311, cache_read: 0.099, observed: true}
  - {id: "jp.amazon.nova-2-lite-v1:0", variant: region-jp, from: 2026-09-11, input: 0.396, output: 3.311, cache_read: 0.099, cache_write: 0.396, observed: true}
  - {id: "us.amazon.nova-2-lite-v1:0", variant: region-us, from: 2026-02-03, until: 2026-09-09, input: 0.33, output: 2.75, observed: true}
  - {id: "us.amazon.nova-2-lite-v1:0", variant: region-us, from: 2026-09-09, until: 2026-09-11, input: 0.33, output: 2.75, cache_read: 0.0825, observed: true}
  - {id: "us.amazon.nova-2-lite-v1:0", variant: region-us, from: 2026-09-11, input: 0.33, output: 2.75, cache_read: 0.0825, cache_write: 0.33, observed: true}
  - {id: "us.amazon.nova-lite-v1:0", variant: region-us, from: 2026-02-03, until: 2026-09-11, input: 0.06, output: 0.24, cache_read: 0.015, observed: true}
  - {id: "us.amazon.nova-lite-v1:0", variant: region-us, from: 2026-09-11, input: 0.06, output: 0.24, cache_read: 0.015, cache_write: 0.06, observed: true}
  - {id: "us.amazon.nova-micro-v1:0", variant: region-us, from: 2026-02-03, until: 2026-09-11, input: 0.035, output: 0.14, cache_read: 0.00875, observed: true}
  - {id: "us.amazon.nova-micro-v1:0", variant: region-us, from: 2026-09-11, input: 0.035, output: 0.14, cache_read: 0.00875, cache_write: 0.035, observed: true}
  - {id: "us.amazon.nova-premier-v1:0", variant: region-us, from: 2026-02-03, until: 2026-09-11, input: 2.5, output: 12.5, observed: true}
  - {id: "us.amazon.nova-premier-v1:0", variant: region-us, from: 2026-09-11, until: 2026-10-26, input: 2.5, output: 12.5, cache_read: 0.625, cache_write: 2.5, observed: true}
  - {id: "us.amazon.nova-premier-v1:0", variant: region-us, from: 2026-10-26, input: 2.5, output: 12.5, cache_read: 0.625, cache_write: 2.5, retired: true}
  - {id: "us.amazon.nova-pro-v1:0", variant: region-us, from: 2026-02-03, until: 2026-09-11, input: 0.8, output: 3.2, cache_read: 0.2, observed: true}
  - {id: "us.amazon.nova-pro-v1:0", variant: region-us, from: 2026-09-11, input: 0.8, output: 3.2, cache_read: 0.2, cache_write: 0.8, observed: true}
