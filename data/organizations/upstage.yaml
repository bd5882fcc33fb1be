name: Upstage
kind: maker
url: "https://developers.upstage.ai/docs/apis/chat"
source: {title: "Model-labelled from its entries in models.dev", url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary}
