name: Kimi K2
aliases:
  - kimi-k2-instruct
  - kimi-k2-0711-preview
source: {title: models.dev, url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary, licence: MIT}
