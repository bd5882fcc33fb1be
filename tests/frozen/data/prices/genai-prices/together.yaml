# Written by `paretoboard import genai-prices`, which may rewrite it. Remove this line to keep your edits.
source:
  title: genai-prices 0.4.0
  url: "https://github.com/pydantic/genai-prices"
  checked: 2026-12-25
  reporter: secondary
  licence: MIT
  note: "It cites [the provider's prices](https://www.together.ai/pricing)."
provider: together
offers:
  - {id: allenai/OLMo-7B, from: 2026-12-25, input: 0.2, output: 0.2}
  - {id: Austism/chronos-hermes-13b, from: 2026-12-25, input: 0.3, output: 0.3}
  - {id: deepseek-ai/DeepSeek-V4-Pro-0813, from: 2026-12-25, input: 1.32, output: 3.96, cache_read: 0.13, context: 1048576}
  - {id: deepseek-ai/DeepSeek-V4.1-Flash, from: 2026-12-25, input: 0.3, output: 1.2, cache_read: 0.006, context: 1000000}
  - {id: deepseek-ai/DeepSeek-V4.1-Flash-1017-fast, variant: fast, from: 2026-12-25, input: 0.6, output: 2.4, cache_read: 0.012, context: 1000000}
  - {id: meta-llama/Llama-3.3-70B-Instruct-Turbo, variant: turbo, from: 2026-12-25, input: 0.88, output: 0.88}
  - {id: meta-llama/Meta-Llama-3.3-70B-Instruct-Turbo, variant: turbo, from: 2026-12-25, input: 0.88, output: 0.88}
  - {id: meta-models/Muse-Spark-Open-816B-A42B, from: 2026-12-25, input: 1.25, output: 4.25, cache_read: 0.15, context: 1048576}
  - {id: MiniMaxAI/MiniMax-M3, from: 2026-12-25, input: 0.3, output: 1.2, cache_read: 0.06, context: 524288}
  - {id: moonshotai/Kimi-K3, from: 2026-12-25, input: 3, output: 15, cache_read: 0.3, context: 1048576}
  - {id: moonshotai/Kimi-K3.1-Pro, from: 2026-12-25, input: 2, output: 10, cache_read: 0.2, context: 1048576}
  - {id: openai/gpt-oss-120b, from: 2026-12-25, input: 0.15, output: 0.6, context: 131072}
  - {id: thinkingmachines/Inkling, from: 2026-12-25, input: 1, output: 4.05, cache_read: 0.17, context: 524288}
  - {id: zai-org/GLM-5.2, from: 2026-12-25, input: 1.4, output: 4.4, cache_read: 0.26, context: 1048575}
  - {id: zai-org/GLM-5.3, from: 2026-12-25, input: 1.4, output: 4.4, cache_read: 0.26, context: 1048575}
  - {id: zai-org/GLM-5.3-Flash, from: 2026-12-25, input: 0.15, output: 0.5, cache_read: 0.03, context: 1048575}
