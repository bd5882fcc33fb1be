name: Scaleway
kind: cloud
url: "https://www.scaleway.com/en/docs/generative-apis/"
source: {title: "Model-labelled from its entries in models.dev", url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary}
