# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
source:
  title: "ProofBench leaderboard, through Epoch AI (mirror)"
  url: "https://github.com/General-Purpose-AI-Policy-Lab/benchmark-data-pipeline/tree/19c8dbb37d8899154c337902571d740eb7151d97/0_input/feed/epoch"
  checked: 2026-11-17
  reporter: independent
  measured_by: ProofBench leaderboard
  flags: [transcribed]
scores:
  - {model: anthropic/claude-fable-5.1, benchmark: proofbench, value: 100, effort: max, cost_per_task: 2.70347}
  - {model: anthropic/claude-fable-5.2, benchmark: proofbench, value: 100, stderr: 0, effort: max, cost_per_task: 0.786101}
  - {model: anthropic/claude-haiku-5.5, benchmark: proofbench, value: 89, effort: max, cost_per_task: 0.173874}
  - {model: anthropic/claude-opus-5.5, benchmark: proofbench, value: 100, stderr: 0, effort: max, cost_per_task: 0.924063}
  - {model: anthropic/claude-sonnet-5.5, benchmark: proofbench, value: 100, stderr: 0, effort: max, cost_per_task: 0.524472}
  - {model: deepseek/deepseek-v4-pro-0813, benchmark: proofbench, value: 50, stderr: 5.025, cost_per_task: 0.262008}
  - {model: deepseek/deepseek-v4.1-flash, benchmark: proofbench, value: 54, cost_per_task: 0.126437}
  - {model: google/gemini-3.7-flash, benchmark: proofbench, value: 58, cost_per_task: 0.558508}
  - {model: google/gemini-3.8-flash, benchmark: proofbench, value: 48, cost_per_task: 0.602872}
  - {model: google/gemini-4-argon, benchmark: proofbench, value: 99, cost_per_task: 0.782978}
  - {model: inception/mercury-2.5, benchmark: proofbench, value: 3, cost_per_task: 0.044105}
  - {model: meta/muse-spark-1.3, benchmark: proofbench, value: 55, cost_per_task: 0.433712}
  - {model: meta/muse-spark-1.3, benchmark: proofbench, value: 58, effort: max, cost_per_task: 0.479019}
  - {model: meta/muse-wonder-1.0, benchmark: proofbench, value: 84, cost_per_task: 1.31334}
  - {model: mistral/mistral-large-4-preview, benchmark: proofbench, value: 10, stderr: 3.015, cost_per_task: 0.329279}
  - {model: moonshotai/kimi-k3.1-pro, benchmark: proofbench, value: 91, stderr: 2.876, cost_per_task: 0.474341}
  - {model: openai/gpt-6-astra, benchmark: proofbench, value: 99, cost_per_task: 1.71238}
  - {model: openai/gpt-6-luna, benchmark: proofbench, value: 64, cost_per_task: 0.041637}
  - {model: openai/gpt-6-sol, benchmark: proofbench, value: 83, cost_per_task: 0.476321}
  - {model: openai/gpt-6.1-sol, benchmark: proofbench, value: 99, cost_per_task: 0.233057}
  - {model: qwen/qwen3.8-27b, benchmark: proofbench, value: 16, cost_per_task: 2.29883}
  - {model: reflection/beam-1.0-501b-a23b, benchmark: proofbench, value: 18, stderr: 3.861}
  - {model: stepfun/step-5-preview, benchmark: proofbench, value: 42, cost_per_task: 0.714564}
  - {model: tencent/hy4-preview, benchmark: proofbench, value: 75, cost_per_task: 0.335717}
  - {model: x-ai/grok-4.6, benchmark: proofbench, value: 51, stderr: 5.024, cost_per_task: 0.824475}
  - {model: x-ai/grok-4.7, benchmark: proofbench, value: 26, cost_per_task: 0.787951}
  - {model: xiaomi/mimo-v2.6-flash, benchmark: proofbench, value: 63, cost_per_task: 0.123277}
  - {model: xiaomi/mimo-v2.6-pro, benchmark: proofbench, value: 70, cost_per_task: 0.24535}
  - {model: zai/glm-5.3, benchmark: proofbench, value: 49, effort: max, cost_per_task: 2.08154}
  - {model: zai/glm-5.3-flash, benchmark: proofbench, value: 21, stderr: 4.094, effort: max, cost_per_task: 0.448469}
