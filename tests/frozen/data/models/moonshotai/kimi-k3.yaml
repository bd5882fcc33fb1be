name: Kimi K3
released: 2026-07-16
open_weights: true
total_params: 2800000000000
active_params: 104000000000
context: 1048576
source:
  - {title: Kimi-K3 README, url: "https://github.com/MoonshotAI/Kimi-K3/blob/3ca0a97996cd4877d3535c784b355ac188eda7dc/README.md", checked: 2026-12-25}
  - {title: "models.dev, as shipped in langchain-openrouter 0.2.9", checked: 2026-12-25, reporter: secondary}
