source:
  title: Kimi-K3 README
  url: "https://github.com/MoonshotAI/Kimi-K3/blob/3ca0a97996cd4877d3535c784b355ac188eda7dc/README.md"
  checked: 2026-12-25
  reporter: vendor
  measured_by: Moonshot AI
  licence: Kimi K3 License
  flags: [transcribed]
scores:
  - {model: moonshotai/kimi-k3, benchmark: deepswe-1.1, value: 67.5, effort: max, harness: Kimi Code, date: 2026-07-16}
  - {model: moonshotai/kimi-k3, benchmark: gpqa-diamond, value: 93.5, effort: max, date: 2026-07-16}
  - {model: moonshotai/kimi-k3, benchmark: humanitys-last-exam, value: 43.5, effort: max, tools: false, date: 2026-07-16}
  - {model: moonshotai/kimi-k3, benchmark: terminal-bench-2.1, value: 88.3, effort: max, harness: Kimi Code, date: 2026-07-16}
