name: Azure Cognitive Services
kind: cloud
url: "https://learn.microsoft.com/en-us/azure/ai-services/openai/concepts/models"
source: {title: "Model-labelled from its entries in models.dev", url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary}
