# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
source:
  title: "PostTrainBench leaderboard, through Epoch AI (mirror)"
  url: "https://github.com/General-Purpose-AI-Policy-Lab/benchmark-data-pipeline/tree/19c8dbb37d8899154c337902571d740eb7151d97/0_input/feed/epoch"
  checked: 2026-11-18
  reporter: independent
  measured_by: PostTrainBench leaderboard
  flags: [transcribed]
scores:
  - {model: anthropic/claude-fable-5.1, benchmark: posttrainbench, value: 44.65, effort: max, harness: Claude Code}
  - {model: anthropic/claude-fable-5.2, benchmark: posttrainbench, value: 44.64, effort: max, harness: Claude Code}
  - {model: anthropic/claude-opus-5.5, benchmark: posttrainbench, value: 43.8, effort: max, harness: Claude Code}
  - {model: google/gemini-4-argon, benchmark: posttrainbench, value: 40.44, effort: high, harness: OpenCode}
  - {model: google/gemini-4-carbon, benchmark: posttrainbench, value: 40.98, effort: high, harness: OpenCode}
  - {model: meta/muse-wonder-1.0, benchmark: posttrainbench, value: 24.19, effort: xhigh, harness: OpenCode}
  - {model: openai/gpt-6-astra, benchmark: posttrainbench, value: 41.88, effort: max, harness: Codex CLI}
  - {model: openai/gpt-6.1-sol, benchmark: posttrainbench, value: 38.79, effort: max, harness: Codex CLI}
  - {model: zai/glm-5.3, benchmark: posttrainbench, value: 34.52, effort: max, harness: Claude Code}
  - {model: zai/glm-5.3-flash, benchmark: posttrainbench, value: 36.79, effort: max, harness: Claude Code}
