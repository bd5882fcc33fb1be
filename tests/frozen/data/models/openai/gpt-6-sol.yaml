name: GPT-6 Sol
released: 2026-09-22
open_weights: false
context: 1050000
source:
  - {title: models.dev, url: "https://github.com/anomalyco/models.dev/blob/1601c726a9c1933aa20c088a48c7aaab9701d7d2/models/openai/gpt-6-sol.toml", checked: 2026-12-25}
