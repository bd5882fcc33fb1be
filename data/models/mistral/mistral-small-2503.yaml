name: Mistral Small 3.1
aliases:
  - mistral-small-3.1-24b-instruct-2503
  - mistral-small-3.1-24b-instruct
source: {title: models.dev, url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary, licence: MIT}
