source:
  title: "Moonshot AI, as reported by Intelligent Living"
  url: "https://www.intelligentliving.co/kimi-k3-1-pro-debuts-fourth-globally/"
  checked: 2026-12-25
  reporter: secondary
  measured_by: Moonshot AI
  flags: [transcribed]
scores:
  - {model: moonshotai/kimi-k3.1-pro, benchmark: deepswe-1.1, value: 75.5, effort: max, date: 2026-10-23}
  - {model: moonshotai/kimi-k3.1-pro, benchmark: humanitys-last-exam, value: 70, effort: max, tools: true, date: 2026-10-23}
  - {model: moonshotai/kimi-k3.1-pro, benchmark: terminal-bench-4.0, value: 65.7, effort: max, date: 2026-10-23}
