# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: adzuki
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek-v4-pro, from: 2026-11-17, input: 2.5714, output: 7.7143, cache_read: 0.0857, tool_calls: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - {id: deepseek-v4.1-flash, from: 2026-11-17, input: 0.5714, output: 2.2857, cache_read: 0.0114, tool_calls: true, input_modalities: [text, image], max_output: 384000, context: 1000000}
  - id: doubao-seed-2.0-lite
    from: 2026-11-17
    input: 0.1714
    output: 1.0286
    cache_read: 0.0343
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 32000
    context: 256000
    listed_as: bytedance-seed/seed-2.0-lite
  - id: doubao-seed-2.1-pro
    from: 2026-11-17
    input: 1.7143
    output: 8.5714
    cache_read: 0.3429
    tool_calls: true
    input_modalities: [text, image, video]
    max_output: 256000
    context: 1024000
    listed_as: bytedance-seed/seed-2.1-pro
  - {id: glm-5.3, from: 2026-11-17, input: 2.2857, output: 8, cache_read: 0.5714, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: glm-5.3-flash, from: 2026-11-17, input: 0.2286, output: 0.8, cache_read: 0.0657, tool_calls: true, input_modalities: [text, image, video, pdf], max_output: 131072, context: 1000000}
  - {id: kimi-k3, from: 2026-11-17, input: 5.7143, output: 28.5714, cache_read: 0.5714, tool_calls: true, input_modalities: [text, image, video], max_output: 1048576, context: 1048576}
  - {id: kimi-k3.1-pro, from: 2026-11-17, input: 3.7143, output: 19.4286, cache_read: 0.3714, tool_calls: true, input_modalities: [text, image, video], max_output: 1048576, context: 1048576}
  - {id: mimo-v2.5, from: 2026-11-17, input: 0.2857, output: 0.5714, cache_read: 0.0057, tool_calls: true, input_modalities: [text, image, audio, video], max_output: 131072, context: 1048576}
  - {id: mimo-v2.5-pro, from: 2026-11-17, input: 0.8571, output: 1.7143, cache_read: 0.0071, tool_calls: true, input_modalities: [text], max_output: 131072, context: 1048576}
  - {id: minimax-m3, from: 2026-11-17, input: 1.2, output: 4.8, cache_read: 0.24, tool_calls: true, input_modalities: [text, image, video], max_output: 512000, context: 1048576}
  - {id: qwen3.8-max, from: 2026-11-17, input: 3.4286, output: 10.2857, cache_read: 0.4286, tool_calls: true, input_modalities: [text, image, video, pdf], max_output: 131072, context: 1000000}
