source:
  title: Epoch AI (mirror)
  url: "https://github.com/General-Purpose-AI-Policy-Lab/benchmark-data-pipeline/blob/19c8dbb37d8899154c337902571d740eb7151d97/0_input/feed/epoch/otis_mock_aime_2024_2025.csv"
  checked: 2026-12-25
  reporter: independent
  measured_by: Epoch AI
  licence: CC-BY-4.0
  flags: [transcribed]
scores:
  - {model: openai/gpt-6.2-astra, benchmark: otis-mock-aime-2024-2025, value: 100, stderr: 0, effort: max, date: 2026-10-27}
  - {model: openai/gpt-6.1-sol, benchmark: otis-mock-aime-2024-2025, value: 100, stderr: 0, effort: max, date: 2026-09-29}
  - {model: openai/gpt-6.1-terra, benchmark: otis-mock-aime-2024-2025, value: 100, stderr: 0, effort: max, date: 2026-10-26}
  - {model: openai/gpt-6-sol, benchmark: otis-mock-aime-2024-2025, value: 100, stderr: 0, effort: max, date: 2026-09-22}
  - {model: openai/gpt-6-luna, benchmark: otis-mock-aime-2024-2025, value: 98.89, stderr: 0.67, effort: max, date: 2026-09-22}
  - {model: anthropic/claude-fable-5.2, benchmark: otis-mock-aime-2024-2025, value: 99.72, stderr: 0.28, effort: max, date: 2026-11-06}
  - {model: anthropic/claude-fable-5.1, benchmark: otis-mock-aime-2024-2025, value: 100, stderr: 0, effort: max, date: 2026-09-01}
  - {model: anthropic/claude-opus-5.5, benchmark: otis-mock-aime-2024-2025, value: 100, stderr: 0, effort: max, date: 2026-09-22}
  - {model: anthropic/claude-sonnet-5.5, benchmark: otis-mock-aime-2024-2025, value: 100, stderr: 0, effort: max, date: 2026-09-29}
  - {model: anthropic/claude-haiku-5.5, benchmark: otis-mock-aime-2024-2025, value: 98.89, stderr: 0.54, effort: xhigh, date: 2026-10-07}
  - {model: google/gemini-4-carbon, benchmark: otis-mock-aime-2024-2025, value: 100, stderr: 0, effort: high, date: 2026-11-02}
  - {model: google/gemini-4-argon, benchmark: otis-mock-aime-2024-2025, value: 100, stderr: 0, effort: high, date: 2026-10-13}
  - {model: google/gemini-3.8-flash, benchmark: otis-mock-aime-2024-2025, value: 98.89, stderr: 0.87, effort: high, date: 2026-09-02}
  - {model: x-ai/grok-4.7, benchmark: otis-mock-aime-2024-2025, value: 98.06, stderr: 1.43, effort: xhigh, date: 2026-09-22}
  - {model: deepseek/deepseek-v4.1-flash-1017, benchmark: otis-mock-aime-2024-2025, value: 99.44, stderr: 0.39, effort: max, date: 2026-10-19}
  - {model: deepseek/deepseek-v4.1-flash, benchmark: otis-mock-aime-2024-2025, value: 98.33, stderr: 0.64, effort: max, date: 2026-10-08}
  - {model: moonshotai/kimi-k3.1-pro, benchmark: otis-mock-aime-2024-2025, value: 100, stderr: 0, effort: max, conditions: served by together, date: 2026-11-06}
  - {model: qwen/qwen3.8-max-0902, benchmark: otis-mock-aime-2024-2025, value: 100, stderr: 0, effort: xhigh, date: 2026-09-02}
  - {model: meta/muse-wonder-1.0, benchmark: otis-mock-aime-2024-2025, value: 99.44, stderr: 0.39, effort: max, date: 2026-10-12}
  - {model: meta/muse-spark-1.3, benchmark: otis-mock-aime-2024-2025, value: 99.17, stderr: 0.62, effort: xhigh, date: 2026-09-17}
  - {model: meta/muse-spark-open-816b-a42b, benchmark: otis-mock-aime-2024-2025, value: 98.06, stderr: 1.25, effort: xhigh, date: 2026-10-15}
  - {model: mistral/mistral-large-4-preview, benchmark: otis-mock-aime-2024-2025, value: 98.33, stderr: 0.64, effort: high, date: 2026-10-12}
