name: "Humanity's Last Exam (text-only)"
unit: percent
metric: accuracy
category: knowledge
domain: science
homepage: "https://arxiv.org/abs/2501.14249"
source:
  url: "https://arxiv.org/abs/2501.14249"
  checked: 2026-12-25
