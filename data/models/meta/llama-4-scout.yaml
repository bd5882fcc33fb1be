name: Llama 4 Scout
aliases:
  - llama-4-scout-17b-16e-instruct
  - llama-4-scout-17b-instruct
source: {title: models.dev, url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary, licence: MIT}
