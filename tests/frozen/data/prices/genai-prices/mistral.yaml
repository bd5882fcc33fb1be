# Written by `paretoboard import genai-prices`, which may rewrite it. Remove this line to keep your edits.
source:
  title: genai-prices 0.4.0
  url: "https://github.com/pydantic/genai-prices"
  checked: 2026-12-25
  reporter: secondary
  licence: MIT
  note: "It cites [the provider's prices](https://mistral.ai/pricing/api)."
provider: mistral
offers:
  - {id: codestral, from: 2026-12-25, input: 0.3, output: 0.9, context: 256000}
  - {id: codestral, variant: batch, from: 2026-10-14, input: 0.15, output: 0.45, context: 256000}
  - {id: codestral-2508, from: 2026-12-25, input: 0.3, output: 0.9, cache_read: 0.03, context: 256000}
  - {id: codestral-2508, variant: batch, from: 2026-10-14, input: 0.15, output: 0.45, cache_read: 0.015, context: 256000}
  - {id: deepseek-v4-1-flash-1017, from: 2026-12-25, input: 0.3, output: 1.2, cache_read: 0.007}
  - {id: mistral-large-4, from: 2026-10-06, until: 2026-10-20, input: 0.68, output: 2.09, cache_read: 0.07, context: 1048576, promotion: true, inferred: true}
  - {id: mistral-large-4, from: 2026-10-20, until: 2026-10-29, input: 1.36, output: 4.18, cache_read: 0.14, context: 1048576}
  - {id: mistral-large-4, from: 2026-10-29, input: 0.7, output: 2.1, cache_read: 0.07, context: 1048576}
  - {id: mistral-large-4, variant: batch, from: 2026-10-14, until: 2026-10-20, input: 0.34, output: 1.045, cache_read: 0.035, context: 1048576, promotion: true}
  - {id: mistral-large-4, variant: batch, from: 2026-10-20, until: 2026-10-29, input: 0.68, output: 2.09, cache_read: 0.07, context: 1048576}
  - {id: mistral-large-4, variant: batch, from: 2026-10-29, input: 0.35, output: 1.05, cache_read: 0.035, context: 1048576}
  - {id: zai-glm-5-3, from: 2026-12-25, input: 1.4, output: 4.4, cache_read: 0.14}
  - {id: zai-glm-5-3-flash, from: 2026-12-25, input: 0.15, output: 0.5, cache_read: 0.03}
