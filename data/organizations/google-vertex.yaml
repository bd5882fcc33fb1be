name: Google Vertex AI
kind: cloud
aliases: [google-vertex-anthropic, vertex_ai]
source: {title: "Model-labelled from its entries in models.dev", url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary}
