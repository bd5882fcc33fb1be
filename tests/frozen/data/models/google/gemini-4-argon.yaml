name: Gemini 4 Argon
released: 2026-10-13
open_weights: false
context: 1048576
source:
  - {title: models.dev, url: "https://github.com/anomalyco/models.dev/blob/549d9d5a28f4d576ee684019c68d9cbfd941c428/models/google/gemini-4-argon.toml", checked: 2026-12-25}
