source:
  title: Epoch AI (mirror)
  url: "https://github.com/General-Purpose-AI-Policy-Lab/benchmark-data-pipeline/blob/12c1fa294381e531e4e31e7d6f03fbf8b75cd556/0_input/feed/epoch/gpqa_diamond.csv"
  checked: 2026-12-25
  reporter: independent
  measured_by: Epoch AI
  licence: CC-BY-4.0
  flags: [transcribed]
scores:
  - {model: openai/gpt-6-astra, benchmark: gpqa-diamond, value: 95.77, stderr: 1.37, effort: max, date: 2026-08-30}
