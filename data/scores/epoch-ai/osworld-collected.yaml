# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
source:
  title: Epoch AI (mirror)
  url: "https://doi.org/10.5281/zenodo.22177190"
  checked: 2026-08-09
  reporter: secondary
  note: "Collected by Epoch AI from other leaderboards and reports. Errors, costs and agents come from a [copy of May 2026](https://github.com/feruiloba/miri-fellowship-inference-scaling/tree/69eb06927b242637a2f37af51fcbd7f13e338baa/data/eci/benchmark_data) with the same scores."
scores:
  - {model: anthropic/claude-3.7-sonnet, benchmark: osworld, value: 35.6, harness: claude-3-7-sonnet-20250219 (100 steps)}
  - {model: anthropic/claude-3.7-sonnet, benchmark: osworld, value: 27.1, harness: claude-3-7-sonnet-20250219 (15 steps)}
  - {model: anthropic/claude-3.7-sonnet, benchmark: osworld, value: 35.8, harness: claude-3-7-sonnet-20250219 (50 steps)}
  - {model: anthropic/claude-opus-4.5, benchmark: osworld, value: 66.3, harness: Claude Opus 4.5}
  - {model: anthropic/claude-sonnet-4, benchmark: osworld, value: 41.4, harness: claude-4-sonnet-20250514 (100 steps)}
  - {model: anthropic/claude-sonnet-4, benchmark: osworld, value: 31.2, harness: claude-4-sonnet-20250514 (15 steps)}
  - {model: anthropic/claude-sonnet-4, benchmark: osworld, value: 43.9, harness: claude-4-sonnet-20250514 (50 steps)}
  - {model: anthropic/claude-sonnet-4.5, benchmark: osworld, value: 62.9, harness: claude-sonnet-4-5-20250929 (100 steps)}
  - {model: anthropic/claude-sonnet-4.5, benchmark: osworld, value: 42.9, harness: claude-sonnet-4-5-20250929 (15 steps)}
  - {model: anthropic/claude-sonnet-4.5, benchmark: osworld, value: 58.1, harness: claude-sonnet-4-5-20250929 (50 steps)}
  - {model: anthropic/claude-sonnet-4.6, benchmark: osworld, value: 72.1}
  - {model: moonshotai/kimi-k2.5, benchmark: osworld, value: 63.3, harness: Kimi-K2.5}
  - {model: openai/o3, benchmark: osworld, value: 23, effort: medium, harness: o3 (100 steps)}
  - {model: openai/o3, benchmark: osworld, value: 9.1, effort: medium, harness: o3 (15 steps)}
  - {model: openai/o3, benchmark: osworld, value: 17.2, effort: medium, harness: o3 (50 steps)}
  - {model: qwen/qwen2.5-vl-72b-instruct, benchmark: osworld, value: 5, harness: qwen2.5-vl-72b-instruct (100 steps)}
  - {model: qwen/qwen2.5-vl-72b-instruct, benchmark: osworld, value: 4.4, harness: qwen2.5-vl-72b-instruct (15 steps)}
