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
  - {model: anthropic/claude-fable-5.1, benchmark: ebr-bench, value: 57.1429, stderr: 6.0234, effort: max, date: 2026-09-08}
  - {model: anthropic/claude-fable-5.2, benchmark: ebr-bench, value: 90.4762, stderr: 1.5058, effort: max, date: 2026-11-06}
  - {model: anthropic/claude-haiku-5.5, benchmark: ebr-bench, value: 43.8095, stderr: 1.7817, effort: max, date: 2026-10-09}
  - {model: anthropic/claude-opus-5.5, benchmark: ebr-bench, value: 71.4286, stderr: 7.063, effort: max, date: 2026-09-22}
  - {model: google/gemini-4-argon, benchmark: ebr-bench, value: 64.7619, stderr: 4.9027, effort: high, date: 2026-10-13}
  - {model: google/gemini-4-carbon, benchmark: ebr-bench, value: 87.619, stderr: 6.8346, effort: high, date: 2026-11-05}
  - {model: meta/muse-wonder-1.0, benchmark: ebr-bench, value: 31.4286, stderr: 4.1513, effort: max, date: 2026-10-12}
  - {model: mistral/mistral-large-4-0-oss, benchmark: ebr-bench, value: 18.0952, stderr: 3.1587, effort: high, date: 2026-11-02}
  - {model: openai/gpt-6-astra, benchmark: ebr-bench, value: 76.1905, stderr: 8.3842, effort: max, date: 2026-08-30}
  - {model: openai/gpt-6-sol, benchmark: ebr-bench, value: 53.3333, stderr: 4.6168, effort: max, date: 2026-09-22}
  - {model: openai/gpt-6.1-sol, benchmark: ebr-bench, value: 54.2857, stderr: 5.7538, effort: max, date: 2026-09-29}
  - {model: openai/gpt-6.1-terra, benchmark: ebr-bench, value: 78.0952, stderr: 5.1287, effort: max, date: 2026-10-26}
  - {model: openai/gpt-6.2-astra, benchmark: ebr-bench, value: 92.381, stderr: 4.9027, effort: max, date: 2026-10-27}
  - {model: x-ai/grok-4.6, benchmark: ebr-bench, value: 30.4762, stderr: 1.6187, effort: xhigh, date: 2026-08-18}
