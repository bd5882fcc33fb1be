name: DeepSeek-V4-Pro
aliases:
  - id: deepseek-v4-pro
    provider: deepseek
    until: 2026-08-13
released: 2026-04-24
open_weights: true
total_params: 1600000000000
active_params: 49000000000
context: 1048576
source:
  - {title: Model card of DeepSeek-V4.1-Flash, url: "https://huggingface.co/deepseek-ai/DeepSeek-V4.1-Flash", checked: 2026-12-25}
  - {title: "models.dev, as shipped in langchain-openrouter 0.2.9", checked: 2026-12-25, reporter: secondary}
