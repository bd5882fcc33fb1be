name: Mistral Nemo
aliases:
  - open-mistral-nemo
  - mistral-nemo-instruct-2407
source: {title: models.dev, url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary, licence: MIT}
