name: Claude 3.5 Sonnet (2024-10-22)
aliases:
  - claude-3.5-sonnet-v2
source:
  - {title: models.dev, url: "https://github.com/anomalyco/models.dev", checked: 2026-12-25, reporter: secondary}
