# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: bothub
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek-v4-flash-0731, from: 2026-11-17, input: 0.589, output: 1.7671, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - {id: deepseek-v4-pro-0813, from: 2026-11-17, input: 1.7671, output: 5.3011, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 384000, context: 1000000}
  - {id: glm-5.3, from: 2026-11-17, input: 1.4243, output: 4.4765, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 131072, context: 1000000}
  - {id: glm-5.3-flash, from: 2026-11-17, input: 0.1566, output: 0.522, tool_calls: true, structured_output: true, input_modalities: [text, image, video, pdf], max_output: 131072, context: 1000000}
  - {id: gpt-5.6-luna, from: 2026-11-17, input: 0.2677, output: 1.6064, tool_calls: true, structured_output: true, input_modalities: [text, image, pdf], max_output: 128000, context: 1050000}
  - id: muse-spark-1.3-contributor
    from: 2026-11-17
    input: 0.1
    output: 0.2
    tool_calls: true
    structured_output: true
    input_modalities: [text, image, audio, video, pdf]
    max_output: 943718
    context: 1048576
    listed_as: meta/muse-spark-1.3
