name: Mistral Small 3
aliases:
  - mistral-small-24b-instruct-2501
source: {title: models.dev, url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary, licence: MIT}
