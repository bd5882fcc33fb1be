# Written by `paretoboard import genai-prices`, which may rewrite it. Remove this line to keep your edits.
source:
  title: genai-prices 0.4.0
  url: "https://github.com/pydantic/genai-prices"
  checked: 2026-12-25
  reporter: secondary
  licence: MIT
  note: "It cites [the provider's prices](https://ai.google.dev/gemini-api/docs/pricing)."
provider: google
offers:
  - {id: claude-3-5-haiku, from: 2026-12-25, input: 0.8, output: 4, cache_read: 0.08, cache_write: 1, context: 200000}
  - {id: claude-3-5-sonnet, from: 2026-12-25, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, context: 200000}
  - {id: claude-fable-5, from: 2026-12-25, input: 10, output: 50, cache_read: 1, cache_write: 12.5, context: 1000000}
  - {id: claude-fable-5-1, from: 2026-12-25, input: 10, output: 50, cache_read: 0.25, cache_write: 12.5, context: 1000000}
  - {id: claude-fable-5-2, from: 2026-12-25, input: 8, output: 40, cache_read: 0.2, cache_write: 10, context: 1000000}
  - {id: claude-fable-5-2, variant: batch, from: 2026-12-25, input: 4, output: 20, cache_read: 0.1, cache_write: 5, context: 1000000}
  - id: claude-haiku-5-5
    from: 2026-12-25
    input: 0.1
    output: 0.5
    cache_read: 0.01
    cache_write: 0.125
    tiers:
      - {input: 0.5, output: 2.5, cache_read: 0.05, cache_write: 0.625, above: 100000}
    context: 1000000
  - {id: claude-opus-4-8, from: 2026-12-25, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, context: 1000000}
  - {id: claude-opus-5, from: 2026-12-25, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, context: 1000000}
  - {id: claude-opus-5-5, from: 2026-12-25, input: 4, output: 20, cache_read: 0.2, cache_write: 5, context: 1000000}
  - id: claude-sonnet-4-5
    from: 2026-12-25
    input: 3
    output: 15
    cache_read: 0.3
    cache_write: 3.75
    tiers:
      - {input: 6, output: 22.5, cache_read: 0.6, cache_write: 7.5, above: 200000}
    context: 200000
  - {id: claude-sonnet-5-5, from: 2026-12-25, input: 2, output: 10, cache_read: 0.1, cache_write: 2.5, context: 1000000}
  - {id: deepseek-ai/deepseek-v4.1-flash-1017-maas, from: 2026-12-25, input: 0.3, output: 1.2, cache_read: 0.006}
  - {id: deepseek-ai/deepseek-v4.1-flash-maas, from: 2026-12-25, input: 0.3, output: 1.2, cache_read: 0.03}
  - id: gemini-2.5-flash
    from: 2026-12-25
    input: 0.3
    output: 2.5
    cache_read: 0.03
    context: 1048576
    note: Since 2026-12-01 only Vertex AI serves this model under this id. The Gemini API answers with Gemini 3.5 Flash-Lite.
  - id: gemini-2.5-flash
    variant: batch
    from: 2026-10-14
    until: 2026-12-01
    input: 0.15
    output: 1.25
    cache_read: 0.03
    context: 1048576
    note: Since 2026-12-01 only Vertex AI serves this model under this id. The Gemini API answers with Gemini 3.5 Flash-Lite.
  - id: gemini-2.5-flash
    variant: batch
    from: 2026-12-01
    input: 0.15
    output: 1.25
    cache_read: 0.02
    context: 1048576
    note: Since 2026-12-01 only Vertex AI serves this model under this id. The Gemini API answers with Gemini 3.5 Flash-Lite.
  - {id: gemini-2.5-flash-lite, from: 2026-12-25, input: 0.1, output: 0.4, cache_read: 0.01, context: 1000000}
  - {id: gemini-2.5-flash-lite, variant: batch, from: 2026-10-14, input: 0.05, output: 0.2, cache_read: 0.01, context: 1000000}
  - {id: gemini-3.1-pro-preview, from: 2026-12-25, input: 2, output: 12, cache_read: 0.2, tiers: [{input: 4, output: 18, cache_read: 0.4, above: 200000}]}
  - {id: gemini-3.1-pro-preview, variant: batch, from: 2026-10-14, input: 1, output: 6, cache_read: 0.2, tiers: [{input: 2, output: 9, cache_read: 0.4, above: 200000}]}
  - {id: gemini-3.7-flash, from: 2026-08-13, until: 2027-01-01, input: 0.75, output: 3.75, cache_read: 0.075, context: 1000000, promotion: true, inferred: true}
  - {id: gemini-3.7-flash, from: 2027-01-01, input: 1.5, output: 7.5, cache_read: 0.15, context: 1000000}
  - {id: gemini-3.8-flash, from: 2026-09-02, until: 2027-01-01, input: 0.75, output: 3.75, cache_read: 0.075, context: 1000000, promotion: true, inferred: true}
  - {id: gemini-3.8-flash, from: 2027-01-01, input: 1.5, output: 7.5, cache_read: 0.15, context: 1000000}
  - {id: gemini-3.8-flash, variant: batch, from: 2026-10-14, until: 2027-01-01, input: 0.375, output: 1.875, cache_read: 0.0375, context: 1000000, promotion: true}
  - {id: gemini-3.8-flash, variant: batch, from: 2027-01-01, input: 0.75, output: 3.75, cache_read: 0.075, context: 1000000}
  - {id: gemini-4-argon, from: 2026-10-13, until: 2026-12-01, input: 2, output: 10, cache_read: 0.1, context: 1048576, promotion: true, inferred: true}
  - {id: gemini-4-argon, from: 2026-12-01, input: 4, output: 20, cache_read: 0.2, context: 1048576}
  - {id: gemini-4-argon, variant: batch, from: 2026-10-14, until: 2026-12-01, input: 1, output: 5, cache_read: 0.05, context: 1048576, promotion: true}
  - {id: gemini-4-argon, variant: batch, from: 2026-12-01, input: 2, output: 10, cache_read: 0.1, context: 1048576}
  - {id: gemini-4-argon, variant: flex, from: 2026-10-14, until: 2026-12-01, input: 1, output: 5, cache_read: 0.05, context: 1048576, promotion: true}
  - {id: gemini-4-argon, variant: flex, from: 2026-12-01, input: 2, output: 10, cache_read: 0.1, context: 1048576}
  - {id: gemini-4-argon, variant: priority, from: 2026-10-14, until: 2026-12-01, input: 3.6, output: 18, cache_read: 0.18, context: 1048576, promotion: true}
  - {id: gemini-4-argon, variant: priority, from: 2026-12-01, input: 7.2, output: 36, cache_read: 0.36, context: 1048576}
  - {id: gemini-4-carbon, from: 2026-11-10, until: 2026-12-01, input: 2, output: 10, cache_read: 0.1, context: 1048576, promotion: true, inferred: true}
  - {id: gemini-4-carbon, from: 2026-12-01, input: 4, output: 20, cache_read: 0.2, context: 1048576}
  - {id: gemini-4-carbon, variant: batch, from: 2026-11-16, until: 2026-12-01, input: 1, output: 5, cache_read: 0.05, context: 1048576, promotion: true}
  - {id: gemini-4-carbon, variant: batch, from: 2026-12-01, input: 2, output: 10, cache_read: 0.1, context: 1048576}
  - {id: gemini-4-carbon, variant: flex, from: 2026-11-16, until: 2026-12-01, input: 1, output: 5, cache_read: 0.05, context: 1048576, promotion: true}
  - {id: gemini-4-carbon, variant: flex, from: 2026-12-01, input: 2, output: 10, cache_read: 0.1, context: 1048576}
  - {id: gemini-4-carbon, variant: priority, from: 2026-11-16, until: 2026-12-01, input: 3.6, output: 18, cache_read: 0.18, context: 1048576, promotion: true}
  - {id: gemini-4-carbon, variant: priority, from: 2026-12-01, input: 7.2, output: 36, cache_read: 0.36, context: 1048576}
  - {id: grok-4.3, from: 2026-12-25, input: 1.25, output: 2.5, cache_read: 0.2, tiers: [{input: 2.5, output: 5, cache_read: 0.4, above: 200000}]}
  - {id: grok-4.6, from: 2026-12-25, input: 2, output: 6, cache_read: 0.5, tiers: [{input: 4, output: 12, cache_read: 1, above: 200000}]}
  - {id: grok-4.7, from: 2026-12-25, input: 2, output: 6, cache_read: 0.5, tiers: [{input: 4, output: 12, cache_read: 1, above: 200000}]}
  - {id: muse-spark-1.3, from: 2026-12-25, input: 1.25, output: 4.25, cache_read: 0.15, context: 1048576}
  - {id: muse-wonder-1.0, from: 2026-12-25, input: 4, output: 20, cache_read: 0.2, context: 1048576}
  - {id: openai/gpt-oss-120b-maas, from: 2026-12-25, input: 0.09, output: 0.36}
  - {id: openai/gpt-oss-120b-maas, variant: batch, from: 2026-12-25, input: 0.045, output: 0.18}
  - {id: zai-org/glm-5.2-maas, from: 2026-12-25, input: 1.4, output: 4.4, cache_read: 0.14, context: 1000000}
