# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: stepfun
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: step-1-32k, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 2.05, output: 9.59, cache_read: 0.41, context: 32768}
  - {id: step-2-16k, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 5.21, output: 16.44, cache_read: 1.04, context: 16384}
  - {id: step-3.5-flash, variant: region-cn, from: 2026-05-11, until: 2026-07-30, input: 0.096, output: 0.288, cache_read: 0.019, context: 256000}
  - {id: step-3.5-flash, variant: region-cn, from: 2026-07-30, until: 2026-11-17, input: 0.1, output: 0.3, cache_read: 0.02, context: 256000}
  - id: step-3.5-flash
    variant: region-cn
    from: 2026-11-17
    input: 0.10461
    output: 0.31384
    cache_read: 0.02092
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 256000
    context: 256000
  - {id: step-3.5-flash-2603, variant: region-cn, from: 2026-05-11, until: 2026-11-17, input: 0.1, output: 0.3, cache_read: 0.02, context: 256000}
  - id: step-3.5-flash-2603
    variant: region-cn
    from: 2026-11-17
    input: 0.10461
    output: 0.31384
    cache_read: 0.02092
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 256000
    context: 256000
  - {id: step-3.7-flash, variant: region-cn, from: 2026-07-30, until: 2026-11-17, input: 0.185, output: 1.11, cache_read: 0.037, context: 256000}
  - id: step-3.7-flash
    variant: region-cn
    from: 2026-11-17
    input: 0.20175
    output: 1.21052
    cache_read: 0.04035
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 256000
    context: 256000
  - id: step-5-preview
    variant: region-cn
    from: 2026-11-17
    input: 1.04613
    output: 2.98895
    cache_read: 0.10461
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 65536
    context: 1000000
