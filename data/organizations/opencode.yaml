name: OpenCode Zen
kind: reseller
url: "https://opencode.ai/docs/zen"
source: {title: "Model-labelled from its entries in models.dev", url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary}
