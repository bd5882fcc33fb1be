# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
name: FrontierMath Tiers 1-3 (v1)
unit: percent
domain: maths
chance: 0
ceiling: 57
superseded_by: frontiermath-tiers-1-3-v2
source:
  title: Epoch AI
  url: "https://epoch.ai/benchmarks"
  checked: 2026-11-18
