name: Devstral 2
aliases:
  - devstral-2-123b-instruct-2512
source: {title: models.dev, url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary, licence: MIT}
