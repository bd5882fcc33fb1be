source:
  title: "Moonshot AI, as reported by Intelligent Living"
  url: "https://www.intelligentliving.co/kimi-k3-1-pro-debuts-fourth-globally/"
  checked: 2026-12-25
  reporter: secondary
  flags: [transcribed]
scores:
  - {model: openai/gpt-6-astra, benchmark: deepswe-1.1, value: 74.1, effort: max, conditions: as listed by Moonshot AI, date: 2026-10-23}
  - {model: anthropic/claude-fable-5.1, benchmark: deepswe-1.1, value: 67.4, effort: max, conditions: as listed by Moonshot AI, date: 2026-10-23}
  - {model: anthropic/claude-opus-5.5, benchmark: deepswe-1.1, value: 74.2, effort: max, conditions: as listed by Moonshot AI, date: 2026-10-23}
  - {model: openai/gpt-6-astra, benchmark: humanitys-last-exam, value: 57.2, effort: max, tools: true, conditions: as listed by Moonshot AI, date: 2026-10-23}
  - {model: anthropic/claude-fable-5.1, benchmark: humanitys-last-exam, value: 65.6, effort: max, tools: true, conditions: as listed by Moonshot AI, date: 2026-10-23}
  - {model: anthropic/claude-opus-5.5, benchmark: humanitys-last-exam, value: 67.7, effort: max, tools: true, conditions: as listed by Moonshot AI, date: 2026-10-23}
  - {model: deepseek/deepseek-v4.1-flash-1017, benchmark: humanitys-last-exam, value: 58.8, effort: max, tools: true, conditions: as listed by Moonshot AI, date: 2026-10-23}
  - {model: zai/glm-5.3, benchmark: humanitys-last-exam, value: 62.5, effort: max, tools: true, conditions: as listed by Moonshot AI, date: 2026-10-23}
  - {model: openai/gpt-6-astra, benchmark: terminal-bench-4.0, value: 58.2, effort: max, conditions: as listed by Moonshot AI, date: 2026-10-23}
  - {model: anthropic/claude-fable-5.1, benchmark: terminal-bench-4.0, value: 57.9, effort: max, conditions: as listed by Moonshot AI, date: 2026-10-23}
  - {model: anthropic/claude-opus-5.5, benchmark: terminal-bench-4.0, value: 66.4, effort: max, conditions: as listed by Moonshot AI, date: 2026-10-23}
  - {model: zai/glm-5.3, benchmark: terminal-bench-4.0, value: 41.8, effort: max, conditions: as listed by Moonshot AI, date: 2026-10-23}
