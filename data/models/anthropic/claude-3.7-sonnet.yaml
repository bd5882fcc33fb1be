name: Claude 3.7 Sonnet
aliases:
  - claude-3-7-sonnet-20250219
source: {title: models.dev, url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary, licence: MIT}
