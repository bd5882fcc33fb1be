source:
  title: Model card of DeepSeek-V4.1-Flash
  url: "https://huggingface.co/deepseek-ai/DeepSeek-V4.1-Flash"
  checked: 2026-12-25
  reporter: vendor
  licence: MIT
  flags: [transcribed]
scores:
  - {model: openai/gpt-5.6-sol, benchmark: deepswe-1.1, value: 73, effort: max, conditions: as listed by DeepSeek, date: 2026-09-10}
  - {model: anthropic/claude-opus-5, benchmark: deepswe-1.1, value: 74, effort: max, conditions: as listed by DeepSeek, date: 2026-09-10}
  - {model: moonshotai/kimi-k3, benchmark: deepswe-1.1, value: 67.5, effort: max, conditions: as listed by DeepSeek, date: 2026-09-10}
  - {model: zai/glm-5.3, benchmark: deepswe-1.1, value: 66.9, effort: max, conditions: as listed by DeepSeek, date: 2026-09-10}
  - {model: openai/gpt-5.6-sol, benchmark: gpqa-diamond, value: 94.1, effort: max, conditions: as listed by DeepSeek, date: 2026-09-10}
  - {model: anthropic/claude-opus-5, benchmark: gpqa-diamond, value: 93.4, effort: max, conditions: as listed by DeepSeek, date: 2026-09-10}
  - {model: moonshotai/kimi-k3, benchmark: gpqa-diamond, value: 92.9, effort: max, conditions: as listed by DeepSeek, date: 2026-09-10}
  - {model: zai/glm-5.3, benchmark: gpqa-diamond, value: 88.1, effort: max, conditions: as listed by DeepSeek, date: 2026-09-10}
  - {model: openai/gpt-5.6-sol, benchmark: humanitys-last-exam, value: 44.5, effort: max, tools: false, conditions: as listed by DeepSeek, date: 2026-09-10}
  - {model: anthropic/claude-opus-5, benchmark: humanitys-last-exam, value: 56.3, effort: max, tools: false, conditions: as listed by DeepSeek, date: 2026-09-10}
  - {model: moonshotai/kimi-k3, benchmark: humanitys-last-exam, value: 43.5, effort: max, tools: false, conditions: as listed by DeepSeek, date: 2026-09-10}
  - {model: zai/glm-5.3, benchmark: humanitys-last-exam-text-only, value: 42, effort: max, tools: false, conditions: as listed by DeepSeek, date: 2026-09-10}
  - {model: openai/gpt-5.6-sol, benchmark: terminal-bench-2.1, value: 88.8, effort: max, conditions: as listed by DeepSeek, date: 2026-09-10}
  - {model: anthropic/claude-opus-5, benchmark: terminal-bench-2.1, value: 89.1, effort: max, conditions: as listed by DeepSeek, date: 2026-09-10}
  - {model: moonshotai/kimi-k3, benchmark: terminal-bench-2.1, value: 88.3, effort: max, conditions: as listed by DeepSeek, date: 2026-09-10}
  - {model: zai/glm-5.3, benchmark: terminal-bench-2.1, value: 88.2, effort: max, conditions: as listed by DeepSeek, date: 2026-09-10}
  - {model: openai/gpt-5.6-sol, benchmark: terminal-bench-4.0, value: 39.9, effort: max, conditions: as listed by DeepSeek, date: 2026-09-10}
  - {model: anthropic/claude-opus-5, benchmark: terminal-bench-4.0, value: 51.8, effort: max, conditions: as listed by DeepSeek, date: 2026-09-10}
  - {model: moonshotai/kimi-k3, benchmark: terminal-bench-4.0, value: 12.6, effort: max, conditions: as listed by DeepSeek, date: 2026-09-10}
  - {model: zai/glm-5.3, benchmark: terminal-bench-4.0, value: 37.9, effort: max, conditions: as listed by DeepSeek, date: 2026-09-10}
