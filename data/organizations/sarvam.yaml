name: Sarvam AI
kind: maker
url: "https://docs.sarvam.ai/api-reference-docs/getting-started/models"
source: {title: "Model-labelled from its entries in models.dev", url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary}
