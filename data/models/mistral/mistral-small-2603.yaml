name: Mistral Small 4
aliases:
  - mistral-small-4-119b-2603
source: {title: models.dev, url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary, licence: MIT}
