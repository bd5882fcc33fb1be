name: Claude Sonnet 4.5
aliases:
  - claude-sonnet-4-5-20250929
source:
  - {title: models.dev, url: "https://github.com/anomalyco/models.dev", checked: 2026-12-25, reporter: secondary}
