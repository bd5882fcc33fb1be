# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
source:
  title: "APEX-Agents leaderboard, through Epoch AI (mirror)"
  url: "https://github.com/General-Purpose-AI-Policy-Lab/benchmark-data-pipeline/tree/19c8dbb37d8899154c337902571d740eb7151d97/0_input/feed/epoch"
  checked: 2026-11-18
  reporter: independent
  measured_by: APEX-Agents leaderboard
  flags: [transcribed]
scores:
  - {model: anthropic/claude-fable-5.1, benchmark: apex-agents, value: 68.6, stderr: 4.9}
  - {model: anthropic/claude-fable-5.1, benchmark: apex-agents, value: 59.7, stderr: 5.6, effort: high}
  - {model: anthropic/claude-fable-5.2, benchmark: apex-agents, value: 80.1, stderr: 4.7}
  - {model: anthropic/claude-haiku-5.5, benchmark: apex-agents, value: 56.1, stderr: 5.2, effort: max}
  - {model: anthropic/claude-opus-5.5, benchmark: apex-agents, value: 73.5, stderr: 4.9, effort: max}
  - {model: anthropic/claude-opus-5.5, benchmark: apex-agents, value: 52.5, stderr: 5.6, effort: medium}
  - {model: anthropic/claude-sonnet-5.5, benchmark: apex-agents, value: 75.5, stderr: 4.7, effort: max}
  - {model: anthropic/claude-sonnet-5.5, benchmark: apex-agents, value: 44.6, stderr: 5.6, effort: medium}
  - {model: deepseek/deepseek-v4-pro-0813, benchmark: apex-agents, value: 47.3, stderr: 5.6}
  - {model: deepseek/deepseek-v4.1-flash, benchmark: apex-agents, value: 39.5, stderr: 4.9}
  - {model: deepseek/deepseek-v4.1-flash-1017, benchmark: apex-agents, value: 69.8, stderr: 4.9, effort: max}
  - {model: google/gemini-3.7-flash, benchmark: apex-agents, value: 67.8, stderr: 5.1}
  - {model: google/gemini-3.8-flash, benchmark: apex-agents, value: 64.3, stderr: 5.2}
  - {model: google/gemini-4-argon, benchmark: apex-agents, value: 82.4, stderr: 4.3}
  - {model: google/gemini-4-carbon, benchmark: apex-agents, value: 84.2, stderr: 4.3}
  - {model: google/gemini-4-hydrogen, benchmark: apex-agents, value: 78, stderr: 4.8}
  - {model: meta/muse-ember-1.0, benchmark: apex-agents, value: 64.3, stderr: 5.1}
  - {model: meta/muse-spark-1.3, benchmark: apex-agents, value: 58.6, stderr: 5.5}
  - {model: meta/muse-spark-1.3, benchmark: apex-agents, value: 47.6, stderr: 5.7, effort: max}
  - {model: meta/muse-spark-open-816b-a42b, benchmark: apex-agents, value: 33.4, stderr: 5.3}
  - {model: meta/muse-wonder-1.0, benchmark: apex-agents, value: 66.1, stderr: 5.3, effort: max}
  - {model: mistral/mistral-large-4-preview, benchmark: apex-agents, value: 51.6, stderr: 5.2, effort: high}
  - {model: moonshotai/kimi-k3.1-pro, benchmark: apex-agents, value: 65.5, stderr: 5.2}
  - {model: openai/gpt-6-astra, benchmark: apex-agents, value: 64.7, stderr: 5.6}
  - {model: openai/gpt-6-luna, benchmark: apex-agents, value: 44.3, stderr: 5.5, effort: max}
  - {model: openai/gpt-6-sol, benchmark: apex-agents, value: 54.3, stderr: 5.6, effort: max}
  - {model: openai/gpt-6.1-sol, benchmark: apex-agents, value: 60, stderr: 5.6, effort: max}
  - {model: openai/gpt-6.1-terra, benchmark: apex-agents, value: 68.3, stderr: 5.2, effort: max}
  - {model: qwen/qwen3.8-27b, benchmark: apex-agents, value: 47.5, stderr: 4.9}
  - {model: reflection/beam-1.0-501b-a23b, benchmark: apex-agents, value: 48.8, stderr: 5.1, effort: max}
  - {model: thinking-machines/inkling-2-small, benchmark: apex-agents, value: 46.8, stderr: 5.1}
  - {model: x-ai/grok-4.6, benchmark: apex-agents, value: 65.3, stderr: 5.2}
  - {model: x-ai/grok-4.7, benchmark: apex-agents, value: 70, stderr: 5.1}
  - {model: xiaomi/mimo-v2.6-pro, benchmark: apex-agents, value: 54.4, stderr: 5.2}
  - {model: zai/glm-5.3, benchmark: apex-agents, value: 56.6, stderr: 5.1}
  - {model: zai/glm-5.3-flash, benchmark: apex-agents, value: 52.8, stderr: 5.3}
