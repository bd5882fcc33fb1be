# Written by `paretoboard import genai-prices`, which may rewrite it. Remove this line to keep your edits.
source:
  title: genai-prices 0.4.0
  url: "https://github.com/pydantic/genai-prices"
  checked: 2026-12-25
  reporter: secondary
  licence: MIT
  note: "It cites [the provider's prices](https://platform.minimax.io/docs/pricing/overview)."
provider: minimax
offers:
  - {id: M2-her, from: 2026-12-25, input: 0.3, output: 1.2, context: 64000}
  - {id: MiniMax-M2, from: 2026-12-25, input: 0.3, output: 1.2, cache_read: 0.03, cache_write: 0.375, context: 204800}
  - {id: minimax-m3, from: 2026-12-25, input: 0.3, output: 1.2, cache_read: 0.06, tiers: [{input: 0.6, output: 2.4, cache_read: 0.12, above: 512000}], context: 1000000}
