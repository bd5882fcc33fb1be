# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
source:
  title: Epoch AI (mirror)
  url: "https://doi.org/10.5281/zenodo.22177190"
  checked: 2026-08-09
  reporter: secondary
  note: Collected by Epoch AI from other leaderboards and reports.
scores:
  - {model: anthropic/claude-opus-4.6, benchmark: cl-bench-life, value: 13.6}
  - {model: anthropic/claude-opus-4.6, benchmark: cl-bench-life, value: 17, effort: high}
  - {model: deepseek/deepseek-v3.2, benchmark: cl-bench-life, value: 7.4}
  - {model: deepseek/deepseek-v3.2-exp, benchmark: cl-bench-life, value: 9.5, effort: thinking}
  - {model: deepseek/deepseek-v4-pro, benchmark: cl-bench-life, value: 13.5, effort: high}
  - {model: google/gemini-3.1-pro-preview, benchmark: cl-bench-life, value: 16.9}
  - {model: minimax/minimax-m2.5, benchmark: cl-bench-life, value: 6.3}
  - {model: moonshotai/kimi-k2.5, benchmark: cl-bench-life, value: 13.2}
  - {model: openai/gpt-5.1, benchmark: cl-bench-life, value: 17.3, effort: high}
  - {model: openai/gpt-5.4, benchmark: cl-bench-life, value: 13.8}
  - {model: openai/gpt-5.4, benchmark: cl-bench-life, value: 19.3, effort: high}
  - {model: openai/gpt-5.4, benchmark: cl-bench-life, value: 21.7, effort: xhigh}
  - {model: openai/gpt-5.5, benchmark: cl-bench-life, value: 22.2, effort: high}
  - {model: qwen/qwen3.5-plus, benchmark: cl-bench-life, value: 12.4}
  - {model: xiaomi/mimo-v2-pro, benchmark: cl-bench-life, value: 6.9}
  - {model: zai/glm-4.7, benchmark: cl-bench-life, value: 10.9}
