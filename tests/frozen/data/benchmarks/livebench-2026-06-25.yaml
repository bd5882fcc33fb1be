name: LiveBench (2026-06-25)
unit: percent
metric: global average
category: general
homepage: "https://livebench.ai/"
source:
  url: "https://livebench.ai/"
  checked: 2026-12-25
