name: DeepSeek-V4-Flash-0731
aliases:
  - id: deepseek-v4-flash
    provider: deepseek
    from: 2026-07-31
    until: 2026-09-10
    note: models.dev gives this snapshot's release date for this id.
released: 2026-07-31
open_weights: true
total_params: 284000000000
active_params: 13000000000
source:
  - {title: Model card of DeepSeek-V4.1-Flash, url: "https://huggingface.co/deepseek-ai/DeepSeek-V4.1-Flash", checked: 2026-12-25}
  - {title: "models.dev, as shipped in langchain-openrouter 0.2.9", checked: 2026-12-25, reporter: secondary}
