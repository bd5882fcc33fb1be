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
  - {model: anthropic/claude-fable-5.1, benchmark: mystery-game-puzzles, value: 58, stderr: 4.9604, effort: max, date: 2026-09-01}
  - {model: anthropic/claude-fable-5.2, benchmark: mystery-game-puzzles, value: 90, stderr: 3.0151, effort: max, date: 2026-11-06}
  - {model: anthropic/claude-haiku-5.5, benchmark: mystery-game-puzzles, value: 30, stderr: 4.6057, effort: max, date: 2026-10-07}
  - {model: anthropic/claude-opus-5.5, benchmark: mystery-game-puzzles, value: 71, stderr: 4.5605, effort: max, date: 2026-09-29}
  - {model: anthropic/claude-sonnet-5.5, benchmark: mystery-game-puzzles, value: 65, stderr: 4.7937, effort: max, date: 2026-09-29}
  - {model: deepseek/deepseek-v4-pro-0813, benchmark: mystery-game-puzzles, value: 43, stderr: 4.9757, effort: max, date: 2026-08-19}
  - {model: deepseek/deepseek-v4.1-flash, benchmark: mystery-game-puzzles, value: 43, stderr: 4.9757, effort: max, date: 2026-10-08}
  - {model: deepseek/deepseek-v4.1-flash-1017, benchmark: mystery-game-puzzles, value: 49, stderr: 5.0242, effort: max, date: 2026-10-19}
  - {model: google/gemini-3.7-flash, benchmark: mystery-game-puzzles, value: 37, stderr: 4.8524, effort: high, date: 2026-08-14}
  - {model: google/gemini-3.8-flash, benchmark: mystery-game-puzzles, value: 47, stderr: 5.0161, effort: high, date: 2026-09-02}
  - {model: google/gemini-4-argon, benchmark: mystery-game-puzzles, value: 64, stderr: 4.8242, effort: high, date: 2026-10-13}
  - {model: google/gemini-4-carbon, benchmark: mystery-game-puzzles, value: 73, stderr: 4.462, effort: high, date: 2026-11-02}
  - {model: meta/muse-spark-1.3, benchmark: mystery-game-puzzles, value: 14.1414, stderr: 3.5199, effort: xhigh, date: 2026-09-16}
  - {model: meta/muse-spark-1.3, benchmark: mystery-game-puzzles, value: 25, stderr: 4.464, effort: max, date: 2026-09-18}
  - {model: meta/muse-wonder-1.0, benchmark: mystery-game-puzzles, value: 51, stderr: 5.0242, effort: max, date: 2026-10-14}
  - {model: mistral/mistral-large-4-0-oss, benchmark: mystery-game-puzzles, value: 20, stderr: 4.0202, effort: high, date: 2026-11-02}
  - {model: mistral/mistral-large-4-preview, benchmark: mystery-game-puzzles, value: 17, stderr: 3.7753, effort: high, date: 2026-10-13}
  - {model: moonshotai/kimi-k3.1-pro, benchmark: mystery-game-puzzles, value: 42, stderr: 4.9604, effort: max, conditions: served by together, date: 2026-11-06}
  - {model: openai/gpt-6-astra, benchmark: mystery-game-puzzles, value: 84, stderr: 3.6845, effort: max, date: 2026-08-30}
  - {model: openai/gpt-6-luna, benchmark: mystery-game-puzzles, value: 7, stderr: 2.5643, effort: max, date: 2026-09-22}
  - {model: openai/gpt-6-sol, benchmark: mystery-game-puzzles, value: 56, stderr: 4.9889, effort: max, date: 2026-09-22}
  - {model: openai/gpt-6.1-sol, benchmark: mystery-game-puzzles, value: 80, stderr: 4.0202, effort: max, date: 2026-09-29}
  - {model: openai/gpt-6.1-terra, benchmark: mystery-game-puzzles, value: 74, stderr: 4.4084, effort: max, date: 2026-10-26}
  - {model: openai/gpt-6.2-astra, benchmark: mystery-game-puzzles, value: 95, stderr: 2.1904, effort: max, date: 2026-10-27}
  - {model: x-ai/grok-4.6, benchmark: mystery-game-puzzles, value: 34, stderr: 4.761, effort: xhigh, date: 2026-08-14}
  - {model: x-ai/grok-4.7, benchmark: mystery-game-puzzles, value: 29, stderr: 4.5605, effort: xhigh, date: 2026-09-22}
  - {model: zai/glm-5.3, benchmark: mystery-game-puzzles, value: 33, stderr: 4.7258, effort: max, date: 2026-08-30}
  - {model: zai/glm-5.3-flash, benchmark: mystery-game-puzzles, value: 8, stderr: 2.7266, effort: max, date: 2026-08-28}
