# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: humain
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: humain-m3-preview
    from: 2026-11-17
    input: 0.3
    output: 1.2
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 16384
    context: 204800
    listed_as: minimax/minimax-m3
  - id: humain-m3-research-preview
    from: 2026-11-17
    input: 0.3
    output: 1.2
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 16384
    context: 1048576
    listed_as: minimax/minimax-m3
