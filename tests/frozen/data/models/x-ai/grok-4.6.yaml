name: Grok 4.6
released: 2026-08-12
open_weights: false
context: 500000
source:
  - {title: "models.dev, as shipped in langchain-openrouter 0.2.9", checked: 2026-12-25, reporter: secondary}
