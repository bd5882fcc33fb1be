# Written by `paretoboard import genai-prices`, which may rewrite it. Remove this line to keep your edits.
source:
  title: genai-prices 0.4.0
  url: "https://github.com/pydantic/genai-prices"
  checked: 2026-12-25
  reporter: secondary
  licence: MIT
  note: "It cites [the provider's prices](https://developers.openai.com/api/docs/pricing)."
provider: openai
offers:
  - {id: ada, from: 2026-12-25, input: 0.4, output: 0.4}
  - {id: babbage, from: 2026-12-25, input: 0.5, output: 0.5}
  - {id: gpt-4o-2024-05-13, from: 2026-12-25, input: 5, output: 15, context: 128000}
  - {id: gpt-4o-2024-05-13, variant: batch, from: 2026-10-14, input: 2.5, output: 7.5, context: 128000}
  - {id: gpt-4o-2024-05-13, variant: fast, from: 2026-10-12, input: 8.75, output: 26.25, context: 128000}
  - {id: gpt-4o-2024-05-13, variant: priority, from: 2026-10-12, input: 8.75, output: 26.25, context: 128000}
  - {id: gpt-4o-mini, from: 2026-12-25, input: 0.15, output: 0.6, cache_read: 0.075, context: 128000}
  - {id: gpt-4o-mini, variant: batch, from: 2026-10-14, input: 0.075, output: 0.3, cache_read: 0.075, context: 128000}
  - {id: gpt-4o-mini, variant: fast, from: 2026-10-12, input: 0.25, output: 1, cache_read: 0.125, context: 128000}
  - {id: gpt-4o-mini, variant: priority, from: 2026-10-12, input: 0.25, output: 1, cache_read: 0.125, context: 128000}
  - {id: gpt-5, from: 2026-12-25, input: 1.25, output: 10, cache_read: 0.125, context: 400000}
  - {id: gpt-5, variant: batch, from: 2026-10-14, input: 0.625, output: 5, cache_read: 0.0625, context: 400000}
  - {id: gpt-5, variant: fast, from: 2026-10-12, input: 2.5, output: 20, cache_read: 0.25, context: 400000}
  - {id: gpt-5, variant: flex, from: 2026-10-12, input: 0.625, output: 5, cache_read: 0.0625, context: 400000}
  - {id: gpt-5, variant: priority, from: 2026-10-12, input: 2.5, output: 20, cache_read: 0.25, context: 400000}
  - {id: gpt-5-mini, from: 2026-12-25, input: 0.25, output: 2, cache_read: 0.025, context: 400000}
  - {id: gpt-5-mini, variant: batch, from: 2026-10-14, input: 0.125, output: 1, cache_read: 0.0125, context: 400000}
  - {id: gpt-5-mini, variant: fast, from: 2026-10-12, input: 0.45, output: 3.6, cache_read: 0.045, context: 400000}
  - {id: gpt-5-mini, variant: flex, from: 2026-10-12, input: 0.125, output: 1, cache_read: 0.0125, context: 400000}
  - {id: gpt-5-mini, variant: priority, from: 2026-10-12, input: 0.45, output: 3.6, cache_read: 0.045, context: 400000}
  - {id: gpt-5-nano, from: 2026-12-25, input: 0.05, output: 0.4, cache_read: 0.005, context: 400000}
  - {id: gpt-5-nano, variant: batch, from: 2026-10-14, input: 0.025, output: 0.2, cache_read: 0.0025, context: 400000}
  - {id: gpt-5-nano, variant: flex, from: 2026-10-12, input: 0.025, output: 0.2, cache_read: 0.0025, context: 400000}
  - {id: gpt-5.5, from: 2026-12-25, input: 5, output: 30, cache_read: 0.5, tiers: [{input: 10, output: 45, cache_read: 1, above: 272000}], context: 1000000}
  - {id: gpt-5.5, variant: batch, from: 2026-10-14, input: 2.5, output: 15, cache_read: 0.25, tiers: [{input: 5, output: 22.5, cache_read: 0.5, above: 272000}], context: 1000000}
  - {id: gpt-5.5, variant: fast, from: 2026-10-12, input: 12.5, output: 75, cache_read: 1.25, context: 1000000}
  - {id: gpt-5.5, variant: flex, from: 2026-10-12, input: 2.5, output: 15, cache_read: 0.25, tiers: [{input: 5, output: 22.5, cache_read: 0.5, above: 272000}], context: 1000000}
  - {id: gpt-5.5, variant: priority, from: 2026-10-12, input: 12.5, output: 75, cache_read: 1.25, context: 1000000}
  - id: gpt-5.6-luna
    from: 2026-07-09
    until: 2026-07-30
    input: 1
    output: 6
    cache_read: 0.1
    cache_write: 1.25
    tiers:
      - {input: 2, output: 9, cache_read: 0.2, cache_write: 2.5, above: 272000}
    context: 1050000
    inferred: true
  - id: gpt-5.6-luna
    from: 2026-07-30
    input: 0.2
    output: 1.2
    cache_read: 0.02
    cache_write: 0.25
    tiers:
      - {input: 0.4, output: 1.8, cache_read: 0.04, cache_write: 0.5, above: 272000}
    context: 1050000
  - id: gpt-5.6-luna
    variant: batch
    from: 2026-10-14
    input: 0.1
    output: 0.6
    cache_read: 0.01
    cache_write: 0.125
    tiers:
      - {input: 0.2, output: 0.9, cache_read: 0.02, cache_write: 0.25, above: 272000}
    context: 1050000
  - id: gpt-5.6-luna
    variant: fast
    from: 2026-10-12
    input: 0.4
    output: 2.4
    cache_read: 0.04
    cache_write: 0.5
    tiers:
      - {input: 0.8, output: 3.6, cache_read: 0.08, cache_write: 1, above: 272000}
    context: 1050000
  - id: gpt-5.6-luna
    variant: flex
    from: 2026-10-12
    input: 0.1
    output: 0.6
    cache_read: 0.01
    cache_write: 0.125
    tiers:
      - {input: 0.2, output: 0.9, cache_read: 0.02, cache_write: 0.25, above: 272000}
    context: 1050000
  - id: gpt-5.6-luna
    variant: priority
    from: 2026-10-12
    input: 0.4
    output: 2.4
    cache_read: 0.04
    cache_write: 0.5
    tiers:
      - {input: 0.8, output: 3.6, cache_read: 0.08, cache_write: 1, above: 272000}
    context: 1050000
  - id: gpt-5.6-sol
    from: 2026-07-09
    until: 2026-08-21
    input: 5
    output: 30
    cache_read: 0.5
    cache_write: 6.25
    tiers:
      - {input: 10, output: 45, cache_read: 1, cache_write: 12.5, above: 272000}
    context: 1050000
    inferred: true
  - id: gpt-5.6-sol
    from: 2026-08-21
    until: 2026-12-01
    input: 4
    output: 20
    cache_read: 0.4
    cache_write: 5
    tiers:
      - {input: 8, output: 30, cache_read: 0.8, cache_write: 10, above: 272000}
    context: 1050000
    promotion: true
  - {id: gpt-5.6-sol, from: 2026-12-01, input: 5, output: 30, cache_read: 0.5, cache_write: 6.25, tiers: [{input: 10, output: 45, cache_read: 1, cache_write: 12.5, above: 272000}], context: 1050000}
  - id: gpt-5.6-sol
    variant: batch
    from: 2026-10-14
    until: 2026-12-01
    input: 2
    output: 10
    cache_read: 0.2
    cache_write: 2.5
    tiers:
      - {input: 4, output: 15, cache_read: 0.4, cache_write: 5, above: 272000}
    context: 1050000
    promotion: true
  - id: gpt-5.6-sol
    variant: batch
    from: 2026-12-01
    input: 2.5
    output: 15
    cache_read: 0.25
    cache_write: 3.125
    tiers:
      - {input: 5, output: 22.5, cache_read: 0.5, cache_write: 6.25, above: 272000}
    context: 1050000
  - id: gpt-5.6-sol
    variant: fast
    from: 2026-10-12
    until: 2026-12-01
    input: 8
    output: 40
    cache_read: 0.8
    cache_write: 10
    tiers:
      - {input: 16, output: 60, cache_read: 1.6, cache_write: 20, above: 272000}
    context: 1050000
    promotion: true
  - id: gpt-5.6-sol
    variant: fast
    from: 2026-12-01
    input: 10
    output: 60
    cache_read: 1
    cache_write: 12.5
    tiers:
      - {input: 20, output: 90, cache_read: 2, cache_write: 25, above: 272000}
    context: 1050000
  - id: gpt-5.6-sol
    variant: flex
    from: 2026-10-12
    until: 2026-12-01
    input: 2
    output: 10
    cache_read: 0.2
    cache_write: 2.5
    tiers:
      - {input: 4, output: 15, cache_read: 0.4, cache_write: 5, above: 272000}
    context: 1050000
    promotion: true
  - id: gpt-5.6-sol
    variant: flex
    from: 2026-12-01
    input: 2.5
    output: 15
    cache_read: 0.25
    cache_write: 3.125
    tiers:
      - {input: 5, output: 22.5, cache_read: 0.5, cache_write: 6.25, above: 272000}
    context: 1050000
  - id: gpt-5.6-sol
    variant: priority
    from: 2026-10-12
    until: 2026-12-01
    input: 8
    output: 40
    cache_read: 0.8
    cache_write: 10
    tiers:
      - {input: 16, output: 60, cache_read: 1.6, cache_write: 20, above: 272000}
    context: 1050000
    promotion: true
  - id: gpt-5.6-sol
    variant: priority
    from: 2026-12-01
    input: 10
    output: 60
    cache_read: 1
    cache_write: 12.5
    tiers:
      - {input: 20, output: 90, cache_read: 2, cache_write: 25, above: 272000}
    context: 1050000
  - id: gpt-5.6-terra
    from: 2026-07-09
    until: 2026-07-30
    input: 2.5
    output: 15
    cache_read: 0.25
    cache_write: 3.125
    tiers:
      - {input: 5, output: 22.5, cache_read: 0.5, cache_write: 6.25, above: 272000}
    context: 1050000
    inferred: true
  - {id: gpt-5.6-terra, from: 2026-07-30, input: 2, output: 12, cache_read: 0.2, cache_write: 2.5, tiers: [{input: 4, output: 18, cache_read: 0.4, cache_write: 5, above: 272000}], context: 1050000}
  - id: gpt-5.6-terra
    variant: batch
    from: 2026-10-14
    input: 1
    output: 6
    cache_read: 0.1
    cache_write: 1.25
    tiers:
      - {input: 2, output: 9, cache_read: 0.2, cache_write: 2.5, above: 272000}
    context: 1050000
  - id: gpt-5.6-terra
    variant: fast
    from: 2026-10-12
    input: 4
    output: 24
    cache_read: 0.4
    cache_write: 5
    tiers:
      - {input: 8, output: 36, cache_read: 0.8, cache_write: 10, above: 272000}
    context: 1050000
  - id: gpt-5.6-terra
    variant: flex
    from: 2026-10-12
    input: 1
    output: 6
    cache_read: 0.1
    cache_write: 1.25
    tiers:
      - {input: 2, output: 9, cache_read: 0.2, cache_write: 2.5, above: 272000}
    context: 1050000
  - id: gpt-5.6-terra
    variant: priority
    from: 2026-10-12
    input: 4
    output: 24
    cache_read: 0.4
    cache_write: 5
    tiers:
      - {input: 8, output: 36, cache_read: 0.8, cache_write: 10, above: 272000}
    context: 1050000
  - {id: gpt-6-astra, from: 2026-12-25, input: 10, output: 50, cache_read: 1, cache_write: 12.5, tiers: [{input: 20, output: 75, cache_read: 2, cache_write: 25, above: 272000}], context: 1050000}
  - id: gpt-6-astra
    variant: batch
    from: 2026-10-14
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tiers:
      - {input: 10, output: 37.5, cache_read: 1, cache_write: 12.5, above: 272000}
    context: 1050000
  - id: gpt-6-astra
    variant: fast
    from: 2026-10-12
    input: 20
    output: 100
    cache_read: 2
    cache_write: 25
    tiers:
      - {input: 40, output: 150, cache_read: 4, cache_write: 50, above: 272000}
    context: 1050000
  - id: gpt-6-astra
    variant: flex
    from: 2026-10-12
    input: 5
    output: 25
    cache_read: 0.5
    cache_write: 6.25
    tiers:
      - {input: 10, output: 37.5, cache_read: 1, cache_write: 12.5, above: 272000}
    context: 1050000
  - id: gpt-6-astra
    variant: priority
    from: 2026-10-12
    input: 20
    output: 100
    cache_read: 2
    cache_write: 25
    tiers:
      - {input: 40, output: 150, cache_read: 4, cache_write: 50, above: 272000}
    context: 1050000
  - id: gpt-6-luna
    from: 2026-12-25
    input: 0.1
    output: 0.5
    cache_read: 0.01
    cache_write: 0.125
    tiers:
      - {input: 0.2, output: 0.75, cache_read: 0.02, cache_write: 0.25, above: 272000}
    context: 1050000
  - id: gpt-6-luna
    variant: batch
    from: 2026-10-14
    input: 0.05
    output: 0.25
    cache_read: 0.005
    cache_write: 0.0625
    tiers:
      - {input: 0.1, output: 0.375, cache_read: 0.01, cache_write: 0.125, above: 272000}
    context: 1050000
  - id: gpt-6-luna
    variant: fast
    from: 2026-10-12
    input: 0.2
    output: 1
    cache_read: 0.02
    cache_write: 0.25
    tiers:
      - {input: 0.4, output: 1.5, cache_read: 0.04, cache_write: 0.5, above: 272000}
    context: 1050000
  - id: gpt-6-luna
    variant: flex
    from: 2026-10-12
    input: 0.05
    output: 0.25
    cache_read: 0.005
    cache_write: 0.0625
    tiers:
      - {input: 0.1, output: 0.375, cache_read: 0.01, cache_write: 0.125, above: 272000}
    context: 1050000
  - id: gpt-6-luna
    variant: priority
    from: 2026-10-12
    input: 0.2
    output: 1
    cache_read: 0.02
    cache_write: 0.25
    tiers:
      - {input: 0.4, output: 1.5, cache_read: 0.04, cache_write: 0.5, above: 272000}
    context: 1050000
  - {id: gpt-6-sol, from: 2026-12-25, input: 2, output: 10, cache_read: 0.2, cache_write: 2.5, tiers: [{input: 4, output: 15, cache_read: 0.4, cache_write: 5, above: 272000}], context: 1050000}
  - id: gpt-6-sol
    variant: batch
    from: 2026-10-14
    input: 1
    output: 5
    cache_read: 0.1
    cache_write: 1.25
    tiers:
      - {input: 2, output: 7.5, cache_read: 0.2, cache_write: 2.5, above: 272000}
    context: 1050000
  - id: gpt-6-sol
    variant: fast
    from: 2026-10-12
    input: 4
    output: 20
    cache_read: 0.4
    cache_write: 5
    tiers:
      - {input: 8, output: 30, cache_read: 0.8, cache_write: 10, above: 272000}
    context: 1050000
  - id: gpt-6-sol
    variant: flex
    from: 2026-10-12
    input: 1
    output: 5
    cache_read: 0.1
    cache_write: 1.25
    tiers:
      - {input: 2, output: 7.5, cache_read: 0.2, cache_write: 2.5, above: 272000}
    context: 1050000
  - id: gpt-6-sol
    variant: priority
    from: 2026-10-12
    input: 4
    output: 20
    cache_read: 0.4
    cache_write: 5
    tiers:
      - {input: 8, output: 30, cache_read: 0.8, cache_write: 10, above: 272000}
    context: 1050000
  - {id: gpt-6.1-sol, from: 2026-12-25, input: 2, output: 10, cache_read: 0.1, cache_write: 2.5, tiers: [{input: 4, output: 15, cache_read: 0.2, cache_write: 5, above: 272000}], context: 1050000}
  - id: gpt-6.1-sol
    variant: batch
    from: 2026-10-14
    input: 1
    output: 5
    cache_read: 0.05
    cache_write: 1.25
    tiers:
      - {input: 2, output: 7.5, cache_read: 0.1, cache_write: 2.5, above: 272000}
    context: 1050000
  - id: gpt-6.1-sol
    variant: fast
    from: 2026-10-12
    input: 4
    output: 20
    cache_read: 0.2
    cache_write: 5
    tiers:
      - {input: 8, output: 30, cache_read: 0.4, cache_write: 10, above: 272000}
    context: 1050000
  - id: gpt-6.1-sol
    variant: flex
    from: 2026-10-12
    input: 1
    output: 5
    cache_read: 0.05
    cache_write: 1.25
    tiers:
      - {input: 2, output: 7.5, cache_read: 0.1, cache_write: 2.5, above: 272000}
    context: 1050000
  - id: gpt-6.1-sol
    variant: priority
    from: 2026-10-12
    input: 4
    output: 20
    cache_read: 0.2
    cache_write: 5
    tiers:
      - {input: 8, output: 30, cache_read: 0.4, cache_write: 10, above: 272000}
    context: 1050000
  - {id: gpt-6.1-terra, from: 2026-12-25, input: 1, output: 5, cache_read: 0.05, cache_write: 1.25, tiers: [{input: 2, output: 7.5, cache_read: 0.1, cache_write: 2.5, above: 272000}], context: 1050000}
  - id: gpt-6.1-terra
    variant: batch
    from: 2026-12-25
    input: 0.5
    output: 2.5
    cache_read: 0.025
    cache_write: 0.625
    tiers:
      - {input: 1, output: 3.75, cache_read: 0.05, cache_write: 1.25, above: 272000}
    context: 1050000
  - id: gpt-6.1-terra
    variant: fast
    from: 2026-12-25
    input: 2
    output: 10
    cache_read: 0.1
    cache_write: 2.5
    tiers:
      - {input: 4, output: 15, cache_read: 0.2, cache_write: 5, above: 272000}
    context: 1050000
  - id: gpt-6.1-terra
    variant: flex
    from: 2026-12-25
    input: 0.5
    output: 2.5
    cache_read: 0.025
    cache_write: 0.625
    tiers:
      - {input: 1, output: 3.75, cache_read: 0.05, cache_write: 1.25, above: 272000}
    context: 1050000
  - id: gpt-6.1-terra
    variant: priority
    from: 2026-12-25
    input: 2
    output: 10
    cache_read: 0.1
    cache_write: 2.5
    tiers:
      - {input: 4, output: 15, cache_read: 0.2, cache_write: 5, above: 272000}
    context: 1050000
  - {id: gpt-6.2-astra, from: 2026-12-25, input: 8, output: 40, cache_read: 0.4, cache_write: 10, tiers: [{input: 16, output: 60, cache_read: 0.8, cache_write: 20, above: 272000}], context: 1050000}
  - id: gpt-6.2-astra
    variant: batch
    from: 2026-12-25
    input: 4
    output: 20
    cache_read: 0.2
    cache_write: 5
    tiers:
      - {input: 8, output: 30, cache_read: 0.4, cache_write: 10, above: 272000}
    context: 1050000
  - id: gpt-6.2-astra
    variant: fast
    from: 2026-12-25
    input: 16
    output: 80
    cache_read: 0.8
    cache_write: 20
    tiers:
      - {input: 32, output: 120, cache_read: 1.6, cache_write: 40, above: 272000}
    context: 1050000
  - id: gpt-6.2-astra
    variant: priority
    from: 2026-12-25
    input: 16
    output: 80
    cache_read: 0.8
    cache_write: 20
    tiers:
      - {input: 32, output: 120, cache_read: 1.6, cache_write: 40, above: 272000}
    context: 1050000
  - id: gpt-6.2-astra
    variant: ultrafast
    from: 2026-12-25
    until: 2027-03-01
    input: 24
    output: 120
    cache_read: 1.2
    cache_write: 30
    tiers:
      - {input: 48, output: 180, cache_read: 2.4, cache_write: 60, above: 272000}
    context: 1050000
  - id: gpt-6.2-astra
    variant: ultrafast
    from: 2027-03-01
    input: 48
    output: 240
    cache_read: 2.4
    cache_write: 60
    tiers:
      - {input: 96, output: 360, cache_read: 4.8, cache_write: 120, above: 272000}
    context: 1050000
  - {id: gpt-6.2-sol, from: 2026-12-25, input: 2, output: 10, cache_read: 0.1, cache_write: 2.5, tiers: [{input: 4, output: 15, cache_read: 0.2, cache_write: 5, above: 272000}], context: 1050000}
  - id: gpt-6.2-sol
    variant: batch
    from: 2026-12-25
    input: 1
    output: 5
    cache_read: 0.05
    cache_write: 1.25
    tiers:
      - {input: 2, output: 7.5, cache_read: 0.1, cache_write: 2.5, above: 272000}
    context: 1050000
  - id: gpt-6.2-sol
    variant: fast
    from: 2026-12-25
    input: 4
    output: 20
    cache_read: 0.2
    cache_write: 5
    tiers:
      - {input: 8, output: 30, cache_read: 0.4, cache_write: 10, above: 272000}
    context: 1050000
  - id: gpt-6.2-sol
    variant: priority
    from: 2026-12-25
    input: 4
    output: 20
    cache_read: 0.2
    cache_write: 5
    tiers:
      - {input: 8, output: 30, cache_read: 0.4, cache_write: 10, above: 272000}
    context: 1050000
  - id: gpt-6.2-sol
    variant: ultrafast
    from: 2026-12-25
    until: 2027-03-01
    input: 6
    output: 30
    cache_read: 0.3
    cache_write: 7.5
    tiers:
      - {input: 12, output: 45, cache_read: 0.6, cache_write: 15, above: 272000}
    context: 1050000
  - id: gpt-6.2-sol
    variant: ultrafast
    from: 2027-03-01
    input: 12
    output: 60
    cache_read: 0.6
    cache_write: 15
    tiers:
      - {input: 24, output: 90, cache_read: 1.2, cache_write: 30, above: 272000}
    context: 1050000
