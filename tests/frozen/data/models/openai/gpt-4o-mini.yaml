name: GPT-4o mini
aliases:
  - gpt-4o-mini-2024-07-18
source:
  - {title: llm-prices, url: "https://github.com/simonw/llm-prices", checked: 2026-12-25, reporter: secondary}
