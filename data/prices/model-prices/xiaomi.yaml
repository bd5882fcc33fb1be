# Written by `paretoboard import model-prices`, which may rewrite it. Remove this line to keep your edits.
source:
  title: model-prices
  url: "https://github.com/wakamex/model-prices"
  checked: 2026-10-26
  reporter: secondary
  licence: MIT
provider: xiaomi
copies: [2026-10-26]
offers:
  - {id: mimo-v2-flash, from: 2025-12-19, until: 2026-03-07, input: 0.07, output: 0.21, observed: true}
  - {id: mimo-v2-flash, from: 2026-03-07, until: 2026-06-29, input: 0.1, output: 0.3, cache_read: 0.01, observed: true}
  - id: mimo-v2-flash
    from: 2026-06-29
    until: 2026-10-26
    input: 0.14
    output: 0.28
    cache_read: 0.0028
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: mimo-v2-omni, from: 2026-03-19, until: 2026-06-29, input: 0.4, output: 2, cache_read: 0.08, observed: true}
  - id: mimo-v2-omni
    from: 2026-06-29
    until: 2026-10-26
    input: 0.14
    output: 0.28
    cache_read: 0.0028
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: mimo-v2-pro, from: 2026-03-19, until: 2026-05-06, input: 1, output: 3, cache_read: 0.2, observed: true}
  - {id: mimo-v2-pro, from: 2026-05-06, until: 2026-05-12, input: 1, output: 3, cache_read: 0.2, tiers: [{input: 2, output: 6, cache_read: 0.4, above: 200000}], observed: true}
  - {id: mimo-v2-pro, from: 2026-05-12, until: 2026-06-29, input: 1, output: 3, cache_read: 0.2, tiers: [{input: 2, output: 6, cache_read: 0.4, above: 256000}], observed: true}
  - id: mimo-v2-pro
    from: 2026-06-29
    until: 2026-10-26
    input: 0.435
    output: 0.87
    cache_read: 0.0036
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: mimo-v2.5, from: 2026-04-26, until: 2026-05-12, input: 0.4, output: 2, cache_read: 0.08, tiers: [{input: 0.8, output: 4, cache_read: 0.16, above: 200000}], observed: true}
  - {id: mimo-v2.5, from: 2026-05-12, until: 2026-06-29, input: 0.4, output: 2, cache_read: 0.08, tiers: [{input: 0.8, output: 4, cache_read: 0.16, above: 256000}], observed: true}
  - {id: mimo-v2.5, from: 2026-06-29, until: 2026-10-26, input: 0.14, output: 0.28, cache_read: 0.0028, observed: true}
  - {id: mimo-v2.5, from: 2026-10-26, input: 0.14, output: 0.28, cache_read: 0.0028, retired: true}
  - {id: mimo-v2.5-pro, from: 2026-04-26, until: 2026-05-12, input: 1, output: 3, cache_read: 0.2, tiers: [{input: 2, output: 6, cache_read: 0.4, above: 200000}], observed: true}
  - {id: mimo-v2.5-pro, from: 2026-05-12, until: 2026-06-29, input: 1, output: 3, cache_read: 0.2, tiers: [{input: 2, output: 6, cache_read: 0.4, above: 256000}], observed: true}
  - {id: mimo-v2.5-pro, from: 2026-06-29, until: 2026-10-26, input: 0.435, output: 0.87, cache_read: 0.0036, observed: true}
  - {id: mimo-v2.5-pro, from: 2026-10-26, input: 0.435, output: 0.87, cache_read: 0.0036, retired: true}
  - {id: mimo-v2.5-pro-ultraspeed, variant: ultraspeed, from: 2026-06-09, until: 2026-10-26, input: 1.305, output: 2.61, cache_read: 0.0108, observed: true}
  - {id: mimo-v2.5-pro-ultraspeed, variant: ultraspeed, from: 2026-10-26, input: 1.305, output: 2.61, cache_read: 0.0108, retired: true}
  - {id: mimo-v2.6-flash, from: 2026-09-22, input: 0.14, output: 0.28, cache_read: 0.0028, observed: true}
  - {id: mimo-v2.6-pro, from: 2026-09-22, input: 0.435, output: 0.87, cache_read: 0.0036, observed: true}
  - {id: mimo-v2.6-pro-ultraspeed, variant: ultraspeed, from: 2026-09-22, input: 4.35, output: 8.7, cache_read: 0.036, observed: true}
