# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
name: Terminal-Bench 2.0
unit: percent
metric: Accuracy mean
domain: agents
chance: 0
ceiling: 100
source:
  title: Epoch AI
  url: "https://epoch.ai/benchmarks"
  checked: 2026-11-18
