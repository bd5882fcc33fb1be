# Written by `paretoboard import model-prices`, which may rewrite it. Remove this line to keep your edits.
source:
  title: model-prices
  url: "https://github.com/wakamex/model-prices"
  checked: 2026-10-26
  reporter: secondary
  licence: MIT
provider: qwen
copies: [2026-10-26]
offers:
  - {id: deepseek-v4-flash-0731, from: 2026-08-09, until: 2026-08-16T16:00:00Z, input: 0.2, output: 0.4, cache_read: 0.04, observed: true}
  - {id: deepseek-v4-flash-0731, from: 2026-08-16T16:00:00Z, input: 0.22, output: 0.66, cache_read: 0.044, peak: [{input: 0.44, output: 1.32, cache_read: 0.088, hours: ["00:00-14:00"]}]}
  - {id: glm-5.2, from: 2026-08-09, input: 1.4, output: 4.4, cache_read: 0.28, observed: true}
  - {id: kimi-k3, from: 2026-09-17, input: 3, output: 15, cache_read: 0.3, observed: true}
  - {id: qvq-max, from: 2025-10-14, until: 2026-10-26, input: 1.2, output: 4.8, observed: true}
  - {id: qvq-max, from: 2026-10-26, input: 1.2, output: 4.8, retired: true}
  - {id: qwen-flash, from: 2025-10-14, until: 2026-10-09T18:18:19Z, input: 0.05, output: 0.4, tiers: [{input: 0.25, output: 2, above: 256000}], observed: true}
  - {id: qwen-flash, from: 2026-10-09T18:18:19Z, input: 0.05, output: 0.4, cache_read: 0.01, cache_write: 0.0625, tiers: [{input: 0.25, output: 2, cache_read: 0.05, cache_write: 0.3125, above: 256000}]}
  - {id: qwen-flash-2025-07-28, from: 2026-01-16, input: 0.05, output: 0.4, tiers: [{input: 0.25, output: 2, above: 256000}], observed: true}
  - {id: qwen-max, from: 2025-10-14, until: 2026-10-09T18:18:19Z, input: 1.6, output: 6.4, observed: true}
  - {id: qwen-max, from: 2026-10-09T18:18:19Z, input: 1.6, output: 6.4, cache_read: 0.32}
  - {id: qwen-mt-flash, from: 2026-01-16, input: 0.16, output: 0.49, observed: true}
  - {id: qwen-mt-lite, from: 2026-01-16, input: 0.12, output: 0.36, observed: true}
  - {id: qwen-mt-plus, from: 2025-10-14, input: 2.46, output: 7.37, observed: true}
  - {id: qwen-mt-turbo, from: 2025-10-14, until: 2026-10-26, input: 0.16, output: 0.49, observed: true}
  - {id: qwen-mt-turbo, from: 2026-10-26, input: 0.16, output: 0.49, retired: true}
  - {id: qwen-omni-turbo, from: 2025-10-14, until: 2026-10-26, input: 0.07, output: 0.27, observed: true}
  - {id: qwen-omni-turbo, from: 2026-10-26, input: 0.07, output: 0.27, retired: true}
  - {id: qwen-plus, from: 2025-10-14, until: 2026-10-09T18:18:19Z, input: 0.4, output: 1.2, tiers: [{input: 1.2, output: 3.6, above: 256000}], observed: true}
  - {id: qwen-plus, from: 2026-10-09T18:18:19Z, input: 0.4, output: 1.2, cache_read: 0.08, cache_write: 0.5, tiers: [{input: 1.2, output: 3.6, cache_read: 0.24, cache_write: 1.5, above: 256000}]}
  - {id: qwen-plus, variant: thinking, from: 2025-10-14, until: 2026-10-09T18:18:19Z, input: 0.4, output: 4, tiers: [{input: 1.2, output: 12, above: 256000}], observed: true}
  - id: qwen-plus
    variant: thinking
    from: 2026-10-09T18:18:19Z
    input: 0.4
    output: 4
    cache_read: 0.08
    cache_write: 0.5
    tiers:
      - {input: 1.2, output: 12, cache_read: 0.24, cache_write: 1.5, above: 256000}
  - {id: qwen-plus-2025-01-25, from: 2026-01-16, input: 0.4, output: 1.2, observed: true}
  - {id: qwen-plus-2025-04-28, from: 2026-01-16, input: 0.4, output: 1.2, observed: true}
  - {id: qwen-plus-2025-04-28, variant: thinking, from: 2026-01-16, input: 0.4, output: 4, observed: true}
  - {id: qwen-plus-2025-07-14, from: 2026-01-16, input: 0.4, output: 1.2, observed: true}
  - {id: qwen-plus-2025-07-14, variant: thinking, from: 2026-01-16, input: 0.4, output: 4, observed: true}
  - {id: qwen-plus-2025-07-28, from: 2026-01-16, input: 0.4, output: 1.2, tiers: [{input: 1.2, output: 3.6, above: 256000}], observed: true}
  - {id: qwen-plus-2025-07-28, variant: thinking, from: 2026-01-16, input: 0.4, output: 4, tiers: [{input: 1.2, output: 12, above: 256000}], observed: true}
  - {id: qwen-plus-2025-09-11, from: 2026-01-16, input: 0.4, output: 1.2, tiers: [{input: 1.2, output: 3.6, above: 256000}], observed: true}
  - {id: qwen-plus-2025-09-11, variant: thinking, from: 2026-01-16, input: 0.4, output: 4, tiers: [{input: 1.2, output: 12, above: 256000}], observed: true}
  - {id: qwen-plus-2025-12-01, from: 2026-01-16, input: 0.4, output: 1.2, tiers: [{input: 1.2, output: 3.6, above: 256000}], observed: true}
  - {id: qwen-plus-2025-12-01, variant: thinking, from: 2026-01-16, input: 0.4, output: 4, tiers: [{input: 1.2, output: 12, above: 256000}], observed: true}
  - {id: qwen-plus-character-ja, from: 2025-10-14, until: 2026-10-09T18:18:19Z, input: 0.5, output: 1.4, observed: true}
  - {id: qwen-plus-character-ja, from: 2026-10-09T18:18:19Z, input: 0.5, output: 1.4, cache_read: 0.1}
  - {id: qwen-plus-latest, from: 2026-01-16, input: 0.4, output: 1.2, tiers: [{input: 1.2, output: 3.6, above: 256000}], observed: true}
  - {id: qwen-plus-latest, variant: thinking, from: 2026-01-16, input: 0.4, output: 4, tiers: [{input: 1.2, output: 12, above: 256000}], observed: true}
  - {id: qwen-turbo, from: 2025-10-14, until: 2026-10-09T18:18:19Z, input: 0.05, output: 0.2, observed: true}
  - {id: qwen-turbo, from: 2026-10-09T18:18:19Z, until: 2026-10-26, input: 0.05, output: 0.2, cache_read: 0.01}
  - {id: qwen-turbo, from: 2026-10-26, input: 0.05, output: 0.2, cache_read: 0.01, retired: true}
  - {id: qwen-turbo, variant: thinking, from: 2025-10-14, until: 2026-10-09T18:18:19Z, input: 0.05, output: 0.5, observed: true}
  - {id: qwen-turbo, variant: thinking, from: 2026-10-09T18:18:19Z, until: 2026-10-26, input: 0.05, output: 0.5, cache_read: 0.01}
  - {id: qwen-turbo, variant: thinking, from: 2026-10-26, input: 0.05, output: 0.5, cache_read: 0.01, retired: true}
  - {id: qwen-vl-max, from: 2025-10-14, until: 2026-10-09T18:18:19Z, input: 0.8, output: 3.2, observed: true}
  - {id: qwen-vl-max, from: 2026-10-09T18:18:19Z, until: 2026-10-26, input: 0.8, output: 3.2, cache_read: 0.16}
  - {id: qwen-vl-max, from: 2026-10-26, input: 0.8, output: 3.2, cache_read: 0.16, retired: true}
  - {id: qwen-vl-ocr, from: 2025-10-14, until: 2026-02-10T03:42:28Z, input: 0.72, output: 0.72, observed: true}
  - {id: qwen-vl-ocr, from: 2026-02-10T03:42:28Z, input: 0.07, output: 0.16}
  - {id: qwen-vl-ocr-2025-11-20, from: 2026-01-16, input: 0.07, output: 0.16, observed: true}
  - {id: qwen-vl-plus, from: 2025-10-14, until: 2026-10-09T18:18:19Z, input: 0.21, output: 0.63, observed: true}
  - {id: qwen-vl-plus, from: 2026-10-09T18:18:19Z, until: 2026-10-26, input: 0.21, output: 0.63, cache_read: 0.042}
  - {id: qwen-vl-plus, from: 2026-10-26, input: 0.21, output: 0.63, cache_read: 0.042, retired: true}
  - {id: qwen2-5-14b-instruct, from: 2025-10-14, until: 2026-10-26, input: 0.35, output: 1.4, observed: true, note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."}
  - {id: qwen2-5-32b-instruct, from: 2025-10-14, until: 2026-10-26, input: 0.7, output: 2.8, observed: true, note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."}
  - {id: qwen2-5-72b-instruct, from: 2025-10-14, until: 2026-10-26, input: 1.4, output: 5.6, observed: true, note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."}
  - {id: qwen2-5-7b-instruct, from: 2025-10-14, until: 2026-10-26, input: 0.175, output: 0.7, observed: true, note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."}
  - {id: qwen2-5-omni-7b, from: 2025-10-14, until: 2026-10-26, input: 0.1, output: 0.4, observed: true}
  - {id: qwen2-5-omni-7b, from: 2026-10-26, input: 0.1, output: 0.4, retired: true}
  - {id: qwen2-5-vl-72b-instruct, from: 2025-10-14, until: 2026-10-26, input: 2.8, output: 8.4, observed: true, note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."}
  - {id: qwen2-5-vl-7b-instruct, from: 2025-10-14, until: 2026-10-26, input: 0.35, output: 1.05, observed: true, note: "The feed says that this id was withdrawn, but not when. It may have ended earlier."}
  - {id: qwen3-14b, from: 2025-10-14, until: 2026-10-26, input: 0.35, output: 1.4, observed: true}
  - {id: qwen3-14b, from: 2026-10-26, input: 0.35, output: 1.4, retired: true}
  - {id: qwen3-14b, variant: thinking, from: 2025-10-14, until: 2026-10-26, input: 0.35, output: 4.2, observed: true}
  - {id: qwen3-14b, variant: thinking, from: 2026-10-26, input: 0.35, output: 4.2, retired: true}
  - {id: qwen3-235b-a22b, from: 2025-10-14, until: 2026-10-26, input: 0.7, output: 2.8, observed: true}
  - {id: qwen3-235b-a22b, from: 2026-10-26, input: 0.7, output: 2.8, retired: true}
  - {id: qwen3-235b-a22b, variant: thinking, from: 2025-10-14, until: 2026-10-26, input: 0.7, output: 8.4, observed: true}
  - {id: qwen3-235b-a22b, variant: thinking, from: 2026-10-26, input: 0.7, output: 8.4, retired: true}
  - {id: qwen3-235b-a22b-instruct-2507, from: 2026-01-16, input: 0.23, output: 0.92, observed: true}
  - {id: qwen3-235b-a22b-thinking-2507, from: 2026-01-16, input: 0.23, output: 2.3, observed: true}
  - {id: qwen3-235b-a22b-thinking-2507, variant: thinking, from: 2026-01-16, input: 0.23, output: 2.3, observed: true}
  - {id: qwen3-30b-a3b, from: 2026-01-16, input: 0.2, output: 0.8, observed: true}
  - {id: qwen3-30b-a3b, variant: thinking, from: 2026-01-16, input: 0.2, output: 2.4, observed: true}
  - {id: qwen3-30b-a3b-instruct-2507, from: 2026-01-16, input: 0.2, output: 0.8, observed: true}
  - {id: qwen3-30b-a3b-thinking-2507, from: 2026-01-16, input: 0.2, output: 2.4, observed: true}
  - {id: qwen3-30b-a3b-thinking-2507, variant: thinking, from: 2026-01-16, input: 0.2, output: 2.4, observed: true}
  - {id: qwen3-32b, from: 2025-10-14, until: 2026-01-16T07:29:01Z, input: 0.7, output: 2.8, observed: true}
  - {id: qwen3-32b, from: 2026-01-16T07:29:01Z, until: 2026-10-26, input: 0.16, output: 0.64}
  - {id: qwen3-32b, from: 2026-10-26, input: 0.16, output: 0.64, retired: true}
  - {id: qwen3-32b, variant: thinking, from: 2025-10-14, until: 2026-01-16T07:29:01Z, input: 0.7, output: 8.4, observed: true}
  - {id: qwen3-32b, variant: thinking, from: 2026-01-16T07:29:01Z, until: 2026-10-26, input: 0.16, output: 0.64}
  - {id: qwen3-32b, variant: thinking, from: 2026-10-26, input: 0.16, output: 0.64, retired: true}
  - {id: qwen3-8b, from: 2025-10-14, until: 2026-10-26, input: 0.18, output: 0.7, observed: true}
  - {id: qwen3-8b, from: 2026-10-26, input: 0.18, output: 0.7, retired: true}
  - {id: qwen3-8b, variant: thinking, from: 2025-10-14, until: 2026-10-26, input: 0.18, output: 2.1, observed: true}
  - {id: qwen3-8b, variant: thinking, from: 2026-10-26, input: 0.18, output: 2.1, retired: true}
  - {id: qwen3-coder-30b-a3b-instruct, from: 2025-10-14, until: 2026-09-02, input: 0.45, output: 2.25, observed: true}
  - id: qwen3-coder-30b-a3b-instruct
    from: 2026-09-02
    until: 2026-10-26
    input: 0.45
    output: 2.25
    tiers:
      - {input: 0.75, output: 3.75, above: 32000}
      - {input: 1.2, output: 6, above: 128000}
    observed: true
  - {id: qwen3-coder-30b-a3b-instruct, from: 2026-10-26, input: 0.45, output: 2.25, tiers: [{input: 0.75, output: 3.75, above: 32000}, {input: 1.2, output: 6, above: 128000}], retired: true}
  - {id: qwen3-coder-480b-a35b-instruct, from: 2025-10-14, until: 2026-09-02, input: 1.5, output: 7.5, observed: true}
  - id: qwen3-coder-480b-a35b-instruct
    from: 2026-09-02
    until: 2026-10-26
    input: 1.5
    output: 7.5
    tiers:
      - {input: 2.7, output: 13.5, above: 32000}
      - {input: 4.5, output: 22.5, above: 128000}
    observed: true
  - {id: qwen3-coder-480b-a35b-instruct, from: 2026-10-26, input: 1.5, output: 7.5, tiers: [{input: 2.7, output: 13.5, above: 32000}, {input: 4.5, output: 22.5, above: 128000}], retired: true}
  - {id: qwen3-coder-flash, from: 2025-10-14, until: 2026-01-16T07:29:01Z, input: 0.3, output: 1.5, observed: true}
  - id: qwen3-coder-flash
    from: 2026-01-16T07:29:01Z
    until: 2026-10-09T18:18:19Z
    input: 0.3
    output: 1.5
    tiers:
      - {input: 0.5, output: 2.5, above: 32000}
      - {input: 0.8, output: 4, above: 128000}
      - {input: 1.6, output: 9.6, above: 256000}
  - id: qwen3-coder-flash
    from: 2026-10-09T18:18:19Z
    input: 0.3
    output: 1.5
    cache_read: 0.06
    cache_write: 0.375
    tiers:
      - {input: 0.5, output: 2.5, cache_read: 0.1, cache_write: 0.625, above: 32000}
      - {input: 0.8, output: 4, cache_read: 0.16, cache_write: 1, above: 128000}
      - {input: 1.6, output: 9.6, cache_read: 0.32, cache_write: 2, above: 256000}
  - id: qwen3-coder-flash-2025-07-28
    from: 2026-01-16
    input: 0.3
    output: 1.5
    tiers:
      - {input: 0.5, output: 2.5, above: 32000}
      - {input: 0.8, output: 4, above: 128000}
      - {input: 1.6, output: 9.6, above: 256000}
    observed: true
  - {id: qwen3-coder-next, from: 2026-04-02, input: 0.3, output: 1.5, tiers: [{input: 0.5, output: 2.5, above: 32000}, {input: 0.8, output: 4, above: 128000}], observed: true}
  - id: qwen3-coder-plus
    from: 2025-07-29
    until: 2026-10-09T18:18:19Z
    input: 1
    output: 5
    tiers:
      - {input: 1.8, output: 9, above: 32000}
      - {input: 3, output: 15, above: 128000}
      - {input: 6, output: 60, above: 256000}
    observed: true
  - id: qwen3-coder-plus
    from: 2026-10-09T18:18:19Z
    until: 2026-10-26
    input: 1
    output: 5
    cache_read: 0.2
    cache_write: 1.25
    tiers:
      - {input: 1.8, output: 9, cache_read: 0.36, cache_write: 2.25, above: 32000}
      - {input: 3, output: 15, cache_read: 0.6, cache_write: 3.75, above: 128000}
      - {input: 6, output: 60, cache_read: 1.2, cache_write: 7.5, above: 256000}
  - id: qwen3-coder-plus
    from: 2026-10-26
    input: 1
    output: 5
    cache_read: 0.2
    cache_write: 1.25
    tiers:
      - {input: 1.8, output: 9, cache_read: 0.36, cache_write: 2.25, above: 32000}
      - {input: 3, output: 15, cache_read: 0.6, cache_write: 3.75, above: 128000}
      - {input: 6, output: 60, cache_read: 1.2, cache_write: 7.5, above: 256000}
    retired: true
  - id: qwen3-coder-plus-2025-07-22
    from: 2026-01-16
    input: 1
    output: 5
    tiers:
      - {input: 1.8, output: 9, above: 32000}
      - {input: 3, output: 15, above: 128000}
      - {input: 6, output: 60, above: 256000}
    observed: true
  - id: qwen3-coder-plus-2025-09-23
    from: 2026-01-16
    input: 1
    output: 5
    tiers:
      - {input: 1.8, output: 9, above: 32000}
      - {input: 3, output: 15, above: 128000}
      - {input: 6, output: 60, above: 256000}
    observed: true
  - {id: qwen3-max, from: 2025-10-14, until: 2026-10-09T18:18:19Z, input: 1.2, output: 6, tiers: [{input: 2.4, output: 12, above: 32000}, {input: 3, output: 15, above: 128000}], observed: true}
  - id: qwen3-max
    from: 2026-10-09T18:18:19Z
    until: 2026-10-26
    input: 1.2
    output: 6
    cache_read: 0.24
    cache_write: 1.5
    tiers:
      - {input: 2.4, output: 12, cache_read: 0.48, cache_write: 3, above: 32000}
      - {input: 3, output: 15, cache_read: 0.6, cache_write: 3.75, above: 128000}
  - id: qwen3-max
    from: 2026-10-26
    input: 1.2
    output: 6
    cache_read: 0.24
    cache_write: 1.5
    tiers:
      - {input: 2.4, output: 12, cache_read: 0.48, cache_write: 3, above: 32000}
      - {input: 3, output: 15, cache_read: 0.6, cache_write: 3.75, above: 128000}
    retired: true
  - {id: qwen3-max-2025-09-23, from: 2026-01-16, input: 1.2, output: 6, tiers: [{input: 2.4, output: 12, above: 32000}, {input: 3, output: 15, above: 128000}], observed: true}
  - {id: qwen3-max-2026-01-23, from: 2026-02-10, input: 1.2, output: 6, tiers: [{input: 2.4, output: 12, above: 32000}, {input: 3, output: 15, above: 128000}], observed: true}
  - {id: qwen3-max-preview, from: 2026-01-16, until: 2026-10-09, input: 1.2, output: 6, tiers: [{input: 2.4, output: 12, above: 32000}, {input: 3, output: 15, above: 128000}], observed: true}
  - id: qwen3-max-preview
    from: 2026-10-09
    input: 1.2
    output: 6
    cache_read: 0.24
    tiers:
      - {input: 2.4, output: 12, cache_read: 0.48, above: 32000}
      - {input: 3, output: 15, cache_read: 0.6, above: 128000}
    observed: true
  - {id: qwen3-next-80b-a3b-instruct, from: 2025-10-14, until: 2026-10-26, input: 0.15, output: 1.2, observed: true}
  - {id: qwen3-next-80b-a3b-instruct, from: 2026-10-26, input: 0.15, output: 1.2, retired: true}
  - {id: qwen3-next-80b-a3b-thinking, from: 2025-10-14, until: 2026-10-26, input: 0.15, output: 1.2, observed: true}
  - {id: qwen3-next-80b-a3b-thinking, from: 2026-10-26, input: 0.15, output: 1.2, retired: true}
  - {id: qwen3-omni-30b-a3b-captioner, from: 2026-01-16, input: 3.81, output: 3.06, observed: true}
  - {id: qwen3-omni-flash, from: 2025-10-14, input: 0.43, output: 1.66, observed: true}
  - {id: qwen3-vl-235b-a22b, from: 2025-10-14, until: 2026-10-26, input: 0.7, output: 2.8, observed: true}
  - {id: qwen3-vl-235b-a22b, from: 2026-10-26, input: 0.7, output: 2.8, retired: true}
  - {id: qwen3-vl-235b-a22b, variant: thinking, from: 2025-10-14, until: 2026-10-26, input: 0.7, output: 8.4, observed: true}
  - {id: qwen3-vl-235b-a22b, variant: thinking, from: 2026-10-26, input: 0.7, output: 8.4, retired: true}
  - {id: qwen3-vl-235b-a22b-instruct, from: 2026-01-16, input: 0.4, output: 1.6, observed: true}
  - {id: qwen3-vl-235b-a22b-thinking, from: 2026-01-16, input: 0.4, output: 4, observed: true}
  - {id: qwen3-vl-30b-a3b, from: 2025-10-14, input: 0.2, output: 0.8, observed: true}
  - {id: qwen3-vl-30b-a3b, variant: thinking, from: 2025-10-14, input: 0.2, output: 2.4, observed: true}
  - {id: qwen3-vl-30b-a3b-instruct, from: 2026-01-16, input: 0.2, output: 0.8, observed: true}
  - {id: qwen3-vl-30b-a3b-thinking, from: 2026-01-16, input: 0.2, output: 2.4, observed: true}
  - {id: qwen3-vl-32b-instruct, from: 2026-01-16, input: 0.16, output: 0.64, observed: true}
  - {id: qwen3-vl-32b-thinking, from: 2026-01-16, input: 0.16, output: 0.64, observed: true}
  - {id: qwen3-vl-8b-instruct, from: 2026-01-16, input: 0.18, output: 0.7, observed: true}
  - {id: qwen3-vl-8b-thinking, from: 2026-01-16, input: 0.18, output: 2.1, observed: true}
  - {id: qwen3-vl-flash, from: 2026-01-16, until: 2026-10-09, input: 0.05, output: 0.4, tiers: [{input: 0.075, output: 0.6, above: 32000}, {input: 0.12, output: 0.96, above: 128000}], observed: true}
  - id: qwen3-vl-flash
    from: 2026-10-09
    input: 0.05
    output: 0.4
    cache_read: 0.01
    cache_write: 0.0625
    tiers:
      - {input: 0.075, output: 0.6, cache_read: 0.015, cache_write: 0.09375, above: 32000}
      - {input: 0.12, output: 0.96, cache_read: 0.024, cache_write: 0.15, above: 128000}
    observed: true
  - {id: qwen3-vl-flash-2025-10-15, from: 2026-01-16, input: 0.05, output: 0.4, tiers: [{input: 0.075, output: 0.6, above: 32000}, {input: 0.12, output: 0.96, above: 128000}], observed: true}
  - {id: qwen3-vl-flash-2026-01-22, from: 2026-02-10, input: 0.05, output: 0.4, tiers: [{input: 0.075, output: 0.6, above: 32000}, {input: 0.12, output: 0.96, above: 128000}], observed: true}
  - {id: qwen3-vl-plus, from: 2025-10-14, until: 2026-10-09T18:18:19Z, input: 0.2, output: 1.6, tiers: [{input: 0.3, output: 2.4, above: 32000}, {input: 0.6, output: 4.8, above: 128000}], observed: true}
  - id: qwen3-vl-plus
    from: 2026-10-09T18:18:19Z
    input: 0.2
    output: 1.6
    cache_read: 0.04
    cache_write: 0.25
    tiers:
      - {input: 0.3, output: 2.4, cache_read: 0.06, cache_write: 0.375, above: 32000}
      - {input: 0.6, output: 4.8, cache_read: 0.12, cache_write: 0.75, above: 128000}
  - {id: qwen3-vl-plus, variant: thinking, from: 2025-10-14, until: 2026-10-09T18:18:19Z, input: 0.2, output: 4.8, observed: true}
  - {id: qwen3-vl-plus, variant: thinking, from: 2026-10-09T18:18:19Z, input: 0.2, output: 4.8, cache_read: 0.04, cache_write: 0.25}
  - {id: qwen3-vl-plus-2025-09-23, from: 2026-01-16, input: 0.2, output: 1.6, tiers: [{input: 0.3, output: 2.4, above: 32000}, {input: 0.6, output: 4.8, above: 128000}], observed: true}
  - {id: qwen3-vl-plus-2025-12-19, from: 2026-01-16, input: 0.2, output: 1.6, tiers: [{input: 0.3, output: 2.4, above: 32000}, {input: 0.6, output: 4.8, above: 128000}], observed: true}
  - {id: qwen3.5-122b-a10b, from: 2026-04-27, input: 0.4, output: 3.2, observed: true}
  - {id: qwen3.5-27b, from: 2026-04-27, input: 0.3, output: 2.4, observed: true}
  - {id: qwen3.5-35b-a3b, from: 2026-04-27, input: 0.25, output: 2, observed: true}
  - {id: qwen3.5-397b-a17b, from: 2026-02-16, input: 0.6, output: 3.6, observed: true}
  - {id: qwen3.5-397b-a17b, variant: thinking, from: 2026-02-16, input: 0.6, output: 3.6, observed: true}
  - {id: qwen3.5-flash, from: 2026-09-28, input: 0.1, output: 0.4, cache_read: 0.01, cache_write: 0.125, observed: true}
  - {id: qwen3.5-flash-2026-02-23, from: 2026-04-02, input: 0.1, output: 0.4, observed: true}
  - {id: qwen3.5-plus, from: 2026-02-16, until: 2026-04-02T18:19:11Z, input: 0.4, output: 2.4, observed: true}
  - {id: qwen3.5-plus, from: 2026-04-02T18:19:11Z, until: 2026-10-09T18:18:19Z, input: 0.4, output: 2.4, tiers: [{input: 0.5, output: 3, above: 256000}]}
  - {id: qwen3.5-plus, from: 2026-10-09T18:18:19Z, input: 0.4, output: 2.4, cache_read: 0.04, cache_write: 0.5, tiers: [{input: 0.5, output: 3, cache_read: 0.05, cache_write: 0.625, above: 256000}]}
  - {id: qwen3.5-plus, variant: thinking, from: 2026-02-16, until: 2026-04-02T18:19:11Z, input: 0.4, output: 2.4, observed: true}
  - {id: qwen3.5-plus, variant: thinking, from: 2026-04-02T18:19:11Z, until: 2026-10-09T18:18:19Z, input: 0.4, output: 2.4, tiers: [{input: 0.5, output: 3, above: 256000}]}
  - id: qwen3.5-plus
    variant: thinking
    from: 2026-10-09T18:18:19Z
    input: 0.4
    output: 2.4
    cache_read: 0.04
    cache_write: 0.5
    tiers:
      - {input: 0.5, output: 3, cache_read: 0.05, cache_write: 0.625, above: 256000}
  - {id: qwen3.5-plus-2026-02-15, from: 2026-04-02, input: 0.4, output: 2.4, tiers: [{input: 0.5, output: 3, above: 256000}], observed: true}
  - {id: qwen3.5-plus-2026-02-15, variant: thinking, from: 2026-04-02, input: 0.4, output: 2.4, tiers: [{input: 0.5, output: 3, above: 256000}], observed: true}
  - {id: qwen3.5-plus-2026-04-20, from: 2026-09-09, until: 2026-10-09, input: 0.4, output: 2.4, tiers: [{input: 0.5, output: 3, above: 256000}], observed: true}
  - id: qwen3.5-plus-2026-04-20
    from: 2026-10-09
    input: 0.4
    output: 2.4
    cache_read: 0.04
    cache_write: 0.5
    tiers:
      - {input: 0.5, output: 3, cache_read: 0.05, cache_write: 0.625, above: 256000}
    observed: true
  - {id: qwen3.5-plus-2026-04-20, variant: thinking, from: 2026-09-09, until: 2026-10-09, input: 0.4, output: 2.4, tiers: [{input: 0.5, output: 3, above: 256000}], observed: true}
  - id: qwen3.5-plus-2026-04-20
    variant: thinking
    from: 2026-10-09
    input: 0.4
    output: 2.4
    cache_read: 0.04
    cache_write: 0.5
    tiers:
      - {input: 0.5, output: 3, cache_read: 0.05, cache_write: 0.625, above: 256000}
    observed: true
  - {id: qwen3.6-27b, from: 2026-04-27, input: 0.6, output: 3.6, observed: true}
  - {id: qwen3.6-35b-a3b, from: 2026-04-27, input: 0.375, output: 2.25, observed: true}
  - {id: qwen3.6-flash, from: 2026-05-22, until: 2026-10-09T18:18:19Z, input: 0.25, output: 1.5, cache_write: 0.3125, tiers: [{input: 1, output: 4, cache_write: 1.25, above: 256000}], observed: true}
  - {id: qwen3.6-flash, from: 2026-10-09T18:18:19Z, input: 0.25, output: 1.5, cache_read: 0.025, cache_write: 0.3125, tiers: [{input: 1, output: 4, cache_read: 0.1, cache_write: 1.25, above: 256000}]}
  - {id: qwen3.6-flash-2026-04-16, from: 2026-09-09, input: 0.25, output: 1.5, tiers: [{input: 1, output: 4, above: 256000}], observed: true}
  - id: qwen3.6-max-preview
    from: 2026-05-03
    until: 2026-10-26
    input: 1.3
    output: 7.8
    cache_read: 0.13
    cache_write: 1.625
    tiers:
      - {input: 2, output: 12, cache_read: 0.2, cache_write: 2.5, above: 128000}
    observed: true
  - id: qwen3.6-max-preview
    from: 2026-10-26
    input: 1.3
    output: 7.8
    cache_read: 0.13
    cache_write: 1.625
    tiers:
      - {input: 2, output: 12, cache_read: 0.2, cache_write: 2.5, above: 128000}
    retired: true
  - {id: qwen3.6-plus, from: 2026-04-04, until: 2026-05-12, input: 0.276, output: 1.651, cache_read: 0.028, cache_write: 0.344, observed: true}
  - {id: qwen3.6-plus, from: 2026-05-12, input: 0.5, output: 3, cache_read: 0.05, cache_write: 0.625, tiers: [{input: 2, output: 6, cache_read: 0.2, cache_write: 2.5, above: 256000}], observed: true}
  - {id: qwen3.6-plus-2026-04-02, from: 2026-09-09, input: 0.5, output: 3, tiers: [{input: 2, output: 6, above: 256000}], observed: true}
  - {id: qwen3.6-plus-2026-04-02, variant: thinking, from: 2026-09-09, input: 0.5, output: 3, tiers: [{input: 2, output: 6, above: 256000}], observed: true}
  - id: qwen3.7-flash
    from: 2026-09-28
    until: 2026-10-09T18:18:19Z
    input: 0.03
    output: 0.13
    cache_read: 0.003
    cache_write: 0.0375
    tiers:
      - {input: 0.1, output: 0.4, cache_read: 0.01, cache_write: 0.125, above: 32000}
      - {input: 0.2, output: 0.8, cache_read: 0.02, cache_write: 0.25, above: 256000}
    observed: true
  - id: qwen3.7-flash
    from: 2026-10-09T18:18:19Z
    input: 0.03
    output: 0.13
    cache_read: 0.006
    cache_write: 0.0375
    tiers:
      - {input: 0.1, output: 0.4, cache_read: 0.02, cache_write: 0.125, above: 32000}
      - {input: 0.2, output: 0.8, cache_read: 0.04, cache_write: 0.25, above: 256000}
  - id: qwen3.7-flash-2026-07-15
    from: 2026-09-09
    until: 2026-10-09
    input: 0.03
    output: 0.13
    tiers:
      - {input: 0.1, output: 0.4, above: 32000}
      - {input: 0.2, output: 0.8, above: 256000}
    observed: true
  - id: qwen3.7-flash-2026-07-15
    from: 2026-10-09
    input: 0.03
    output: 0.13
    cache_read: 0.006
    cache_write: 0.0375
    tiers:
      - {input: 0.1, output: 0.4, cache_read: 0.02, cache_write: 0.125, above: 32000}
      - {input: 0.2, output: 0.8, cache_read: 0.04, cache_write: 0.25, above: 256000}
    observed: true
  - {id: qwen3.7-max, from: 2026-05-21, input: 2.5, output: 7.5, cache_read: 0.5, cache_write: 3.125, observed: true}
  - {id: qwen3.7-max-2026-05-17, from: 2026-09-09, input: 2.5, output: 7.5, observed: true}
  - {id: qwen3.7-max-2026-05-20, from: 2026-09-09, until: 2026-10-09, input: 2.5, output: 7.5, observed: true}
  - {id: qwen3.7-max-2026-05-20, from: 2026-10-09, input: 2.5, output: 7.5, cache_read: 0.5, cache_write: 3.125, observed: true}
  - {id: qwen3.7-max-2026-06-08, from: 2026-09-09, until: 2026-10-09, input: 2.5, output: 7.5, observed: true}
  - {id: qwen3.7-max-2026-06-08, from: 2026-10-09, input: 2.5, output: 7.5, cache_read: 0.5, cache_write: 3.125, observed: true}
  - {id: qwen3.7-max-preview, from: 2026-09-09, input: 2.5, output: 7.5, observed: true}
  - id: qwen3.7-plus
    from: 2026-06-03
    until: 2026-10-09T18:18:19Z
    input: 0.32
    output: 1.28
    cache_read: 0.032
    cache_write: 0.4
    tiers:
      - {input: 0.96, output: 3.84, cache_read: 0.096, cache_write: 1.2, above: 256000}
  - {id: qwen3.7-plus, from: 2026-10-09T18:18:19Z, input: 0.32, output: 1.28, cache_read: 0.064, cache_write: 0.4, tiers: [{input: 0.96, output: 3.84, cache_read: 0.192, cache_write: 1.2, above: 256000}]}
  - {id: qwen3.7-plus-2026-05-26, from: 2026-09-09, until: 2026-10-09, input: 0.4, output: 1.6, tiers: [{input: 1.2, output: 4.8, above: 256000}], observed: true}
  - id: qwen3.7-plus-2026-05-26
    from: 2026-10-09
    input: 0.4
    output: 1.6
    cache_read: 0.08
    cache_write: 0.5
    tiers:
      - {input: 1.2, output: 4.8, cache_read: 0.24, cache_write: 1.5, above: 256000}
    observed: true
  - {id: qwen3.7-plus-2026-05-26, variant: thinking, from: 2026-09-09, until: 2026-10-09, input: 0.4, output: 1.6, tiers: [{input: 1.2, output: 4.8, above: 256000}], observed: true}
  - id: qwen3.7-plus-2026-05-26
    variant: thinking
    from: 2026-10-09
    input: 0.4
    output: 1.6
    cache_read: 0.08
    cache_write: 0.5
    tiers:
      - {input: 1.2, output: 4.8, cache_read: 0.24, cache_write: 1.5, above: 256000}
    observed: true
  - {id: qwen3.8-2.4t-a95b, from: 2026-09-09, input: 2, output: 6, observed: true}
  - {id: qwen3.8-27b, from: 2026-09-09, until: 2026-10-09, input: 0.5, output: 3, observed: true}
  - {id: qwen3.8-27b, from: 2026-10-09, input: 0.5, output: 3, cache_read: 0.1, cache_write: 0.625, observed: true}
  - {id: qwen3.8-flash, from: 2026-09-02, input: 0.15, output: 0.47, cache_read: 0.016, cache_write: 0.2, observed: true}
  - {id: qwen3.8-max, from: 2026-08-04, input: 2, output: 6, cache_read: 0.25, cache_write: 2.5, observed: true}
  - {id: qwen3.8-max-0902, from: 2026-09-09, input: 2, output: 6, observed: true}
  - {id: qwen3.8-omni-flash, from: 2026-09-28, input: 0.15, output: 0.47, cache_read: 0.016, observed: true}
  - {id: qwq-plus, from: 2025-10-14, until: 2026-10-26, input: 0.8, output: 2.4, observed: true}
  - {id: qwq-plus, from: 2026-10-26, input: 0.8, output: 2.4, retired: true}
