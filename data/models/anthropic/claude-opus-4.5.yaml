name: Claude Opus 4.5
aliases:
  - claude-opus-4-5-20251101
source: {title: models.dev, url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary, licence: MIT}
