source:
  url: "https://www.tbench.ai/leaderboard/terminal-bench/4.0"
  checked: 2026-12-25
  reporter: secondary
  measured_by: Terminal-Bench leaderboard
  flags: [transcribed]
scores:
  - {model: openai/gpt-6.1-sol, benchmark: terminal-bench-4.0, value: 60.9, date: 2026-11-16}
  - {model: openai/gpt-6.1-terra, benchmark: terminal-bench-4.0, value: 53.3, date: 2026-11-16}
  - {model: openai/gpt-6-astra, benchmark: terminal-bench-4.0, value: 60.3, date: 2026-11-16}
  - {model: anthropic/claude-fable-5.2, benchmark: terminal-bench-4.0, value: 65.8, date: 2026-11-16}
  - {model: anthropic/claude-opus-5.5, benchmark: terminal-bench-4.0, value: 65.8, date: 2026-11-16}
  - {model: anthropic/claude-sonnet-5.5, benchmark: terminal-bench-4.0, value: 63.9, date: 2026-11-16}
  - {model: google/gemini-4-carbon, benchmark: terminal-bench-4.0, value: 64.5, date: 2026-11-16}
