# Written by `paretoboard import genai-prices`, which may rewrite it. Remove this line to keep your edits.
source:
  title: genai-prices 0.4.0
  url: "https://github.com/pydantic/genai-prices"
  checked: 2026-12-25
  reporter: secondary
  licence: MIT
  note: "It cites [the provider's prices](https://docs.z.ai/guides/overview/pricing)."
provider: zai
offers:
  - {id: GLM-4-32B-0414-128K, from: 2026-12-25, input: 0.1, output: 0.1}
  - {id: GLM-4.5, from: 2026-12-25, input: 0.6, output: 2.2, cache_read: 0.11}
  - {id: GLM-5.1, from: 2026-12-25, input: 1.4, output: 4.4, cache_read: 0.26}
  - {id: GLM-5.2, from: 2026-12-25, input: 1.4, output: 4.4, cache_read: 0.26, context: 1000000}
  - {id: GLM-5.3, from: 2026-12-25, input: 1.4, output: 4.4, cache_read: 0.26, context: 1000000}
  - {id: GLM-5.3-Flash, from: 2026-08-26, until: 2026-09-10, input: 0.075, output: 0.25, cache_read: 0.015, context: 1000000, promotion: true, inferred: true}
  - {id: GLM-5.3-Flash, from: 2026-09-10, input: 0.15, output: 0.5, cache_read: 0.03, context: 1000000}
