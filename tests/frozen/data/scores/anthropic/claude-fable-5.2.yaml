source:
  title: "Anthropic, through models.dev"
  url: "https://github.com/anomalyco/models.dev/blob/1a8622c55a16a57bdcdd0696689d66ec3cf81640/models/anthropic/claude-fable-5-2.toml"
  checked: 2026-12-25
  reporter: vendor
  measured_by: Anthropic
  licence: MIT
  flags: [transcribed]
scores:
  - {model: anthropic/claude-fable-5.2, benchmark: humanitys-last-exam, value: 74.2, effort: highest available, tools: true, conditions: safeguards on, date: 2026-11-09}
