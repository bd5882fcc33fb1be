source:
  title: Model card of DeepSeek-V4.1-Flash
  url: "https://huggingface.co/deepseek-ai/DeepSeek-V4.1-Flash"
  checked: 2026-12-25
  reporter: vendor
  measured_by: DeepSeek
  licence: MIT
  flags: [transcribed]
scores:
  - {model: deepseek/deepseek-v4.1-flash, benchmark: deepswe-1.1, value: 74.2, effort: max, harness: mini-SWE, date: 2026-09-10}
  - {model: deepseek/deepseek-v4.1-flash, benchmark: deepswe-1.1, value: 69.8, effort: max, harness: Claude Code, date: 2026-09-10}
  - {model: deepseek/deepseek-v4.1-flash, benchmark: deepswe-1.1, value: 65.6, effort: max, harness: Codex, date: 2026-09-10}
  - {model: deepseek/deepseek-v4.1-flash, benchmark: deepswe-1.1, value: 65.5, effort: max, harness: OpenCode, date: 2026-09-10}
  - {model: deepseek/deepseek-v4-flash-0731, benchmark: deepswe-1.1, value: 54.4, effort: max, date: 2026-09-10}
  - {model: deepseek/deepseek-v4-pro-0813, benchmark: deepswe-1.1, value: 62.7, effort: max, date: 2026-09-10}
  - {model: deepseek/deepseek-v4.1-flash, benchmark: gpqa-diamond, value: 90.9, effort: max, date: 2026-09-10}
  - {model: deepseek/deepseek-v4-flash-0731, benchmark: gpqa-diamond, value: 89.9, effort: max, date: 2026-09-10}
  - {model: deepseek/deepseek-v4-pro-0813, benchmark: gpqa-diamond, value: 92.4, effort: max, date: 2026-09-10}
  - {model: deepseek/deepseek-v4.1-flash, benchmark: humanitys-last-exam, value: 36.8, effort: max, tools: false, date: 2026-09-10}
  - {model: deepseek/deepseek-v4.1-flash, benchmark: humanitys-last-exam, value: 63.9, effort: max, tools: true, date: 2026-09-10}
  - {model: deepseek/deepseek-v4-flash-0731, benchmark: humanitys-last-exam-text-only, value: 37.8, effort: max, tools: false, date: 2026-09-10}
  - {model: deepseek/deepseek-v4-pro-0813, benchmark: humanitys-last-exam-text-only, value: 42.7, effort: max, tools: false, date: 2026-09-10}
  - {model: deepseek/deepseek-v4.1-flash, benchmark: terminal-bench-2.1, value: 90.6, effort: max, harness: DSH Minimal, date: 2026-09-10}
  - {model: deepseek/deepseek-v4-flash-0731, benchmark: terminal-bench-2.1, value: 82.7, effort: max, date: 2026-09-10}
  - {model: deepseek/deepseek-v4-pro-0813, benchmark: terminal-bench-2.1, value: 87.9, effort: max, date: 2026-09-10}
  - {model: deepseek/deepseek-v4.1-flash, benchmark: terminal-bench-4.0, value: 31.2, effort: max, harness: DSH Minimal, date: 2026-09-10}
  - {model: deepseek/deepseek-v4-flash-0731, benchmark: terminal-bench-4.0, value: 7, effort: max, date: 2026-09-10}
  - {model: deepseek/deepseek-v4-pro-0813, benchmark: terminal-bench-4.0, value: 12.4, effort: max, date: 2026-09-10}
