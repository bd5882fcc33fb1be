name: Claude Opus 5
released: 2026-07-24
open_weights: false
context: 1000000
source:
  - {title: "models.dev, as shipped in langchain-openrouter 0.2.9", checked: 2026-12-25, reporter: secondary}
