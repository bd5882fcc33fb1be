name: Claude 3.5 Sonnet (2024-06-20)
source:
  - {title: LiteLLM model prices, url: "https://github.com/BerriAI/litellm/blob/main/model_prices_and_context_window.json", checked: 2026-12-25, reporter: secondary}
