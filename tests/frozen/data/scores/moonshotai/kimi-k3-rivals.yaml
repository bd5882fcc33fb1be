source:
  title: Kimi-K3 README
  url: "https://github.com/MoonshotAI/Kimi-K3/blob/3ca0a97996cd4877d3535c784b355ac188eda7dc/README.md"
  checked: 2026-12-25
  reporter: vendor
  licence: Kimi K3 License
  flags: [transcribed]
scores:
  - {model: openai/gpt-5.5, benchmark: gpqa-diamond, value: 93.5, effort: xhigh, conditions: as listed by Moonshot AI, date: 2026-07-16}
  - {model: anthropic/claude-fable-5, benchmark: gpqa-diamond, value: 92.6, effort: max, conditions: "fallback on; as listed by Moonshot AI", date: 2026-07-16}
  - {model: anthropic/claude-opus-4.8, benchmark: gpqa-diamond, value: 91, effort: max, conditions: as listed by Moonshot AI, date: 2026-07-16}
  - {model: zai/glm-5.2, benchmark: gpqa-diamond, value: 91.2, effort: max, conditions: as listed by Moonshot AI, date: 2026-07-16}
  - {model: openai/gpt-5.5, benchmark: humanitys-last-exam, value: 41.4, effort: xhigh, tools: false, conditions: as listed by Moonshot AI, date: 2026-07-16}
  - {model: anthropic/claude-fable-5, benchmark: humanitys-last-exam, value: 53.3, effort: max, tools: false, conditions: "fallback on; as listed by Moonshot AI", date: 2026-07-16}
  - {model: anthropic/claude-opus-4.8, benchmark: humanitys-last-exam, value: 49.8, effort: max, tools: false, conditions: as listed by Moonshot AI, date: 2026-07-16}
  - {model: openai/gpt-5.5, benchmark: terminal-bench-2.1, value: 83.4, effort: xhigh, harness: Codex, conditions: as listed by Moonshot AI, date: 2026-07-16}
  - {model: zai/glm-5.2, benchmark: terminal-bench-2.1, value: 82.7, effort: max, harness: Claude Code, conditions: as listed by Moonshot AI, date: 2026-07-16}
