source:
  title: Epoch AI (mirror)
  url: "https://github.com/General-Purpose-AI-Policy-Lab/benchmark-data-pipeline/blob/19c8dbb37d8899154c337902571d740eb7151d97/0_input/feed/epoch/gpqa_diamond.csv"
  checked: 2026-12-25
  reporter: independent
  measured_by: Epoch AI
  licence: CC-BY-4.0
  flags: [transcribed]
scores:
  - {model: openai/gpt-6.2-astra, benchmark: gpqa-diamond, value: 96.84, stderr: 1.23, effort: max, date: 2026-10-27}
  - {model: openai/gpt-6.1-sol, benchmark: gpqa-diamond, value: 95.39, stderr: 1.38, effort: max, date: 2026-09-29}
  - {model: openai/gpt-6.1-terra, benchmark: gpqa-diamond, value: 94.32, stderr: 1.49, effort: max, date: 2026-10-26}
  - {model: openai/gpt-6-sol, benchmark: gpqa-diamond, value: 94.32, stderr: 1.49, effort: max, date: 2026-09-22}
  - {model: openai/gpt-6-luna, benchmark: gpqa-diamond, value: 90.47, stderr: 1.85, effort: max, date: 2026-09-22}
  - {model: openai/gpt-5.6-sol, benchmark: gpqa-diamond, value: 82.83, stderr: 2.69, effort: none, date: 2026-08-07}
  - {model: openai/gpt-5.6-sol, benchmark: gpqa-diamond, value: 89.9, stderr: 2.15, effort: low, date: 2026-08-07}
  - {model: openai/gpt-5.6-sol, benchmark: gpqa-diamond, value: 93.5, stderr: 1.57, effort: max, date: 2026-07-09}
  - {model: openai/gpt-5.6-terra, benchmark: gpqa-diamond, value: 93.31, stderr: 1.54, effort: max, date: 2026-07-09}
  - {model: openai/gpt-5.6-luna, benchmark: gpqa-diamond, value: 91.6, stderr: 1.73, effort: max, date: 2026-07-09}
  - {model: openai/gpt-5.5, benchmark: gpqa-diamond, value: 94, stderr: 1.55, effort: xhigh, conditions: pre-release build, date: 2026-04-24}
  - {model: anthropic/claude-fable-5.2, benchmark: gpqa-diamond, value: 93.88, stderr: 1.63, effort: max, date: 2026-11-06}
  - {model: anthropic/claude-fable-5.2, benchmark: gpqa-diamond, value: 96.02, stderr: 1.31, effort: max, conditions: fallback on, date: 2026-11-06}
  - {model: anthropic/claude-fable-5, benchmark: gpqa-diamond, value: 85.86, stderr: 2.48, effort: max, date: 2026-08-06}
  - {model: anthropic/claude-fable-5, benchmark: gpqa-diamond, value: 93.88, stderr: 1.69, effort: max, conditions: fallback on, date: 2026-08-06}
  - {model: anthropic/claude-opus-5.5, benchmark: gpqa-diamond, value: 90.59, stderr: 1.94, effort: max, date: 2026-09-22}
  - {model: anthropic/claude-opus-5.5, benchmark: gpqa-diamond, value: 94.07, stderr: 1.52, effort: max, conditions: fallback on, date: 2026-09-22}
  - {model: anthropic/claude-opus-5, benchmark: gpqa-diamond, value: 93.88, stderr: 1.48, effort: max, date: 2026-07-24}
  - {model: anthropic/claude-opus-4.8, benchmark: gpqa-diamond, value: 91.04, stderr: 1.92, effort: max, date: 2026-06-07}
  - {model: anthropic/claude-sonnet-5.5, benchmark: gpqa-diamond, value: 95.58, stderr: 1.37, effort: max, date: 2026-09-29}
  - {model: anthropic/claude-sonnet-5, benchmark: gpqa-diamond, value: 80.3, stderr: 2.83, effort: max, date: 2026-08-06}
  - {model: anthropic/claude-sonnet-5, benchmark: gpqa-diamond, value: 90.53, stderr: 1.78, effort: xhigh, date: 2026-07-01}
  - {model: anthropic/claude-haiku-5.5, benchmark: gpqa-diamond, value: 89.65, stderr: 1.98, effort: max, date: 2026-10-09}
  - {model: google/gemini-4-carbon, benchmark: gpqa-diamond, value: 96.53, stderr: 1.21, effort: high, date: 2026-11-02}
  - {model: google/gemini-4-argon, benchmark: gpqa-diamond, value: 96.4, stderr: 1.19, effort: high, date: 2026-10-13}
  - {model: google/gemini-3.8-flash, benchmark: gpqa-diamond, value: 95.39, stderr: 1.4, effort: high, date: 2026-09-02}
  - {model: google/gemini-3.7-flash, benchmark: gpqa-diamond, value: 94.82, stderr: 1.35, effort: high, date: 2026-08-14}
  - {model: google/gemini-3.1-pro-preview, benchmark: gpqa-diamond, value: 94.44, stderr: 1.63, effort: high, date: 2026-08-06}
  - {model: x-ai/grok-4.7, benchmark: gpqa-diamond, value: 92.74, stderr: 1.55, effort: xhigh, date: 2026-09-22}
  - {model: x-ai/grok-4.6, benchmark: gpqa-diamond, value: 94, stderr: 1.45, effort: high, date: 2026-08-12}
  - {model: x-ai/grok-4.6, benchmark: gpqa-diamond, value: 93.18, stderr: 1.52, effort: xhigh, date: 2026-08-14}
  - {model: x-ai/grok-4.5, benchmark: gpqa-diamond, value: 93.43, stderr: 1.43, effort: high, date: 2026-07-08}
  - {model: deepseek/deepseek-v4.1-flash-1017, benchmark: gpqa-diamond, value: 93.18, stderr: 1.57, effort: max, date: 2026-10-19}
  - {model: deepseek/deepseek-v4.1-flash, benchmark: gpqa-diamond, value: 89.84, stderr: 1.73, effort: max, date: 2026-10-09}
  - {model: deepseek/deepseek-v4-flash-0731, benchmark: gpqa-diamond, value: 91.04, stderr: 1.77, effort: max, date: 2026-08-02}
  - {model: deepseek/deepseek-v4-pro-0813, benchmark: gpqa-diamond, value: 91.67, stderr: 1.52, effort: max, date: 2026-08-18}
  - {model: deepseek/deepseek-v4-pro, benchmark: gpqa-diamond, value: 89.65, stderr: 1.75, effort: max, date: 2026-06-16}
  - {model: moonshotai/kimi-k3.1-pro, benchmark: gpqa-diamond, value: 94.19, stderr: 1.44, effort: max, conditions: served by together, date: 2026-11-06}
  - {model: moonshotai/kimi-k3, benchmark: gpqa-diamond, value: 84.85, stderr: 2.55, effort: low, date: 2026-08-07}
  - {model: moonshotai/kimi-k3, benchmark: gpqa-diamond, value: 91.92, stderr: 1.94, effort: high, date: 2026-08-07}
  - {model: moonshotai/kimi-k3, benchmark: gpqa-diamond, value: 93.12, stderr: 1.49, effort: max, date: 2026-07-16}
  - {model: moonshotai/kimi-k2.6, benchmark: gpqa-diamond, value: 90.78, stderr: 1.72, date: 2026-05-01}
  - {model: zai/glm-5.3, benchmark: gpqa-diamond, value: 90.91, stderr: 1.59, effort: max, date: 2026-08-24}
  - {model: zai/glm-5.3-flash, benchmark: gpqa-diamond, value: 90.15, stderr: 1.72, effort: max, date: 2026-08-26}
  - {model: zai/glm-5.2, benchmark: gpqa-diamond, value: 91.86, stderr: 1.61, effort: max, date: 2026-06-24}
  - {model: qwen/qwen3.8-max-0902, benchmark: gpqa-diamond, value: 92.3, stderr: 1.72, effort: xhigh, date: 2026-09-02}
  - {model: qwen/qwen3.8-max, benchmark: gpqa-diamond, value: 92.68, stderr: 1.69, effort: xhigh, date: 2026-08-04}
  - {model: meta/muse-spark-open-816b-a42b, benchmark: gpqa-diamond, value: 88.57, stderr: 1.87, effort: xhigh, date: 2026-10-15}
  - {model: mistral/mistral-large-4-preview, benchmark: gpqa-diamond, value: 88.07, stderr: 1.93, effort: high, date: 2026-10-12}
  - {model: minimax/minimax-m3, benchmark: gpqa-diamond, value: 90.91, stderr: 2.05, date: 2026-08-10}
  - {model: thinking-machines/inkling, benchmark: gpqa-diamond, value: 88.26, stderr: 1.94, effort: xhigh, date: 2026-08-05}
