source:
  title: "OpenAI, through models.dev"
  url: "https://github.com/anomalyco/models.dev/blob/314ce9c1556275af52e3716494a72d80311d551a/models/openai/gpt-6-luna.toml"
  checked: 2026-12-25
  reporter: vendor
  measured_by: OpenAI
  licence: MIT
  flags: [transcribed]
scores:
  - {model: openai/gpt-6-luna, benchmark: deepswe-1.1, value: 66.6, effort: max, date: 2026-09-22}
