name: MiniMax-M3
released: 2026-06-01
open_weights: true
context: 1048576
source:
  - {title: "models.dev, as shipped in langchain-openrouter 0.2.9", checked: 2026-12-25, reporter: secondary}
