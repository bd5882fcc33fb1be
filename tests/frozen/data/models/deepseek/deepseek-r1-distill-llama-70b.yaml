name: DeepSeek-R1-Distill-Llama-70B
source:
  - {title: OpenRouter model list, url: "https://openrouter.ai/api/v1/models", checked: 2026-12-25, reporter: secondary}
