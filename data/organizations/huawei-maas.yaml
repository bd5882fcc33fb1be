name: Huawei Cloud MAAS
kind: cloud
url: "https://support.huaweicloud.com/model-call-maas/model-call-021.html"
source: {title: "Model-labelled from its entries in models.dev", url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary}
