name: GPT-6 Luna
released: 2026-09-22
open_weights: false
context: 1050000
source:
  - {title: models.dev, url: "https://github.com/anomalyco/models.dev/blob/314ce9c1556275af52e3716494a72d80311d551a/models/openai/gpt-6-luna.toml", checked: 2026-12-25}
