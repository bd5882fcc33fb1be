# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
source:
  title: Epoch AI (mirror)
  url: "https://doi.org/10.5281/zenodo.22177190"
  checked: 2026-08-09
  reporter: independent
  measured_by: Epoch AI
  licence: CC-BY-4.0
scores:
  - {model: anthropic/claude-fable-5, benchmark: mystery-game-puzzles, value: 52, effort: max}
  - {model: anthropic/claude-opus-4.1, benchmark: mystery-game-puzzles, value: 21, effort: "24K tokens"}
  - {model: anthropic/claude-opus-4.5, benchmark: mystery-game-puzzles, value: 22, effort: "48K tokens"}
  - {model: anthropic/claude-opus-4.6, benchmark: mystery-game-puzzles, value: 15}
  - {model: anthropic/claude-opus-4.6, benchmark: mystery-game-puzzles, value: 7, effort: low}
  - {model: anthropic/claude-opus-4.6, benchmark: mystery-game-puzzles, value: 25, effort: max}
  - {model: anthropic/claude-opus-4.7, benchmark: mystery-game-puzzles, value: 13}
  - {model: anthropic/claude-opus-4.7, benchmark: mystery-game-puzzles, value: 28, effort: max}
  - {model: anthropic/claude-opus-4.8, benchmark: mystery-game-puzzles, value: 36, effort: max}
  - {model: anthropic/claude-opus-4.8, benchmark: mystery-game-puzzles, value: 31, effort: xhigh}
  - {model: anthropic/claude-opus-5, benchmark: mystery-game-puzzles, value: 37}
  - {model: anthropic/claude-opus-5, benchmark: mystery-game-puzzles, value: 59, effort: max}
  - {model: anthropic/claude-sonnet-4.5, benchmark: mystery-game-puzzles, value: 17, effort: "48K tokens"}
  - {model: anthropic/claude-sonnet-4.6, benchmark: mystery-game-puzzles, value: 14}
  - {model: anthropic/claude-sonnet-4.6, benchmark: mystery-game-puzzles, value: 16, effort: low}
  - {model: anthropic/claude-sonnet-5, benchmark: mystery-game-puzzles, value: 16}
  - {model: anthropic/claude-sonnet-5, benchmark: mystery-game-puzzles, value: 35, effort: max}
  - {model: google/gemini-3-flash-preview, benchmark: mystery-game-puzzles, value: 20, effort: high}
  - {model: google/gemini-3-flash-preview, benchmark: mystery-game-puzzles, value: 26, effort: low}
  - {model: google/gemini-3-flash-preview, benchmark: mystery-game-puzzles, value: 25, effort: minimal}
  - {model: google/gemini-3.1-pro-preview, benchmark: mystery-game-puzzles, value: 34, effort: high}
  - {model: google/gemini-3.1-pro-preview, benchmark: mystery-game-puzzles, value: 29, effort: low}
  - {model: google/gemini-3.1-pro-preview, benchmark: mystery-game-puzzles, value: 32, effort: medium}
  - {model: google/gemini-3.5-flash, benchmark: mystery-game-puzzles, value: 32, effort: high}
  - {model: google/gemini-3.5-flash, benchmark: mystery-game-puzzles, value: 28, effort: low}
  - {model: google/gemini-3.5-flash-lite, benchmark: mystery-game-puzzles, value: 19, effort: low}
  - {model: google/gemini-3.5-flash-lite, benchmark: mystery-game-puzzles, value: 12, effort: minimal}
  - {model: google/gemini-3.6-flash, benchmark: mystery-game-puzzles, value: 30, effort: high}
  - {model: google/gemini-3.6-flash, benchmark: mystery-game-puzzles, value: 23, effort: low}
  - {model: google/gemini-3.6-flash, benchmark: mystery-game-puzzles, value: 25, effort: minimal}
  - {model: moonshotai/kimi-k2.6, benchmark: mystery-game-puzzles, value: 18}
  - {model: moonshotai/kimi-k3, benchmark: mystery-game-puzzles, value: 26, effort: max}
  - {model: openai/gpt-5.4, benchmark: mystery-game-puzzles, value: 37, effort: xhigh}
  - {model: openai/gpt-5.5, benchmark: mystery-game-puzzles, value: 52, effort: high}
  - {model: openai/gpt-5.5, benchmark: mystery-game-puzzles, value: 32, effort: none}
  - {model: openai/gpt-5.5, benchmark: mystery-game-puzzles, value: 56, effort: xhigh}
  - {model: openai/gpt-5.6-luna, benchmark: mystery-game-puzzles, value: 21, effort: max}
  - {model: openai/gpt-5.6-sol, benchmark: mystery-game-puzzles, value: 58, effort: max}
  - {model: openai/gpt-5.6-terra, benchmark: mystery-game-puzzles, value: 35, effort: max}
  - {model: qwen/qwen3.5-flash, benchmark: mystery-game-puzzles, value: 15, effort: none}
  - {model: qwen/qwen3.5-plus, benchmark: mystery-game-puzzles, value: 16}
  - {model: qwen/qwen3.5-plus, benchmark: mystery-game-puzzles, value: 15, effort: none}
  - {model: qwen/qwen3.6-flash, benchmark: mystery-game-puzzles, value: 14, effort: none}
  - {model: qwen/qwen3.6-max-preview, benchmark: mystery-game-puzzles, value: 16, effort: none}
  - {model: qwen/qwen3.6-plus, benchmark: mystery-game-puzzles, value: 27, effort: none}
  - {model: qwen/qwen3.7-max, benchmark: mystery-game-puzzles, value: 32}
  - {model: qwen/qwen3.8-max, benchmark: mystery-game-puzzles, value: 38, effort: xhigh}
