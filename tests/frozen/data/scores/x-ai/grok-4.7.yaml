source:
  title: "xAI, through models.dev"
  url: "https://github.com/anomalyco/models.dev/blob/4271517f4162c064b8c86c15f7d4bd8b3ee73963/models/xai/grok-4.7.toml"
  checked: 2026-12-25
  reporter: vendor
  measured_by: xAI
  licence: MIT
  flags: [transcribed]
scores:
  - {model: x-ai/grok-4.7, benchmark: deepswe-1.1, value: 71, effort: high, date: 2026-09-21}
  - {model: x-ai/grok-4.7, benchmark: terminal-bench-4.0, value: 37.6, effort: xhigh, date: 2026-09-21}
