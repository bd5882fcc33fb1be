# Written by `paretoboard import models-dev`, which may rewrite it. Remove this line to keep your edits.
source:
  title: models.dev
  url: "https://models.dev/api.json"
  checked: 2026-11-17
  reporter: secondary
  licence: MIT
provider: groq
copies: [2026-05-11, 2026-07-30, 2026-09-09, 2026-11-17]
offers:
  - {id: deepseek-r1-distill-llama-70b, from: 2026-05-11, until: 2026-07-30, input: 0.75, output: 0.99, context: 131072, retired: true}
  - {id: gemma2-9b-it, from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 0.2, context: 8192, retired: true}
  - {id: llama-3.1-8b-instant, from: 2026-05-11, until: 2026-11-17, input: 0.05, output: 0.08, context: 131072}
  - id: llama-3.1-8b-instant
    from: 2026-11-17
    input: 0.05
    output: 0.08
    tool_calls: true
    input_modalities: [text]
    max_output: 131072
    context: 131072
    retired: true
    listed_as: meta/llama-3.1-8b-instruct
  - {id: llama-3.3-70b-versatile, from: 2026-05-11, until: 2026-11-17, input: 0.59, output: 0.79, context: 131072}
  - {id: llama-3.3-70b-versatile, from: 2026-11-17, input: 0.59, output: 0.79, tool_calls: true, input_modalities: [text], max_output: 32768, context: 131072, retired: true}
  - {id: llama-guard-3-8b, from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 0.2, context: 8192, retired: true}
  - {id: llama3-70b-8192, from: 2026-05-11, until: 2026-07-30, input: 0.59, output: 0.79, context: 8192, retired: true}
  - {id: llama3-8b-8192, from: 2026-05-11, until: 2026-07-30, input: 0.05, output: 0.08, context: 8192, retired: true}
  - {id: meta-llama/llama-4-maverick-17b-128e-instruct, from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 0.6, context: 131072, retired: true}
  - {id: meta-llama/llama-4-scout-17b-16e-instruct, from: 2026-05-11, until: 2026-09-09, input: 0.11, output: 0.34, context: 131072}
  - {id: meta-llama/llama-guard-4-12b, from: 2026-05-11, until: 2026-07-30, input: 0.2, output: 0.2, context: 131072, retired: true}
  - {id: meta-llama/llama-prompt-guard-2-22m, from: 2026-05-11, input: 0.03, output: 0.03, tool_calls: false, input_modalities: [text], max_output: 512, context: 512}
  - {id: meta-llama/llama-prompt-guard-2-86m, from: 2026-05-11, input: 0.04, output: 0.04, tool_calls: false, input_modalities: [text], max_output: 512, context: 512}
  - {id: mistral-saba-24b, from: 2026-05-11, until: 2026-07-30, input: 0.79, output: 0.79, context: 32768, retired: true}
  - {id: moonshotai/kimi-k2-instruct, from: 2026-05-11, until: 2026-07-30, input: 1, output: 3, context: 131072, retired: true}
  - {id: moonshotai/kimi-k2-instruct-0905, from: 2026-05-11, until: 2026-07-30, input: 1, output: 3, context: 262144}
  - {id: openai/gpt-oss-120b, from: 2026-05-11, until: 2026-07-30, input: 0.15, output: 0.6, context: 131072}
  - {id: openai/gpt-oss-120b, from: 2026-07-30, input: 0.15, output: 0.6, cache_read: 0.075, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536, context: 131072}
  - {id: openai/gpt-oss-20b, from: 2026-05-11, until: 2026-07-30, input: 0.075, output: 0.3, context: 131072}
  - {id: openai/gpt-oss-20b, from: 2026-07-30, input: 0.075, output: 0.3, cache_read: 0.0375, tool_calls: true, structured_output: true, input_modalities: [text], max_output: 65536, context: 131072}
  - {id: openai/gpt-oss-safeguard-20b, from: 2026-05-11, until: 2026-07-30, input: 0.075, output: 0.3, cache_read: 0.037, context: 131072}
  - {id: openai/gpt-oss-safeguard-20b, from: 2026-07-30, until: 2026-11-17, input: 0.075, output: 0.3, context: 131072}
  - id: openai/gpt-oss-safeguard-20b
    from: 2026-11-17
    input: 0.075
    output: 0.3
    cache_read: 0.0375
    tool_calls: true
    structured_output: true
    input_modalities: [text]
    max_output: 65536
    context: 131072
  - {id: qwen-qwq-32b, from: 2026-05-11, until: 2026-07-30, input: 0.29, output: 0.39, context: 131072, retired: true}
  - {id: qwen/qwen3-32b, from: 2026-05-11, until: 2026-09-09, input: 0.29, output: 0.59, context: 131072}
  - {id: qwen/qwen3.6-27b, from: 2026-09-09, until: 2026-11-17, input: 0.6, output: 3, cache_read: 0.3, context: 131072}
  - id: qwen/qwen3.6-27b
    from: 2026-11-17
    input: 0.6
    output: 3
    cache_read: 0.3
    tool_calls: true
    structured_output: true
    input_modalities: [text, image]
    max_output: 16384
    context: 131072
    retired: true
  - {id: qwen/qwen3.8-27b, from: 2026-09-09, input: 0.8, output: 4, tool_calls: true, structured_output: true, input_modalities: [text, image], max_output: 16384, context: 131072}
