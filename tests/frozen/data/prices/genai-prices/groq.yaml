# Written by `paretoboard import genai-prices`, which may rewrite it. Remove this line to keep your edits.
source:
  title: genai-prices 0.4.0
  url: "https://github.com/pydantic/genai-prices"
  checked: 2026-12-25
  reporter: secondary
  licence: MIT
  note: "It cites [the provider's prices](https://console.groq.com/docs/models)."
provider: groq
offers:
  - {id: deepseek-r1-distill-llama-70b, from: 2026-12-25, input: 0.75, output: 0.99, context: 131072}
  - {id: gemma-7b-it, from: 2026-12-25, input: 0.07, output: 0.07}
  - {id: gemma2-9b-it, from: 2026-12-25, input: 0.2, output: 0.2}
  - {id: llama-3.3-70b-versatile, from: 2026-12-25, input: 0.59, output: 0.79}
  - {id: openai/gpt-oss-120b, from: 2026-12-04, input: 0.33, output: 0.71, cache_read: 0.17, context: 131072}
  - {id: openai/gpt-oss-120b, variant: batch, from: 2026-10-14, until: 2026-12-04, input: 0.075, output: 0.3, cache_read: 0.075, context: 131072}
  - {id: openai/gpt-oss-120b, variant: batch, from: 2026-12-04, input: 0.165, output: 0.355, cache_read: 0.165, context: 131072}
  - {id: openai/gpt-oss-20b, from: 2026-12-04, input: 0.17, output: 0.36, cache_read: 0.09, context: 131072}
  - {id: openai/gpt-oss-20b, variant: batch, from: 2026-10-14, until: 2026-12-04, input: 0.0375, output: 0.15, cache_read: 0.0375, context: 131072}
  - {id: openai/gpt-oss-20b, variant: batch, from: 2026-12-04, input: 0.085, output: 0.18, cache_read: 0.085, context: 131072}
