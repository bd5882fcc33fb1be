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
  - {model: anthropic/claude-fable-5.1, benchmark: frontiermath-tiers-1-3-v2, value: 90.1754, stderr: 1.7662, effort: max, date: 2026-09-01}
  - {model: anthropic/claude-fable-5.2, benchmark: frontiermath-tiers-1-3-v2, value: 95.0877, stderr: 1.2825, effort: max, date: 2026-11-06}
  - {model: anthropic/claude-haiku-5.5, benchmark: frontiermath-tiers-1-3-v2, value: 75.0877, stderr: 2.5664, effort: max, date: 2026-10-07}
  - {model: anthropic/claude-opus-5.5, benchmark: frontiermath-tiers-1-3-v2, value: 91.2281, stderr: 1.6786, effort: max, date: 2026-09-22}
  - {model: anthropic/claude-sonnet-5.5, benchmark: frontiermath-tiers-1-3-v2, value: 88.7719, stderr: 1.8734, effort: max, date: 2026-09-29}
  - {model: deepseek/deepseek-v4-pro-0813, benchmark: frontiermath-tiers-1-3-v2, value: 64.5614, stderr: 2.8383, effort: max, date: 2026-08-19}
  - {model: deepseek/deepseek-v4.1-flash, benchmark: frontiermath-tiers-1-3-v2, value: 67.3684, stderr: 2.7822, effort: max, date: 2026-10-08}
  - {model: deepseek/deepseek-v4.1-flash-1017, benchmark: frontiermath-tiers-1-3-v2, value: 71.2281, stderr: 2.6863, effort: max, date: 2026-10-19}
  - {model: google/gemini-3.7-flash, benchmark: frontiermath-tiers-1-3-v2, value: 71.5789, stderr: 2.6764, effort: high, date: 2026-08-14}
  - {model: google/gemini-3.8-flash, benchmark: frontiermath-tiers-1-3-v2, value: 68.4211, stderr: 2.7583, effort: high, date: 2026-09-02}
  - {model: google/gemini-4-argon, benchmark: frontiermath-tiers-1-3-v2, value: 85.9649, stderr: 2.0611, effort: high, date: 2026-10-13}
  - {model: google/gemini-4-carbon, benchmark: frontiermath-tiers-1-3-v2, value: 90.5263, stderr: 1.7378, effort: high, date: 2026-11-02}
  - {model: meta/muse-spark-1.3, benchmark: frontiermath-tiers-1-3-v2, value: 74.386, stderr: 2.5902, effort: xhigh, date: 2026-09-16}
  - {model: meta/muse-spark-1.3, benchmark: frontiermath-tiers-1-3-v2, value: 74.0351, stderr: 2.6017, effort: max, date: 2026-09-18}
  - {model: meta/muse-spark-open-816b-a42b, benchmark: frontiermath-tiers-1-3-v2, value: 69.8246, stderr: 2.7238, effort: xhigh, date: 2026-10-15}
  - {model: meta/muse-wonder-1.0, benchmark: frontiermath-tiers-1-3-v2, value: 82.1053, stderr: 2.2745, effort: max, date: 2026-10-12}
  - {model: mistral/mistral-large-4-preview, benchmark: frontiermath-tiers-1-3-v2, value: 58.5965, stderr: 2.9228, effort: high, date: 2026-10-12}
  - {model: moonshotai/kimi-k3.1-pro, benchmark: frontiermath-tiers-1-3-v2, value: 78.2456, stderr: 2.4482, effort: max, conditions: served by together, date: 2026-11-06}
  - {model: openai/gpt-6-astra, benchmark: frontiermath-tiers-1-3-v2, value: 93.6842, stderr: 1.4434, effort: max, date: 2026-08-30}
  - {model: openai/gpt-6-luna, benchmark: frontiermath-tiers-1-3-v2, value: 78.9474, stderr: 2.4192, effort: max, date: 2026-09-22}
  - {model: openai/gpt-6-sol, benchmark: frontiermath-tiers-1-3-v2, value: 89.8246, stderr: 1.794, effort: max, date: 2026-09-22}
  - {model: openai/gpt-6.1-sol, benchmark: frontiermath-tiers-1-3-v2, value: 93.6842, stderr: 1.4434, effort: max, date: 2026-09-29}
  - {model: openai/gpt-6.1-terra, benchmark: frontiermath-tiers-1-3-v2, value: 90.8772, stderr: 1.7086, effort: max, date: 2026-10-26}
  - {model: openai/gpt-6.2-astra, benchmark: frontiermath-tiers-1-3-v2, value: 92.6316, stderr: 1.5503, effort: max, date: 2026-10-27}
  - {model: qwen/qwen3.8-max-0902, benchmark: frontiermath-tiers-1-3-v2, value: 65.614, stderr: 2.8186, effort: xhigh, date: 2026-09-02}
  - {model: x-ai/grok-4.6, benchmark: frontiermath-tiers-1-3-v2, value: 65.9649, stderr: 2.8116, effort: xhigh, date: 2026-08-14}
  - {model: x-ai/grok-4.7, benchmark: frontiermath-tiers-1-3-v2, value: 52.9825, stderr: 2.9617, effort: xhigh, date: 2026-09-22}
  - {model: zai/glm-5.3, benchmark: frontiermath-tiers-1-3-v2, value: 68.7719, stderr: 2.7499, effort: max, date: 2026-08-25}
  - {model: zai/glm-5.3-flash, benchmark: frontiermath-tiers-1-3-v2, value: 55.7895, stderr: 2.947, effort: max, date: 2026-08-27}
