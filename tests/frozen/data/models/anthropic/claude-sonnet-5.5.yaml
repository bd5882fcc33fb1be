name: Claude Sonnet 5.5
released: 2026-09-28
open_weights: false
context: 1000000
source:
  - {title: models.dev, url: "https://github.com/anomalyco/models.dev/blob/32bacf463f9ddfb99cc35369a93be32bc44cf862/models/anthropic/claude-sonnet-5-5.toml", checked: 2026-12-25}
