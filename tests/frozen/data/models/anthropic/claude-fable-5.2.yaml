name: Claude Fable 5.2
released: 2026-11-09
open_weights: false
context: 1000000
source:
  - {title: models.dev, url: "https://github.com/anomalyco/models.dev/blob/1a8622c55a16a57bdcdd0696689d66ec3cf81640/models/anthropic/claude-fable-5-2.toml", checked: 2026-12-25}
