source:
  title: Epoch AI (mirror)
  url: "https://github.com/General-Purpose-AI-Policy-Lab/benchmark-data-pipeline/blob/2216933a2192a6964b0222cda058e1abe35488ea/0_input/feed/epoch/simpleqa_verified.csv"
  checked: 2026-12-25
  reporter: independent
  measured_by: Epoch AI
  licence: CC-BY-4.0
  flags: [transcribed]
scores:
  - {model: openai/gpt-6-astra, benchmark: simpleqa-verified, value: 75.6, stderr: 1.36, effort: max, date: 2026-08-30}
  - {model: openai/gpt-5.6-sol, benchmark: simpleqa-verified, value: 69.7, stderr: 1.45, effort: max, date: 2026-08-10}
  - {model: openai/gpt-5.6-terra, benchmark: simpleqa-verified, value: 43.2, stderr: 1.57, effort: max, date: 2026-08-10}
  - {model: openai/gpt-5.6-luna, benchmark: simpleqa-verified, value: 41, stderr: 1.56, effort: max, date: 2026-08-10}
  - {model: openai/gpt-5.5, benchmark: simpleqa-verified, value: 63, stderr: 1.53, effort: xhigh, date: 2026-08-27}
  - {model: openai/gpt-5, benchmark: simpleqa-verified, value: 50.1, stderr: 1.58, effort: high, date: 2026-08-27}
  - {model: anthropic/claude-fable-5, benchmark: simpleqa-verified, value: 70.7, stderr: 1.44, effort: xhigh, date: 2026-08-10}
  - {model: anthropic/claude-opus-5, benchmark: simpleqa-verified, value: 59.9, stderr: 1.55, effort: max, date: 2026-08-10}
  - {model: anthropic/claude-opus-4.8, benchmark: simpleqa-verified, value: 53, stderr: 1.58, effort: max, date: 2026-08-27}
  - {model: anthropic/claude-sonnet-5, benchmark: simpleqa-verified, value: 33.7, stderr: 1.5, effort: max, date: 2026-08-27}
  - {model: google/gemini-3.1-pro-preview, benchmark: simpleqa-verified, value: 73.5, stderr: 1.4, effort: high, date: 2026-08-10}
  - {model: x-ai/grok-4.6, benchmark: simpleqa-verified, value: 48.9, stderr: 1.58, effort: xhigh, date: 2026-08-27}
  - {model: x-ai/grok-4.5, benchmark: simpleqa-verified, value: 48.3, stderr: 1.58, effort: high, date: 2026-08-27}
  - {model: deepseek/deepseek-v4-flash-0731, benchmark: simpleqa-verified, value: 33.63, stderr: 1.5, effort: max, date: 2026-08-27}
  - {model: moonshotai/kimi-k3, benchmark: simpleqa-verified, value: 50.6, stderr: 1.58, effort: max, date: 2026-08-27}
  - {model: moonshotai/kimi-k2.6, benchmark: simpleqa-verified, value: 34.9, stderr: 1.51, date: 2026-08-10}
  - {model: zai/glm-5.3, benchmark: simpleqa-verified, value: 41, stderr: 1.56, effort: max, date: 2026-08-28}
  - {model: zai/glm-5.2, benchmark: simpleqa-verified, value: 34.2, stderr: 1.5, effort: max, date: 2026-08-27}
  - {model: thinking-machines/inkling, benchmark: simpleqa-verified, value: 40.3, stderr: 1.55, effort: xhigh, date: 2026-08-27}
