name: Gemini 4 Carbon
released: 2026-11-10
open_weights: false
context: 1048576
source:
  - {title: models.dev, url: "https://github.com/anomalyco/models.dev/blob/d6e5507275435b2895a64bb06a668e8999266da9/models/google/gemini-4-carbon.toml", checked: 2026-12-25}
