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
  - {model: anthropic/claude-fable-5.1, benchmark: mirrorcode, value: 93.3333, stderr: 3.9171, effort: max, date: 2026-09-09}
  - {model: anthropic/claude-fable-5.1, benchmark: mirrorcode, value: 73.3, stderr: 9.17, effort: high, date: 2026-09-10}
  - {model: anthropic/claude-haiku-5.5, benchmark: mirrorcode, value: 78.8889, stderr: 8.0453, effort: max, date: 2026-10-21}
  - {model: anthropic/claude-opus-5.5, benchmark: mirrorcode, value: 78.89, stderr: 7.88, effort: high, date: 2026-09-22}
  - {model: anthropic/claude-opus-5.5, benchmark: mirrorcode, value: 95.5556, stderr: 2.5545, effort: max, date: 2026-10-30}
  - {model: anthropic/claude-sonnet-5.5, benchmark: mirrorcode, value: 97.7778, stderr: 1.5142, effort: max, date: 2026-10-05}
  - {model: deepseek/deepseek-v4-pro-0813, benchmark: mirrorcode, value: 33.3333, stderr: 10.0264, effort: max, date: 2026-10-20}
  - {model: deepseek/deepseek-v4.1-flash, benchmark: mirrorcode, value: 64.4444, stderr: 11.37, effort: max, date: 2026-10-21}
  - {model: google/gemini-3.7-flash, benchmark: mirrorcode, value: 41.1111, stderr: 12.1571, effort: high, date: 2026-10-21}
  - {model: google/gemini-3.8-flash, benchmark: mirrorcode, value: 38.8889, stderr: 11.9153, effort: high, date: 2026-09-02}
  - {model: google/gemini-4-argon, benchmark: mirrorcode, value: 58.8889, stderr: 11.7138, effort: high, date: 2026-10-14}
  - {model: meta/muse-spark-1.3, benchmark: mirrorcode, value: 54.4444, stderr: 10.846, effort: max, date: 2026-10-20}
  - {model: meta/muse-wonder-1.0, benchmark: mirrorcode, value: 45.5556, stderr: 10.5993, effort: max, date: 2026-10-14}
  - {model: mistral/mistral-large-4-preview, benchmark: mirrorcode, value: 40, stderr: 10.6408, effort: high, date: 2026-11-02}
  - {model: openai/gpt-6-astra, benchmark: mirrorcode, value: 46.7, stderr: 11.86, effort: high, date: 2026-08-30}
  - {model: openai/gpt-6-astra, benchmark: mirrorcode, value: 60, stderr: 11.8187, effort: max, date: 2026-10-29}
  - {model: openai/gpt-6-luna, benchmark: mirrorcode, value: 26.6667, stderr: 9.0267, effort: max, date: 2026-10-21}
  - {model: openai/gpt-6-sol, benchmark: mirrorcode, value: 48.8889, stderr: 11.2059, effort: max, date: 2026-10-29}
  - {model: openai/gpt-6.1-sol, benchmark: mirrorcode, value: 61.1111, stderr: 11.3467, effort: max, date: 2026-10-05}
  - {model: openai/gpt-6.1-terra, benchmark: mirrorcode, value: 76.6667, stderr: 9.3152, effort: max, date: 2026-10-30}
  - {model: openai/gpt-6.2-astra, benchmark: mirrorcode, value: 67.7778, stderr: 11.6686, effort: max, date: 2026-10-27}
  - {model: qwen/qwen3.8-max-0902, benchmark: mirrorcode, value: 47.7778, stderr: 10.2697, effort: xhigh, date: 2026-10-21}
  - {model: x-ai/grok-4.6, benchmark: mirrorcode, value: 41.1111, stderr: 11.0155, effort: xhigh, date: 2026-10-21}
  - {model: x-ai/grok-4.7, benchmark: mirrorcode, value: 54.4444, stderr: 11.4396, effort: xhigh, date: 2026-10-29}
