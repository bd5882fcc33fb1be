source:
  title: "ARC Prize, through Epoch AI (mirror)"
  url: "https://github.com/timfduffy/teci/blob/afefc156d7fa39c4ddfc1d40d76a80b509a94a29/data/raw/eci_benchmarks.csv"
  checked: 2026-12-25
  reporter: independent
  measured_by: ARC Prize
scores:
  - {model: openai/gpt-5.6-luna, benchmark: arc-agi-2, value: 59.54, conditions: best of listed settings, date: 2026-08-11}
  - {model: openai/gpt-5, benchmark: arc-agi-2, value: 9.86, conditions: best of listed settings, date: 2026-08-11}
  - {model: x-ai/grok-4.5, benchmark: arc-agi-2, value: 52.64, conditions: best of listed settings, date: 2026-08-11}
  - {model: deepseek/deepseek-r1, benchmark: arc-agi-2, value: 1.3, conditions: best of listed settings, date: 2026-08-11}
  - {model: moonshotai/kimi-k3, benchmark: arc-agi-2, value: 60.42, conditions: best of listed settings, date: 2026-08-11}
  - {model: zai/glm-5.2, benchmark: arc-agi-2, value: 22.78, conditions: best of listed settings, date: 2026-08-11}
  - {model: thinking-machines/inkling, benchmark: arc-agi-2, value: 36.53, conditions: best of listed settings, date: 2026-08-11}
