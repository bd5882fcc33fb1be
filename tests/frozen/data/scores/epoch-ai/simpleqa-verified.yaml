source:
  title: Epoch AI (mirror)
  url: "https://github.com/General-Purpose-AI-Policy-Lab/benchmark-data-pipeline/blob/19c8dbb37d8899154c337902571d740eb7151d97/0_input/feed/epoch/simpleqa_verified.csv"
  checked: 2026-12-25
  reporter: independent
  measured_by: Epoch AI
  licence: CC-BY-4.0
  flags: [transcribed]
scores:
  - {model: openai/gpt-6.2-astra, benchmark: simpleqa-verified, value: 78.5, stderr: 1.3, effort: max, date: 2026-10-27}
  - {model: openai/gpt-6.1-sol, benchmark: simpleqa-verified, value: 73.9, stderr: 1.39, effort: max, date: 2026-09-29}
  - {model: openai/gpt-6.1-terra, benchmark: simpleqa-verified, value: 57.3, stderr: 1.56, effort: max, date: 2026-10-26}
  - {model: openai/gpt-6-sol, benchmark: simpleqa-verified, value: 60.7, stderr: 1.55, effort: max, date: 2026-09-22}
  - {model: openai/gpt-6-luna, benchmark: simpleqa-verified, value: 41.4, stderr: 1.56, effort: max, date: 2026-09-22}
  - {model: anthropic/claude-fable-5.2, benchmark: simpleqa-verified, value: 94, stderr: 0.75, effort: max, date: 2026-11-06}
  - {model: anthropic/claude-fable-5.1, benchmark: simpleqa-verified, value: 70.8, stderr: 1.44, effort: max, date: 2026-09-01}
  - {model: anthropic/claude-opus-5.5, benchmark: simpleqa-verified, value: 72.2, stderr: 1.42, effort: max, date: 2026-09-22}
  - {model: anthropic/claude-sonnet-5.5, benchmark: simpleqa-verified, value: 46.5, stderr: 1.58, effort: max, date: 2026-09-29}
  - {model: anthropic/claude-haiku-5.5, benchmark: simpleqa-verified, value: 23.8, stderr: 1.35, effort: max, date: 2026-10-09}
  - {model: google/gemini-4-carbon, benchmark: simpleqa-verified, value: 77.7, stderr: 1.32, effort: high, date: 2026-11-02}
  - {model: google/gemini-4-argon, benchmark: simpleqa-verified, value: 76, stderr: 1.35, effort: high, date: 2026-10-13}
  - {model: google/gemini-3.8-flash, benchmark: simpleqa-verified, value: 69.7, stderr: 1.45, effort: high, date: 2026-09-02}
  - {model: x-ai/grok-4.7, benchmark: simpleqa-verified, value: 56, stderr: 1.57, effort: xhigh, date: 2026-09-22}
  - {model: deepseek/deepseek-v4.1-flash-1017, benchmark: simpleqa-verified, value: 42.5, stderr: 1.56, effort: max, date: 2026-10-19}
  - {model: deepseek/deepseek-v4.1-flash, benchmark: simpleqa-verified, value: 42.9, stderr: 1.57, effort: max, date: 2026-10-13}
  - {model: moonshotai/kimi-k3.1-pro, benchmark: simpleqa-verified, value: 62.2, stderr: 1.53, effort: max, conditions: served by together, date: 2026-11-06}
  - {model: qwen/qwen3.8-max-0902, benchmark: simpleqa-verified, value: 47.3, stderr: 1.58, effort: xhigh, date: 2026-09-02}
  - {model: meta/muse-spark-open-816b-a42b, benchmark: simpleqa-verified, value: 56.6, stderr: 1.57, effort: xhigh, date: 2026-10-15}
  - {model: mistral/mistral-large-4-preview, benchmark: simpleqa-verified, value: 20, stderr: 1.27, effort: high, date: 2026-10-09}
