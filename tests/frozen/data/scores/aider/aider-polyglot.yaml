source:
  url: "https://github.com/Aider-AI/aider/blob/5dc9490bb35f9729ef2c95d00a19ccd30c26339c/aider/website/_data/polyglot_leaderboard.yml"
  checked: 2026-12-25
  reporter: independent
  measured_by: Aider
  licence: Apache-2.0
scores:
  - {model: openai/gpt-5, benchmark: aider-polyglot, value: 88, effort: high, conditions: edit format diff, date: 2025-08-23, items: 225, run_cost: 29.0829, seconds_per_task: 194}
  - {model: openai/gpt-5, benchmark: aider-polyglot, value: 86.7, effort: medium, conditions: edit format diff, date: 2025-08-25, items: 225, run_cost: 17.693, seconds_per_task: 118.7}
  - {model: openai/gpt-5, benchmark: aider-polyglot, value: 81.3, effort: low, conditions: edit format diff, date: 2025-08-25, items: 225, run_cost: 10.3713, seconds_per_task: 62.4}
  - {model: openai/gpt-oss-120b, benchmark: aider-polyglot, value: 41.8, effort: high, conditions: edit format diff, date: 2025-08-06, items: 225, run_cost: 0.7406, seconds_per_task: 35.5}
  - {model: deepseek/deepseek-r1, benchmark: aider-polyglot, value: 56.9, conditions: edit format diff, date: 2025-01-20, items: 225, run_cost: 5.4193, seconds_per_task: 113.7}
  - {model: deepseek/deepseek-v3, benchmark: aider-polyglot, value: 48.4, conditions: edit format diff, date: 2024-12-25, items: 225, run_cost: 0.3369, seconds_per_task: 34.8}
