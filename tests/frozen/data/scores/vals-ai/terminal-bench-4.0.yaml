source:
  title: "Vals AI, as reported by Intelligent Living"
  url: "https://www.intelligentliving.co/kimi-k3-1-pro-debuts-fourth-globally/"
  checked: 2026-12-25
  reporter: secondary
  measured_by: Vals AI
  flags: [transcribed]
scores:
  - {model: moonshotai/kimi-k3.1-pro, benchmark: terminal-bench-4.0, value: 63.64, date: 2026-11-04}
  - {model: moonshotai/kimi-k3, benchmark: terminal-bench-4.0, value: 17.17, date: 2026-11-04}
