name: Ministral 3 8B
aliases:
  - ministral-3-8b-instruct-2512
source: {title: models.dev, url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary, licence: MIT}
