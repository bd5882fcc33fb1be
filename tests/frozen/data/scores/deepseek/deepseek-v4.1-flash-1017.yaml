source:
  title: Model card of DeepSeek-V4.1-Flash-1017
  url: "https://huggingface.co/deepseek-ai/DeepSeek-V4.1-Flash-1017"
  checked: 2026-12-25
  reporter: vendor
  measured_by: DeepSeek
  licence: MIT
  flags: [transcribed]
scores:
  - {model: deepseek/deepseek-v4.1-flash-1017, benchmark: deepswe-1.1, value: 77, harness: Mini-SWE-V2, date: 2026-10-17}
  - {model: deepseek/deepseek-v4.1-flash-1017, benchmark: humanitys-last-exam, value: 42.6, tools: false, date: 2026-10-17}
  - {model: deepseek/deepseek-v4.1-flash-1017, benchmark: terminal-bench-4.0, value: 42.3, harness: Claude Code, date: 2026-10-17}
