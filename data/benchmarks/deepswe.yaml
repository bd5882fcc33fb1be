name: DeepSWE
unit: percent
metric: resolved
category: coding agent
domain: coding
homepage: "https://deepswe.datacurve.ai/"
note: "The source does not state the version, so these scores are kept apart from those on version 1.1."
source:
  url: "https://deepswe.datacurve.ai/"
  checked: 2026-12-25
