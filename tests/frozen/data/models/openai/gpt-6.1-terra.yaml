name: GPT-6.1 Terra
released: 2026-10-26
open_weights: false
context: 1050000
source:
  - {title: models.dev, url: "https://github.com/anomalyco/models.dev/blob/0e8788212ea2f40b2340b4bc6b6a8be68f87b254/models/openai/gpt-6.1-terra.toml", checked: 2026-12-25}
