# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: x-ai
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: grok-2, from: 2026-05-11, until: 2026-07-30, input: 2, output: 10, cache_read: 2, context: 131072}
  - {id: grok-2-1212, from: 2026-05-11, until: 2026-07-30, input: 2, output: 10, cache_read: 2, context: 131072}
  - {id: grok-2-latest, from: 2026-05-11, until: 2026-07-30, input: 2, output: 10, cache_read: 2, context: 131072}
  - {id: grok-2-vision, from: 2026-05-11, until: 2026-07-30, input: 2, output: 10, cache_read: 2, context: 8192}
  - {id: grok-2-vision-1212, from: 2026-05-11, until: 2026-07-30, input: 2, output: 10, cache_read: 2, context: 8192}
  - {id: grok-2-vision-latest, from: 2026-05-11, until: 2026-07-30, input: 2, output: 10, cache_read: 2, context: 8192}
  - {id: grok-3, from: 2026-05-11, until: 2026-07-30, input: 3, output: 15, cache_read: 0.75, context: 131072}
  - {id: grok-3-fast, from: 2026-05-11, until: 2026-07-30, input: 5, output: 25, cache_read: 1.25, context: 131072}
  - {id: grok-3-fast-latest, from: 2026-05-11, until: 2026-07-30, input: 5, output: 25, cache_read: 1.25, context: 131072}
  - {id: grok-3-latest, from: 2026-05-11, until: 2026-07-30, input: 3, output: 15, cache_read: 0.75, context: 131072}
  - {id: grok-3-mini, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 0.5, cache_read: 0.075, context: 131072}
  - {id: grok-3-mini-fast, from: 2026-05-11, until: 2026-07-30, input: 0.6, output: 4, cache_read: 0.15, context: 131072}
  - {id: grok-3-mini-fast-latest, from: 2026-05-11, until: 2026-07-30, input: 0.6, output: 4, cache_read: 0.15, context: 131072}
  - {id: grok-3-mini-latest, from: 2026-05-11, until: 2026-07-30, input: 0.3, output: 0.5, cache_read: 0.075, context: 131072}
  - {id: grok-4, from: 2026-05-11, until: 2026-07-30, input: 3, output: 15, cache_read: 0.75, context: 256000}
  - {id: grok-4-1-fast, from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 0.5, cache_read: 0.05, context: 2000000}
  - {id: grok-4-1-fast-non-reasoning, from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 0.5, cache_read: 0.05, context: 2000000}
  - {id: grok-4-fast, from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 0.5, cache_read: 0.05, context: 2000000}
  - {id: grok-4-fast-non-reasoning, from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 0.5, cache_read: 0.05, context: 2000000}
  - {id: grok-4.20-0309-non-reasoning, from: 2026-05-11, until: 2026-07-30, input: 2, output: 6, cache_read: 0.2, tiers: [{input: 4, output: 12, cache_read: 0.4, above: 200000}], context: 2000000}
  - id: grok-4.20-0309-non-reasoning
    from: 2026-07-30
    input: 1.25
    output: 2.5
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 30000
    tiers:
      - {input: 2.5, output: 5, cache_read: 0.4, above: 200000}
    context: 1000000
  - {id: grok-4.20-0309-reasoning, from: 2026-05-11, until: 2026-07-30, input: 2, output: 6, cache_read: 0.2, tiers: [{input: 4, output: 12, cache_read: 0.4, above: 200000}], context: 2000000}
  - id: grok-4.20-0309-reasoning
    from: 2026-07-30
    input: 1.25
    output: 2.5
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 30000
    tiers:
      - {input: 2.5, output: 5, cache_read: 0.4, above: 200000}
    context: 1000000
  - {id: grok-4.20-multi-agent-0309, from: 2026-05-11, until: 2026-07-30, input: 2, output: 6, cache_read: 0.2, tiers: [{input: 4, output: 12, cache_read: 0.4, above: 200000}], context: 2000000}
  - id: grok-4.20-multi-agent-0309
    from: 2026-07-30
    input: 1.25
    output: 2.5
    cache_read: 0.2
    tool_calls: false
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 30000
    tiers:
      - {input: 2.5, output: 5, cache_read: 0.4, above: 200000}
    context: 1000000
  - id: grok-4.3
    from: 2026-05-11
    input: 1.25
    output: 2.5
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 30000
    tiers:
      - {input: 2.5, output: 5, cache_read: 0.4, above: 200000}
    context: 1000000
  - {id: grok-4.5, from: 2026-07-30, until: 2026-09-09, input: 2, output: 6, cache_read: 0.3, tiers: [{input: 4, output: 12, cache_read: 1, above: 200000}], context: 500000}
  - id: grok-4.5
    from: 2026-09-09
    input: 2
    output: 6
    cache_read: 0.3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 500000
    tiers:
      - {input: 4, output: 12, cache_read: 0.6, above: 200000}
    context: 500000
  - id: grok-4.6
    from: 2026-09-09
    input: 2
    output: 6
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 500000
    tiers:
      - {input: 4, output: 12, cache_read: 1, above: 200000}
    context: 500000
  - id: grok-4.7
    from: 2026-11-17
    input: 2
    output: 6
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 500000
    tiers:
      - {input: 4, output: 12, cache_read: 1, above: 200000}
    context: 500000
  - {id: grok-beta, from: 2026-05-11, until: 2026-07-30, input: 5, output: 15, cache_read: 5, context: 131072}
  - id: grok-build-0.1
    from: 2026-07-30
    input: 1
    output: 2
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 256000
    tiers:
      - {input: 2, output: 4, cache_read: 0.4, above: 200000}
    context: 256000
  - {id: grok-code-fast-1, from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 1.5, cache_read: 0.02, context: 256000}
  - {id: grok-vision-beta, from: 2026-05-11, until: 2026-07-30, input: 5, output: 15, cache_read: 5, context: 8192}
