name: FrontierCode 1.1
unit: percent
metric: main score
category: coding agent
domain: coding
homepage: "https://cognition.com/frontiercode"
source:
  url: "https://cognition.com/frontiercode"
  checked: 2026-12-25
