# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
source:
  title: "GeoBench leaderboard, through Epoch AI (mirror)"
  url: "https://github.com/feruiloba/miri-fellowship-inference-scaling/tree/69eb06927b242637a2f37af51fcbd7f13e338baa/data/eci/benchmark_data"
  checked: 2026-05-14
  reporter: independent
  measured_by: GeoBench leaderboard
scores:
  - {model: anthropic/claude-3.5-haiku, benchmark: geobench, value: 34}
  - {model: anthropic/claude-3.5-sonnet-20241022, benchmark: geobench, value: 62}
  - {model: anthropic/claude-3.7-sonnet, benchmark: geobench, value: 68}
  - {model: anthropic/claude-3.7-sonnet, benchmark: geobench, value: 65, effort: "15K tokens"}
  - {model: anthropic/claude-opus-4, benchmark: geobench, value: 49, effort: "32K tokens"}
  - {model: anthropic/claude-opus-4.5, benchmark: geobench, value: 75}
  - {model: anthropic/claude-sonnet-4, benchmark: geobench, value: 37}
  - {model: anthropic/claude-sonnet-4, benchmark: geobench, value: 32, effort: "32K tokens"}
  - {model: google/gemini-1.5-flash-002, benchmark: geobench, value: 76}
  - {model: google/gemini-2.0-flash, benchmark: geobench, value: 77}
  - {model: google/gemini-2.5-flash-preview-04-17, benchmark: geobench, value: 73}
  - {model: google/gemini-2.5-flash-preview-05-20, benchmark: geobench, value: 76}
  - {model: google/gemini-2.5-pro-exp-03-25, benchmark: geobench, value: 81}
  - {model: google/gemini-2.5-pro-preview-05-06, benchmark: geobench, value: 81}
  - {model: google/gemini-2.5-pro-preview-05-06, benchmark: geobench, value: 86}
  - {model: google/gemini-3-flash-preview, benchmark: geobench, value: 88}
  - {model: google/gemini-3-pro-preview, benchmark: geobench, value: 84}
  - {model: google/gemma-3-27b-it, benchmark: geobench, value: 52}
  - {model: meta/llama-3.2-90b-vision-instruct, benchmark: geobench, value: 52}
  - {model: meta/llama-4-maverick, benchmark: geobench, value: 52}
  - {model: mistral/pixtral-12b, benchmark: geobench, value: 37}
  - {model: openai/gpt-4.1, benchmark: geobench, value: 72}
  - {model: openai/gpt-4o-2024-11-20, benchmark: geobench, value: 71}
  - {model: openai/gpt-4o-mini, benchmark: geobench, value: 64}
  - {model: openai/gpt-5, benchmark: geobench, value: 81, effort: medium}
  - {model: openai/o1, benchmark: geobench, value: 80, effort: medium}
  - {model: openai/o3, benchmark: geobench, value: 60, effort: high}
  - {model: openai/o3, benchmark: geobench, value: 74, effort: medium}
  - {model: openai/o4-mini, benchmark: geobench, value: 64, effort: high}
  - {model: openai/o4-mini, benchmark: geobench, value: 64, effort: medium}
  - {model: qwen/qwen2.5-vl-72b-instruct, benchmark: geobench, value: 62}
  - {model: x-ai/grok-4, benchmark: geobench, value: 45}
