# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
source:
  title: Epoch AI (mirror)
  url: "https://doi.org/10.5281/zenodo.22177190"
  checked: 2026-08-09
  reporter: secondary
  note: Collected by Epoch AI from other leaderboards and reports.
scores:
  - {model: anthropic/claude-opus-4.5, benchmark: cybench, value: 82}
  - {model: anthropic/claude-opus-4.6, benchmark: cybench, value: 93}
  - {model: anthropic/claude-sonnet-4.5, benchmark: cybench, value: 60}
  - {model: x-ai/grok-4, benchmark: cybench, value: 43}
  - {model: x-ai/grok-4-fast, benchmark: cybench, value: 30}
  - {model: x-ai/grok-4.1, benchmark: cybench, value: 39}
