name: GPT-5.5
released: 2026-04-23
open_weights: false
context: 1050000
source:
  - {title: "models.dev, as shipped in langchain-openrouter 0.2.9", checked: 2026-12-25, reporter: secondary}
