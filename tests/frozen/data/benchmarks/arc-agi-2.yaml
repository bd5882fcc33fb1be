name: ARC-AGI-2
unit: percent
metric: score
category: reasoning
homepage: "https://arcprize.org/leaderboard"
source:
  url: "https://arcprize.org/leaderboard"
  checked: 2026-12-25
