name: GPT-6.1 Sol
released: 2026-09-29
open_weights: false
context: 1050000
source:
  - {title: models.dev, url: "https://github.com/anomalyco/models.dev/blob/a58a588ca4f235a533909cc3305f478cd00e90e2/models/openai/gpt-6.1-sol.toml", checked: 2026-12-25}
