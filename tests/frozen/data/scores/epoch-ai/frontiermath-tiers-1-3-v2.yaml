source:
  title: Epoch AI (mirror)
  url: "https://github.com/General-Purpose-AI-Policy-Lab/benchmark-data-pipeline/blob/19c8dbb37d8899154c337902571d740eb7151d97/0_input/feed/epoch/frontiermath_tiers_1_3_v2.csv"
  checked: 2026-12-25
  reporter: independent
  measured_by: Epoch AI
  licence: CC-BY-4.0
  flags: [transcribed]
scores:
  - {model: openai/gpt-6.2-astra, benchmark: frontiermath-tiers-1-3-v2, value: 92.63, stderr: 1.55, effort: max, date: 2026-10-27}
  - {model: openai/gpt-6.1-sol, benchmark: frontiermath-tiers-1-3-v2, value: 93.68, stderr: 1.44, effort: max, date: 2026-09-29}
  - {model: openai/gpt-6.1-terra, benchmark: frontiermath-tiers-1-3-v2, value: 90.88, stderr: 1.71, effort: max, date: 2026-10-26}
  - {model: openai/gpt-6-astra, benchmark: frontiermath-tiers-1-3-v2, value: 93.68, stderr: 1.44, effort: max, date: 2026-08-30}
  - {model: openai/gpt-6-sol, benchmark: frontiermath-tiers-1-3-v2, value: 89.82, stderr: 1.79, effort: max, date: 2026-09-22}
  - {model: openai/gpt-6-luna, benchmark: frontiermath-tiers-1-3-v2, value: 78.95, stderr: 2.42, effort: max, date: 2026-09-22}
  - {model: openai/gpt-5.6-terra, benchmark: frontiermath-tiers-1-3-v2, value: 85.96, stderr: 2.06, effort: max, date: 2026-07-09}
  - {model: openai/gpt-5.6-luna, benchmark: frontiermath-tiers-1-3-v2, value: 82.11, stderr: 2.27, effort: max, date: 2026-07-09}
  - {model: anthropic/claude-fable-5.2, benchmark: frontiermath-tiers-1-3-v2, value: 95.09, stderr: 1.28, effort: max, date: 2026-11-06}
  - {model: anthropic/claude-fable-5.1, benchmark: frontiermath-tiers-1-3-v2, value: 90.18, stderr: 1.77, effort: max, date: 2026-09-01}
  - {model: anthropic/claude-opus-5.5, benchmark: frontiermath-tiers-1-3-v2, value: 91.23, stderr: 1.68, effort: max, date: 2026-09-22}
  - {model: anthropic/claude-opus-5, benchmark: frontiermath-tiers-1-3-v2, value: 85.61, stderr: 2.08, effort: max, date: 2026-07-24}
  - {model: anthropic/claude-sonnet-5.5, benchmark: frontiermath-tiers-1-3-v2, value: 88.77, stderr: 1.87, effort: max, date: 2026-09-29}
  - {model: anthropic/claude-haiku-5.5, benchmark: frontiermath-tiers-1-3-v2, value: 75.09, stderr: 2.57, effort: max, date: 2026-10-07}
  - {model: google/gemini-4-carbon, benchmark: frontiermath-tiers-1-3-v2, value: 90.53, stderr: 1.74, effort: high, date: 2026-11-02}
  - {model: google/gemini-4-argon, benchmark: frontiermath-tiers-1-3-v2, value: 85.96, stderr: 2.06, effort: high, date: 2026-10-13}
  - {model: google/gemini-3.8-flash, benchmark: frontiermath-tiers-1-3-v2, value: 68.42, stderr: 2.76, effort: high, date: 2026-09-02}
  - {model: google/gemini-3.7-flash, benchmark: frontiermath-tiers-1-3-v2, value: 71.58, stderr: 2.68, effort: high, date: 2026-08-14}
  - {model: x-ai/grok-4.7, benchmark: frontiermath-tiers-1-3-v2, value: 52.98, stderr: 2.96, effort: xhigh, date: 2026-09-22}
  - {model: x-ai/grok-4.6, benchmark: frontiermath-tiers-1-3-v2, value: 65.96, stderr: 2.81, effort: xhigh, date: 2026-08-14}
  - {model: deepseek/deepseek-v4.1-flash-1017, benchmark: frontiermath-tiers-1-3-v2, value: 71.23, stderr: 2.69, effort: max, date: 2026-10-19}
  - {model: deepseek/deepseek-v4.1-flash, benchmark: frontiermath-tiers-1-3-v2, value: 67.37, stderr: 2.78, effort: max, date: 2026-10-08}
  - {model: deepseek/deepseek-v4-flash-0731, benchmark: frontiermath-tiers-1-3-v2, value: 57.54, stderr: 2.93, effort: max, date: 2026-08-02}
  - {model: deepseek/deepseek-v4-pro-0813, benchmark: frontiermath-tiers-1-3-v2, value: 64.56, stderr: 2.84, effort: max, date: 2026-08-19}
  - {model: moonshotai/kimi-k3.1-pro, benchmark: frontiermath-tiers-1-3-v2, value: 78.25, stderr: 2.45, effort: max, conditions: served by together, date: 2026-11-06}
  - {model: moonshotai/kimi-k3, benchmark: frontiermath-tiers-1-3-v2, value: 72.18, stderr: 2.66, effort: max, date: 2026-07-17}
  - {model: zai/glm-5.3, benchmark: frontiermath-tiers-1-3-v2, value: 68.77, stderr: 2.75, effort: max, date: 2026-08-25}
  - {model: zai/glm-5.3-flash, benchmark: frontiermath-tiers-1-3-v2, value: 55.79, stderr: 2.95, effort: max, date: 2026-08-27}
  - {model: qwen/qwen3.8-max-0902, benchmark: frontiermath-tiers-1-3-v2, value: 65.61, stderr: 2.82, effort: xhigh, date: 2026-09-02}
  - {model: qwen/qwen3.8-max, benchmark: frontiermath-tiers-1-3-v2, value: 74.74, stderr: 2.58, effort: xhigh, date: 2026-08-04}
  - {model: meta/muse-wonder-1.0, benchmark: frontiermath-tiers-1-3-v2, value: 82.11, stderr: 2.27, effort: max, date: 2026-10-12}
  - {model: meta/muse-spark-1.3, benchmark: frontiermath-tiers-1-3-v2, value: 74.04, stderr: 2.6, effort: max, date: 2026-09-18}
  - {model: meta/muse-spark-open-816b-a42b, benchmark: frontiermath-tiers-1-3-v2, value: 69.82, stderr: 2.72, effort: xhigh, date: 2026-10-15}
  - {model: mistral/mistral-large-4-preview, benchmark: frontiermath-tiers-1-3-v2, value: 58.6, stderr: 2.92, effort: high, date: 2026-10-12}
  - {model: thinking-machines/inkling, benchmark: frontiermath-tiers-1-3-v2, value: 33.33, stderr: 2.8, effort: xhigh, date: 2026-08-06}
