name: Claude 3 Sonnet
aliases:
  - claude-3-sonnet-20240229
source: {title: models.dev, url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary, licence: MIT}
