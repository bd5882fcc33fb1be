# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: crof
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek-v3.2, from: 2026-07-30, until: 2026-11-17, input: 0.18, output: 0.35, cache_read: 0.04, context: 163840}
  - {id: deepseek-v4-flash, from: 2026-07-30, until: 2026-11-17, input: 0.12, output: 0.21, cache_read: 0.003, context: 1000000}
  - {id: deepseek-v4-flash-0731, from: 2026-09-09, until: 2026-11-17, input: 0.08, output: 0.1, cache_read: 0.003, context: 1000000}
  - {id: deepseek-v4-flash-vision-exp, from: 2026-09-09, until: 2026-11-17, input: 0.08, output: 0.2, cache_read: 0.007, context: 1000000}
  - {id: deepseek-v4-pro, from: 2026-07-30, until: 2026-11-17, input: 0.35, output: 0.8, cache_read: 0.003, context: 1000000}
  - {id: deepseek-v4-pro-0813, from: 2026-09-09, until: 2026-11-17, input: 0.35, output: 0.8, cache_read: 0.01, context: 1000000}
  - {id: deepseek-v4-pro-lightning, from: 2026-07-30, until: 2026-09-09, input: 0.8, output: 1.6, cache_read: 0.02, context: 1000000}
  - {id: gemma-4-31b-it, from: 2026-07-30, until: 2026-11-17, input: 0.1, output: 0.3, cache_read: 0.02, context: 262144}
  - {id: glm-4.7, from: 2026-07-30, until: 2026-09-09, input: 0.25, output: 1.1, cache_read: 0.05, context: 202752}
  - {id: glm-4.7-flash, from: 2026-07-30, until: 2026-09-09, input: 0.04, output: 0.3, cache_read: 0.008, context: 202752}
  - {id: glm-5, from: 2026-07-30, until: 2026-09-09, input: 0.48, output: 1.9, cache_read: 0.1, context: 202752}
  - {id: glm-5.1, from: 2026-07-30, until: 2026-11-17, input: 0.45, output: 2.15, cache_read: 0.08, context: 202752}
  - {id: glm-5.2, from: 2026-07-30, until: 2026-09-09, input: 0.5, output: 2.2, cache_read: 0.08, context: 1000000}
  - {id: glm-5.2, from: 2026-09-09, until: 2026-11-17, input: 0.3, output: 1.05, cache_read: 0.05, context: 1000000}
  - {id: glm-5.3, from: 2026-09-09, until: 2026-11-17, input: 0.4, output: 1.4, cache_read: 0.06, context: 1000000}
  - {id: glm-5.3-flash, from: 2026-09-09, until: 2026-11-17, input: 0.07, output: 0.22, cache_read: 0.01, context: 1000000}
  - {id: greg-1-mini, from: 2026-07-30, until: 2026-11-17, input: 0.07, output: 0.15, cache_read: 0.01, context: 229376}
  - {id: greg-2-super, from: 2026-07-30, until: 2026-11-17, input: 1.5, output: 5, cache_read: 0.25, context: 229376}
  - {id: greg-2-ultra, from: 2026-07-30, until: 2026-11-17, input: 3, output: 10, cache_read: 0.5, context: 229376}
  - {id: greg-rp, from: 2026-07-30, until: 2026-11-17, input: 0.1, output: 0.3, cache_read: 0.02, context: 229376}
  - {id: kimi-k2.5, from: 2026-07-30, until: 2026-09-09, input: 0.35, output: 1.7, cache_read: 0.07, context: 262144}
  - {id: kimi-k2.5-lightning, from: 2026-07-30, until: 2026-09-09, input: 1, output: 3, cache_read: 0.2, context: 131072}
  - {id: kimi-k2.6, from: 2026-07-30, until: 2026-11-17, input: 0.5, output: 1.99, cache_read: 0.05, context: 262144}
  - {id: kimi-k2.7-code, from: 2026-07-30, until: 2026-11-17, input: 0.55, output: 2.25, cache_read: 0.05, context: 262144}
  - {id: kimi-k3, from: 2026-07-30, until: 2026-11-17, input: 2, output: 8, cache_read: 0.25, context: 1000000}
  - {id: kimi-k3-eco, from: 2026-09-09, until: 2026-11-17, input: 1, output: 4, cache_read: 0.1, context: 1000000}
  - {id: mimo-v2.5-pro, from: 2026-07-30, until: 2026-11-17, input: 0.4, output: 0.8, cache_read: 0.003, tiers: [{input: 2, output: 6, cache_read: 0.4, above: 256000}], context: 1048576}
  - {id: minimax-m2.5, from: 2026-07-30, until: 2026-09-09, input: 0.11, output: 0.95, cache_read: 0.02, cache_write: 0.375, context: 204800}
  - {id: qwen3.5-397b-a17b, from: 2026-07-30, until: 2026-11-17, input: 0.35, output: 1.75, cache_read: 0.07, context: 262144}
  - {id: qwen3.5-9b, from: 2026-07-30, until: 2026-11-17, input: 0.04, output: 0.15, cache_read: 0.008, context: 262144}
  - {id: qwen3.6-27b, from: 2026-07-30, until: 2026-11-17, input: 0.2, output: 1.5, cache_read: 0.04, context: 262144}
  - {id: qwen3.8-27b, from: 2026-09-09, until: 2026-11-17, input: 0.2, output: 1.5, cache_read: 0.03, context: 262144}
