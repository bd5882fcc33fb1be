source:
  title: Model card of DeepSeek-V4-Flash
  url: "https://huggingface.co/deepseek-ai/DeepSeek-V4-Flash"
  checked: 2026-12-25
  reporter: vendor
  measured_by: DeepSeek
  licence: MIT
  flags: [transcribed]
scores:
  - {model: deepseek/deepseek-v4-flash, benchmark: gpqa-diamond, value: 71.2, effort: none, date: 2026-04-24}
  - {model: deepseek/deepseek-v4-flash, benchmark: gpqa-diamond, value: 87.4, effort: high, date: 2026-04-24}
  - {model: deepseek/deepseek-v4-flash, benchmark: gpqa-diamond, value: 88.1, effort: max, date: 2026-04-24}
  - {model: deepseek/deepseek-v4-pro, benchmark: gpqa-diamond, value: 90.1, effort: max, date: 2026-04-24}
  - {model: deepseek/deepseek-v4-flash, benchmark: humanitys-last-exam, value: 34.8, effort: max, tools: false, date: 2026-04-24}
  - {model: deepseek/deepseek-v4-pro, benchmark: humanitys-last-exam, value: 37.7, effort: max, tools: false, date: 2026-04-24}
  - {model: deepseek/deepseek-v4-flash, benchmark: swe-bench-verified, value: 79, effort: max, date: 2026-04-24}
  - {model: deepseek/deepseek-v4-pro, benchmark: swe-bench-verified, value: 80.6, effort: max, date: 2026-04-24}
  - {model: deepseek/deepseek-v4-flash, benchmark: simpleqa-verified, value: 34.1, effort: max, date: 2026-04-24}
  - {model: deepseek/deepseek-v4-pro, benchmark: simpleqa-verified, value: 57.9, effort: max, date: 2026-04-24}
