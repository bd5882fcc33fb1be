name: gpt-oss-120b
released: 2025-08-05
open_weights: true
context: 131072
source:
  - {title: "models.dev, as shipped in langchain-openrouter 0.2.9", checked: 2026-12-25, reporter: secondary}
