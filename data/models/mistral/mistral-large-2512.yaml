name: Mistral Large 3
aliases:
  - mistral-large-3-675b-instruct
  - mistral-large-3-675b-instruct-2512
source: {title: models.dev, url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary, licence: MIT}
