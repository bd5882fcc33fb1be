# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: morph
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: auto, from: 2026-05-11, input: 0.85, output: 1.55, tool_calls: false, input_modalities: [text], max_output: 32000, context: 32000}
  - id: morph-dsv41flash
    from: 2026-11-17
    input: 0.12
    output: 0.8
    cache_read: 0.008
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
    listed_as: deepseek/deepseek-v4.1-flash
  - id: morph-dsv41flash-1017
    from: 2026-11-17
    input: 0.12
    output: 0.8
    cache_read: 0.008
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
    listed_as: deepseek/deepseek-v4.1-flash-1017
  - id: morph-dsv4flash
    from: 2026-11-17
    input: 0.141953125
    output: 0.399625
    cache_read: 0.0359375
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 1048576
    context: 1048576
    listed_as: deepseek/deepseek-v4-flash-0731
  - id: morph-glm52-744b
    from: 2026-11-17
    input: 1.19
    output: 6
    cache_read: 0.1955
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 1048576
    context: 1048576
    listed_as: zai/glm-5.2
  - id: morph-glm53-744b
    from: 2026-11-17
    input: 1.19
    output: 6
    cache_read: 0.1955
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 1048576
    context: 1048576
    listed_as: zai/glm-5.3
  - id: morph-glm53flash
    from: 2026-11-17
    input: 0.2
    output: 0.7
    cache_read: 0.04
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, video]
    max_output: 1048576
    context: 1048576
    listed_as: zai/glm-5.3-flash
  - id: morph-kimik3
    from: 2026-11-17
    input: 2.5
    output: 14
    cache_read: 0.29
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
    listed_as: moonshotai/kimi-k3
  - id: morph-kimik3-fast
    variant: fast
    from: 2026-11-17
    input: 6
    output: 22.5
    cache_read: 0.6
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
    listed_as: moonshotai/kimi-k3
  - id: morph-kimik31
    from: 2026-11-17
    input: 2.5
    output: 14
    cache_read: 0.29
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 1048576
    context: 1048576
    listed_as: moonshotai/kimi-k3.1-pro
  - {id: morph-v3-fast, variant: fast, from: 2026-05-11, input: 0.8, output: 1.2, tool_calls: false, input_modalities: [text], max_output: 131072, context: 262144}
  - {id: morph-v3-large, from: 2026-05-11, input: 0.9, output: 1.9, tool_calls: false, input_modalities: [text], max_output: 131072, context: 262144}
