# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
name: Surface Evolver Bench
unit: percent
metric: Mean score
domain: science
chance: 0
ceiling: 100
source:
  title: Epoch AI
  url: "https://epoch.ai/benchmarks"
  checked: 2026-11-18
