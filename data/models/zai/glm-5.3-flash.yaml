name: GLM-5.3-Flash
aliases:
  - {id: glm-5.3-flashx, variant: highspeed}
released: 2026-08-26
open_weights: true
source:
  - {title: "models.dev, as shipped in langchain-openrouter 0.2.9", checked: 2026-12-25, reporter: secondary}
