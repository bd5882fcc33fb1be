source:
  title: DeepSeek pricing
  url: "https://api-docs.deepseek.com/quick_start/pricing"
  checked: 2026-12-25
  reporter: vendor
provider: deepseek
offers:
  - {model: deepseek/deepseek-v3, id: deepseek-chat, from: 2025-02-08T16:00:00Z, until: 2025-03-24, input: 0.27, output: 1.1, note: End inferred from the name of its successor V3-0324.}
  - {model: deepseek/deepseek-r1, id: deepseek-reasoner, from: 2025-01-20, until: 2025-05-28, input: 0.55, output: 2.19, note: End inferred from the name of its successor R1-0528.}
