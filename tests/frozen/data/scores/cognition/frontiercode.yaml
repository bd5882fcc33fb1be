source:
  title: "Cognition, through Epoch AI (mirror)"
  url: "https://github.com/General-Purpose-AI-Policy-Lab/benchmark-data-pipeline/blob/afeb41471454431341bb2dd73aa464d1754512d0/0_input/feed/epoch/frontiercode_external.csv"
  checked: 2026-12-25
  reporter: independent
  measured_by: Cognition
  flags: [transcribed]
scores:
  - {model: openai/gpt-6.1-sol, benchmark: frontiercode, value: 50.23, effort: medium, harness: codex, conditions: "Mean@5"}
  - {model: openai/gpt-6-astra, benchmark: frontiercode, value: 53.26, effort: max, harness: codex, conditions: "Mean@5"}
  - {model: openai/gpt-6-sol, benchmark: frontiercode, value: 49.27, effort: max, harness: codex, conditions: "Mean@5"}
  - {model: openai/gpt-6-luna, benchmark: frontiercode, value: 42.42, effort: max, harness: codex, conditions: "Mean@5"}
  - {model: openai/gpt-5.6-sol, benchmark: frontiercode, value: 47.49, effort: max, harness: codex, conditions: "Mean@5"}
  - {model: openai/gpt-5.6-terra, benchmark: frontiercode, value: 41.31, effort: max, harness: codex, conditions: "Mean@5"}
  - {model: openai/gpt-5.6-luna, benchmark: frontiercode, value: 39.81, effort: max, harness: codex, conditions: "Mean@5"}
  - {model: openai/gpt-5.5, benchmark: frontiercode, value: 42.96, effort: xhigh, harness: codex, conditions: "Mean@5"}
  - {model: anthropic/claude-fable-5.1, benchmark: frontiercode, value: 50.91, effort: medium, harness: claude-code, conditions: "Mean@5"}
  - {model: anthropic/claude-fable-5, benchmark: frontiercode, value: 53.48, effort: xhigh, harness: claude-code, conditions: "Mean@5"}
  - {model: anthropic/claude-opus-5.5, benchmark: frontiercode, value: 54.64, effort: medium, harness: claude-code, conditions: "Mean@5"}
  - {model: anthropic/claude-opus-5, benchmark: frontiercode, value: 53.38, effort: medium, harness: claude-code, conditions: "Mean@5"}
  - {model: anthropic/claude-opus-4.8, benchmark: frontiercode, value: 46.5, effort: max, harness: claude-code, conditions: "Mean@5"}
  - {model: anthropic/claude-sonnet-5.5, benchmark: frontiercode, value: 52.09, effort: xhigh, harness: claude-code, conditions: "Mean@5"}
  - {model: anthropic/claude-sonnet-5, benchmark: frontiercode, value: 42.73, effort: xhigh, harness: claude-code, conditions: "Mean@5"}
  - {model: anthropic/claude-haiku-5.5, benchmark: frontiercode, value: 46.36, effort: max, harness: claude-code, conditions: "Mean@5"}
  - {model: google/gemini-4-argon, benchmark: frontiercode, value: 47.55, effort: medium, harness: devin-cli, conditions: "Mean@5"}
  - {model: google/gemini-3.8-flash, benchmark: frontiercode, value: 41.19, effort: medium, harness: devin-cli, conditions: "Mean@5"}
  - {model: google/gemini-3.7-flash, benchmark: frontiercode, value: 43.59, effort: medium, harness: devin-cli, conditions: "Mean@5"}
  - {model: x-ai/grok-4.7, benchmark: frontiercode, value: 47.59, effort: high, harness: grok-build, conditions: "Mean@5"}
  - {model: x-ai/grok-4.6, benchmark: frontiercode, value: 48.01, effort: high, harness: grok-build, conditions: "Mean@5"}
  - {model: x-ai/grok-4.5, benchmark: frontiercode, value: 42.44, effort: high, harness: grok-build, conditions: "Mean@5"}
  - {model: deepseek/deepseek-v4.1-flash, benchmark: frontiercode, value: 43.87, effort: high, harness: devin-cli, conditions: "Mean@5"}
  - {model: deepseek/deepseek-v4-flash-0731, benchmark: frontiercode, value: 18.8, effort: high, harness: devin-cli, conditions: "Mean@5"}
  - {model: deepseek/deepseek-v4-pro-0813, benchmark: frontiercode, value: 28.55, effort: high, harness: devin-cli, conditions: "Mean@5"}
  - {model: deepseek/deepseek-v4-pro, benchmark: frontiercode, value: 17.64, effort: none, harness: mini-swe-agent, conditions: "Mean@5"}
  - {model: moonshotai/kimi-k3, benchmark: frontiercode, value: 44.17, effort: none, harness: mini-swe-agent, conditions: "Mean@5"}
  - {model: zai/glm-5.3, benchmark: frontiercode, value: 40.14, effort: max, harness: devin-cli, conditions: "Mean@5"}
  - {model: zai/glm-5.3-flash, benchmark: frontiercode, value: 31.83, effort: max, harness: devin-cli, conditions: "Mean@5"}
  - {model: zai/glm-5.2, benchmark: frontiercode, value: 24.5, effort: none, harness: mini-swe-agent, conditions: "Mean@5"}
  - {model: mistral/mistral-large-4-preview, benchmark: frontiercode, value: 39.43, effort: high, harness: chisel, conditions: "Mean@5"}
  - {model: minimax/minimax-m3, benchmark: frontiercode, value: 14.7, effort: none, harness: mini-swe-agent, conditions: "Mean@5"}
  - {model: thinking-machines/inkling, benchmark: frontiercode, value: 14, effort: "0.99", harness: mini-swe-agent, conditions: "Mean@5"}
