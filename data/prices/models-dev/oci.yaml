# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: oci
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: meta.llama-3.3-70b-instruct, from: 2026-11-17, input: 0.72, output: 0.72, tool_calls: false, input_modalities: [text], max_output: 4096, context: 128000, retired: true}
  - {id: meta.llama-4-maverick-17b-128e-instruct-fp8, variant: fp8, from: 2026-11-17, input: 0.72, output: 0.72, tool_calls: false, input_modalities: [text, image], max_output: 16384, context: 512000}
  - {id: meta.llama-4-scout-17b-16e-instruct, from: 2026-11-17, input: 0.72, output: 0.72, tool_calls: false, input_modalities: [text, image], max_output: 16384, context: 192000}
  - {id: openai.gpt-oss-120b, from: 2026-11-17, input: 0.15, output: 0.6, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 128000}
  - {id: openai.gpt-oss-20b, from: 2026-11-17, input: 0.07, output: 0.3, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 16384, context: 128000}
  - id: xai.grok-4.20-non-reasoning
    from: 2026-11-17
    input: 1.25
    output: 2.5
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 30000
    tiers:
      - {input: 2.5, output: 5, cache_read: 0.4, above: 200000}
    context: 1000000
  - id: xai.grok-4.20-reasoning
    from: 2026-11-17
    input: 1.25
    output: 2.5
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 30000
    tiers:
      - {input: 2.5, output: 5, cache_read: 0.4, above: 200000}
    context: 1000000
  - id: xai.grok-4.3
    from: 2026-11-17
    input: 1.25
    output: 2.5
    cache_read: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 30000
    tiers:
      - {input: 2.5, output: 5, cache_read: 0.4, above: 200000}
    context: 1000000
  - id: xai.grok-4.6
    from: 2026-11-17
    input: 2
    output: 6
    cache_read: 0.5
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 500000
    tiers:
      - {input: 4, output: 12, cache_read: 1, above: 200000}
    context: 500000
