name: Qwen3-235B-A22B-Instruct-2507
aliases:
  - qwen3-235b-a22b-2507
source:
  - {title: genai-prices, url: "https://github.com/pydantic/genai-prices", checked: 2026-12-25, reporter: secondary}
