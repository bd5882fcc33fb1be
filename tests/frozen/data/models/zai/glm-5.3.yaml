name: GLM-5.3
released: 2026-08-14
open_weights: true
source:
  - {title: "models.dev, as shipped in langchain-openrouter 0.2.9", checked: 2026-12-25, reporter: secondary}
