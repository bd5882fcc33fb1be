name: Claude 3.5 Haiku
aliases:
  - claude-3-5-haiku-20241022
source: {title: models.dev, url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary, licence: MIT}
