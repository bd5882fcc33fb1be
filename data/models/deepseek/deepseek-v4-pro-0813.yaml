name: DeepSeek-V4-Pro-0813
aliases:
  - id: deepseek-v4-pro
    provider: deepseek
    from: 2026-08-13
    note: models.dev takes this id for this snapshot. DeepSeek may serve a later one under it.
released: 2026-08-12
open_weights: true
context: 1048576
source:
  - {title: "models.dev, as shipped in langchain-openrouter 0.2.9", checked: 2026-12-25, reporter: secondary}
