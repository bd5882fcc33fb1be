source:
  title: Epoch AI (mirror)
  url: "https://github.com/General-Purpose-AI-Policy-Lab/benchmark-data-pipeline/blob/afeb41471454431341bb2dd73aa464d1754512d0/0_input/feed/epoch/frontiermath_tier_4_v2.csv"
  checked: 2026-12-25
  reporter: independent
  measured_by: Epoch AI
  licence: CC-BY-4.0
  flags: [transcribed]
scores:
  - {model: openai/gpt-6.1-sol, benchmark: frontiermath-tier-4-v2, value: 100, stderr: 0, effort: max, date: 2026-09-29}
  - {model: openai/gpt-6.1-terra, benchmark: frontiermath-tier-4-v2, value: 92.68, stderr: 4.12, effort: max, date: 2026-10-26}
  - {model: openai/gpt-6-astra, benchmark: frontiermath-tier-4-v2, value: 97.6, stderr: 2.4, effort: max, date: 2026-08-30}
  - {model: openai/gpt-6-sol, benchmark: frontiermath-tier-4-v2, value: 90, stderr: 5.17, effort: max, date: 2026-09-22}
  - {model: openai/gpt-6-luna, benchmark: frontiermath-tier-4-v2, value: 56.1, stderr: 7.85, effort: max, date: 2026-09-22}
  - {model: anthropic/claude-fable-5.2, benchmark: frontiermath-tier-4-v2, value: 100, stderr: 0, effort: max, date: 2026-11-06}
  - {model: anthropic/claude-fable-5.1, benchmark: frontiermath-tier-4-v2, value: 87.8, stderr: 5.17, effort: max, date: 2026-09-01}
  - {model: anthropic/claude-opus-5.5, benchmark: frontiermath-tier-4-v2, value: 95, stderr: 4.12, effort: max, date: 2026-09-22}
  - {model: anthropic/claude-opus-5, benchmark: frontiermath-tier-4-v2, value: 73.17, stderr: 7.01, effort: max, date: 2026-07-24}
  - {model: anthropic/claude-sonnet-5.5, benchmark: frontiermath-tier-4-v2, value: 80.49, stderr: 6.27, effort: max, date: 2026-09-29}
  - {model: anthropic/claude-haiku-5.5, benchmark: frontiermath-tier-4-v2, value: 46.34, stderr: 7.88, effort: max, date: 2026-10-07}
  - {model: google/gemini-4-carbon, benchmark: frontiermath-tier-4-v2, value: 95.12, stderr: 3.41, effort: high, date: 2026-11-02}
  - {model: google/gemini-4-argon, benchmark: frontiermath-tier-4-v2, value: 78.05, stderr: 6.54, effort: high, date: 2026-10-13}
  - {model: google/gemini-3.8-flash, benchmark: frontiermath-tier-4-v2, value: 21.95, stderr: 6.54, effort: high, date: 2026-09-02}
  - {model: google/gemini-3.7-flash, benchmark: frontiermath-tier-4-v2, value: 36.59, stderr: 7.62, effort: high, date: 2026-08-14}
  - {model: x-ai/grok-4.7, benchmark: frontiermath-tier-4-v2, value: 17.07, stderr: 5.95, effort: xhigh, date: 2026-09-22}
  - {model: x-ai/grok-4.6, benchmark: frontiermath-tier-4-v2, value: 31.71, stderr: 7.36, effort: xhigh, date: 2026-08-14}
  - {model: deepseek/deepseek-v4.1-flash-1017, benchmark: frontiermath-tier-4-v2, value: 46.34, stderr: 7.88, effort: max, date: 2026-10-19}
  - {model: deepseek/deepseek-v4.1-flash, benchmark: frontiermath-tier-4-v2, value: 26.83, stderr: 7.01, effort: max, date: 2026-10-08}
  - {model: deepseek/deepseek-v4-flash-0731, benchmark: frontiermath-tier-4-v2, value: 24.39, stderr: 6.79, effort: max, date: 2026-08-02}
  - {model: deepseek/deepseek-v4-pro-0813, benchmark: frontiermath-tier-4-v2, value: 26.83, stderr: 7.01, effort: max, date: 2026-08-19}
  - {model: moonshotai/kimi-k3.1-pro, benchmark: frontiermath-tier-4-v2, value: 65.85, stderr: 7.5, effort: max, conditions: served by together, date: 2026-11-06}
  - {model: moonshotai/kimi-k3, benchmark: frontiermath-tier-4-v2, value: 39.02, stderr: 7.71, effort: max, date: 2026-07-17}
  - {model: zai/glm-5.3, benchmark: frontiermath-tier-4-v2, value: 29.27, stderr: 7.19, effort: max, date: 2026-08-25}
  - {model: zai/glm-5.3-flash, benchmark: frontiermath-tier-4-v2, value: 17.07, stderr: 5.95, effort: max, date: 2026-08-27}
  - {model: qwen/qwen3.8-max-0902, benchmark: frontiermath-tier-4-v2, value: 34.15, stderr: 7.5, effort: xhigh, date: 2026-09-02}
  - {model: qwen/qwen3.8-max, benchmark: frontiermath-tier-4-v2, value: 46.34, stderr: 7.88, effort: xhigh, date: 2026-08-04}
  - {model: meta/muse-wonder-1.0, benchmark: frontiermath-tier-4-v2, value: 70.73, stderr: 7.19, effort: max, date: 2026-10-12}
  - {model: meta/muse-spark-1.3, benchmark: frontiermath-tier-4-v2, value: 46.34, stderr: 7.88, effort: max, date: 2026-09-18}
  - {model: meta/muse-spark-open-816b-a42b, benchmark: frontiermath-tier-4-v2, value: 31.71, stderr: 7.36, effort: xhigh, date: 2026-10-15}
  - {model: mistral/mistral-large-4-preview, benchmark: frontiermath-tier-4-v2, value: 26.83, stderr: 7.01, effort: high, date: 2026-10-12}
  - {model: thinking-machines/inkling, benchmark: frontiermath-tier-4-v2, value: 4.88, stderr: 3.41, effort: xhigh, date: 2026-08-06}
