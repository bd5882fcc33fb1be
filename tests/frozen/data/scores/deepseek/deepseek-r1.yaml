source:
  title: DeepSeek-R1 README
  url: "https://github.com/deepseek-ai/DeepSeek-R1/blob/0cf78561f1d51c84a21b2190626b21116d5c68bb/README.md"
  checked: 2026-12-25
  reporter: vendor
  measured_by: DeepSeek
  licence: MIT
scores:
  - {model: deepseek/deepseek-r1, benchmark: aime-2024, value: 79.8, date: 2025-01-20}
  - {model: deepseek/deepseek-v3, benchmark: aime-2024, value: 39.2, date: 2025-01-20}
  - {model: deepseek/deepseek-r1, benchmark: aider-polyglot, value: 53.3, date: 2025-01-20}
  - {model: deepseek/deepseek-v3, benchmark: aider-polyglot, value: 49.6, date: 2025-01-20}
  - {model: deepseek/deepseek-r1, benchmark: gpqa-diamond, value: 71.5, date: 2025-01-20}
  - {model: deepseek/deepseek-v3, benchmark: gpqa-diamond, value: 59.1, date: 2025-01-20}
  - {model: deepseek/deepseek-r1, benchmark: math-500, value: 97.3, date: 2025-01-20}
  - {model: deepseek/deepseek-v3, benchmark: math-500, value: 90.2, date: 2025-01-20}
  - {model: deepseek/deepseek-r1, benchmark: swe-bench-verified, value: 49.2, date: 2025-01-20}
  - {model: deepseek/deepseek-v3, benchmark: swe-bench-verified, value: 42, date: 2025-01-20}
