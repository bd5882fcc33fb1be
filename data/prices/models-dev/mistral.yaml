# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: mistral
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: codestral-2508, from: 2026-11-17, input: 0.3, output: 0.9, cache_read: 0.03, tool_calls: true, structured_output: true, input_modalities: [text, pdf], max_output: 8192, context: 256000}
  - {id: codestral-latest, from: 2026-05-11, until: 2026-11-17, input: 0.3, output: 0.9, context: 256000}
  - {id: codestral-latest, from: 2026-11-17, input: 0.3, output: 0.9, cache_read: 0.03, tool_calls: true, structured_output: true, input_modalities: [text, pdf], max_output: 4096, context: 256000}
  - id: deepseek-v4-1-flash-1017
    from: 2026-11-17
    input: 0.3
    output: 1.2
    cache_read: 0.007
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 128000
    context: 1048576
  - {id: devstral-2512, from: 2026-05-11, until: 2026-07-30, input: 0.4, output: 2, context: 262144}
  - {id: devstral-2512, from: 2026-07-30, input: 0.4, output: 2, tool_calls: true, input_modalities: [text], max_output: 262144, context: 262144, retired: true}
  - {id: devstral-latest, from: 2026-07-30, input: 0.4, output: 2, tool_calls: true, input_modalities: [text], max_output: 262144, context: 262144, retired: true}
  - {id: devstral-medium-2507, from: 2026-05-11, until: 2026-07-30, input: 0.4, output: 2, context: 128000}
  - {id: devstral-medium-2507, from: 2026-07-30, until: 2026-11-17, input: 0.4, output: 2, context: 128000, retired: true}
  - {id: devstral-medium-latest, from: 2026-05-11, until: 2026-07-30, input: 0.4, output: 2, context: 262144}
  - {id: devstral-medium-latest, from: 2026-07-30, input: 0.4, output: 2, tool_calls: true, input_modalities: [text], max_output: 262144, context: 262144, retired: true}
  - {id: devstral-small-2505, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.3, context: 128000}
  - {id: devstral-small-2505, from: 2026-07-30, until: 2026-11-17, input: 0.1, output: 0.3, context: 128000, retired: true}
  - {id: devstral-small-2507, from: 2026-05-11, until: 2026-07-30, input: 0.1, output: 0.3, context: 128000}
  - {id: devstral-small-2507, from: 2026-07-30, until: 2026-11-17, input: 0.1, output: 0.3, context: 128000, retired: true}
  - {id: glm-5-2, from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.14, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576, retired: true}
  - {id: magistral-medium-latest, from: 2026-05-11, until: 2026-11-17, input: 2, output: 5, context: 128000}
  - {id: magistral-medium-latest, from: 2026-11-17, input: 2, output: 5, tool_calls: true, input_modalities: [text, image], max_output: 16384, context: 262144, retired: true}
  - {id: magistral-small, from: 2026-05-11, until: 2026-11-17, input: 0.5, output: 1.5, context: 128000}
  - id: ministral-14b-2512
    from: 2026-11-17
    input: 0.2
    output: 0.2
    cache_read: 0.02
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 262144
    context: 262144
  - id: ministral-3b-2512
    from: 2026-11-17
    input: 0.1
    output: 0.1
    cache_read: 0.01
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 131072
    context: 131072
  - {id: ministral-3b-latest, from: 2026-05-11, until: 2026-11-17, input: 0.04, output: 0.04, context: 128000}
  - id: ministral-3b-latest
    from: 2026-11-17
    input: 0.1
    output: 0.1
    cache_read: 0.01
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 131072
  - id: ministral-8b-2512
    from: 2026-11-17
    input: 0.15
    output: 0.15
    cache_read: 0.015
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 262144
    context: 262144
  - {id: ministral-8b-latest, from: 2026-05-11, until: 2026-11-17, input: 0.1, output: 0.1, context: 128000}
  - id: ministral-8b-latest
    from: 2026-11-17
    input: 0.15
    output: 0.15
    cache_read: 0.015
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 128000
    context: 262144
  - {id: mistral-large-2411, from: 2026-05-11, until: 2026-11-17, input: 2, output: 6, context: 131072}
  - {id: mistral-large-2512, from: 2026-05-11, until: 2026-11-17, input: 0.5, output: 1.5, context: 262144}
  - id: mistral-large-2512
    from: 2026-11-17
    input: 0.5
    output: 1.5
    cache_read: 0.05
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 262144
    context: 262144
  - id: mistral-large-4
    from: 2026-11-17
    input: 0.7
    output: 2.1
    cache_read: 0.07
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 262144
    context: 1048576
  - id: mistral-large-4-0-8
    from: 2026-11-17
    input: 0.7
    output: 2.1
    cache_read: 0.07
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 262144
    context: 1048576
    listed_as: mistral/mistral-large-4-preview
  - {id: mistral-large-latest, from: 2026-05-11, until: 2026-11-17, input: 0.5, output: 1.5, context: 262144}
  - id: mistral-large-latest
    from: 2026-11-17
    input: 0.7
    output: 2.1
    cache_read: 0.07
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 262144
    context: 1048576
    listed_as: mistral/mistral-large-4-preview
  - {id: mistral-medium-2505, from: 2026-05-11, until: 2026-11-17, input: 0.4, output: 2, context: 131072}
  - {id: mistral-medium-2505, from: 2026-11-17, input: 0.4, output: 2, tool_calls: true, input_modalities: [text, image], max_output: 131072, context: 131072, retired: true}
  - {id: mistral-medium-2508, from: 2026-05-11, until: 2026-11-17, input: 0.4, output: 2, context: 262144}
  - {id: mistral-medium-2508, from: 2026-11-17, input: 0.4, output: 2, tool_calls: true, input_modalities: [text, image], max_output: 262144, context: 262144, retired: true}
  - {id: mistral-medium-2604, from: 2026-05-11, until: 2026-11-17, input: 1.5, output: 7.5, context: 262144}
  - id: mistral-medium-2604
    from: 2026-11-17
    input: 1.5
    output: 7.5
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 262144
    context: 262144
  - {id: mistral-medium-latest, from: 2026-05-11, until: 2026-11-17, input: 1.5, output: 7.5, context: 262144}
  - id: mistral-medium-latest
    from: 2026-11-17
    input: 1.5
    output: 7.5
    cache_read: 0.15
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 262144
    context: 262144
  - {id: mistral-nemo, from: 2026-05-11, until: 2026-11-17, input: 0.15, output: 0.15, context: 128000}
  - {id: mistral-small-2506, from: 2026-05-11, until: 2026-11-17, input: 0.1, output: 0.3, context: 128000}
  - {id: mistral-small-2506, from: 2026-11-17, input: 0.1, output: 0.3, tool_calls: true, input_modalities: [text, image], max_output: 16384, context: 128000, retired: true}
  - {id: mistral-small-2603, from: 2026-05-11, until: 2026-11-17, input: 0.15, output: 0.6, context: 256000}
  - id: mistral-small-2603
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.015
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 256000
    context: 262144
  - {id: mistral-small-latest, from: 2026-05-11, until: 2026-11-17, input: 0.15, output: 0.6, context: 256000}
  - id: mistral-small-latest
    from: 2026-11-17
    input: 0.15
    output: 0.6
    cache_read: 0.015
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 256000
    context: 262144
  - {id: open-mistral-7b, from: 2026-05-11, until: 2026-11-17, input: 0.25, output: 0.25, context: 8000}
  - {id: open-mistral-nemo, from: 2026-07-30, input: 0.15, output: 0.15, tool_calls: true, input_modalities: [text], max_output: 128000, context: 128000, retired: true}
  - {id: open-mixtral-8x22b, from: 2026-05-11, until: 2026-11-17, input: 2, output: 6, context: 64000}
  - {id: open-mixtral-8x7b, from: 2026-05-11, until: 2026-11-17, input: 0.7, output: 0.7, context: 32000}
  - {id: pixtral-12b, from: 2026-05-11, until: 2026-11-17, input: 0.15, output: 0.15, context: 128000}
  - {id: pixtral-12b, from: 2026-11-17, input: 0.15, output: 0.15, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 128000, retired: true}
  - {id: pixtral-large-latest, from: 2026-05-11, until: 2026-11-17, input: 2, output: 6, context: 128000}
  - {id: voxtral-small-2507, from: 2026-11-17, input: 0.1, output: 0.4, tool_calls: true, structured_output: true, input_modalities: [text, audio, pdf], max_output: 32000, context: 32768}
  - {id: voxtral-small-latest, from: 2026-09-09, until: 2026-11-17, input: 0.1, output: 0.3, context: 32000}
  - {id: voxtral-small-latest, from: 2026-11-17, input: 0.1, output: 0.4, tool_calls: true, structured_output: true, input_modalities: [text, audio, pdf], max_output: 32000, context: 32768}
  - {id: zai-glm-5-2, from: 2026-09-09, until: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.14, context: 1000000}
  - {id: zai-glm-5-2, from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.14, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576, retired: true}
  - {id: zai-glm-5-3, from: 2026-11-17, input: 1.4, output: 4.4, cache_read: 0.14, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - id: zai-glm-5-3-flash
    from: 2026-11-17
    input: 0.15
    output: 0.5
    cache_read: 0.03
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 1048576
