# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
source:
  title: "SimpleBench leaderboard, through Epoch AI (mirror)"
  url: "https://github.com/General-Purpose-AI-Policy-Lab/benchmark-data-pipeline/tree/19c8dbb37d8899154c337902571d740eb7151d97/0_input/feed/epoch"
  checked: 2026-11-18
  reporter: independent
  measured_by: SimpleBench leaderboard
  flags: [transcribed]
scores:
  - {model: anthropic/claude-fable-5.1, benchmark: simplebench, value: 86.6}
  - {model: anthropic/claude-fable-5.2, benchmark: simplebench, value: 94.9}
  - {model: anthropic/claude-haiku-5.5, benchmark: simplebench, value: 59.2}
  - {model: anthropic/claude-opus-5.5, benchmark: simplebench, value: 88.4}
  - {model: anthropic/claude-sonnet-5.5, benchmark: simplebench, value: 75.9}
  - {model: deepseek/deepseek-v4.1-flash, benchmark: simplebench, value: 66.7}
  - {model: google/gemini-3.8-flash, benchmark: simplebench, value: 82.4}
  - {model: google/gemini-4-argon, benchmark: simplebench, value: 91.7}
  - {model: google/gemini-4-carbon, benchmark: simplebench, value: 92.6}
  - {model: meta/muse-ember-1.0, benchmark: simplebench, value: 72.7}
  - {model: meta/muse-spark-1.3, benchmark: simplebench, value: 81.8}
  - {model: openai/gpt-6-astra, benchmark: simplebench, value: 83.6}
  - {model: openai/gpt-6-astra, benchmark: simplebench, value: 86.5, effort: promax}
  - {model: openai/gpt-6-sol, benchmark: simplebench, value: 73.1}
  - {model: openai/gpt-6.1-sol, benchmark: simplebench, value: 82.9}
  - {model: openai/gpt-6.1-terra, benchmark: simplebench, value: 72.2}
  - {model: qwen/qwen3.8-27b, benchmark: simplebench, value: 60.2}
  - {model: x-ai/grok-4.6, benchmark: simplebench, value: 75.9}
  - {model: zai/glm-5.3, benchmark: simplebench, value: 66.2}
