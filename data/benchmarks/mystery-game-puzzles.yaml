# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
name: Mystery Game Puzzles
unit: percent
chance: 9.22
ceiling: 100
source:
  title: Epoch AI
  url: "https://epoch.ai/benchmarks"
  checked: 2026-11-18
