name: DeepSeek-V3
aliases:
  - {id: deepseek-chat, provider: deepseek, from: 2024-12-26, until: 2025-03-24}
  - {id: deepseek-chat, provider: openrouter}
released: 2024-12-26
open_weights: true
total_params: 671000000000
active_params: 37000000000
context: 128000
source:
  - title: Epoch AI (mirror)
    url: "https://github.com/feruiloba/miri-fellowship-inference-scaling/blob/69eb06927b242637a2f37af51fcbd7f13e338baa/data/eci/benchmark_data/gpqa_diamond.csv"
    checked: 2026-12-25
  - {title: DeepSeek-V3 README, url: "https://github.com/deepseek-ai/DeepSeek-V3/blob/9b4e9788e4a3a731f7567338ed15d3ec549ce03b/README.md", checked: 2026-12-25}
