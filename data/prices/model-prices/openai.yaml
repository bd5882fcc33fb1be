# Written by `paretoboard import model-prices`, which may rewrite it. Remove this line to keep your edits.
source:
  title: model-prices
  url: "https://github.com/wakamex/model-prices"
  checked: 2026-10-26
  reporter: secondary
  licence: MIT
provider: openai
copies: [2026-10-26]
offers:
  - {id: babbage-002, from: 2026-04-01, input: 0.4, output: 0.4, observed: true}
  - {id: babbage-002, variant: batch, from: 2026-04-01, input: 0.2, output: 0.2, observed: true}
  - id: codex-mini-latest
    from: 2025-06-05
    until: 2026-10-26
    input: 1.5
    output: 6
    cache_read: 0.375
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: codex-mini-latest, variant: batch, from: 2025-06-05, until: 2025-06-05T17:34:29Z, input: 0.75, output: 3, observed: true}
  - id: codex-mini-latest
    variant: batch
    from: 2025-06-05T17:34:29Z
    until: 2026-10-26
    input: 0.75
    output: 3
    cache_read: 0.1875
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: davinci-002, from: 2026-04-01, input: 2, output: 2, observed: true}
  - {id: davinci-002, variant: batch, from: 2026-04-01, input: 1, output: 1, observed: true}
  - {id: gpt-3.5-turbo, from: 2025-07-23, until: 2026-10-26, input: 0.5, output: 1.5, observed: true}
  - {id: gpt-3.5-turbo, from: 2026-10-26, input: 0.5, output: 1.5, retired: true}
  - {id: gpt-3.5-turbo, variant: batch, from: 2025-07-23, until: 2025-07-23T00:22:50Z, input: 0.25, output: 0.75, cache_read: 0.625, observed: true}
  - {id: gpt-3.5-turbo, variant: batch, from: 2025-07-23T00:22:50Z, until: 2026-10-26, input: 0.25, output: 0.75}
  - {id: gpt-3.5-turbo, variant: batch, from: 2026-10-26, input: 0.25, output: 0.75, retired: true}
  - {id: gpt-3.5-turbo-0125, from: 2026-04-01, input: 0.5, output: 1.5, observed: true}
  - {id: gpt-3.5-turbo-0125, variant: batch, from: 2026-04-01, input: 0.25, output: 0.75, observed: true}
  - {id: gpt-3.5-turbo-1106, from: 2026-04-01, input: 1, output: 2, observed: true}
  - {id: gpt-3.5-turbo-1106, variant: batch, from: 2026-04-01, input: 0.5, output: 1, observed: true}
  - {id: gpt-3.5-turbo-instruct, from: 2026-04-01, input: 1.5, output: 2, observed: true}
  - {id: gpt-3.5-turbo-instruct, variant: batch, from: 2026-04-01, input: 0.75, output: 1, observed: true}
  - {id: gpt-4, from: 2025-06-11, until: 2026-10-26, input: 30, output: 60, observed: true}
  - {id: gpt-4, from: 2026-10-26, input: 30, output: 60, retired: true}
  - {id: gpt-4, variant: batch, from: 2025-06-11, until: 2025-06-11T20:51:05Z, input: 5, output: 15, observed: true}
  - {id: gpt-4, variant: batch, from: 2025-06-11T20:51:05Z, until: 2026-10-26, input: 15, output: 30}
  - {id: gpt-4, variant: batch, from: 2026-10-26, input: 15, output: 30, retired: true}
  - {id: gpt-4-0613, from: 2026-04-01, input: 30, output: 60, observed: true}
  - {id: gpt-4-0613, variant: batch, from: 2026-04-01, input: 15, output: 30, observed: true}
  - {id: gpt-4-turbo, from: 2025-06-05, until: 2026-10-26, input: 10, output: 30, observed: true}
  - {id: gpt-4-turbo, from: 2026-10-26, input: 10, output: 30, retired: true}
  - {id: gpt-4-turbo, variant: batch, from: 2025-06-05, until: 2026-10-26, input: 5, output: 15, observed: true}
  - {id: gpt-4-turbo, variant: batch, from: 2026-10-26, input: 5, output: 15, retired: true}
  - {id: gpt-4-turbo-2024-04-09, from: 2026-04-01, input: 10, output: 30, observed: true}
  - {id: gpt-4-turbo-2024-04-09, variant: batch, from: 2026-04-01, input: 5, output: 15, observed: true}
  - {id: gpt-4.1, from: 2025-06-11, input: 2, output: 8, cache_read: 0.5, observed: true}
  - {id: gpt-4.1, variant: batch, from: 2025-06-11, until: 2025-06-11T20:51:05Z, input: 1, output: 4, observed: true}
  - {id: gpt-4.1, variant: batch, from: 2025-06-11T20:51:05Z, input: 1, output: 4, cache_read: 0.25}
  - {id: gpt-4.1, variant: fast, from: 2026-10-01, input: 3.5, output: 14, cache_read: 0.875, observed: true}
  - {id: gpt-4.1-mini, from: 2025-06-11, input: 0.4, output: 1.6, cache_read: 0.1, observed: true}
  - {id: gpt-4.1-mini, variant: batch, from: 2025-06-11, until: 2025-06-11T20:51:05Z, input: 0.2, output: 0.8, observed: true}
  - {id: gpt-4.1-mini, variant: batch, from: 2025-06-11T20:51:05Z, input: 0.2, output: 0.8, cache_read: 0.05}
  - {id: gpt-4.1-mini, variant: fast, from: 2026-10-01, input: 0.7, output: 2.8, cache_read: 0.175, observed: true}
  - {id: gpt-4.1-nano, from: 2025-06-11, until: 2025-06-17, input: 0.1, output: 0.4, observed: true}
  - {id: gpt-4.1-nano, from: 2025-06-17, until: 2026-10-26, input: 0.1, output: 0.4, cache_read: 0.025, observed: true}
  - {id: gpt-4.1-nano, from: 2026-10-26, input: 0.1, output: 0.4, cache_read: 0.025, retired: true}
  - {id: gpt-4.1-nano, variant: batch, from: 2025-06-11, until: 2025-06-17T22:26:49Z, input: 0.05, output: 0.2, observed: true}
  - {id: gpt-4.1-nano, variant: batch, from: 2025-06-17T22:26:49Z, until: 2026-10-26, input: 0.05, output: 0.2, cache_read: 0.0125}
  - {id: gpt-4.1-nano, variant: batch, from: 2026-10-26, input: 0.05, output: 0.2, cache_read: 0.0125, retired: true}
  - {id: gpt-4.1-nano, variant: fast, from: 2026-10-01, until: 2026-10-26, input: 0.2, output: 0.8, cache_read: 0.05, observed: true}
  - {id: gpt-4.1-nano, variant: fast, from: 2026-10-26, input: 0.2, output: 0.8, cache_read: 0.05, retired: true}
  - id: gpt-4.5-preview
    from: 2025-06-11
    until: 2026-10-26
    input: 75
    output: 150
    cache_read: 37.5
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: gpt-4.5-preview, variant: batch, from: 2025-06-11, until: 2025-06-11T20:51:05Z, input: 37.5, output: 75, observed: true}
  - id: gpt-4.5-preview
    variant: batch
    from: 2025-06-11T20:51:05Z
    until: 2026-10-26
    input: 37.5
    output: 75
    cache_read: 18.75
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: gpt-4o, from: 2025-06-05, input: 2.5, output: 10, cache_read: 1.25, observed: true}
  - {id: gpt-4o, variant: batch, from: 2025-06-05, until: 2025-06-05T20:31:32Z, input: 1.25, output: 5, observed: true}
  - {id: gpt-4o, variant: batch, from: 2025-06-05T20:31:32Z, input: 1.25, output: 5, cache_read: 0.625}
  - {id: gpt-4o, variant: fast, from: 2026-10-01, input: 4.25, output: 17, cache_read: 2.125, observed: true}
  - {id: gpt-4o-2024-05-13, from: 2025-09-26, until: 2026-10-26, input: 5, output: 15, observed: true}
  - {id: gpt-4o-2024-05-13, from: 2026-10-26, input: 5, output: 15, retired: true}
  - {id: gpt-4o-2024-05-13, variant: batch, from: 2025-09-26, until: 2026-10-26, input: 2.5, output: 7.5, observed: true}
  - {id: gpt-4o-2024-05-13, variant: batch, from: 2026-10-26, input: 2.5, output: 7.5, retired: true}
  - {id: gpt-4o-2024-05-13, variant: fast, from: 2026-10-01, until: 2026-10-26, input: 8.75, output: 26.25, observed: true}
  - {id: gpt-4o-2024-05-13, variant: fast, from: 2026-10-26, input: 8.75, output: 26.25, retired: true}
  - {id: gpt-4o-2024-08-06, from: 2025-09-26, input: 2.5, output: 10, cache_read: 1.25, observed: true}
  - {id: gpt-4o-2024-08-06, variant: batch, from: 2025-09-26, input: 1.25, output: 5, cache_read: 0.625, observed: true}
  - {id: gpt-4o-2024-11-20, from: 2025-09-26, input: 2.5, output: 10, cache_read: 1.25, observed: true}
  - {id: gpt-4o-2024-11-20, variant: batch, from: 2025-09-26, input: 1.25, output: 5, cache_read: 0.625, observed: true}
  - {id: gpt-4o-mini, from: 2025-06-05, input: 0.15, output: 0.6, cache_read: 0.075, observed: true}
  - {id: gpt-4o-mini, variant: batch, from: 2025-06-05, until: 2025-06-05T20:31:32Z, input: 0.075, output: 0.3, observed: true}
  - {id: gpt-4o-mini, variant: batch, from: 2025-06-05T20:31:32Z, input: 0.075, output: 0.3, cache_read: 0.0375}
  - {id: gpt-4o-mini, variant: fast, from: 2026-10-01, input: 0.25, output: 1, cache_read: 0.125, observed: true}
  - {id: gpt-5, from: 2025-08-07, input: 1.25, output: 10, cache_read: 0.125, observed: true}
  - {id: gpt-5, variant: batch, from: 2025-08-07, until: 2025-08-07T17:59:07Z, input: 0.625, output: 5, observed: true}
  - {id: gpt-5, variant: batch, from: 2025-08-07T17:59:07Z, input: 0.625, output: 5, cache_read: 0.0625}
  - {id: gpt-5, variant: fast, from: 2026-10-01, input: 2.5, output: 20, cache_read: 0.25, observed: true}
  - {id: gpt-5, variant: flex, from: 2026-10-01, input: 0.625, output: 5, cache_read: 0.0625, observed: true}
  - {id: gpt-5-chat-latest, from: 2025-08-08, until: 2026-05-26, input: 1.25, output: 10, observed: true}
  - id: gpt-5-chat-latest
    from: 2026-05-26
    until: 2026-10-26
    input: 1.25
    output: 10
    cache_read: 0.125
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: gpt-5-chat-latest, variant: batch, from: 2025-08-08, until: 2026-05-26, input: 0.625, output: 5, observed: true}
  - id: gpt-5-chat-latest
    variant: batch
    from: 2026-05-26
    until: 2026-10-26
    input: 0.625
    output: 5
    cache_read: 0.0625
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: gpt-5-codex
    from: 2025-10-14
    until: 2026-10-26
    input: 1.25
    output: 10
    cache_read: 0.125
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: gpt-5-codex
    variant: batch
    from: 2025-10-14
    until: 2026-10-26
    input: 0.625
    output: 5
    cache_read: 0.0625
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: gpt-5-mini, from: 2025-08-07, until: 2025-08-08, input: 0.25, output: 2, observed: true}
  - {id: gpt-5-mini, from: 2025-08-08, input: 0.25, output: 2, cache_read: 0.025, observed: true}
  - {id: gpt-5-mini, variant: batch, from: 2025-08-07, until: 2025-08-08T21:09:56Z, input: 0.125, output: 1, observed: true}
  - {id: gpt-5-mini, variant: batch, from: 2025-08-08T21:09:56Z, input: 0.125, output: 1, cache_read: 0.0125}
  - {id: gpt-5-mini, variant: fast, from: 2026-10-01, input: 0.45, output: 3.6, cache_read: 0.045, observed: true}
  - {id: gpt-5-mini, variant: flex, from: 2026-10-01, input: 0.125, output: 1, cache_read: 0.0125, observed: true}
  - {id: gpt-5-nano, from: 2025-08-07, input: 0.05, output: 0.4, cache_read: 0.005, observed: true}
  - {id: gpt-5-nano, variant: batch, from: 2025-08-07, until: 2025-08-07T17:59:07Z, input: 0.025, output: 0.2, observed: true}
  - {id: gpt-5-nano, variant: batch, from: 2025-08-07T17:59:07Z, input: 0.025, output: 0.2, cache_read: 0.0025}
  - {id: gpt-5-nano, variant: flex, from: 2026-10-01, input: 0.025, output: 0.2, cache_read: 0.0025, observed: true}
  - {id: gpt-5-pro, from: 2025-10-27, input: 15, output: 120, observed: true}
  - {id: gpt-5-pro, variant: batch, from: 2025-10-27, input: 7.5, output: 60, observed: true}
  - {id: gpt-5.1, from: 2025-11-13, until: 2026-05-26, input: 1.25, output: 10, cache_read: 0.13, observed: true}
  - {id: gpt-5.1, from: 2026-05-26, input: 1.25, output: 10, cache_read: 0.125, observed: true}
  - {id: gpt-5.1, variant: batch, from: 2025-11-13, until: 2026-05-26, input: 0.625, output: 5, cache_read: 0.065, observed: true}
  - {id: gpt-5.1, variant: batch, from: 2026-05-26, input: 0.625, output: 5, cache_read: 0.0625, observed: true}
  - {id: gpt-5.1, variant: fast, from: 2026-10-01, input: 2.5, output: 20, cache_read: 0.25, observed: true}
  - {id: gpt-5.1, variant: flex, from: 2026-10-01, input: 0.625, output: 5, cache_read: 0.0625, observed: true}
  - id: gpt-5.1-chat-latest
    from: 2025-11-17
    until: 2026-10-26
    input: 1.25
    output: 10
    cache_read: 0.125
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: gpt-5.1-chat-latest
    variant: batch
    from: 2025-11-17
    until: 2026-10-26
    input: 0.625
    output: 5
    cache_read: 0.0625
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: gpt-5.1-codex
    from: 2025-11-17
    until: 2026-10-26
    input: 1.25
    output: 10
    cache_read: 0.125
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: gpt-5.1-codex
    variant: batch
    from: 2025-11-17
    until: 2026-10-26
    input: 0.625
    output: 5
    cache_read: 0.0625
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: gpt-5.1-codex-max
    from: 2025-12-05
    until: 2026-10-26
    input: 1.25
    output: 10
    cache_read: 0.125
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: gpt-5.1-codex-max
    variant: batch
    from: 2025-12-05
    until: 2026-10-26
    input: 0.625
    output: 5
    cache_read: 0.0625
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: gpt-5.1-codex-mini
    from: 2025-11-17
    until: 2026-10-26
    input: 0.25
    output: 2
    cache_read: 0.025
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: gpt-5.1-codex-mini
    variant: batch
    from: 2025-11-17
    until: 2026-10-26
    input: 0.125
    output: 1
    cache_read: 0.0125
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: gpt-5.2, from: 2025-12-11, input: 1.75, output: 14, cache_read: 0.175, observed: true}
  - {id: gpt-5.2, variant: batch, from: 2025-12-11, input: 0.875, output: 7, cache_read: 0.0875, observed: true}
  - {id: gpt-5.2, variant: fast, from: 2026-10-01, input: 3.5, output: 28, cache_read: 0.35, observed: true}
  - {id: gpt-5.2, variant: flex, from: 2026-10-01, input: 0.875, output: 7, cache_read: 0.0875, observed: true}
  - id: gpt-5.2-chat-latest
    from: 2025-12-11
    until: 2026-10-26
    input: 1.75
    output: 14
    cache_read: 0.175
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: gpt-5.2-chat-latest
    variant: batch
    from: 2025-12-11
    until: 2026-10-26
    input: 0.875
    output: 7
    cache_read: 0.0875
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: gpt-5.2-codex
    from: 2026-01-14
    until: 2026-10-26
    input: 1.75
    output: 14
    cache_read: 0.175
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: gpt-5.2-codex
    variant: batch
    from: 2026-01-14
    until: 2026-10-26
    input: 0.875
    output: 7
    cache_read: 0.0875
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: gpt-5.2-pro, from: 2025-12-11, input: 21, output: 168, observed: true}
  - {id: gpt-5.2-pro, variant: batch, from: 2025-12-11, input: 10.5, output: 84, observed: true}
  - id: gpt-5.3-chat-latest
    from: 2026-04-02
    until: 2026-10-26
    input: 1.75
    output: 14
    cache_read: 0.175
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: gpt-5.3-chat-latest
    variant: batch
    from: 2026-04-02
    until: 2026-10-26
    input: 0.875
    output: 7
    cache_read: 0.0875
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: gpt-5.3-codex, from: 2026-02-05, input: 1.75, output: 14, cache_read: 0.175, observed: true}
  - {id: gpt-5.3-codex, variant: batch, from: 2026-02-05, input: 0.875, output: 7, cache_read: 0.0875, observed: true}
  - {id: gpt-5.3-codex, variant: fast, from: 2026-10-01, input: 3.5, output: 28, cache_read: 0.35, observed: true}
  - {id: gpt-5.3-codex-spark, from: 2026-02-12, input: 1.75, output: 14, cache_read: 0.175, observed: true}
  - {id: gpt-5.3-codex-spark, variant: batch, from: 2026-02-12, input: 0.875, output: 7, cache_read: 0.0875, observed: true}
  - id: gpt-5.3-codex-spark-preview
    from: 2026-03-13
    until: 2026-10-26
    input: 1.75
    output: 14
    cache_read: 0.175
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: gpt-5.3-codex-spark-preview
    variant: batch
    from: 2026-03-13
    until: 2026-10-26
    input: 0.875
    output: 7
    cache_read: 0.0875
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: gpt-5.4, from: 2026-03-05, until: 2026-05-12, input: 2.5, output: 15, cache_read: 0.25, tiers: [{input: 5, output: 22.5, cache_read: 0.5, above: 200000}], observed: true}
  - {id: gpt-5.4, from: 2026-05-12, input: 2.5, output: 15, cache_read: 0.25, tiers: [{input: 5, output: 22.5, cache_read: 0.5, above: 272000}], observed: true}
  - {id: gpt-5.4, variant: batch, from: 2026-03-05, until: 2026-05-12, input: 1.25, output: 7.5, cache_read: 0.125, tiers: [{input: 2.5, output: 11.25, cache_read: 0.25, above: 200000}], observed: true}
  - {id: gpt-5.4, variant: batch, from: 2026-05-12, input: 1.25, output: 7.5, cache_read: 0.125, tiers: [{input: 2.5, output: 11.25, cache_read: 0.25, above: 272000}], observed: true}
  - {id: gpt-5.4, variant: fast, from: 2026-04-08, input: 5, output: 30, cache_read: 0.5, observed: true}
  - {id: gpt-5.4-mini, from: 2026-03-17, input: 0.75, output: 4.5, cache_read: 0.075, observed: true}
  - {id: gpt-5.4-mini, variant: batch, from: 2026-03-17, input: 0.375, output: 2.25, cache_read: 0.0375, observed: true}
  - {id: gpt-5.4-mini, variant: fast, from: 2026-04-08, input: 1.5, output: 9, cache_read: 0.15, observed: true}
  - {id: gpt-5.4-mini, variant: flex, from: 2026-10-01, input: 0.375, output: 2.25, cache_read: 0.0375, observed: true}
  - {id: gpt-5.4-nano, from: 2026-03-17, input: 0.2, output: 1.25, cache_read: 0.02, observed: true}
  - {id: gpt-5.4-nano, variant: batch, from: 2026-03-17, input: 0.1, output: 0.625, cache_read: 0.01, observed: true}
  - {id: gpt-5.4-nano, variant: flex, from: 2026-10-01, input: 0.1, output: 0.625, cache_read: 0.01, observed: true}
  - {id: gpt-5.4-pro, from: 2026-03-05, input: 30, output: 180, tiers: [{input: 60, output: 270, above: 272000}], observed: true}
  - {id: gpt-5.4-pro, variant: batch, from: 2026-03-05, until: 2026-03-05T23:50:22Z, input: 15, output: 90, tiers: [{input: 30, output: 135, above: 200000}], observed: true}
  - {id: gpt-5.4-pro, variant: batch, from: 2026-03-05T23:50:22Z, input: 15, output: 90, tiers: [{input: 30, output: 135, above: 272000}]}
  - {id: gpt-5.5, from: 2026-04-23, until: 2026-04-24, input: 5, output: 30, cache_read: 0.5, observed: true}
  - {id: gpt-5.5, from: 2026-04-24, until: 2026-05-12, input: 5, output: 30, cache_read: 0.5, tiers: [{input: 10, output: 45, cache_read: 1, above: 200000}], observed: true}
  - {id: gpt-5.5, from: 2026-05-12, input: 5, output: 30, cache_read: 0.5, tiers: [{input: 10, output: 45, cache_read: 1, above: 272000}], observed: true}
  - {id: gpt-5.5, variant: batch, from: 2026-04-23, until: 2026-04-24, input: 2.5, output: 15, cache_read: 0.25, observed: true}
  - {id: gpt-5.5, variant: batch, from: 2026-04-24, until: 2026-05-12, input: 2.5, output: 15, cache_read: 0.25, tiers: [{input: 5, output: 22.5, cache_read: 0.5, above: 200000}], observed: true}
  - {id: gpt-5.5, variant: batch, from: 2026-05-12, input: 2.5, output: 15, cache_read: 0.25, tiers: [{input: 5, output: 22.5, cache_read: 0.5, above: 272000}], observed: true}
  - {id: gpt-5.5, variant: fast, from: 2026-04-23, input: 12.5, output: 75, cache_read: 1.25, observed: true}
  - {id: gpt-5.5-cyber, from: 2026-10-20, input: 12.5, output: 75, cache_read: 1.25, observed: true}
  - {id: gpt-5.5-cyber, variant: batch, from: 2026-10-20, input: 6.25, output: 37.5, cache_read: 0.625, observed: true}
  - {id: gpt-5.5-pro, from: 2026-04-28, until: 2026-04-29, input: 30, output: 180, observed: true}
  - {id: gpt-5.5-pro, from: 2026-04-29, until: 2026-05-12, input: 30, output: 180, tiers: [{input: 60, output: 270, above: 200000}], observed: true}
  - {id: gpt-5.5-pro, from: 2026-05-12, input: 30, output: 180, tiers: [{input: 60, output: 270, above: 272000}], observed: true}
  - {id: gpt-5.5-pro, variant: batch, from: 2026-04-28, until: 2026-04-29, input: 15, output: 90, observed: true}
  - {id: gpt-5.5-pro, variant: batch, from: 2026-04-29, until: 2026-05-12, input: 15, output: 90, tiers: [{input: 30, output: 135, above: 200000}], observed: true}
  - {id: gpt-5.5-pro, variant: batch, from: 2026-05-12, input: 15, output: 90, tiers: [{input: 30, output: 135, above: 272000}], observed: true}
  - id: gpt-5.6
    from: 2026-07-09
    until: 2026-08-21
    input: 5
    output: 30
    cache_read: 0.5
    cache_write: 6.25
    tiers:
      - {input: 10, output: 45, cache_read: 1, cache_write: 12.5, above: 272000}
    observed: true
  - {id: gpt-5.6, from: 2026-08-21, input: 4, output: 20, cache_read: 0.4, cache_write: 5, tiers: [{input: 8, output: 30, cache_read: 0.8, cache_write: 10, above: 272000}]}
  - id: gpt-5.6
    variant: batch
    from: 2026-07-09
    until: 2026-08-21
    input: 2.5
    output: 15
    cache_read: 0.25
    cache_write: 3.125
    tiers:
      - {input: 5, output: 22.5, cache_read: 0.5, cache_write: 6.25, above: 272000}
    observed: true
  - {id: gpt-5.6, variant: batch, from: 2026-08-21, input: 2, output: 10, cache_read: 0.2, cache_write: 2.5, tiers: [{input: 4, output: 15, cache_read: 0.4, cache_write: 5, above: 272000}]}
  - {id: gpt-5.6, variant: fast, from: 2026-07-09, until: 2026-08-21, input: 10, output: 60, cache_read: 1, cache_write: 12.5, observed: true}
  - {id: gpt-5.6, variant: fast, from: 2026-08-21, input: 8, output: 40, cache_read: 0.8, cache_write: 10}
  - {id: gpt-5.6-cyber, from: 2026-10-20, input: 12.5, output: 75, cache_read: 1.25, cache_write: 15.625, observed: true}
  - {id: gpt-5.6-cyber, variant: batch, from: 2026-10-20, input: 6.25, output: 37.5, cache_read: 0.625, cache_write: 7.8125, observed: true}
  - id: gpt-5.6-luna
    from: 2026-07-09
    until: 2026-07-30
    input: 1
    output: 6
    cache_read: 0.1
    cache_write: 1.25
    tiers:
      - {input: 2, output: 9, cache_read: 0.2, cache_write: 2.5, above: 272000}
    observed: true
  - {id: gpt-5.6-luna, from: 2026-07-30, input: 0.2, output: 1.2, cache_read: 0.02, cache_write: 0.25, tiers: [{input: 0.4, output: 1.8, cache_read: 0.04, cache_write: 0.5, above: 272000}]}
  - id: gpt-5.6-luna
    variant: batch
    from: 2026-07-09
    until: 2026-07-30
    input: 0.5
    output: 3
    cache_read: 0.05
    cache_write: 0.625
    tiers:
      - {input: 1, output: 4.5, cache_read: 0.1, cache_write: 1.25, above: 272000}
    observed: true
  - id: gpt-5.6-luna
    variant: batch
    from: 2026-07-30
    input: 0.1
    output: 0.6
    cache_read: 0.01
    cache_write: 0.125
    tiers:
      - {input: 0.2, output: 0.9, cache_read: 0.02, cache_write: 0.25, above: 272000}
  - {id: gpt-5.6-luna, variant: fast, from: 2026-07-09, until: 2026-07-30, input: 2, output: 12, cache_read: 0.2, cache_write: 2.5, observed: true}
  - {id: gpt-5.6-luna, variant: fast, from: 2026-07-30, input: 0.4, output: 2.4, cache_read: 0.04, cache_write: 0.5}
  - id: gpt-5.6-sol
    from: 2026-07-09
    until: 2026-08-21
    input: 5
    output: 30
    cache_read: 0.5
    cache_write: 6.25
    tiers:
      - {input: 10, output: 45, cache_read: 1, cache_write: 12.5, above: 272000}
    observed: true
  - {id: gpt-5.6-sol, from: 2026-08-21, input: 4, output: 20, cache_read: 0.4, cache_write: 5, tiers: [{input: 8, output: 30, cache_read: 0.8, cache_write: 10, above: 272000}]}
  - id: gpt-5.6-sol
    variant: batch
    from: 2026-07-09
    until: 2026-08-21
    input: 2.5
    output: 15
    cache_read: 0.25
    cache_write: 3.125
    tiers:
      - {input: 5, output: 22.5, cache_read: 0.5, cache_write: 6.25, above: 272000}
    observed: true
  - {id: gpt-5.6-sol, variant: batch, from: 2026-08-21, input: 2, output: 10, cache_read: 0.2, cache_write: 2.5, tiers: [{input: 4, output: 15, cache_read: 0.4, cache_write: 5, above: 272000}]}
  - {id: gpt-5.6-sol, variant: fast, from: 2026-07-09, until: 2026-08-21, input: 10, output: 60, cache_read: 1, cache_write: 12.5, observed: true}
  - {id: gpt-5.6-sol, variant: fast, from: 2026-08-21, input: 8, output: 40, cache_read: 0.8, cache_write: 10}
  - id: gpt-5.6-terra
    from: 2026-07-09
    until: 2026-07-30
    input: 2.5
    output: 15
    cache_read: 0.25
    cache_write: 3.125
    tiers:
      - {input: 5, output: 22.5, cache_read: 0.5, cache_write: 6.25, above: 272000}
    observed: true
  - {id: gpt-5.6-terra, from: 2026-07-30, input: 2, output: 12, cache_read: 0.2, cache_write: 2.5, tiers: [{input: 4, output: 18, cache_read: 0.4, cache_write: 5, above: 272000}]}
  - id: gpt-5.6-terra
    variant: batch
    from: 2026-07-09
    until: 2026-07-30
    input: 1.25
    output: 7.5
    cache_read: 0.125
    cache_write: 1.5625
    tiers:
      - {input: 2.5, output: 11.25, cache_read: 0.25, cache_write: 3.125, above: 272000}
    observed: true
  - {id: gpt-5.6-terra, variant: batch, from: 2026-07-30, input: 1, output: 6, cache_read: 0.1, cache_write: 1.25, tiers: [{input: 2, output: 9, cache_read: 0.2, cache_write: 2.5, above: 272000}]}
  - {id: gpt-5.6-terra, variant: fast, from: 2026-07-09, until: 2026-07-30, input: 5, output: 30, cache_read: 0.5, cache_write: 6.25, observed: true}
  - {id: gpt-5.6-terra, variant: fast, from: 2026-07-30, input: 4, output: 24, cache_read: 0.4, cache_write: 5}
  - {id: gpt-6-astra, from: 2026-09-04, input: 10, output: 50, cache_read: 1, cache_write: 12.5, tiers: [{input: 20, output: 75, cache_read: 2, cache_write: 25, above: 272000}], observed: true}
  - id: gpt-6-astra
    variant: batch
    from: 2026-09-04
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tiers:
      - {input: 10, output: 37.5, cache_read: 1, cache_write: 12.5, above: 272000}
    observed: true
  - {id: gpt-6-astra, variant: fast, from: 2026-09-04, input: 20, output: 100, cache_read: 2, cache_write: 25, observed: true}
  - {id: gpt-6-astra, variant: ultrafast, from: 2026-09-30, input: 60, output: 300, cache_read: 6, cache_write: 75, observed: true}
  - id: gpt-6-luna
    from: 2026-09-22
    input: 0.1
    output: 0.5
    cache_read: 0.01
    cache_write: 0.125
    tiers:
      - {input: 0.2, output: 0.75, cache_read: 0.02, cache_write: 0.25, above: 272000}
    observed: true
  - id: gpt-6-luna
    variant: batch
    from: 2026-09-22
    input: 0.05
    output: 0.25
    cache_read: 0.005
    cache_write: 0.0625
    tiers:
      - {input: 0.1, output: 0.375, cache_read: 0.01, cache_write: 0.125, above: 272000}
    observed: true
  - {id: gpt-6-luna, variant: fast, from: 2026-09-22, input: 0.2, output: 1, cache_read: 0.02, cache_write: 0.25, observed: true}
  - {id: gpt-6-sol, from: 2026-09-22, input: 2, output: 10, cache_read: 0.2, cache_write: 2.5, tiers: [{input: 4, output: 15, cache_read: 0.4, cache_write: 5, above: 272000}], observed: true}
  - id: gpt-6-sol
    variant: batch
    from: 2026-09-22
    input: 1
    output: 5
    cache_read: 0.1
    cache_write: 1.25
    tiers:
      - {input: 2, output: 7.5, cache_read: 0.2, cache_write: 2.5, above: 272000}
    observed: true
  - {id: gpt-6-sol, variant: fast, from: 2026-09-22, input: 4, output: 20, cache_read: 0.4, cache_write: 5, observed: true}
  - {id: gpt-6.1-sol, from: 2026-09-29, input: 2, output: 10, cache_read: 0.1, cache_write: 2.5, tiers: [{input: 4, output: 15, cache_read: 0.2, cache_write: 5, above: 272000}], observed: true}
  - id: gpt-6.1-sol
    variant: batch
    from: 2026-09-29
    input: 1
    output: 5
    cache_read: 0.05
    cache_write: 1.25
    tiers:
      - {input: 2, output: 7.5, cache_read: 0.1, cache_write: 2.5, above: 272000}
    observed: true
  - {id: gpt-6.1-sol, variant: fast, from: 2026-09-29, input: 4, output: 20, cache_read: 0.2, cache_write: 5, observed: true}
  - {id: gpt-6.1-sol, variant: ultrafast, from: 2026-10-08, input: 12, output: 60, cache_read: 0.6, cache_write: 15, observed: true}
  - {id: gpt-6.1-terra, from: 2026-10-26, input: 1, output: 5, cache_read: 0.05, cache_write: 1.25, tiers: [{input: 2, output: 7.5, cache_read: 0.1, cache_write: 2.5, above: 272000}], observed: true}
  - id: gpt-6.1-terra
    variant: batch
    from: 2026-10-26
    input: 0.5
    output: 2.5
    cache_read: 0.025
    cache_write: 0.625
    tiers:
      - {input: 1, output: 3.75, cache_read: 0.05, cache_write: 1.25, above: 272000}
    observed: true
  - id: gpt-daybreak-blue-latest
    from: 2026-09-28
    input: 4
    output: 20
    cache_read: 0.4
    cache_write: 5
    tiers:
      - {input: 8, output: 30, cache_read: 0.8, cache_write: 10, above: 272000}
    observed: true
  - id: gpt-daybreak-blue-latest
    variant: batch
    from: 2026-09-28
    input: 2
    output: 10
    cache_read: 0.2
    cache_write: 2.5
    tiers:
      - {input: 4, output: 15, cache_read: 0.4, cache_write: 5, above: 272000}
    observed: true
  - {id: gpt-daybreak-red-latest, from: 2026-09-28, input: 12.5, output: 75, cache_read: 1.25, cache_write: 15.625, observed: true}
  - {id: gpt-daybreak-red-latest, variant: batch, from: 2026-09-28, input: 6.25, output: 37.5, cache_read: 0.625, cache_write: 7.8125, observed: true}
  - {id: o1, from: 2025-06-11, until: 2026-10-26, input: 15, output: 60, cache_read: 7.5, observed: true}
  - {id: o1, from: 2026-10-26, input: 15, output: 60, cache_read: 7.5, retired: true}
  - {id: o1, variant: batch, from: 2025-06-11, until: 2025-06-11T20:51:05Z, input: 7.5, output: 30, observed: true}
  - {id: o1, variant: batch, from: 2025-06-11T20:51:05Z, until: 2026-10-26, input: 7.5, output: 30, cache_read: 3.75}
  - {id: o1, variant: batch, from: 2026-10-26, input: 7.5, output: 30, cache_read: 3.75, retired: true}
  - {id: o1-mini, from: 2025-06-05, until: 2025-06-11, input: 3, output: 12, observed: true}
  - id: o1-mini
    from: 2025-06-11
    until: 2026-10-26
    input: 1.1
    output: 4.4
    cache_read: 0.55
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: o1-mini, variant: batch, from: 2025-06-05, until: 2025-06-11T20:51:05Z, input: 1.5, output: 6, observed: true}
  - id: o1-mini
    variant: batch
    from: 2025-06-11T20:51:05Z
    until: 2026-10-26
    input: 0.55
    output: 2.2
    cache_read: 0.275
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - id: o1-preview
    from: 2025-06-05
    until: 2026-10-26
    input: 15
    output: 60
    cache_read: 7.5
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: o1-preview, variant: batch, from: 2025-06-05, until: 2025-06-05T20:31:32Z, input: 7.5, output: 30, observed: true}
  - id: o1-preview
    variant: batch
    from: 2025-06-05T20:31:32Z
    until: 2026-10-26
    input: 7.5
    output: 30
    cache_read: 3.75
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: o1-pro, from: 2025-06-11, until: 2026-10-26, input: 150, output: 600, observed: true}
  - {id: o1-pro, from: 2026-10-26, input: 150, output: 600, retired: true}
  - {id: o1-pro, variant: batch, from: 2025-06-11, until: 2026-10-26, input: 75, output: 300, observed: true}
  - {id: o1-pro, variant: batch, from: 2026-10-26, input: 75, output: 300, retired: true}
  - {id: o3, from: 2025-06-11, until: 2025-06-17, input: 2, output: 8, observed: true}
  - {id: o3, from: 2025-06-17, input: 2, output: 8, cache_read: 0.5, observed: true}
  - {id: o3, variant: batch, from: 2025-06-11, until: 2025-06-17, input: 1, output: 4, observed: true}
  - {id: o3, variant: batch, from: 2025-06-17, input: 1, output: 4, cache_read: 0.25, observed: true}
  - {id: o3, variant: fast, from: 2026-10-01, input: 3.5, output: 14, cache_read: 0.875, observed: true}
  - {id: o3, variant: flex, from: 2026-10-01, input: 1, output: 4, cache_read: 0.25, observed: true}
  - id: o3-deep-research
    from: 2025-07-01
    until: 2026-10-26
    input: 10
    output: 40
    cache_read: 2.5
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
  - {id: o3-mini, from: 2025-06-11, until: 2026-10-26, input: 1.1, output: 4.4, cache_read: 0.55, observed: true}
  - {id: o3-mini, from: 2026-10-26, input: 1.1, output: 4.4, cache_read: 0.55, retired: true}
  - {id: o3-mini, variant: batch, from: 2025-06-11, until: 2025-06-11T20:51:05Z, input: 0.55, output: 2.2, observed: true}
  - {id: o3-mini, variant: batch, from: 2025-06-11T20:51:05Z, until: 2026-10-26, input: 0.55, output: 2.2, cache_read: 0.275}
  - {id: o3-mini, variant: batch, from: 2026-10-26, input: 0.55, output: 2.2, cache_read: 0.275, retired: true}
  - {id: o3-pro, from: 2025-06-11, input: 20, output: 80, observed: true}
  - {id: o3-pro, variant: batch, from: 2025-06-11, input: 10, output: 40, observed: true}
  - {id: o4-mini, from: 2025-06-11, until: 2026-10-26, input: 1.1, output: 4.4, cache_read: 0.275, observed: true}
  - {id: o4-mini, from: 2026-10-26, input: 1.1, output: 4.4, cache_read: 0.275, retired: true}
  - {id: o4-mini, variant: batch, from: 2025-06-11, until: 2025-06-11T20:51:05Z, input: 0.55, output: 2.2, observed: true}
  - {id: o4-mini, variant: batch, from: 2025-06-11T20:51:05Z, until: 2026-10-26, input: 0.55, output: 2.2, cache_read: 0.1375}
  - {id: o4-mini, variant: batch, from: 2026-10-26, input: 0.55, output: 2.2, cache_read: 0.1375, retired: true}
  - {id: o4-mini, variant: fast, from: 2026-10-01, until: 2026-10-26, input: 2, output: 8, cache_read: 0.5, observed: true}
  - {id: o4-mini, variant: fast, from: 2026-10-26, input: 2, output: 8, cache_read: 0.5, retired: true}
  - {id: o4-mini, variant: flex, from: 2026-10-01, until: 2026-10-26, input: 0.55, output: 2.2, cache_read: 0.138, observed: true}
  - {id: o4-mini, variant: flex, from: 2026-10-26, input: 0.55, output: 2.2, cache_read: 0.138, retired: true}
  - id: o4-mini-deep-research
    from: 2025-07-01
    until: 2026-10-26
    input: 2
    output: 8
    cache_read: 0.5
    observed: true
    note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."
