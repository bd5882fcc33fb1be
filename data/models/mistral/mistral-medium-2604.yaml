name: Mistral Medium 3.5
aliases:
  - {id: mistral-medium-3, provider: mistral, from: 2026-08-31}
source: {title: models.dev, url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary, licence: MIT}
