name: SWE-bench Verified
unit: percent
metric: resolved
category: coding agent
domain: coding
items: 500
items_basis: stated (llm-stats)
homepage: "https://www.swebench.com/"
source:
  url: "https://www.swebench.com/"
  checked: 2026-12-25
