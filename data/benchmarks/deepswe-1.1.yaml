name: DeepSWE 1.1
unit: percent
metric: resolved
category: coding agent
domain: coding
homepage: "https://deepswe.datacurve.ai/"
source:
  url: "https://deepswe.datacurve.ai/"
  checked: 2026-12-25
