name: Grok 4.7
released: 2026-09-21
open_weights: false
context: 500000
source:
  - {title: models.dev, url: "https://github.com/anomalyco/models.dev/blob/4271517f4162c064b8c86c15f7d4bd8b3ee73963/models/xai/grok-4.7.toml", checked: 2026-12-25}
