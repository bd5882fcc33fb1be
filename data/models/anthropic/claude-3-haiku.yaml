name: Claude 3 Haiku
aliases:
  - claude-3-haiku-20240307
source: {title: models.dev, url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary, licence: MIT}
