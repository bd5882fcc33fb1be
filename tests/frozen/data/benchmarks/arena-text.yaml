name: Arena Text
unit: rating
metric: rating
category: human preference
homepage: "https://arena.ai/leaderboard"
note: The overall ranking.
source:
  url: "https://arena.ai/leaderboard"
  checked: 2026-12-25
