# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
source:
  title: Epoch AI (mirror)
  url: "https://doi.org/10.5281/zenodo.22177190"
  checked: 2026-08-09
  reporter: secondary
  note: Collected by Epoch AI from other leaderboards and reports.
scores:
  - {model: anthropic/claude-opus-4.7, benchmark: osworld-2.0, value: 13.9, effort: max}
  - {model: anthropic/claude-opus-4.7, benchmark: osworld-2.0, value: 18.2, effort: max}
  - {model: anthropic/claude-opus-4.8, benchmark: osworld-2.0, value: 18.52, effort: max}
  - {model: anthropic/claude-opus-4.8, benchmark: osworld-2.0, value: 20.6, effort: max}
  - {model: anthropic/claude-sonnet-4.6, benchmark: osworld-2.0, value: 8.3, effort: max}
  - {model: anthropic/claude-sonnet-4.6, benchmark: osworld-2.0, value: 9.3, effort: medium}
  - {model: minimax/minimax-m3, benchmark: osworld-2.0, value: 4.6}
  - {model: moonshotai/kimi-k2.6, benchmark: osworld-2.0, value: 4.6}
  - {model: openai/gpt-5.5, benchmark: osworld-2.0, value: 13, effort: xhigh}
  - {model: qwen/qwen3.7-plus, benchmark: osworld-2.0, value: 2.8}
