name: Volcengine Ark
kind: cloud
url: "https://www.volcengine.com/docs/82379/1330310"
source: {title: "Model-labelled from its entries in models.dev", url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary}
