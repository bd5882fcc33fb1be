name: OVHcloud via Hugging Face
kind: reseller
source: {title: "Model-labelled from its entries in genai-prices", url: "https://github.com/pydantic/genai-prices", checked: 2026-12-25, reporter: secondary}
