# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
source:
  title: Epoch AI (mirror)
  url: "https://github.com/General-Purpose-AI-Policy-Lab/benchmark-data-pipeline/tree/19c8dbb37d8899154c337902571d740eb7151d97/0_input/feed/epoch"
  checked: 2026-11-18
  reporter: independent
  measured_by: Epoch AI
  licence: CC-BY-4.0
  flags: [transcribed]
scores:
  - {model: anthropic/claude-fable-5.1, benchmark: simpleqa-verified, value: 70.8, stderr: 1.4386, effort: max, date: 2026-09-01}
  - {model: anthropic/claude-fable-5.2, benchmark: simpleqa-verified, value: 94, stderr: 0.7514, effort: max, date: 2026-11-06}
  - {model: anthropic/claude-haiku-5.5, benchmark: simpleqa-verified, value: 23.8, stderr: 1.3474, effort: max, date: 2026-10-09}
  - {model: anthropic/claude-opus-5.5, benchmark: simpleqa-verified, value: 72.2, stderr: 1.4175, effort: max, date: 2026-09-22}
  - {model: anthropic/claude-sonnet-5.5, benchmark: simpleqa-verified, value: 46.5, stderr: 1.578, effort: max, date: 2026-09-29}
  - {model: deepseek/deepseek-v4-pro-0813, benchmark: simpleqa-verified, value: 52.9058, stderr: 1.5808, effort: max, date: 2026-08-27}
  - {model: deepseek/deepseek-v4.1-flash, benchmark: simpleqa-verified, value: 42.9, stderr: 1.5659, effort: max, date: 2026-10-13}
  - {model: deepseek/deepseek-v4.1-flash-1017, benchmark: simpleqa-verified, value: 42.5, stderr: 1.564, effort: max, date: 2026-10-19}
  - {model: google/gemini-3.7-flash, benchmark: simpleqa-verified, value: 69.2, stderr: 1.4606, effort: high, date: 2026-08-27}
  - {model: google/gemini-3.8-flash, benchmark: simpleqa-verified, value: 69.7, stderr: 1.454, effort: high, date: 2026-09-02}
  - {model: google/gemini-4-argon, benchmark: simpleqa-verified, value: 76, stderr: 1.3512, effort: high, date: 2026-10-13}
  - {model: google/gemini-4-carbon, benchmark: simpleqa-verified, value: 77.7, stderr: 1.317, effort: high, date: 2026-11-02}
  - {model: meta/muse-spark-open-816b-a42b, benchmark: simpleqa-verified, value: 56.6, stderr: 1.5681, effort: xhigh, date: 2026-10-15}
  - {model: mistral/mistral-large-4-0-oss, benchmark: simpleqa-verified, value: 22.4, stderr: 1.3191, effort: high, date: 2026-11-02}
  - {model: mistral/mistral-large-4-preview, benchmark: simpleqa-verified, value: 20, stderr: 1.2655, effort: high, date: 2026-10-09}
  - {model: moonshotai/kimi-k3.1-pro, benchmark: simpleqa-verified, value: 62.2, stderr: 1.5341, effort: max, conditions: served by together, date: 2026-11-06}
  - {model: openai/gpt-6-astra, benchmark: simpleqa-verified, value: 75.6, stderr: 1.3589, effort: max, date: 2026-08-30}
  - {model: openai/gpt-6-luna, benchmark: simpleqa-verified, value: 41.4, stderr: 1.5584, effort: max, date: 2026-09-22}
  - {model: openai/gpt-6-sol, benchmark: simpleqa-verified, value: 60.7, stderr: 1.5453, effort: max, date: 2026-09-22}
  - {model: openai/gpt-6.1-sol, benchmark: simpleqa-verified, value: 73.9, stderr: 1.3895, effort: max, date: 2026-09-29}
  - {model: openai/gpt-6.1-terra, benchmark: simpleqa-verified, value: 57.3, stderr: 1.565, effort: max, date: 2026-10-26}
  - {model: openai/gpt-6.2-astra, benchmark: simpleqa-verified, value: 78.5, stderr: 1.2998, effort: max, date: 2026-10-27}
  - {model: qwen/qwen3.8-max-0902, benchmark: simpleqa-verified, value: 47.3, stderr: 1.5796, effort: xhigh, date: 2026-09-02}
  - {model: x-ai/grok-4.6, benchmark: simpleqa-verified, value: 49.3, stderr: 1.5818, effort: high, date: 2026-08-27}
  - {model: x-ai/grok-4.6, benchmark: simpleqa-verified, value: 48.9, stderr: 1.5815, effort: xhigh, date: 2026-08-27}
  - {model: x-ai/grok-4.7, benchmark: simpleqa-verified, value: 56, stderr: 1.5705, effort: xhigh, date: 2026-09-22}
  - {model: zai/glm-5.3, benchmark: simpleqa-verified, value: 41, stderr: 1.5561, effort: max, date: 2026-08-28}
