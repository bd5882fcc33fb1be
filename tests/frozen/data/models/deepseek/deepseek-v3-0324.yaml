name: DeepSeek-V3-0324
aliases:
  - deepseek-chat-v3-0324
source:
  - {title: OpenRouter model list, url: "https://openrouter.ai/api/v1/models", checked: 2026-12-25, reporter: secondary}
