# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: anonrouter
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek/deepseek-v3, from: 2026-11-17, input: 0.37, output: 1.025, tool_calls: true, input_modalities: [text], max_output: 16384, context: 163840}
  - {id: google/gemma-3-12b-it, from: 2026-11-17, input: 0.058, output: 0.173, tool_calls: true, input_modalities: [text, image], max_output: 16384, context: 131072}
  - {id: google/gemma-3-27b-it, from: 2026-11-17, input: 0.092, output: 0.184, tool_calls: true, input_modalities: [text, image], max_output: 16384, context: 131072}
