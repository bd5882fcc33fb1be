# Written by `paretoboard import epoch`, which may rewrite it. Remove this line to keep your edits.
source:
  title: "Datacurve, through Epoch AI (mirror)"
  url: "https://doi.org/10.5281/zenodo.22177190"
  checked: 2026-08-09
  reporter: independent
  measured_by: Datacurve
scores:
  - {model: anthropic/claude-fable-5, benchmark: deepswe, value: 68.6047, effort: high}
  - {model: anthropic/claude-fable-5, benchmark: deepswe, value: 59.5843, effort: low}
  - {model: anthropic/claude-fable-5, benchmark: deepswe, value: 69.7248, effort: max}
  - {model: anthropic/claude-fable-5, benchmark: deepswe, value: 65.367, effort: medium}
  - {model: anthropic/claude-fable-5, benchmark: deepswe, value: 69.9115, effort: xhigh}
  - {model: anthropic/claude-opus-4.8, benchmark: deepswe, value: 51.7699, effort: high}
  - {model: anthropic/claude-opus-4.8, benchmark: deepswe, value: 40.7982, effort: low}
  - {model: anthropic/claude-opus-4.8, benchmark: deepswe, value: 58.9744, effort: max}
  - {model: anthropic/claude-opus-4.8, benchmark: deepswe, value: 48.6726, effort: medium}
  - {model: anthropic/claude-opus-4.8, benchmark: deepswe, value: 54.3624, effort: xhigh}
  - {model: anthropic/claude-opus-5, benchmark: deepswe, value: 72.8285, effort: high}
  - {model: anthropic/claude-opus-5, benchmark: deepswe, value: 58.1292, effort: low}
  - {model: anthropic/claude-opus-5, benchmark: deepswe, value: 73.6486, effort: max}
  - {model: anthropic/claude-opus-5, benchmark: deepswe, value: 68.9038, effort: medium}
  - {model: anthropic/claude-opus-5, benchmark: deepswe, value: 73.1544, effort: xhigh}
  - {model: anthropic/claude-sonnet-4.6, benchmark: deepswe, value: 29.9335, effort: high}
  - {model: anthropic/claude-sonnet-5, benchmark: deepswe, value: 48.2301, effort: high}
  - {model: anthropic/claude-sonnet-5, benchmark: deepswe, value: 30.5122, effort: low}
  - {model: anthropic/claude-sonnet-5, benchmark: deepswe, value: 53.8462, effort: max}
  - {model: anthropic/claude-sonnet-5, benchmark: deepswe, value: 39.7778, effort: medium}
  - {model: anthropic/claude-sonnet-5, benchmark: deepswe, value: 49.6674, effort: xhigh}
  - {model: google/gemini-3.1-pro-preview, benchmark: deepswe, value: 11.7517}
  - {model: google/gemini-3.5-flash, benchmark: deepswe, value: 37.3894, effort: medium}
  - {model: google/gemini-3.6-flash, benchmark: deepswe, value: 48.5588, effort: high}
  - {model: meta/muse-spark-1.1, benchmark: deepswe, value: 53.3186}
  - {model: moonshotai/kimi-k2.7-code, benchmark: deepswe, value: 30.531}
  - {model: moonshotai/kimi-k3, benchmark: deepswe, value: 68.5144, effort: max}
  - {model: openai/gpt-5.4, benchmark: deepswe, value: 51.7699, effort: xhigh}
  - {model: openai/gpt-5.5, benchmark: deepswe, value: 64.3805, effort: high}
  - {model: openai/gpt-5.5, benchmark: deepswe, value: 26.9912, effort: low}
  - {model: openai/gpt-5.5, benchmark: deepswe, value: 53.9823, effort: medium}
  - {model: openai/gpt-5.5, benchmark: deepswe, value: 67.0354, effort: xhigh}
  - {model: openai/gpt-5.6-luna, benchmark: deepswe, value: 44.2478, effort: high}
  - {model: openai/gpt-5.6-luna, benchmark: deepswe, value: 1.5487, effort: low}
  - {model: openai/gpt-5.6-luna, benchmark: deepswe, value: 67.1875, effort: max}
  - {model: openai/gpt-5.6-luna, benchmark: deepswe, value: 11.2832, effort: medium}
  - {model: openai/gpt-5.6-luna, benchmark: deepswe, value: 56.8584, effort: xhigh}
  - {model: openai/gpt-5.6-sol, benchmark: deepswe, value: 69.4013, effort: high}
  - {model: openai/gpt-5.6-sol, benchmark: deepswe, value: 45.354, effort: low}
  - {model: openai/gpt-5.6-sol, benchmark: deepswe, value: 72.6667, effort: max}
  - {model: openai/gpt-5.6-sol, benchmark: deepswe, value: 61.0619, effort: medium}
  - {model: openai/gpt-5.6-sol, benchmark: deepswe, value: 70.7317, effort: xhigh}
  - {model: openai/gpt-5.6-terra, benchmark: deepswe, value: 53.7611, effort: high}
  - {model: openai/gpt-5.6-terra, benchmark: deepswe, value: 24.0535, effort: low}
  - {model: openai/gpt-5.6-terra, benchmark: deepswe, value: 69.6231, effort: max}
  - {model: openai/gpt-5.6-terra, benchmark: deepswe, value: 35.1111, effort: medium}
  - {model: openai/gpt-5.6-terra, benchmark: deepswe, value: 60.177, effort: xhigh}
  - {model: x-ai/grok-4.5, benchmark: deepswe, value: 53.7611, effort: high}
  - {model: zai/glm-5.2, benchmark: deepswe, value: 36.2832, effort: high}
  - {model: zai/glm-5.2, benchmark: deepswe, value: 43.7778, effort: max}
