# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
source:
  title: "Remote Labor Index leaderboard, through Epoch AI (mirror)"
  url: "https://github.com/General-Purpose-AI-Policy-Lab/benchmark-data-pipeline/tree/19c8dbb37d8899154c337902571d740eb7151d97/0_input/feed/epoch"
  checked: 2026-11-18
  reporter: independent
  measured_by: Remote Labor Index leaderboard
  flags: [transcribed]
scores:
  - {model: anthropic/claude-fable-5.1, benchmark: remote-labor-index, value: 17.92}
  - {model: anthropic/claude-fable-5.2, benchmark: remote-labor-index, value: 41.25}
  - {model: anthropic/claude-opus-5.5, benchmark: remote-labor-index, value: 21.25}
  - {model: deepseek/deepseek-v4.1-flash, benchmark: remote-labor-index, value: 9.58}
  - {model: google/gemini-3.7-flash, benchmark: remote-labor-index, value: 5}
  - {model: google/gemini-3.8-flash, benchmark: remote-labor-index, value: 5.83}
  - {model: google/gemini-4-argon, benchmark: remote-labor-index, value: 17.08}
  - {model: openai/gpt-6-astra, benchmark: remote-labor-index, value: 20.83}
