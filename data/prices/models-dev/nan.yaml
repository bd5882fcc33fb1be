# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: nan
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: deepseek-v4-flash
    from: 2026-11-17
    input: 0.29484
    output: 1.17936
    cache_read: 0.0058968
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 384000
    context: 1000000
    listed_as: deepseek/deepseek-v4.1-flash-1017
  - id: deepseek-v4-pro
    from: 2026-11-17
    input: 1.85328
    output: 5.55984
    cache_read: 0.061776
    tool_calls: true
    input_modalities: [text]
    max_output: 384000
    context: 1000000
    listed_as: deepseek/deepseek-v4-pro-0813
  - {id: glm5.3, from: 2026-11-17, input: 1.37592, output: 4.32432, cache_read: 0.029484, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - id: glm5.3-flash
    from: 2026-11-17
    input: 0.14742
    output: 0.4914
    cache_read: 0.029484
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1000000
  - {id: hy4, from: 2026-11-17, input: 1.170936, output: 3.511404, cache_read: 0.058968, tool_calls: true, input_modalities: [text, image], max_output: 65536, context: 1048576}
  - {id: kimi-k3.1-pro, from: 2026-11-17, input: 2.808, output: 14.04, cache_read: 0.2808, cache_write: 2.808, tool_calls: true, input_modalities: [text, image], max_output: 1048576, context: 1048576}
  - {id: mimo-v2.6-flash, from: 2026-11-17, input: 0.19656, output: 0.39312, cache_read: 0.0039312, tool_calls: true, input_modalities: [text, image, audio], max_output: 131072, context: 1048576}
  - id: qwen3.8-flash
    from: 2026-11-17
    input: 0.2106
    output: 0.65988
    cache_read: 0.022464
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 131072
    context: 1048576
  - {id: qwen3.8-max, from: 2026-11-17, input: 2.808, output: 8.424, cache_read: 0.351, tool_calls: true, input_modalities: [text, image], max_output: 131072, context: 1000000}
