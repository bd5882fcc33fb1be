name: DeepSeek-V4.1-Flash-1017
aliases:
  - id: deepseek-flash
    provider: deepseek
    from: 2026-10-17
    note: models.dev takes this id for this snapshot. DeepSeek may serve a later one under it.
  - id: deepseek-v4-flash
    provider: deepseek
    from: 2026-10-17
    note: models.dev takes this id for this snapshot. DeepSeek may serve a later one under it.
released: 2026-10-17
open_weights: true
context: 1000000
source:
  - {title: Model card of DeepSeek-V4.1-Flash-1017, url: "https://huggingface.co/deepseek-ai/DeepSeek-V4.1-Flash-1017", checked: 2026-12-25}
  - title: Epoch AI (mirror)
    url: "https://github.com/General-Purpose-AI-Policy-Lab/benchmark-data-pipeline/blob/19c8dbb37d8899154c337902571d740eb7151d97/0_input/feed/epoch/frontiermath_tiers_1_3_v2.csv"
    checked: 2026-12-25
