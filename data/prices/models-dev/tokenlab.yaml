# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: tokenlab
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: grok-4.20-non-reasoning
    from: 2026-11-17
    input: 0.625
    output: 1.25
    cache_read: 0.1
    tool_calls: true
    input_modalities: [text, image, pdf]
    max_output: 30000
    tiers:
      - {input: 1.25, output: 2.5, cache_read: 0.2, above: 200000}
    context: 1000000
