# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
name: Lech Mazur Writing
unit: points
metric: Mean score
chance: 0
ceiling: 10
source:
  title: Epoch AI
  url: "https://epoch.ai/benchmarks"
  checked: 2026-11-18
