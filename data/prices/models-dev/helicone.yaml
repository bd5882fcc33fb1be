# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: helicone
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: chatgpt-4o-latest, from: 2026-05-11, input: 5, output: 20, cache_read: 2.5, tool_calls: true, input_modalities: [text, image], max_output: 16384, context: 128000}
  - {id: claude-3-haiku-20240307, from: 2026-05-11, input: 0.25, output: 1.25, cache_read: 0.03, cache_write: 0.3, tool_calls: true, input_modalities: [text, image], max_output: 4096, context: 200000}
  - {id: claude-3.5-haiku, from: 2026-05-11, input: 0.8, output: 4, cache_read: 0.08, cache_write: 1, tool_calls: true, input_modalities: [text, image], max_output: 8192, context: 200000}
  - {id: claude-3.5-sonnet-v2, from: 2026-05-11, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, tool_calls: true, input_modalities: [text, image], max_output: 8192, context: 200000}
  - {id: claude-3.7-sonnet, from: 2026-05-11, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, tool_calls: true, input_modalities: [text, image], max_output: 64000, context: 200000}
  - {id: claude-4.5-haiku, from: 2026-05-11, input: 1, output: 5, cache_read: 0.1, cache_write: 1.25, tool_calls: true, input_modalities: [text, image], max_output: 8192, context: 200000}
  - {id: claude-4.5-opus, from: 2026-05-11, input: 5, output: 25, cache_read: 0.5, cache_write: 6.25, tool_calls: true, input_modalities: [text, image], max_output: 64000, context: 200000}
  - {id: claude-4.5-sonnet, from: 2026-05-11, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, tool_calls: true, input_modalities: [text, image], max_output: 64000, context: 200000}
  - {id: claude-haiku-4-5-20251001, from: 2026-05-11, input: 1, output: 5, cache_read: 0.1, cache_write: 1.25, tool_calls: true, input_modalities: [text, image], max_output: 8192, context: 200000}
  - {id: claude-opus-4, from: 2026-05-11, input: 15, output: 75, cache_read: 1.5, cache_write: 18.75, tool_calls: true, input_modalities: [text, image], max_output: 32000, context: 200000}
  - {id: claude-opus-4-1, from: 2026-05-11, input: 15, output: 75, cache_read: 1.5, cache_write: 18.75, tool_calls: true, input_modalities: [text, image], max_output: 32000, context: 200000}
  - {id: claude-opus-4-1-20250805, from: 2026-05-11, input: 15, output: 75, cache_read: 1.5, cache_write: 18.75, tool_calls: true, input_modalities: [text, image], max_output: 32000, context: 200000}
  - {id: claude-sonnet-4, from: 2026-05-11, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, tool_calls: true, input_modalities: [text, image], max_output: 64000, context: 200000}
  - {id: claude-sonnet-4-5-20250929, from: 2026-05-11, input: 3, output: 15, cache_read: 0.3, cache_write: 3.75, tool_calls: true, input_modalities: [text, image], max_output: 64000, context: 200000}
  - {id: deepseek-r1-distill-llama-70b, from: 2026-05-11, input: 0.03, output: 0.13, tool_calls: true, input_modalities: [text], max_output: 4096, context: 128000}
  - {id: deepseek-reasoner, from: 2026-05-11, input: 0.56, output: 1.68, cache_read: 0.07, tool_calls: false, input_modalities: [text], max_output: 64000, context: 128000}
  - {id: deepseek-tng-r1t2-chimera, from: 2026-05-11, input: 0.3, output: 1.2, tool_calls: true, input_modalities: [text], max_output: 130000, context: 130000}
  - {id: deepseek-v3, from: 2026-05-11, input: 0.56, output: 1.68, cache_read: 0.07, tool_calls: true, input_modalities: [text], max_output: 8192, context: 128000}
  - {id: deepseek-v3.1-terminus, from: 2026-05-11, input: 0.27, output: 1, cache_read: 0.216, tool_calls: true, input_modalities: [text], max_output: 16384, context: 128000}
  - {id: deepseek-v3.2, from: 2026-05-11, input: 0.27, output: 0.41, tool_calls: true, input_modalities: [text], max_output: 65536, context: 163840}
  - {id: ernie-4.5-21b-a3b-thinking, from: 2026-05-11, input: 0.07, output: 0.28, tool_calls: false, input_modalities: [text], max_output: 8000, context: 128000}
  - {id: gemini-2.5-flash, from: 2026-05-11, input: 0.3, output: 2.5, cache_read: 0.075, cache_write: 0.3, tool_calls: true, input_modalities: [text, image], max_output: 65535, context: 1048576}
  - {id: gemini-2.5-flash-lite, from: 2026-05-11, input: 0.1, output: 0.4, cache_read: 0.025, cache_write: 0.1, tool_calls: true, input_modalities: [text, image], max_output: 65535, context: 1048576}
  - {id: gemini-2.5-pro, from: 2026-05-11, input: 1.25, output: 10, cache_read: 0.3125, cache_write: 1.25, tool_calls: true, input_modalities: [text, image], max_output: 65536, context: 1048576}
  - {id: gemini-3-pro-preview, from: 2026-05-11, input: 2, output: 12, cache_read: 0.2, tool_calls: true, input_modalities: [text, image, audio, video], max_output: 65536, context: 1048576}
  - {id: gemma-3-12b-it, from: 2026-05-11, input: 0.05, output: 0.1, tool_calls: false, input_modalities: [text, image], max_output: 8192, context: 131072}
  - {id: gemma2-9b-it, from: 2026-05-11, input: 0.01, output: 0.03, tool_calls: false, input_modalities: [text], max_output: 8192, context: 8192}
  - {id: glm-4.6, from: 2026-05-11, input: 0.45, output: 1.5, tool_calls: true, input_modalities: [text], max_output: 131072, context: 204800}
  - {id: gpt-4.1, from: 2026-05-11, input: 2, output: 8, cache_read: 0.5, tool_calls: true, input_modalities: [text, image], max_output: 32768, context: 1047576}
  - {id: gpt-4.1-mini, from: 2026-05-11, input: 0.4, output: 1.6, cache_read: 0.1, tool_calls: true, input_modalities: [text, image], max_output: 32768, context: 1047576}
  - {id: gpt-4.1-mini-2025-04-14, from: 2026-05-11, input: 0.4, output: 1.6, cache_read: 0.1, tool_calls: true, input_modalities: [text, image], max_output: 32768, context: 1047576}
  - {id: gpt-4.1-nano, from: 2026-05-11, input: 0.1, output: 0.4, cache_read: 0.025, tool_calls: true, input_modalities: [text, image], max_output: 32768, context: 1047576}
  - {id: gpt-4o, from: 2026-05-11, input: 2.5, output: 10, cache_read: 1.25, tool_calls: true, input_modalities: [text, image], max_output: 16384, context: 128000}
  - {id: gpt-4o-mini, from: 2026-05-11, input: 0.15, output: 0.6, cache_read: 0.075, tool_calls: true, input_modalities: [text, image], max_output: 16384, context: 128000}
  - {id: gpt-5, from: 2026-05-11, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5-chat-latest, from: 2026-05-11, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, input_modalities: [text, image], max_output: 16384, context: 128000}
  - {id: gpt-5-codex, from: 2026-05-11, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, input_modalities: [text], max_output: 128000, context: 400000}
  - {id: gpt-5-mini, from: 2026-05-11, input: 0.25, output: 2, cache_read: 0.025, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5-nano, from: 2026-05-11, input: 0.05, output: 0.4, cache_read: 0.005, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5-pro, from: 2026-05-11, input: 15, output: 120, tool_calls: true, input_modalities: [text], max_output: 32768, context: 128000}
  - {id: gpt-5.1, from: 2026-11-17, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5.1-chat-latest, from: 2026-11-17, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, input_modalities: [text, image], max_output: 16384, context: 128000}
  - {id: gpt-5.1-codex, from: 2026-11-17, input: 1.25, output: 10, cache_read: 0.125, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-5.1-codex-mini, from: 2026-11-17, input: 0.25, output: 2, cache_read: 0.025, tool_calls: true, input_modalities: [text, image], max_output: 128000, context: 400000}
  - {id: gpt-oss-120b, from: 2026-05-11, input: 0.04, output: 0.16, tool_calls: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: gpt-oss-20b, from: 2026-05-11, input: 0.05, output: 0.2, tool_calls: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: grok-3, from: 2026-05-11, input: 3, output: 15, cache_read: 0.75, tool_calls: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: grok-3-mini, from: 2026-05-11, input: 0.3, output: 0.5, cache_read: 0.075, tool_calls: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: grok-4, from: 2026-05-11, input: 3, output: 15, cache_read: 0.75, tool_calls: true, input_modalities: [text], max_output: 256000, context: 256000}
  - id: grok-4-1-fast-non-reasoning
    from: 2026-11-17
    input: 0.2
    output: 0.5
    cache_read: 0.05
    tool_calls: true
    input_modalities: [text, image]
    max_output: 30000
    context: 2000000
    listed_as: x-ai/grok-4.1-fast
  - {id: grok-4-1-fast-reasoning, from: 2026-05-11, input: 0.2, output: 0.5, cache_read: 0.05, tool_calls: true, input_modalities: [text, image], max_output: 2000000, context: 2000000}
  - {id: grok-4-fast-non-reasoning, from: 2026-05-11, input: 0.2, output: 0.5, cache_read: 0.05, tool_calls: true, input_modalities: [text, image, audio], max_output: 2000000, context: 2000000}
  - {id: grok-4-fast-reasoning, from: 2026-05-11, input: 0.2, output: 0.5, cache_read: 0.05, tool_calls: true, input_modalities: [text, image], max_output: 2000000, context: 2000000}
  - {id: grok-code-fast-1, from: 2026-05-11, input: 0.2, output: 1.5, cache_read: 0.02, tool_calls: true, input_modalities: [text], max_output: 10000, context: 256000}
  - {id: hermes-2-pro-llama-3-8b, from: 2026-05-11, input: 0.14, output: 0.14, tool_calls: true, input_modalities: [text], max_output: 131072, context: 131072}
  - {id: kimi-k2-0711, from: 2026-05-11, input: 0.57, output: 2.3, tool_calls: true, input_modalities: [text], max_output: 16384, context: 131072, listed_as: moonshotai/kimi-k2}
  - {id: kimi-k2-0905, from: 2026-05-11, input: 0.5, output: 2, cache_read: 0.4, tool_calls: true, input_modalities: [text], max_output: 16384, context: 262144}
  - {id: kimi-k2-thinking, from: 2026-05-11, input: 0.48, output: 2, tool_calls: true, input_modalities: [text], max_output: 256000, context: 256000}
  - {id: llama-3.1-8b-instant, from: 2026-05-11, input: 0.05, output: 0.08, tool_calls: true, input_modalities: [text], max_output: 32678, context: 131072, listed_as: meta/llama-3.1-8b-instruct}
  - {id: llama-3.1-8b-instruct, from: 2026-05-11, input: 0.02, output: 0.05, tool_calls: true, input_modalities: [text], max_output: 16384, context: 16384}
  - {id: llama-3.1-8b-instruct-turbo, variant: turbo, from: 2026-05-11, input: 0.02, output: 0.03, tool_calls: true, input_modalities: [text], max_output: 128000, context: 128000}
  - {id: llama-3.3-70b-instruct, from: 2026-05-11, input: 0.13, output: 0.39, tool_calls: true, input_modalities: [text], max_output: 16400, context: 128000}
  - {id: llama-3.3-70b-versatile, from: 2026-05-11, input: 0.59, output: 0.79, tool_calls: true, input_modalities: [text], max_output: 32678, context: 131072, listed_as: meta/llama-3.3-70b-instruct}
  - {id: llama-4-maverick, from: 2026-05-11, input: 0.15, output: 0.6, tool_calls: true, input_modalities: [text, image], max_output: 8192, context: 131072}
  - {id: llama-4-scout, from: 2026-05-11, input: 0.08, output: 0.3, tool_calls: true, input_modalities: [text, image], max_output: 8192, context: 131072}
  - {id: llama-guard-4, from: 2026-05-11, input: 0.21, output: 0.21, tool_calls: false, input_modalities: [text, image], max_output: 1024, context: 131072}
  - {id: llama-prompt-guard-2-22m, from: 2026-05-11, input: 0.01, output: 0.01, tool_calls: false, input_modalities: [text], max_output: 2, context: 512}
  - {id: llama-prompt-guard-2-86m, from: 2026-05-11, input: 0.01, output: 0.01, tool_calls: false, input_modalities: [text], max_output: 2, context: 512}
  - {id: mistral-large-2411, from: 2026-05-11, input: 2, output: 6, tool_calls: true, input_modalities: [text], max_output: 32768, context: 128000}
  - {id: mistral-nemo, from: 2026-05-11, input: 20, output: 40, tool_calls: false, input_modalities: [text], max_output: 16400, context: 128000}
  - {id: mistral-small, from: 2026-05-11, until: 2026-07-30, input: 75, output: 200, context: 128000}
  - {id: mistral-small, from: 2026-07-30, input: 0.075, output: 0.2, tool_calls: true, input_modalities: [text, image], max_output: 16384, context: 128000, listed_as: mistral/mistral-small-2506}
  - {id: o1, from: 2026-05-11, input: 15, output: 60, cache_read: 7.5, tool_calls: false, input_modalities: [text], max_output: 100000, context: 200000}
  - {id: o1-mini, from: 2026-05-11, input: 1.1, output: 4.4, cache_read: 0.55, tool_calls: false, input_modalities: [text], max_output: 65536, context: 128000}
  - {id: o3, from: 2026-05-11, input: 2, output: 8, cache_read: 0.5, tool_calls: true, input_modalities: [text, image], max_output: 100000, context: 200000}
  - {id: o3-mini, from: 2026-05-11, input: 1.1, output: 4.4, cache_read: 0.55, tool_calls: true, input_modalities: [text], max_output: 100000, context: 200000}
  - {id: o3-pro, from: 2026-05-11, input: 20, output: 80, tool_calls: true, input_modalities: [text, image], max_output: 100000, context: 200000}
  - {id: o4-mini, from: 2026-05-11, input: 1.1, output: 4.4, cache_read: 0.275, tool_calls: true, input_modalities: [text, image], max_output: 100000, context: 200000}
  - {id: qwen2.5-coder-7b-fast, variant: fast, from: 2026-05-11, input: 0.03, output: 0.09, tool_calls: false, input_modalities: [text], max_output: 8192, context: 32000}
  - id: qwen3-235b-a22b-thinking
    from: 2026-05-11
    input: 0.3
    output: 2.9
    tool_calls: false
    input_modalities: [text]
    max_output: 81920
    context: 262144
    listed_as: qwen/qwen3-235b-a22b-thinking-2507
  - {id: qwen3-30b-a3b, from: 2026-05-11, input: 0.08, output: 0.29, tool_calls: true, input_modalities: [text], max_output: 41000, context: 41000}
  - {id: qwen3-32b, from: 2026-05-11, input: 0.29, output: 0.59, tool_calls: true, input_modalities: [text], max_output: 40960, context: 131072}
  - {id: qwen3-coder, from: 2026-05-11, input: 0.22, output: 0.95, tool_calls: true, input_modalities: [text], max_output: 16384, context: 262144, listed_as: qwen/qwen3-coder-480b-a35b-instruct}
  - {id: qwen3-coder-30b-a3b-instruct, from: 2026-05-11, input: 0.1, output: 0.3, tool_calls: true, input_modalities: [text], max_output: 262144, context: 262144}
  - {id: qwen3-next-80b-a3b-instruct, from: 2026-05-11, input: 0.14, output: 1.4, tool_calls: true, input_modalities: [text], max_output: 16384, context: 262000}
  - {id: qwen3-vl-235b-a22b-instruct, from: 2026-05-11, input: 0.3, output: 1.5, tool_calls: true, input_modalities: [text, image, video], max_output: 16384, context: 256000}
  - {id: sonar, from: 2026-05-11, input: 1, output: 1, tool_calls: false, input_modalities: [text], max_output: 4096, context: 127000}
  - {id: sonar-deep-research, from: 2026-05-11, input: 2, output: 8, tool_calls: false, input_modalities: [text], max_output: 4096, context: 127000}
  - {id: sonar-pro, from: 2026-05-11, input: 3, output: 15, tool_calls: false, input_modalities: [text], max_output: 4096, context: 200000}
  - {id: sonar-reasoning, from: 2026-05-11, input: 1, output: 5, tool_calls: false, input_modalities: [text], max_output: 4096, context: 127000}
  - {id: sonar-reasoning-pro, from: 2026-05-11, input: 2, output: 8, tool_calls: false, input_modalities: [text], max_output: 4096, context: 127000}
