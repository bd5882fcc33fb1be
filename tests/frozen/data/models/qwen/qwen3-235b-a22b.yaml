name: Qwen3-235B-A22B
source:
  - {title: models.dev, url: "https://github.com/anomalyco/models.dev", checked: 2026-12-25, reporter: secondary}
