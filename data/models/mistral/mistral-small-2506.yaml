name: Mistral Small 3.2
aliases:
  - mistral-small-3.2-24b-instruct-2506
  - mistral-small-3.2-24b-instruct
source: {title: models.dev, url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary, licence: MIT}
