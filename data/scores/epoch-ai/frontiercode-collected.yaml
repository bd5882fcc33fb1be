# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
source:
  title: Epoch AI (mirror)
  url: "https://github.com/General-Purpose-AI-Policy-Lab/benchmark-data-pipeline/tree/19c8dbb37d8899154c337902571d740eb7151d97/0_input/feed/epoch"
  checked: 2026-11-17
  reporter: secondary
  flags: [transcribed]
  note: Collected by Epoch AI from other leaderboards and reports.
scores:
  - {model: cognition/swe-2, benchmark: frontiercode, value: 50, effort: max, harness: devin}
