name: Crusoe
kind: host
url: "https://docs.crusoecloud.com/managed-inference/overview"
source: {title: "Model-labelled from its entries in models.dev", url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary}
