name: Terminal-Bench 4.0
unit: percent
metric: accuracy
category: terminal agent
domain: agents
items: 66
items_basis: stated (secondary)
homepage: "https://www.tbench.ai/leaderboard/terminal-bench/4.0"
source:
  url: "https://www.tbench.ai/leaderboard/terminal-bench/4.0"
  checked: 2026-12-25
