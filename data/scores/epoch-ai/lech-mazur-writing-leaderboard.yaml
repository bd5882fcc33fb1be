# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
source:
  title: "Lech Mazur, through Epoch AI (mirror)"
  url: "https://github.com/feruiloba/miri-fellowship-inference-scaling/tree/69eb06927b242637a2f37af51fcbd7f13e338baa/data/eci/benchmark_data"
  checked: 2026-05-14
  reporter: independent
  measured_by: Lech Mazur
scores:
  - {model: amazon/nova-pro, benchmark: lech-mazur-writing, value: 6.05}
  - {model: anthropic/claude-3.5-haiku, benchmark: lech-mazur-writing, value: 7.35}
  - {model: anthropic/claude-3.5-sonnet-20241022, benchmark: lech-mazur-writing, value: 8.03}
  - {model: anthropic/claude-3.7-sonnet, benchmark: lech-mazur-writing, value: 7.94}
  - {model: anthropic/claude-3.7-sonnet, benchmark: lech-mazur-writing, value: 8.11, effort: "16K tokens"}
  - {model: anthropic/claude-opus-4.1, benchmark: lech-mazur-writing, value: 8.538}
  - {model: deepseek/deepseek-r1, benchmark: lech-mazur-writing, value: 8.3}
  - {model: deepseek/deepseek-v3-0324, benchmark: lech-mazur-writing, value: 7.7}
  - {model: deepseek/deepseek-v3.1, benchmark: lech-mazur-writing, value: 8.507}
  - {model: deepseek/deepseek-v3.1, benchmark: lech-mazur-writing, value: 8.517, effort: thinking}
  - {model: google/gemini-2.0-flash-exp, benchmark: lech-mazur-writing, value: 7.15}
  - {model: google/gemini-2.0-flash-thinking-exp-01-21, benchmark: lech-mazur-writing, value: 7.38}
  - {model: google/gemini-2.5-flash-preview-04-17, benchmark: lech-mazur-writing, value: 7.65, effort: "24K tokens"}
  - {model: google/gemini-2.5-pro, benchmark: lech-mazur-writing, value: 8.602}
  - {model: google/gemini-2.5-pro-exp-03-25, benchmark: lech-mazur-writing, value: 8.05}
  - {model: google/gemma-3-27b-it, benchmark: lech-mazur-writing, value: 7.99}
  - {model: meta/llama-4-maverick, benchmark: lech-mazur-writing, value: 6.2}
  - {model: meta/llama-4-maverick, benchmark: lech-mazur-writing, value: 6.37}
  - {model: microsoft/phi-4, benchmark: lech-mazur-writing, value: 6.26}
  - {model: mistral/mistral-large-2407, benchmark: lech-mazur-writing, value: 6.9}
  - {model: moonshotai/kimi-k2, benchmark: lech-mazur-writing, value: 8.693}
  - {model: moonshotai/kimi-k2-0905, benchmark: lech-mazur-writing, value: 8.729}
  - {model: openai/gpt-4.5-preview, benchmark: lech-mazur-writing, value: 7.56}
  - {model: openai/gpt-4o-2024-11-20, benchmark: lech-mazur-writing, value: 8.18}
  - {model: openai/gpt-4o-mini, benchmark: lech-mazur-writing, value: 6.72}
  - {model: openai/gpt-5, benchmark: lech-mazur-writing, value: 8.723, effort: medium}
  - {model: openai/gpt-oss-120b, benchmark: lech-mazur-writing, value: 7.726}
  - {model: openai/o1, benchmark: lech-mazur-writing, value: 7.02, effort: medium}
  - {model: openai/o1-mini, benchmark: lech-mazur-writing, value: 6.49, effort: medium}
  - {model: openai/o3, benchmark: lech-mazur-writing, value: 8.39, effort: medium}
  - {model: openai/o3-mini, benchmark: lech-mazur-writing, value: 6.17, effort: high}
  - {model: openai/o3-mini, benchmark: lech-mazur-writing, value: 6.15, effort: medium}
  - {model: openai/o3-pro, benchmark: lech-mazur-writing, value: 8.628, effort: medium}
  - {model: openai/o4-mini, benchmark: lech-mazur-writing, value: 7.5, effort: medium}
  - {model: qwen/qwen-max-2025-01-25, benchmark: lech-mazur-writing, value: 7.29}
  - {model: qwen/qwen3-235b-a22b, benchmark: lech-mazur-writing, value: 8.3}
  - {model: qwen/qwen3-235b-a22b-thinking-2507, benchmark: lech-mazur-writing, value: 8.495}
  - {model: qwen/qwen3-30b-a3b, benchmark: lech-mazur-writing, value: 7.53}
  - {model: qwen/qwen3-max, benchmark: lech-mazur-writing, value: 8.711}
  - {model: qwen/qwq-32b, benchmark: lech-mazur-writing, value: 8.07, effort: "16K tokens"}
  - {model: x-ai/grok-2-1212, benchmark: lech-mazur-writing, value: 6.36}
  - {model: x-ai/grok-3, benchmark: lech-mazur-writing, value: 7.64}
  - {model: x-ai/grok-3-mini, benchmark: lech-mazur-writing, value: 7.35, effort: low}
  - {model: x-ai/grok-4, benchmark: lech-mazur-writing, value: 8.068}
  - {model: x-ai/grok-4-fast, benchmark: lech-mazur-writing, value: 8.114}
  - {model: zai/glm-4.5, benchmark: lech-mazur-writing, value: 7.803}
