# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
source:
  title: "WeirdML leaderboard, through Epoch AI (mirror)"
  url: "https://github.com/General-Purpose-AI-Policy-Lab/benchmark-data-pipeline/tree/19c8dbb37d8899154c337902571d740eb7151d97/0_input/feed/epoch"
  checked: 2026-11-18
  reporter: independent
  measured_by: WeirdML leaderboard
  flags: [transcribed]
scores:
  - {model: anthropic/claude-fable-5.1, benchmark: weirdml, value: 92.3, effort: high, cost_per_task: 3.20134}
  - {model: anthropic/claude-fable-5.1, benchmark: weirdml, value: 92.9, effort: max, cost_per_task: 11.6866}
  - {model: deepseek/deepseek-v4-pro-0813, benchmark: weirdml, value: 66.22, effort: max, cost_per_task: 0.191032}
  - {model: google/gemini-3.8-flash, benchmark: weirdml, value: 84.81, effort: high, cost_per_task: 0.507268}
  - {model: openai/gpt-6-astra, benchmark: weirdml, value: 92.87, effort: high, cost_per_task: 2.97541}
  - {model: openai/gpt-6-astra, benchmark: weirdml, value: 93.26, effort: max, cost_per_task: 7.74851}
  - {model: openai/gpt-6-astra, benchmark: weirdml, value: 93.57, effort: promax, cost_per_task: 29.3058}
  - {model: x-ai/grok-4.6, benchmark: weirdml, value: 67.29, effort: high, cost_per_task: 0.334832}
  - {model: zai/glm-5.3, benchmark: weirdml, value: 75.4, effort: max, cost_per_task: 0.535145}
