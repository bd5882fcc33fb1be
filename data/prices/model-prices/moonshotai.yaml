# Written by `paretoboard import model-prices`, which may rewrite it. Remove this line to keep your edits.
source:
  title: model-prices
  url: "https://github.com/wakamex/model-prices"
  checked: 2026-10-26
  reporter: secondary
  licence: MIT
provider: moonshotai
copies: [2026-10-26]
offers:
  - id: kimi-k2-0711-preview
    from: 2025-08-08
    until: 2026-10-26
    input: 0.6
    output: 2.5
    cache_read: 0.15
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: kimi-k2-0905-preview
    from: 2025-09-05
    until: 2026-10-26
    input: 0.6
    output: 2.5
    cache_read: 0.15
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: kimi-k2-thinking
    from: 2025-11-06
    until: 2026-10-26
    input: 0.6
    output: 2.5
    cache_read: 0.15
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: kimi-k2-thinking-turbo
    from: 2025-11-06
    until: 2026-10-26
    input: 1.15
    output: 8
    cache_read: 0.15
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: kimi-k2-turbo-preview
    from: 2025-08-08
    until: 2026-10-26
    input: 2.4
    output: 10
    cache_read: 0.6
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: kimi-k2.5, from: 2026-01-29, until: 2026-10-26, input: 0.6, output: 3, cache_read: 0.1, observed: true, note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."}
  - {id: kimi-k2.6, from: 2026-04-21, input: 0.95, output: 4, cache_read: 0.16, observed: true}
  - {id: kimi-k2.7-code, from: 2026-06-12, input: 0.95, output: 4, cache_read: 0.19, observed: true}
  - {id: kimi-k2.7-code-highspeed, variant: highspeed, from: 2026-06-16, input: 1.9, output: 8, cache_read: 0.38, observed: true}
  - {id: kimi-k3, from: 2026-07-17, until: 2026-10-07, input: 3, output: 15, cache_read: 0.3, observed: true}
  - {id: kimi-k3, from: 2026-10-07, input: 3, output: 15, cache_read: 0.3, cache_write: 3, observed: true}
  - {id: kimi-k3.1-pro, from: 2026-10-23, input: 2, output: 10, cache_read: 0.2, cache_write: 2, observed: true}
  - {id: kimi-k3.1-pro-highspeed, variant: highspeed, from: 2026-10-23, input: 4, output: 20, cache_read: 0.2, cache_write: 4, observed: true}
