name: Terminal-Bench 2.1
unit: percent
metric: accuracy
category: terminal agent
domain: agents
items: 89
items_basis: stated (secondary)
homepage: "https://www.tbench.ai/"
source:
  url: "https://www.tbench.ai/"
  checked: 2026-12-25
