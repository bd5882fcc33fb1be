name: Llama 4 Maverick
aliases:
  - llama-4-maverick-17b-128e-instruct
  - llama-4-maverick-17b-instruct
source: {title: models.dev, url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary, licence: MIT}
