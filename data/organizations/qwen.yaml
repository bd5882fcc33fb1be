name: Alibaba
kind: maker
aliases: [dashscope]
color: "#966ef0"
source: {title: "Model-labelled from its entries in models.dev", url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary}
