name: Aider Polyglot
unit: percent
metric: pass_rate_2
category: coding
domain: coding
items: 225
items_basis: stated
homepage: "https://aider.chat/docs/leaderboards/"
source:
  url: "https://aider.chat/docs/leaderboards/"
  checked: 2026-12-25
