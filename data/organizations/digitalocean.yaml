name: DigitalOcean
kind: cloud
url: "https://docs.digitalocean.com/products/gradient-ai-platform/details/models/"
source: {title: "Model-labelled from its entries in models.dev", url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary}
