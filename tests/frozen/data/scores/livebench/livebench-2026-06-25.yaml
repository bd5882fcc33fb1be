source:
  url: "https://github.com/LiveBench/new-livebench/blob/5b4fdee06377576868759337d29b05dec4eed3e9/public/table_2026_06_25.csv"
  checked: 2026-12-25
  reporter: independent
  measured_by: LiveBench
scores:
  - {model: openai/gpt-5.6-sol, benchmark: livebench-2026-06-25, value: 81.05, effort: max, date: 2026-08-22, items: 1270, cost_per_task: 0.4178, run_cost: 530.59}
  - {model: openai/gpt-5.6-terra, benchmark: livebench-2026-06-25, value: 77.94, effort: max, date: 2026-08-22, items: 1270, cost_per_task: 0.2743, run_cost: 348.33}
  - {model: openai/gpt-5.6-luna, benchmark: livebench-2026-06-25, value: 73.56, effort: max, date: 2026-08-22, items: 1270, cost_per_task: 0.1246, run_cost: 158.26}
  - {model: openai/gpt-5.5, benchmark: livebench-2026-06-25, value: 80.19, effort: xhigh, date: 2026-08-22, items: 1270, cost_per_task: 0.3485, run_cost: 442.54}
  - {model: anthropic/claude-fable-5, benchmark: livebench-2026-06-25, value: 82.97, effort: max, date: 2026-08-22, items: 1270, cost_per_task: 1.1939, run_cost: 1516.26}
  - {model: anthropic/claude-opus-5, benchmark: livebench-2026-06-25, value: 80.08, effort: max, date: 2026-08-22, items: 1271, cost_per_task: 0.5599, run_cost: 711.68}
  - {model: anthropic/claude-opus-4.8, benchmark: livebench-2026-06-25, value: 76.22, effort: max, date: 2026-08-22, items: 1270, cost_per_task: 0.7491, run_cost: 951.32}
  - {model: anthropic/claude-sonnet-5, benchmark: livebench-2026-06-25, value: 76.04, effort: xhigh, date: 2026-08-22, items: 1270, cost_per_task: 0.3842, run_cost: 487.96}
  - {model: google/gemini-3.7-flash, benchmark: livebench-2026-06-25, value: 78.83, effort: high, date: 2026-08-22, items: 1270, cost_per_task: 0.1238, run_cost: 157.28}
  - {model: google/gemini-3.1-pro-preview, benchmark: livebench-2026-06-25, value: 76.95, effort: high, date: 2026-08-22, items: 1270, cost_per_task: 0.22, run_cost: 279.39}
  - {model: x-ai/grok-4.6, benchmark: livebench-2026-06-25, value: 78.04, date: 2026-08-22, items: 1270, cost_per_task: 0.1614, run_cost: 204.95}
  - {model: x-ai/grok-4.5, benchmark: livebench-2026-06-25, value: 75.77, date: 2026-08-22, items: 1270, cost_per_task: 0.0995, run_cost: 126.37}
  - {model: deepseek/deepseek-v4-flash-0731, benchmark: livebench-2026-06-25, value: 74.17, date: 2026-08-22, items: 1270, cost_per_task: 0.0442, run_cost: 56.13}
  - {model: deepseek/deepseek-v4-flash, benchmark: livebench-2026-06-25, value: 65.48, date: 2026-08-22, items: 1270, cost_per_task: 0.0105, run_cost: 13.38}
  - {model: deepseek/deepseek-v4-pro-0813, benchmark: livebench-2026-06-25, value: 77.44, date: 2026-08-22, items: 1270, cost_per_task: 0.0342, run_cost: 43.49}
  - {model: deepseek/deepseek-v4-pro, benchmark: livebench-2026-06-25, value: 71.57, date: 2026-08-22, items: 1270, cost_per_task: 0.0357, run_cost: 45.3}
  - {model: moonshotai/kimi-k3, benchmark: livebench-2026-06-25, value: 79.19, date: 2026-08-22, items: 1270, cost_per_task: 0.2758, run_cost: 350.22}
  - {model: moonshotai/kimi-k2.6, benchmark: livebench-2026-06-25, value: 70.54, conditions: thinking on, date: 2026-08-22, items: 1270, cost_per_task: 0.119, run_cost: 151.13}
  - {model: zai/glm-5.2, benchmark: livebench-2026-06-25, value: 73.16, date: 2026-08-22, items: 1270, cost_per_task: 0.1644, run_cost: 208.83}
  - {model: qwen/qwen3.8-max, benchmark: livebench-2026-06-25, value: 78.46, date: 2026-08-22, items: 1270, cost_per_task: 0.2158, run_cost: 274.05}
  - {model: minimax/minimax-m3, benchmark: livebench-2026-06-25, value: 67.26, date: 2026-08-22, items: 1270, cost_per_task: 0.0401, run_cost: 50.99}
  - {model: thinking-machines/inkling, benchmark: livebench-2026-06-25, value: 71.92, effort: xhigh, date: 2026-08-22, items: 1270, cost_per_task: 0.2229, run_cost: 283.11}
