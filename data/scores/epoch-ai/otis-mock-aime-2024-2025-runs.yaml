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
  - {model: anthropic/claude-fable-5.1, benchmark: otis-mock-aime-2024-2025, value: 100, stderr: 0, effort: max, date: 2026-09-01}
  - {model: anthropic/claude-fable-5.2, benchmark: otis-mock-aime-2024-2025, value: 99.7222, stderr: 0.2778, effort: max, date: 2026-11-06}
  - {model: anthropic/claude-haiku-5.5, benchmark: otis-mock-aime-2024-2025, value: 97.2222, stderr: 1.3109, effort: high, date: 2026-10-07}
  - {model: anthropic/claude-haiku-5.5, benchmark: otis-mock-aime-2024-2025, value: 98.8889, stderr: 0.5363, effort: xhigh, date: 2026-10-07}
  - {model: anthropic/claude-opus-5.5, benchmark: otis-mock-aime-2024-2025, value: 100, stderr: 0, effort: max, date: 2026-09-22}
  - {model: anthropic/claude-sonnet-5.5, benchmark: otis-mock-aime-2024-2025, value: 100, stderr: 0, effort: max, date: 2026-09-29}
  - {model: deepseek/deepseek-v4-pro-0813, benchmark: otis-mock-aime-2024-2025, value: 98.6111, stderr: 0.991, effort: max, date: 2026-08-18}
  - {model: deepseek/deepseek-v4.1-flash, benchmark: otis-mock-aime-2024-2025, value: 98.3333, stderr: 0.6406, effort: max, date: 2026-10-08}
  - {model: deepseek/deepseek-v4.1-flash-1017, benchmark: otis-mock-aime-2024-2025, value: 99.4444, stderr: 0.3883, effort: max, date: 2026-10-19}
  - {model: google/gemini-3.7-flash, benchmark: otis-mock-aime-2024-2025, value: 97.2222, stderr: 1.8587, effort: high, date: 2026-08-14}
  - {model: google/gemini-3.8-flash, benchmark: otis-mock-aime-2024-2025, value: 98.8889, stderr: 0.8724, effort: high, date: 2026-09-02}
  - {model: google/gemini-4-argon, benchmark: otis-mock-aime-2024-2025, value: 100, stderr: 0, effort: high, date: 2026-10-13}
  - {model: google/gemini-4-carbon, benchmark: otis-mock-aime-2024-2025, value: 100, stderr: 0, effort: high, date: 2026-11-02}
  - {model: meta/muse-spark-1.3, benchmark: otis-mock-aime-2024-2025, value: 99.1667, stderr: 0.6155, effort: xhigh, date: 2026-09-17}
  - {model: meta/muse-spark-open-816b-a42b, benchmark: otis-mock-aime-2024-2025, value: 98.0556, stderr: 1.2535, effort: xhigh, date: 2026-10-15}
  - {model: meta/muse-wonder-1.0, benchmark: otis-mock-aime-2024-2025, value: 99.4444, stderr: 0.3883, effort: max, date: 2026-10-12}
  - {model: mistral/mistral-large-4-0-oss, benchmark: otis-mock-aime-2024-2025, value: 99.4444, stderr: 0.3883, effort: high, date: 2026-11-02}
  - {model: mistral/mistral-large-4-preview, benchmark: otis-mock-aime-2024-2025, value: 98.3333, stderr: 0.6406, effort: high, date: 2026-10-12}
  - {model: moonshotai/kimi-k3.1-pro, benchmark: otis-mock-aime-2024-2025, value: 100, stderr: 0, effort: max, conditions: served by together, date: 2026-11-06}
  - {model: openai/gpt-6-astra, benchmark: otis-mock-aime-2024-2025, value: 100, stderr: 0, effort: max, date: 2026-08-30}
  - {model: openai/gpt-6-luna, benchmark: otis-mock-aime-2024-2025, value: 98.8889, stderr: 0.6674, effort: max, date: 2026-09-22}
  - {model: openai/gpt-6-sol, benchmark: otis-mock-aime-2024-2025, value: 100, stderr: 0, effort: max, date: 2026-09-22}
  - {model: openai/gpt-6.1-sol, benchmark: otis-mock-aime-2024-2025, value: 100, stderr: 0, effort: max, date: 2026-09-29}
  - {model: openai/gpt-6.1-terra, benchmark: otis-mock-aime-2024-2025, value: 100, stderr: 0, effort: max, date: 2026-10-26}
  - {model: openai/gpt-6.2-astra, benchmark: otis-mock-aime-2024-2025, value: 100, stderr: 0, effort: max, date: 2026-10-27}
  - {model: qwen/qwen3.8-max-0902, benchmark: otis-mock-aime-2024-2025, value: 100, stderr: 0, effort: xhigh, date: 2026-09-02}
  - {model: x-ai/grok-4.6, benchmark: otis-mock-aime-2024-2025, value: 97.7778, stderr: 0.9963, effort: high, date: 2026-08-12}
  - {model: x-ai/grok-4.6, benchmark: otis-mock-aime-2024-2025, value: 99.1667, stderr: 0.4701, effort: xhigh, date: 2026-08-14}
  - {model: x-ai/grok-4.7, benchmark: otis-mock-aime-2024-2025, value: 98.0556, stderr: 1.4299, effort: xhigh, date: 2026-09-22}
  - {model: zai/glm-5.3, benchmark: otis-mock-aime-2024-2025, value: 91.1111, stderr: 3.4548, effort: max, date: 2026-08-24}
  - {model: zai/glm-5.3-flash, benchmark: otis-mock-aime-2024-2025, value: 93.8889, stderr: 2.1622, effort: max, date: 2026-08-26}
