source:
  title: "Anthropic, through models.dev"
  url: "https://github.com/anomalyco/models.dev/blob/2c9ab9761552a447d295e2baa1b389cd07a835a0/models/anthropic/claude-haiku-5-5.toml"
  checked: 2026-12-25
  reporter: vendor
  measured_by: Anthropic
  licence: MIT
  flags: [transcribed]
scores:
  - {model: anthropic/claude-haiku-5.5, benchmark: humanitys-last-exam, value: 45.9, tools: false, date: 2026-10-07}
  - {model: anthropic/claude-haiku-5.5, benchmark: humanitys-last-exam, value: 57.4, tools: true, date: 2026-10-07}
  - {model: anthropic/claude-haiku-5.5, benchmark: terminal-bench-4.0, value: 39.2, date: 2026-10-07}
