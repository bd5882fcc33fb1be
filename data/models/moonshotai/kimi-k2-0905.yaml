name: Kimi K2 0905
aliases:
  - kimi-k2-instruct-0905
  - kimi-k2-0905-preview
source: {title: models.dev, url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary, licence: MIT}
