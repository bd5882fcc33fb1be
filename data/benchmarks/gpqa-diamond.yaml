name: GPQA Diamond
unit: percent
metric: accuracy
category: science
domain: science
chance: 25 # as Epoch AI states it
items: 198
items_basis: stated (secondary)
homepage: "https://arxiv.org/abs/2311.12022"
source:
  url: "https://arxiv.org/abs/2311.12022"
  checked: 2026-12-25
