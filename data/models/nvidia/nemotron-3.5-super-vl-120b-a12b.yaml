name: Nemotron 3.5 Super VL 120B A12B
aliases:
  - nemotron-3.5-super-vl
source: {title: models.dev, url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary, licence: MIT}
