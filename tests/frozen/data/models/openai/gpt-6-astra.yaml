name: GPT-6 Astra
released: 2026-09-04
open_weights: false
context: 1050000
source:
  - {title: "models.dev, as shipped in langchain-openrouter 0.2.9", checked: 2026-12-25, reporter: secondary}
