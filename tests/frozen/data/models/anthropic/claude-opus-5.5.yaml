name: Claude Opus 5.5
released: 2026-09-22
open_weights: false
context: 1000000
source:
  - {title: models.dev, url: "https://github.com/anomalyco/models.dev/blob/1601c726a9c1933aa20c088a48c7aaab9701d7d2/models/anthropic/claude-opus-5-5.toml", checked: 2026-12-25}
