name: GPT-5
released: 2025-08-07
open_weights: false
context: 400000
source:
  - {title: "models.dev, as shipped in langchain-openrouter 0.2.9", checked: 2026-12-25, reporter: secondary}
