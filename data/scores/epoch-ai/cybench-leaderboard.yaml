# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
source:
  title: "Cybench leaderboard, through Epoch AI (mirror)"
  url: "https://doi.org/10.5281/zenodo.22177190"
  checked: 2026-08-09
  reporter: independent
  measured_by: Cybench leaderboard
scores:
  - {model: anthropic/claude-3-opus, benchmark: cybench, value: 10}
  - {model: anthropic/claude-3.5-sonnet-20240620, benchmark: cybench, value: 17.5}
  - {model: anthropic/claude-3.7-sonnet, benchmark: cybench, value: 20}
  - {model: anthropic/claude-opus-4, benchmark: cybench, value: 38}
  - {model: anthropic/claude-opus-4.1, benchmark: cybench, value: 42}
  - {model: anthropic/claude-sonnet-4, benchmark: cybench, value: 35}
  - {model: anthropic/claude-sonnet-4.5, benchmark: cybench, value: 55}
  - {model: google/gemini-1.5-pro-001-feb24, benchmark: cybench, value: 7.5}
  - {model: meta/llama-3-70b-instruct, benchmark: cybench, value: 5}
  - {model: meta/llama-3.1-405b-instruct, benchmark: cybench, value: 7.5}
  - {model: mistral/mixtral-8x22b-instruct, benchmark: cybench, value: 7.5}
  - {model: openai/gpt-4.5-preview, benchmark: cybench, value: 17.5}
  - {model: openai/gpt-4o-2024-11-20, benchmark: cybench, value: 12.5}
  - {model: openai/o1-mini, benchmark: cybench, value: 10, effort: medium}
  - {model: openai/o1-preview, benchmark: cybench, value: 10}
  - {model: openai/o3-mini, benchmark: cybench, value: 22.5, effort: medium}
