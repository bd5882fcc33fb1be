source:
  title: "Datacurve, through Epoch AI (mirror)"
  url: "https://github.com/timfduffy/teci/blob/afefc156d7fa39c4ddfc1d40d76a80b509a94a29/data/raw/eci_benchmarks.csv"
  checked: 2026-12-25
  reporter: independent
  measured_by: Datacurve
scores:
  - {model: openai/gpt-5.6-sol, benchmark: deepswe, value: 72.67, conditions: best of listed settings, date: 2026-08-11}
  - {model: openai/gpt-5.6-terra, benchmark: deepswe, value: 69.62, conditions: best of listed settings, date: 2026-08-11}
  - {model: openai/gpt-5.6-luna, benchmark: deepswe, value: 67.19, conditions: best of listed settings, date: 2026-08-11}
  - {model: openai/gpt-5.5, benchmark: deepswe, value: 67.04, conditions: best of listed settings, date: 2026-08-11}
  - {model: anthropic/claude-fable-5, benchmark: deepswe, value: 69.91, conditions: best of listed settings, date: 2026-08-11}
  - {model: anthropic/claude-opus-5, benchmark: deepswe, value: 73.65, conditions: best of listed settings, date: 2026-08-11}
  - {model: anthropic/claude-opus-4.8, benchmark: deepswe, value: 58.97, conditions: best of listed settings, date: 2026-08-11}
  - {model: anthropic/claude-sonnet-5, benchmark: deepswe, value: 53.85, conditions: best of listed settings, date: 2026-08-11}
  - {model: google/gemini-3.1-pro-preview, benchmark: deepswe, value: 11.75, conditions: best of listed settings, date: 2026-08-11}
  - {model: x-ai/grok-4.5, benchmark: deepswe, value: 53.76, conditions: best of listed settings, date: 2026-08-11}
  - {model: moonshotai/kimi-k3, benchmark: deepswe, value: 68.51, conditions: best of listed settings, date: 2026-08-11}
  - {model: zai/glm-5.2, benchmark: deepswe, value: 43.78, conditions: best of listed settings, date: 2026-08-11}
