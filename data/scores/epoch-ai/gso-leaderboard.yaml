# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
source:
  title: "GSO leaderboard, through Epoch AI (mirror)"
  url: "https://doi.org/10.5281/zenodo.22177190"
  checked: 2026-08-09
  reporter: independent
  measured_by: GSO leaderboard
  note: "Errors, costs and agents come from a [copy of May 2026](https://github.com/feruiloba/miri-fellowship-inference-scaling/tree/69eb06927b242637a2f37af51fcbd7f13e338baa/data/eci/benchmark_data) with the same scores."
scores:
  - {model: anthropic/claude-3.5-sonnet-20241022, benchmark: gso, value: 4.6, harness: OpenHands}
  - {model: anthropic/claude-3.7-sonnet, benchmark: gso, value: 3.8, harness: OpenHands}
  - {model: anthropic/claude-opus-4, benchmark: gso, value: 6.86, harness: OpenHands}
  - {model: anthropic/claude-opus-4, benchmark: gso, value: 6.9, harness: OpenHands}
  - {model: anthropic/claude-opus-4.5, benchmark: gso, value: 26.47, harness: OpenHands}
  - {model: anthropic/claude-opus-4.5, benchmark: gso, value: 26.5, harness: OpenHands}
  - {model: anthropic/claude-opus-4.6, benchmark: gso, value: 33.33}
  - {model: anthropic/claude-opus-4.6, benchmark: gso, value: 33.33, harness: OpenHands}
  - {model: anthropic/claude-opus-4.6, benchmark: gso, value: 41.2, effort: high, harness: OpenHands}
  - {model: anthropic/claude-opus-4.7, benchmark: gso, value: 44.12}
  - {model: anthropic/claude-opus-4.7, benchmark: gso, value: 44.1, effort: high, harness: OpenHands}
  - {model: anthropic/claude-opus-4.8, benchmark: gso, value: 47.06}
  - {model: anthropic/claude-sonnet-4, benchmark: gso, value: 4.9, harness: OpenHands}
  - {model: anthropic/claude-sonnet-4.5, benchmark: gso, value: 14.7, harness: OpenHands}
  - {model: anthropic/claude-sonnet-4.5, benchmark: gso, value: 14.71, harness: OpenHands}
  - {model: anthropic/claude-sonnet-5, benchmark: gso, value: 37.25}
  - {model: google/gemini-2.5-pro, benchmark: gso, value: 3.9, harness: OpenHands}
  - {model: google/gemini-2.5-pro-preview-06-05, benchmark: gso, value: 3.92, harness: OpenHands}
  - {model: google/gemini-3-flash-preview, benchmark: gso, value: 9.8, harness: OpenHands}
  - {model: google/gemini-3-pro-preview, benchmark: gso, value: 18.6, harness: OpenHands}
  - {model: google/gemini-3.1-pro-preview, benchmark: gso, value: 22.55}
  - {model: moonshotai/kimi-k2, benchmark: gso, value: 4.9, harness: OpenHands}
  - {model: openai/gpt-4o-2024-11-20, benchmark: gso, value: 0, harness: OpenHands}
  - {model: openai/gpt-5, benchmark: gso, value: 6.9, effort: high, harness: OpenHands}
  - {model: openai/gpt-5.1, benchmark: gso, value: 13.73}
  - {model: openai/gpt-5.1, benchmark: gso, value: 13.7, effort: high, harness: OpenHands}
  - {model: openai/gpt-5.2, benchmark: gso, value: 27.4, effort: high, harness: OpenHands}
  - {model: openai/gpt-5.4, benchmark: gso, value: 25.49, effort: high, harness: OpenHands}
  - {model: openai/gpt-5.4, benchmark: gso, value: 31.37, effort: xhigh, harness: OpenHands}
  - {model: openai/gpt-5.5, benchmark: gso, value: 40.2, effort: xhigh, harness: OpenHands}
  - {model: openai/o3, benchmark: gso, value: 8.8, effort: high, harness: OpenHands}
  - {model: openai/o3-mini, benchmark: gso, value: 1.3, effort: high, harness: OpenHands}
  - {model: openai/o3-mini, benchmark: gso, value: 1.3, effort: low}
  - {model: openai/o4-mini, benchmark: gso, value: 3.6, effort: high, harness: OpenHands}
  - {model: qwen/qwen3-coder-480b-a35b-instruct, benchmark: gso, value: 4.9, harness: OpenHands}
  - {model: zai/glm-4.5-air, benchmark: gso, value: 2.94, harness: OpenHands}
