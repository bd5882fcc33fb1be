# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
source:
  title: Epoch AI (mirror)
  url: "https://doi.org/10.5281/zenodo.22177190"
  checked: 2026-08-09
  reporter: secondary
  note: Collected by Epoch AI from other leaderboards and reports.
scores:
  - {model: anthropic/claude-opus-4.5, benchmark: cl-bench, value: 21.1}
  - {model: anthropic/claude-opus-4.6, benchmark: cl-bench, value: 20.7}
  - {model: deepseek/deepseek-v3.2, benchmark: cl-bench, value: 12.4}
  - {model: deepseek/deepseek-v3.2-exp, benchmark: cl-bench, value: 13.2, effort: thinking}
  - {model: google/gemini-3-pro-preview, benchmark: cl-bench, value: 15.8}
  - {model: google/gemini-3.1-pro-preview, benchmark: cl-bench, value: 20.8}
  - {model: minimax/minimax-m2.5, benchmark: cl-bench, value: 11.4}
  - {model: moonshotai/kimi-k2-thinking, benchmark: cl-bench, value: 11.9}
  - {model: moonshotai/kimi-k2-thinking, benchmark: cl-bench, value: 17.6}
  - {model: moonshotai/kimi-k2.5, benchmark: cl-bench, value: 19.3}
  - {model: openai/gpt-5.1, benchmark: cl-bench, value: 21.1}
  - {model: openai/gpt-5.1, benchmark: cl-bench, value: 23.7, effort: high}
  - {model: openai/gpt-5.2, benchmark: cl-bench, value: 18.2}
  - {model: openai/gpt-5.2, benchmark: cl-bench, value: 18.1, effort: high}
  - {model: openai/gpt-5.4, benchmark: cl-bench, value: 27.9, effort: xhigh}
  - {model: openai/o3, benchmark: cl-bench, value: 17.8, effort: high}
  - {model: qwen/qwen3-max, benchmark: cl-bench, value: 14.5}
  - {model: qwen/qwen3.5-plus, benchmark: cl-bench, value: 19.8}
  - {model: qwen/qwen3.6-plus, benchmark: cl-bench, value: 20.3}
  - {model: xiaomi/mimo-v2-pro, benchmark: cl-bench, value: 15.7}
  - {model: zai/glm-4.7, benchmark: cl-bench, value: 15.9}
  - {model: zai/glm-5, benchmark: cl-bench, value: 18.7}
