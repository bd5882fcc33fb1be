name: STACKIT
kind: cloud
url: "https://docs.stackit.cloud/products/data-and-ai/ai-model-serving/basics/available-shared-models"
source: {title: "Model-labelled from its entries in models.dev", url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary}
