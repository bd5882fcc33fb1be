name: Voxtral Small 24B 2507
aliases:
  - voxtral-small-2507
source: {title: models.dev, url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary, licence: MIT}
