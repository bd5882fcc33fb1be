# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
name: APEX-Agents
unit: percent
metric: "Pass@1 score"
domain: agents
chance: 0
ceiling: 100
source:
  title: Epoch AI
  url: "https://epoch.ai/benchmarks"
  checked: 2026-11-18
