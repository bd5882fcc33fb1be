# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
name: SimpleBench
unit: percent
metric: "Score (AVG@5)"
chance: 16.6667
ceiling: 100
source:
  title: Epoch AI
  url: "https://epoch.ai/benchmarks"
  checked: 2026-11-18
