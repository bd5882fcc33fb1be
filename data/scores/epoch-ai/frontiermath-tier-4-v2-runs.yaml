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
  - {model: anthropic/claude-fable-5.1, benchmark: frontiermath-tier-4-v2, value: 87.8049, stderr: 5.174, effort: max, date: 2026-09-01}
  - {model: anthropic/claude-fable-5.2, benchmark: frontiermath-tier-4-v2, value: 100, stderr: 0, effort: max, date: 2026-11-06}
  - {model: anthropic/claude-haiku-5.5, benchmark: frontiermath-tier-4-v2, value: 46.3415, stderr: 7.8845, effort: max, date: 2026-10-07}
  - {model: anthropic/claude-opus-5.5, benchmark: frontiermath-tier-4-v2, value: 95, stderr: 4.1175, effort: max, date: 2026-09-22}
  - {model: anthropic/claude-sonnet-5.5, benchmark: frontiermath-tier-4-v2, value: 80.4878, stderr: 6.266, effort: max, date: 2026-09-29}
  - {model: deepseek/deepseek-v4-pro-0813, benchmark: frontiermath-tier-4-v2, value: 26.8293, stderr: 7.0056, effort: max, date: 2026-08-19}
  - {model: deepseek/deepseek-v4.1-flash, benchmark: frontiermath-tier-4-v2, value: 26.8293, stderr: 7.0056, effort: max, date: 2026-10-08}
  - {model: deepseek/deepseek-v4.1-flash-1017, benchmark: frontiermath-tier-4-v2, value: 46.3415, stderr: 7.8845, effort: max, date: 2026-10-19}
  - {model: google/gemini-3.7-flash, benchmark: frontiermath-tier-4-v2, value: 36.5854, stderr: 7.6159, effort: high, date: 2026-08-14}
  - {model: google/gemini-3.8-flash, benchmark: frontiermath-tier-4-v2, value: 21.9512, stderr: 6.5446, effort: high, date: 2026-09-02}
  - {model: google/gemini-4-argon, benchmark: frontiermath-tier-4-v2, value: 78.0488, stderr: 6.5446, effort: high, date: 2026-10-13}
  - {model: google/gemini-4-carbon, benchmark: frontiermath-tier-4-v2, value: 95.122, stderr: 3.4059, effort: high, date: 2026-11-02}
  - {model: meta/muse-spark-1.3, benchmark: frontiermath-tier-4-v2, value: 41.4634, stderr: 7.7896, effort: xhigh, date: 2026-09-16}
  - {model: meta/muse-spark-1.3, benchmark: frontiermath-tier-4-v2, value: 46.3415, stderr: 7.8845, effort: max, date: 2026-09-18}
  - {model: meta/muse-spark-open-816b-a42b, benchmark: frontiermath-tier-4-v2, value: 31.7073, stderr: 7.3576, effort: xhigh, date: 2026-10-15}
  - {model: meta/muse-wonder-1.0, benchmark: frontiermath-tier-4-v2, value: 70.7317, stderr: 7.1941, effort: max, date: 2026-10-12}
  - {model: mistral/mistral-large-4-preview, benchmark: frontiermath-tier-4-v2, value: 26.8293, stderr: 7.0056, effort: high, date: 2026-10-12}
  - {model: moonshotai/kimi-k3.1-pro, benchmark: frontiermath-tier-4-v2, value: 65.8537, stderr: 7.4978, effort: max, conditions: served by together, date: 2026-11-06}
  - {model: openai/gpt-6-astra, benchmark: frontiermath-tier-4-v2, value: 97.6, stderr: 2.4, effort: high, date: 2026-08-30}
  - {model: openai/gpt-6-astra, benchmark: frontiermath-tier-4-v2, value: 87.8049, stderr: 5.174, effort: low, date: 2026-08-30}
  - {model: openai/gpt-6-astra, benchmark: frontiermath-tier-4-v2, value: 97.6, stderr: 2.4, effort: max, date: 2026-08-30}
  - {model: openai/gpt-6-astra, benchmark: frontiermath-tier-4-v2, value: 97.561, stderr: 2.439, effort: medium, date: 2026-08-30}
  - {model: openai/gpt-6-astra, benchmark: frontiermath-tier-4-v2, value: 82.9268, stderr: 5.9494, effort: none, date: 2026-08-30}
  - {model: openai/gpt-6-astra, benchmark: frontiermath-tier-4-v2, value: 97.6, stderr: 2.4, effort: xhigh, date: 2026-08-30}
  - {model: openai/gpt-6-luna, benchmark: frontiermath-tier-4-v2, value: 56.0976, stderr: 7.8467, effort: max, date: 2026-09-22}
  - {model: openai/gpt-6-sol, benchmark: frontiermath-tier-4-v2, value: 90, stderr: 5.174, effort: max, date: 2026-09-22}
  - {model: openai/gpt-6.1-sol, benchmark: frontiermath-tier-4-v2, value: 100, stderr: 0, effort: max, date: 2026-09-29}
  - {model: openai/gpt-6.1-terra, benchmark: frontiermath-tier-4-v2, value: 92.6829, stderr: 4.1175, effort: max, date: 2026-10-26}
  - {model: openai/gpt-6.2-astra, benchmark: frontiermath-tier-4-v2, value: 100, stderr: 0, effort: max, date: 2026-10-27}
  - {model: qwen/qwen3.8-max-0902, benchmark: frontiermath-tier-4-v2, value: 34.1463, stderr: 7.4978, effort: xhigh, date: 2026-09-02}
  - {model: x-ai/grok-4.6, benchmark: frontiermath-tier-4-v2, value: 31.7073, stderr: 7.3576, effort: xhigh, date: 2026-08-14}
  - {model: x-ai/grok-4.7, benchmark: frontiermath-tier-4-v2, value: 17.0732, stderr: 5.9494, effort: xhigh, date: 2026-09-22}
  - {model: zai/glm-5.3, benchmark: frontiermath-tier-4-v2, value: 29.2683, stderr: 7.1941, effort: max, date: 2026-08-25}
  - {model: zai/glm-5.3-flash, benchmark: frontiermath-tier-4-v2, value: 17.0732, stderr: 5.9494, effort: max, date: 2026-08-27}
