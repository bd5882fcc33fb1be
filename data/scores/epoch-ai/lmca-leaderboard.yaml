# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
source:
  title: "LMCA leaderboard, through Epoch AI (mirror)"
  url: "https://github.com/General-Purpose-AI-Policy-Lab/benchmark-data-pipeline/tree/19c8dbb37d8899154c337902571d740eb7151d97/0_input/feed/epoch"
  checked: 2026-11-17
  reporter: independent
  measured_by: LMCA leaderboard
  flags: [transcribed]
scores:
  - {model: anthropic/claude-fable-5.1, benchmark: lmca, value: 65.46, ci_low: 62.525, ci_high: 68.395}
  - {model: anthropic/claude-fable-5.1, benchmark: lmca, value: 65.09, ci_low: 62.13, ci_high: 68.05, effort: high}
  - {model: anthropic/claude-fable-5.1, benchmark: lmca, value: 63.46, ci_low: 60.395, ci_high: 66.525, effort: low}
  - {model: anthropic/claude-fable-5.1, benchmark: lmca, value: 65.32, ci_low: 62.375, ci_high: 68.265, effort: medium}
  - {model: anthropic/claude-fable-5.1, benchmark: lmca, value: 65.06, ci_low: 62.1, ci_high: 68.02, effort: xhigh}
  - {model: anthropic/claude-fable-5.2, benchmark: lmca, value: 70.08, ci_low: 67.465, ci_high: 72.695}
  - {model: anthropic/claude-fable-5.2, benchmark: lmca, value: 69.9, ci_low: 67.27, ci_high: 72.53, effort: high}
  - {model: anthropic/claude-fable-5.2, benchmark: lmca, value: 69.63, ci_low: 66.985, ci_high: 72.275, effort: low}
  - {model: anthropic/claude-fable-5.2, benchmark: lmca, value: 70.03, ci_low: 67.415, ci_high: 72.645, effort: medium}
  - {model: anthropic/claude-fable-5.2, benchmark: lmca, value: 70.61, ci_low: 68.035, ci_high: 73.185, effort: xhigh}
  - {model: anthropic/claude-haiku-5.5, benchmark: lmca, value: 45.2, ci_low: 41.12, ci_high: 49.28, effort: high}
  - {model: anthropic/claude-haiku-5.5, benchmark: lmca, value: 44.83, ci_low: 40.73, ci_high: 48.93, effort: low}
  - {model: anthropic/claude-haiku-5.5, benchmark: lmca, value: 51.06, ci_low: 47.265, ci_high: 54.855, effort: max}
  - {model: anthropic/claude-haiku-5.5, benchmark: lmca, value: 45.6, ci_low: 41.535, ci_high: 49.665, effort: medium}
  - {model: anthropic/claude-haiku-5.5, benchmark: lmca, value: 39.26, ci_low: 34.92, ci_high: 43.6, effort: none}
  - {model: anthropic/claude-haiku-5.5, benchmark: lmca, value: 47.99, ci_low: 44.04, ci_high: 51.94, effort: xhigh}
  - {model: anthropic/claude-opus-5.5, benchmark: lmca, value: 65.91, ci_low: 63.005, ci_high: 68.815, effort: high}
  - {model: anthropic/claude-opus-5.5, benchmark: lmca, value: 64.92, ci_low: 61.95, ci_high: 67.89, effort: low}
  - {model: anthropic/claude-opus-5.5, benchmark: lmca, value: 68.23, ci_low: 65.485, ci_high: 70.975, effort: max}
  - {model: anthropic/claude-opus-5.5, benchmark: lmca, value: 65.66, ci_low: 62.74, ci_high: 68.58, effort: medium}
  - {model: anthropic/claude-opus-5.5, benchmark: lmca, value: 66.18, ci_low: 63.295, ci_high: 69.065, effort: xhigh}
  - {model: anthropic/claude-sonnet-5.5, benchmark: lmca, value: 65.93, ci_low: 63.03, ci_high: 68.83, effort: high}
  - {model: anthropic/claude-sonnet-5.5, benchmark: lmca, value: 64.54, ci_low: 61.545, ci_high: 67.535, effort: low}
  - {model: anthropic/claude-sonnet-5.5, benchmark: lmca, value: 68.26, ci_low: 65.52, ci_high: 71, effort: max}
  - {model: anthropic/claude-sonnet-5.5, benchmark: lmca, value: 65.45, ci_low: 62.515, ci_high: 68.385, effort: medium}
  - {model: anthropic/claude-sonnet-5.5, benchmark: lmca, value: 66.32, ci_low: 63.44, ci_high: 69.2, effort: xhigh}
  - {model: deepseek/deepseek-v4-pro-0813, benchmark: lmca, value: 45.45, ci_low: 41.38, ci_high: 49.52}
  - {model: deepseek/deepseek-v4.1-flash, benchmark: lmca, value: 46.97, ci_low: 42.97, ci_high: 50.97}
  - {model: google/gemini-3.7-flash, benchmark: lmca, value: 50.38, ci_low: 46.55, ci_high: 54.21, effort: high}
  - {model: google/gemini-3.7-flash, benchmark: lmca, value: 47.09, ci_low: 43.095, ci_high: 51.085, effort: low}
  - {model: google/gemini-3.7-flash, benchmark: lmca, value: 49.22, ci_low: 45.33, ci_high: 53.11, effort: medium}
  - {model: google/gemini-3.8-flash, benchmark: lmca, value: 51.55, ci_low: 47.78, ci_high: 55.32}
  - {model: google/gemini-3.8-flash, benchmark: lmca, value: 51.16, ci_low: 47.37, ci_high: 54.95, effort: low}
  - {model: google/gemini-3.8-flash, benchmark: lmca, value: 52.9, ci_low: 49.2, ci_high: 56.6, effort: medium}
  - {model: google/gemini-4-argon, benchmark: lmca, value: 63.69, ci_low: 60.64, ci_high: 66.74, effort: high}
  - {model: google/gemini-4-argon, benchmark: lmca, value: 62.92, ci_low: 59.82, ci_high: 66.02, effort: low}
  - {model: google/gemini-4-argon, benchmark: lmca, value: 62.85, ci_low: 59.745, ci_high: 65.955, effort: medium}
  - {model: meta/muse-spark-1.3, benchmark: lmca, value: 53.87, ci_low: 50.225, ci_high: 57.515}
  - {model: meta/muse-wonder-1.0, benchmark: lmca, value: 56.84, ci_low: 53.365, ci_high: 60.315}
  - {model: mistral/mistral-large-4-preview, benchmark: lmca, value: 35.79, ci_low: 31.315, ci_high: 40.265}
  - {model: moonshotai/kimi-k3.1-pro, benchmark: lmca, value: 57.61, ci_low: 54.175, ci_high: 61.045, effort: max}
  - {model: openai/gpt-6-astra, benchmark: lmca, value: 64.11, ci_low: 61.085, ci_high: 67.135}
  - {model: openai/gpt-6-astra, benchmark: lmca, value: 63.84, ci_low: 60.8, ci_high: 66.88, effort: high}
  - {model: openai/gpt-6-astra, benchmark: lmca, value: 62.19, ci_low: 59.04, ci_high: 65.34, effort: low}
  - {model: openai/gpt-6-astra, benchmark: lmca, value: 62.93, ci_low: 59.83, ci_high: 66.03, effort: medium}
  - {model: openai/gpt-6-astra, benchmark: lmca, value: 64.37, ci_low: 61.365, ci_high: 67.375, effort: xhigh}
  - {model: openai/gpt-6-luna, benchmark: lmca, value: 44.49, ci_low: 40.375, ci_high: 48.605, effort: max}
  - {model: openai/gpt-6-sol, benchmark: lmca, value: 59.08, ci_low: 55.735, ci_high: 62.425, effort: max}
  - {model: openai/gpt-6.1-sol, benchmark: lmca, value: 62.78, ci_low: 59.67, ci_high: 65.89, effort: max}
  - {model: qwen/qwen3.8-27b, benchmark: lmca, value: 41.36, ci_low: 37.105, ci_high: 45.615}
  - {model: x-ai/grok-4.6, benchmark: lmca, value: 48.45, ci_low: 44.52, ci_high: 52.38, effort: xhigh}
  - {model: x-ai/grok-4.7, benchmark: lmca, value: 49.38, ci_low: 45.495, ci_high: 53.265, effort: xhigh}
  - {model: zai/glm-5.3, benchmark: lmca, value: 55.51, ci_low: 51.96, ci_high: 59.06}
