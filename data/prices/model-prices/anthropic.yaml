# Written by `paretoboard import model-prices`, which may rewrite it. Remove this line to keep your edits.
source:
  title: model-prices
  url: "https://github.com/wakamex/model-prices"
  checked: 2026-10-26
  reporter: secondary
  licence: MIT
provider: anthropic
copies: [2026-10-26]
offers:
  - id: claude-3-5-haiku-20241022
    from: 2025-06-05
    until: 2026-10-26
    input: 0.8
    output: 4
    cache_read: 0.08
    cache_write: 1
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: claude-3-5-haiku-20241022, variant: batch, from: 2025-06-05, until: 2025-06-05T20:08:05Z, input: 0.4, output: 2, observed: true}
  - id: claude-3-5-haiku-20241022
    variant: batch
    from: 2025-06-05T20:08:05Z
    until: 2026-10-26
    input: 0.4
    output: 2
    cache_read: 0.04
    cache_write: 0.5
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: claude-3-5-haiku-latest
    from: 2025-06-05
    until: 2026-10-26
    input: 0.8
    output: 4
    cache_read: 0.08
    cache_write: 1
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: claude-3-5-haiku-latest, variant: batch, from: 2025-06-05, until: 2025-06-05T20:08:05Z, input: 0.4, output: 2, observed: true}
  - id: claude-3-5-haiku-latest
    variant: batch
    from: 2025-06-05T20:08:05Z
    until: 2026-10-26
    input: 0.4
    output: 2
    cache_read: 0.04
    cache_write: 0.5
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: claude-3-5-sonnet-20240620, from: 2025-06-05, until: 2025-06-17, input: 3, output: 15, observed: true}
  - id: claude-3-5-sonnet-20240620
    from: 2025-06-17
    until: 2026-10-26
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: claude-3-5-sonnet-20240620, variant: batch, from: 2025-06-05, until: 2025-06-17T22:26:49Z, input: 1.5, output: 7.5, observed: true}
  - id: claude-3-5-sonnet-20240620
    variant: batch
    from: 2025-06-17T22:26:49Z
    until: 2026-10-26
    input: 1.5
    output: 7.5
    cache_read: 0.15
    cache_write: 1.875
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: claude-3-5-sonnet-20241022, from: 2025-06-05, until: 2025-06-17, input: 3, output: 15, observed: true}
  - id: claude-3-5-sonnet-20241022
    from: 2025-06-17
    until: 2026-10-26
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: claude-3-5-sonnet-20241022, variant: batch, from: 2025-06-05, until: 2025-06-17T22:26:49Z, input: 1.5, output: 7.5, observed: true}
  - id: claude-3-5-sonnet-20241022
    variant: batch
    from: 2025-06-17T22:26:49Z
    until: 2026-10-26
    input: 1.5
    output: 7.5
    cache_read: 0.15
    cache_write: 1.875
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: claude-3-7-sonnet-20250219, from: 2025-06-05, until: 2025-06-17, input: 3, output: 15, observed: true}
  - id: claude-3-7-sonnet-20250219
    from: 2025-06-17
    until: 2026-10-26
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: claude-3-7-sonnet-20250219, variant: batch, from: 2025-06-05, until: 2025-06-17T22:26:49Z, input: 1.5, output: 7.5, observed: true}
  - id: claude-3-7-sonnet-20250219
    variant: batch
    from: 2025-06-17T22:26:49Z
    until: 2026-10-26
    input: 1.5
    output: 7.5
    cache_read: 0.15
    cache_write: 1.875
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: claude-3-7-sonnet-latest, from: 2025-06-05, until: 2025-06-17, input: 3, output: 15, observed: true}
  - id: claude-3-7-sonnet-latest
    from: 2025-06-17
    until: 2026-10-26
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: claude-3-7-sonnet-latest, variant: batch, from: 2025-06-05, until: 2025-06-17T22:26:49Z, input: 1.5, output: 7.5, observed: true}
  - id: claude-3-7-sonnet-latest
    variant: batch
    from: 2025-06-17T22:26:49Z
    until: 2026-10-26
    input: 1.5
    output: 7.5
    cache_read: 0.15
    cache_write: 1.875
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: claude-3-haiku-20240307, from: 2025-06-05, until: 2025-06-17, input: 0.25, output: 1.25, observed: true}
  - id: claude-3-haiku-20240307
    from: 2025-06-17
    until: 2026-10-26
    input: 0.25
    output: 1.25
    cache_read: 0.03
    cache_write: 0.3
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: claude-3-haiku-20240307, variant: batch, from: 2025-06-05, until: 2025-06-17T22:26:49Z, input: 0.125, output: 0.625, observed: true}
  - id: claude-3-haiku-20240307
    variant: batch
    from: 2025-06-17T22:26:49Z
    until: 2026-10-26
    input: 0.125
    output: 0.625
    cache_read: 0.015
    cache_write: 0.15
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: claude-3-opus-20240229
    from: 2025-06-05
    until: 2026-10-26
    input: 15
    output: 75
    cache_read: 1.5
    cache_write: 18.75
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: claude-3-opus-20240229, variant: batch, from: 2025-06-05, until: 2025-06-05T20:08:05Z, input: 7.5, output: 37.5, observed: true}
  - id: claude-3-opus-20240229
    variant: batch
    from: 2025-06-05T20:08:05Z
    until: 2026-10-26
    input: 7.5
    output: 37.5
    cache_read: 0.75
    cache_write: 9.375
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: claude-3-sonnet-20240229, from: 2025-06-05, until: 2026-10-26, input: 3, output: 15, observed: true, note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."}
  - id: claude-3-sonnet-20240229
    variant: batch
    from: 2025-06-05
    until: 2026-10-26
    input: 1.5
    output: 7.5
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: claude-fable-5, from: 2026-06-09, input: 10, output: 50, cache_read: 1, cache_write: 12.5, observed: true}
  - {id: claude-fable-5, variant: batch, from: 2026-06-09, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, observed: true}
  - {id: claude-fable-5-1, from: 2026-09-02, input: 10, output: 50, cache_read: 0.25, cache_write: 12.5, observed: true}
  - {id: claude-fable-5-1, variant: batch, from: 2026-09-02, input: 5, output: 25, cache_read: 0.125, cache_write: 6.25, observed: true}
  - {id: claude-haiku-4-5, from: 2025-10-15, input: 1, output: 5, cache_read: 0.1, cache_write: 1.25, observed: true}
  - {id: claude-haiku-4-5, variant: batch, from: 2025-10-15, until: 2025-10-15T17:24:36Z, input: 1.5, output: 7.5, cache_read: 0.15, cache_write: 1.875, observed: true}
  - {id: claude-haiku-4-5, variant: batch, from: 2025-10-15T17:24:36Z, input: 0.5, output: 2.5, cache_read: 0.05, cache_write: 0.625}
  - {id: claude-haiku-4-5-20251001, from: 2025-10-15, input: 1, output: 5, cache_read: 0.1, cache_write: 1.25, observed: true}
  - {id: claude-haiku-4-5-20251001, variant: batch, from: 2025-10-15, until: 2025-10-15T17:24:36Z, input: 1.5, output: 7.5, cache_read: 0.15, cache_write: 1.875, observed: true}
  - {id: claude-haiku-4-5-20251001, variant: batch, from: 2025-10-15T17:24:36Z, input: 0.5, output: 2.5, cache_read: 0.05, cache_write: 0.625}
  - id: claude-haiku-5-5
    from: 2026-10-07
    input: 0.1
    output: 0.5
    cache_read: 0.01
    cache_write: 0.125
    tiers:
      - {input: 0.5, output: 2.5, cache_read: 0.05, cache_write: 0.625, above: 100000}
    observed: true
  - id: claude-haiku-5-5
    variant: batch
    from: 2026-10-07
    input: 0.05
    output: 0.25
    cache_read: 0.005
    cache_write: 0.0625
    tiers:
      - {input: 0.25, output: 1.25, cache_read: 0.025, cache_write: 0.3125, above: 100000}
    observed: true
  - {id: claude-mythos-5, from: 2026-10-08, input: 10, output: 50, cache_read: 1, cache_write: 12.5, observed: true}
  - {id: claude-mythos-5, variant: batch, from: 2026-10-08, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, observed: true}
  - {id: claude-mythos-5-1, from: 2026-09-01, input: 10, output: 50, cache_read: 0.25, cache_write: 12.5, observed: true}
  - {id: claude-mythos-5-1, variant: batch, from: 2026-09-01, input: 5, output: 25, cache_read: 0.125, cache_write: 6.25, observed: true}
  - id: claude-opus-4-0
    from: 2025-06-05
    until: 2026-10-26
    input: 15
    output: 75
    cache_read: 1.5
    cache_write: 18.75
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: claude-opus-4-0, variant: batch, from: 2025-06-05, until: 2025-06-05T20:08:05Z, input: 7.5, output: 37.5, observed: true}
  - id: claude-opus-4-0
    variant: batch
    from: 2025-06-05T20:08:05Z
    until: 2026-10-26
    input: 7.5
    output: 37.5
    cache_read: 0.75
    cache_write: 9.375
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: claude-opus-4-1
    from: 2025-08-05
    until: 2026-10-26
    input: 15
    output: 75
    cache_read: 1.5
    cache_write: 18.75
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: claude-opus-4-1
    variant: batch
    from: 2025-08-05
    until: 2026-10-26
    input: 7.5
    output: 37.5
    cache_read: 0.75
    cache_write: 9.375
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: claude-opus-4-1-20250805
    from: 2025-08-05
    until: 2026-10-26
    input: 15
    output: 75
    cache_read: 1.5
    cache_write: 18.75
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: claude-opus-4-1-20250805
    variant: batch
    from: 2025-08-05
    until: 2026-10-26
    input: 7.5
    output: 37.5
    cache_read: 0.75
    cache_write: 9.375
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: claude-opus-4-20250514
    from: 2025-06-05
    until: 2026-10-26
    input: 15
    output: 75
    cache_read: 1.5
    cache_write: 18.75
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: claude-opus-4-20250514, variant: batch, from: 2025-06-05, until: 2025-06-05T20:08:05Z, input: 7.5, output: 37.5, observed: true}
  - id: claude-opus-4-20250514
    variant: batch
    from: 2025-06-05T20:08:05Z
    until: 2026-10-26
    input: 7.5
    output: 37.5
    cache_read: 0.75
    cache_write: 9.375
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: claude-opus-4-5, from: 2025-11-24, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, observed: true}
  - {id: claude-opus-4-5, variant: batch, from: 2025-11-24, until: 2025-11-24T19:15:58Z, input: 2.5, output: 12.5, cache_read: 0.75, cache_write: 9.375, observed: true}
  - {id: claude-opus-4-5, variant: batch, from: 2025-11-24T19:15:58Z, input: 2.5, output: 12.5, cache_read: 0.25, cache_write: 3.125}
  - {id: claude-opus-4-5-20251101, from: 2025-11-27, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, observed: true}
  - {id: claude-opus-4-5-20251101, variant: batch, from: 2025-11-27, input: 2.5, output: 12.5, cache_read: 0.25, cache_write: 3.125, observed: true}
  - id: claude-opus-4-6
    from: 2026-02-05
    until: 2026-03-13
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tiers:
      - {input: 10, output: 37.5, cache_read: 1, cache_write: 12.5, above: 200000}
    observed: true
  - {id: claude-opus-4-6, from: 2026-03-13, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, observed: true}
  - id: claude-opus-4-6
    variant: batch
    from: 2026-02-05
    until: 2026-03-13
    input: 2.5
    output: 12.5
    cache_read: 0.25
    cache_write: 3.125
    tiers:
      - {input: 5, output: 18.75, cache_read: 0.5, cache_write: 6.25, above: 200000}
    observed: true
  - {id: claude-opus-4-6, variant: batch, from: 2026-03-13, input: 2.5, output: 12.5, cache_read: 0.25, cache_write: 3.125, observed: true}
  - {id: claude-opus-4-6, variant: fast, from: 2026-04-08, until: 2026-08-06, input: 30, output: 150, cache_read: 3, cache_write: 37.5, observed: true}
  - id: claude-opus-4-6-20260205
    from: 2026-02-05
    until: 2026-03-13T19:13:40Z
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tiers:
      - {input: 10, output: 37.5, cache_read: 1, cache_write: 12.5, above: 200000}
    observed: true
  - id: claude-opus-4-6-20260205
    from: 2026-03-13T19:13:40Z
    until: 2026-10-26
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: claude-opus-4-6-20260205
    variant: batch
    from: 2026-02-05
    until: 2026-03-13T19:13:40Z
    input: 2.5
    output: 12.5
    cache_read: 0.25
    cache_write: 3.125
    tiers:
      - {input: 5, output: 18.75, cache_read: 0.5, cache_write: 6.25, above: 200000}
    observed: true
  - id: claude-opus-4-6-20260205
    variant: batch
    from: 2026-03-13T19:13:40Z
    until: 2026-10-26
    input: 2.5
    output: 12.5
    cache_read: 0.25
    cache_write: 3.125
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: claude-opus-4-7, from: 2026-04-16, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, observed: true}
  - {id: claude-opus-4-7, variant: batch, from: 2026-04-16, input: 2.5, output: 12.5, cache_read: 0.25, cache_write: 3.125, observed: true}
  - {id: claude-opus-4-7, variant: fast, from: 2026-05-12, until: 2026-08-06, input: 30, output: 150, cache_read: 3, cache_write: 37.5, observed: true}
  - {id: claude-opus-4-8, from: 2026-05-28, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, observed: true}
  - {id: claude-opus-4-8, variant: batch, from: 2026-05-28, input: 2.5, output: 12.5, cache_read: 0.25, cache_write: 3.125, observed: true}
  - {id: claude-opus-4-8, variant: fast, from: 2026-05-28, input: 10, output: 50, cache_read: 1, cache_write: 12.5, observed: true}
  - {id: claude-opus-5, from: 2026-07-24, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, observed: true}
  - {id: claude-opus-5, variant: batch, from: 2026-07-24, input: 2.5, output: 12.5, cache_read: 0.25, cache_write: 3.125, observed: true}
  - {id: claude-opus-5, variant: fast, from: 2026-07-24, input: 10, output: 50, cache_read: 1, cache_write: 12.5, observed: true}
  - {id: claude-opus-5-5, from: 2026-09-22, input: 4, output: 20, cache_read: 0.2, cache_write: 5, observed: true}
  - {id: claude-opus-5-5, variant: batch, from: 2026-09-22, input: 2, output: 10, cache_read: 0.1, cache_write: 2.5, observed: true}
  - {id: claude-opus-5-5, variant: fast, from: 2026-09-22, input: 8, output: 40, cache_read: 0.4, cache_write: 10, observed: true}
  - id: claude-sonnet-4-0
    from: 2025-06-04
    until: 2026-10-26
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: claude-sonnet-4-0, variant: batch, from: 2025-06-04, until: 2025-06-04T22:41:51Z, input: 1.5, output: 7.5, observed: true}
  - id: claude-sonnet-4-0
    variant: batch
    from: 2025-06-04T22:41:51Z
    until: 2026-10-26
    input: 1.5
    output: 7.5
    cache_read: 0.15
    cache_write: 1.875
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: claude-sonnet-4-20250514
    from: 2025-06-04
    until: 2026-10-26
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: claude-sonnet-4-20250514, variant: batch, from: 2025-06-04, until: 2025-06-04T22:41:51Z, input: 1.5, output: 7.5, observed: true}
  - id: claude-sonnet-4-20250514
    variant: batch
    from: 2025-06-04T22:41:51Z
    until: 2026-10-26
    input: 1.5
    output: 7.5
    cache_read: 0.15
    cache_write: 1.875
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: claude-sonnet-4-5, from: 2025-09-29, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, observed: true}
  - {id: claude-sonnet-4-5, variant: batch, from: 2025-09-29, input: 1.5, output: 7.5, cache_read: 0.15, cache_write: 1.875, observed: true}
  - {id: claude-sonnet-4-5-20250929, from: 2025-09-29, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, observed: true}
  - {id: claude-sonnet-4-5-20250929, variant: batch, from: 2025-09-29, input: 1.5, output: 7.5, cache_read: 0.15, cache_write: 1.875, observed: true}
  - id: claude-sonnet-4-6
    from: 2026-02-17
    until: 2026-03-13
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tiers:
      - {input: 6, output: 22.5, cache_read: 0.6, cache_write: 7.5, above: 200000}
    observed: true
  - {id: claude-sonnet-4-6, from: 2026-03-13, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, observed: true}
  - id: claude-sonnet-4-6
    variant: batch
    from: 2026-02-17
    until: 2026-03-13
    input: 1.5
    output: 7.5
    cache_read: 0.15
    cache_write: 1.875
    tiers:
      - {input: 3, output: 11.25, cache_read: 0.3, cache_write: 3.75, above: 200000}
    observed: true
  - {id: claude-sonnet-4-6, variant: batch, from: 2026-03-13, input: 1.5, output: 7.5, cache_read: 0.15, cache_write: 1.875, observed: true}
  - {id: claude-sonnet-5, from: 2026-06-30, input: 2, output: 10, cache_read: 0.2, cache_write: 2.5, observed: true}
  - {id: claude-sonnet-5, variant: batch, from: 2026-06-30, input: 1, output: 5, cache_read: 0.1, cache_write: 1.25, observed: true}
  - {id: claude-sonnet-5-5, from: 2026-09-28, until: 2026-10-07, input: 2, output: 10, cache_read: 0.2, cache_write: 2.5, observed: true}
  - {id: claude-sonnet-5-5, from: 2026-10-07, input: 2, output: 10, cache_read: 0.1, cache_write: 2.5}
  - {id: claude-sonnet-5-5, variant: batch, from: 2026-09-28, until: 2026-10-07, input: 1, output: 5, cache_read: 0.1, cache_write: 1.25, observed: true}
  - {id: claude-sonnet-5-5, variant: batch, from: 2026-10-07, input: 1, output: 5, cache_read: 0.05, cache_write: 1.25}
