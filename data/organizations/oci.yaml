name: OCI Generative AI
kind: cloud
url: "https://docs.oracle.com/en-us/iaas/Content/generative-ai/pretrained-models.htm"
source: {title: "Model-labelled from its entries in models.dev", url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary}
