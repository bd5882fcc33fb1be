# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
source:
  title: "Humanity's Last Exam leaderboard, through Epoch AI (mirror)"
  url: "https://github.com/General-Purpose-AI-Policy-Lab/benchmark-data-pipeline/tree/19c8dbb37d8899154c337902571d740eb7151d97/0_input/feed/epoch"
  checked: 2026-09-07
  reporter: independent
  measured_by: "Humanity's Last Exam leaderboard"
  flags: [transcribed]
scores:
  - {model: anthropic/claude-fable-5.1, benchmark: humanitys-last-exam, value: 46.5, stderr: 2, effort: xhigh}
