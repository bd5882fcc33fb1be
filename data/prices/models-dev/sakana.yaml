# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: sakana
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: fugu-ultra
    from: 2026-07-30
    input: 5
    output: 30
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1000000
    tiers:
      - {input: 10, output: 45, cache_read: 1, above: 272000}
    context: 1000000
  - id: fugu-ultra-20260615
    from: 2026-07-30
    input: 5
    output: 30
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1000000
    tiers:
      - {input: 10, output: 45, cache_read: 1, above: 272000}
    context: 1000000
  - {id: sakana-namazu, from: 2026-09-09, input: 0.95, output: 4, cache_read: 0.15, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 65536, context: 262144}
