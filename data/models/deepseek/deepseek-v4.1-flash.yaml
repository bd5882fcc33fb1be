name: DeepSeek-V4.1-Flash
aliases:
  - id: deepseek-v4-flash
    provider: deepseek
    from: 2026-09-10
    until: 2026-10-17
  - id: deepseek-flash
    provider: deepseek
    from: 2026-09-10
    until: 2026-10-17
released: 2026-09-10
open_weights: true
total_params: 552000000000
active_params: 16000000000
context: 1000000
source:
  - {title: models.dev, url: "https://github.com/anomalyco/models.dev/blob/b930db4e58f1a49ed2513cbf7a311b35c97474a6/models/deepseek/deepseek-v4.1-flash.toml", checked: 2026-12-25}
  - {title: Model card of DeepSeek-V4.1-Flash, url: "https://huggingface.co/deepseek-ai/DeepSeek-V4.1-Flash", checked: 2026-12-25}
