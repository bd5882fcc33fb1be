name: DeepSeek-R1-Distill-Qwen-14B
source: {title: models.dev, url: "https://models.dev/api.json", checked: 2026-11-17, reporter: secondary, licence: MIT}
