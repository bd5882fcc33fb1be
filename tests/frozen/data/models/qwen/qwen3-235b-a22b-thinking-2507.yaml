name: Qwen3-235B-A22B-Thinking-2507
source:
  - {title: OpenRouter model list, url: "https://openrouter.ai/api/v1/models", checked: 2026-12-25, reporter: secondary}
