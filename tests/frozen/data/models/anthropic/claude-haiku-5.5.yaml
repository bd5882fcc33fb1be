name: Claude Haiku 5.5
released: 2026-10-07
open_weights: false
context: 1000000
source:
  - {title: models.dev, url: "https://github.com/anomalyco/models.dev/blob/2c9ab9761552a447d295e2baa1b389cd07a835a0/models/anthropic/claude-haiku-5-5.toml", checked: 2026-12-25}
