name: GPT-6.2 Astra
released: 2026-11-17
open_weights: false
context: 1050000
source:
  - {title: models.dev, url: "https://github.com/anomalyco/models.dev/blob/4b4beebfdcef74b015207692f50a87cee69396ee/models/openai/gpt-6.2-astra.toml", checked: 2026-12-25}
