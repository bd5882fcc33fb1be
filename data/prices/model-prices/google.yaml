# Written by `paretoboard import model-prices`, which may rewrite it. Remove this line to keep your edits.
source:
  title: model-prices
  url: "https://github.com/wakamex/model-prices"
  checked: 2026-10-26
  reporter: secondary
  licence: MIT
provider: google
copies: [2026-10-26]
offers:
  - {id: deep-research-max-preview-04-2026, from: 2026-07-23, input: 2, output: 12, cache_read: 0.2, tiers: [{input: 4, output: 18, cache_read: 0.4, above: 200000}], observed: true}
  - {id: deep-research-preview-04-2026, from: 2026-07-23, input: 2, output: 12, cache_read: 0.2, tiers: [{input: 4, output: 18, cache_read: 0.4, above: 200000}], observed: true}
  - {id: gemini-1.5-flash, from: 2025-06-10, until: 2025-06-17, input: 0.075, output: 0.3, observed: true}
  - id: gemini-1.5-flash
    from: 2025-06-17
    until: 2026-10-26
    input: 0.075
    output: 0.3
    cache_read: 0.01875
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: gemini-1.5-flash
    variant: batch
    from: 2025-07-07
    until: 2026-10-26
    input: 0.0375
    output: 0.15
    cache_read: 0.009375
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: gemini-1.5-flash-8b
    from: 2025-06-10
    until: 2026-10-26
    input: 0.0375
    output: 0.15
    cache_read: 0.01
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: gemini-1.5-flash-8b
    variant: batch
    from: 2025-07-07
    until: 2026-10-26
    input: 0.01875
    output: 0.075
    cache_read: 0.005
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: gemini-1.5-pro
    from: 2025-06-10
    until: 2026-10-26
    input: 1.25
    output: 5
    cache_read: 0.3125
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: gemini-1.5-pro
    variant: batch
    from: 2025-07-07
    until: 2026-10-26
    input: 0.625
    output: 2.5
    cache_read: 0.15625
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: gemini-2.0-flash
    from: 2025-06-10
    until: 2026-10-26
    input: 0.1
    output: 0.4
    cache_read: 0.025
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: gemini-2.0-flash
    variant: batch
    from: 2025-07-07
    until: 2026-10-26
    input: 0.05
    output: 0.2
    cache_read: 0.0125
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: gemini-2.0-flash-lite, from: 2025-06-10, until: 2026-10-26, input: 0.075, output: 0.3, observed: true, note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."}
  - id: gemini-2.0-flash-lite
    variant: batch
    from: 2025-07-07
    until: 2026-10-26
    input: 0.0375
    output: 0.15
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: gemini-2.5-computer-use-preview-10-2025, from: 2026-07-23, input: 1.25, output: 10, tiers: [{input: 2.5, output: 15, above: 200000}], observed: true}
  - {id: gemini-2.5-computer-use-preview-10-2025, variant: batch, from: 2026-07-23, input: 0.625, output: 5, tiers: [{input: 1.25, output: 7.5, above: 200000}], observed: true}
  - id: gemini-2.5-flash
    from: 2025-06-18
    until: 2026-04-20
    input: 0.3
    output: 2.5
    cache_read: 0.075
    observed: true
    note: Since 2026-12-01 only Vertex AI serves this model under this id. The Gemini API answers with Gemini 3.5 Flash-Lite.
  - id: gemini-2.5-flash
    from: 2026-04-20
    input: 0.3
    output: 2.5
    cache_read: 0.03
    observed: true
    note: Since 2026-12-01 only Vertex AI serves this model under this id. The Gemini API answers with Gemini 3.5 Flash-Lite.
  - id: gemini-2.5-flash
    variant: batch
    from: 2025-07-07
    until: 2026-04-20
    input: 0.15
    output: 1.25
    cache_read: 0.075
    note: Since 2026-12-01 only Vertex AI serves this model under this id. The Gemini API answers with Gemini 3.5 Flash-Lite.
  - id: gemini-2.5-flash
    variant: batch
    from: 2026-04-20
    input: 0.15
    output: 1.25
    cache_read: 0.03
    observed: true
    note: Since 2026-12-01 only Vertex AI serves this model under this id. The Gemini API answers with Gemini 3.5 Flash-Lite.
  - {id: gemini-2.5-flash-lite, from: 2025-09-24, until: 2026-05-12, input: 0.1, output: 0.4, cache_read: 0.025, observed: true}
  - {id: gemini-2.5-flash-lite, from: 2026-05-12, input: 0.1, output: 0.4, cache_read: 0.01, observed: true}
  - {id: gemini-2.5-flash-lite, variant: batch, from: 2025-09-24, until: 2026-05-12, input: 0.05, output: 0.2, cache_read: 0.025, observed: true}
  - {id: gemini-2.5-flash-lite, variant: batch, from: 2026-05-12, input: 0.05, output: 0.2, cache_read: 0.01, observed: true}
  - id: gemini-2.5-flash-lite-preview-06-17
    from: 2025-06-18
    until: 2026-10-26
    input: 0.1
    output: 0.4
    cache_read: 0.025
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: gemini-2.5-flash-lite-preview-06-17
    variant: batch
    from: 2025-07-07
    until: 2026-10-26
    input: 0.05
    output: 0.2
    cache_read: 0.025
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: gemini-2.5-flash-lite-preview-09-2025
    from: 2025-09-26
    until: 2026-10-26
    input: 0.1
    output: 0.4
    cache_read: 0.025
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: gemini-2.5-flash-lite-preview-09-2025
    variant: batch
    from: 2025-09-26
    until: 2026-10-26
    input: 0.05
    output: 0.2
    cache_read: 0.025
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: gemini-2.5-flash-preview-04-17, from: 2025-06-10, until: 2025-06-17, input: 0.15, output: 0.6, observed: true}
  - id: gemini-2.5-flash-preview-04-17
    from: 2025-06-17
    until: 2026-10-26
    input: 0.15
    output: 0.6
    cache_read: 0.0375
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: gemini-2.5-flash-preview-04-17
    variant: batch
    from: 2025-07-07
    until: 2026-10-26
    input: 0.075
    output: 0.3
    cache_read: 0.0375
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: gemini-2.5-flash-preview-05-20
    from: 2025-06-10
    until: 2026-10-26
    input: 0.15
    output: 0.6
    cache_read: 0.0375
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: gemini-2.5-flash-preview-05-20
    variant: batch
    from: 2025-07-07
    until: 2026-10-26
    input: 0.075
    output: 0.3
    cache_read: 0.0375
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: gemini-2.5-flash-preview-09-2025, from: 2025-09-26, until: 2025-10-15, input: 0.15, output: 0.6, cache_read: 0.0375, observed: true}
  - id: gemini-2.5-flash-preview-09-2025
    from: 2025-10-15
    until: 2026-10-26
    input: 0.3
    output: 2.5
    cache_read: 0.075
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: gemini-2.5-flash-preview-09-2025, variant: batch, from: 2025-09-26, until: 2025-10-15, input: 0.075, output: 0.3, cache_read: 0.0375, observed: true}
  - id: gemini-2.5-flash-preview-09-2025
    variant: batch
    from: 2025-10-15
    until: 2026-10-26
    input: 0.15
    output: 1.25
    cache_read: 0.075
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: gemini-2.5-pro, from: 2025-06-18, until: 2026-04-20, input: 1.25, output: 10, cache_read: 0.31, observed: true}
  - {id: gemini-2.5-pro, from: 2026-04-20, input: 1.25, output: 10, cache_read: 0.125, tiers: [{input: 2.5, output: 15, cache_read: 0.25, above: 200000}], observed: true}
  - {id: gemini-2.5-pro, variant: batch, from: 2025-07-07, until: 2026-04-20, input: 0.625, output: 5, cache_read: 0.31}
  - {id: gemini-2.5-pro, variant: batch, from: 2026-04-20, input: 0.625, output: 5, cache_read: 0.125, tiers: [{input: 1.25, output: 7.5, cache_read: 0.25, above: 200000}], observed: true}
  - id: gemini-2.5-pro-preview-03-25
    from: 2025-06-05
    until: 2026-10-26
    input: 1.25
    output: 10
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: gemini-2.5-pro-preview-03-25
    variant: batch
    from: 2025-07-07
    until: 2026-10-26
    input: 0.625
    output: 5
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: gemini-2.5-pro-preview-05-06
    from: 2025-06-10
    until: 2026-10-26
    input: 1.25
    output: 10
    cache_read: 0.31
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: gemini-2.5-pro-preview-05-06
    variant: batch
    from: 2025-07-07
    until: 2026-10-26
    input: 0.625
    output: 5
    cache_read: 0.31
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: gemini-2.5-pro-preview-06-05
    from: 2025-06-10
    until: 2026-10-26
    input: 1.25
    output: 10
    cache_read: 0.31
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: gemini-2.5-pro-preview-06-05
    variant: batch
    from: 2025-07-07
    until: 2026-10-26
    input: 0.625
    output: 5
    cache_read: 0.31
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: gemini-3-flash-preview, from: 2025-12-17, until: 2026-05-12, input: 0.5, output: 3, cache_read: 0.05, tiers: [{input: 0.5, output: 3, cache_read: 0.05, above: 200000}], observed: true}
  - {id: gemini-3-flash-preview, from: 2026-05-12, input: 0.5, output: 3, cache_read: 0.05, observed: true}
  - id: gemini-3-flash-preview
    variant: batch
    from: 2025-12-17
    until: 2025-12-17T16:19:09Z
    input: 0.075
    output: 0.3
    cache_read: 0.0375
    tiers:
      - {input: 0.15, output: 0.6, cache_read: 0.075, above: 200000}
    observed: true
  - id: gemini-3-flash-preview
    variant: batch
    from: 2025-12-17T16:19:09Z
    until: 2026-05-12
    input: 0.25
    output: 1.5
    cache_read: 0.05
    tiers:
      - {input: 0.25, output: 1.5, cache_read: 0.05, above: 200000}
  - {id: gemini-3-flash-preview, variant: batch, from: 2026-05-12, input: 0.25, output: 1.5, cache_read: 0.05, observed: true}
  - id: gemini-3-pro-preview
    from: 2025-11-18
    until: 2026-10-26
    input: 2
    output: 12
    cache_read: 0.2
    tiers:
      - {input: 4, output: 18, cache_read: 0.4, above: 200000}
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: gemini-3-pro-preview
    variant: batch
    from: 2025-11-18
    until: 2026-10-26
    input: 1
    output: 6
    cache_read: 0.1
    tiers:
      - {input: 2, output: 9, cache_read: 0.2, above: 200000}
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: gemini-3.1-flash-lite, from: 2026-05-07, input: 0.25, output: 1.5, cache_read: 0.025, observed: true}
  - {id: gemini-3.1-flash-lite, variant: batch, from: 2026-05-07, until: 2026-05-07T20:44:25Z, input: 0.125, output: 0.75, cache_read: 0.0125, cache_write: 0.5, observed: true}
  - {id: gemini-3.1-flash-lite, variant: batch, from: 2026-05-07T20:44:25Z, input: 0.125, output: 0.75, cache_read: 0.0125}
  - {id: gemini-3.1-flash-lite-preview, from: 2026-03-07, until: 2026-10-26, input: 0.25, output: 1.5, cache_read: 0.025, observed: true}
  - {id: gemini-3.1-flash-lite-preview, from: 2026-10-26, input: 0.25, output: 1.5, cache_read: 0.025, retired: true}
  - id: gemini-3.1-flash-lite-preview
    variant: batch
    from: 2026-03-07
    until: 2026-03-07T17:13:45Z
    input: 0.25
    output: 1.5
    cache_read: 0.025
    tiers:
      - {input: 0.125, output: 0.75, cache_read: 0.0125, cache_write: 0.5, above: 200000}
    observed: true
  - {id: gemini-3.1-flash-lite-preview, variant: batch, from: 2026-03-07T17:13:45Z, until: 2026-10-26, input: 0.125, output: 0.75, cache_read: 0.0125}
  - {id: gemini-3.1-flash-lite-preview, variant: batch, from: 2026-10-26, input: 0.125, output: 0.75, cache_read: 0.0125, retired: true}
  - id: gemini-3.1-pro
    from: 2026-02-19
    until: 2026-10-26
    input: 2
    output: 12
    cache_read: 0.2
    tiers:
      - {input: 4, output: 18, cache_read: 0.4, above: 200000}
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: gemini-3.1-pro
    variant: batch
    from: 2026-02-19
    until: 2026-10-26
    input: 1
    output: 6
    cache_read: 0.1
    tiers:
      - {input: 2, output: 9, cache_read: 0.2, above: 200000}
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: gemini-3.1-pro-preview, from: 2026-02-19, input: 2, output: 12, cache_read: 0.2, tiers: [{input: 4, output: 18, cache_read: 0.4, above: 200000}], observed: true}
  - {id: gemini-3.1-pro-preview, variant: batch, from: 2026-02-19, input: 1, output: 6, cache_read: 0.2, tiers: [{input: 2, output: 9, cache_read: 0.4, above: 200000}], observed: true}
  - {id: gemini-3.1-pro-preview-customtools, from: 2026-02-19, input: 2, output: 12, cache_read: 0.2, tiers: [{input: 4, output: 18, cache_read: 0.4, above: 200000}], observed: true}
  - {id: gemini-3.1-pro-preview-customtools, variant: batch, from: 2026-02-19, input: 1, output: 6, cache_read: 0.2, tiers: [{input: 2, output: 9, cache_read: 0.4, above: 200000}], observed: true}
  - {id: gemini-3.5-flash, from: 2026-05-19, input: 1.5, output: 9, cache_read: 0.15, observed: true}
  - {id: gemini-3.5-flash, variant: batch, from: 2026-05-19, input: 0.75, output: 4.5, cache_read: 0.075, observed: true}
  - {id: gemini-3.5-flash-lite, from: 2026-07-21, input: 0.3, output: 2.5, cache_read: 0.03, observed: true}
  - {id: gemini-3.5-flash-lite, variant: batch, from: 2026-07-21, input: 0.15, output: 1.25, cache_read: 0.015, observed: true}
  - {id: gemini-3.6-flash, from: 2026-07-21, until: 2026-08-13T18:11:24Z, input: 1.5, output: 7.5, cache_read: 0.15, observed: true}
  - {id: gemini-3.6-flash, from: 2026-08-13T18:11:24Z, input: 0.75, output: 3.75, cache_read: 0.075}
  - {id: gemini-3.6-flash, variant: batch, from: 2026-07-21, until: 2026-08-13T18:11:24Z, input: 0.75, output: 3.75, cache_read: 0.075, observed: true}
  - {id: gemini-3.6-flash, variant: batch, from: 2026-08-13T18:11:24Z, input: 0.375, output: 1.875, cache_read: 0.0375}
  - {id: gemini-3.7-flash, from: 2026-08-13, input: 0.75, output: 3.75, cache_read: 0.075, observed: true}
  - {id: gemini-3.7-flash, variant: batch, from: 2026-08-13, input: 0.375, output: 1.875, cache_read: 0.0375, observed: true}
  - {id: gemini-3.8-flash, from: 2026-09-02, input: 0.75, output: 3.75, cache_read: 0.075, observed: true}
  - {id: gemini-3.8-flash, variant: batch, from: 2026-09-02, input: 0.375, output: 1.875, cache_read: 0.0375, observed: true}
  - {id: gemini-4-argon, from: 2026-10-13, input: 2, output: 10, cache_read: 0.1, observed: true}
  - {id: gemini-4-argon, variant: batch, from: 2026-10-13, input: 1, output: 5, cache_read: 0.05, observed: true}
  - {id: gemini-flash-latest, from: 2025-09-29, until: 2025-10-15, input: 0.15, output: 0.6, cache_read: 0.0375, observed: true}
  - {id: gemini-flash-latest, from: 2025-10-15, until: 2026-07-15, input: 0.3, output: 2.5, cache_read: 0.075, observed: true}
  - {id: gemini-flash-latest, from: 2026-07-15, until: 2026-08-21, input: 1.5, output: 9, cache_read: 0.15, observed: true}
  - {id: gemini-flash-latest, from: 2026-08-21, input: 0.75, output: 3.75, cache_read: 0.075, observed: true}
  - {id: gemini-flash-latest, variant: batch, from: 2025-09-29, until: 2025-10-15, input: 0.075, output: 0.3, cache_read: 0.01875, observed: true}
  - {id: gemini-flash-latest, variant: batch, from: 2025-10-15, until: 2026-07-15, input: 0.15, output: 1.25, cache_read: 0.0375, observed: true}
  - {id: gemini-flash-latest, variant: batch, from: 2026-07-15, until: 2026-08-21, input: 0.75, output: 4.5, cache_read: 0.075, observed: true}
  - {id: gemini-flash-latest, variant: batch, from: 2026-08-21, input: 0.375, output: 1.875, cache_read: 0.0375, observed: true}
  - {id: gemini-flash-lite-latest, from: 2025-09-29, until: 2026-07-15, input: 0.1, output: 0.4, cache_read: 0.025, observed: true}
  - {id: gemini-flash-lite-latest, from: 2026-07-15, until: 2026-08-21, input: 0.25, output: 1.5, cache_read: 0.025, observed: true}
  - {id: gemini-flash-lite-latest, from: 2026-08-21, input: 0.3, output: 2.5, cache_read: 0.03, observed: true}
  - {id: gemini-flash-lite-latest, variant: batch, from: 2025-09-29, until: 2026-07-15, input: 0.05, output: 0.2, cache_read: 0.0125, observed: true}
  - {id: gemini-flash-lite-latest, variant: batch, from: 2026-07-15, until: 2026-08-21, input: 0.125, output: 0.75, cache_read: 0.0125, observed: true}
  - {id: gemini-flash-lite-latest, variant: batch, from: 2026-08-21, input: 0.15, output: 1.25, cache_read: 0.015, observed: true}
  - id: gemini-robotics-er-1.6-preview
    from: 2026-07-23
    until: 2026-10-26
    input: 1
    output: 5
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: gemini-robotics-er-1.6-preview
    variant: batch
    from: 2026-07-23
    until: 2026-10-26
    input: 0.5
    output: 2.5
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: gemini-robotics-er-2-preview, from: 2026-10-10, input: 1, output: 5, cache_read: 0.1, observed: true}
  - {id: gemini-robotics-er-2-preview, variant: batch, from: 2026-10-10, input: 0.5, output: 2.5, cache_read: 0.05, observed: true}
  - {id: gemini-robotics-er-2-streaming-preview, from: 2026-10-10, input: 1, output: 5, observed: true}
