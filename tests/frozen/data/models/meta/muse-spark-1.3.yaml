name: Muse Spark 1.3
released: 2026-09-02
open_weights: false
context: 1048576
source:
  - {title: "models.dev, as shipped in langchain-openrouter 0.2.9", checked: 2026-12-25, reporter: secondary}
