source:
  title: Epoch AI (mirror)
  url: "https://github.com/feruiloba/miri-fellowship-inference-scaling/blob/69eb06927b242637a2f37af51fcbd7f13e338baa/data/eci/benchmark_data/otis_mock_aime_2024_2025.csv"
  checked: 2026-12-25
  reporter: independent
  measured_by: Epoch AI
  licence: CC-BY-4.0
scores:
  - {model: openai/gpt-5.5, benchmark: otis-mock-aime-2024-2025, value: 100, stderr: 0, effort: xhigh, conditions: pre-release build, date: 2026-04-24}
  - {model: openai/gpt-5, benchmark: otis-mock-aime-2024-2025, value: 91.39, stderr: 3.66, effort: high, date: 2025-10-29}
  - {model: openai/gpt-oss-120b, benchmark: otis-mock-aime-2024-2025, value: 88.89, stderr: 4.46, effort: high, date: 2025-12-11}
  - {model: google/gemini-3.1-pro-preview, benchmark: otis-mock-aime-2024-2025, value: 95.6, stderr: 3.1, date: 2026-02-20}
  - {model: deepseek/deepseek-r1, benchmark: otis-mock-aime-2024-2025, value: 53.33, stderr: 7.52, date: 2025-02-26}
  - {model: deepseek/deepseek-v3, benchmark: otis-mock-aime-2024-2025, value: 15.83, stderr: 4.34, date: 2025-02-25}
