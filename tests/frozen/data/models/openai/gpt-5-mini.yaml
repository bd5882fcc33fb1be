name: GPT-5 mini
aliases:
  - gpt-5-mini-2025-08-07
source:
  - {title: LiteLLM model prices, url: "https://github.com/BerriAI/litellm/blob/main/model_prices_and_context_window.json", checked: 2026-12-25, reporter: secondary}
