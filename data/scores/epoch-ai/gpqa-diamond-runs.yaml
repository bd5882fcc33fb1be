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
  - {model: anthropic/claude-fable-5.2, benchmark: gpqa-diamond, value: 93.8763, stderr: 1.6253, effort: max, date: 2026-11-06}
  - {model: anthropic/claude-fable-5.2, benchmark: gpqa-diamond, value: 96.0227, stderr: 1.3139, effort: max, conditions: fallback on, date: 2026-11-06}
  - {model: anthropic/claude-haiku-5.5, benchmark: gpqa-diamond, value: 89.6465, stderr: 1.9774, effort: max, date: 2026-10-09}
  - {model: anthropic/claude-opus-5.5, benchmark: gpqa-diamond, value: 90.5934, stderr: 1.9434, effort: max, date: 2026-09-22}
  - {model: anthropic/claude-opus-5.5, benchmark: gpqa-diamond, value: 94.0657, stderr: 1.5208, effort: max, conditions: fallback on, date: 2026-09-22}
  - {model: anthropic/claude-sonnet-5.5, benchmark: gpqa-diamond, value: 95.5808, stderr: 1.371, effort: max, date: 2026-09-29}
  - {model: deepseek/deepseek-v4-pro-0813, benchmark: gpqa-diamond, value: 91.6667, stderr: 1.5243, effort: max, date: 2026-08-18}
  - {model: deepseek/deepseek-v4.1-flash, benchmark: gpqa-diamond, value: 89.8359, stderr: 1.7288, effort: max, date: 2026-10-09}
  - {model: deepseek/deepseek-v4.1-flash-1017, benchmark: gpqa-diamond, value: 93.1818, stderr: 1.5671, effort: max, date: 2026-10-19}
  - {model: google/gemini-3.7-flash, benchmark: gpqa-diamond, value: 94.8232, stderr: 1.3457, effort: high, date: 2026-08-14}
  - {model: google/gemini-3.8-flash, benchmark: gpqa-diamond, value: 95.3914, stderr: 1.4011, effort: high, date: 2026-09-02}
  - {model: google/gemini-4-argon, benchmark: gpqa-diamond, value: 96.4015, stderr: 1.1918, effort: high, date: 2026-10-13}
  - {model: google/gemini-4-carbon, benchmark: gpqa-diamond, value: 96.5278, stderr: 1.2071, effort: high, date: 2026-11-02}
  - {model: meta/muse-spark-open-816b-a42b, benchmark: gpqa-diamond, value: 88.5732, stderr: 1.8706, effort: xhigh, date: 2026-10-15}
  - {model: mistral/mistral-large-4-0-oss, benchmark: gpqa-diamond, value: 90.1515, stderr: 1.8114, effort: high, date: 2026-11-02}
  - {model: mistral/mistral-large-4-preview, benchmark: gpqa-diamond, value: 88.0682, stderr: 1.9328, effort: high, date: 2026-10-12}
  - {model: moonshotai/kimi-k3.1-pro, benchmark: gpqa-diamond, value: 94.1919, stderr: 1.4394, effort: max, conditions: served by together, date: 2026-11-06}
  - {model: openai/gpt-6-astra, benchmark: gpqa-diamond, value: 95.7702, stderr: 1.3697, effort: max, date: 2026-08-30}
  - {model: openai/gpt-6-luna, benchmark: gpqa-diamond, value: 90.4672, stderr: 1.8537, effort: max, date: 2026-09-22}
  - {model: openai/gpt-6-sol, benchmark: gpqa-diamond, value: 94.3182, stderr: 1.4939, effort: max, date: 2026-09-22}
  - {model: openai/gpt-6.1-sol, benchmark: gpqa-diamond, value: 95.3914, stderr: 1.3781, effort: max, date: 2026-09-29}
  - {model: openai/gpt-6.1-terra, benchmark: gpqa-diamond, value: 94.3182, stderr: 1.4912, effort: max, date: 2026-10-26}
  - {model: openai/gpt-6.2-astra, benchmark: gpqa-diamond, value: 96.8434, stderr: 1.2262, effort: max, date: 2026-10-27}
  - {model: qwen/qwen3.8-max-0902, benchmark: gpqa-diamond, value: 92.298, stderr: 1.725, effort: xhigh, date: 2026-09-02}
  - {model: x-ai/grok-4.6, benchmark: gpqa-diamond, value: 94.0025, stderr: 1.448, effort: high, date: 2026-08-12}
  - {model: x-ai/grok-4.6, benchmark: gpqa-diamond, value: 93.1818, stderr: 1.5204, effort: xhigh, date: 2026-08-14}
  - {model: x-ai/grok-4.7, benchmark: gpqa-diamond, value: 92.7399, stderr: 1.5506, effort: xhigh, date: 2026-09-22}
  - {model: zai/glm-5.3, benchmark: gpqa-diamond, value: 90.9091, stderr: 1.5852, effort: max, date: 2026-08-24}
  - {model: zai/glm-5.3-flash, benchmark: gpqa-diamond, value: 90.1515, stderr: 1.7183, effort: max, date: 2026-08-26}
