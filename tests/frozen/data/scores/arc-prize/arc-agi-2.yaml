source:
  title: "ARC Prize, through Epoch AI (mirror)"
  url: "https://github.com/General-Purpose-AI-Policy-Lab/benchmark-data-pipeline/blob/19c8dbb37d8899154c337902571d740eb7151d97/0_input/feed/epoch/arc_agi_2_external.csv"
  checked: 2026-12-25
  reporter: independent
  measured_by: ARC Prize
  flags: [transcribed]
scores:
  - {model: openai/gpt-6.1-sol, benchmark: arc-agi-2, value: 94.17, effort: max}
  - {model: openai/gpt-6.1-sol, benchmark: arc-agi-2, value: 91.67, effort: xhigh}
  - {model: openai/gpt-6.1-sol, benchmark: arc-agi-2, value: 91.67, effort: high}
  - {model: openai/gpt-6.1-sol, benchmark: arc-agi-2, value: 86.67, effort: medium}
  - {model: openai/gpt-6.1-sol, benchmark: arc-agi-2, value: 76.67, effort: low}
  - {model: openai/gpt-6-astra, benchmark: arc-agi-2, value: 95, effort: max}
  - {model: openai/gpt-6-sol, benchmark: arc-agi-2, value: 89.58, effort: max}
  - {model: openai/gpt-5.6-sol, benchmark: arc-agi-2, value: 92.5, effort: max, cost_per_task: 1.44}
  - {model: openai/gpt-5.6-sol, benchmark: arc-agi-2, value: 90, effort: xhigh, cost_per_task: 1.04}
  - {model: openai/gpt-5.6-sol, benchmark: arc-agi-2, value: 85.42, effort: high, cost_per_task: 0.74}
  - {model: openai/gpt-5.6-sol, benchmark: arc-agi-2, value: 67.08, effort: medium, cost_per_task: 0.47}
  - {model: openai/gpt-5.6-terra, benchmark: arc-agi-2, value: 83.9, effort: max, cost_per_task: 1.09}
  - {model: openai/gpt-5.5, benchmark: arc-agi-2, value: 85, effort: xhigh, cost_per_task: 1.87}
  - {model: anthropic/claude-fable-5.2, benchmark: arc-agi-2, value: 93.75, effort: xhigh}
  - {model: anthropic/claude-fable-5.2, benchmark: arc-agi-2, value: 92.5, effort: max}
  - {model: anthropic/claude-fable-5.1, benchmark: arc-agi-2, value: 90, effort: max}
  - {model: anthropic/claude-fable-5, benchmark: arc-agi-2, value: 89.17, effort: max}
  - {model: anthropic/claude-opus-5.5, benchmark: arc-agi-2, value: 91.67, effort: max}
  - {model: anthropic/claude-opus-5.5, benchmark: arc-agi-2, value: 92.5, effort: xhigh}
  - {model: anthropic/claude-opus-5.5, benchmark: arc-agi-2, value: 93.33, effort: high}
  - {model: anthropic/claude-opus-5.5, benchmark: arc-agi-2, value: 87.5, effort: medium}
  - {model: anthropic/claude-opus-5.5, benchmark: arc-agi-2, value: 70.14, effort: low}
  - {model: anthropic/claude-opus-5, benchmark: arc-agi-2, value: 90.42, effort: max}
  - {model: anthropic/claude-opus-4.8, benchmark: arc-agi-2, value: 72.08, effort: high, cost_per_task: 2.7425}
  - {model: anthropic/claude-sonnet-5.5, benchmark: arc-agi-2, value: 83.89, effort: xhigh}
  - {model: anthropic/claude-haiku-5.5, benchmark: arc-agi-2, value: 61.25, effort: xhigh}
  - {model: google/gemini-4-carbon, benchmark: arc-agi-2, value: 94.17, effort: medium}
  - {model: google/gemini-4-carbon, benchmark: arc-agi-2, value: 92.08, effort: high}
  - {model: google/gemini-4-argon, benchmark: arc-agi-2, value: 91.25, effort: high}
  - {model: google/gemini-3.8-flash, benchmark: arc-agi-2, value: 89.17, effort: high}
  - {model: google/gemini-3.7-flash, benchmark: arc-agi-2, value: 84.58, effort: high}
  - {model: google/gemini-3.1-pro-preview, benchmark: arc-agi-2, value: 77.08, cost_per_task: 0.9622}
  - {model: x-ai/grok-4.7, benchmark: arc-agi-2, value: 61.39, effort: xhigh}
  - {model: x-ai/grok-4.6, benchmark: arc-agi-2, value: 67.08, effort: xhigh}
  - {model: deepseek/deepseek-v4.1-flash-1017, benchmark: arc-agi-2, value: 78.06, effort: max}
  - {model: deepseek/deepseek-v4.1-flash, benchmark: arc-agi-2, value: 72.92, effort: max}
  - {model: deepseek/deepseek-v4.1-flash, benchmark: arc-agi-2, value: 67.5, effort: high}
  - {model: deepseek/deepseek-v4.1-flash, benchmark: arc-agi-2, value: 60.56, effort: low}
  - {model: deepseek/deepseek-v4-flash-0731, benchmark: arc-agi-2, value: 61.39, effort: max}
  - {model: deepseek/deepseek-v4-pro-0813, benchmark: arc-agi-2, value: 61.25, effort: max}
  - {model: zai/glm-5.3-flash, benchmark: arc-agi-2, value: 65.83, effort: max}
