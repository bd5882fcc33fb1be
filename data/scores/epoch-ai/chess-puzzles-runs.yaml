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
  - {model: anthropic/claude-fable-5.1, benchmark: chess-puzzles, value: 48, stderr: 5.0212, effort: max, date: 2026-10-13}
  - {model: anthropic/claude-fable-5.2, benchmark: chess-puzzles, value: 79, stderr: 4.0936, effort: max, date: 2026-11-06}
  - {model: anthropic/claude-haiku-5.5, benchmark: chess-puzzles, value: 24, stderr: 4.2923, effort: low, date: 2026-10-13}
  - {model: anthropic/claude-haiku-5.5, benchmark: chess-puzzles, value: 55, stderr: 5, effort: max, date: 2026-10-13}
  - {model: anthropic/claude-opus-5.5, benchmark: chess-puzzles, value: 67, stderr: 4.7258, effort: max, date: 2026-10-13}
  - {model: anthropic/claude-sonnet-5.5, benchmark: chess-puzzles, value: 59, stderr: 4.9431, effort: max, date: 2026-10-13}
  - {model: deepseek/deepseek-v4-pro-0813, benchmark: chess-puzzles, value: 46, stderr: 5.0091, effort: max, date: 2026-10-13}
  - {model: deepseek/deepseek-v4.1-flash, benchmark: chess-puzzles, value: 48, stderr: 5.0212, effort: max, date: 2026-10-13}
  - {model: deepseek/deepseek-v4.1-flash-1017, benchmark: chess-puzzles, value: 46, stderr: 5.0091, effort: max, date: 2026-10-19}
  - {model: google/gemini-3.7-flash, benchmark: chess-puzzles, value: 66, stderr: 4.761, effort: high, date: 2026-10-13}
  - {model: google/gemini-3.8-flash, benchmark: chess-puzzles, value: 58, stderr: 4.9604, effort: high, date: 2026-10-13}
  - {model: google/gemini-4-argon, benchmark: chess-puzzles, value: 59, stderr: 4.9431, effort: high, date: 2026-10-13}
  - {model: google/gemini-4-carbon, benchmark: chess-puzzles, value: 78, stderr: 4.1633, effort: high, date: 2026-11-02}
  - {model: meta/muse-spark-1.3, benchmark: chess-puzzles, value: 37, stderr: 4.8524, effort: max, date: 2026-10-13}
  - {model: meta/muse-spark-1.3, benchmark: chess-puzzles, value: 34, stderr: 4.761, effort: xhigh, date: 2026-10-13}
  - {model: mistral/mistral-large-4-0-oss, benchmark: chess-puzzles, value: 29, stderr: 4.5605, effort: high, date: 2026-11-02}
  - {model: mistral/mistral-large-4-preview, benchmark: chess-puzzles, value: 33, stderr: 4.7258, effort: high, date: 2026-10-15}
  - {model: moonshotai/kimi-k3.1-pro, benchmark: chess-puzzles, value: 45, stderr: 5, effort: max, conditions: served by together, date: 2026-11-06}
  - {model: openai/gpt-6-astra, benchmark: chess-puzzles, value: 74, stderr: 4.4084, effort: max, date: 2026-10-13}
  - {model: openai/gpt-6-astra, benchmark: chess-puzzles, value: 76, stderr: 4.2923, effort: promax, date: 2026-10-15}
  - {model: openai/gpt-6-luna, benchmark: chess-puzzles, value: 36, stderr: 4.8242, effort: max, date: 2026-10-13}
  - {model: openai/gpt-6-sol, benchmark: chess-puzzles, value: 56, stderr: 4.9889, effort: max, date: 2026-10-13}
  - {model: openai/gpt-6.1-sol, benchmark: chess-puzzles, value: 68, stderr: 4.6883, effort: max, date: 2026-10-13}
  - {model: openai/gpt-6.2-astra, benchmark: chess-puzzles, value: 78, stderr: 4.1633, effort: max, date: 2026-10-27}
  - {model: qwen/qwen3.8-max-0902, benchmark: chess-puzzles, value: 37, stderr: 4.8524, effort: xhigh, date: 2026-10-13}
  - {model: x-ai/grok-4.6, benchmark: chess-puzzles, value: 33, stderr: 4.7258, effort: high, date: 2026-10-13}
  - {model: x-ai/grok-4.6, benchmark: chess-puzzles, value: 33, stderr: 4.7258, effort: xhigh, date: 2026-10-13}
  - {model: x-ai/grok-4.7, benchmark: chess-puzzles, value: 41, stderr: 4.9431, effort: xhigh, date: 2026-10-13}
  - {model: zai/glm-5.3, benchmark: chess-puzzles, value: 37, stderr: 4.8524, effort: max, date: 2026-10-13}
  - {model: zai/glm-5.3-flash, benchmark: chess-puzzles, value: 21, stderr: 4.0936, effort: max, date: 2026-10-13}
