name: GPT-5.6 Luna
released: 2026-07-09
open_weights: false
context: 1050000
source:
  - {title: "models.dev, as shipped in langchain-openrouter 0.2.9", checked: 2026-12-25, reporter: secondary}
