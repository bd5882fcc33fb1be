# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
source:
  title: "Cognition, through Epoch AI (mirror)"
  url: "https://github.com/General-Purpose-AI-Policy-Lab/benchmark-data-pipeline/tree/19c8dbb37d8899154c337902571d740eb7151d97/0_input/feed/epoch"
  checked: 2026-11-17
  reporter: independent
  measured_by: Cognition
  flags: [transcribed]
scores:
  - {model: anthropic/claude-fable-5.1, benchmark: frontiercode, value: 50.91, effort: medium, harness: claude-code}
  - {model: anthropic/claude-haiku-5.5, benchmark: frontiercode, value: 46.36, effort: max, harness: claude-code}
  - {model: anthropic/claude-opus-5.5, benchmark: frontiercode, value: 54.64, effort: medium, harness: claude-code}
  - {model: anthropic/claude-sonnet-5.5, benchmark: frontiercode, value: 52.09, effort: xhigh, harness: claude-code}
  - {model: deepseek/deepseek-v4-pro-0813, benchmark: frontiercode, value: 28.55, effort: high, harness: devin-cli}
  - {model: deepseek/deepseek-v4.1-flash, benchmark: frontiercode, value: 43.87, effort: high, harness: devin-cli}
  - {model: google/gemini-3.7-flash, benchmark: frontiercode, value: 43.59, effort: medium, harness: devin-cli}
  - {model: google/gemini-3.8-flash, benchmark: frontiercode, value: 41.19, effort: medium, harness: devin-cli}
  - {model: google/gemini-4-argon, benchmark: frontiercode, value: 47.55, effort: medium, harness: devin-cli}
  - {model: mistral/mistral-large-4-preview, benchmark: frontiercode, value: 39.43, effort: high, harness: chisel}
  - {model: openai/gpt-6-astra, benchmark: frontiercode, value: 53.26, effort: max, harness: codex}
  - {model: openai/gpt-6-luna, benchmark: frontiercode, value: 42.42, effort: max, harness: codex}
  - {model: openai/gpt-6-sol, benchmark: frontiercode, value: 49.27, effort: max, harness: codex}
  - {model: openai/gpt-6.1-sol, benchmark: frontiercode, value: 50.23, effort: medium, harness: codex}
  - {model: x-ai/grok-4.6, benchmark: frontiercode, value: 48.01, effort: high, harness: grok-build}
  - {model: x-ai/grok-4.7, benchmark: frontiercode, value: 47.59, effort: high, harness: grok-build}
  - {model: zai/glm-5.3, benchmark: frontiercode, value: 40.14, effort: max, harness: devin-cli}
  - {model: zai/glm-5.3-flash, benchmark: frontiercode, value: 31.83, effort: max, harness: devin-cli}
