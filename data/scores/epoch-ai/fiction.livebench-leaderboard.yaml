# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
source:
  title: "Fiction.live, through Epoch AI (mirror)"
  url: "https://github.com/feruiloba/miri-fellowship-inference-scaling/tree/69eb06927b242637a2f37af51fcbd7f13e338baa/data/eci/benchmark_data"
  checked: 2026-05-14
  reporter: independent
  measured_by: Fiction.live
scores:
  - {model: anthropic/claude-3.7-sonnet, benchmark: fiction.livebench, value: 50}
  - {model: anthropic/claude-3.7-sonnet, benchmark: fiction.livebench, value: 83.3, effort: "8K tokens"}
  - {model: anthropic/claude-opus-4, benchmark: fiction.livebench, value: 61.1}
  - {model: anthropic/claude-sonnet-4, benchmark: fiction.livebench, value: 46.9}
  - {model: deepseek/deepseek-r1, benchmark: fiction.livebench, value: 69.4}
  - {model: deepseek/deepseek-r1-0528, benchmark: fiction.livebench, value: 75, conditions: served by chutes}
  - {model: deepseek/deepseek-v3-0324, benchmark: fiction.livebench, value: 50, conditions: served by chutes}
  - {model: deepseek/deepseek-v3.1, benchmark: fiction.livebench, value: 52.8}
  - {model: deepseek/deepseek-v3.2-exp, benchmark: fiction.livebench, value: 52.8}
  - {model: deepseek/deepseek-v3.2-exp, benchmark: fiction.livebench, value: 83.3, effort: high}
  - {model: google/gemini-2.0-flash, benchmark: fiction.livebench, value: 61.1}
  - {model: google/gemini-2.0-flash-thinking-exp-01-21, benchmark: fiction.livebench, value: 52.8}
  - {model: google/gemini-2.0-pro-exp-02-05, benchmark: fiction.livebench, value: 41.7}
  - {model: google/gemini-2.5-flash-preview-04-17, benchmark: fiction.livebench, value: 47.2}
  - {model: google/gemini-2.5-flash-preview-05-20, benchmark: fiction.livebench, value: 77.8}
  - {model: google/gemini-2.5-pro-exp-03-25, benchmark: fiction.livebench, value: 66.7}
  - {model: google/gemini-2.5-pro-preview-05-06, benchmark: fiction.livebench, value: 66.7}
  - {model: google/gemini-2.5-pro-preview-06-05, benchmark: fiction.livebench, value: 91.7}
  - {model: google/gemma-3-27b-it, benchmark: fiction.livebench, value: 33.3, conditions: served by chutes}
  - {model: meta/llama-3.3-70b-instruct, benchmark: fiction.livebench, value: 33.3}
  - {model: meta/llama-4-maverick, benchmark: fiction.livebench, value: 46.2, conditions: served by chutes}
  - {model: meta/llama-4-scout, benchmark: fiction.livebench, value: 36, conditions: served by chutes}
  - {model: minimax/minimax-m1-80k, benchmark: fiction.livebench, value: 69.4}
  - {model: moonshotai/kimi-k2, benchmark: fiction.livebench, value: 61.1}
  - {model: moonshotai/kimi-k2-0905, benchmark: fiction.livebench, value: 66.7, conditions: served by fireworks}
  - {model: moonshotai/kimi-k2.5, benchmark: fiction.livebench, value: 86.1}
  - {model: nvidia/nemotron-nano-9b-v2, benchmark: fiction.livebench, value: 25}
  - {model: openai/chatgpt-4o-01-29-2025, benchmark: fiction.livebench, value: 66.7}
  - {model: openai/gpt-4.1, benchmark: fiction.livebench, value: 63.9}
  - {model: openai/gpt-4.1-mini, benchmark: fiction.livebench, value: 44.4}
  - {model: openai/gpt-4.1-nano, benchmark: fiction.livebench, value: 25}
  - {model: openai/gpt-4.5-preview, benchmark: fiction.livebench, value: 63.9}
  - {model: openai/gpt-5, benchmark: fiction.livebench, value: 97.2, effort: medium}
  - {model: openai/gpt-5-mini, benchmark: fiction.livebench, value: 69.4, effort: medium}
  - {model: openai/gpt-5-nano, benchmark: fiction.livebench, value: 44.4, effort: medium}
  - {model: openai/gpt-oss-120b, benchmark: fiction.livebench, value: 36.1, conditions: served by chutes}
  - {model: openai/gpt-oss-120b, benchmark: fiction.livebench, value: 44.4, effort: high, conditions: served by chutes}
  - {model: openai/o1, benchmark: fiction.livebench, value: 83.3, effort: medium}
  - {model: openai/o3, benchmark: fiction.livebench, value: 88.9, effort: medium}
  - {model: openai/o3-mini, benchmark: fiction.livebench, value: 50, effort: medium}
  - {model: openai/o3-pro, benchmark: fiction.livebench, value: 97.2, effort: medium}
  - {model: openai/o4-mini, benchmark: fiction.livebench, value: 77.8, effort: medium}
  - {model: qwen/qwen-max-2025-01-25, benchmark: fiction.livebench, value: 66.7}
  - {model: qwen/qwen3-14b, benchmark: fiction.livebench, value: 62.5, conditions: served by chutes}
  - {model: qwen/qwen3-235b-a22b, benchmark: fiction.livebench, value: 67.7, conditions: served by chutes}
  - {model: qwen/qwen3-235b-a22b-instruct-2507, benchmark: fiction.livebench, value: 52.9, conditions: served by parasail}
  - {model: qwen/qwen3-235b-a22b-thinking-2507, benchmark: fiction.livebench, value: 75, conditions: served by chutes}
  - {model: qwen/qwen3-30b-a3b, benchmark: fiction.livebench, value: 40.6, conditions: served by chutes}
  - {model: qwen/qwen3-32b, benchmark: fiction.livebench, value: 74.2, conditions: served by chutes}
  - {model: qwen/qwen3-8b, benchmark: fiction.livebench, value: 62.1, conditions: served by chutes}
  - {model: qwen/qwen3-max, benchmark: fiction.livebench, value: 66.7}
  - {model: qwen/qwen3-next-80b-a3b-instruct, benchmark: fiction.livebench, value: 41.7, conditions: served by chutes}
  - {model: qwen/qwen3-next-80b-a3b-instruct, benchmark: fiction.livebench, value: 55.6, conditions: served by deepinfra}
  - {model: qwen/qwq-32b, benchmark: fiction.livebench, value: 83.3, conditions: served by chutes}
  - {model: x-ai/grok-3, benchmark: fiction.livebench, value: 58.3}
  - {model: x-ai/grok-3-mini, benchmark: fiction.livebench, value: 66.7, effort: medium}
  - {model: x-ai/grok-4, benchmark: fiction.livebench, value: 94.4}
  - {model: x-ai/grok-4-fast, benchmark: fiction.livebench, value: 94.4}
  - {model: zai/glm-4.5, benchmark: fiction.livebench, value: 58.3, conditions: "served by chutes, fp8"}
