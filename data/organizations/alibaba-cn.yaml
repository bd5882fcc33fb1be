name: Alibaba (China)
kind: cloud
url: "https://www.alibabacloud.com/help/en/model-studio/models"
source: {title: "Model-labelled from its entries in models.dev", url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary}
