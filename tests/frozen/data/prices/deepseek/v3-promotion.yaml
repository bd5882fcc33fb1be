source:
  title: llm-prices
  url: "https://github.com/simonw/llm-prices/blob/723ef0bd3a6254436e9fe8d7f05d4d787e99f4c5/data/deepseek.json"
  checked: 2026-12-25
  reporter: secondary
provider: deepseek
offers:
  - model: deepseek/deepseek-v3
    id: deepseek-chat
    from: 2024-12-26
    until: 2025-02-08T16:00:00Z
    input: 0.14
    output: 0.28
    promotion: true
    note: "Hour of the change from a copy of DeepSeek's pricing page."
