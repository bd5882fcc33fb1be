# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: oathbreaker
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - id: oathbreaker-glm-5.3
    from: 2026-11-17
    input: 3
    output: 5
    cache_read: 0.3
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 32768
    context: 131072
    listed_as: Oathbreaker GLM-5.3 Abliterated
  - id: oathbreaker-glm-5.3-flash
    from: 2026-11-17
    input: 0.5
    output: 1.5
    cache_read: 0.05
    tool_calls: true
    structured_output: false
    input_modalities: [text]
    max_output: 32768
    context: 131072
    listed_as: Oathbreaker GLM-5.3 Flash Abliterated
