# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: huawei-maas
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek-v4-flash, from: 2026-11-17, input: 0.29985, output: 0.5997, tool_calls: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - {id: deepseek-v4.1-flash, from: 2026-11-17, input: 0.29985, output: 1.1994, cache_read: 0.02999, tool_calls: true, input_modalities: [text, image], max_output: 384000, context: 1000000}
  - {id: deepseek-v4.1-flash-1017, from: 2026-11-17, input: 0.29985, output: 1.1994, cache_read: 0.02999, tool_calls: true, input_modalities: [text, image], max_output: 384000, context: 1000000}
  - id: glm-5.1
    from: 2026-11-17
    input: 0.89955
    output: 3.5982
    cache_read: 0.1949
    tool_calls: true
    input_modalities: [text]
    max_output: 131072
    tiers:
      - {input: 1.1994, output: 4.1979, cache_read: 0.29985, above: 32000}
    context: 200000
  - {id: glm-5.2, from: 2026-11-17, input: 1.1994, output: 4.1979, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: glm-5.3, from: 2026-11-17, input: 1.1994, output: 4.1979, cache_read: 0.29985, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: openpangu-2.0-flash, from: 2026-11-17, input: 0.11994, output: 0.23988, cache_read: 0.02999, tool_calls: true, input_modalities: [text], max_output: 131072, context: 524288}
  - id: openpangu-2.0-pro
    from: 2026-11-17
    input: 0.47976
    output: 2.17391
    cache_read: 0.11994
    tool_calls: true
    input_modalities: [text]
    max_output: 131072
    tiers:
      - {input: 0.71964, output: 2.63868, cache_read: 0.17991, above: 32000}
    context: 524288
