name: DeepSeek-V3.1
aliases:
  - deepseek-chat-v3.1
  - "deepseek.v3-v1:0"
source:
  - {title: models.dev, url: "https://github.com/anomalyco/models.dev", checked: 2026-12-25, reporter: secondary}
