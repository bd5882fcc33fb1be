# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: proxystacks
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: deepseek-v4.1-flash
    from: 2026-11-17
    input: 0.18
    output: 0.74
    cache_read: 0.0039
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 393216
    context: 1048576
    listed_as: deepseek/deepseek-v4.1-flash-1017
  - {id: glm-5.3, from: 2026-11-17, input: 0.78, output: 2.86, cache_read: 0.17, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - id: glm-5.3-flash
    from: 2026-11-17
    input: 0.0975
    output: 0.33
    cache_read: 0.0195
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video, pdf]
    max_output: 131072
    context: 1000000
  - id: kimi-k3.1-pro
    from: 2026-11-17
    input: 1.6
    output: 8
    cache_read: 0.16
    cache_write: 1.6
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
