name: Gemini 2.5 Flash
aliases:
  - id: gemini-2.5-flash
    provider: google
    note: Since 2026-12-01 only Vertex AI serves this model under this id. The Gemini API answers with Gemini 3.5 Flash-Lite.
source:
  - {title: LiteLLM model prices, url: "https://github.com/BerriAI/litellm/blob/main/model_prices_and_context_window.json", checked: 2026-12-25, reporter: secondary}
