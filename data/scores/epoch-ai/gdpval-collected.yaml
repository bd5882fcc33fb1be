# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
source:
  title: Epoch AI (mirror)
  url: "https://doi.org/10.5281/zenodo.22177190"
  checked: 2026-08-09
  reporter: secondary
  note: Collected by Epoch AI from other leaderboards and reports.
scores:
  - {model: anthropic/claude-opus-4.1, benchmark: gdpval, value: 43.6}
  - {model: anthropic/claude-opus-4.5, benchmark: gdpval, value: 45.5}
  - {model: anthropic/claude-sonnet-4.5, benchmark: gdpval, value: 42.5}
  - {model: google/gemini-2.5-pro, benchmark: gdpval, value: 23.3}
  - {model: google/gemini-3-pro-preview, benchmark: gdpval, value: 40.3}
  - {model: openai/gpt-4o-2024-11-20, benchmark: gdpval, value: 9.9}
  - {model: openai/gpt-5, benchmark: gdpval, value: 34.8, effort: medium}
  - {model: openai/gpt-5.2, benchmark: gdpval, value: 49.7, effort: none}
  - {model: openai/o3, benchmark: gdpval, value: 30.8, effort: medium}
  - {model: openai/o4-mini, benchmark: gdpval, value: 25.3, effort: high}
  - {model: x-ai/grok-4, benchmark: gdpval, value: 21.1, effort: high}
