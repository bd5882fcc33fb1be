name: Kimi K2.6
released: 2026-04-21
open_weights: true
context: 262144
source:
  - {title: "models.dev, as shipped in langchain-openrouter 0.2.9", checked: 2026-12-25, reporter: secondary}
