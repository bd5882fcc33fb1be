name: GPT-4o (2024-08-06)
source:
  - {title: OpenRouter model list, url: "https://openrouter.ai/api/v1/models", checked: 2026-12-25, reporter: secondary}
