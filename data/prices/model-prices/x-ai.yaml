# Written by `paretoboard import model-prices`, which may rewrite it. Remove this line to keep your edits.
source:
  title: model-prices
  url: "https://github.com/wakamex/model-prices"
  checked: 2026-10-26
  reporter: secondary
  licence: MIT
provider: x-ai
copies: [2026-10-26]
offers:
  - {id: grok-2, from: 2025-06-10, until: 2025-06-17, input: 2, output: 10, observed: true}
  - {id: grok-2, from: 2025-06-17, until: 2025-09-09, input: 2, output: 10, cache_read: 2, cache_write: 10, observed: true}
  - {id: grok-2, from: 2025-09-09, until: 2026-10-26, input: 2, output: 10, cache_read: 2, observed: true, note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."}
  - {id: grok-2-1212, from: 2025-06-10, until: 2025-06-17, input: 2, output: 10, observed: true}
  - {id: grok-2-1212, from: 2025-06-17, until: 2026-10-26, input: 2, output: 10, cache_read: 2, observed: true, note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."}
  - {id: grok-2-latest, from: 2025-06-10, until: 2025-06-17, input: 2, output: 10, observed: true}
  - {id: grok-2-latest, from: 2025-06-17, until: 2025-09-09, input: 2, output: 10, cache_read: 2, cache_write: 10, observed: true}
  - id: grok-2-latest
    from: 2025-09-09
    until: 2026-10-26
    input: 2
    output: 10
    cache_read: 2
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: grok-2-vision, from: 2025-06-10, until: 2025-06-17, input: 2, output: 10, observed: true}
  - {id: grok-2-vision, from: 2025-06-17, until: 2025-09-09, input: 2, output: 10, cache_read: 2, cache_write: 10, observed: true}
  - id: grok-2-vision
    from: 2025-09-09
    until: 2026-10-26
    input: 2
    output: 10
    cache_read: 2
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: grok-2-vision-1212, from: 2025-06-10, until: 2025-06-17, input: 2, output: 10, observed: true}
  - {id: grok-2-vision-1212, from: 2025-06-17, until: 2025-09-09, input: 2, output: 10, cache_read: 2, cache_write: 10, observed: true}
  - id: grok-2-vision-1212
    from: 2025-09-09
    until: 2026-10-26
    input: 2
    output: 10
    cache_read: 2
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: grok-2-vision-latest, from: 2025-06-10, until: 2025-06-17, input: 2, output: 10, observed: true}
  - id: grok-2-vision-latest
    from: 2025-06-17
    until: 2026-10-26
    input: 2
    output: 10
    cache_read: 2
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: grok-3, from: 2025-06-10, until: 2026-10-26, input: 3, output: 15, cache_read: 0.75, observed: true, note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."}
  - {id: grok-3-fast, from: 2025-06-10, until: 2025-06-17, input: 5, output: 25, observed: true}
  - {id: grok-3-fast, from: 2025-06-17, until: 2025-09-09, input: 5, output: 25, cache_read: 1.25, cache_write: 25, observed: true}
  - id: grok-3-fast
    from: 2025-09-09
    until: 2026-10-26
    input: 5
    output: 25
    cache_read: 1.25
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: grok-3-fast-latest, from: 2025-06-10, until: 2025-06-17, input: 5, output: 25, observed: true}
  - {id: grok-3-fast-latest, from: 2025-06-17, until: 2025-09-09, input: 5, output: 25, cache_read: 1.25, cache_write: 25, observed: true}
  - id: grok-3-fast-latest
    from: 2025-09-09
    until: 2026-10-26
    input: 5
    output: 25
    cache_read: 1.25
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: grok-3-latest, from: 2025-06-10, until: 2025-06-17, input: 3, output: 15, observed: true}
  - id: grok-3-latest
    from: 2025-06-17
    until: 2026-10-26
    input: 3
    output: 15
    cache_read: 0.75
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: grok-3-mini, from: 2025-06-10, until: 2025-06-17, input: 0.3, output: 0.5, cache_read: 0.075, observed: true}
  - {id: grok-3-mini, from: 2025-06-17, until: 2025-09-09, input: 0.3, output: 0.5, cache_read: 0.075, cache_write: 0.5, observed: true}
  - id: grok-3-mini
    from: 2025-09-09
    until: 2026-10-26
    input: 0.3
    output: 0.5
    cache_read: 0.075
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: grok-3-mini-fast, from: 2025-06-10, until: 2025-06-17, input: 0.6, output: 4, observed: true}
  - {id: grok-3-mini-fast, from: 2025-06-17, until: 2025-09-09, input: 0.6, output: 4, cache_read: 0.15, cache_write: 4, observed: true}
  - id: grok-3-mini-fast
    from: 2025-09-09
    until: 2026-10-26
    input: 0.6
    output: 4
    cache_read: 0.15
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: grok-3-mini-fast-latest, from: 2025-06-10, until: 2025-06-17, input: 0.6, output: 4, observed: true}
  - {id: grok-3-mini-fast-latest, from: 2025-06-17, until: 2025-09-09, input: 0.6, output: 4, cache_read: 0.15, cache_write: 4, observed: true}
  - id: grok-3-mini-fast-latest
    from: 2025-09-09
    until: 2026-10-26
    input: 0.6
    output: 4
    cache_read: 0.15
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: grok-3-mini-latest, from: 2025-06-10, until: 2025-06-17, input: 0.3, output: 0.5, observed: true}
  - {id: grok-3-mini-latest, from: 2025-06-17, until: 2025-09-09, input: 0.3, output: 0.5, cache_read: 0.075, cache_write: 0.5, observed: true}
  - id: grok-3-mini-latest
    from: 2025-09-09
    until: 2026-10-26
    input: 0.3
    output: 0.5
    cache_read: 0.075
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: grok-4, from: 2025-07-10, until: 2025-09-09, input: 3, output: 15, cache_read: 0.75, cache_write: 15, observed: true}
  - {id: grok-4, from: 2025-09-09, until: 2026-10-26, input: 3, output: 15, cache_read: 0.75, observed: true, note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."}
  - id: grok-4-1-fast
    from: 2025-11-20
    until: 2026-10-26
    input: 0.2
    output: 0.5
    cache_read: 0.05
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: grok-4-1-fast-non-reasoning
    from: 2025-11-20
    until: 2026-10-26
    input: 0.2
    output: 0.5
    cache_read: 0.05
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: grok-4-fast
    from: 2025-09-23
    until: 2026-10-26
    input: 0.2
    output: 0.5
    cache_read: 0.05
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: grok-4-fast-non-reasoning
    from: 2025-09-23
    until: 2026-10-26
    input: 0.2
    output: 0.5
    cache_read: 0.05
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: grok-4.1-fast
    from: 2025-11-20
    until: 2026-10-26
    input: 0.2
    output: 0.5
    cache_read: 0.05
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: grok-4.1-fast-non-reasoning
    from: 2025-11-20
    until: 2026-10-26
    input: 0.2
    output: 0.5
    cache_read: 0.05
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: grok-4.20-0309-non-reasoning, from: 2026-03-21, until: 2026-05-20, input: 2, output: 6, cache_read: 0.2, tiers: [{input: 4, output: 12, cache_read: 0.4, above: 200000}], observed: true}
  - {id: grok-4.20-0309-non-reasoning, from: 2026-05-20, until: 2026-05-21, input: 1.25, output: 2.5, cache_read: 0.2, tiers: [{input: 4, output: 12, cache_read: 0.4, above: 200000}], observed: true}
  - {id: grok-4.20-0309-non-reasoning, from: 2026-05-21, input: 1.25, output: 2.5, cache_read: 0.2, tiers: [{input: 2.5, output: 5, cache_read: 0.4, above: 200000}], observed: true}
  - {id: grok-4.20-0309-non-reasoning, variant: batch, from: 2026-10-22, input: 1, output: 2, cache_read: 0.16, tiers: [{input: 2, output: 4, cache_read: 0.32, above: 200000}], observed: true}
  - {id: grok-4.20-0309-reasoning, from: 2026-03-21, until: 2026-05-20, input: 2, output: 6, cache_read: 0.2, tiers: [{input: 4, output: 12, cache_read: 0.4, above: 200000}], observed: true}
  - {id: grok-4.20-0309-reasoning, from: 2026-05-20, until: 2026-05-21, input: 1.25, output: 2.5, cache_read: 0.2, tiers: [{input: 4, output: 12, cache_read: 0.4, above: 200000}], observed: true}
  - {id: grok-4.20-0309-reasoning, from: 2026-05-21, input: 1.25, output: 2.5, cache_read: 0.2, tiers: [{input: 2.5, output: 5, cache_read: 0.4, above: 200000}], observed: true}
  - {id: grok-4.20-0309-reasoning, variant: batch, from: 2026-10-22, input: 1, output: 2, cache_read: 0.16, tiers: [{input: 2, output: 4, cache_read: 0.32, above: 200000}], observed: true}
  - id: grok-4.20-beta-latest-non-reasoning
    from: 2026-03-12
    until: 2026-10-26
    input: 2
    output: 6
    cache_read: 0.2
    tiers:
      - {input: 4, output: 12, cache_read: 0.4, above: 200000}
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: grok-4.20-beta-latest-reasoning
    from: 2026-03-12
    until: 2026-10-26
    input: 2
    output: 6
    cache_read: 0.2
    tiers:
      - {input: 4, output: 12, cache_read: 0.4, above: 200000}
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: grok-4.20-experimental-beta-0304-non-reasoning
    from: 2026-03-08
    until: 2026-10-26
    input: 2
    output: 6
    cache_read: 0.2
    tiers:
      - {input: 4, output: 12, cache_read: 0.4, above: 200000}
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: grok-4.20-experimental-beta-0304-reasoning
    from: 2026-03-08
    until: 2026-10-26
    input: 2
    output: 6
    cache_read: 0.2
    tiers:
      - {input: 4, output: 12, cache_read: 0.4, above: 200000}
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: grok-4.20-multi-agent-0309, from: 2026-03-21, until: 2026-05-20, input: 2, output: 6, cache_read: 0.2, tiers: [{input: 4, output: 12, cache_read: 0.4, above: 200000}], observed: true}
  - {id: grok-4.20-multi-agent-0309, from: 2026-05-20, until: 2026-05-21, input: 1.25, output: 2.5, cache_read: 0.2, tiers: [{input: 4, output: 12, cache_read: 0.4, above: 200000}], observed: true}
  - {id: grok-4.20-multi-agent-0309, from: 2026-05-21, input: 1.25, output: 2.5, cache_read: 0.2, tiers: [{input: 2.5, output: 5, cache_read: 0.4, above: 200000}], observed: true}
  - {id: grok-4.20-multi-agent-0309, variant: batch, from: 2026-10-22, input: 1, output: 2, cache_read: 0.16, tiers: [{input: 2, output: 4, cache_read: 0.32, above: 200000}], observed: true}
  - id: grok-4.20-multi-agent-beta-latest
    from: 2026-03-12
    until: 2026-10-26
    input: 2
    output: 6
    cache_read: 0.2
    tiers:
      - {input: 4, output: 12, cache_read: 0.4, above: 200000}
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: grok-4.20-multi-agent-experimental-beta-0304
    from: 2026-03-08
    until: 2026-10-26
    input: 2
    output: 6
    cache_read: 0.2
    tiers:
      - {input: 4, output: 12, cache_read: 0.4, above: 200000}
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: grok-4.3, from: 2026-05-01, input: 1.25, output: 2.5, cache_read: 0.2, tiers: [{input: 2.5, output: 5, cache_read: 0.4, above: 200000}], observed: true}
  - {id: grok-4.3, variant: batch, from: 2026-10-22, input: 1, output: 2, cache_read: 0.16, tiers: [{input: 2, output: 4, cache_read: 0.32, above: 200000}], observed: true}
  - {id: grok-4.5, from: 2026-07-08, until: 2026-07-19, input: 2, output: 6, cache_read: 0.5, tiers: [{input: 4, output: 12, cache_read: 1, above: 200000}], observed: true}
  - {id: grok-4.5, from: 2026-07-19, input: 2, output: 6, cache_read: 0.3, tiers: [{input: 4, output: 12, cache_read: 0.6, above: 200000}], observed: true}
  - {id: grok-4.5, variant: batch, from: 2026-10-22, input: 1.6, output: 4.8, cache_read: 0.24, tiers: [{input: 3.2, output: 9.6, cache_read: 0.48, above: 200000}], observed: true}
  - {id: grok-4.6, from: 2026-08-12, input: 2, output: 6, cache_read: 0.5, tiers: [{input: 4, output: 12, cache_read: 1, above: 200000}], observed: true}
  - {id: grok-4.6, variant: batch, from: 2026-10-22, input: 1.6, output: 4.8, cache_read: 0.4, tiers: [{input: 3.2, output: 9.6, cache_read: 0.8, above: 200000}], observed: true}
  - {id: grok-4.6, variant: fast, from: 2026-08-12, until: 2026-08-16, input: 4, output: 12, cache_read: 1, observed: true}
  - {id: grok-4.7, from: 2026-09-21, input: 2, output: 6, cache_read: 0.5, tiers: [{input: 4, output: 12, cache_read: 1, above: 200000}], observed: true}
  - {id: grok-4.7, variant: batch, from: 2026-10-22, input: 1.6, output: 4.8, cache_read: 0.4, tiers: [{input: 3.2, output: 9.6, cache_read: 0.8, above: 200000}], observed: true}
  - {id: grok-beta, from: 2025-06-10, until: 2025-06-17, input: 5, output: 15, observed: true}
  - {id: grok-beta, from: 2025-06-17, until: 2025-09-09, input: 5, output: 15, cache_read: 5, cache_write: 15, observed: true}
  - {id: grok-beta, from: 2025-09-09, until: 2026-10-26, input: 5, output: 15, cache_read: 5, observed: true, note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."}
  - {id: grok-build-0.1, from: 2026-05-20, until: 2026-05-21, input: 1, output: 2, cache_read: 0.2, observed: true}
  - {id: grok-build-0.1, from: 2026-05-21, input: 1, output: 2, cache_read: 0.2, tiers: [{input: 2, output: 4, cache_read: 0.4, above: 200000}], observed: true}
  - id: grok-code-fast-1
    from: 2025-09-29
    until: 2026-10-26
    input: 0.2
    output: 1.5
    cache_read: 0.02
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: grok-vision-beta, from: 2025-06-10, until: 2025-06-17, input: 5, output: 15, observed: true}
  - {id: grok-vision-beta, from: 2025-06-17, until: 2025-09-09, input: 5, output: 15, cache_read: 5, cache_write: 15, observed: true}
  - id: grok-vision-beta
    from: 2025-09-09
    until: 2026-10-26
    input: 5
    output: 15
    cache_read: 5
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
