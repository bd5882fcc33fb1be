name: DeepSeek-R1-0528-Qwen3-8B
aliases:
  - deepseek-r1-0528-distill-qwen3-8b
source:
  - {title: LiteLLM model prices, url: "https://github.com/BerriAI/litellm/blob/main/model_prices_and_context_window.json", checked: 2026-12-25, reporter: secondary}
