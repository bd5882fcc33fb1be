name: Command A
aliases:
  - command-a-03-2025
source: {title: models.dev, url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary, licence: MIT}
