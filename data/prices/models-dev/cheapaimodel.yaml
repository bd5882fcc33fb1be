# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: cheapaimodel
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: deepseek-v4-1-flash
    from: 2026-11-17
    input: 0.10500765
    output: 0.4200306
    cache_read: 0.002100153
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
  - {id: glm-5.3, from: 2026-11-17, input: 0.9800714, output: 3.0802244, cache_read: 0.18201326, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - id: glm-5.3-flash
    from: 2026-11-17
    input: 0.10500765
    output: 0.3500255
    cache_read: 0.02100153
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 1000000
  - id: grok-4.7
    from: 2026-11-17
    input: 0.199588
    output: 0.598764
    cache_read: 0.049897
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, pdf]
    max_output: 500000
    context: 500000
  - id: kimi-k3
    from: 2026-11-17
    input: 2.100153
    output: 10.500765
    cache_read: 0.2100153
    cache_write: 2.100153
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
