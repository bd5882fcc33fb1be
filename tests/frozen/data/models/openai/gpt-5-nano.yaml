name: GPT-5 nano
aliases:
  - gpt-5-nano-2025-08-07
source:
  - {title: models.dev, url: "https://github.com/anomalyco/models.dev", checked: 2026-12-25, reporter: secondary}
