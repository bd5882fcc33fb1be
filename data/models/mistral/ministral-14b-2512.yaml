name: Ministral 3 14B
aliases:
  - ministral-3-14b-instruct-2512
source: {title: models.dev, url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary, licence: MIT}
