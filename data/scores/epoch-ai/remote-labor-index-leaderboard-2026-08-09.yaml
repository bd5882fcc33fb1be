# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
source:
  title: "Remote Labor Index leaderboard, through Epoch AI (mirror)"
  url: "https://doi.org/10.5281/zenodo.22177190"
  checked: 2026-08-09
  reporter: independent
  measured_by: Remote Labor Index leaderboard
scores:
  - {model: anthropic/claude-fable-5, benchmark: remote-labor-index, value: 15.8}
  - {model: anthropic/claude-fable-5, benchmark: remote-labor-index, value: 16.1}
  - {model: anthropic/claude-opus-4.5, benchmark: remote-labor-index, value: 3.75}
  - {model: anthropic/claude-opus-4.6, benchmark: remote-labor-index, value: 4.17}
  - {model: anthropic/claude-opus-4.8, benchmark: remote-labor-index, value: 8.33}
  - {model: anthropic/claude-sonnet-4.5, benchmark: remote-labor-index, value: 2.08}
  - {model: google/gemini-2.5-pro-preview-06-05, benchmark: remote-labor-index, value: 0.83}
  - {model: google/gemini-3-pro-preview, benchmark: remote-labor-index, value: 1.25}
  - {model: openai/gpt-5, benchmark: remote-labor-index, value: 1.67}
  - {model: openai/gpt-5.2, benchmark: remote-labor-index, value: 2.08}
  - {model: openai/gpt-5.2, benchmark: remote-labor-index, value: 2.502, effort: medium}
  - {model: openai/gpt-5.5, benchmark: remote-labor-index, value: 6.25}
