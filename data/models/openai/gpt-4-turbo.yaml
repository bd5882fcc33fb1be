name: GPT-4 Turbo
aliases:
  - gpt-4-turbo-2024-04-09
source: {title: models.dev, url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary, licence: MIT}
