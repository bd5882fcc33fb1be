# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
source:
  title: "Surface Evolver Bench leaderboard, through Epoch AI (mirror)"
  url: "https://doi.org/10.5281/zenodo.22177190"
  checked: 2026-08-09
  reporter: independent
  measured_by: Surface Evolver Bench leaderboard
scores:
  - {model: anthropic/claude-fable-5, benchmark: surface-evolver-bench, value: 95, effort: high}
  - {model: anthropic/claude-opus-4.8, benchmark: surface-evolver-bench, value: 87.5, effort: high}
  - {model: anthropic/claude-opus-4.8, benchmark: surface-evolver-bench, value: 66.25, effort: none}
  - {model: anthropic/claude-sonnet-5, benchmark: surface-evolver-bench, value: 60, effort: medium}
  - {model: arcee/trinity-large-thinking, benchmark: surface-evolver-bench, value: 15.625}
  - {model: deepseek/deepseek-v4-pro, benchmark: surface-evolver-bench, value: 40, effort: high}
  - {model: google/gemini-3.5-flash, benchmark: surface-evolver-bench, value: 58.125, effort: medium}
  - {model: google/gemma-4-31b-it, benchmark: surface-evolver-bench, value: 30.625}
  - {model: meta/muse-spark-1.1, benchmark: surface-evolver-bench, value: 52.5, effort: high}
  - {model: minimax/minimax-m3, benchmark: surface-evolver-bench, value: 53.125}
  - {model: mistral/mistral-medium-2604, benchmark: surface-evolver-bench, value: 26.875}
  - {model: moonshotai/kimi-k2.7-code, benchmark: surface-evolver-bench, value: 48.75}
  - {model: moonshotai/kimi-k3, benchmark: surface-evolver-bench, value: 95}
  - {model: moonshotai/kimi-k3, benchmark: surface-evolver-bench, value: 93, effort: max}
  - {model: openai/gpt-5.5, benchmark: surface-evolver-bench, value: 88.125, effort: high}
  - {model: openai/gpt-5.5, benchmark: surface-evolver-bench, value: 81.25, effort: medium}
  - {model: openai/gpt-5.6-luna, benchmark: surface-evolver-bench, value: 60, effort: medium}
  - {model: openai/gpt-5.6-sol, benchmark: surface-evolver-bench, value: 93.125, effort: xhigh}
  - {model: openai/gpt-5.6-terra, benchmark: surface-evolver-bench, value: 83.75, effort: xhigh}
  - {model: openai/gpt-oss-120b, benchmark: surface-evolver-bench, value: 25}
  - {model: qwen/qwen3.6-35b-a3b, benchmark: surface-evolver-bench, value: 44.375}
  - {model: x-ai/grok-4.5, benchmark: surface-evolver-bench, value: 74.375, effort: high}
  - {model: zai/glm-5.2, benchmark: surface-evolver-bench, value: 55.625, effort: high}
