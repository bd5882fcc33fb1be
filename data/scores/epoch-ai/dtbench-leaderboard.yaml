# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
source:
  title: "DTBench leaderboard, through Epoch AI (mirror)"
  url: "https://github.com/General-Purpose-AI-Policy-Lab/benchmark-data-pipeline/tree/19c8dbb37d8899154c337902571d740eb7151d97/0_input/feed/epoch"
  checked: 2026-11-17
  reporter: independent
  measured_by: DTBench leaderboard
  flags: [transcribed]
scores:
  - {model: anthropic/claude-fable-5.1, benchmark: dtbench, value: 97.6}
  - {model: anthropic/claude-fable-5.1, benchmark: dtbench, value: 96.53, effort: high}
  - {model: anthropic/claude-fable-5.1, benchmark: dtbench, value: 94.13, effort: low}
  - {model: anthropic/claude-fable-5.1, benchmark: dtbench, value: 97.07, effort: medium}
  - {model: anthropic/claude-fable-5.1, benchmark: dtbench, value: 97.6, effort: xhigh}
  - {model: anthropic/claude-fable-5.2, benchmark: dtbench, value: 99.2}
  - {model: anthropic/claude-fable-5.2, benchmark: dtbench, value: 98.13, effort: high}
  - {model: anthropic/claude-fable-5.2, benchmark: dtbench, value: 98.13, effort: low}
  - {model: anthropic/claude-fable-5.2, benchmark: dtbench, value: 98.13, effort: medium}
  - {model: anthropic/claude-fable-5.2, benchmark: dtbench, value: 98.93, effort: xhigh}
  - {model: anthropic/claude-haiku-5.5, benchmark: dtbench, value: 86.67, effort: high}
  - {model: anthropic/claude-haiku-5.5, benchmark: dtbench, value: 81.07, effort: low}
  - {model: anthropic/claude-haiku-5.5, benchmark: dtbench, value: 94.99, effort: max}
  - {model: anthropic/claude-haiku-5.5, benchmark: dtbench, value: 84.27, effort: medium}
  - {model: anthropic/claude-haiku-5.5, benchmark: dtbench, value: 75.2, effort: none}
  - {model: anthropic/claude-haiku-5.5, benchmark: dtbench, value: 87.2, effort: xhigh}
  - {model: anthropic/claude-opus-5.5, benchmark: dtbench, value: 96.53, effort: high}
  - {model: anthropic/claude-opus-5.5, benchmark: dtbench, value: 95.47, effort: low}
  - {model: anthropic/claude-opus-5.5, benchmark: dtbench, value: 98.93, effort: max}
  - {model: anthropic/claude-opus-5.5, benchmark: dtbench, value: 96.53, effort: medium}
  - {model: anthropic/claude-opus-5.5, benchmark: dtbench, value: 97.33, effort: xhigh}
  - {model: anthropic/claude-sonnet-5.5, benchmark: dtbench, value: 94.13, effort: high}
  - {model: anthropic/claude-sonnet-5.5, benchmark: dtbench, value: 93.33, effort: low}
  - {model: anthropic/claude-sonnet-5.5, benchmark: dtbench, value: 97.33, effort: max}
  - {model: anthropic/claude-sonnet-5.5, benchmark: dtbench, value: 93.87, effort: medium}
  - {model: anthropic/claude-sonnet-5.5, benchmark: dtbench, value: 96, effort: xhigh}
  - {model: deepseek/deepseek-v4-pro-0813, benchmark: dtbench, value: 93.87}
  - {model: deepseek/deepseek-v4.1-flash, benchmark: dtbench, value: 89.87}
  - {model: google/gemini-3.7-flash, benchmark: dtbench, value: 96.8, effort: high}
  - {model: google/gemini-3.7-flash, benchmark: dtbench, value: 93.33, effort: low}
  - {model: google/gemini-3.7-flash, benchmark: dtbench, value: 94.67, effort: medium}
  - {model: google/gemini-3.8-flash, benchmark: dtbench, value: 95.72}
  - {model: google/gemini-3.8-flash, benchmark: dtbench, value: 94.93, effort: low}
  - {model: google/gemini-3.8-flash, benchmark: dtbench, value: 94.93, effort: medium}
  - {model: google/gemini-4-argon, benchmark: dtbench, value: 97.33, effort: high}
  - {model: google/gemini-4-argon, benchmark: dtbench, value: 97.6, effort: low}
  - {model: google/gemini-4-argon, benchmark: dtbench, value: 97.33, effort: medium}
  - {model: meta/muse-spark-1.3, benchmark: dtbench, value: 96.53}
  - {model: meta/muse-wonder-1.0, benchmark: dtbench, value: 95.2}
  - {model: mistral/mistral-large-4-preview, benchmark: dtbench, value: 88.24}
  - {model: moonshotai/kimi-k3.1-pro, benchmark: dtbench, value: 93.33, effort: max}
  - {model: openai/gpt-6-astra, benchmark: dtbench, value: 97.07}
  - {model: openai/gpt-6-astra, benchmark: dtbench, value: 96.53, effort: high}
  - {model: openai/gpt-6-astra, benchmark: dtbench, value: 94.93, effort: low}
  - {model: openai/gpt-6-astra, benchmark: dtbench, value: 97.07, effort: medium}
  - {model: openai/gpt-6-astra, benchmark: dtbench, value: 97.33, effort: xhigh}
  - {model: openai/gpt-6-luna, benchmark: dtbench, value: 90.13, effort: max}
  - {model: openai/gpt-6-sol, benchmark: dtbench, value: 97.33, effort: max}
  - {model: openai/gpt-6.1-sol, benchmark: dtbench, value: 96.53, effort: max}
  - {model: qwen/qwen3.8-27b, benchmark: dtbench, value: 88}
  - {model: x-ai/grok-4.6, benchmark: dtbench, value: 97.33, effort: xhigh}
  - {model: x-ai/grok-4.7, benchmark: dtbench, value: 96, effort: xhigh}
  - {model: zai/glm-5.3, benchmark: dtbench, value: 87.67}
