name: Friendli
kind: host
url: "https://friendli.ai/docs/guides/serverless_endpoints/introduction"
source: {title: "Model-labelled from its entries in models.dev", url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary}
