# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
source:
  title: "Aider, through Epoch AI (mirror)"
  url: "https://doi.org/10.5281/zenodo.22177190"
  checked: 2026-08-09
  reporter: independent
  measured_by: Aider
  note: "Errors, costs and agents come from a [copy of May 2026](https://github.com/feruiloba/miri-fellowship-inference-scaling/tree/69eb06927b242637a2f37af51fcbd7f13e338baa/data/eci/benchmark_data) with the same scores."
scores:
  - {model: "01-ai/yi-lightning", benchmark: aider-polyglot, value: 12.9, conditions: edit format whole}
  - {model: anthropic/claude-3.5-haiku, benchmark: aider-polyglot, value: 28, conditions: edit format diff, cost_per_task: 0.027}
  - {model: anthropic/claude-3.5-sonnet-20241022, benchmark: aider-polyglot, value: 51.6, conditions: edit format diff, cost_per_task: 0.0640444}
  - {model: anthropic/claude-3.7-sonnet, benchmark: aider-polyglot, value: 60.4, conditions: edit format diff, cost_per_task: 0.079}
  - {model: anthropic/claude-3.7-sonnet, benchmark: aider-polyglot, value: 64.9, effort: "32K tokens", conditions: edit format diff, cost_per_task: 0.16}
  - {model: anthropic/claude-opus-4, benchmark: aider-polyglot, value: 70.7, conditions: edit format diff, cost_per_task: 0.31}
  - {model: anthropic/claude-opus-4, benchmark: aider-polyglot, value: 72, effort: "32K tokens", conditions: edit format diff, cost_per_task: 0.29}
  - {model: anthropic/claude-sonnet-4, benchmark: aider-polyglot, value: 56.4, conditions: edit format diff, cost_per_task: 0.07}
  - {model: anthropic/claude-sonnet-4, benchmark: aider-polyglot, value: 61.3, effort: "32K tokens", conditions: edit format diff, cost_per_task: 0.12}
  - {model: cohere/command-a, benchmark: aider-polyglot, value: 12, conditions: edit format whole}
  - {model: deepseek/deepseek-r1, benchmark: aider-polyglot, value: 56.9, conditions: edit format diff, cost_per_task: 0.024}
  - {model: deepseek/deepseek-r1-0528, benchmark: aider-polyglot, value: 71.4, conditions: edit format diff, cost_per_task: 0.021}
  - {model: deepseek/deepseek-v2.5, benchmark: aider-polyglot, value: 17.8, conditions: edit format diff, cost_per_task: 0.00226667}
  - {model: deepseek/deepseek-v3, benchmark: aider-polyglot, value: 48.4, conditions: edit format diff, cost_per_task: 0.00151111}
  - {model: deepseek/deepseek-v3-0324, benchmark: aider-polyglot, value: 55.1, conditions: edit format diff, cost_per_task: 0.005}
  - {model: deepseek/deepseek-v3.2-exp, benchmark: aider-polyglot, value: 70.2, conditions: edit format diff, cost_per_task: 0.0039}
  - {model: deepseek/deepseek-v3.2-exp, benchmark: aider-polyglot, value: 74.2, effort: thinking, conditions: edit format diff, cost_per_task: 0.0058}
  - {model: google/gemini-2.0-flash-exp, benchmark: aider-polyglot, value: 22.2, conditions: edit format whole}
  - {model: google/gemini-2.0-flash-thinking-exp-01-21, benchmark: aider-polyglot, value: 18.2, conditions: edit format diff}
  - {model: google/gemini-2.0-pro-exp-02-05, benchmark: aider-polyglot, value: 35.6, conditions: edit format whole}
  - {model: google/gemini-2.5-flash-preview-04-17, benchmark: aider-polyglot, value: 47.1, conditions: edit format diff, cost_per_task: 0.00822222}
  - {model: google/gemini-2.5-flash-preview-05-20, benchmark: aider-polyglot, value: 44, conditions: edit format diff, cost_per_task: 0.0051}
  - {model: google/gemini-2.5-flash-preview-05-20, benchmark: aider-polyglot, value: 55.1, effort: "23K tokens", conditions: edit format diff, cost_per_task: 0.038}
  - {model: google/gemini-2.5-pro-exp-03-25, benchmark: aider-polyglot, value: 72.9, conditions: edit format diff-fenced, date: 2025-04-12}
  - {model: google/gemini-2.5-pro-exp-03-25, benchmark: aider-polyglot, value: 72.9, conditions: edit format diff-fenced}
  - {model: google/gemini-2.5-pro-preview-05-06, benchmark: aider-polyglot, value: 76.9, conditions: edit format diff-fenced, cost_per_task: 0.17}
  - {model: google/gemini-2.5-pro-preview-06-05, benchmark: aider-polyglot, value: 79.1, conditions: edit format diff-fenced, cost_per_task: 0.2}
  - {model: google/gemini-2.5-pro-preview-06-05, benchmark: aider-polyglot, value: 83.1, effort: "32K tokens", conditions: edit format diff-fenced, cost_per_task: 0.22}
  - {model: google/gemini-exp-1206, benchmark: aider-polyglot, value: 38.2, conditions: edit format whole}
  - {model: google/gemma-3-27b-it, benchmark: aider-polyglot, value: 4.9, conditions: edit format whole}
  - {model: meta/llama-4-maverick, benchmark: aider-polyglot, value: 15.6, conditions: edit format whole}
  - {model: mistral/codestral-2501, benchmark: aider-polyglot, value: 11.1, conditions: edit format whole, cost_per_task: 0.0088}
  - {model: moonshotai/kimi-k2, benchmark: aider-polyglot, value: 59.1, conditions: edit format diff, cost_per_task: 0.0055}
  - {model: openai/chatgpt-4o-01-29-2025, benchmark: aider-polyglot, value: 27.1, conditions: edit format diff, cost_per_task: 0.064}
  - {model: openai/chatgpt-4o-03-27-2025, benchmark: aider-polyglot, value: 45.3, conditions: edit format diff, cost_per_task: 0.088}
  - {model: openai/gpt-4.1, benchmark: aider-polyglot, value: 52.4, conditions: edit format diff, cost_per_task: 0.044}
  - {model: openai/gpt-4.1-mini, benchmark: aider-polyglot, value: 32.4, conditions: edit format diff, cost_per_task: 0.00884444}
  - {model: openai/gpt-4.1-nano, benchmark: aider-polyglot, value: 8.9, conditions: edit format whole, cost_per_task: 0.00191111}
  - {model: openai/gpt-4.5-preview, benchmark: aider-polyglot, value: 44.9, conditions: edit format diff, cost_per_task: 0.81}
  - {model: openai/gpt-4o-2024-08-06, benchmark: aider-polyglot, value: 23.1, conditions: edit format diff, cost_per_task: 0.031}
  - {model: openai/gpt-4o-2024-11-20, benchmark: aider-polyglot, value: 18.2, conditions: edit format diff, cost_per_task: 0.03}
  - {model: openai/gpt-4o-mini, benchmark: aider-polyglot, value: 3.6, conditions: edit format whole, cost_per_task: 0.00142222}
  - {model: openai/gpt-5, benchmark: aider-polyglot, value: 88, effort: high, conditions: edit format diff, cost_per_task: 0.13}
  - {model: openai/gpt-5, benchmark: aider-polyglot, value: 81.3, effort: low, conditions: edit format diff, cost_per_task: 0.22}
  - {model: openai/gpt-5, benchmark: aider-polyglot, value: 86.7, effort: medium, conditions: edit format diff, cost_per_task: 0.079}
  - {model: openai/gpt-oss-120b, benchmark: aider-polyglot, value: 41.8, effort: high, conditions: edit format diff, date: 2025-08-06, run_cost: 0.7406}
  - {model: openai/gpt-oss-120b, benchmark: aider-polyglot, value: 41.8, effort: high, conditions: edit format diff, run_cost: 0.0033}
  - {model: openai/o1, benchmark: aider-polyglot, value: 61.7, effort: high, conditions: edit format diff, cost_per_task: 0.83}
  - {model: openai/o1-mini, benchmark: aider-polyglot, value: 32.9, conditions: edit format whole, date: 2024-12-22, run_cost: 18.577}
  - {model: openai/o3, benchmark: aider-polyglot, value: 76.9, conditions: edit format diff, date: 2025-06-25, run_cost: 13.7517}
  - {model: openai/o3, benchmark: aider-polyglot, value: 81.3, effort: high, conditions: edit format diff, cost_per_task: 0.061}
  - {model: openai/o3, benchmark: aider-polyglot, value: 76.9, effort: medium, conditions: edit format diff, cost_per_task: 0.061}
  - {model: openai/o3-mini, benchmark: aider-polyglot, value: 60.4, effort: high, conditions: edit format diff, cost_per_task: 0.081}
  - {model: openai/o3-mini, benchmark: aider-polyglot, value: 53.8, effort: medium, conditions: edit format diff, cost_per_task: 0.039}
  - {model: openai/o3-pro, benchmark: aider-polyglot, value: 84.9, effort: high, conditions: edit format diff, cost_per_task: 0.65}
  - {model: openai/o4-mini, benchmark: aider-polyglot, value: 72, effort: high, conditions: edit format diff, cost_per_task: 0.087}
  - {model: qwen/qwen-max-2025-01-25, benchmark: aider-polyglot, value: 21.8, conditions: edit format diff}
  - {model: qwen/qwen2.5-coder-32b-instruct, benchmark: aider-polyglot, value: 8, conditions: edit format diff}
  - {model: qwen/qwen2.5-coder-32b-instruct, benchmark: aider-polyglot, value: 16.4, conditions: edit format whole}
  - {model: qwen/qwen3-235b-a22b, benchmark: aider-polyglot, value: 59.6, conditions: edit format diff}
  - {model: qwen/qwen3-32b, benchmark: aider-polyglot, value: 40, conditions: edit format diff, cost_per_task: 0.0034}
  - {model: qwen/qwq-32b, benchmark: aider-polyglot, value: 20.9, conditions: edit format diff}
  - {model: x-ai/grok-3, benchmark: aider-polyglot, value: 53.3, conditions: edit format diff, cost_per_task: 0.0490222}
  - {model: x-ai/grok-3-mini, benchmark: aider-polyglot, value: 49.3, effort: high, conditions: edit format whole, cost_per_task: 0.00324444}
  - {model: x-ai/grok-3-mini, benchmark: aider-polyglot, value: 34.7, effort: low, conditions: edit format whole, cost_per_task: 0.0035}
  - {model: x-ai/grok-4, benchmark: aider-polyglot, value: 79.6, effort: high, conditions: edit format diff, date: 2025-07-11, run_cost: 59.6182}
  - {model: x-ai/grok-4, benchmark: aider-polyglot, value: 79.6, conditions: edit format diff, cost_per_task: 0.094}
