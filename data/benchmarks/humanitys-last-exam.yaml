name: "Humanity's Last Exam"
unit: percent
metric: accuracy
category: knowledge
domain: science
chance: 4.8 # as Epoch AI states it
items: 2500
items_basis: stated (llm-stats)
homepage: "https://arxiv.org/abs/2501.14249"
source:
  url: "https://arxiv.org/abs/2501.14249"
  checked: 2026-12-25
