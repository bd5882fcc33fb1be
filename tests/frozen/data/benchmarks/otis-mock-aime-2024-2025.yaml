name: OTIS Mock AIME 2024-2025
unit: percent
metric: accuracy
category: math
homepage: "https://epoch.ai/benchmarks"
source:
  url: "https://epoch.ai/benchmarks"
  checked: 2026-12-25
