# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
source:
  title: Epoch AI (mirror)
  url: "https://doi.org/10.5281/zenodo.22177190"
  checked: 2026-08-09
  reporter: independent
  measured_by: Epoch AI
  licence: CC-BY-4.0
  note: "Errors, costs and agents come from a [copy of May 2026](https://github.com/feruiloba/miri-fellowship-inference-scaling/tree/69eb06927b242637a2f37af51fcbd7f13e338baa/data/eci/benchmark_data) with the same scores."
scores:
  - {model: anthropic/claude-3.7-sonnet, benchmark: swe-bench-verified, value: 60.9504, stderr: 2.2198, date: 2026-02-04}
  - {model: anthropic/claude-opus-4, benchmark: swe-bench-verified, value: 70.6612, stderr: 2.0718, date: 2026-02-06}
  - {model: anthropic/claude-opus-4.1, benchmark: swe-bench-verified, value: 73.3471, stderr: 2.0118, date: 2026-02-11}
  - {model: anthropic/claude-opus-4.5, benchmark: swe-bench-verified, value: 76.6529, stderr: 1.9249, date: 2026-02-05}
  - {model: anthropic/claude-opus-4.6, benchmark: swe-bench-verified, value: 75.6198, stderr: 1.9537, date: 2026-02-10}
  - {model: anthropic/claude-opus-4.6, benchmark: swe-bench-verified, value: 78.719, stderr: 1.8624, date: 2026-02-18}
  - {model: anthropic/claude-opus-4.7, benchmark: swe-bench-verified, value: 83.4711, stderr: 1.6901, effort: max, date: 2026-04-20}
  - {model: anthropic/claude-sonnet-4.5, benchmark: swe-bench-verified, value: 71.281, stderr: 2.0587, date: 2026-02-05}
  - {model: anthropic/claude-sonnet-4.6, benchmark: swe-bench-verified, value: 75.2066, stderr: 1.9648, date: 2026-02-21}
  - {model: deepseek/deepseek-v4-pro, benchmark: swe-bench-verified, value: 77.6398, effort: max}
  - {model: google/gemini-2.5-pro, benchmark: swe-bench-verified, value: 57.5569, stderr: 2.2513, date: 2026-02-13}
  - {model: google/gemini-3-flash-preview, benchmark: swe-bench-verified, value: 75.4132, stderr: 1.9593, date: 2026-02-18}
  - {model: google/gemini-3-pro-preview, benchmark: swe-bench-verified, value: 72.9339, stderr: 2.0216, date: 2026-02-13}
  - {model: google/gemini-3.1-pro-preview-customtools, benchmark: swe-bench-verified, value: 75.6198, stderr: 1.9537, date: 2026-02-24}
  - {model: google/gemini-3.5-flash, benchmark: swe-bench-verified, value: 79.3388, effort: high}
  - {model: moonshotai/kimi-k2.5, benchmark: swe-bench-verified, value: 73.7603, stderr: 2.0018, date: 2026-02-17}
  - {model: moonshotai/kimi-k2.6, benchmark: swe-bench-verified, value: 76.6529}
  - {model: openai/gpt-4.1, benchmark: swe-bench-verified, value: 48.5417, stderr: 2.2836, date: 2026-02-08}
  - {model: openai/gpt-4o-2024-11-20, benchmark: swe-bench-verified, value: 30.9917, stderr: 2.1043, date: 2026-02-11}
  - {model: openai/gpt-5, benchmark: swe-bench-verified, value: 71.4876, stderr: 2.0543, effort: medium, date: 2026-02-05}
  - {model: openai/gpt-5, benchmark: swe-bench-verified, value: 73.5537, stderr: 2.0068, effort: high, date: 2026-02-06}
  - {model: openai/gpt-5-mini, benchmark: swe-bench-verified, value: 64.6694, stderr: 2.175, effort: medium, date: 2026-02-01}
  - {model: openai/gpt-5.1, benchmark: swe-bench-verified, value: 65.9091, stderr: 2.1568, effort: high, date: 2026-02-17}
  - {model: openai/gpt-5.1, benchmark: swe-bench-verified, value: 67.9752, stderr: 2.123, effort: high, date: 2026-02-18}
  - {model: openai/gpt-5.2, benchmark: swe-bench-verified, value: 73.7603, stderr: 2.0018, effort: high, date: 2026-02-12}
  - {model: openai/gpt-5.3-codex, benchmark: swe-bench-verified, value: 74.7934, stderr: 1.9757, effort: high, date: 2026-02-25}
  - {model: openai/gpt-5.4, benchmark: swe-bench-verified, value: 76.8595, stderr: 1.9189, effort: high, date: 2026-03-06}
  - {model: openai/gpt-5.5, benchmark: swe-bench-verified, value: 80.5785, stderr: 1.8, effort: xhigh, conditions: pre-release build, date: 2026-04-24}
  - {model: openai/o3, benchmark: swe-bench-verified, value: 62.3188, stderr: 2.2072, effort: medium, date: 2026-02-12}
  - {model: qwen/qwen3.6-max-preview, benchmark: swe-bench-verified, value: 76.6529}
  - {model: qwen/qwen3.6-plus, benchmark: swe-bench-verified, value: 57.8512}
  - {model: qwen/qwen3.7-max, benchmark: swe-bench-verified, value: 77.2727}
  - {model: zai/glm-5, benchmark: swe-bench-verified, value: 72.0779, stderr: 2.0894, date: 2026-02-15}
  - {model: zai/glm-5.1, benchmark: swe-bench-verified, value: 74.17}
  - {model: zai/glm-5.2, benchmark: swe-bench-verified, value: 78.7, effort: max}
