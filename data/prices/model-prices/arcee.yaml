# Written by `paretoboard import model-prices`, which may rewrite it. Remove this line to keep your edits.
source:
  title: model-prices
  url: "https://github.com/wakamex/model-prices"
  checked: 2026-10-26
  reporter: secondary
  licence: MIT
provider: arcee
copies: [2026-10-26]
offers:
  - {id: deepseek/deepseek-v4-flash-latest, from: 2026-08-19, input: 0.14, output: 0.28, cache_read: 0.028, observed: true}
  - {id: deepseek/deepseek-v4-pro, from: 2026-08-19, until: 2026-10-26, input: 1.74, output: 3.48, cache_read: 0.2, observed: true}
  - {id: deepseek/deepseek-v4-pro, from: 2026-10-26, input: 1.74, output: 3.48, cache_read: 0.2, retired: true}
  - {id: deepseek/deepseek-v4-pro-0813, from: 2026-08-19, input: 1.32, output: 3.96, cache_read: 0.044, observed: true}
  - {id: moonshotai/kimi-k3, from: 2026-08-19, input: 3, output: 15, cache_read: 0.3, observed: true}
  - {id: thinkingmachines/inkling-small, from: 2026-08-19, until: 2026-10-26, input: 0.5, output: 1.2, cache_read: 0.1, observed: true}
  - {id: thinkingmachines/inkling-small, from: 2026-10-26, input: 0.5, output: 1.2, cache_read: 0.1, retired: true}
  - {id: trinity-large-thinking, from: 2026-08-19, input: 0.25, output: 0.8, cache_read: 0.06, observed: true}
  - {id: zai-org/glm-5.2, from: 2026-08-19, input: 1.4, output: 4.4, cache_read: 0.26, observed: true}
