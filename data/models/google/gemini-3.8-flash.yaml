name: Gemini 3.8 Flash
aliases:
  - {id: gemini-2.5-pro, provider: google, from: 2026-12-01, note: "genai-prices states that the Gemini API has sent this id to Gemini 3.8 Flash since 2026-12-01."}
released: 2026-09-02
open_weights: false
context: 1048576
source:
  - {title: "models.dev, as shipped in langchain-openrouter 0.2.9", checked: 2026-12-25, reporter: secondary}
