name: BytePlus ModelArk
kind: cloud
url: "https://docs.byteplus.com/en/docs/ModelArk/1529329"
source: {title: "Model-labelled from its entries in models.dev", url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary}
