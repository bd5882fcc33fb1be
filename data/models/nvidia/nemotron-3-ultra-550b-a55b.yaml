name: Nemotron 3 Ultra 550B A55B
aliases:
  - nemotron-3-ultra
  - nemotron-3-ultra-550b
source: {title: models.dev, url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary, licence: MIT}
