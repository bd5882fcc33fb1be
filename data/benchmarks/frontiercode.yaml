name: FrontierCode
unit: percent
metric: main score
category: coding agent
domain: coding
homepage: "https://cognition.com/frontiercode"
note: "The source does not state the version, so these scores are kept apart from those on version 1.1."
source:
  url: "https://cognition.com/frontiercode"
  checked: 2026-12-25
