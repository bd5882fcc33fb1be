name: Llama-3.3-70B-Instruct-abliterated
source:
  - {title: models.dev, url: "https://github.com/anomalyco/models.dev", checked: 2026-12-25, reporter: secondary}
