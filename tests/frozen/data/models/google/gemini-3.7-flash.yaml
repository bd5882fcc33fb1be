name: Gemini 3.7 Flash
released: 2026-08-13
open_weights: false
context: 1048576
source:
  - {title: "models.dev, as shipped in langchain-openrouter 0.2.9", checked: 2026-12-25, reporter: secondary}
