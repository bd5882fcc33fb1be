name: SimpleQA Verified
unit: percent
metric: accuracy
category: factuality
items: 1000
items_basis: derived from Epoch score and stderr
homepage: "https://epoch.ai/benchmarks"
source:
  url: "https://epoch.ai/benchmarks"
  checked: 2026-12-25
