name: AI21 Labs
kind: maker
url: "https://docs.ai21.com/docs/jamba-foundation-models"
source: {title: "Model-labelled from its entries in models.dev", url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary}
