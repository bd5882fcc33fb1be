name: watsonx.ai
kind: cloud
url: "https://www.ibm.com/docs/en/watsonx/saas?topic=solutions-supported-foundation-models"
source: {title: "Model-labelled from its entries in models.dev", url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary}
