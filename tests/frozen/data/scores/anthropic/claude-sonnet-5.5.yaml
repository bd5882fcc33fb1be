source:
  title: "Anthropic, through models.dev"
  url: "https://github.com/anomalyco/models.dev/blob/32bacf463f9ddfb99cc35369a93be32bc44cf862/models/anthropic/claude-sonnet-5-5.toml"
  checked: 2026-12-25
  reporter: vendor
  measured_by: Anthropic
  licence: MIT
  flags: [transcribed]
scores:
  - {model: anthropic/claude-sonnet-5.5, benchmark: frontiercode-1.1, value: 46.2, effort: max, date: 2026-09-28}
  - {model: anthropic/claude-sonnet-5.5, benchmark: humanitys-last-exam, value: 64.5, tools: true, date: 2026-09-28}
  - {model: anthropic/claude-sonnet-5.5, benchmark: terminal-bench-4.0, value: 70.6, date: 2026-09-28}
