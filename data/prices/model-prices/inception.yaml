# Written by `paretoboard import model-prices`, which may rewrite it. Remove this line to keep your edits.
source:
  title: model-prices
  url: "https://github.com/wakamex/model-prices"
  checked: 2026-10-26
  reporter: secondary
  licence: MIT
provider: inception
copies: [2026-10-26]
offers:
  - id: mercury
    from: 2025-08-03
    until: 2026-10-26
    input: 0.25
    output: 1
    cache_read: 0.25
    cache_write: 1
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: mercury-2, from: 2026-03-07, input: 0.25, output: 0.75, cache_read: 0.025, observed: true}
  - {id: mercury-2.5, from: 2026-09-10, until: 2026-10-19T18:07:15Z, input: 0.04, output: 0.15, cache_read: 0.004, observed: true}
  - {id: mercury-2.5, from: 2026-10-19T18:07:15Z, input: 0.2, output: 0.75, cache_read: 0.02}
  - {id: mercury-3, from: 2026-10-19, input: 0.1, output: 0.35, cache_read: 0.01, observed: true}
  - id: mercury-coder
    from: 2025-08-03
    until: 2026-10-26
    input: 0.25
    output: 1
    cache_read: 0.25
    cache_write: 1
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: mercury-edit
    from: 2026-03-07
    until: 2026-10-26
    input: 0.25
    output: 0.75
    cache_read: 0.025
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: mercury-edit-2, from: 2026-04-15, input: 0.25, output: 0.75, cache_read: 0.025, observed: true}
  - {id: mercury-voice, from: 2026-10-08, input: 0.2, output: 0.75, cache_read: 0.02, observed: true}
