# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: echo
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: echo, from: 2026-09-09, input: 10, output: 50, tool_calls: true, structured_output: false, input_modalities: [text], max_output: 65536, context: 262144}
