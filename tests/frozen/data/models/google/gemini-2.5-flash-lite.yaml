name: Gemini 2.5 Flash-Lite
source:
  - {title: LiteLLM model prices, url: "https://github.com/BerriAI/litellm/blob/main/model_prices_and_context_window.json", checked: 2026-12-25, reporter: secondary}
